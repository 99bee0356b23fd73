"""What the simulated soldiers do in the lesson, and what the operator should say about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from radio.game import Command, Table
from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import CODES

COMPANY = CODES[:4]  # they stand for the first four Codes of the pack
BY_TOUCH = "by_touch"  # the situation in which the Memento is the one on the crib


@dataclass(frozen=True)
class Exercise:
    situation: str  # the line lesson_<situation>, which is given the command's Codes
    command: Command


@dataclass(frozen=True)
class Part:
    opening: str
    table: Table
    prelude: tuple[Command, ...]  # played in silence
    steps: tuple[Exercise, ...]

    def for_company(self, company: Sequence[str]) -> "Part":
        codes = dict(zip(COMPANY, company, strict=True))
        return Part(
            self.opening,
            replace(self.table, codes=tuple(company)),
            tuple(command.recoded(codes) for command in self.prelude),
            tuple(replace(step, command=step.command.recoded(codes)) for step in self.steps),
        )


def _command(verb: str, soldier: str = "", signal: str = "") -> Command:
    if verb == "holds":
        return Command(verb, soldier, signals=(signal,))
    return Command(verb, soldier, signal)


def _steps(table: str) -> tuple[Exercise, ...]:
    rows = (row.split() for row in table.strip().splitlines() if row.strip())
    return tuple(Exercise(situation, _command(*words)) for situation, *words in rows)


def _awards(*awards: tuple[str, str]) -> tuple[Command, ...]:
    """The commands that play up to the last of these awards, passing over every Reception."""
    cycles = ((Command("transmit"), Command("takes", *award), Command("out")) for award in awards)
    return tuple(command for cycle in cycles for command in cycle)[:-1]


_A_SHORT_EVENING = """
    lying_down   over
    crawling     over
    pointed      down delta
    enough       out
    wrong        guessed_wrong
    right        guessed_right
    enough       out
    marching     over
    front        is_sergeant charlie
    enough       out
    no_questions over

    lost         what_now
    ready        transmit
    asked        memento
    by_touch     takes bravo bravo
    message      out
    picks        is_it alpha
    wrong        guessed_wrong
    right        guessed_right

    ready        transmit
    uneasy       skip_story
    missed       say_again
    asked        memento
    wins         takes alpha charlie
    misread      correction
    really       takes alpha delta
    handed_back  out
    no_offers    no_trade
    picks        is_it bravo
    wrong        guessed_wrong
    upset        cut

    ready        transmit
    wins         takes alpha bravo
    handed_back  out
    lost_count   status
    cards_differ roll_call
    shows        holds charlie alpha
    cards_agree  over
    bargaining   trade
    partner      answer charlie
    gave         answer delta
    door         stand_by

    ready        transmit
    wins         takes bravo alpha
    handed_back  out
    leaves       has_left delta
    swaps        trade_with alpha
"""

_WON_BY_A_STORY = """
    forgot       trade_with alpha
    wins         takes bravo bravo
    message      out
"""

_THE_EMPTY_BOX = """
    handed_back  out
    no_offers    no_trade
    enough       out
    silence      out
    done         over_and_out
    sure         confirm
"""

# Each soldier wins the next one's Signals, except that Charlie and Delta each win one of their own.
_ALL_WON = [
    (COMPANY[place - 1], code) for _ in range(SIGNALS_A_CODE) for place, code in enumerate(COMPANY)
]
_ALL_WON[2:4] = [("charlie", "charlie"), ("delta", "delta")]

PARTS = (
    Part("opens", Table(COMPANY, goal=2), (), _steps(_A_SHORT_EVENING)),
    Part(
        "second_night",
        Table(COMPANY, start="reception"),
        (
            *_awards(
                ("bravo", "bravo"), ("bravo", "bravo"), ("alpha", "bravo"), ("bravo", "delta")
            ),
            *map(Command, ["out", "transmit", "memento"]),
        ),
        _steps(_WON_BY_A_STORY),
    ),
    Part(
        "third_night", Table(COMPANY, start="reception"), _awards(*_ALL_WON), _steps(_THE_EMPTY_BOX)
    ),
)
