"""Compare an utterance with the operator's own takes of each phrase, by dynamic time warping.

It catches an operator whose "down" always sounds to Whisper like "no".
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from radio.heard import OPERATOR, Embedding, Example
from radio.language.normalise import Words, words_of
from radio.sound.samples import Samples

# The part of an embedding that follows the words, in steps of 40 ms. It depends on the adapter, so
# another adapter needs another name.
COURSE = "steps"
_WIDTH = 384
_LOOSE = 2  # steps at each end of a take, of which any may be its first or last
_WARP = 0.05  # the cost of holding or skipping a step

# How like a sound is to the two nearest of the operator's takes of each phrase, from 0 to 1.
Likenesses = Mapping[Words, float]


class Takes:
    def __init__(self, examples: Sequence[Example] = ()) -> None:
        own = [
            (words_of(one.phrase), steps)
            for one in examples
            if one.voice == OPERATOR and one.phrase and len(steps := _steps(one.embedding))
        ]
        self._words = [words for words, _ in own]
        self._lengths = np.array([len(steps) for _, steps in own], int)
        self._steps = np.zeros((len(own), self._lengths.max(initial=0), _WIDTH), np.float32)
        for padded, (_, steps) in zip(self._steps, own, strict=True):
            padded[: len(steps)] = steps

    def likenesses(self, embedding: Embedding) -> Likenesses:
        if not (self._words and len(steps := _steps(embedding))):
            return {}
        found = defaultdict(list)
        for words, likeness in zip(self._words, self._warp(steps), strict=True):
            found[words].append(likeness)
        return {words: fmean(sorted(some)[-2:]) for words, some in found.items()}

    def _warp(self, steps: Samples) -> list[float]:
        first, *rest = 1 - np.einsum("ntd,qd->qnt", self._steps, steps)
        # For each take and step of it, the cheapest way there. Two columns stand before the first.
        costs = np.full((len(first), first.shape[1] + 2), np.inf, np.float32)
        costs[:, 2 : 2 + _LOOSE] = first[:, :_LOOSE]
        for row in rest:
            warped = np.minimum(costs[:, 2:], costs[:, :-2]) + _WARP
            costs[:, 2:] = row + np.minimum(costs[:, 1:-1], warped)
        ends = (
            row[2 + max(0, length - _LOOSE) : 2 + length].min()
            for row, length in zip(costs, self._lengths, strict=True)
        )
        return [max(0.0, 1 - float(cost) / len(steps)) for cost in ends]


def _steps(embedding: Embedding) -> Samples:
    """Its course, which is empty if another model made the embedding."""
    steps, none = embedding.get(COURSE), np.zeros(0, np.float32)
    return steps if steps is not None and steps.shape[1:] == (_WIDTH,) else none
