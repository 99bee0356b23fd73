"""Measure an utterance for whose voice it is.

Embeddings are saved, so a change to what a name holds needs a new name.
"""

from collections.abc import Sequence

import numpy as np

from radio.hearing.audio.signal import log_mel
from radio.sound.samples import Samples

SPECTRUM = "spectrum"  # the part of an embedding that every engine gives
CONDITIONS = "conditions"  # the log of the seconds of voice, and bels from its peak to its floor


class Contour:
    """An utterance in steps of 20 ms, and how much each should count."""

    def __init__(self, samples: Samples) -> None:
        mel = log_mel(np.pad(samples, (0, max(0, 320 - len(samples))))).T
        self._mel = np.maximum(mel[: len(mel) // 2 * 2] - mel.max(), -6)
        self._bels = np.log10((10**self._mel).sum(axis=1))
        self._bels -= self._bels.max()
        weights = np.clip(self._bels + 2.2, 0, 1.2)
        self._weights = weights / weights.sum()

    def embedding(self) -> dict[str, Samples]:
        mel, weights = self._mel, self._weights
        mean, loudest = weights @ mel, mel[self._bels > -0.8].mean(axis=0)
        spread = np.sqrt(weights @ np.square(mel - mean))
        seconds = np.count_nonzero(self._bels > -1.5) / 100
        return {
            SPECTRUM: np.hstack([mean - mean.mean(), spread, mel.max(0), loudest - loudest.mean()]),
            CONDITIONS: np.array([np.log(seconds), -np.quantile(self._bels, 0.15)], np.float32),
        }

    def mean(self, values: Sequence[Samples]) -> Samples:
        """Average the attention values over the louder steps."""
        weights = self._weights.reshape(-1, 2).sum(axis=1)
        rows = np.hstack([head for part in values for head in part])
        return np.asarray(weights @ rows[: len(weights)], np.float32)
