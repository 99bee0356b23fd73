"""A fair contest between a phrase and what Whisper wrote in its place.

Unprompted, Whisper prefers the commoner word. Prompted with the live phrases, it prefers those.
Prompted with each of two rivals in turn, it has only the sound to go by.
"""

from collections.abc import Sequence
from typing import NamedTuple

from radio.hearing.whisper.network import Encoded, Network, Run
from radio.hearing.whisper.tokens import Vocabulary

_LONGEST = 8  # tokens of each that are compared


class Duel(NamedTuple):
    """Log-probabilities of each, after itself and after the other."""

    phrase_at_home: float
    phrase_away: float
    rival_at_home: float
    rival_away: float


def duel(
    network: Network,
    vocabulary: Vocabulary,
    sound: Encoded,
    opening: Sequence[int],
    phrase: str,
    rival: str,
) -> Duel | None:
    ours, theirs = (vocabulary.encode(f" {text.capitalize()}") for text in (phrase, rival))
    if max(len(ours), len(theirs)) > _LONGEST:
        return None
    before, stop = vocabulary.special["startofprev"], vocabulary.encode(".")
    bouts = [(ours, ours), (ours, theirs), (theirs, theirs), (theirs, ours)]
    runs = [Run([before, *shown, *stop, *opening, *said], len(said) + 1) for said, shown in bouts]
    answers, _, _ = network.follow(sound, network.blank, runs)
    answers = [vocabulary.uncaptioned(rows)[0] for rows in answers]
    return Duel(
        *(
            sum(map(vocabulary.pooled, rows, [*said, vocabulary.end]))
            for rows, (said, _) in zip(answers, bouts, strict=True)
        )
    )
