"""Estimates roughly how far a game has come, for choosing stories and for the sound."""

from dataclasses import dataclass

from radio.game.pacing import CLOSING, CYCLE
from radio.game.state import PHASES, State

# Transmissions that each further Attuned Signal takes the leader, for each soldier at the table.
# In simulated games it is 0.7 to 0.9 whatever the goal and the company.
A_SIGNAL = 0.8


@dataclass(frozen=True)
class Progress:
    done: int  # Transmissions before this one
    left: float  # Transmissions that are likely after it
    surely: float  # those that are certain, short of a lucky award and a trade together

    @property
    def share(self) -> float:
        """The share played: 0 in the first Transmission, 1 in one that is surely the last."""
        return self.done / (self.done + self.left) if self.done else 0.0


def progress(state: State, minutes_left: float | None = None) -> Progress:
    """Judge by the leader's Attuned Signals, the deck or the slot, whichever ends it soonest."""
    ledger, done = state.ledger, max(0, state.transmissions - 1)
    needed = state.goal - max(map(ledger.attuned, state.company))
    # What was never entered is taken to have helped the leader as much as is usual.
    guesses = [needed * A_SIGNAL * len(state.company) - state.unbooked, state.deck]
    if minutes_left is not None:
        guesses.append((minutes_left - CLOSING) / CYCLE)
    over = state.last_transmission or state.winners or state.step in PHASES["epilogue"]
    left = 0.0 if over else max(0.0, min(guesses) - 1)
    return Progress(done, left, min(left, needed - 1))
