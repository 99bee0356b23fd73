"""Look for a phrase anywhere in a sound.

Whisper writes the sound down freely. Wherever it half thought of the phrase's first word, it is
made to say the rest.
"""

from collections.abc import Sequence

import numpy as np

from radio.hearing.engines.whisper.network import Branch, Encoded, Network, Run
from radio.hearing.engines.whisper.tokens import WhisperTokeniser
from radio.language.normalise import Words
from radio.text.language import Language

ABSENT = -16.0  # the least log-probability that is told
_THOUGHT_OF = -9.0
_PLACES = 3  # places that are tried in each view


def spot(
    network: Network,
    tokeniser: WhisperTokeniser,
    sound: Encoded,
    opening: Sequence[int],
    words: Words,
    rules: Language,
) -> list[float]:
    """The phrase's log-probability at the best place, unprompted and then prompted with it."""
    ways = [tokeniser.encode(f" {joint.join(words)}") for joint in (" ", ", ")]
    before, after = rules.listed("around_a_call") or ("", "")
    shown = f" {' '.join(words).capitalize()}. {before}{', '.join(words)}{after}."
    prompt = [tokeniser.special["startofprev"], *tokeniser.encode(shown)]
    runs = [Run(opening), Run([*prompt, *opening])]
    answers, memory, seen = network.follow(sound, network.blank, runs)
    (rows, _), paths = tokeniser.uncaptioned(np.concatenate(answers)), dict(enumerate(seen))
    places: list[list[tuple[float, tuple[int, ...]]]] = [[] for _ in runs]
    for _ in range(4 + round(6 * sound.seconds)):
        branches = {}
        for (view, path), row in zip(paths.items(), rows, strict=True):
            if (first := tokeniser.pooled(row, ways[0][0])) > _THOUGHT_OF:
                places[view].append((first, path))
            if (token := int(row[: tokeniser.end + 1].argmax())) != tokeniser.end:
                branches[view] = Branch(token, path)
        if not branches:
            break
        paths = {view: (*b.seen, len(memory) + n) for n, (view, b) in enumerate(branches.items())}
        rows, memory = network.extend(sound, memory, list(branches.values()))

    best = [ABSENT] * len(runs)
    for view, found in enumerate(places):
        for first, path in sorted(found, reverse=True)[:_PLACES]:
            trials = [Run(way, len(way), path) for way in ways]
            answers, _, _ = network.follow(sound, memory, trials)
            rests = [
                sum(map(tokeniser.pooled, rest[:-1], way[1:]))
                for rest, way in zip(answers, ways, strict=True)
            ]
            best[view] = max(best[view], first + float(np.logaddexp.reduce(np.unique(rests))))
    return best
