"""How the Epilogue is delivered: when it may begin, and what a second winner adds to it."""

from collections.abc import Sequence
from itertools import pairwise

from radio.game import Cue, Name, Remember, Say, Sound
from radio.journal.saved import Saved
from radio.session.lines import Line
from radio.session.script import Script

_CLOSE = Say("epilogue_closes")


def announced(lines: Sequence[Line], script: Script) -> list[Line]:
    """The lines, with how to leave the Epilogue told first, since nothing may follow it."""
    start = next((n for n, line in enumerate(lines) if line.key.startswith("epilogue_")), None)
    if start is None:
        return list(lines)
    return [*lines[:start], *script.optional("before_epilogue"), *lines[start:]]


def is_second_winner(saved: Saved) -> bool:
    """Whether the last command named a winner in an Epilogue that had already begun."""
    entries = saved.game.entries
    return _CLOSE in saved.played[-1].cues and entries[-1].before.step == "epilogue"


def still_to_tell(saved: Saved) -> dict[int, int]:
    """Which cues of the Epilogue for two winners the room has not had, and from which word.

    The rules give the whole Epilogue, since they cannot know how far the first one got.
    """
    cues, winner = saved.played[-1].cues, saved.game.entries[-1].command.soldier
    heard, closing = _heard(saved)
    return {
        place: closing if cue == _CLOSE else 0
        for place, cue in enumerate(cues)
        if cue in (Name(winner), Remember(winner)) or cue not in heard
    }


def _heard(saved: Saved) -> tuple[list[Cue], int]:
    """This Epilogue's cues that were said to their end, and how many words of its close were."""
    began = next(e.t for e in reversed(saved.game.entries) if e.before.step != "epilogue")
    heard: list[Cue] = []
    closing = 0
    for turn, following in pairwise(saved.played):
        if turn.t >= began and Sound("set_dies") in turn.cues:
            cue, word = following.cut_in or (len(turn.cues), 0)
            heard += turn.cues[:cue]
            if turn.cues[cue : cue + 1] == [_CLOSE]:
                closing = word
    return heard, closing
