"""Reads typed commands from a terminal or a pipe, and the keys that a clicker sends."""

import codecs
import ctypes
import os
import queue
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from radio.session.events import Pressed, Typed
from radio.session.keys import LONGEST

ACTIVE = 5.0  # seconds after a key in which another is likely
STANDARD_INPUT, QUICK_EDIT, EXTENDED_FLAGS = -10, 0x40, 0x80  # of the Windows console


class Keyboard:
    """The base of the keyboards, which by itself gives no input."""

    ended = True
    takes_turns = True  # a line waits until the machine has finished speaking
    active = False

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def read(self) -> list[Typed | Pressed]:
        return []

    def close(self) -> None:
        pass


def open_keyboard() -> Keyboard:
    try:
        handle = sys.stdin.fileno()
    except (AttributeError, OSError, ValueError):
        return Keyboard()
    return Terminal() if os.isatty(handle) else Pipe(handle)


class Pipe(Keyboard):
    def __init__(self, handle: int) -> None:
        self.ended = False
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=64)
        self._next: list[Typed | Pressed] = []
        threading.Thread(target=self._fill, args=(handle,), name="pipe", daemon=True).start()

    def wait(self, seconds: float) -> None:
        if not (self._next or self.ended):
            with suppress(queue.Empty):
                line = self._lines.get(timeout=seconds)
                self.ended, self._next = line is None, [Typed(line)] if line else []

    def read(self) -> list[Typed | Pressed]:
        self.wait(0.0)
        lines, self._next = self._next, []
        return lines

    def _fill(self, handle: int) -> None:
        unfinished = ""
        for text in _decoded(handle):
            *lines, unfinished = (unfinished + text).replace("\r", "\n").split("\n")
            if len(unfinished) > 2 * LONGEST:
                # It is passed on in pieces that overlap, since it may hold a safety stop.
                lines.append(unfinished)
                unfinished = unfinished[-LONGEST - 1 :]
            for line in filter(str.strip, lines):
                self._lines.put(line)
        if unfinished.strip():
            self._lines.put(unfinished)
        self._lines.put(None)


def _decoded(handle: int) -> Iterator[str]:
    # This avoids sys.stdin, whose lock a waiting thread would still hold when the program ends.
    decoder = None
    with suppress(OSError):
        while data := os.read(handle, 4096):
            if decoder is None:
                wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
                decoder = codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")("replace")
            yield decoder.decode(data)


class Terminal(Keyboard):
    takes_turns = False

    def __init__(self) -> None:
        from prompt_toolkit.input import create_input

        self.ended = False
        self._input = create_input()
        self._modes = ExitStack()
        self._modes.enter_context(self._input.raw_mode())
        self._pressed = -ACTIVE
        if sys.platform == "win32":
            self._modes.enter_context(no_quick_edit())

    def read(self) -> list[Typed | Pressed]:
        keys = [getattr(press.key, "value", press.key) for press in self._input.read_keys()]
        if "c-c" in keys or "c-d" in keys:
            raise KeyboardInterrupt
        self._pressed = time.monotonic() if keys else self._pressed
        self.active, self.ended = time.monotonic() - self._pressed < ACTIVE, self._input.closed
        return [Pressed(key) for key in keys]

    def close(self) -> None:
        self._modes.close()


@contextmanager
def no_quick_edit() -> Iterator[None]:
    """Turn off selection in a Windows console, where a stray click would freeze the screen."""
    kernel, mode = getattr(ctypes, "windll").kernel32, ctypes.c_ulong()  # noqa: B009 - for mypy
    kernel.GetStdHandle.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(kernel.GetStdHandle(STANDARD_INPUT))
    kernel.GetConsoleMode(handle, ctypes.byref(mode))
    kernel.SetConsoleMode(handle, (mode.value | EXTENDED_FLAGS) & ~QUICK_EDIT)
    try:
        yield
    finally:
        kernel.SetConsoleMode(handle, mode.value)
