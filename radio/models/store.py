"""Installs and removes models. A model's folder appears whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from radio import paths
from radio.errors import RadioError
from radio.models.catalogue import Model, find
from radio.models.inventory import is_whole, record


def folder(name: str) -> Path:
    return paths.cache() / "models" / find(name).name


def installed(name: str, *, reread: bool = False) -> bool:
    """Whether no file is missing or damaged. With `reread`, every byte is read again."""
    return is_whole(find(name), folder(name), reread=reread)


def fetch(name: str, *, reread: bool = False) -> Path:
    """Install the model if need be, and return its folder. Only installing uses the network."""
    model, target = find(name), folder(name)
    if installed(name, reread=reread):
        return target
    try:
        with _staging_folder(target) as staging:
            if not installed(name, reread=reread):  # or another copy of the program got there first
                staging.mkdir(exist_ok=True)
                built = _build(model, _downloads(target), staging / "new")
                _flush(built)
                record(built)
                if target.exists():
                    target.rename(staging / "old")
                built.rename(target)
                shutil.rmtree(_downloads(target), ignore_errors=True)
    except OSError as error:
        raise RadioError(
            f"Could not store {model.name} in {target.parent} ({error.strerror}); "
            "make room there or make it writable."
        ) from error
    return target


def remove(name: str) -> None:
    """Delete the model, if it is there, and whatever an unfinished download of it left."""
    target = folder(name)
    try:
        with _staging_folder(target) as staging:
            # It is renamed first, so that an interruption cannot leave half a model in place.
            if target.is_dir():
                target.rename(staging)
            shutil.rmtree(_downloads(target), ignore_errors=True)
    except OSError as error:
        raise RadioError(
            f"Could not remove {target} ({error.strerror}); close any running game and try again."
        ) from error


def _downloads(target: Path) -> Path:
    """The folder for what has come so far, which is kept until the model is installed."""
    return target.with_name(f".{target.name}.download")


@contextmanager
def _staging_folder(target: Path) -> Iterator[Path]:
    """Lock the store, and yield a temporary path beside `target` that is deleted afterwards."""
    from filelock import FileLock  # slow to import, and a game with its models never needs it

    staging = target.with_name(f".{target.name}.part")
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.parent / ".lock"):
        shutil.rmtree(staging, ignore_errors=True)
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _flush(built: Path) -> None:
    """Force the files to disk, so that a power cut cannot leave an installed model empty."""
    for path in built.rglob("*"):
        if path.is_file():
            with path.open("rb+") as file:
                os.fsync(file.fileno())


def _build(model: Model, downloads: Path, into: Path) -> Path:
    """Complete the downloads, and return the folder that holds the finished model."""
    from radio.models.conversion import convert
    from radio.models.download import download

    downloads.mkdir(exist_ok=True)
    download(model, downloads)
    if model.finish == "whisper":
        into.mkdir()
        convert(downloads, into)
        return into
    if model.finish == "zip":
        shutil.unpack_archive(downloads / model.files[0].name, into)
        [unpacked] = filter(Path.is_dir, into.iterdir())
        return unpacked
    return downloads
