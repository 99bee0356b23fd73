"""Keeps sound queued far ahead of an output, and writes over it when there is a change."""

from collections.abc import Callable
from typing import NamedTuple

from radio.sound.echo_reference import EchoReference
from radio.sound.mixer import Mixer
from radio.sound.samples import RATE, Samples

QUEUE = 0.9  # seconds of sound kept queued, which lets this program stall almost as long
START = 0.3  # seconds written at once after a change; the rest takes longer to make, and follows
SPEECH_INTERVAL = 0.015  # seconds between top-ups, and so how soon the end of a line is known
# Waking is most of the cost when idle, but the echo reference needs three top-ups to a window.
IDLE_INTERVAL = 0.45


class Backlog(NamedTuple):
    """The state of an output's queue, in samples at RATE."""

    queued: int
    # The front of the queue is left alone, as the device may take it before a write arrives. More
    # is left during speech, so that a slow write does not clip a word.
    fixed_when_idle: int
    fixed_in_speech: int
    wait: int = 0  # how long it is until the device starts on the queue


class Feed:
    """Drafts a mixer's sound for one stream after another, and copies it to an echo reference."""

    def __init__(self, echo: EchoReference | None) -> None:
        self.mixer = Mixer()
        self.underruns = 0
        self._echo = echo
        self._sounding = False

    def top_up(
        self, backlog: Callable[[], Backlog], write: Callable[[Samples, int], None]
    ) -> float:
        """Fill the queue once, and give the seconds until it is next due if nothing changes.

        `write` is given new samples, and the number of queued ones that they replace.
        """
        mixer = self.mixer
        mixer.changed.clear()
        queued, fixed_when_idle, fixed_in_speech, wait = backlog()
        fixed = fixed_when_idle if mixer.idle else fixed_in_speech
        undone = mixer.take_back(max(0, queued - fixed))
        if undone and self._echo:
            self._echo.take_back(undone)
        queued -= undone
        wanted = round(START * RATE) if undone else round(QUEUE * RATE) - queued
        if len(samples := mixer.draft(max(0, wanted))):
            self._sounding = bool(samples[-1])
            if self._echo:
                self._echo.put(samples, queued + wait)
            write(samples, undone)
        if undone:
            return 0.0
        return IDLE_INTERVAL if mixer.idle else SPEECH_INTERVAL

    def ran_dry(self) -> None:
        if self._sounding:
            self.underruns += 1
