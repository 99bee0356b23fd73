"""The listener's findings as events: on the station's clock, and each with its sound."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from radio.heard import Heard
from radio.session.events import Talking
from radio.sound import MIC_RATE, Tick
from radio.sound.samples import zeros

if TYPE_CHECKING:
    from radio.hearing import Listener

LEAD, TAIL = 0.5, 0.29  # seconds of the room that are kept round an utterance
HELD = 30.0  # seconds after which sound is erased, also from the utterances that carry it


class Ears:
    def __init__(self, listener: "Listener", engine: tuple[str, str] | None = None) -> None:
        """`engine` is the listener's kind and model."""
        from radio.hearing.audio.tape import Tape  # a typed game never loads the ears

        self.listener, self.engine = listener, engine
        self.talking = False
        self._tape = Tape(round(HELD * MIC_RATE), unit=1)
        # Places on the tape: the listener's time zero, the end, and the last utterance's end.
        self._origin = self._fed = self._given = 0

    def hold(self, seconds: float) -> None:
        """Erase sound only when it is this old, if that is longer than usual."""
        self._tape.length = round(max(seconds, HELD) * MIC_RATE)

    def restart(self) -> None:
        """Forget the sound so far, so that it is not joined to what comes next."""
        self.listener.restart()
        self._tape.erase()
        self._origin = self._fed

    def hear(self, tick: Tick, now: float) -> list[Heard | Talking]:
        self._tape.add(tick.mic)
        self._fed += len(tick.mic)
        try:
            found = self.listener.feed(tick.mic, tick.played)
        except Exception:  # whatever state caused it must not keep him unheard all evening
            self.restart()
            raise
        found += self.listener.flush() if tick.ended else []
        events: list[Heard | Talking] = [self._on_the_clock(heard, now) for heard in found]
        if self.talking != self.listener.talking:
            self.talking = not self.talking
            events.append(Talking(self.talking))
        return events

    def transcribe(self, talk: Sequence[Heard], likely: str = "", last: float = 0.0) -> str:
        """The words in some talk, or in its `last` seconds."""
        sound = np.concatenate([zeros(0), *(one.sound for one in talk if one.sound is not None)])
        return self.listener.transcribe(sound[-round(last * MIC_RATE) :], likely)

    def _on_the_clock(self, heard: Heard, now: float) -> Heard:
        """The record with its sound, and with the station's times in place of the listener's."""
        start = max(self._given, self._origin + round((heard.start - LEAD) * MIC_RATE))
        self._given = min(self._fed, self._origin + round((heard.end + TAIL) * MIC_RATE))
        sound = self._tape.cut(start, self._given)
        shift = now - (self._fed - self._origin) / MIC_RATE
        return replace(heard, start=heard.start + shift, end=heard.end + shift, sound=sound)
