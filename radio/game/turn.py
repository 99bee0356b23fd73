"""Holds one command while it is worked out. A refusal throws the whole turn away."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from radio.game.commands import Command
from radio.game.cues import Audience, Cue, Refusal, Say, Value
from radio.game.state import State

# Picks the story for the Transmission that has opened. Replay answers from the journal.
Draw = Callable[[State], str]

# These lines speak of an operator in the room, and each has a twin for a game with none.
REWORDED = ("briefing", "rules", "award_attuned", "award_unattuned", "has_left")


@dataclass
class Turn:
    state: State
    command: Command
    draw: Draw
    cues: list[Cue] = field(default_factory=list)
    step: str = "start"  # moved by the phase machine
    judged: bool = False  # the command was accepted before, perhaps under other rules

    def refuse(self, key: str, **values: Value) -> None:
        """Refuse what the rules forbid, except on replay. For the impossible, raise Refusal."""
        if not self.judged:
            raise Refusal(key, **values)

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def order(self, key: str, **values: Value) -> None:
        self.cues.append(Say(self._worded(key), Audience.ROOM, values))

    def report(self, key: str, **values: Value) -> None:
        self.cues.append(Say(self._worded(key), Audience.OPERATOR, values))

    def hint(self, key: str, **values: Value) -> None:
        self.cues.append(Say(key, Audience.PRIVATE, values))

    def read_back(self, *, privately: bool = False) -> None:
        """Read the entry back. Use `privately` if the fiction goes on to confirm it."""
        (self.hint if privately else self.report)("read_back", entry=self.command)

    def soldier(self) -> str:
        """The soldier that the command names, who must still be playing."""
        self.state.ledger.hand(self.command.soldier)
        return self.command.soldier

    def _worded(self, key: str) -> str:
        return f"{key}_no_operator" if self.state.table.no_operator and key in REWORDED else key
