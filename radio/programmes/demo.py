"""`radio demo`: a short whole game, in which a synthetic operator speaks to the real ears."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from radio.errors import RadioError
from radio.game import Command, Table
from radio.game.state import CODES
from radio.journal.saved import Saved
from radio.packs import Pack
from radio.packs.abridge import with_short_lines, with_short_stories
from radio.packs.pack import BLANK, Variant
from radio.programmes.evening.evening import Evening
from radio.screen_words import _
from radio.session.actions import Work
from radio.session.events import Begin, Done
from radio.session.programme import Await, Handled, ProgrammeEvent, Quiet, Requests, View
from radio.session.script import Script

COMMANDS = (
    *map(Command, ["transmit", "memento"]),
    Command("takes", "bravo", "alpha"),
    *map(Command, ["out", "transmit"]),
    Command("takes", "alpha", "delta"),
    Command("out"),
    Command("trade_with", "bravo"),
    *map(Command, ["out", "over_and_out", "confirm"]),
)
# Optional lines of the Epilogue, for which the demo has no time.
LEFT_OUT = (
    *("epilogue_recap", "epilogue_last_day", "epilogue_evening", "epilogue_mementos"),
    *("epilogue_farewells", "epilogue_farewell", "epilogue_farewell_all"),
)
# The sentences that are kept of the longer lines, which brings the whole to three minutes.
FIRST, LAST, NONE = slice(1), slice(-1, None), slice(0)
KEPT = {
    **dict.fromkeys(("reception_first", "next_contest", "debrief"), FIRST),
    **dict.fromkeys(("next_story", "next_epilogue", "debrief_closes"), LAST),
    **dict.fromkeys(("hold_up", "next_rank", "epilogue_own_memory"), NONE),
    "epilogue_closes": slice(-2, None),
}
SPEEDS = (0.85, 0.75, 0.95, 0.65)  # of his tries at each
BREATH = 1.3  # seconds before he speaks; less would be a pause inside one phrase
PATIENCE = 2.5  # and before he tries again


def table_for(pack: Pack) -> Table:
    return Table(pack.codes[:4], goal=1, start="reception")


def abridged(pack: Pack) -> Pack:
    """The pack with its stories only begun, and no pauses for players who are not there."""
    short = with_short_stories(with_short_lines(pack))
    lines = {key: (_briefest(variants, KEPT.get(key)),) for key, variants in short.lines.items()}
    return replace(short, lines=lines | dict.fromkeys(LEFT_OUT, BLANK))


def _briefest(variants: Sequence[Variant], kept: slice | None) -> Variant:
    variant = min(variants, key=lambda one: len(one.text))
    if kept and not variant.recording:
        spoken = re.sub(r"\[pause[\d. ]*\]", "", variant.text).strip()
        return Variant(" ".join(re.split(r"(?<=[.!?])\s+", spoken)[kept]))
    return replace(variant, text=re.sub(r"\[pause [\d.]+\]", "[pause]", variant.text))


class Demo(Evening):
    def __init__(self, script: Script, saved: Saved, say: Callable[[str, float], float]) -> None:
        """`say` speaks words into the microphone at a speed, and gives the seconds they take."""
        super().__init__(script, saved)
        codes = dict(zip(CODES, script.pack.codes, strict=True))
        self._commands = deque(command.recoded(codes) for command in COMMANDS)
        self._say, self._tries = say, 0

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        word = self.script.book.word
        match event:
            case Done("operator", seconds):
                yield Await(seconds() + PATIENCE)
                return
            case Quiet() if self._commands:
                text, self._tries = word(self._commands[0]), self._tries + 1
                if self._tries > len(SPEEDS):
                    raise RadioError(
                        _(
                            'The ears did not hear the demo say "{words}"; try another --voice.',
                            words=text,
                        )
                    )
                yield Work("operator", partial(self._say, text, SPEEDS[self._tries - 1]))
            case (Command() as command) | Handled(command):
                if not self._commands or command != self._commands.popleft():
                    raise RadioError(
                        _(
                            'The ears misheard the demo as "{words}"; try another --voice.',
                            words=word(command),
                        )
                    )
                self._tries = 0
                yield Await(BREATH)
            case Begin():
                yield Await(BREATH)
        yield from super().handle(event, view)
