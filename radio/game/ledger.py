"""Records who holds which Signals. Every change makes a new ledger or is refused."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from radio.game.cues import Refusal

SIGNALS_A_CODE = 6  # in a full kit


@dataclass(frozen=True)
class Ledger:
    hands: Mapping[str, tuple[str, ...]]  # only soldiers who are still playing
    receivers: tuple[str, ...] = ()  # soldiers by when each last got a Signal, the latest last
    open_deck: bool = False  # the Relatives write any number of any Code
    signals_a_code: int = SIGNALS_A_CODE

    @classmethod
    def empty(cls, codes: Iterable[str]) -> "Ledger":
        return cls(dict.fromkeys(codes, ()))

    @property
    def company(self) -> tuple[str, ...]:
        return tuple(self.hands)

    def hand(self, soldier: str) -> tuple[str, ...]:
        if soldier not in self.hands:
            raise Refusal("has_left", soldier=soldier)
        return self.hands[soldier]

    def attuned(self, soldier: str) -> int:
        return self.hand(soldier).count(soldier)

    def unattuned(self, soldier: str) -> tuple[str, ...]:
        """The different Codes that this soldier could offer in a trade."""
        return tuple(dict.fromkeys(code for code in self.hand(soldier) if code != soldier))

    def held(self, signal: str) -> int:
        return sum(hand.count(signal) for hand in self.hands.values())

    def deck(self) -> list[str]:
        """The Signals still to be won. Those for a soldier who has left are set aside.

        An open deck is taken to be as full as it began, whatever has been won.
        """
        return [code for code in self.hands for _ in range(self._to_be_won(code))]

    def sergeant(self) -> str | None:
        most = max(map(len, self.hands.values()))
        level = [soldier for soldier, hand in self.hands.items() if len(hand) == most]
        return max(level, key=self._rank) if most else None

    def leader(self) -> str | None:
        """The soldier whom the Epilogue names when nobody has reached the goal."""
        holders = [soldier for soldier, hand in self.hands.items() if hand]
        return max(holders, key=lambda one: (self.attuned(one), self._rank(one)), default=None)

    def reached(self, goal: int) -> tuple[str, ...]:
        return tuple([one for one, hand in self.hands.items() if hand.count(one) >= goal])

    def winners(self, goal: int, first: Iterable[str] = ()) -> tuple[str, ...]:
        """Those who reached the goal `first` and still have it, or else the leader if he has it.

        Many can be past a lowered goal, but no more than two ever share the Epilogue.
        """
        reached = self.reached(goal)
        standing = tuple(soldier for soldier in dict.fromkeys(first) if soldier in reached)
        return standing[:2] or tuple(soldier for soldier in reached if soldier == self.leader())

    def award(self, soldier: str, signal: str) -> "Ledger":
        hand = self.hand(soldier)
        if self._to_be_won(signal) <= 0:
            raise Refusal("none_left", signal=signal)
        return self._give(soldier, (*hand, signal))

    def trade(self, sergeant: str, partner: str, giving: str) -> "Ledger":
        # The Sergeant goes second: of the two traders he counts as the later.
        return self._swap(partner, sergeant, giving)._swap(sergeant, giving, sergeant)

    def recount(self, soldier: str, hand: tuple[str, ...]) -> "Ledger":
        before = self.hand(soldier)
        # A hand that grew had a Signal nobody entered, most likely the latest.
        ledger = self._give(soldier, hand)
        if len(hand) <= len(before):
            ledger = replace(ledger, receivers=self.receivers)
        for signal in () if self.open_deck else hand:
            if (count := ledger.held(signal)) <= self.signals_a_code:
                continue
            if hand.count(signal) > self.signals_a_code:
                raise Refusal("too_many", signal=signal, count=count)
            others = tuple(c for c in self.hands if c != soldier and signal in self.hands[c])
            raise Refusal("held_elsewhere", signal=signal, count=count, soldiers=others)
        return ledger

    def seat(self, company: Iterable[str]) -> "Ledger":
        """Copy the ledger for another company. Whoever leaves gives up his hand."""
        return replace(self, hands={code: self.hands.get(code, ()) for code in company})

    def _to_be_won(self, signal: str) -> int:
        return self.signals_a_code - (0 if self.open_deck else self.held(signal))

    def _rank(self, soldier: str) -> tuple[int, int]:
        latest = self.receivers.index(soldier) if soldier in self.receivers else -1
        return len(self.hands[soldier]), latest

    def _give(self, soldier: str, hand: tuple[str, ...]) -> "Ledger":
        earlier = (other for other in self.receivers if other != soldier)
        return replace(self, hands={**self.hands, soldier: hand}, receivers=(*earlier, soldier))

    def _swap(self, soldier: str, gives: str, gets: str) -> "Ledger":
        hand = list(self.hands[soldier])
        hand.remove(gives)
        return self._give(soldier, (*hand, gets))
