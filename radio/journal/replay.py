"""Read a journal and play it again. Reading never changes the file."""

import codecs
from contextlib import suppress
from pathlib import Path

from radio.errors import RadioError, explained
from radio.game import Refusal
from radio.journal import migrate, records
from radio.journal.records import Options, Record
from radio.journal.salvage import salvage
from radio.journal.saved import Saved
from radio.mode import Mode
from radio.screen_words import _

LARGEST = 64_000_000  # bytes; an evening takes about 100,000


class Unreadable(RadioError):
    """Not even the start of the game can be recovered."""

    def __init__(self, message: str, mode: Mode = Mode.RUNNING) -> None:
        super().__init__(message)
        self.mode = mode  # the mode that the game was left in, as far as its other lines show


def read(path: Path) -> Saved:
    """Replay as much of the game as is undamaged."""
    lines = _lines(path)
    try:
        saved = _open(path, records.parse(lines[0] if lines else b""))
    except (ValueError, LookupError, Refusal):
        mode = salvage(lines[1:], Options())[0]
        message = _("{file} is damaged in its first line, so no game is in it.", file=path)
        raise Unreadable(message, mode) from None
    saved.lines.append(lines[0].strip())
    for line in lines[1:]:
        try:
            record = records.parse(line)
        except ValueError:
            # A write that was cut off leaves no end of line. Anything else was once whole.
            torn = line is lines[-1] and not line.endswith(b"\n")
            saved.fault = "torn" if torn else "damaged"
            break
        try:
            if records.need(record, "n", int) != len(saved.lines):
                raise ValueError("a line is missing")
            at = records.read_time(record, "at")
            saved.apply(records.number(record, "t"), record)
        except (ValueError, LookupError, Refusal):
            saved.fault = "damaged"
            break
        saved.at = at
        saved.lines.append(line.strip())
    if saved.fault:
        kept = salvage(lines[len(saved.lines) :], saved.options)[1]
        for record in kept:
            with suppress(ValueError):  # the kit's line may be the damaged one
                saved.apply(saved.t, record)
                saved.salvaged.append(record)
    return saved


def _lines(path: Path) -> list[bytes]:
    cure = _("mend that, or start afresh with --new")
    with explained(_("Cannot read {file}", file=path), cure), path.open("rb") as file:
        content = file.read(LARGEST + 1)
    if len(content) > LARGEST:
        raise Unreadable(
            _("{file} is over {size} MB, which no saved game is.", file=path, size=LARGEST // 10**6)
        )
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16", "replace").encode()
    content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return [line for line in content.splitlines(keepends=True) if line.strip()]


def _open(path: Path, record: Record) -> Saved:
    if records.number(record, "version") > records.VERSION:
        raise RadioError(
            _(
                "{file} was saved in a newer format (version {version}); "
                "update the program to go on with it, or start another game with --new.",
                file=path,
                version=record["version"],
            )
        )
    known = record.get("version") in migrate.READABLE_VERSIONS
    if record.get("format") != records.FORMAT or not known:
        raise ValueError("format")
    return Saved(record)
