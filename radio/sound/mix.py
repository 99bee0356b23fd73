"""What one output has still to play, and at what levels."""

from collections import deque
from collections.abc import Callable
from copy import copy

import numpy as np

from radio.sound.samples import RATE, Samples, gain, limit, rise, zeros

CUT = 0.012  # seconds: the shortest fade that is not heard as a click
DUCKED = gain(-9)
KNEE, CEILING = 0.7, 0.98  # the limiter leaves alone whatever is under the knee


class _Fader:
    """A gain that moves smoothly to a target."""

    def __init__(self, value: float) -> None:
        self.value = self.target = value
        self._left = 0  # samples

    @property
    def moving(self) -> bool:
        return self._left > 0

    def send(self, target: float, seconds: float) -> None:
        self.target = target
        self._left = 0 if target == self.value else round(max(seconds, CUT) * RATE)

    def take(self, count: int) -> Samples | float:
        if not self.moving:
            return self.value
        progress = np.minimum(np.arange(1, count + 1, dtype=np.float32) / self._left, 1)
        curve = self.value + (self.target - self.value) * progress
        self._left = max(0, self._left - count)
        self.value = float(curve[-1]) if self.moving else self.target
        return curve.astype(np.float32)


class Mix:
    """The state of an output's sound at one moment. `render` moves it on."""

    def __init__(self) -> None:
        self.queue: deque[Samples] = deque()  # played in turn
        self.overlays: list[Samples] = []  # played all at once
        self.bed = _Fader(0.0)
        self.master = _Fader(1.0)
        self.static_used = 0  # samples
        self._duck = _Fader(1.0)
        self._suspended = False

    @property
    def idle(self) -> bool:
        """Whether only steady static, or nothing, is to come."""
        fading = self.bed.moving or self.master.moving or self._duck.value < 1
        return self._suspended or not (self.queue or self.overlays or fading)

    def fork(self) -> "Mix":
        """Make a copy that moves on by itself. The sounds are shared."""
        other = copy(self)
        other.queue, other.overlays = self.queue.copy(), self.overlays.copy()
        other.bed, other.master, other._duck = map(copy, (self.bed, self.master, self._duck))
        return other

    def stop_speech(self) -> None:
        if self.queue:
            stub = zeros(round(CUT * RATE))
            self._add_queue(stub)
            self.overlays.append(_cut_short(stub))
            self.queue.clear()

    def silence(self) -> None:
        self.overlays = [_cut_short(sound) for sound in self.overlays]
        self.stop_speech()
        self.bed.send(0.0, CUT)

    def suspend(self) -> None:
        self._suspended = True
        self.queue.clear()
        self.overlays.clear()

    def resume(self) -> None:
        self._suspended = False
        self.bed.value = 0.0
        self.bed.send(self.bed.target, 0.5)

    def render(self, count: int, static: Callable[[int], Samples]) -> Samples:
        block = zeros(count)
        if self._suspended or not count:
            return block
        self._add_static(block, static)
        self._add_queue(block)
        for sound in self.overlays:
            block[: len(sound)] += sound[:count]
        self.overlays = [sound[count:] for sound in self.overlays if len(sound) > count]
        block *= self.master.take(count)
        return limit(block, KNEE, CEILING)

    def render_exactly(self, count: int, static: Callable[[int], Samples]) -> Samples:
        """Render so that the size of a block makes no difference to where the static rises."""
        spoken = min(count, sum(map(len, self.queue)))
        return np.concatenate([self.render(part, static) for part in (spoken, count - spoken)])

    def _add_static(self, block: Samples, static: Callable[[int], Samples]) -> None:
        wanted, seconds = (DUCKED, 0.08) if self.queue else (1.0, 0.7)
        if wanted != self._duck.target:
            self._duck.send(wanted, seconds)
        duck = self._duck.take(len(block))
        if self.bed.value or self.bed.moving:
            block += static(len(block)) * self.bed.take(len(block)) * duck
            self.static_used += len(block)

    def _add_queue(self, block: Samples) -> None:
        while self.queue and len(block):
            sound = self.queue.popleft()
            block[: len(sound)] += finite(sound[: len(block)])
            if len(sound) > len(block):
                self.queue.appendleft(sound[len(block) :])
            block = block[len(sound) :]


def finite(sound: Samples) -> Samples:
    return np.where(np.isfinite(sound), sound, 0)


def _cut_short(sound: Samples) -> Samples:
    stub = sound[: round(CUT * RATE)]
    return stub * rise(len(stub))[::-1]
