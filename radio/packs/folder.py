"""Finds a pack's files and gathers what they say under each top-level key."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from radio.packs.reader import GiveUp, Reader
from radio.userfiles import Fault, Node, read_tree
from radio.userfiles.checks import as_key, items, mapping, text, twice

VERSION = 1
MAX_FILES = 5_000
MAX_PACK_BYTES = 30_000_000

SETTINGS = ("version", "title", "language", "extends", "built_in_stories")
SECTIONS = (
    *("commands", "paraphrases", "lines", "stories", "questions"),
    *("signals", "names", "pronounce", "themes"),
)

_YAML = (".yaml", ".yml")
_PROSE = (".txt", ".md", ".markdown")
_FORMATTED = (".doc", ".docx", ".odt", ".pages", ".rtf")
_HIDDEN = (".", "~", "#", "__")
_ABOUT_THE_PACK = re.compile(
    r"(read[ _-]?me|licen[cs]e|copying|changelog)([._-][a-z0-9]{2,3})?", re.IGNORECASE
)


@dataclass
class Contents:
    """One pack's own files, before their meaning is read."""

    keys: defaultdict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))
    story_files: list[Path] = field(default_factory=list)
    has_yaml: bool = False
    whole: bool = True  # False if a file could not be read, so that nothing is called missing

    def setting(self, key: str) -> Node | None:
        return next(iter(self.keys[key]), None)

    def listed(self, key: str) -> list[Node]:
        return [item for node in self.keys[key] for item in items(node)]

    def keyed(self, key: str, reader: Reader) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for node in self.keys[key]:
            with reader.noting():
                for written, child in mapping(node, f"`{key}`").items():
                    name = written if key in ("pronounce", "themes") else as_key(written)
                    if merged.setdefault(name, child) is not child:
                        reader.note(twice(f"the key `{name}`", child, merged[name]))
        return merged


def gather(path: Path, reader: Reader) -> Contents:
    """Read the pack at `path`, which is a folder or a single file."""
    contents = Contents()
    trees = []
    for file in _files(path, reader):
        if file.suffix.lower() in _PROSE:
            contents.story_files.append(file)
            continue
        contents.has_yaml = True
        try:
            tree = read_tree(file, reader.note, reader.tally)
            mapping(tree, "a pack's file")
        except Fault as fault:
            contents.whole = False
            reader.note(fault)
        else:
            trees.append(tree)
    if contents.whole and not contents.story_files and not any(tree.value for tree in trees):
        raise Fault(path, None, "there is nothing in this pack; write in it and save it again.")
    # A newer format may have keys that this one lacks, so its version is the fault to tell of.
    for tree in trees:
        _check_version(mapping(tree, "a pack's file").get("version"), reader)
    for tree in trees:
        for key, node in reader.fields(tree, "a pack", SETTINGS + SECTIONS).items():
            first = contents.setting(key)
            if key in SETTINGS and first and first.plain() != node.plain():
                reader.note(twice(f"the key `{key}`", node, first))
            contents.keys[key].append(node)
    return contents


def _check_version(node: Node | None, reader: Reader) -> None:
    if node is None or node.value == "":
        return
    with reader.noting():
        number = re.fullmatch(r"([1-9][0-9]{0,8})([.,]0)?", text(node, "`version`"))
        if number is None:
            raise node.fault(f"`version` is the number of the format; write `version: {VERSION}`.")
        if int(number[1]) > VERSION:
            problem = f"this pack is in format {number[1]} and the program reads format {VERSION}"
            reader.note(node.fault(f"{problem}; update the program."))
            raise GiveUp


def _files(path: Path, reader: Reader) -> list[Path]:
    try:
        if not path.is_dir():
            if not path.exists():
                raise Fault(path, None, "there is no such file or folder; check the name.")
            return [path]
        files = [file for file in sorted(path.iterdir(), key=_in_order) if _counts(file, reader)]
        size = sum(file.stat().st_size for file in files if file.exists())
    except OSError as error:
        problem = f"it cannot be read ({error.strerror}); check its name and permissions."
        raise Fault(path, None, problem) from None
    if not files:
        problem = "it holds no .yaml, .txt or .md file of a pack; `radio stories new` starts one."
        raise Fault(path, None, problem)
    if len(files) > MAX_FILES or size > MAX_PACK_BYTES:
        limits = f"{MAX_FILES:,} files or {MAX_PACK_BYTES // 1_000_000} MB of text"
        raise Fault(path, None, f"it is over the limit of {limits}; split it into several packs.")
    return files


def _counts(file: Path, reader: Reader) -> bool:
    suffix = file.suffix.lower()
    if file.name.startswith(_HIDDEN) or _ABOUT_THE_PACK.fullmatch(file.stem):
        return False
    if suffix in _FORMATTED:
        reader.warn(Fault(file, None, "this is not read; if it is a story, save it as .txt."))
    elif not reader.holds(file):
        if suffix in _YAML + _PROSE:
            problem = "this link leads out of the pack's folder; put a copy of the file here."
            reader.note(Fault(file, None, problem))
    elif file.is_dir():
        if any(inner.suffix.lower() in _YAML + _PROSE for inner in file.glob("*")):
            reader.warn(Fault(file, None, "inner folders are not read; move its files up."))
    elif suffix in _PROSE and Path(file.stem).suffix.lower() in _YAML:
        # Notepad adds .txt unasked, and Windows hides it. The settings would be told as a story.
        reader.note(Fault(file, None, f"this would be told as a story; rename it {file.stem}."))
    else:
        return suffix in _YAML + _PROSE
    return False


def _in_order(file: Path) -> tuple[str, str]:
    """The key that sorts files as a file manager does, with story 2 before story 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), file.name.lower()), file.name
