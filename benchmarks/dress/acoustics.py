"""How voices and the loudspeaker reach the microphone, in a measured room."""

from random import Random

import numpy as np

from harness.loudspeaker import Convolver, Loudspeaker
from radio.sound import MIC_RATE
from radio.sound.files import BLOCK
from radio.sound.samples import Samples, gain, zeros

RING = 0.4  # seconds of a room's response that are kept
ECHO, DRIFT = 0.45, 100  # the loudspeaker's gain, and parts in a million
GATHERED = 8  # blocks that it is given at once, which is quicker and adds 160 ms to its delay
DELAYS = (0.02, 0.24)  # seconds more
BETWEEN_JUMPS = 300  # seconds, on average


def at_level(sound: Samples, decibels: float) -> Samples:
    return sound * np.float32(gain(decibels) / np.sqrt(np.mean(sound**2)))


def across(impulse: Samples, words: Samples, decibels: float) -> Samples:
    """At that level where they arrive, and with RING seconds after them."""
    ring = round(RING * MIC_RATE)
    sound = Convolver(impulse[:ring])(np.append(words, zeros(ring)))
    return sound * np.float32(gain(decibels) / np.sqrt(np.mean(sound[: len(words)] ** 2)))


class Echo:
    def __init__(self, impulse: Samples, seed: int) -> None:
        self._rng = Random(seed)
        impulse = impulse[: round(RING * MIC_RATE)]
        self._speaker = Loudspeaker(impulse, self._rng.uniform(*DELAYS), DRIFT, "soft")
        self._played: list[Samples] = []
        self._coming = np.zeros((GATHERED, BLOCK), np.float32)

    def __call__(self, played: Samples) -> Samples:
        """A block for a block."""
        echo = self._coming[len(self._played)]
        self._played.append(played)
        if len(self._played) == GATHERED:
            # A real output also starts afresh once the clocks are too far apart.
            due = self._rng.random() < GATHERED * BLOCK / MIC_RATE / BETWEEN_JUMPS
            if due or self._speaker.delay > DELAYS[1]:
                self._speaker.delay = self._rng.uniform(*DELAYS)
            self._coming = ECHO * self._speaker(np.concatenate(self._played)).reshape(-1, BLOCK)
            self._played = []
        return echo
