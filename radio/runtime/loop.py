"""The loop: gather events, hand them to the session, and carry out its actions.

Its only clock is the rig's. Where that is a file's, it stands still for the workers, so that the
same input gives the same recording. Where it is real, the loop never waits for them.
"""

import math
from typing import TYPE_CHECKING, Protocol

from radio.errors import RadioError
from radio.language.phrasebook import Phrasebook
from radio.runtime.display import Screen
from radio.runtime.keyboard import Keyboard
from radio.runtime.listening import Ears
from radio.runtime.playout import Playout
from radio.runtime.saved_voices import Keeper
from radio.runtime.workers import Workers
from radio.session import actions as a
from radio.session import events as e
from radio.session.lines import Equipment
from radio.session.session import Session
from radio.sound import Rig, Tick
from radio.sound.rig import TICK
from radio.sound.samples import zeros

if TYPE_CHECKING:
    from radio.speaking.renderer import Renderer


class Hardware(Protocol):
    """The devices and models that the loop drives. `Station` opens them."""

    rig: Rig
    screen: Screen
    keyboard: Keyboard
    ears: Ears | None
    renderer: "Renderer | None"
    keeper: Keeper | None

    @property
    def now(self) -> float: ...

    @property
    def equipment(self) -> Equipment: ...

    def rewire(self, room: str | None, headset: str | None) -> str: ...


class Loop:
    def __init__(
        self, station: Hardware, session: Session, book: Phrasebook, workers: Workers
    ) -> None:
        self._station, self._session, self._book, self._workers = station, session, book, workers
        self._playout = Playout(station.rig, station.renderer, self._perform)
        self._ears, self._keyboard = station.ears, station.keyboard
        self._listening, self._input_ended = station.ears is not None, False
        self._timer = math.inf
        self._pending: list[e.Event] = []

    def run(self, first: list[e.Event]) -> None:
        self._pending = first
        while True:
            self._catch_up()
            if not self._session.ended:
                self._step()
            elif self._playout.busy:
                self._station.rig.tick(hold=True)
            else:
                return

    def _catch_up(self) -> None:
        """Take whatever the voice and the workers have to tell."""
        while self._pending:
            self._send(self._pending.pop(0))
        rig, workers = self._station.rig, self._workers
        while not self._pending:
            # A write is usually done in a moment, and an acknowledgement is waiting on it.
            wait: float | None = TICK if workers.writing else 0.0
            if not rig.realtime and (workers.writing or workers.working):
                wait = None
            if not (
                event := workers.answer(0.0) or self._playout.progress() or workers.answer(wait)
            ):
                break
            self._send(event)
        if not rig.realtime:
            self._station.screen.wait()

    def _step(self) -> None:
        rig, ears, keyboard, idle = (
            self._station.rig,
            self._ears,
            self._keyboard,
            self._session.idle,
        )
        if ears and self._listening and idle and not (ears.talking or keyboard.active):
            rig.doze()
        if self._listening or (rig.room and (rig.realtime or not idle or self._playout.busy)):
            self._take(rig.tick(hold=not idle))
        elif not idle:
            self._send(self._workers.answer(TICK))
        elif self._timer > self._station.now:
            keyboard.wait(TICK)  # nothing is sounding, so a recording's clock stands still
        if not keyboard.takes_turns or (idle and self._session.idle):
            for event in keyboard.read():
                self._send(event)
        if keyboard.ended and not (self._listening or self._input_ended):
            self._input_ended = True
            self._send(e.InputEnded())
        if self._station.now >= self._timer:
            self._timer = math.inf
            self._send(e.Timer())

    def _take(self, tick: Tick) -> None:
        ears = self._ears
        for notice in tick.notices:
            self._send(e.DeviceChanged(notice.device, notice.what))
            if ears and (notice.device, notice.what) == ("mic", "lost"):
                ears.restart()
                tick = Tick(zeros(0), None)
        if ears and self._listening:
            self._listening = not tick.ended
            ears.listener.speaking(self._own_words())
            try:
                events: list[e.Event] = [*ears.hear(tick, self._station.now)]
            except RadioError:
                raise
            except Exception as error:
                events = [e.Failed(error)]
            for event in events:
                self._send(event)

    def _own_words(self) -> str | None:
        """A headset leaks too little to guard against, unless what it says is a whole command."""
        beats = self._playout.sounding()
        beat = next((b for b in beats if b.channel == "room" or self._book.parse(b.text)), None)
        if beat and not beat.recorded and (renderer := self._station.renderer):
            return renderer.both_wordings(beat.text)
        return beat.text if beat else None

    def _send(self, event: e.Event | None) -> None:
        for action in self._session.handle(event, self._station.now) if event else ():
            try:
                self._perform(action)
            except (BrokenPipeError, RadioError):
                raise
            except Exception as error:  # one thing that goes wrong must not end the evening
                self._workers.submit(a.Log(error))

    def _perform(self, action: a.Action) -> None:
        station = self._station
        match action:
            case a.Report() | a.Note() | a.Panel():
                station.screen.show(action, station.now)
            case a.Write() | a.Work() | a.Log():
                self._workers.submit(action)
            case a.Expect(grammar, paraphrases, anyone, enrolling):
                if self._ears:
                    listener = self._ears.listener
                    listener.expect(grammar, paraphrases, anyone=anyone, enrolling=enrolling)
            case a.Know(examples, learning):
                if station.keeper:
                    station.keeper.keep(learning)
                if self._ears:
                    self._ears.listener.know(examples)
                    if learning.afresh:  # the level was the last operator's too
                        self._ears.listener.level = None
            case a.Hold(seconds):
                if self._ears:
                    self._ears.hold(seconds)
            case a.SetTimer(at):
                self._timer = at
            case a.Rewire(room, headset):
                fault = station.rewire(room, headset)
                self._playout = Playout(station.rig, station.renderer, self._perform)
                self._pending.append(e.Rewired(station.equipment, fault))
            case _:
                self._playout.perform(action)
