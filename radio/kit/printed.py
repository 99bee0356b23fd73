"""Reads and writes kits.json, which records the kits that were printed."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path

from radio import paths
from radio.errors import RadioError, explained, reason
from radio.journal.kit import DamagedKit, PrintedKit, kit_record, read_kit
from radio.journal.records import need, number
from radio.screen_words import _

VERSION = 3
KITS_KEPT = 50


def printed_kits() -> list[PrintedKit]:
    """Read the printed kits, oldest first."""
    path = _path()
    try:
        record = json.loads(path.read_bytes())
        if number(record, "version") > VERSION:
            raise RadioError(
                _("{file} was written by a newer release; update the program.", file=path)
            )
        return [read_kit(kit) for kit in need(record, "kits", list)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise RadioError(_fault(path, error)) from None


def latest_for(
    kits: Sequence[PrintedKit], codes: Collection[str], seed: int | None = None
) -> PrintedKit | None:
    """The last kit for exactly these Codes. One that was dealt with `seed` comes first."""
    theirs = [kit for kit in kits if kit.names.keys() == set(codes)]
    seeded = [kit for kit in theirs if kit.seed == seed]
    return next(reversed(seeded or theirs), None)


def remember(kit: PrintedKit) -> None:
    kits = printed_kits()
    # Of a run of reprints, the dates of the first and the last are all that is needed.
    if kits[-2:] == [kit, kit]:
        kits.pop()
    record = {"version": VERSION, "kits": list(map(kit_record, [*kits, kit][-KITS_KEPT:]))}
    failure = _(
        "The game would not know the Names, as they cannot be saved in {file}", file=_path()
    )
    with explained(failure, _("set RADIO_HOME to a folder you can write to, and print again")):
        paths.write_whole(_path(), json.dumps(record, indent=1).encode())


def _fault(path: Path, error: Exception) -> str:
    if isinstance(error, OSError):
        return _(
            "The record of printed kits, {file}, cannot be read ({reason}); "
            "delete it, and print again with the command that is on your kit's first page.",
            file=path,
            reason=reason(error),
        )
    return _(
        "The record of printed kits, {file}, is damaged ({damage}); "
        "delete it, and print again with the command that is on your kit's first page.",
        file=path,
        damage=_damage(error),
    )


def _damage(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return _("it is not JSON at line {line}", line=error.lineno)
    if isinstance(error, DamagedKit):
        return str(error)
    if type(error) is ValueError:
        return _("`{error}` is missing or wrong", error=error)
    return _("it is not a list of kits")


def _path() -> Path:
    return paths.home() / "kits.json"
