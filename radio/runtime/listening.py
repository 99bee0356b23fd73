"""The listener's findings as events: on the station's clock, and each with its sound."""

from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from radio.session.events import Talking, Utterance
from radio.session.voices import Learnt
from radio.sound import MIC_RATE, Tick
from radio.sound.samples import Samples, zeros

if TYPE_CHECKING:
    from radio.hearing import Heard, Listener

LEAD, TAIL = 0.5, 0.29  # seconds of the room that are kept round an utterance
IN_QUIET, IN_TALK = 15.0, 600.0  # and of sound that is held, in memory only


class Ears:
    def __init__(self, listener: "Listener", engine: tuple[str, str] | None = None) -> None:
        """`engine` is the listener's kind and model."""
        self.listener, self.engine = listener, engine
        self.talking = False
        self._blocks: deque[Samples] = deque()
        self._fed = self._held = 0  # samples

    def restart(self) -> None:
        """What was heard so far must not be joined to what comes next."""
        self.listener.restart()
        self._blocks.clear()
        self._fed = self._held = 0

    def hear(self, tick: Tick, now: float) -> list[Utterance | Talking]:
        self._blocks += [tick.mic] if len(tick.mic) else []
        self._fed, self._held = self._fed + len(tick.mic), self._held + len(tick.mic)
        try:
            found = self.listener.feed(tick.mic, tick.played)
        except Exception:  # whatever state caused it must not keep him unheard all evening
            self.restart()
            raise
        found += self.listener.flush() if tick.ended else []
        events: list[Utterance | Talking] = [self._utterance(heard, now) for heard in found]
        if self.talking != self.listener.talking:
            self.talking = not self.talking
            events.append(Talking(self.talking))
        while self._blocks and self._held > MIC_RATE * (IN_TALK if self.talking else IN_QUIET):
            self._held -= len(self._blocks.popleft())
        return events

    def know(self, examples: Sequence[Learnt]) -> None:
        from radio.hearing.heard import Example  # a typed game never loads the ears

        self.listener.know([Example(one.voice, one.phrase, one.imprint) for one in examples])

    def transcribe(self, talk: Sequence[Utterance], likely: str = "", last: float = 0.0) -> str:
        """All of it, or its `last` seconds."""
        sound = np.concatenate([zeros(0), *(one.sound for one in talk if one.sound is not None)])
        return self.listener.transcribe(sound[-round(last * MIC_RATE) :], likely)

    def _utterance(self, heard: "Heard", now: float) -> Utterance:
        first, held = self._fed - self._held, np.concatenate([zeros(0), *self._blocks])
        start, stop = (
            max(0, round(t * MIC_RATE) - first) for t in (heard.start - LEAD, heard.end + TAIL)
        )
        self._blocks = deque([held[stop:].copy()])
        self._held = len(self._blocks[0])
        shift, sound = now - self._fed / MIC_RATE, held[start:stop].copy()
        began, ended = heard.start + shift, heard.end + shift
        whose, how = (heard.voice, heard.withheld, heard.imprint), (heard.loose, heard.faint)
        what = heard.phrase, heard.guess, heard.level, sound
        return Utterance(began, ended, *what, *whose, *how, heard.confidence, heard.parts)
