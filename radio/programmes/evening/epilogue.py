"""How the Epilogue is delivered: when it may begin, and what a second winner adds to it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from radio.game import Cue, Name, Remember, Say, Sound
from radio.journal.saved import Saved
from radio.session.lines import Line
from radio.session.script import Script

# Seconds, beyond the pause that ends `trade_reading`: a slow reader, by a torch.
READING = Line(silence=45.0)
_CLOSE = Say("epilogue_closes")


def announced(lines: Sequence[Line], script: Script) -> list[Line]:
    """Nothing may follow the Epilogue, so he is told beforehand how to leave it."""
    start = next((n for n, line in enumerate(lines) if line.key.startswith("epilogue_")), None)
    if start is None:
        return list(lines)
    return [*lines[:start], *_aid(script, "before_epilogue"), *lines[start:]]


def after_reading(lines: Sequence[Line], script: Script) -> tuple[list[Line], list[Line]]:
    """A winning trade's speech with time to read the memory, and the part that waits for that."""
    keys = [line.key for line in lines]
    if "trade_reading" not in keys:
        return list(lines), []
    at = keys.index("trade_reading")
    rest = list(lines[at + 1 :])
    return [*lines[:at], *_aid(script, "when_read"), lines[at], READING, *rest], rest


def is_second_winner(saved: Saved) -> bool:
    """Whether the last command named a winner in an Epilogue that had already begun."""
    entries = saved.game.entries
    return _CLOSE in saved.played[-1].cues and entries[-1].before.step == "epilogue"


def news(lines: Sequence[Line], saved: Saved) -> list[Line]:
    """The rules begin the Epilogue again for a second winner. This is what the room has not had."""
    cues, winner = saved.played[-1].cues, saved.game.entries[-1].command.soldier
    heard, closing = _heard(saved)
    new = []
    for line in lines:
        cue = cues[line.cue or 0]
        if cue in (Name(winner), Remember(winner)) or cue not in heard:
            new.append(replace(line, skip=closing) if cue == _CLOSE else line)
    return new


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


def _aid(script: Script, key: str) -> list[Line]:
    """A translation that lacks the line is better without it than with English here."""
    return [] if key in script.pack.borrowed else [script.line(key)]
