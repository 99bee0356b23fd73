"""Mixes speech, tones and static for one output."""

import threading
from collections.abc import Callable

import numpy as np

from radio.air import Air, Tone
from radio.sound.effects import Effect, sound_of
from radio.sound.mix import Mix, finite
from radio.sound.samples import EDGE, RATE, Samples, gain, soften, zeros
from radio.sound.static import Static
from radio.volume import within_limits


class Mixer:
    """Takes the game's calls on one thread while the output asks for sound on another.

    A recording calls `render`. A device's stream calls `draft`, far enough ahead to outlast a
    stall, and `take_back` at every turn and whenever `changed` is set.
    """

    def __init__(self) -> None:
        self.changed = threading.Event()
        self._lock = threading.Lock()
        self._static = Static()
        self._settled = Mix()  # the mix at the end of what can no longer be changed
        self._ahead = Mix()  # the mix at the end of the draft
        self._drafted = 0  # samples between the two
        self._waiting: list[Callable[[Mix], None]] = []  # changes, until the draft is taken back
        self._volume = 0.0
        self._connected = True

    @property
    def speaking(self) -> bool:
        """Whether speech, an effect or a pause is still to be played, or a change is waiting."""
        with self._lock:
            return self._connected and bool(self._settled.queue or self._waiting)

    @property
    def busy(self) -> bool:
        """Whether anything but steady static is still to be played."""
        with self._lock:
            mix = self._settled
            return self._connected and bool(
                mix.queue or mix.overlays or mix.bed.moving or self._waiting
            )

    @property
    def idle(self) -> bool:
        """Whether at most steady static is to come, so the output may wait for `changed`."""
        with self._lock:
            return self._settled.idle

    @property
    def volume(self) -> float:
        """The master volume, in decibels."""
        return self._volume

    @volume.setter
    def volume(self, decibels: float) -> None:
        self._volume = volume = within_limits(decibels)
        self._change(lambda mix: mix.master.send(gain(volume), 0.05))

    def play(self, samples: Samples, pause: float = 0.0) -> None:
        """Queue speech, then `pause` seconds of silence through which the static stays ducked.

        Only its ends are copied, so any length costs the same. Do not change it afterwards.
        """
        start = min(round(EDGE * RATE), len(samples) // 2)
        stop = len(samples) - start
        ends = soften(finite(np.concatenate((samples[:start], samples[stop:]))))
        rest = zeros(round(max(pause, 0) * RATE))
        self._enqueue(ends[:start], samples[start:stop], ends[start:], rest)

    def effect(self, name: Effect) -> None:
        """Queue an effect in line with speech."""
        self._enqueue(sound_of(name))

    def tone(self, name: Tone) -> None:
        """Sound a tone now, over whatever is playing."""
        sound = sound_of(name)
        self._change(lambda mix: mix.overlays.append(sound), drop_if_lost=True)

    def static(self, level: float, fade: float = 1.0) -> None:
        """Bring the static to `level` (0 to 1) in `fade` seconds."""
        self._change(lambda mix: mix.bed.send(min(max(level, 0.0), 1.0), fade))

    def air(self, air: Air) -> None:
        """Change what the static is made of, over a few seconds."""
        self._change(lambda mix: self._static.change(air, at_once=not mix.bed.value))

    def stop_speech(self) -> None:
        self._change(Mix.stop_speech)

    def silence(self) -> None:
        """End everything now."""
        self._change(Mix.silence)

    def disconnect(self) -> None:
        """Discard speech and tones until `connect`, so that none plays late on a lost output."""
        self._connected = False
        self._change(Mix.suspend)

    def connect(self) -> None:
        """Play again after `disconnect`. The static fades in to the level last asked for."""
        self._change(Mix.resume)
        self._connected = True

    def render(self, count: int) -> Samples:
        """Return the next `count` samples, which cannot be taken back."""
        with self._lock:
            return self._settled.render(count, self._static.take)

    def draft(self, count: int) -> Samples:
        """Return the next `count` samples as they will be if nothing changes."""
        with self._lock:
            if not self._drafted:
                self._ahead = self._settled.fork()
            self._drafted += count
            return self._ahead.render_exactly(count, self._static.take)

    def take_back(self, most: int) -> int:
        """Settle all but the last `most` samples. After a change, undo those and say how many."""
        with self._lock:
            open_still = min(most, self._drafted)
            self._settled.render_exactly(self._drafted - open_still, zeros)
            self._drafted = open_still
            if not self._waiting:
                return 0
            self._static.give_back(max(0, self._ahead.static_used - self._settled.static_used))
            for change in self._waiting:
                change(self._settled)
            self._waiting, self._drafted = [], 0
            return open_still

    def rewind(self) -> None:
        """Undo the whole draft, which has gone unplayed with its stream."""
        self._change(lambda mix: None)
        self.take_back(self._drafted)

    def _enqueue(self, *sounds: Samples) -> None:
        self._change(lambda mix: mix.queue.extend(filter(len, sounds)), drop_if_lost=True)

    def _change(self, change: Callable[[Mix], None], drop_if_lost: bool = False) -> None:
        with self._lock:
            if drop_if_lost and not self._connected:
                return
            if self._drafted:  # only the output knows how much of it has been played
                self._waiting.append(change)
            else:
                change(self._settled)
        self.changed.set()
