"""Compare an utterance with the operator's own takes of each phrase.

Its course is compared by dynamic time warping. Its leaning is the words that Whisper would begin it
with, which catches an operator whose "down" always sounds like "no".
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from radio.heard import OPERATOR, Embedding, Example
from radio.hearing import fitted
from radio.language.normalise import Words, words_of
from radio.sound.samples import Samples

COURSE = "course"  # its frames through the words; refitting them needs a new name
LEANING = "leaning"
_LOOSE = 2  # steps at each end of a take, of which any may be its first or last
_WARP = 0.05  # the cost of holding or skipping a step


class Likeness(NamedTuple):
    """How like a sound is to the operator's own takes of one phrase, from -1 to 1."""

    courses: Sequence[float]  # for each take, the nearest first
    leaning: float


Likenesses = Mapping[Words, Likeness]


def course(core: Samples) -> Samples:
    """Project attention values onto the axes that a room and its noise change least."""
    return fitted.unit(fitted.standard(COURSE, core) @ fitted.table()[f"{COURSE}.axes"])


class Takes:
    def __init__(self, examples: Sequence[Example] = ()) -> None:
        own = [
            (words_of(one.phrase), *parts)
            for one in examples
            if one.voice == OPERATOR and one.phrase and (parts := _parts(one.embedding))
        ]
        self._words = [words for words, _, _ in own]
        self._lengths = np.array([len(steps) for _, steps, _ in own], int)
        self._leanings = [leaning for _, _, leaning in own]
        self._steps = np.zeros((len(own), self._lengths.max(initial=0), _width()), np.float32)
        for padded, (_, steps, _) in zip(self._steps, own, strict=True):
            padded[: len(steps)] = steps

    def likenesses(self, embedding: Embedding) -> Likenesses:
        if not self._words or not (parts := _parts(embedding)):
            return {}
        steps, leaning = parts
        found: dict[Words, list[tuple[float, float]]] = defaultdict(list)
        for words, warped, own in zip(self._words, self._warp(steps), self._leanings, strict=True):
            found[words].append((warped, float(own @ leaning)))
        return {
            words: Likeness(sorted((a for a, _ in pairs), reverse=True), fmean(b for _, b in pairs))
            for words, pairs in found.items()
        }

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


def _width() -> int:
    return int(fitted.table()[f"{COURSE}.axes"].shape[1])


def _parts(embedding: Embedding) -> tuple[Samples, Samples] | None:
    steps, leaning, usual = embedding.get(COURSE), embedding.get(LEANING), fitted.table()[LEANING]
    if steps is None or leaning is None or not steps.size:
        return None
    fits = steps.shape[1:] == (_width(),) and leaning.shape == usual.shape
    return (steps, fitted.unit(leaning - usual)) if fits else None
