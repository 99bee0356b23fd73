"""Saves the speaker embeddings that the sound check and a game have learnt."""

import io
import json
import logging
import queue
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from radio import paths
from radio.errors import RadioError, explained
from radio.heard import OPERATOR, Example
from radio.journal import shelf
from radio.journal.records import maybe, need
from radio.runtime.workers import EXIT_TIMEOUT
from radio.screen_words import _
from radio.session.voices import Learning

VERSION = 1
SUFFIX = ".npz"


class NewerVoices(RadioError):
    pass


def operator_path() -> Path:
    return paths.home() / f"operator{SUFFIX}"


def read(path: Path) -> Learning:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            index = json.loads(arrays["index"].tobytes())
            if need(index, "version", int) > VERSION:
                raise NewerVoices(
                    _("{file} was saved by a newer release; update the program.", file=path)
                )
            examples = tuple(
                Example(
                    need(one, "voice", str),
                    maybe(one, "phrase", str, "") or None,
                    {
                        name: np.asarray_chkfinite(arrays[f"{n}-{place}"], np.float32)
                        for place, name in enumerate(one["names"])
                    },
                    need(one, "entry", int),
                    need(one, "early", bool),
                )
                for n, one in enumerate(index["examples"])
            )
            stand_ins = {code: int(entry) for code, entry in index["stand_ins"].items()}
            return Learning(examples, stand_ins, need(index, "afresh", bool))
    except (FileNotFoundError, NotADirectoryError):
        return Learning()
    except NewerVoices:
        raise
    except Exception as error:  # zipfile and numpy have a dozen ways of saying so
        raise RadioError(_("{file} is damaged or cannot be read.", file=path)) from error


def write(path: Path, learning: Learning) -> None:
    """Save what has been learnt, or delete the file if that is nothing."""
    if learning == Learning():
        path.unlink(missing_ok=True)
        return
    examples = [
        {key: getattr(one, key) for key in ("voice", "phrase", "entry", "early")}
        | {"names": list(one.embedding)}
        for one in learning.examples
    ]
    index = {"version": VERSION, **vars(learning), "examples": examples}
    arrays = {
        f"{n}-{place}": array
        for n, one in enumerate(learning.examples)
        for place, array in enumerate(one.embedding.values())
    }
    text, content = np.frombuffer(json.dumps(index).encode(), np.uint8), io.BytesIO()
    np.savez(content, index=text, **arrays)  # type: ignore[arg-type, unused-ignore]
    paths.write_whole(path, content.getvalue())


def load_operator(note: Callable[[str], None]) -> Sequence[Example]:
    try:
        return read(operator_path()).examples
    except RadioError as error:
        if isinstance(error, NewerVoices):
            note(_("Doing without your saved voice: {error}", error=error))
        else:
            note(
                _("Doing without your saved voice: {error} `radio check` replaces it.", error=error)
            )
        return ()


def save_operator(examples: Sequence[Example]) -> None:
    """Save the operator's voice, and remove the one that the game in progress had learnt."""
    path = operator_path()
    try:
        read(path)
    except RadioError as error:
        if isinstance(error, NewerVoices):
            raise
    _replace(path, Learning(tuple(examples)))
    for path in _of_games():
        with suppress(RadioError):
            _replace(path, _players(read(path)))


def forget_operator() -> list[Path]:
    """Delete the operator's voice, and list the files that it was in, or may have been."""
    changed = []
    for path in filter(Path.exists, [operator_path(), *_drafts(paths.home()), *_of_games()]):
        try:
            learning = read(path)
        except RadioError:
            learning = None
        if (left := _players(learning or Learning())) != learning:
            _replace(path, left)
            changed.append(path)
    return changed


def forget_games(but: Path | None) -> None:
    """Delete every game's voices, except those of the game whose journal is `but`."""
    for path in _of_games():
        if not but or path != but.with_suffix(SUFFIX):
            with suppress(OSError):
                path.unlink()


def _players(learning: Learning) -> Learning:
    his = {OPERATOR, *learning.stand_ins}
    return Learning(tuple(one for one in learning.examples if one.voice not in his))


def _replace(path: Path, learning: Learning) -> None:
    with explained(_("Cannot change {file}", file=path), _("delete it")):
        write(path, learning)


def _of_games() -> list[Path]:
    return [*shelf.folder().glob(f"[0-9]*{SUFFIX}"), *_drafts(shelf.folder())]


def _drafts(folder: Path) -> list[Path]:
    """The files of this kind that a crash left half-written."""
    found = []
    for path in folder.glob(".*.part"):
        with suppress(OSError), path.open("rb") as file:
            if file.read(2) == b"PK":
                found.append(path)
    return found


class Keeper:
    """Keeps what a game learns beside its journal, on a thread that nothing waits for."""

    def __init__(self, journal: Path | None, note: Callable[[str], None]) -> None:
        self._path = journal and journal.with_suffix(SUFFIX)
        self.learning = Learning()
        self._queue: queue.SimpleQueue[Learning | None] = queue.SimpleQueue()
        try:
            self.learning = read(self._path) if self._path else self.learning
        except RadioError as error:
            note(_("Doing without the voices that this game had learnt: {error}", error=error))
            if isinstance(error, NewerVoices):
                self._path = None
            else:
                self._queue.put(self.learning)
        self._thread = threading.Thread(target=self._write, name="saved voices", daemon=True)
        self._thread.start()

    def keep(self, learning: Learning) -> None:
        if learning != self.learning:
            self.learning = learning
            self._queue.put(learning)

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join(EXIT_TIMEOUT)

    def _write(self) -> None:
        while (learning := self._queue.get()) is not None:
            try:
                if self._path and learning is self.learning:  # or else a later one is waiting
                    write(self._path, learning)
            except OSError as error:  # the journal tells him of a disk that fails
                logging.getLogger(__name__).info("The voices are not saved: %s", error)
