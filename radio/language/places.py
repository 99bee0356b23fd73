"""The places in an evening to which a paraphrase can be confined, with `at` in a pack."""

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
    *("asked_tied", "asked_room"),
)
PLACES = (*dict.fromkeys((*PHASES, *PHASE_OF)), *MOMENTS, *ASKED)
