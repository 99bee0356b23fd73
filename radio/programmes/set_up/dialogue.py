"""The questions before a new game: which kit, how many, how long, and with what to listen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from radio.game import Audience, Command, Table
from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import CODES, FEWEST, MOST
from radio.heard import Heard
from radio.language.places import SET_UP
from radio.language.understanding import Situation
from radio.packs import Pack
from radio.programmes.evening.timekeeper import lengths
from radio.programmes.questions.answering import Transcribe, no_ears
from radio.programmes.set_up.answers import (
    COUNT,
    HEADSET,
    NO_HEADSET,
    NO_OPERATOR,
    NUMBER,
    OPERATOR,
    SLOT,
    set_up_script,
)
from radio.programmes.set_up.misses import HESITATION, is_unclear, needs_help
from radio.programmes.set_up.turn import WholeAnswers
from radio.session.actions import Work
from radio.session.events import Begin, Done
from radio.session.lines import Line
from radio.session.programme import (
    Await,
    Programme,
    ProgrammeEvent,
    Requests,
    Speak,
    View,
)

COMPANY, GOALS = range(FEWEST, MOST + 1), range(1, SIGNALS_A_CODE + 1)

_YES_OR_NO = ("affirm", "deny")
_ANSWERS = {
    "kit": (*_YES_OR_NO, COUNT),
    "operator": (*_YES_OR_NO, OPERATOR, NO_OPERATOR),
    "headset": (*_YES_OR_NO, HEADSET, NO_HEADSET),
    "count": (COUNT, NO_OPERATOR),
    "slot": (SLOT,),
    "goal": (*_YES_OR_NO, NUMBER),
}


@dataclass(frozen=True)
class Plan:
    """What has been settled so far. None is a question that was not put."""

    table: Table
    minutes: int | None = None
    headset: bool | None = None
    check: bool = False
    with_kit: bool = False  # they are playing with the one that was offered
    asking: str = "kit"  # or "", when there is no more to ask


class SetUpQuestions(Programme):
    def __init__(
        self,
        pack: Pack,
        kit: Table | None,
        *,
        headset: bool,
        check: bool,
        operator: bool = False,
        call_sign: str = "",
        transcribe: Transcribe = no_ears,
    ) -> None:
        """`headset`, `check` and `operator` say whether there is any point in asking about those.

        A `kit` whose table has no operator is settled already.
        """
        self.script = set_up_script(pack, (), call_sign)
        self._whole = WholeAnswers(pack, transcribe, call_sign)
        self._his = [*["headset"] * headset, *["check"] * check]
        self._operator = operator and "set_up_operator" not in pack.borrowed
        first = "count" if not kit else "slot" if kit.no_operator else "kit"
        self.plan = Plan(kit or Table(), with_kit=kit is not None, asking=first)
        self._before: list[Plan] = []
        self._lengths: dict[int, int] = {}  # minutes, by goal
        self._misses = 0

    def verbs(self) -> Sequence[str]:
        if self.plan.asking in ("", "forecast"):
            return ()
        return (*_ANSWERS.get(self.plan.asking, _YES_OR_NO), "over", "correction", "what_now")

    def situation(self) -> Situation:
        return Situation(places=frozenset([SET_UP]))

    def claims(self, heard: Heard, words: str) -> bool:
        return is_unclear(heard, words, self.script.book) or self._whole.claims(heard, words)

    def takes_line(self, typed: str, verb: str) -> bool:
        return self._whole.takes_line(typed, verb)

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        if not self._whole.takes(event):
            yield from self._handle(event, view)
        elif answer := (yield from self._whole.handle(event, view)):
            for one in answer:
                yield from self._handle(one, view)

    def _handle(self, event: ProgrammeEvent, view: View) -> Requests:
        match event:
            case Begin():
                without_a_kit = self._remark("no_kit") * (self.plan.asking == "count")
                yield from self._ask(self._line("opens"), *without_a_kit)
            case Done(_, result):
                self._lengths = result()
                fits = self._proposed() == self.plan.table.goal
                self.plan = replace(self.plan, asking=self._last[0] if fits else "goal")
                yield from self._ask()
            case _ if not self.verbs():
                pass
            case Command("what_now"):
                yield self._help(self._question(), self._question("_help"), self._line("stuck"))
            case Command(verb) if verb == NO_OPERATOR and self.plan.asking == "count":
                yield self._help(self._line("needs_a_kit"), self._question())
            case Command("correction"):
                self.plan = self._before.pop() if self._before else self.plan
                yield from self._ask()
            case Command() if plan := self._answered(event):
                needed = self._lengths.get(plan.table.goal, math.inf)
                overruns = self.plan.asking == "goal" and needed > (plan.minutes or 0)
                self._before.append(self.plan)
                self.plan = plan
                yield from self._ask(*self._remark("overrun") * overruns)
            case _ if isinstance(event, Command) or needs_help(event, view, self._misses):
                yield self._missed()

    @property
    def _last(self) -> list[str]:
        """The questions after the goal."""
        return [*self._his * (not self.plan.table.no_operator), "ready", ""]

    def _answered(self, command: Command) -> Plan | None:
        """None if that is no answer."""
        plan, verb, number = self.plan, command.verb, command.number
        table, yes, then = plan.table, verb in ("affirm", HEADSET), self._last[0]
        if plan.asking in self._last:
            then = self._last[self._last.index(plan.asking) + 1]
        match plan.asking:
            case "goal" if verb == "over":
                return replace(plan, table=replace(table, goal=self._proposed()), asking="")
            case _ if verb == "over":
                return replace(plan, asking="")
            case "kit" if yes or number == len(table.codes):
                return replace(plan, asking="operator" if self._operator else "slot")
            case "operator":
                alone = verb in ("deny", NO_OPERATOR)
                return replace(plan, table=replace(table, no_operator=alone), asking="slot")
            case "kit" if verb == "deny":
                return Plan(Table(), asking="count")
            case "kit" | "count" if number in COMPANY:
                return Plan(Table(CODES[:number]), asking="slot")
            case "slot" if verb == SLOT:  # with no minutes, there is no limit
                return replace(plan, minutes=number or None, asking="forecast" if number else then)
            case "goal":
                goal = {"affirm": self._proposed(), "deny": table.goal}.get(verb, number)
                if goal in GOALS:
                    return replace(plan, table=replace(table, goal=goal), asking=then)
            case "headset":
                return replace(plan, headset=yes, asking=then)
            case "check":
                return replace(plan, check=yes, asking=then)
            case "ready":
                return replace(plan, asking=then) if yes else self._before[0]
        return None

    def _proposed(self) -> int:
        """The highest goal that fits the slot, or else the lowest."""
        slot = self.plan.minutes or 0
        return max((goal for goal, needed in self._lengths.items() if needed <= slot), default=1)

    def _ask(self, *first: Line) -> Requests:
        self._misses, self.finished = 0, not self.plan.asking
        offers = {"kit": len(self.plan.table.codes), "goal": self._proposed()}
        self._whole.ask(self.plan.asking, offers.get(self.plan.asking))
        # With no kit, "no operator" gets an explanation, and so it is no answer to suggest.
        self.script.wording.accepted = {NO_OPERATOR: None} if self.plan.asking == "count" else {}
        if self.verbs():
            yield self._help(*first, self._question())
            yield Await(HESITATION)
            return
        yield Speak([])
        if not self.finished:
            yield Work("forecast", partial(lengths, self.plan.table))

    def _missed(self) -> Speak:
        self._misses += 1
        return self._help(self._question("_help"), *[self._line("stuck")] * (self._misses > 1))

    def _help(self, *lines: Line) -> Speak:
        return Speak(lines, again=[self._question()])

    def _question(self, form: str = "") -> Line:
        plan, table, wording = self.plan, self.plan.table, self.script.wording
        goal = self._proposed() if plan.asking == "goal" else table.goal
        slot = "set_up_minutes" if plan.minutes else "set_up_no_limit"
        alone = plan.asking + form == "ready" and table.no_operator
        return self._line(
            "ready_no_operator" if alone else plan.asking + form,
            codes=wording.listed([code.title() for code in table.codes]),
            count=len(table.codes),
            slot=wording.line(slot, minutes=plan.minutes),
            goal=goal,
            usual=table.goal,
            needed=self._lengths.get(table.goal),
            minutes=self._lengths.get(goal),
        )

    def _remark(self, key: str) -> list[Line]:
        """A translation can do without it."""
        return [] if f"set_up_{key}" in self.script.pack.borrowed else [self._line(key)]

    def _line(self, key: str, **values: object) -> Line:
        """In the room, since he may not have put a headset on yet."""
        return replace(self.script.line(f"set_up_{key}", Audience.OPERATOR, **values), only="room")
