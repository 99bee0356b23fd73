"""Reads and writes a printed kit as JSON. kits.json lists them, and each game keeps a copy.

Every reader here raises ValueError for a record that is not what it should be.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime

from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import FEWEST, GOAL, Table
from radio.journal.records import Record, mapping, maybe, need, number, read_time, words
from radio.packs.pack import Signal
from radio.screen_words import _

FIRST_BOX = 1


class DamagedKit(ValueError):
    """The record has every field, but no kit could have been printed like that."""


@dataclass(frozen=True)
class Card:
    number: int  # its Memento's place on the packing list, from 1
    code: str
    signal: Signal | None  # None where the pack has run out, and the table writes its own


@dataclass(frozen=True)
class PrintedKit:
    """The cards and Names that were printed. Version 1 had only the first three fields."""

    seed: int
    names: dict[str, str]  # by Code
    own_names: bool = False  # given with --names, not dealt from the pack
    box: int = FIRST_BOX
    cards: tuple[Card, ...] = ()
    at: datetime | None = field(default=None, compare=False)
    goal: int = GOAL  # the goal that is printed on its sheets
    pack: str | None = None  # the folder of the user's pack that it was printed from
    language: str = field(default="", compare=False)  # of its pack, when it was printed
    minutes: float | None = None  # the slot that it was cut down to
    without: tuple[str, ...] = ()  # the Mementos that were left out
    no_operator: bool = False  # it has no pages for one
    signals_a_code: int = SIGNALS_A_CODE

    @property
    def table(self) -> Table:
        """The game that it was printed for."""
        return Table(tuple(self.names), self.goal, signals_a_code=self.signals_a_code)

    @property
    def for_relatives(self) -> bool:
        """Whether every Signal was left blank, for the Relatives to write."""
        return bool(self.cards) and not any(card.signal for card in self.cards)

    def has_cards_of(self, other: "PrintedKit | None") -> bool:
        """Whether either kit could be on the table without the game knowing the difference."""
        return other is not None and (self.names, self.cards) == (other.names, other.cards)


@dataclass(frozen=True)
class KitChoice:
    """What a game knows of the cards on its table."""

    kit: PrintedKit | None = None
    # If there is no kit, these are the Names that the Epilogue may speak all the same.
    spare_names: Mapping[str, str] = field(default_factory=dict)
    # If the table declined a kit, this is when it was printed. It is not offered again.
    declined: datetime | None = None

    @classmethod
    def without(cls, kit: PrintedKit | None) -> "KitChoice":
        return cls(declined=kit.at if kit else None)

    @property
    def names(self) -> Mapping[str, str]:
        return self.kit.names if self.kit else self.spare_names

    @property
    def signals_a_code(self) -> int:
        return self.kit.signals_a_code if self.kit else SIGNALS_A_CODE


def kit_record(kit: PrintedKit) -> Record:
    return asdict(kit) | {"at": kit.at and kit.at.isoformat()}


def choice_record(choice: KitChoice) -> Record:
    """The fields that a journal's first line has, and any later line that changes the kit."""
    return {
        "kit": choice.kit and kit_record(choice.kit),
        "spare_names": dict(choice.spare_names),
        "declined": choice.declined and choice.declined.isoformat(),
    }


def read_choice(record: Record, codes: tuple[str, ...]) -> KitChoice:
    kit = None if record["kit"] is None else read_kit(need(record, "kit", dict))
    if kit and kit.names.keys() != set(codes):
        raise DamagedKit(_("the kit is another company's"))
    declined = read_time(record, "declined") if record.get("declined") else None
    return KitChoice(kit, mapping(record, "spare_names", str), declined)


def read_kit(record: Record) -> PrintedKit:
    need(record, "names", dict)
    kit = PrintedKit(
        seed=need(record, "seed", int),
        names=mapping(record, "names", str),
        own_names=need(record, "own_names", bool),
        box=maybe(record, "box", int, FIRST_BOX),
        cards=tuple(map(_read_card, record.get("cards") or ())),
        at=read_time(record, "at") if record.get("at") else None,
        goal=maybe(record, "goal", int, GOAL),
        pack=maybe(record, "pack", str, "") or None,
        language=maybe(record, "language", str, ""),
        minutes=number(record, "minutes") or None,
        without=words(record, "without"),
        no_operator=maybe(record, "no_operator", bool, False),
        signals_a_code=maybe(record, "signals_a_code", int, SIGNALS_A_CODE),
    )
    if len(kit.names) < FEWEST or not all(name.strip() for name in kit.names.values()):
        raise DamagedKit(_("a Name is missing"))
    if not 1 <= kit.goal <= kit.signals_a_code <= SIGNALS_A_CODE:
        raise DamagedKit(_("its goal is {goal}", goal=kit.goal))
    if kit.cards or kit.at:  # version 1 had neither
        _check_cards(kit)
    return kit


def _read_card(record: object) -> Card:
    if not isinstance(record, dict):
        raise ValueError("cards")
    signal = None
    if fields := maybe(record, "signal", dict, {}):
        signal = Signal(*(need(fields, key, str) for key in ("memento", "memory", "voice")))
    return Card(need(record, "number", int), need(record, "code", str), signal)


def _check_cards(kit: PrintedKit) -> None:
    """Raise DamagedKit unless each Code has the right number of cards, numbered from 1."""
    for card in kit.cards:
        if card.code not in kit.names:
            raise DamagedKit(
                _(
                    "card {number} has the Code {code}, which nobody has",
                    number=card.number,
                    code=repr(card.code),
                )
            )
    numbers = {card.number for card in kit.cards}
    for wanted in range(1, kit.signals_a_code * len(kit.names) + 1):
        if wanted not in numbers:
            raise DamagedKit(_("card {number} is missing", number=wanted))
    for code, count in Counter(card.code for card in kit.cards).items():
        if count > kit.signals_a_code:
            raise DamagedKit(_("{count} cards have the Code {code}", count=count, code=repr(code)))
