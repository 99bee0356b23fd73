"""Remembers where `radio practice` stopped reading aloud, and at what speed."""

import json
import logging
from dataclasses import asdict, dataclass
from pathlib import Path

from radio import paths
from radio.errors import RadioError
from radio.game.storytelling import FASTEST, SLOWEST
from radio.userfiles import read_text

VERSION = 1

log = logging.getLogger(__name__)


@dataclass
class Bookmark:
    story: str = ""
    word: int = 0
    speed: float = 1.0

    @classmethod
    def load(cls) -> "Bookmark":
        """Read the saved bookmark. If it cannot be read, start from the beginning."""
        try:
            record = json.loads(read_text(_path()))
            if record["version"] > VERSION:
                return _Newer()
            speed = min(FASTEST, max(SLOWEST, float(record["speed"])))
            return cls(str(record["story"]), int(record["word"]), speed)
        except (RadioError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
            return cls()

    def save(self) -> None:
        try:
            paths.write_whole(_path(), json.dumps({"version": VERSION, **asdict(self)}).encode())
        except OSError as error:
            log.info("The bookmark is not saved: %s", error)


class _Newer(Bookmark):
    def save(self) -> None:
        """Do nothing, so that a newer release's bookmark is not overwritten."""


def _path() -> Path:
    return paths.home() / "practice.json"
