"""Holds what a microphone hears until the game takes it."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Literal

import numpy as np

from radio.sound.channels import ChannelPicker
from radio.sound.echo_reference import EchoReference
from radio.sound.resample import Resampler
from radio.sound.samples import MIC_RATE, Samples, zeros

KEPT = 2000  # blocks held for a game that is not listening: half a minute or more
NOTHING = 1e-6  # far under the last bit of a 16-bit device


class SilenceWatch:
    """Tells a muted microphone from one that is gated, and so gives zeros between words."""

    MUTED_LIMIT = 2.0  # seconds of zeros allowed if it was never heard, or had a steady noise floor
    GATED_LIMIT = 300.0  # seconds of zeros allowed to any other microphone
    STEADY = 5.0  # seconds without a gap that show a noise floor

    def __init__(self, tell: Callable[[Literal["silent", "back"]], None]) -> None:
        self._tell = tell
        self._allowed = self.MUTED_LIMIT
        self._sound = self._silence = 0.0
        self._silent = False

    def hear(self, block: Samples) -> None:
        """Check a block. Each silence that is too long is reported once, and so is its end."""
        seconds = len(block) / MIC_RATE
        if abs(block.item(0)) > NOTHING or block.dot(block) > NOTHING**2 * len(block):
            self._sound, self._silence = self._sound + seconds, 0.0
            self._allowed = self.MUTED_LIMIT if self._sound >= self.STEADY else self.GATED_LIMIT
            if self._silent:
                self._silent = False
                self._tell("back")
        else:
            self._sound, self._silence = 0.0, self._silence + seconds
            if self._silence >= self._allowed:
                self.muted()

    def muted(self) -> None:
        if not self._silent:
            self._silent = True
            self._tell("silent")

    def restart(self) -> None:
        """Reset when the microphone is lost or back, so that silence is reported again."""
        self._silent, self._silence = False, 0.0


class Microphone:
    def __init__(self, echo: EchoReference, watch: SilenceWatch) -> None:
        self._echo, self._watch = echo, watch
        self._blocks: SimpleQueue[tuple[Samples, Samples]] = SimpleQueue()
        self._format = (0, 0)  # rate, channels
        self._convert = Resampler(MIC_RATE, MIC_RATE)
        self._pick = ChannelPicker(1, MIC_RATE)
        self._needed = 0.0  # when the game will next take sound, by the monotonic clock
        self._gathered = threading.Event()

    def push(self, frames: Samples, rate: int) -> None:
        """Take one row a frame and one column a channel. They are good only during the call."""
        if self._format != (rate, frames.shape[1]):
            self._format = (rate, frames.shape[1])
            self._convert = Resampler(rate, MIC_RATE)
            self._pick = ChannelPicker(frames.shape[1], rate)
        block = self._convert(self._pick(frames))
        if not len(block):
            return
        played = self._echo.take(len(block))
        self._watch.hear(block)
        if self._blocks.qsize() >= KEPT:
            with suppress(Empty):
                self._blocks.get_nowait()
        self._blocks.put((block, played))
        if not self.unneeded():
            self._gathered.set()

    def unneeded(self) -> float:
        """For how many seconds nobody will come for the sound, so it may wait at the device."""
        return max(0.0, self._needed - time.monotonic())

    def skipped(self) -> None:
        """Note that the next frames do not follow on from the last."""
        self._echo.restart()

    def muted(self) -> None:
        """Note that the system says the device is muted."""
        self._watch.muted()

    def forget(self) -> None:
        """Discard what a closed stream heard, so that none of it is obeyed when the next opens."""
        self.take(0)
        self.skipped()
        self._format = (0, 0)

    def gather(self, seconds: float, grace: float) -> None:
        """Wait `seconds`, and up to `grace` more for the sound of that time to arrive."""
        self._needed = time.monotonic() + seconds
        self._gathered.clear()
        self._gathered.wait(seconds + grace)

    def take(self, timeout: float) -> tuple[Samples, Samples]:
        """Return all that was heard since the last call, and what the room played meanwhile."""
        blocks = []
        with suppress(Empty):
            blocks.append(self._blocks.get(timeout=timeout))
            while not self._blocks.empty():
                blocks.append(self._blocks.get_nowait())
        if not blocks:
            return zeros(0), zeros(0)
        if len(blocks) == 1:
            return blocks[0]
        heard, played = zip(*blocks, strict=True)
        return np.concatenate(heard), np.concatenate(played)
