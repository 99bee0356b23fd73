"""Waiting on the players while the set runs the room: the operator is away, or there is none."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from radio.game import Audience, Command, asked, guidance
from radio.heard import Heard
from radio.language.phrasebook import game_verbs
from radio.language.verbs import Trait
from radio.programmes.evening import waits
from radio.programmes.evening.activity import Activity, Stage
from radio.programmes.evening.books import state_report
from radio.programmes.evening.host import Host
from radio.programmes.evening.house_rules import HouseRules
from radio.programmes.evening.last_word import LastWord
from radio.session.actions import Report
from radio.session.events import Begin, Done
from radio.session.hosting import Hosting
from radio.session.lines import Equipment, Line
from radio.session.programme import Aside, ProgrammeEvent, Refused, Requests, Speak, View

HURRIED = 0.8  # of a full turn, under which the table is told
_FOR_HIS_EARS = ("away_message", "away_leaving")
# The commands that "what now" names, of the many that it makes live.
_OFFERED = ("status", "sum_up", "slower", "avoid", "roll_call", "has_left", "last_transmission")
# The moments at which nobody is in character, so that "we are ready" is as good as "over".
_OUT_OF_CHARACTER = ("briefing", "rules", "story", "contest", "roll_call")


class Hosted(Activity):
    def __init__(
        self,
        stage: Stage,
        house_rules: HouseRules,
        last_word: LastWord,
        proposal: Command | None = None,
        wait: waits.Wait | None = None,
    ) -> None:
        """With a `proposal` it waits for a yes or no to that. `wait` replaces the usual wait."""
        super().__init__(stage)
        books = stage.books
        self._house_rules, self._last_word, self._proposal = house_rules, last_word, proposal
        self._wait = wait or waits.wait_for(
            books.state, books.minutes_left(), books.saved.header.seed
        )
        self._host = Host(books.game, stage.narrator, stage.questions, last_word, self._wait)
        self._upkeep = False  # the commands that an operator would give have been offered
        self._has_asked = False  # "what now" was the last command

    def open(self, speech: Speak, equipment: Equipment) -> Requests:
        self._stage.wait_on(self)
        lines = [said for line in speech.lines for said in self._delivered(line, equipment)]
        yield replace(speech, lines=lines)

    def verbs(self, usual: Sequence[str]) -> Sequence[str]:
        return self._with_own_answers([verb for verb in usual if verb != "answers"])

    def hosting(self) -> Hosting:
        state = self._books.state
        answers = self._with_own_answers(asked.answers(state))
        reworded = []
        performing = waits.usual_wait(state).performing and not self._proposal
        if self._upkeep or not performing:
            answers += Trait.FOR_THE_TABLE
        if not performing:
            ready = waits.moment(state) in _OUT_OF_CHARACTER
            reworded = [verb for verb in answers if verb != "over" or ready]
            if state.step != "story":  # where "what happened next?" is a question about the story
                reworded += [verb for verb in Trait.OPEN_TO_ALL if verb not in ("cut", "resume")]
        # "Bravo takes Delta" is too like "Bravo gets it" to be listened for beside it.
        exact = [verb for verb in answers if verb != "takes"]
        if self._upkeep:
            the_set = (*Trait.QUERY, *Trait.CONTROL)
            exact += [*asked.UPKEEP, *(verb for verb in the_set if verb not in Trait.OPEN_TO_ALL)]
        operators = ("back", "transmit") if state.away else ()
        return Hosting(tuple(exact), tuple(reworded), operators, self._host.story_paused)

    def claims(self, heard: Heard, words: str) -> bool:
        return self._host.claims(words)

    def obey(self, command: Command, view: View) -> Requests:
        state, proposal = self._books.state, self._proposal
        again = self._has_asked
        self._has_asked = command.verb == "what_now" and not again
        match command.verb:
            case "what_now":
                self._upkeep = not state.away
                yield Aside(self._what_else() if again else self._what_now())
            case "out_of_time":
                self._upkeep = True  # so that anybody may accept the offer
                yield from self._stage.obey(command, view)
            case "affirm" if proposal:
                yield from self._stage.obey(proposal, view)
                if proposal.verb != "gets_it":  # a house rule ends the Reception
                    self._wait_anew(waits.BREATH)
            case "deny" | "over" | "correction" if proposal and proposal.verb == "gets_it":
                self._wait_anew()
                yield Speak([self._script.line("nudge_vote", Audience.ROOM)])
            case "deny" | "over" if proposal:
                self._house_rules.decline(proposal)
                yield from self._enter(Command("over", timed=command.timed), view)
                if command.timed:
                    yield Aside([self._script.line("proposal_lapses", Audience.ROOM)])
            case "answer" if state.step == "vote":
                # They may only be calling out as they point, and a card cannot be unopened.
                yield from self._propose(Command("gets_it", command.soldier))
            case "over" if rule := self._house_rules.take_due():
                yield from self._propose(rule)
            case "over" if state.step == "story" and state.deck:
                yield from self._enter(self._with_a_memento(command), view)
            case "redraw":
                yield from self._enter(self._with_a_memento(command), view)
            case verb if verb in Trait.QUERY or verb in Trait.FOR_THE_TABLE:
                yield from self._stage.obey(command, view)
            case _:
                yield from self._enter(command, view)

    def notice(self, event: ProgrammeEvent, view: View) -> Requests:
        state = self._books.state
        if state.step in ("turns", "awarded") and self._host.is_talk(event, view):
            self._upkeep = False  # he has begun his story
        match event:
            case Begin():
                yield from self._house_rules.reconsider()
            case Refused():  # the reason may name one of the upkeep commands
                self._upkeep = not state.away
            case Done("house_rule", result):
                self._house_rules.due = result()
            case _ if ending := (yield from self._host.handle(event, view)):
                if not ending.timed:
                    yield Report("heard", {"text": self._script.book.phrases(["over"])[0]})
                cancel = Command("cancel", timed=True)
                yield from self.obey(cancel if state.confirming else ending, view)
                yield state_report(self._books.state)

    def _with_own_answers(self, verbs: Sequence[str]) -> list[str]:
        """Add the answers that the game knows nothing of: yes or no, and a Code at the vote."""
        verbs = [*Trait.YES_OR_NO, *verbs] if self._proposal else list(verbs)
        return [*verbs, "answer"] if self._books.state.step == "vote" else verbs

    def _enter(self, command: Command, view: View) -> Requests:
        yield from self._stage.obey(command, view)
        yield from self._house_rules.reconsider()

    def _wait_anew(self, wait: waits.Wait | None = None, proposal: Command | None = None) -> None:
        self._stage.wait_on(Hosted(self._stage, self._house_rules, self._last_word, proposal, wait))

    def _propose(self, command: Command) -> Requests:
        self._wait_anew(waits.PROPOSAL, command)
        yield Speak([self._question(command)])

    def _question(self, proposal: Command) -> Line:
        values = {"soldier": proposal.soldier.title(), "goal": proposal.number}
        return self._script.line(f"propose_{proposal.verb}", Audience.ROOM, **values)

    def _delivered(self, line: Line, equipment: Equipment) -> list[Line]:
        """A line of the game's, with whatever the equipment or the slot adds to it."""
        script, sign = self._script, equipment.call_sign
        if line.key in _FOR_HIS_EARS and equipment.headset:
            return [replace(line, only="headset")]
        if line.key in ("away_opens", "briefing_no_operator") and sign:
            return [line, script.line("host_call_sign", Audience.ROOM, call_sign=sign)]
        if line.key == "turns_open" and self._wait.limit < HURRIED * waits.TURN:
            seconds = 5 * round(self._wait.limit / 5)
            return [line, script.line("turns_short", Audience.ROOM, seconds=seconds)]
        return [line]

    def _what_now(self) -> list[Line]:
        state, asides = self._books.state, self._stage.narrator.asides
        where = asides([guidance.whereabouts(state)])
        if self._proposal:
            return [*where, self._question(self._proposal)]
        return [*where, *asides([guidance.prompt(state)]), *self._script.optional("what_now_more")]

    def _what_else(self) -> list[Line]:
        live = game_verbs(self._books.game)
        taught = [self._script.wording.taught(verb) for verb in _OFFERED if verb in live]
        key = "host_away" if self._books.state.away else "host_upkeep"
        return [self._script.line(key, phrases="; ".join(taught))]

    def _with_a_memento(self, command: Command) -> Command:
        """The command with the next card. Any that the table has put back come last."""
        cards, state = self._books.paper().cards, self._books.state
        order = drawing_order(cards, self._books.saved.header.seed)
        left = [n for n in order if n not in state.gone and cards[n][0] in state.undrawn]
        number = min(left, key=lambda n: (n == state.in_hand, state.passed_over.count(n)))
        return replace(command, number=number, signal=cards[number][0])


def drawing_order(numbers: Collection[int], seed: int) -> list[int]:
    """The order in which the Mementos are contested. It takes no account of their Codes."""
    return Random(f"{seed} mementos").sample(sorted(numbers), len(numbers))
