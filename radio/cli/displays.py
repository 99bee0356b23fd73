"""Chooses a display, and holds the two plain ones: JSON lines and captions."""

import json
import sys

from radio.errors import advice
from radio.runtime.display import Display, Screen, caption
from radio.session.actions import Note, Report, Shown
from radio.text import printable


def open_screen(as_json: bool) -> Screen:
    if as_json or not sys.stdout.isatty():
        return Screen(JsonLines() if as_json else Captions())
    from radio.cli.console import DimConsole

    return Screen(DimConsole())


class JsonLines(Display):
    def show(self, item: Shown, t: float) -> None:
        if isinstance(item, Report):
            print(json.dumps({"event": item.kind, "t": round(t, 3), **item.fields}), flush=True)
        elif isinstance(item, Note) and not item.result:
            print(printable(advice(item.text)), file=sys.stderr, flush=True)


class Captions(Display):
    def show(self, item: Shown, t: float) -> None:
        if text := caption(item):
            print(text, flush=True)
