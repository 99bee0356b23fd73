"""The questions before a new game: which kit, how many, how long, and with what to listen.

They are one dialogue, written straight through. It is run again from its start with all the
answers so far whenever one is given or taken back, which is how "correction" goes back a question.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

from radio.game import Audience, Command, Table, slot
from radio.game.state import FEWEST, MOST
from radio.heard import Heard
from radio.language.answers.phrases import (
    COUNT,
    HEADSET,
    NO_HEADSET,
    NO_OPERATOR,
    NUMBER,
    OPERATOR,
    SLOT,
)
from radio.language.places import SET_UP, Situation
from radio.packs import Pack
from radio.programmes.questions.answering import Transcribe, no_ears
from radio.programmes.set_up.asking import HESITATION, is_unclear, needs_help, set_up_script
from radio.programmes.set_up.turn import WholeAnswers
from radio.session.events import Begin
from radio.session.lines import Line
from radio.session.programme import Await, Programme, ProgrammeEvent, Requests, Speak, View

COMPANY = range(FEWEST, MOST + 1)

_MOST_TITLES = 3  # that are read back
_YES_OR_NO = ("affirm", "deny")
# The verbs that answer each question. Any other question takes only a yes or a no.
_ANSWERS = {
    "kit": (*_YES_OR_NO, COUNT),
    "operator": (*_YES_OR_NO, OPERATOR, NO_OPERATOR),
    "headset": (*_YES_OR_NO, HEADSET, NO_HEADSET),
    "count": (COUNT, NO_OPERATOR),
    "slot": (SLOT,),
    "goal": (*_YES_OR_NO, NUMBER),
}


@dataclass
class Plan:
    """What has been settled so far. None is a question that was not put."""

    table: Table
    with_kit: bool  # they are playing with the one that was offered
    minutes: float | None = None
    headset: bool | None = None
    check: bool = False
    asking: str = ""  # the present question; empty when there is no more to ask
    avoid: tuple[str, ...] = ()  # the themes that he has named meanwhile

    @property
    def fitting_goal(self) -> int:
        return slot.fitting_goal(len(self.table.codes), self.minutes or 0, self.table.goal)

    @property
    def is_short(self) -> bool:
        return slot.is_short(len(self.table.codes), self.minutes)

    @property
    def overruns(self) -> bool:
        return self.minutes_for(self.table.goal) > (self.minutes or 0) and not self.is_short

    def minutes_for(self, goal: int) -> int:
        return slot.usual_minutes(len(self.table.codes), goal)


class SetUpQuestions(Programme):
    def __init__(
        self,
        pack: Pack,
        kit: Table | None,
        *,
        headset: bool,
        check: bool,
        operator: bool = False,
        prepared: Plan | None = None,
        call_sign: str = "",
        transcribe: Transcribe = no_ears,
    ) -> None:
        """`headset`, `check` and `operator` say whether there is any point in asking about those.

        A `kit` whose table has no operator is settled already. A `prepared` plan is read back,
        and the other questions are put only if that is not right.
        """
        self.script = set_up_script(pack, (), call_sign)
        self._whole = WholeAnswers(self.script, transcribe, call_sign)
        self._kit, self._headset, self._check = kit, headset, check
        self._operator = operator and pack.features.operator_question
        self._answers: list[Command] = []
        self._prepared = prepared
        self._misses = 0
        self._replay()

    def _dialogue(self) -> Generator[str, Command, None]:
        """Yields the name of each question, is sent its answer, and fills in the plan."""
        if self._prepared:
            self.plan = replace(self._prepared)
            if (yield "prepared").verb == "affirm":
                yield ""
        while True:
            self.plan = plan = Plan(self._kit or Table(), with_kit=self._kit is not None)
            count = 0
            if plan.with_kit and not plan.table.no_operator:
                answer = yield "kit"
                if answer.verb != "affirm" and answer.number != len(plan.table.codes):
                    plan.table, plan.with_kit, count = Table(), False, answer.number
                elif self._operator:
                    alone = (yield "operator").verb in ("deny", NO_OPERATOR)
                    plan.table = replace(plan.table, no_operator=alone)
            if not plan.with_kit:
                plan.table = Table(self.script.pack.codes[: count or (yield "count").number])
            plan.minutes = (yield "slot").number or None
            if plan.minutes and plan.fitting_goal != plan.table.goal:
                answer = yield "goal"
                if answer.verb != "deny":
                    plan.table = replace(plan.table, goal=answer.number or plan.fitting_goal)
            if self._headset and not plan.table.no_operator:
                plan.headset = (yield "headset").verb in ("affirm", HEADSET)
            if self._check and not plan.table.no_operator:
                plan.check = (yield "check").verb == "affirm"
            if (yield "ready").verb == "affirm":
                yield ""

    def verbs(self) -> Sequence[str]:
        if not self.plan.asking:
            return ()
        return (
            *_ANSWERS.get(self.plan.asking, _YES_OR_NO),
            "over",
            "correction",
            "what_now",
            "avoid",
        )

    def situation(self) -> Situation:
        return Situation(places=frozenset([SET_UP]))

    def claims(self, heard: Heard, words: str) -> bool:
        return is_unclear(heard, words, self.script.book) or self._whole.claims(heard, words)

    def takes_line(self, typed: str, verb: str) -> bool:
        return self._whole.takes_line(typed, verb)

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        for one in (yield from self._whole.gather(event, view)):
            yield from self._handle(one, view)

    def _handle(self, event: ProgrammeEvent, view: View) -> Requests:
        plan = self.plan
        match event:
            case Begin():
                opening = ("opens", "themes", "" if self._kit else "no_kit")
                yield from self._ask(*(() if self._prepared else opening))
            case _ if not self.verbs():
                pass
            case Command("what_now"):
                yield self._say(self._question(), self._question("_help"), self._line("stuck"))
            case Command(verb) if verb == NO_OPERATOR and plan.asking == "count":
                yield self._say(self._line("needs_a_kit"), self._question())
            case Command("avoid", subject=theme):
                self._answers.append(event)
                self._replay()
                yield self._say(
                    self.script.line("theme_avoided", theme=self.script.pack.theme_name(theme)),
                    self._question(),
                )
            case Command("correction"):
                del self._answers[-1:]
                self._replay()
                yield from self._ask()
            case Command("over"):  # it skips the rest, and takes a goal that is on offer
                if plan.asking == "goal":
                    plan.table = replace(plan.table, goal=plan.fitting_goal)
                plan.asking = ""
                yield from self._ask()
            case Command() if self._is_an_answer(event):
                self._answers.append(event)
                self._replay()
                overruns = plan.asking == "goal" and self.plan.overruns
                short = self.plan.asking == "ready" and self.plan.is_short
                yield from self._ask("overrun" if overruns else "", "short" if short else "")
            case _ if isinstance(event, Command) or needs_help(event, view, self._misses):
                self._misses += 1
                stuck = [self._line("stuck")] if self._misses > 1 else []
                yield self._say(self._question("_help"), *stuck)

    def _is_an_answer(self, command: Command) -> bool:
        goals = range(1, self.plan.table.signals_a_code + 1)
        allowed = {"kit": COMPANY, "count": COMPANY, "goal": goals}.get(self.plan.asking, ())
        needs_a_number = command.verb in (COUNT, NUMBER)
        return command.number in allowed or (command.verb in self.verbs() and not needs_a_number)

    def _replay(self) -> None:
        dialogue = self._dialogue()
        asking = next(dialogue)
        for answer in self._answers:
            if answer.verb != "avoid":
                asking = dialogue.send(answer)
        self.plan.asking = asking
        self.plan.avoid = tuple(one.subject for one in self._answers if one.verb == "avoid")

    def _ask(self, *remarks: str) -> Requests:
        """Puts the present question, after any remarks. A translation may do without those."""
        plan, self._misses, self.finished = self.plan, 0, not self.plan.asking
        offers = {"kit": len(plan.table.codes), "goal": plan.fitting_goal}
        self._whole.ask(plan.asking, offers.get(plan.asking))
        # With no kit, "no operator" gets an explanation, and so it is no answer to suggest.
        self.script.wording.accepted = {NO_OPERATOR: None} if plan.asking == "count" else {}
        if self.verbs():
            lines = (self._line(key) for key in remarks if key)
            yield self._say(*(line for line in lines if line.text), self._question())
            yield Await(HESITATION)
            return
        yield Speak([])

    def _say(self, *lines: Line) -> Speak:
        return Speak(lines, again=[self._question()])

    def _question(self, form: str = "") -> Line:
        plan, table, wording = self.plan, self.plan.table, self.script.wording
        goal = plan.fitting_goal if plan.asking == "goal" else table.goal
        length = "set_up_minutes" if plan.minutes else "set_up_no_limit"
        key = plan.asking + form
        return self._line(
            f"{key}_no_operator" if table.no_operator and key in ("ready", "prepared") else key,
            codes=wording.listed([code.title() for code in table.codes]),
            count=len(table.codes),
            slot=wording.line(length, minutes=f"{plan.minutes or 0:g}"),
            goal=goal,
            usual=table.goal,
            needed=plan.minutes_for(table.goal),
            minutes=plan.minutes_for(goal),
            stories=self._stories() if key == "prepared" else "",
        )

    def _stories(self) -> str:
        """What is particular about the stories of a prepared evening."""
        pack, wording = self.script.pack, self.script.wording
        favoured = [story.title for story in pack.repertoire if story.own or story.marked]
        lists = {
            "set_up_prepared_own": favoured[:_MOST_TITLES],
            "set_up_prepared_avoid": list(map(pack.theme_name, pack.avoided)),
        }
        return " ".join(
            wording.line(key, items=wording.listed(items)) for key, items in lists.items() if items
        )

    def _line(self, key: str, **values: object) -> Line:
        """A line that is said in the room, since he may not have put a headset on yet."""
        return replace(self.script.line(f"set_up_{key}", Audience.OPERATOR, **values), only="room")
