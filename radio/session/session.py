"""The session: one event at a time, each dealt with to its end before the next.

Dealing with one pauses at each Write until the disk answers, so nothing is acknowledged before it
is saved. Other events wait their turn meanwhile, but a stop silences the set as it arrives.
"""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from radio.errors import RadioError
from radio.language.verbs import Trait
from radio.session import events as e
from radio.session import programme as p
from radio.session.actions import (
    Action,
    Know,
    Log,
    Note,
    Panel,
    Report,
    SetStatic,
    SetTimer,
    Work,
    Write,
)
from radio.session.controls import MODES, Controls
from radio.session.disk import Disk
from radio.session.guards import Guards
from radio.session.keys import Keys
from radio.session.lines import Beat, Equipment, Line
from radio.session.microphone import MicrophoneState
from radio.session.output import Knobs, Output
from radio.session.prompter import Prompter
from radio.session.speech_queue import SpeechQueue
from radio.session.timers import Timers
from radio.text.sentences import plain

BETWEEN_TROUBLES = 60.0  # seconds, for a fault that keeps coming back

_UNLISTED = (
    *Trait.CONTROL,
    *Trait.QUERY,
    *Trait.SELDOM,
    "is_sergeant",
    "over_and_out",
)  # at a glance


class Session:
    def __init__(
        self,
        programme: p.Programme,
        equipment: Equipment,
        knobs: Knobs,
        troubles: Sequence[str] = (),
    ) -> None:
        """`troubles` are keys of lines, for what went wrong before it began."""
        self._programme, self._script, self._troubles = programme, programme.script, troubles
        self._now = 0.0
        self._actions: list[Action] = []
        self._output = Output(equipment, knobs, self._actions.append)
        self._prompter = Prompter(lambda: self._now, listening=equipment.mic)
        self._queue = SpeechQueue(self._output, self._prompter)
        self._controls = Controls(programme, self._output, self._queue, self._view)
        self._challenger = self._controls.challenger
        self._guards = Guards(
            self._script.book, equipment.call_sign, push_to_talk=equipment.push_to_talk
        )
        self._keys, self._disk = Keys(), Disk()
        # What somebody said or pressed has its words, if any, and a stop overrides it.
        self._backlog: deque[tuple[str | None, p.Requests]] = deque()
        self._jobs = 0
        self._timers, self._timer, self._troubled = Timers(), math.inf, -math.inf
        self._listening_for: tuple[object, ...] = ()
        self._panel = Panel()
        self._known: Know | None = None
        self._mic = MicrophoneState()

    @property
    def idle(self) -> bool:
        """Whether it is waiting for nothing but people."""
        return not (self._queue.busy or self._jobs or self._disk.waiting)

    @property
    def ended(self) -> bool:
        timers = self._timers
        if not self._output.running:
            return self.idle and timers.input_ended  # nobody is left to say "resume"
        deserted = timers.input_ended and not timers.awaiting
        return self.idle and (self._programme.finished or deserted)

    @property
    def lost(self) -> list[e.DeviceChanged]:
        """What a session that follows on the same devices must be told."""
        lost = self._output.lost
        faults = [e.DeviceChanged(one, "lost") for one in ("room", "headset") if one in lost]
        return [e.DeviceChanged("mic", self._mic.fault), *faults] if self._mic.fault else faults

    def handle(self, event: e.Event, now: float) -> list[Action]:
        self._now, failure = now, self._disk.failure
        self._output.attended = self._programme.floor() is None
        match event:
            case e.Written():
                self._disk.written(event)
            case e.Utterance():
                self._hear(event)
            case e.Typed():
                self._type(event.text)
            case e.Pressed():
                self._press(event.key)
            case _:
                self._backlog.append((None, self._react(event)))
        self._disk.check(now)
        if bool(failure) != bool(self._disk.failure):
            self._tell_of_the_disk()
        self._drain()
        self._publish()
        actions, self._actions[:] = self._actions[:], []
        return actions

    def _hear(self, heard: e.Utterance) -> None:
        if self._controls.is_afterthought(heard):
            self._backlog.append(("", self._controls.take_back(heard)))
            return
        # With the operator gone, nobody holds the key.
        guards = self._guards
        keyless = not (self._output.attended or guards.is_keyed(heard))
        guarded = guards.are_up and not keyless
        heard = self._challenger.admit(guards.admit(heard, keyless=keyless), guarded=guarded)
        words, safety = heard.phrase or heard.withheld, heard.phrase in self._guards.safety
        if words and self._prompter.explains(words, heard.start, exactly=safety):
            heard = replace(heard, phrase=None, guess=None, withheld=None)
        if self._output.running:
            self._backlog.append((None, self._tell(heard)))
        self._admit(heard.phrase or "", self._heard(heard), heard)

    def _type(self, typed: str) -> None:
        text = self._guards.bare(self._controls.gist(typed)) or ""
        intent = self._controls.read(text)
        verb = intent.command.verb if intent else ""
        if text and self._output.running and self._programme.takes_line(typed, verb):
            self._backlog.append((text, self._tell(e.Typed(typed))))
            return
        if text and self._output.running and not intent:
            self._backlog.append((None, self._tell(e.Typed(typed))))
            if "answer_that" in self._programme.verbs() and typed.rstrip().endswith("?"):
                return
        self._admit(text, self._controls.command(text))

    def _press(self, key: str) -> None:
        meant, equipment = self._keys.press(key, self._now), self._output.equipment
        if isinstance(meant, e.Typed):
            self._type(meant.text)
        elif meant == "forward" and equipment.push_to_talk and equipment.mic:
            self._guards.pressed = self._now
        elif meant:
            self._backlog.append(("", self._click(forward=meant == "forward")))

    def _admit(self, text: str, requests: p.Requests, heard: e.Utterance | None = None) -> None:
        command = intent.command if (intent := self._controls.read(text)) else None
        if not (command and self._controls.stops(command.verb)):
            self._backlog.append((text, requests))
            return
        self._controls.set_mode(MODES[command.verb])
        # A "resume" that is still waiting its turn must not undo this.
        waiting, self._backlog = self._backlog, deque()
        for place, (words, rest) in enumerate(waiting):
            if words is None or (self._disk.waiting and not place):
                self._backlog.append((words, rest))
            elif words:
                self._backlog.append((None, self._controls.overtaken(words)))
        self._backlog.append((None, self._controls.accept(command, text, heard)))

    def _heard(self, heard: e.Utterance) -> p.Requests:
        if heard.phrase:
            yield from self._controls.command(heard.phrase, heard)
        elif heard.withheld and self._challenger.takes_up(heard, self._controls.verbs()):
            yield from self._controls.challenge(heard.withheld, heard)
        elif not self._output.running:
            yield from self._controls.talk_in_a_stop(heard.start)
        elif self._queue.prompting:
            self._prompter.heard(heard.start, heard.end)
        elif heard.guess and not heard.withheld:
            yield from self._challenger.half_heard(heard.guess, heard)

    def _click(self, *, forward: bool) -> p.Requests:
        wishes = ("over", "confirm", "out", "resume") if forward else ("out",)
        if forward and self._queue.prompting:
            self._queue.next_phrase()
        elif verb := next((verb for verb in wishes if verb in self._controls.verbs()), None):
            yield from self._controls.command(self._script.book.phrases([verb])[0])
        elif not self._output.running:
            yield from self._controls.way_out()

    def _react(self, event: e.Event) -> p.Requests:
        match event:
            case e.Begin():
                self._output.turn(self._output.knobs)
                yield from self._tell(event)
                for key in self._troubles:
                    self._warn(self._script.line(key))
                if not self._output.running:  # starting the program is as good as asking
                    yield from self._controls.way_out(asked=True)
            case e.Talking(on):
                self._timers.talking = on
                self._prompter.quiet_since = math.inf if on else self._now
            case e.InputEnded():
                self._timers.input_ended = True
            case e.DeviceChanged():
                yield Report("device", {"device": event.device, "what": event.what})
                yield from self._device_changed(event)
            case e.Rewired():
                self._output.wired, self._output.lost = event.equipment, set()
                self._queue.break_off()  # whatever was playing went with the old outputs
                yield from self._tell(event)
            case e.Playing():
                if beat := self._queue.progress(event, self._now):
                    yield from self._started(beat)
            case e.Done():
                self._jobs -= 1
                yield from self._tell(event)
            case e.Timer():
                self._timer = math.inf
                self._keys.forget(self._now)
                if expired := self._timers.expired(self._now):
                    yield from self._tell(expired)
            case e.Failed():
                self._fail(event.error, always=False)

    def _started(self, beat: Beat) -> p.Requests:
        yield from self._tell(p.Reached(beat))  # saved before it is reported
        if beat.text and beat.channel:
            said = {"channel": beat.channel, "text": beat.text, "line": beat.line.key}
            yield Report("said", said | {"role": beat.line.role})
        elif beat.text:
            yield Note(beat.text)

    def _device_changed(self, event: e.DeviceChanged) -> p.Requests:
        output = self._output
        if event.what == "lost":
            output.lost.add(event.device)
            self._queue.lost(event.device)
        elif event.what == "back":
            output.lost.discard(event.device)
        if event.device == "mic":
            self._mic.change(event.what)
            self._prompter.listening = output.equipment.mic and not self._mic.fault
            if event.what == "back":
                yield from self._controls.microphone_is_back()
            elif output.running and not output.attended:
                return  # the pause that follows says what is wrong
        line = self._script.line(f"{event.device}_{event.what}")
        self._warn(line, outdates=f"{event.device}_", tone=event.what != "back")

    def _tell_of_the_disk(self) -> None:
        failure = self._disk.failure
        self._actions.append(Note(f"Cannot save the game: {failure}." if failure else "Saved."))
        if failure and self._disk.warn_aloud(self._now):
            self._warn(self._script.line("trouble_saving"))

    def _warn(self, line: Line, *, outdates: str = "", tone: bool = True) -> None:
        output = self._output
        line = replace(line, only=None if output.private else "room")
        if not output.running or line.only in output.lost:
            self._actions.append(Note(plain(line.text)))
        elif tone:
            output.tone("trouble")
        self._queue.notify(line, outdates=outdates or line.key)

    def _fail(self, error: Exception, *, always: bool) -> None:
        if always or self._now - self._troubled >= BETWEEN_TROUBLES:
            self._troubled = self._now
            self._actions.append(Log(error))
            self._warn(self._script.line("trouble_command"))

    def _tell(self, event: p.ProgrammeEvent) -> p.Requests:
        yield from self._programme.handle(event, self._view())

    def _view(self) -> p.View:
        equipment, finished, mic = (
            self._output.equipment,
            self._queue.finished,
            self._prompter.listening,
        )
        timers = self._timers
        return p.View(self._now, equipment, timers.quiet_since, finished, timers.input_ended, mic)

    def _drain(self) -> None:
        while not self._disk.waiting:
            if self._backlog:
                self._step()
            elif key := self._mic.reason_to_pause(self._output):
                self._backlog.append((None, self._controls.pause_for_the_microphone(key)))
            elif self._queue.advance(self._now):
                self._backlog.append((None, self._tell(p.Reached(None))))
            else:
                break

    def _step(self) -> None:
        words, requests = self._backlog[0]
        try:
            if request := next(requests, None):
                self._grant(request)
            else:
                self._backlog.popleft()
        except RadioError:
            raise
        except Exception as error:  # one thing that goes wrong must not end the evening
            self._fail(error, always=words is not None)

    def _grant(self, request: p.Request) -> None:
        self._output.attended = self._programme.floor() is None
        match request:
            case p.Speak(lines, again):
                self._controls.moved_on()
                self._queue.say(lines, again)
            case p.Aside(lines, asked):
                (self._queue.answer if asked else self._queue.hint)(lines)
            case p.Acknowledge():
                self._output.tone("accepted")
            case p.Foresee(beats):
                self._queue.foresee(beats)
            case p.Await(seconds):
                self._timers.await_quiet(self._now, seconds)
            case p.Countdown(seconds):
                self._timers.count_down(self._now, seconds)
            case SetStatic(level, fade):
                self._output.static(level, fade)
            case _:
                self._jobs += isinstance(request, Work)
                if isinstance(request, Write):
                    self._disk.sent(self._now)
                self._actions.append(request)

    def _publish(self) -> None:
        """Tell the ears, the screen and the timer whatever has changed for them."""
        running, controls = self._output.running, self._controls
        unheard = "room" in self._output.lost and not self._output.attended
        self._timers.run(self._now, on=running and not (self._queue.busy or unheard))
        verbs, panel = controls.verbs(), replace(self._panel, typed=self._keys.typed)
        # In a stop the other commands are only a sign that he needs telling the way out.
        heard = verbs if running else tuple(dict.fromkeys((*verbs, *self._programme.verbs())))
        enrolling = self._programme.is_enrolling()
        live = verbs, heard, controls.listened_for(), self._challenger.floor, enrolling
        if live != self._listening_for:
            self._listening_for = live
            expect = self._guards.expect(heard, live[2], live[3])
            self._actions.append(replace(expect, enrolling=enrolling))
        spoken = live[3].listened_for(verbs) if live[3] else verbs
        listed = (verb for verb in spoken if not running or verb not in _UNLISTED)
        panel = replace(panel, live=self._script.wording.hints(listed))
        voices = self._programme.voices
        if voices and (known := Know(voices.examples(), voices.to_keep())) != self._known:
            self._known = known
            self._actions.append(known)
        if panel != self._panel:
            self._panel = panel
            self._actions.append(panel)
        lapses = self._challenger.doubt.lapses(self._now)
        due = min(self._queue.due, self._timers.due, lapses, self._keys.forgotten)
        if (due := self._disk.due if self._disk.waiting else due) != self._timer:
            self._timer = due
            self._actions.append(SetTimer(due))
