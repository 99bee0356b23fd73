"""The screen and the keys, in a real terminal whose picture an emulator keeps."""

import ctypes
import os
import struct
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import pyte
import pytest

from harness.program import PATIENCE, RADIO
from harness.pulse import wait_until
from radio.runtime import keyboard
from tests.running import radio

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")

GAME = ("play", "--new", "--from", "transmission", "--typed", "--mute")
LEFT, PAGE_DOWN = "\x1b[D", "\x1b[6~"


class Screen(pyte.Screen):
    def set_margins(self, *margins, private=False):
        """pyte takes xterm's "restore a private mode" for this."""
        if not private:
            super().set_margins(*margins)


class Terminal:
    def __init__(self, *arguments):
        self._fd, far = os.openpty()
        self.screen, self.raw, self._rows = Screen(80, 24), b"", []
        self._stream = pyte.ByteStream(self.screen)
        self.resize(24, 80)
        env = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), far)
        self.process = subprocess.Popen([*RADIO, *arguments], env=env | {"TERM": "xterm"}, **ends)
        self._far = far  # kept open, so that the last output can still be read
        os.set_blocking(self._fd, False)

    def close(self):
        self.process.kill()
        self.process.wait(PATIENCE)
        os.close(self._fd)
        os.close(self._far)

    def resize(self, rows, columns):
        import fcntl
        import termios

        fcntl.ioctl(self._fd, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.screen.resize(rows, columns)

    def press(self, keys):
        os.write(self._fd, keys.encode())

    def rows(self):
        with suppress(BlockingIOError):
            while data := os.read(self._fd, 65536):
                self.raw += data
                self._stream.feed(data)
        if self.screen.dirty:  # reading the emulator's screen is slow, and this is polled
            self._rows = [row.rstrip() for row in self.screen.display]
            self.screen.dirty.clear()
        return self._rows

    def wait_for(self, text):
        wait_until(lambda: any(text in row for row in self.rows()), text)


@pytest.fixture
def terminal():
    opened = Terminal(*GAME)
    opened.wait_for("Say: memento")
    yield opened
    opened.close()


@pytest.mark.slow
def test_a_line_is_edited_and_the_clicker_works_on_the_alternate_screen(terminal):
    terminal.press("bravo taks delta" + LEFT * 7 + "e\r")
    terminal.wait_for("Bravo: delta")
    terminal.press(PAGE_DOWN * 30)
    terminal.wait_for("Bravo (Sergeant): delta")
    terminal.press("\x03")
    wait_until(lambda: terminal.rows() and terminal.process.poll() is not None)
    terminal.rows()
    during, _, after = terminal.raw.partition(b"\x1b[?1049l")
    assert (terminal.process.returncode, b"\x1b[?1049h" in during) == (0, True)
    assert (after.count(b"> bravo takes delta"), after.count(b"> o")) == (1, 1)


@pytest.mark.slow
def test_the_panel_is_whole_after_the_terminal_shrinks_and_grows(terminal):
    for rows, columns in [(12, 30), (30, 100)]:
        terminal.resize(rows, columns)
        terminal.wait_for("skip")  # which the narrow screen cuts off until it is drawn again
        terminal.wait_for("Transmission " + "─" * (columns - 13))
    wait_until(lambda: sum(row.startswith("Say:") for row in terminal.rows()) == 1, "one panel")
    assert sum(row.startswith("Transmission ─") for row in terminal.rows()) == 1


def test_escapes_in_a_name_are_not_sent_to_the_terminal():
    names = "A,\x1b]0;Bo\x07\x1b[2J\x9b1m Tree,C,D"
    run = radio(*GAME, "--goal", 1, "--names", names, typed="bravo takes bravo, out")
    assert "Tree." in run.out
    assert all(character.isprintable() for character in run.out.replace("\n", ""))


@pytest.mark.slow
@pytest.mark.parametrize("closed", [">&-", ">&- 2>&-", "<&-"])
def test_it_plays_with_a_standard_stream_closed(closed, radio_home):
    command = ["sh", "-c", f'"$@" {closed}', "sh", *RADIO, *GAME]
    run = subprocess.run(command, input=b"memento\n", capture_output=True, timeout=PATIENCE)
    assert (run.returncode, run.stderr) == (0, b"")
    (journal,) = radio_home.glob("games/*.jsonl")
    assert ("memento" in journal.read_text()) == (closed != "<&-")


def test_a_windows_console_has_quick_edit_off_while_the_game_runs(monkeypatch):
    modes = [0x01F7]  # what a new console has

    def get_mode(handle, mode):
        mode._obj.value = modes[-1]

    kernel = SimpleNamespace(
        GetStdHandle=lambda number: {-10: 7}[number],
        GetConsoleMode=get_mode,
        SetConsoleMode=lambda handle, mode: modes.append(mode),
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    with keyboard.no_quick_edit():
        assert modes[-1] == 0x01B7
    assert modes[-1] == 0x01F7
