"""Where things are kept, and how a file is replaced without a moment of being half-written."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Literal

import platformdirs

APP = "white-noise-radio"


def shipped(folder: Literal["models", "stories", "voices"]) -> Path:
    """A data folder that comes with the program: inside the wheel, or beside the checkout."""
    package = Path(__file__).resolve().parent
    inside = package / "shipped" / folder
    return inside if inside.is_dir() else package.parent / folder


def home() -> Path:
    """The folder for saved games and settings."""
    moved = os.environ.get("RADIO_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path(APP, False)


def cache() -> Path:
    """The folder for models and speech, which can be fetched or made again."""
    return platformdirs.user_cache_path(APP, False)


def rendered() -> Path:
    """The folder for the speech that `radio render` has made."""
    moved = os.environ.get("RADIO_RENDERED")
    return Path(moved).expanduser() if moved else cache() / "rendered"


def write_whole(path: Path, content: bytes) -> None:
    """Replace `path`, so that a crash leaves either the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not `tempfile`, whose files only their owner may read: some of these are for sharing.
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            sync(file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def sync(file: BinaryIO) -> None:
    """Return once the file would survive a power cut."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # on macOS, fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive cannot be asked
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
