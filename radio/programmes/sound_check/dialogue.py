"""`radio check`: which output is which, and how well the operator is heard.

It is one dialogue, written straight through. A bare `yield` waits for the next event.
"""

import math
import statistics
from collections.abc import Generator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, Protocol, TypeVar

from radio.game import Command
from radio.language.normalise import normal
from radio.programmes.recordings import kept
from radio.programmes.sound_check.drill import (
    FURTHER,
    Score,
    Take,
    commands_for,
    results,
    verbs_for,
)
from radio.screen_words import _
from radio.session.actions import Note, Report, Rewire, Work
from radio.session.events import Begin, Done, Rewired
from radio.session.lines import Line
from radio.session.programme import (
    Await,
    Programme,
    ProgrammeEvent,
    Quiet,
    Request,
    Requests,
    Speak,
    Utterance,
    View,
)
from radio.session.script import Script

TO_ANSWER = 10.0  # seconds: he cannot answer a question from an output that he does not hear
TO_SAY = 8.0  # and for each command
ECHO = 0.1  # and for its prompt to die away
LAST_PROMPT = 108.0  # seconds into the drill, which is then over within two minutes
FEWEST = 3  # commands heard, for a level to be trusted
GOOD = 0.8  # the share of them that makes the set ready

T = TypeVar("T")
Dialogue = Generator[Request | None, Any, T]


@dataclass(frozen=True)
class Choices:
    """What is open, what the flags have settled, and what is left to ask about."""

    now: Rewire
    room: str | None
    headset: str | None  # empty for none at all
    candidates: Sequence[tuple[str, str]]  # name and description
    test: bool  # False if a file would run on while the tests played
    outputs: bool = True  # False leaves them, and what is saved of them, as they are
    ears: bool = True
    short: bool = False  # ten commands, or fewer if he is silent, as the players are waiting
    room_only: Sequence[str] = ()  # the names of candidates that cannot be the headset


class Bench(Protocol):
    """The slow jobs, each of which is handed over as Work."""

    def save_outputs(self) -> None: ...

    def compare(self, takes: Sequence[Take]) -> tuple[list[Score], list[str]]:
        """Keep the takes if that was asked for. Gives the scores, and faults to note."""

    def alike(self) -> list[tuple[str, str]]: ...

    def save_ears(self, best: Score, level: float) -> str:
        """Save the recogniser and the level, and give a sentence that says where."""

    def save_voice(self, best: Score, takes: Sequence[Take]) -> Note:
        """Save the operator's voice, and give a note on how that went."""


