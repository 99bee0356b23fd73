"""Runs the phase table with the `transitions` library."""

from dataclasses import replace
from functools import cache
from typing import Any

from transitions import Machine

from radio.game import asked
from radio.game.commands import Command
from radio.game.hosted_phases import HOSTED_ROWS
from radio.game.phases import OPENINGS, ROWS
from radio.game.state import PHASES, State
from radio.game.turn import Draw, Turn

STEPS = ["start", *(step for steps in PHASES.values() for step in steps)]
_ROWS = HOSTED_ROWS + ROWS
_ROWS_AT = {step: [row for row in _ROWS if step in row.at] for step in STEPS}


def live_verbs(state: State, *, judged: bool = False) -> tuple[str, ...]:
    """The verbs that make sense now, in the table's order."""
    turn = Turn(state, Command(""), lambda state: "")
    rows = (row for row in _ROWS_AT[state.step] if judged or not row.live or row.live(turn))
    verbs = tuple(dict.fromkeys(verb for row in rows for verb in row.verbs))
    if state.hosted and not judged:
        return tuple(verb for verb in asked.allowed(state) if verb in verbs)
    return verbs


def take_turn(state: State, command: Command, draw: Draw, *, judged: bool = False) -> Turn:
    """Work out one live command. Raises Refusal if it is impossible."""
    # A question lapses as soon as anything but its answer is said.
    partner = state.partner if command.verb == "answer" else None
    state = replace(state, confirming=False, partner=partner, award_asked=False)
    turn = Turn(state, command, draw, step=state.step, judged=judged)
    _machine().events[command.verb].trigger(turn, turn)
    turn.change(step=turn.step)
    return turn


@cache
def _machine() -> Machine:
    rows: list[Any] = [
        {
            "trigger": verb,
            "source": list(row.at),
            "dest": row.to,
            "conditions": list(row.when),
            "before": list(row.do),
        }
        for row in OPENINGS + _ROWS
        for verb in row.verbs
    ]
    # The machine holds no game of its own: each Turn is handed to it as the model.
    return Machine(
        model=None,
        states=STEPS,
        initial="start",
        transitions=rows,
        model_attribute="step",
        auto_transitions=False,
    )
