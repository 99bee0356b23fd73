"""Installs and removes models. A model's folder appears whole or not at all."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from radio import paths
from radio.errors import explained
from radio.models import kokoro
from radio.models.catalogue import Download, Model, find
from radio.models.inventory import checksum, is_whole, record
from radio.screen_words import _


def folder(name: str) -> Path:
    return paths.cache() / "models" / find(name).name


def installed(name: str, *, reread: bool = False) -> bool:
    """Whether no file is missing or damaged. With `reread`, every byte is read again."""
    return is_whole(find(name), folder(name), reread=reread)


def fetch(
    name: str,
    *,
    reread: bool = False,
    copies: Path | None = None,
    advance: Callable[[float], None] = lambda share: None,
) -> Path:
    """Install the model if need be, and return its folder. Only installing uses the network.

    Any of its files that lie in the folder `copies`, under whatever name, are not downloaded.
    `advance` is told often what share of the download is done, and may raise to end it.
    """
    model, target = find(name), folder(name)
    if installed(name, reread=reread):
        return target
    failure = _("Could not store {name} in {folder}", name=model.name, folder=target.parent)
    with explained(failure, _("make room there or make it writable")), _staging(target) as staging:
        if not installed(name, reread=reread):  # or another copy of the program got there first
            staging.mkdir(exist_ok=True)
            if copies:
                _take_copies(model, copies, _downloads(target))
            built = _build(model, _downloads(target), staging / "new", advance)
            _flush(built)
            record(built)
            if target.exists():
                target.rename(staging / "old")
            built.rename(target)
            shutil.rmtree(_downloads(target), ignore_errors=True)
    return target


def remove(name: str) -> None:
    """Delete the model, if it is there, and whatever an unfinished download of it left."""
    target, cure = folder(name), _("close any running game and try again")
    with (
        explained(_("Could not remove {folder}", folder=target), cure),
        _staging(target) as staging,
    ):
        # It is renamed first, so that an interruption cannot leave half a model in place.
        if target.is_dir():
            target.rename(staging)
        shutil.rmtree(_downloads(target), ignore_errors=True)


def _take_copies(model: Model, copies: Path, downloads: Path) -> None:
    for file in model.files:
        if found := next((path for path in copies.rglob("*") if _is_copy(path, file)), None):
            (downloads / file.name).parent.mkdir(parents=True, exist_ok=True)
            with suppress(shutil.SameFileError):
                shutil.copyfile(found, downloads / file.name)


def _is_copy(path: Path, file: Download) -> bool:
    try:
        return path.is_file() and path.stat().st_size == file.size and checksum(path) == file.sha256
    except OSError:  # a file that cannot be read is no use, and another may be
        return False


def _downloads(target: Path) -> Path:
    """The folder for what has come so far, which is kept until the model is installed."""
    return target.with_name(f".{target.name}.download")


@contextmanager
def _staging(target: Path) -> Iterator[Path]:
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


def _build(model: Model, downloads: Path, into: Path, advance: Callable[[float], None]) -> Path:
    """Complete the downloads, and return the folder that holds the finished model."""
    from radio.models.conversion import convert
    from radio.models.download import download

    downloads.mkdir(exist_ok=True)
    download(model, downloads, advance)
    if model.finish == "whisper":
        into.mkdir()
        convert(downloads, into)
        return into
    if model.finish == "kokoro":
        kokoro.split(downloads, into)
        return into
    if model.finish == "zip":
        shutil.unpack_archive(downloads / model.files[0].name, into)
        [unpacked] = filter(Path.is_dir, into.iterdir())
        return unpacked
    return downloads
