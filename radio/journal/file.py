"""Write a journal. A disk that fails never stops the game: the lines wait until it mends."""

import json
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from radio import paths
from radio.errors import RadioError, reason
from radio.journal import records
from radio.journal.records import Record
from radio.screen_words import _

log = logging.getLogger(__name__)


class Journal:
    """Appends records to a game's file. With no path, as in a rehearsal, nothing is written."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.failure: str | None = None  # why the last write failed
        self._lines: list[bytes] = []
        self._whole = False  # whether the file holds exactly `_lines`
        self._backup: tuple[Path, bytes] | None = None
        self._lock = _claim(path) if path else None

    def begin(self, header: Record) -> None:
        self._add(header, durable=True)

    def take_up(
        self, lines: Sequence[bytes], salvaged: Sequence[tuple[float, Record]], *, damaged: bool
    ) -> None:
        """Go on writing after these intact lines. A damaged file is first copied, byte for byte.

        What was `salvaged` from beyond the damage is written with them, so no crash can lose it.
        """
        self._lines = [line + b"\n" for line in lines]
        for t, record in salvaged:
            self._lines.append(_line(self._stamp(t) | record))
        if self.path:
            content = self.path.read_bytes()
            self._whole = content == b"".join(self._lines)
            if damaged:
                self._backup = (spare_name(self.path), content)
            self._save(b"", durable=True)

    def add(self, t: float, record: Record, *, durable: bool = True) -> None:
        """Append a record. If not `durable`, it survives a kill but maybe not a power cut."""
        self._add(self._stamp(t) | record, durable=durable)

    def retry(self) -> None:
        if self.failure:
            self._save(b"", durable=True)

    def close(self) -> None:
        self.retry()
        if self._lock:
            self._lock.release()

    def _stamp(self, t: float) -> Record:
        return {"n": len(self._lines), "t": round(t, 2), "at": records.now().isoformat()}

    def _add(self, record: Record, *, durable: bool) -> None:
        line = _line(record)
        self._lines.append(line)
        if durable or not self.failure:
            self._save(line, durable=durable)

    def _save(self, line: bytes, *, durable: bool) -> None:
        if not self.path:
            return
        whole, self._whole = self._whole, False
        try:
            if self._backup:
                paths.write_whole(*self._backup)
                self._backup = None
            if whole and self.path.exists():
                with self.path.open("ab") as file:
                    file.write(line)
                    if durable:
                        paths.sync(file)
            else:
                paths.write_whole(self.path, b"".join(self._lines))
                _sync_folder(self.path.parent)
        except OSError as error:
            self.failure = reason(error)
        else:
            self._whole, self.failure = True, None


def spare_name(path: Path) -> Path:
    """Where to keep a damaged journal, without replacing one that was kept before."""
    spare, count = path.with_suffix(".damaged"), 1
    while spare.exists():
        count += 1
        spare = path.with_suffix(f".{count}.damaged")
    return spare


def _line(record: Record) -> bytes:
    return json.dumps(record).encode() + b"\n"


def _claim(path: Path) -> FileLock | None:
    """Lock the game. The system frees the lock when the program dies, so a crash leaves none."""
    lock = FileLock(path.parent / ".locks" / path.stem)
    try:
        Path(lock.lock_file).parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        raise RadioError(
            _(
                "This game is already open in another copy of the program; "
                "use that one, or close it."
            )
        ) from None
    except (OSError, NotImplementedError) as error:
        log.info("Playing without a lock: %s", error)
        return None
    return lock


def _sync_folder(folder: Path) -> None:
    """Force a folder to disk, which a new file's name depends on. Windows cannot do this."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
