"""The whole state of a game at one moment."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from radio.game.ledger import SIGNALS_A_CODE, Ledger

CODES = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")
FEWEST, USUAL, MOST = 3, 4, 6  # Fallen at the start of a game
GOAL = 4

# A phase is what the players know; its steps are where the machine can be waiting.
PHASES: Mapping[str, tuple[str, ...]] = {
    "briefing": ("briefing",),
    "crawl": ("crawl",),
    "slap": ("slap",),
    "march": ("march",),
    "rules": ("rules",),
    "reception": ("rank", "offers", "scapegoat", "waiting", "roll_call"),
    "transmission": ("story", "contest", "turns", "vote", "awarded"),
    "epilogue": ("unnamed", "epilogue"),
    "debrief": ("debrief", "closed"),
}
PHASE_OF = {step: phase for phase, steps in PHASES.items() for step in steps}
BEFORE_THE_AWARD = PHASES["transmission"][:-1]

# How a Reception with no trade has gone. The set may have had no answer, or kept no books.
Outcome = Literal["", "unanswered", "unbooked", "right", "mocked"]


@dataclass(frozen=True)
class Table:
    """What was settled before the game began."""

    codes: tuple[str, ...] = CODES[:4]
    goal: int = GOAL
    start: str = "briefing"
    drill_order: tuple[str, ...] = ()  # who falls first in the Crawl; the Codes' order if empty
    no_operator: bool = False
    open_deck: bool = False
    signals_a_code: int = SIGNALS_A_CODE
    short: bool = False  # the slot is, so two drills are left out and the clock ends the game


@dataclass(frozen=True)
class Award:
    soldier: str
    signal: str
    before: Ledger  # a forgotten trade belongs here, ahead of the award


@dataclass(frozen=True)
class State:
    table: Table
    ledger: Ledger
    goal: int
    step: str = "start"
    sergeant: str | None = None
    winners: tuple[str, ...] = ()
    confirming: bool = False  # "over and out" waits for "confirm"
    last_transmission: bool = False
    prompted: Mapping[str, int] = field(default_factory=dict)

    # What the table has asked of the storyteller.
    avoided: tuple[str, ...] = ()  # themes
    wanted: str = ""  # the story to tell next
    speed: float = 1.0

    # While the operator is out of the room.
    away: bool = False
    held: bool = False  # the Reception is done, and they only wait for him

    # The drills.
    file: tuple[str, ...] = ()  # those still crawling, or the marching line from its head
    victim: str | None = None  # also the scapegoat
    changes: int = 0  # changes of Sergeant on the March

    # The latest Reception.
    traded_with: str = ""
    outcome: Outcome = ""
    partner: str | None = None  # set while the machine asks which Signal the Sergeant gave
    wrong_guesses: int = 0
    counted: tuple[str, ...] = ()  # hands given in this roll call

    # The latest Transmission.
    award: Award | None = None
    award_asked: bool = False  # "out" came with no award, so the set has asked who got it
    in_hand: int = 0  # the number of the Memento, if he has named it
    fetched: str = ""  # the Code on its Signal, if the set chose it
    speakers: tuple[str, ...] = ()  # who are still to tell their stories, if the set calls them
    message_from: str = ""  # whose Message the operator has yet to carry
    booked_last: bool = False  # whether the last one to close had its award entered

    # The evening so far.
    transmissions: int = 0
    unbooked: int = 0  # Mementos given with no entry
    told: tuple[str, ...] = ()  # every story begun
    heard: tuple[str, ...] = ()  # the stories that were not skipped
    won: tuple[str, ...] = ()  # the winner of each Memento
    drawn: tuple[str, ...] = ()  # the Code on each one's Signal
    numbers: tuple[int, ...] = ()  # each one's number in the kit, or 0 if that was not said
    gone: tuple[int, ...] = ()  # the numbers of those that are out of the box
    set_aside: tuple[tuple[str, int], ...] = ()  # those that a leaver held with his own Code
    passed_over: tuple[int, ...] = ()  # the numbers of those that were drawn and put back
    scapegoats: tuple[str, ...] = ()

    @property
    def phase(self) -> str:
        return PHASE_OF[self.step]

    @property
    def hosted(self) -> bool:
        """Whether the set runs the room."""
        return self.away or self.table.no_operator

    @property
    def traded(self) -> bool:
        return bool(self.traded_with)

    @property
    def company(self) -> tuple[str, ...]:
        return self.ledger.company

    @property
    def left(self) -> tuple[str, ...]:
        return tuple(code for code in self.table.codes if code not in self.company)

    @property
    def deck(self) -> int:
        """How many Signals are left to win. An open deck never runs down."""
        if self.table.no_operator:
            return len(self.undrawn)
        unbooked = 0 if self.ledger.open_deck else self.unbooked
        return max(0, len(self.ledger.deck()) - unbooked)

    @property
    def undrawn(self) -> list[str]:
        """The Codes of the cards that the set can still name. None goes back in its box."""
        never_won = Counter(self.company * self.ledger.signals_a_code) - Counter(self.drawn)
        return list((never_won & Counter(self.ledger.deck())).elements())

    @property
    def keeps_books(self) -> bool:
        """Whether the ledger has seen enough of the game to be believed."""
        return self.unbooked <= sum(map(len, self.ledger.hands.values()))
