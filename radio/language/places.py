"""Where an evening stands, as far as the meaning of a sentence depends on it."""

from dataclasses import dataclass

from radio.game.state import PHASE_OF, PHASES

STOPPED = "stopped"  # during either kind of stop
CUT = "cut"  # during a safety stop, as well as STOPPED
SET_UP = "set_up"
# Moments within a step of the game.
MOMENTS = (
    *("giving", "guess", "whisper", "crawl_done", "message", "missing_award", "won"),
    *(STOPPED, "operators_offers"),
)
# The set has put a question, and is waiting for the answer.
ASKED = (
    *("question", SET_UP),
    *(f"asked_{what}" for what in ("soldier", "signal", "memento", "number", "hand", "scapegoat")),
    *("asked_tied", "asked_theme", "asked_room"),
)
# All the places to which a pack can confine a paraphrase, with `at`.
PLACES = (*dict.fromkeys((*PHASES, *PHASE_OF)), *MOMENTS, *ASKED)


@dataclass(frozen=True)
class Situation:
    verbs: tuple[str, ...] = ()  # that are live
    places: frozenset[str] = frozenset()  # the phase, the step, and what has been asked
    sergeant: str = ""
    mementos: tuple[tuple[int, str], ...] = ()  # of the kit, by number
    in_hand: int = 0  # the Memento that he has named
