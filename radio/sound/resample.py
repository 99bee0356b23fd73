"""Converts the sample rate of live streams.

soxr, which converts files, gives its output in bursts. A live stream needs each block
back at once, so this is a plain polyphase filter with a fixed delay of about a millisecond.
"""

import math

import numpy as np

from radio.sound.samples import Samples, zeros

PASSBAND = 0.92  # of the lower rate's Nyquist frequency


class Resampler:
    def __init__(self, source: int, target: int, crossings: int = 16, memory: int = 0) -> None:
        """Design the filter. More `crossings` of the sinc on each side are sharper and cost more.

        Up to `memory` samples can be taken back without a click.
        """
        common = math.gcd(source, target)
        self._up, self._down = target // common, source // common
        narrowing = min(1.0, target / source)
        reach = math.ceil(crossings / narrowing)
        offsets = np.arange(1 - reach, reach + 1) - np.arange(self._up)[:, None] / self._up
        window = np.i0(8 * np.sqrt(1 - (offsets / reach) ** 2))
        phases = np.sinc(offsets * narrowing * PASSBAND) * window
        self._phases = (phases / phases.sum(axis=1, keepdims=True)).astype(np.float32)
        self._held = zeros(reach - 1)
        self._past = zeros(memory + 2 * reach)  # the latest samples in
        self._position = 0  # of the next output, in 1/up of an input sample

    def __call__(self, block: Samples) -> Samples:
        if self._up == self._down:
            return block
        held = np.concatenate((self._held, block))
        self._past = np.concatenate((self._past, block))[len(block) :]
        taps = self._phases.shape[1]
        places = range(self._position, (len(held) - taps + 1) * self._up, self._down)
        if places and np.count_nonzero(held):
            start, phase = np.divmod(np.arange(places.start, places.stop, places.step), self._up)
            windows = np.ndarray((len(held) - taps + 1, taps), np.float32, held, strides=(4, 4))
            converted: Samples = np.einsum("ij,ij->i", windows[start], self._phases.take(phase, 0))
        else:
            converted = zeros(len(places))
        used, self._position = divmod(self._position + len(places) * self._down, self._up)
        self._held = held[used:]
        return converted

    def take_back(self, count: int) -> int:
        """Undo the last `count` input samples, and return how many output samples that undoes."""
        self._past = np.concatenate((zeros(count), self._past))[: len(self._past)]
        self._held = self._past[len(self._past) - len(self._held) :]
        undone, self._position = divmod(self._position + count * self._up, self._down)
        return undone