class SoundCheck(Programme):
    passed = False

    def __init__(
        self, script: Script, codes: Sequence[str], choices: Choices, bench: Bench
    ) -> None:
        self.script, self._choices, self._bench = script, choices, bench
        self._codes = codes
        self._verbs: Sequence[str] = ()
        self._talked = False  # since the last question was put
        self._dialogue = self._check()

    def verbs(self) -> Sequence[str]:
        return self._verbs

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        self._view, reply = view, None if isinstance(event, Begin) else event
        try:
            while request := self._dialogue.send(reply):
                reply = None
                yield request
        except StopIteration:
            pass

    def _check(self) -> Dialogue[None]:
        try:
            if self._choices.outputs:
                yield from self._check_outputs()
            if self._choices.ears:
                yield from self._check_ears()
        finally:
            self.finished, self._verbs = True, ()

    def _check_outputs(self) -> Dialogue[None]:
        if self._choices.candidates:
            yield from self._choose()
        tests = [replace(self.script.line("check_room"), only="room")]
        if self._view.equipment.headset:
            tests.append(replace(self.script.line("check_headset"), only="headset"))
        yield from self._work(self._bench.save_outputs)
        if self._choices.test:
            yield from self._ask(tests, 0.0, ())

    def _choose(self) -> Dialogue[None]:
        """Ask about each output in turn. One that gets no answer was not heard, and is skipped."""
        before, room, headset = self._choices.now, self._choices.room, self._choices.headset
        answered = False
        for name, description in self._choices.candidates:
            room_only = name in self._choices.room_only
            if name in (room, headset) or (room and room_only):
                continue
            if fault := (yield from self._rewire(name, None)):
                yield Note(fault)
                continue
            answer = (yield from self._is("check_is_room", description)) if room is None else False
            if answer:
                room = name
            elif answer is False and headset is None and not room_only:
                answer = yield from self._is("check_is_headset", description)
                headset = name if answer else None
            answered |= answer is not None
        headset = (headset or None) if answered else before.headset
        # It fails if he named the default output as his headset, and no other as the room.
        if (yield from self._rewire(room or before.room, headset)):
            yield Note(_("No output is left for the room, so there will be no headset."))
            yield from self._rewire(None, None)

    def _check_ears(self) -> Dialogue[None]:
        line, mic = self.script.line, self._view.equipment.mic
        takes = (yield from self._drill()) if mic else []
        yield Speak([line("check_wait")] if takes and self._choices.test else [])
        scores = yield from self._compare(takes)
        lines = results(self.script, takes) if mic else []
        for first, second in (yield from self._work(self._bench.alike)):
            lines.append(line("check_alike", first=first.title(), second=second.title()))
        for score in (score for score in scores if score.unhearable):
            words = self.script.wording.listed(score.unhearable)
            lines.append(line("check_unhearable", ears=score.ears, words=words))
        levels = [take.said.level for take in takes if take.said and take.heard == take.asked]
        if len(levels) >= FEWEST and scores:
            best, level = (
                max(scores, key=lambda one: one.merit),
                round(statistics.median(levels), 1),
            )
            yield Note((yield from self._work(partial(self._bench.save_ears, best, level))), True)
            yield (yield from self._work(partial(self._bench.save_voice, best, takes)))
            poor = "set_up_check_poor" if self._choices.short else "check_poor"
            lines.append(line("check_saved" if len(levels) >= GOOD * len(takes) else poor))
        self.passed = not mic or len(levels) >= FEWEST
        if not self._view.script_done:
            yield from self._ask(None, 0.0, ())
        yield Speak(lines)

    def _drill(self) -> Dialogue[list[Take]]:
        script, equipment, takes = self.script, self._view.equipment, list[Take]()
        first, began = commands_for(self._codes), self._view.now
        openings = {0: "check_opens", len(first): "check_further"}
        for place, words in enumerate(map(script.book.word, (*first, *FURTHER))):
            further = place >= len(first)
            late = equipment.realtime and self._view.now - began > LAST_PROMPT
            if further and (late or sum(take.heard == take.asked for take in takes) < FEWEST):
                break
            silent = len(takes) >= FEWEST and not any(take.said for take in takes[-FEWEST:])
            if self._choices.short and (further or silent):
                break
            self._verbs = verbs_for(self._codes, further=further)
            prompt = [script.line(openings[place])] if place in openings else []
            prompt.append(
                script.line("check_say", command=f"{equipment.call_sign} {words}".strip())
            )
            # A file may hold only the first ten, and is not asked for what it does not have.
            unasked = further and not equipment.realtime
            if not unasked:
                yield Speak(prompt)
            yield Await(TO_SAY if equipment.realtime else math.inf)
            while not (isinstance(said := (yield None), Quiet) or self._is_take(said)):
                pass
            if isinstance(said, Quiet) and self._view.input_ended:
                break
            if unasked:
                yield Speak(prompt)
            if isinstance(said, Quiet):
                takes.append(Take(normal(words), None))
                continue
            takes.append(Take(normal(words), kept(said.heard), said.words if said.obeyed else None))
            if script.book.parse(takes[-1].heard or ""):
                yield None  # the command follows its utterance, and belongs to the drill too
        self._verbs = ()
        return takes

    def _is_take(self, event: ProgrammeEvent) -> bool:
        if not isinstance(event, Utterance):
            return False
        if event.obeyed and (command := self.script.book.parse(event.words)):
            return command.verb in self._verbs  # and not, say, "say again"
        # The machine's own prompt comes back through the microphone.
        view = self._view
        return not view.equipment.realtime or event.heard.start >= view.quiet_since + ECHO

    def _compare(self, takes: Sequence[Take]) -> Dialogue[list[Score]]:
        for take in takes:
            level = take.said and take.said.level
            yield Report("checked", {"asked": take.asked, "heard": take.heard, "level": level})
            loudness = _("silence") if level is None else f"{level:.0f} dB"
            heard = take.heard or _("(missed)")
            yield Note(f"{take.asked:28}{heard:28}{loudness}", result=True)
        scores, faults = yield from self._work(partial(self._bench.compare, takes))
        for fault in faults:
            yield Note(fault)
        for one in scores if takes else ():
            yield Report("compared", asdict(one))
            tally = _(
                "{right} right, {wrong} wrong, {seconds} s a command",
                right=one.right,
                wrong=one.wrong,
                seconds=format(one.seconds, ".2f"),
            )
            yield Note(f"{one.model}: {tally}", result=True)
        return list(scores)

    def _is(self, key: str, device: str) -> Dialogue[bool | None]:
        verbs = ("affirm", "deny", "confirm", "over")
        self._talked = False
        answer = yield from self._ask([self.script.line(key, device=device)], TO_ANSWER, verbs)
        if self._choices.short and self._talked and not isinstance(answer, Command):
            # He heard this output, so passing over it would lose him his headset.
            again = [self.script.line("set_up_not_an_answer"), self.script.line(key, device=device)]
            answer = yield from self._ask(again, TO_ANSWER, verbs)
        yield Speak([])
        return answer.verb != "deny" if isinstance(answer, Command) else None

    def _ask(self, lines: list[Line] | None, wait: float, verbs: Sequence[str]) -> Dialogue[object]:
        if lines:
            yield Speak(lines)
        self._verbs = verbs
        ends = (Quiet, Command) if verbs else (Quiet,)
        answer = yield from self._until(Await(wait), *ends)
        self._verbs = ()
        return answer

    def _rewire(self, room: str | None, headset: str | None) -> Dialogue[str]:
        return str((yield from self._until(Rewire(room, headset), Rewired)).fault)

    def _work(self, job: Any) -> Dialogue[Any]:
        return (yield from self._until(Work("check", job), Done)).result()

    def _until(self, request: Request, *kinds: type) -> Dialogue[Any]:
        yield request
        while not isinstance(event := (yield None), kinds):
            if isinstance(event, Utterance) and event.heard.start >= self._view.quiet_since + ECHO:
                self._talked = True
        return event
