"""Draws the screen on its own thread, so that a blocked terminal cannot block listening."""

import logging
import os
import queue
import threading
from typing import Self

from radio.errors import advice
from radio.screen_words import _
from radio.session.actions import Note, Report, Shown
from radio.text import printable

REDRAW = 0.5  # seconds between chances to notice that the terminal's size has changed
EXIT_TIMEOUT = 2.0  # seconds that an interrupted program waits for a blocked screen


class Display:
    def show(self, item: Shown, t: float) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        """Redraw the screen. This is called whenever no more items are waiting."""

    def close(self) -> None:
        """Restore the terminal to the state that it was found in."""


def caption(item: Shown) -> str:
    """The item as one line of text, or "" if it has none. Terminal controls are removed."""
    text = ""
    match item:
        case Report("heard", fields):
            text = f"> {fields['text']}"
        case Report("said", fields):
            label = _("(headset)") + " " if fields["channel"] == "headset" else ""
            text = label + fields["text"]
        case Note(note, result):
            text = note if result else f"({advice(note)})"
    return printable(text)


class Screen:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._items: queue.Queue[tuple[Shown, float] | None] = queue.Queue()
        self._gone: BrokenPipeError | None = None
        self._thread = threading.Thread(target=self._run, name="screen", daemon=True)
        self._thread.start()

    def show(self, item: Shown, t: float = 0.0) -> None:
        if self._gone:
            raise self._gone
        self._items.put((item, t))

    def wait(self) -> None:
        """Wait until everything has been shown. Call this only if the clock can stand still."""
        self._items.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._items.put(None)
        self._thread.join(EXIT_TIMEOUT if kind is KeyboardInterrupt else None)
        if self._thread.is_alive():
            os._exit(0)  # all else is closed, and Python could not exit with its output locked
        if self._gone and not kind:
            raise self._gone

    def _run(self) -> None:
        closing = False
        while not closing:
            try:
                closing = self._next()
            except BrokenPipeError as error:
                self._gone = error
            except Exception:
                logging.getLogger(__name__).exception("On the screen")
        self._display.close()

    def _next(self) -> bool:
        try:
            entry = self._items.get(timeout=REDRAW)
        except queue.Empty:
            self._display.draw()
            return False
        try:
            if entry:
                self._display.show(*entry)
                if self._items.empty():
                    self._display.draw()
        finally:
            self._items.task_done()
        return entry is None
