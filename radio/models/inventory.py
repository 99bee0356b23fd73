"""Whether a model's folder still holds what was installed.

The folder's inventory lists each file's SHA-256, with the size and times that the file had when it
was last read. This check runs at every start, so it reads only the files where those have changed.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from radio import paths
from radio.models.catalogue import Model

INVENTORY = ".inventory.json"

# Folders from earlier releases have no inventory. Each of a Whisper's files always ends the same
# way, and an unpacked archive may have a list of its sizes.
_ENDINGS = {
    "model.bin": b"decoder/embeddings/weight\0",
    "vocabulary.json": b"\n]",
    "config.json": b"\n}",
    "tokenizer.json": b"\n}",
}
_SIZES = "sizes.json"


class _Entry(NamedTuple):
    sha256: str
    stamp: str


def record(folder: Path) -> None:
    """Write the inventory of a model that has just been built."""
    names = [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]
    _save(folder, {name: _entry(folder / name) for name in names if name != INVENTORY})


def is_whole(model: Model, folder: Path, *, proven: bool) -> bool:
    """With `proven`, every file is read, and a folder that cannot be checked is not whole."""
    known = _load(folder)
    try:
        if model.finish is None:
            wanted = {file.name: file.sha256 for file in model.files}
        elif known:
            wanted = {name: entry.sha256 for name, entry in known.items()}
        elif model.finish == "zip" and not (folder / _SIZES).exists():
            return not proven and any(folder.iterdir())
        else:
            return _adopt(model, folder)
        found = {
            name: _entry(folder / name, None if proven else known.get(name)) for name in wanted
        }
    except (OSError, ValueError):
        return False
    if any(found[name].sha256 != sha256 for name, sha256 in wanted.items()):
        return False
    if found != known:
        _save(folder, found)
    return True


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _entry(path: Path, known: _Entry | None = None) -> _Entry:
    stat = path.stat()
    stamp = f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
    if known and known.stamp == stamp:
        return known
    return _Entry(checksum(path), stamp)


def _adopt(model: Model, folder: Path) -> bool:
    """Give a folder from an earlier release its inventory, unless one of its files is cut."""
    if model.finish == "whisper":
        sound = {name: _tail(folder / name).endswith(end) for name, end in _ENDINGS.items()}
    else:
        sizes = json.loads((folder / _SIZES).read_bytes())
        sound = {name: (folder / name).stat().st_size == size for name, size in sizes.items()}
    if not all(sound.values()):
        return False
    _save(folder, {name: _entry(folder / name) for name in sound})
    return True


def _tail(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(-32, os.SEEK_END)
        return file.read().rstrip()


def _load(folder: Path) -> dict[str, _Entry]:
    try:
        listed = json.loads((folder / INVENTORY).read_bytes())
        return {name: _Entry(*entry) for name, entry in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _save(folder: Path, entries: dict[str, _Entry]) -> None:
    with suppress(OSError):  # a folder that cannot be written is only slower to check
        paths.write_whole(folder / INVENTORY, json.dumps(entries).encode())
