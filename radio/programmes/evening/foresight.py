"""What the game is likely to say next, so that it can be rendered before it is asked for."""

from contextlib import suppress
from dataclasses import replace

from radio.game import Game, Refusal, prompts
from radio.game.turn import Draw
from radio.programmes.evening.narrator import Narrator
from radio.session.lines import Beat, Equipment, Line

_UNLIKELY = ("correction", "has_left", "goal", "trade_giving", "slower", "faster")


def likely_beats(game: Game, draw: Draw, narrator: Narrator, equipment: Equipment) -> list[Beat]:
    """All that each command with no Code would say, and the first line of any other's answer."""
    book, plain, others = narrator.script.book, list[Line](), list[Line]()
    for command in map(book.parse, book.phrases(v for v in game.live() if v not in _UNLIKELY)):
        with suppress(Refusal):
            after = game.copy()
            cues = [*after.play(command, draw), *prompts.unasked(after)] if command else []
            lines = narrator.lines(cues, peek=True)
            if command and command.soldier:
                others += [line for line in lines if equipment.channel(line)][:1]
            else:
                plain += lines
    distinct = dict.fromkeys(replace(line, cue=None) for line in plain + others)
    cut = [equipment.beats(line) for line in distinct if not line.recording]
    # Every opening before any second sentence: only an opening is ever waited for.
    return [*(b for beats in cut for b in beats[:1]), *(b for beats in cut for b in beats[1:])]
