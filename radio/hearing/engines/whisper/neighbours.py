"""Checks for words one sound away from a command, which Whisper seldom writes unprompted."""

from collections.abc import Sequence
from statistics import fmean

from radio.hearing.engines.whisper.network import Encoded, Network, Run
from radio.hearing.engines.whisper.prompts import shown
from radio.hearing.engines.whisper.tokens import WhisperTokeniser
from radio.text.language import Language


def is_its_neighbour(
    network: Network,
    tokeniser: WhisperTokeniser,
    sound: Encoded,
    opening: Sequence[int],
    word: str,
    rules: Language,
) -> bool:
    """Whether the neighbour was said. Both orders are shown, as Whisper leans to the first."""
    if not (entry := dict(rules.table("neighbours")).get(word)):
        return False
    (neighbour, margin), (between, after) = entry.split(), rules.listed("among_neighbours")
    pair = [f" {one.capitalize()}." for one in (word, neighbour)]
    ways, leads = [*map(tokeniser.encode, pair)], []
    for first, second in (pair, pair[::-1]):
        prompt = shown(tokeniser, f"{first} {between}{second} {after}")
        answers, memory, [seen] = network.follow(sound, network.blank, [Run([*prompt, *opening])])
        [row], _ = tokeniser.uncaptioned(answers[0])
        rests, _, _ = network.follow(sound, memory, [Run(way, len(way), seen) for way in ways])
        own, other = (
            sum(map(tokeniser.pooled, [row, *rest[:-1]], way))
            for rest, way in zip(rests, ways, strict=True)
        )
        leads.append(other - own)
    return fmean(leads) > float(margin)
