"""Takes values of the expected shape out of a pack's files, and notes what is wrong with them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from radio.userfiles import Fault, Node, OverLimit, Tally
from radio.userfiles.checks import as_key, keyword, mapping, suggest, text, twice

MAX_FAULTS = 200
RECORDING_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".opus", ".m4a")
YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}

_T = TypeVar("_T")


class GiveUp(Exception):
    """Reading on would tell the pack's author nothing more of use."""


class Reader:
    """Its methods raise a Fault; `noting` keeps that and lets the next entry be read."""

    def __init__(self, folder: Path, most_faults: int = MAX_FAULTS) -> None:
        self.folder = folder
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.recordings: dict[Path, Node] = {}  # each with the first place that names it
        self.spoken: list[Node] = []  # the stories and answers
        self.tally = Tally()
        self._real_folder = folder.resolve()
        self._most_faults = most_faults

    def note(self, fault: Fault) -> None:
        self.faults.append(fault)
        if len(self.faults) >= self._most_faults or isinstance(fault, OverLimit):
            raise GiveUp

    def warn(self, warning: Fault) -> None:
        self.warnings.append(warning)

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.note(fault)

    def fields(self, node: Node, what: str, known: Collection[str]) -> dict[str, Node]:
        """The known keys of a mapping that have a value. Any other key is a fault."""
        found: dict[str, Node] = {}
        for written, child in mapping(node, what).items():
            key = as_key(written)
            if key not in known:
                self.note(child.fault(f"`{written}` is not a key of {what}; {suggest(key, known)}"))
            elif key in found:
                self.note(twice(f"the key `{key}`", child, found[key]))
            else:
                found[key] = child
        return {key: child for key, child in found.items() if child.value != ""}

    def choice(self, node: Node | None, key: str, choices: dict[str, _T], default: _T) -> _T:
        """One of a few things, each of which has several words. A fault in it is noted."""
        if node:
            with self.noting():
                if (word := keyword(node, key)) in choices:
                    return choices[word]
                usual = {meant: word for word, meant in reversed(choices.items())}
                words = " or ".join(
                    f"`{usual[meant]}`" for meant in dict.fromkeys(choices.values())
                )
                raise node.fault(f"`{key}` cannot be `{word}`; write {words}.")
        return default

    def recording(self, node: Node | None) -> Path | None:
        """The audio file that `node` names. A fault in it is noted, and gives None."""
        with self.noting():
            if node is not None:
                path = self._recording(node)
                self.recordings.setdefault(path, node)
                return path
        return None

    def _recording(self, node: Node) -> Path:
        name = text(node, "a recording's file name")
        # Read the Windows way, which takes both kinds of slash, so that a pack works everywhere.
        written = PureWindowsPath(name)
        path = self.folder.joinpath(*written.parts)
        if written.anchor or ".." in written.parts or not self.holds(path):
            raise node.fault(
                f"the recording `{name}` is not inside the pack's folder; "
                "copy it there and give its path from that folder."
            )
        if path.suffix.lower() not in RECORDING_SUFFIXES:
            kinds = ", ".join(RECORDING_SUFFIXES)
            raise node.fault(f"`{name}` is not named as a recording; use one of {kinds}.")
        try:
            if path.is_file():
                return path.resolve()
        except OSError:
            pass
        raise node.fault(f"the recording `{name}` is not there; check its name and letter case.")

    def holds(self, path: Path) -> bool:
        """Whether `path` is still in the pack's folder once links are followed."""
        try:
            return path.resolve().is_relative_to(self._real_folder)
        except (OSError, RuntimeError, ValueError):  # a loop of links, or an impossible name
            return False
