"""The folder of saved games."""

import re
from collections import Counter
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from radio import paths
from radio.errors import RadioError
from radio.journal import records
from radio.journal.replay import read
from radio.journal.saved import Saved
from radio.screen_words import _

REMEMBERED = 30  # games whose stories count as heard

_NAME = re.compile(r"(\d+)-.*\.(jsonl|damaged)")
_OURS = re.compile(r"\d+-\d{4}-\d\d-\d\d\.jsonl")


def folder() -> Path:
    return paths.home() / "games"


def games() -> list[Path]:
    """List the journals, oldest first. Their numbers order them, as a laptop's clock can be wrong.

    If several files have one number, the game is the one that still has the name we gave it.
    """
    journals = (path for path in _files() if path.suffix == ".jsonl")
    ours_last = sorted(journals, key=lambda path: (bool(_OURS.fullmatch(path.name)), path.name))
    return sorted({number(path): path for path in ours_last}.values(), key=number)


def number(path: Path) -> int:
    return int(path.name.partition("-")[0])


def numbered(wanted: int) -> Path:
    for path in games():
        if number(path) == wanted:
            return path
    raise RadioError(_("There is no game {number}; `radio log` lists them.", number=wanted))


def current() -> Path | None:
    """The newest game, unless an older one has since been made current."""
    with suppress(OSError, ValueError, RadioError):
        return numbered(int((folder() / "current").read_bytes()))
    return next(reversed(games()), None)


def make_current(path: Path | None) -> None:
    """Make this the current game. With None, the newest game is the current one."""
    with suppress(OSError):  # the journal will report a disk that cannot be written
        if path and path != games()[-1]:
            paths.write_whole(folder() / "current", b"%d\n" % number(path))
        else:
            (folder() / "current").unlink(missing_ok=True)


def next_path() -> Path:
    last = max(map(number, _files()), default=0)
    return folder() / f"{last + 1:04}-{records.now():%Y-%m-%d}.jsonl"


def stories_heard() -> dict[str, int]:
    heard: Counter[str] = Counter()
    for path in games()[-REMEMBERED:]:
        try:
            heard.update(read(path).told)
        except RadioError:
            continue  # `radio log` reports it; a new game need not
    return dict(heard)


def last_touched(path: Path, saved: Saved) -> datetime:
    return min(saved.at, datetime.fromtimestamp(path.stat().st_mtime).astimezone())


def _files() -> list[Path]:
    try:
        return [path for path in folder().iterdir() if _NAME.fullmatch(path.name)]
    except OSError:
        return []
