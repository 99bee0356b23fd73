"""A game that the set can run by itself: while the operator is away, or with none at all."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from random import Random
from typing import Any

from radio.game import Audience, Command, Refusal, guidance
from radio.heard import Heard
from radio.language.verbs import Trait
from radio.programmes.evening import waits
from radio.programmes.evening.evening import Evening, state_report
from radio.programmes.evening.host import Host
from radio.programmes.evening.open_floor import floor_at
from radio.programmes.evening.timekeeper import BETWEEN_WARNINGS
from radio.programmes.evening.voiced_evening import VoicedEvening
from radio.session.actions import Report, Work
from radio.session.events import Begin, Done
from radio.session.hosting import Hosting
from radio.session.lines import Line
from radio.session.programme import Aside, ProgrammeEvent, Refused, Requests, Speak, View

HURRIED = 0.8  # of a full turn, under which the table is told
_FOR_HIS_EARS = ("away_message", "away_leaving")
_OFFERED = ("status", "louder", "softer", "roll_call", "has_left", "last_transmission")
_RECEPTION_ENDS = ("whisper", "camaraderie", "mockery", "waiting")


def drawing_order(numbers: Collection[int], seed: int) -> list[int]:
    """Of the Mementos. It is blind, since it knows nothing of their Codes."""
    return Random(f"{seed} mementos").sample(sorted(numbers), len(numbers))


class HostedEvening(VoicedEvening):
    def __init__(self, *given: Any, **how: Any) -> None:
        super().__init__(*given, **how)
        parts = self._game, self._narrator, self._questions, self._transcribe
        self._host = Host(*parts, self._wait)
        self._proposal: Command | None = None  # that "yes" would enter
        self._house_rule: Command | None = None  # for the end of this Reception
        self._declined: dict[str, float] = {}  # house rules, and at which minute
        self._settled = False  # a house rule has just been taken, which ends the Reception
        self._upkeep = False  # "what now" has offered the rest of the commands

    def verbs(self) -> Sequence[str]:
        state = self._game.state
        if not state.hosted:
            return super().verbs()
        own = [verb for verb in Evening.verbs(self) if verb != "answers"]
        return [
            *tuple(Trait.YES_OR_NO) * bool(self._proposal),
            *own,
            *["answer"] * (state.step == "vote"),
        ]

    def hosting(self) -> Hosting | None:
        state = self._game.state
        proposing, upkeep = bool(self._proposal), self._upkeep
        if not state.hosted:
            return None
        return replace(
            floor_at(state, proposing=proposing, upkeep=upkeep),
            story_paused=self._host.story_paused,
        )

    def claims(self, heard: Heard, words: str) -> bool:
        return self._host.claims(words) if self._game.state.hosted else super().claims(heard, words)

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        state = self._game.state
        if not (isinstance(event, Done) and self._is_the_hosts(event.name)):
            yield from super().handle(event, view)
        if not state.hosted or isinstance(event, Command):
            return
        self._t = view.now - self._began
        if state.step in ("turns", "awarded") and self._host.is_talk(event, view):
            self._upkeep = False  # he has begun his story
        match event:
            case Begin():
                yield from self._watch_the_slot()
            case Refused():  # the reason may name one of them
                self._upkeep = not state.away
            case Done("house_rule", result):
                self._house_rule = result()
            case _ if ending := (yield from self._host.handle(event, view)):
                if not ending.timed:
                    yield Report("heard", {"text": self.script.book.phrases(["over"])[0]})
                cancel = Command("cancel", timed=True)
                yield from self._obey(cancel if state.confirming else ending, view)
                yield state_report(self._game.state)

    def _is_the_hosts(self, work: str) -> bool:
        no_operator = self._game.state.table.no_operator
        return work in ("house_rule", "last_word") or (work == "question" and no_operator)

    def _obey(self, command: Command, view: View) -> Requests:
        state, proposal = self._game.state, self._proposal
        match command.verb:
            case _ if not state.hosted:
                yield from super()._obey(command, view)
            case "what_now":
                self._upkeep = not state.away
                yield Aside(self._what_now())
            case "affirm" if proposal:
                yield from super()._obey(proposal, view)
                self._settled = proposal.verb != "gets_it"
            case "deny" | "over" | "correction" if proposal and proposal.verb == "gets_it":
                yield from self._speak(Speak([self.script.line("nudge_vote", Audience.ROOM)]))
            case "deny" | "over" if proposal:
                self._declined[proposal.verb] = self._t / 60
                yield from super()._obey(Command("over", timed=command.timed), view)
                if command.timed:
                    yield Aside([self.script.line("proposal_lapses", Audience.ROOM)])
            case "answer" if state.step == "vote":
                # They may only be calling out as they point, and a card cannot be unopened.
                yield from self._propose(Command("gets_it", command.soldier))
            case "over" if rule := self._house_rule_to_offer():
                yield from self._propose(rule)
            case "over" if state.step == "story" and state.deck:
                yield from super()._obey(self._with_a_memento(command), view)
            case _:
                yield from self._enter_an_answer(command, view)
        if command.verb not in Trait.QUERY:
            yield from self._watch_the_slot()

    def _enter_an_answer(self, command: Command, view: View) -> Requests:
        try:
            yield from super()._obey(command, view)
        except Refusal as refusal:
            if self._game.state.away and refusal.reason.key == "refuse_holds_no":
                raise Refusal("holds_no_away", **refusal.reason.values) from None
            raise

    def _speak(self, speech: Speak) -> Requests:
        self._host.moved_on()
        self._proposal, self._settled, self._upkeep = None, False, False
        if not self._game.state.hosted:
            yield from super()._speak(speech)
            return
        yield replace(speech, lines=[said for one in speech.lines for said in self._delivered(one)])

    def _delivered(self, line: Line) -> list[Line]:
        if line.key in _FOR_HIS_EARS and self._equipment.headset:
            return [replace(line, only="headset")]
        if line.key in ("away_opens", "briefing_no_operator") and (
            sign := self._equipment.call_sign
        ):
            return [line, self.script.line("host_call_sign", Audience.ROOM, call_sign=sign)]
        if line.key == "turns_open" and self._wait().limit < HURRIED * waits.TURN:
            seconds = 5 * round(self._wait().limit / 5)
            return [line, self.script.line("turns_short", Audience.ROOM, seconds=seconds)]
        return [line]

    def _wait(self) -> waits.Wait:
        if self._proposal or self._settled:
            return waits.BREATH if self._settled else waits.PROPOSAL
        return waits.wait_for(self._game.state, self._minutes_left(), self._saved.header.seed)

    def _what_now(self) -> list[Line]:
        state = self._game.state
        lines = self._narrator.asides([guidance.whereabouts(state)])
        if self._proposal:
            return [*lines, self._question(self._proposal)]
        taught = [self.script.wording.taught(verb) for verb in _OFFERED if verb in self.verbs()]
        key = "host_away" if state.away else "host_upkeep"
        also = self.script.line(key, phrases="; ".join(taught))
        return [*lines, *self._narrator.asides([guidance.prompt(state, in_full=True)]), also]

    def _propose(self, command: Command) -> Requests:
        yield from self._speak(Speak([self._question(command)]))
        self._proposal = command

    def _question(self, proposal: Command) -> Line:
        values = {"soldier": proposal.soldier.title(), "goal": proposal.number}
        return self.script.line(f"propose_{proposal.verb}", Audience.ROOM, **values)

    def _watch_the_slot(self) -> Requests:
        state, self._house_rule = self._game.state, None
        ends = waits.moment(state) in _RECEPTION_ENDS and not (self._settled or self._proposal)
        if state.table.no_operator and self._saved.options.minutes and ends:
            rule = partial(self._timekeeper.house_rule, self._game.copy(), self._t / 60)
            yield Work("house_rule", rule)

    def _house_rule_to_offer(self) -> Command | None:
        rule = self._house_rule
        if not rule or waits.moment(self._game.state) not in _RECEPTION_ENDS:
            return None
        since_declined = self._t / 60 - self._declined.get(rule.verb, -inf)
        return rule if since_declined >= BETWEEN_WARNINGS else None

    def _with_a_memento(self, command: Command) -> Command:
        cards, state = self._paper().cards, self._game.state
        order = drawing_order(cards, self._saved.header.seed)
        left = (n for n in order if n not in state.gone and cards[n][0] in state.undrawn)
        number = next(left)
        return replace(command, number=number, signal=cards[number][0])
