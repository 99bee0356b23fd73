"""Keeps unprocessed speech on disk. Nothing here raises, since a miss only slows the voice."""

import hashlib
import os
import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from radio import paths
from radio.errors import reason
from radio.screen_words import _
from radio.sound.samples import Samples

LIMIT = 400 << 20  # bytes; about two and a half hours of speech
_MEMORY_LIMIT = 24 << 20  # held in memory when the disk refuses


def key_of(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


class Cache:
    """Stores each entry in a file. The least recently used are deleted first."""

    def __init__(self, folder: Path, notify: Callable[[str], None], limit: int = LIMIT) -> None:
        self._folder, self._notify, self._limit = folder, notify, limit
        self._size: int | None = None  # counted at the first write, to keep launching quick
        self._unwritten: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str) -> Samples | None:
        content = self._read(key)
        if content is None:
            return None
        return np.frombuffer(content, "<i2").astype(np.float32) / np.float32(32767)

    def put(self, key: str, samples: Samples) -> Samples:
        """Store a take, and return it exactly as `get` will."""
        scale = 32767 / max(float(np.abs(samples).max(initial=0)), 1e-9)
        whole = np.round(samples * scale).astype("<i2")
        self._write(key, whole.tobytes())
        return whole.astype(np.float32) / np.float32(32767)

    def digest(self, file: Path) -> str:
        """The file's SHA-256, remembered until the file changes. Raises OSError if unreadable."""
        stat = file.stat()
        key = key_of("digest", str(file), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        digest = self._read(key)
        if digest is None:
            with file.open("rb") as content:
                digest = hashlib.file_digest(content, "sha256").digest()
            self._write(key, digest)
        return digest.hex()

    def _read(self, key: str) -> bytes | None:
        if (held := self._unwritten.get(key)) is not None:
            return held
        with suppress(OSError):
            os.utime(self._folder / key)
        return read_sealed(self._folder / key)

    def _write(self, key: str, content: bytes) -> None:
        with self._lock:
            try:
                paths.write_whole(self._folder / key, sealed(key, content))
            except OSError as error:
                self._hold(key, content, error)
                return
            if self._size is None or self._size + len(content) + 4 > self._limit:
                self._size = self._prune()
            else:
                self._size += len(content) + 4

    def _hold(self, key: str, content: bytes, error: OSError) -> None:
        if not self._unwritten:
            self._notify(
                _(
                    "Speech cannot be stored in {folder} ({reason}), so lines may start later; "
                    "make room there or make it writable.",
                    folder=self._folder,
                    reason=reason(error),
                )
            )
        self._unwritten[key] = content
        while len(self._unwritten) > 1 and sum(map(len, self._unwritten.values())) > _MEMORY_LIMIT:
            self._unwritten.popitem(last=False)

    def _prune(self) -> int:
        entries = []
        for file in self._folder.glob("*"):
            with suppress(OSError):  # another copy of the program may be pruning too
                stat = file.stat()
                entries.append((stat.st_mtime_ns, stat.st_size, file))
        size = sum(entry[1] for entry in entries)
        # Prune to well under the limit, so that the folder is not counted again at the next write.
        target = self._limit * 0.9 if size > self._limit else size
        for _used, length, file in sorted(entries):
            if size <= target:
                break
            with suppress(OSError):
                file.unlink()
                size -= length
        return size


def sealed(key: str, content: bytes) -> bytes:
    """The content after its CRC-32, to be stored in a file that is named `key`."""
    return zlib.crc32(content, zlib.crc32(key.encode())).to_bytes(4) + content


def read_sealed(file: Path) -> bytes | None:
    """The file's content, or None if it is missing or damaged."""
    try:
        stored = file.read_bytes()
    except OSError:
        return None
    return stored[4:] if stored == sealed(file.name, stored[4:]) else None
