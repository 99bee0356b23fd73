"""Checks whether a model's folder still holds what was installed.

The folder's inventory lists each file's SHA-256, with the size and times that the file had when it
was last read. This check runs at every start, so it reads only the files where those have changed.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from radio import paths
from radio.models.catalogue import Model

INVENTORY = ".inventory.json"


class _Entry(NamedTuple):
    sha256: str
    stamp: str


def record(folder: Path) -> None:
    """Write the inventory of the files that are in the folder now."""
    names = [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]
    if entries := {name: _entry(folder / name) for name in names if name != INVENTORY}:
        _save(folder, entries)


def is_whole(model: Model, folder: Path, *, reread: bool) -> bool:
    """Whether every file has its checksum. With `reread`, unchanged files are read too."""
    known = _load(folder)
    try:
        if model.finish is None:
            wanted = {file.name: file.sha256 for file in model.files}
        elif known:
            wanted = {name: entry.sha256 for name, entry in known.items()}
        else:
            # A folder is installed by one rename, so one with no inventory is taken as it stands.
            record(folder)
            return any(file.name != INVENTORY for file in folder.iterdir())
        found = {
            name: _entry(folder / name, None if reread else known.get(name)) for name in wanted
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


def _load(folder: Path) -> dict[str, _Entry]:
    try:
        listed = json.loads((folder / INVENTORY).read_bytes())
        return {name: _Entry(*entry) for name, entry in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _save(folder: Path, entries: dict[str, _Entry]) -> None:
    with suppress(OSError):  # a folder that cannot be written is only slower to check
        paths.write_whole(folder / INVENTORY, json.dumps(entries).encode())
