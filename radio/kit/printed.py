"""kits.json: the record of the kits that were printed. docs/formats.md describes it."""

import json
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from radio import paths
from radio.errors import RadioError
from radio.game.state import GOAL
from radio.journal.records import Record, mapping, maybe, need, number, read_time
from radio.kit.deal import FIRST_BOX, Card
from radio.packs.pack import Signal

VERSION = 2
KITS_KEPT = 50


@dataclass(frozen=True)
class PrintedKit:
    """Version 1 recorded neither `cards` nor `at`."""

    seed: int
    names: dict[str, str]  # by Code
    own_names: bool = False  # given with --names, not dealt from the pack
    box: int = FIRST_BOX
    cards: tuple[Card, ...] = ()
    at: datetime | None = field(default=None, compare=False)
    goal: int = GOAL  # that its sheets give


def printed_kits() -> list[PrintedKit]:
    """Oldest first."""
    path = _path()
    try:
        record = json.loads(path.read_bytes())
        if number(record, "version") > VERSION:
            raise RadioError(f"{path} was written by a newer release; update the program.")
        return [_kit(kit) for kit in need(record, "kits", list)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise RadioError(
            f"The record of printed kits, {path}, cannot be read ({_fault(error)}); delete it, "
            "and print again with the command that is on your kit's first page."
        ) from None


def remember(kit: PrintedKit) -> None:
    kits = printed_kits()
    # A reprint leaves the earlier entry, whose date tells which games the kit was there for.
    if kits[-1:] == [kit]:
        return
    record = {"version": VERSION, "kits": [asdict(each) for each in [*kits, kit][-KITS_KEPT:]]}
    content = json.dumps(record, indent=1, default=datetime.isoformat)
    try:
        paths.write_whole(_path(), content.encode())
    except OSError as error:
        raise RadioError(
            f"The Names cannot be saved in {_path()} ({error.strerror}), so the game would not "
            "know them; set RADIO_HOME to a folder you can write to, and print again."
        ) from None


def _fault(error: Exception) -> str:
    if isinstance(error, OSError):
        return str(error.strerror)
    if isinstance(error, json.JSONDecodeError):
        return f"it is not JSON at line {error.lineno}"
    if type(error) in (ValueError, KeyError):
        return f"`{error.args[0]}` is missing or wrong"
    return "it is not a list of kits"


def _path() -> Path:
    return paths.home() / "kits.json"


def _kit(record: Record) -> PrintedKit:
    need(record, "names", dict)
    cards: list[Any] = maybe(record, "cards", list, [])
    return PrintedKit(
        need(record, "seed", int),
        mapping(record, "names", str),
        bool(record["own_names"]),
        maybe(record, "box", int, FIRST_BOX),
        tuple(map(_card, cards)),
        read_time(record, "at") if record.get("at") else None,
        maybe(record, "goal", int, GOAL),
    )


def _card(record: Record) -> Card:
    signal = None
    if words := maybe(record, "signal", dict, {}):
        signal = Signal(*(need(words, key, str) for key in ("memento", "memory", "voice")))
    return Card(need(record, "number", int), need(record, "code", str), signal)
