"""What the set knows of the printed cards that are on the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from radio.game import State
from radio.journal.kit import KitChoice
from radio.packs import Signal


@dataclass(frozen=True)
class Paper:
    names: Mapping[str, str] = field(default_factory=dict)
    signals: Mapping[str, Sequence[Signal]] = field(default_factory=dict)
    # Code and Memento, by number
    cards: Mapping[int, tuple[str, str]] = field(default_factory=dict)
    name_cards: Mapping[str, str] = field(default_factory=dict)  # as printed, by Code

    @classmethod
    def of(cls, choice: KitChoice) -> "Paper":
        cards = choice.kit.cards if choice.kit else ()
        signals: dict[str, list[Signal]] = {}
        for card in cards:
            if card.signal:
                signals.setdefault(card.code, []).append(card.signal)
        numbered = {c.number: (c.code, c.signal.memento if c.signal else "") for c in cards}
        return cls(choice.names, signals, numbered, choice.kit.names if choice.kit else {})

    @property
    def mementos(self) -> tuple[tuple[int, str], ...]:
        return tuple((number, memento) for number, (_, memento) in self.cards.items())

    def in_the_box(self, state: State) -> list[int]:
        """The cards that may still be won, with the one in his hand and then the surest first."""
        codes = {number: code for number, (code, _) in self.cards.items()}
        by_touch = [codes.get(number) for number in state.gone]
        left = (n for n in codes if n not in state.gone and codes[n] in state.ledger.deck())

        def doubt(number: int) -> tuple[bool, int]:
            # An award by Code does not say which of that Code's objects went.
            unnamed = state.ledger.held(codes[number]) - by_touch.count(codes[number])
            return number != state.in_hand, max(unnamed, 0)

        return sorted(left, key=doubt)
