"""Whether an unfinished game is probably not the one that the facilitator has come to play."""

from dataclasses import replace

from radio.game import Table
from radio.journal import Saved
from radio.journal.kit import PrintedKit


def is_outdated(saved: Saved, last: PrintedKit | None, wanted: Table, *, set_up: bool) -> bool:
    """`last` is the newest kit. `set_up` says whether any flag chose the `wanted` table."""
    own = saved.choice and saved.choice.kit
    if last and last.at and last.at >= saved.at and last != own:
        return True
    if saved.unplayed and not set_up:
        return True
    # A kit's start command leaves out whatever is usual, so no flag of it need contradict the game.
    if not last or last.table != replace(wanted, no_operator=False, open_deck=False):
        return False
    was = saved.header.table
    # A goal that was lowered to fit a slot is still the kit's game.
    other_goal = was.goal != wanted.goal and not saved.options.minutes
    return other_goal or (was.codes, was.start) != (wanted.codes, wanted.start)
