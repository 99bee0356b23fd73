"""Finds Piper's eSpeak a data folder that it can open. Given any other, it ends the process."""

import filecmp
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from radio import paths

_LONGEST = 140  # bytes; eSpeak has 160 on macOS, and appends to the path
# Piper hands the path over as UTF-8, which eSpeak on Windows reads in the system's code page.
_ENCODING = "ascii" if sys.platform == "win32" else "utf-8"


def espeak_folder() -> Path:
    """Piper's own folder if its path will do, or else a copy, if there is a place for one."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    if not _will_do(ESPEAK_DATA_DIR):
        # On Windows the first two are under the user's name, which is the usual trouble.
        shared = os.environ.get("PUBLIC") if sys.platform == "win32" else None
        for place in filter(None, (str(paths.cache()), tempfile.gettempdir(), shared)):
            if _will_do(copy := Path(place, f"{paths.APP}-espeak").absolute()):
                with suppress(OSError):
                    _mirror(ESPEAK_DATA_DIR, copy)
                    return copy
    return ESPEAK_DATA_DIR


def _will_do(folder: Path) -> bool:
    name = str(folder).encode(_ENCODING, "replace")
    return name == os.fsencode(folder) and len(name) <= _LONGEST


def _mirror(source: Path, copy: Path) -> None:
    """Copy each file that differs, so that an unfinished, thinned or outdated copy is mended."""
    for file in filter(Path.is_file, source.rglob("*")):
        twin = copy / file.relative_to(source)
        if not (twin.is_file() and filecmp.cmp(file, twin, shallow=False)):
            paths.write_whole(twin, file.read_bytes())
