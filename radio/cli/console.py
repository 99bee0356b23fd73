"""Shows the latest captions on a terminal, above a panel that gives the game at a glance.

It is all dim red on the terminal's own background, which spares eyes that are used to the dark.
It uses the alternate screen, without which macOS keeps a clicker's Page Up and Page Down.
"""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rich.console import Console, Group
from rich.control import Control
from rich.rule import Rule
from rich.screen import Screen
from rich.segment import SegmentLines
from rich.text import Text

from radio.runtime.display import Display, caption
from radio.screen_words import _
from radio.session.actions import Note, Panel, Report, Shown
from radio.text import printable

PLAIN, FAINT = "#af3030", "#802828"
KEPT = 200  # captions, which are left on the ordinary screen at the end
# On the alternate screen a mouse wheel would send Up and Down, which are a clicker's keys.
WHEEL_OFF, WHEEL_BACK = "\x1b[?1007s\x1b[?1007l", "\x1b[?1007r"


class DimConsole(Display):
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._captions: deque[Text] = deque(maxlen=KEPT)
        self._state: Mapping[str, Any] = {}
        self._panel: Panel | None = None
        self._size: object = None  # the terminal's size when it was drawn, or None to draw again

    def show(self, item: Shown, t: float) -> None:
        console, self._size = self._console, None
        if isinstance(item, Panel):
            # Switching screens any earlier would hide a download's progress bar.
            if not self._panel and console.set_alt_screen(True):
                console.file.write(WHEEL_OFF)
                console.show_cursor(False)
            self._panel = item
        elif isinstance(item, Report) and item.kind == "state":
            self._state = item.fields
        elif text := caption(item):
            aside = isinstance(item, Note) and not item.result
            style = f"italic {PLAIN}" if aside else FAINT if text.startswith("> ") else PLAIN
            if not console.is_alt_screen:
                console.print(Text(text, style))
            self._captions.append(Text(text, style))

    def draw(self) -> None:
        console, size = self._console, self._console.size
        if self._panel and console.is_alt_screen and size != self._size:
            self._size = size
            page = Group(*list(self._captions)[-size.height :], *self._rows(self._panel))
            lines = console.render_lines(page, pad=False)[-size.height :]
            console.print(Control.home(), Screen(SegmentLines(lines, new_lines=True)), end="")

    def close(self) -> None:
        with suppress(OSError):  # the terminal may be gone
            if self._console.is_alt_screen:
                self._console.file.write(WHEEL_BACK)
                self._console.set_alt_screen(False)
                self._console.show_cursor(True)
                self._console.print(Group(*self._captions))

    def _rows(self, panel: Panel) -> list[Rule | Text]:
        state, (before, after) = self._state, panel.typed
        hands = [_hand(state, soldier) for soldier in state.get("hands", {})]
        return [
            Rule(Text(_phase(state.get("phase", "")), PLAIN), style=FAINT, align="left"),
            *(Text(printable(hand), PLAIN) for hand in hands),
            Text(printable(_("Say: {phrases}", phrases=" | ".join(panel.live))), FAINT),
            Text.assemble(f"> {before}", (after[:1] or " ", "reverse"), after[1:], style=PLAIN),
        ]


def _phase(phase: str) -> str:
    return {
        "briefing": _("Briefing"),
        "crawl": _("Crawl"),
        "slap": _("Slap"),
        "march": _("March"),
        "rules": _("Rules"),
        "reception": _("Reception"),
        "transmission": _("Transmission"),
        "epilogue": _("Epilogue"),
        "debrief": _("Debrief"),
    }.get(phase, "")


def _hand(state: Mapping[str, Any], soldier: str) -> str:
    """A soldier's row of the panel. His Attuned Signals are in capitals."""
    rank = " " + _("(Sergeant)") if soldier == state["sergeant"] else ""
    wins = " " + _("(wins)") if soldier in state["winners"] else ""
    cards = (code.upper() if code == soldier else code for code in state["hands"][soldier])
    return f"{soldier.title()}{rank}{wins}: {', '.join(cards) or '-'}"
