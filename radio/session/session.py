"""The session: one event at a time, each dealt with to its end before the next.

Dealing with one pauses at each Write until the disk answers, so nothing is acknowledged before it
is saved. Other events wait their turn meanwhile, but a stop silences the set as it arrives.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from radio.errors import RadioError
from radio.game import Command
from radio.heard import Heard
from radio.language.verbs import Trait
from radio.screen_words import _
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
from radio.session.admission.case import Outcome
from radio.session.admission.history import Doubt
from radio.session.backlog import Backlog
from radio.session.disk import Disk
from radio.session.dispatch import Dispatcher
from radio.session.guards import Guards
from radio.session.keys import Keys
from radio.session.lines import Beat, Equipment, Line
from radio.session.microphone import MicrophoneState
from radio.session.output import Knobs, Output
from radio.session.prompter import Prompter
from radio.session.speech_queue import SpeechQueue
from radio.session.stops import MODES
from radio.session.timers import Timers
from radio.session.utterances import Utterances
from radio.text.sentences import plain

BETWEEN_TROUBLES = 60.0  # seconds, for a fault that keeps coming back

# What the screen's list of things to say leaves out, so that it can be read at a glance.
_UNLISTED = (*Trait.CONTROL, *Trait.QUERY, *Trait.SELDOM, *Trait.NOT_ON_SCREEN)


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
        self._output = Output(equipment, knobs, self._actions.append, programme.is_attended)
        self._prompter = Prompter(lambda: self._now, listening=equipment.mic)
        self._queue = SpeechQueue(self._output, self._prompter)
        self._guards = Guards(self._script.book, equipment.call_sign)
        self._dispatcher = Dispatcher(programme, self._output, self._queue, self._view)
        self._interpreter, self._stops = self._dispatcher.interpreter, self._dispatcher.stops
        self._utterances = Utterances(
            programme,
            self._dispatcher,
            self._guards,
            self._output,
            self._queue,
            self._prompter,
            self._view,
        )
        self._keys, self._disk, self._backlog = Keys(), Disk(), Backlog()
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
        """The faults of the devices, which the next session on the same devices must be told."""
        lost = self._output.lost
        faults = [e.DeviceChanged(one, "lost") for one in ("room", "headset") if one in lost]
        return [e.DeviceChanged("mic", self._mic.fault), *faults] if self._mic.fault else faults

    def handle(self, event: e.Event, now: float) -> list[Action]:
        self._now, failure = now, self._disk.failure
        match event:
            case e.Written():
                self._disk.written(event)
            case Heard():
                self._hear(event)
            case e.Typed():
                self._type(event.text)
            case e.Pressed():
                self._press(event.key)
            case _:
                self._backlog.add(self._react(event))
        self._disk.check(now)
        if bool(failure) != bool(self._disk.failure):
            self._tell_of_the_disk()
        self._drain()
        self._publish()
        actions, self._actions[:] = self._actions[:], []
        return actions

    def _hear(self, heard: Heard) -> None:
        case, decision = self._utterances.admit(heard)
        obeyed = decision.outcome is Outcome.OBEY
        if obeyed and self._stops.is_called_by(case.verb):
            stop, learn = Command(case.verb), not case.may_be_a_scrap
            self._stop(case.verb, self._dispatcher.accept(stop, case.words, heard, learn=learn))
            return
        if not case.stopped and decision.outcome is not Outcome.TAKE_BACK:
            utterance = p.Utterance(heard, case.words, decision.outcome)
            self._backlog.add(self._tell(utterance))
        self._backlog.add_asked(self._utterances.act(case, decision), case.words if obeyed else "")

    def _type(self, typed: str) -> None:
        words = self._guards.bare(self._interpreter.command_in(typed))
        intent = self._interpreter.read(words)
        verb = intent.command.verb if intent else ""
        if words and self._output.running and self._programme.takes_line(typed, verb):
            self._backlog.add_asked(self._tell(e.Typed(typed)), words)
            return
        if words and self._output.running and not intent:
            self._backlog.add(self._tell(e.Typed(typed)))
            if "answer_that" in self._programme.verbs() and typed.rstrip().endswith("?"):
                return
        if intent and self._stops.is_called_by(verb):
            self._stop(verb, self._dispatcher.accept(intent.command, words, None))
        else:
            self._backlog.add_asked(self._dispatcher.typed(words), words)

    def _press(self, key: str) -> None:
        meant, equipment = self._keys.press(key, self._now), self._output.equipment
        if isinstance(meant, e.Typed):
            self._type(meant.text)
        elif meant == "forward" and equipment.push_to_talk and equipment.mic:
            self._dispatcher.history = replace(self._dispatcher.history, key_at=self._now)
        elif meant:
            self._backlog.add_asked(self._click(forward=meant == "forward"))

    def _stop(self, verb: str, acceptance: p.Requests) -> None:
        """Silence the set now. A "resume" that is still waiting its turn must not undo that."""
        self._stops.set_mode(MODES[verb])
        # A command that is waiting for the disk has already changed the game, so it must finish.
        self._backlog.drop_asked(self._dispatcher.overtaken, keep_first=self._disk.waiting)
        self._backlog.add(acceptance)

    def _click(self, *, forward: bool) -> p.Requests:
        wishes = ("over", "confirm", "out", "resume") if forward else ("out",)
        if forward and self._queue.prompting:
            self._queue.next_phrase()
        elif verb := next((verb for verb in wishes if verb in self._interpreter.verbs()), None):
            yield from self._dispatcher.typed(self._script.book.phrases([verb])[0])
        elif not self._output.running:
            yield from self._stops.way_out()

    def _react(self, event: e.Event) -> p.Requests:
        match event:
            case e.Begin():
                self._output.turn(self._output.knobs)
                yield from self._tell(event)
                for key in self._troubles:
                    self._warn(self._script.line(key))
                if not self._output.running:  # starting the program is as good as asking
                    yield from self._stops.way_out(asked=True)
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
                yield from self._stops.microphone_is_back()
            elif output.running and not output.attended():
                return  # the pause that follows says what is wrong
        line = self._script.line(f"{event.device}_{event.what}")
        self._warn(line, outdates=f"{event.device}_", tone=event.what != "back")

    def _tell_of_the_disk(self) -> None:
        failure = self._disk.failure
        self._actions.append(
            Note(_("Cannot save the game: {failure}.", failure=failure) if failure else _("Saved."))
        )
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
        return p.View(
            now=self._now,
            equipment=self._output.equipment,
            quiet_since=self._timers.quiet_since,
            script_done=self._queue.finished,
            input_ended=self._timers.input_ended,
            listening=self._prompter.listening,
        )

    def _drain(self) -> None:
        while not self._disk.waiting:
            if self._backlog:
                self._step()
            elif key := self._mic.reason_to_pause(self._output):
                self._backlog.add(self._stops.pause_for_the_microphone(key))
            elif self._queue.advance(self._now):
                self._backlog.add(self._tell(p.Reached(None)))
            else:
                break

    def _step(self) -> None:
        asked = self._backlog.first_was_asked
        try:
            if request := self._backlog.next_request():
                self._grant(request)
        except RadioError:
            raise
        except Exception as error:  # one thing that goes wrong must not end the evening
            self._fail(error, always=asked)

    def _grant(self, request: p.Request) -> None:
        match request:
            case p.Speak(lines, again):
                self._interpreter.half = None  # it is no use once its question has passed
                self._queue.say(lines, again)
            case p.Aside(lines, asked):
                (self._queue.answer if asked else self._queue.hint)(lines)
            case p.Offer(question, command):
                self._dispatcher.await_an_answer(Doubt(self._script.book.word(command), None))
                self._queue.answer([question])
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
                if isinstance(request, Work):
                    self._jobs += 1
                elif isinstance(request, Write):
                    self._disk.sent(self._now)
                self._actions.append(request)

    def _publish(self) -> None:
        """Tell the ears, the screen and the timer whatever has changed for them."""
        running, interpreter = self._output.running, self._interpreter
        unheard = "room" in self._output.lost and not self._output.attended()
        self._timers.run(self._now, on=running and not (self._queue.busy or unheard))
        verbs, hosting = interpreter.verbs(), interpreter.hosting()
        # In a stop the other commands are only a sign that he needs telling the way out.
        heard = verbs if running else tuple(dict.fromkeys((*verbs, *self._programme.verbs())))
        wordings, enrolling = interpreter.listened_for(), self._programme.is_enrolling()
        if (live := (heard, wordings, hosting, enrolling)) != self._listening_for:
            self._listening_for = live
            expect = self._guards.expect(heard, wordings, hosting)
            self._actions.append(replace(expect, enrolling=enrolling))
        spoken = hosting.taught(verbs) if hosting else verbs
        listed = (verb for verb in spoken if not running or verb not in _UNLISTED)
        panel = Panel(self._script.wording.hints(listed), self._keys.typed)
        voices = self._programme.voices
        if voices and (known := Know(voices.examples(), voices.to_keep())) != self._known:
            self._known = known
            self._actions.append(known)
        if panel != self._panel:
            self._panel = panel
            self._actions.append(panel)
        lapses = self._dispatcher.history.question_lapses(self._now)
        due = min(self._queue.due, self._timers.due, lapses, self._keys.forgotten)
        if (due := self._disk.due if self._disk.waiting else due) != self._timer:
            self._timer = due
            self._actions.append(SetTimer(due))
