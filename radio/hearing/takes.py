"""Compare an utterance with the operator's own takes of each phrase, by dynamic time warping."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from radio.hearing import fitted
from radio.hearing.engine import Likenesses
from radio.hearing.grammar import Words, split
from radio.hearing.heard import OPERATOR, Example, Imprint
from radio.sound.samples import Samples

COURSE = "course"  # an imprint's steps through the words. Refitting them needs a new name.
_LOOSE = 2  # steps at each end of a take, of which any may be its first or last
_WARP = 0.05  # the cost of holding or skipping a step


def course(core: Samples) -> Samples:
    """Attention values, cut down to what a room and its noise change least."""
    return fitted.unit(fitted.standard(COURSE, core) @ fitted.table()[f"{COURSE}.axes"])


class Takes:
    def __init__(self, examples: Sequence[Example] = ()) -> None:
        own = [
            (split(one.phrase), steps)
            for one in examples
            if one.voice == OPERATOR and one.phrase and (steps := _steps(one.imprint)) is not None
        ]
        self._words = [words for words, _ in own]
        self._lengths = np.array([len(steps) for _, steps in own], int)
        self._steps = np.zeros((len(own), self._lengths.max(initial=0), _width()), np.float32)
        for padded, (_, steps) in zip(self._steps, own, strict=True):
            padded[: len(steps)] = steps

    def likenesses(self, imprint: Imprint) -> Likenesses:
        if not self._words or (steps := _steps(imprint)) is None:
            return {}
        first, *rest = 1 - np.einsum("ntd,qd->qnt", self._steps, steps)
        # For each take and step of it, the cheapest way there. Two columns stand before the first.
        costs = np.full((len(first), first.shape[1] + 2), np.inf, np.float32)
        costs[:, 2 : 2 + _LOOSE] = first[:, :_LOOSE]
        for row in rest:
            warped = np.minimum(costs[:, 2:], costs[:, :-2]) + _WARP
            costs[:, 2:] = row + np.minimum(costs[:, 1:-1], warped)
        found: dict[Words, list[float]] = defaultdict(list)
        for words, length, ends in zip(self._words, self._lengths, costs, strict=True):
            cost = ends[2 + max(0, length - _LOOSE) : 2 + length].min() / len(steps)
            found[words].append(max(0.0, 1 - float(cost)))
        return {words: sorted(values, reverse=True) for words, values in found.items()}


def _width() -> int:
    return int(fitted.table()[f"{COURSE}.axes"].shape[1])


def _steps(imprint: Imprint) -> Samples | None:
    steps = imprint.get(COURSE)
    return steps if steps is not None and steps.size and steps.shape[1:] == (_width(),) else None
