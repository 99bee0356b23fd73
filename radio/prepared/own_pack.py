"""The stories and objects that a facilitator adds, as the files of an ordinary pack.

Each has a file of its own, so that saving one can never lose another.
"""

import hashlib
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import frontmatter
import yaml

from radio import paths
from radio.errors import RadioError, explained
from radio.packs import Signal, Story, built_in
from radio.packs.content import slug
from radio.packs.lint import Findings, check_pack
from radio.packs.page_pack import folder
from radio.screen_words import _
from radio.userfiles import read_text
from radio.userfiles.text import CONTROL_CODE, straighten

LONGEST_TITLE, LONGEST_STORY, LONGEST_MEMORY = 60, 20_000, 600  # letters

_SETTINGS = "version: 1\nbuilt_in_stories: yes\n"
_LANGUAGE = "language.yaml"  # apart from pack.yaml, which he may have edited
_REMOVED = ".removed"  # a pack's hidden folders are not read


@dataclass(frozen=True)
class Draft:
    """A story as he has written it."""

    title: str = ""
    text: str = ""
    themes: tuple[str, ...] = ()
    weight: int = Story.weight
    id: str = ""  # if it has been saved
    version: str = ""  # of its file, when it was opened to be changed


@dataclass(frozen=True)
class Review:
    story: Story
    warnings: list[str]


def found() -> Path | None:
    """The pack's folder, once anything has been added."""
    return folder().resolve() if (folder() / "pack.yaml").is_file() else None


def signature() -> tuple[object, ...]:
    """A value that changes whenever the pack does."""
    files = ((file, file.stat()) for file in sorted(folder().glob("*")) if file.is_file())
    return tuple((file, stat.st_mtime_ns, stat.st_size) for file, stat in files)


def follow(language: str) -> None:
    """Make the pack, if there is one, an addition to the built-in one for this language."""
    if found() and (language != built_in.ORIGINAL or (folder() / _LANGUAGE).exists()):
        file, content = folder() / _LANGUAGE, _extending(language)
        if not file.exists() or read_text(file) != content:
            _write(file, content)


def _extending(language: str) -> str:
    return f"extends: {built_in.NAMES[language]}\n"


def review(draft: Draft, language: str = built_in.ORIGINAL) -> Review:
    """How the story would be read. Raises RadioError if it could not be."""
    findings = _tried("story.txt", _story_text(draft, "draft", {}), language)
    assert findings.pack
    warnings = [one.problem for one in findings.warnings if one.line]
    return Review(findings.pack.stories["draft"], warnings)


def save_story(draft: Draft, taken: Container[str]) -> None:
    """Save it under an id that is not `taken`.

    If its file has changed since he opened it, as in another tab, both versions are kept.
    """
    if not draft.title.strip():
        raise RadioError(_("The story needs a title, by which you can ask for it."))
    review(draft)
    key, kept = draft.id, {}
    if key and (saved := open_story(key)) and saved.version == draft.version:
        kept = frontmatter.loads(read_text(_story_file(key))).metadata
    else:
        key = next(
            one for one in _ids(draft.title) if not (one in taken or _story_file(one).exists())
        )
    _write(_story_file(key), _story_text(draft, key, kept))


def open_story(key: str) -> Draft | None:
    """The story with this id, if it is one that was saved from here."""
    if key != slug(key) or not _story_file(key).is_file():
        return None
    try:
        post = frontmatter.loads(content := read_text(_story_file(key)))
        listed = post.get("themes") or []
        themes = tuple(map(str, listed if isinstance(listed, list) else [listed]))
        weight = int(str(post.get("weight", Story.weight)))
    except (RadioError, ValueError, yaml.YAMLError):
        return None  # he has changed it in an editor, and must go on there
    version = hashlib.sha256(content.encode()).hexdigest()
    return Draft(str(post.get("title", "")), post.content, themes, weight, key, version)


def remove_story(key: str) -> None:
    _set_aside(_story_file(slug(key)))


def save_object(signal: Signal) -> None:
    fields = {
        "memento": " ".join(_checked(signal.memento, _("An object's name"), LONGEST_TITLE).split()),
        "voice": _checked(signal.voice, _("The sender"), LONGEST_TITLE),
        "memory": _checked(signal.memory, _("A memory"), LONGEST_MEMORY),
    }
    if not (slug(fields["memento"]) and fields["memory"]):
        raise RadioError(_("An object needs both a name and a memory."))
    if has_object(fields["memento"]):
        raise RadioError(
            _("You have added {memento} already; remove that one first.", memento=fields["memento"])
        )
    content = yaml.safe_dump({"signals": [fields]}, allow_unicode=True, sort_keys=False)
    _tried("object.yaml", content)
    _write(_object_file(fields["memento"]), content)


def has_object(memento: str) -> bool:
    return _object_file(memento).is_file()


def remove_object(memento: str) -> None:
    _set_aside(_object_file(memento))


def _story_text(draft: Draft, key: str, other_keys: dict[str, object]) -> str:
    title = " ".join(_checked(draft.title, _("A title"), LONGEST_TITLE).split())
    header = other_keys | {
        "id": key,
        "title": title,
        "themes": [*draft.themes],
        "weight": draft.weight,
    }
    post = frontmatter.Post(_checked(draft.text, _("A story"), LONGEST_STORY))
    post.metadata.update(header)
    return f"{frontmatter.dumps(post, sort_keys=False)}\n"


def _checked(text: str, what: str, longest: int) -> str:
    if len(text := re.sub(r"\r\n?", "\n", text).strip()) > longest:
        raise RadioError(
            _(
                "{what} can have {most} letters, and this has {count}.",
                what=what,
                most=_figure(longest),
                count=_figure(len(text)),
            )
        )
    return straighten(CONTROL_CODE.sub("", text))


def _figure(number: int) -> str:
    # NOTE: It parts the thousands, as in 20,000.
    return f"{number:,}".replace(",", _(","))


def _tried(name: str, content: str, language: str = built_in.ORIGINAL) -> Findings:
    """Read a file as a pack by itself, so that a fault in it cannot spoil the real one."""
    with explained(
        _("Cannot write in {folder}", folder=paths.home()),
        _("set RADIO_HOME to a folder you can write to"),
    ):
        paths.home().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".draft", dir=paths.home()) as trial:
            (Path(trial) / name).write_text(content, encoding="utf-8")
            (Path(trial) / _LANGUAGE).write_text(_extending(language), encoding="utf-8")
            findings = check_pack(Path(trial))
    if findings.faults:
        problem = findings.faults[0].problem
        raise RadioError(problem[:1].upper() + problem[1:])
    return findings


def _ids(title: str) -> Iterator[str]:
    yield (first := slug(title) or "story")
    yield from (f"{first}-{number}" for number in count(2))


def _story_file(key: str) -> Path:
    return folder() / f"story-{key}.txt"


def _object_file(memento: str) -> Path:
    return folder() / f"object-{slug(memento)}.yaml"


def _write(file: Path, content: str) -> None:
    with explained(_("Cannot save {file}", file=file), _("make room there or make it writable")):
        if not found():
            paths.write_whole(folder() / "pack.yaml", _SETTINGS.encode())
        paths.write_whole(file, content.encode())


def _set_aside(file: Path) -> None:
    """Nothing that he has written is deleted."""
    places = (folder() / _REMOVED / f"{number}-{file.name}" for number in count(1))
    with explained(_("Cannot remove {file}", file=file), _("close any program that has it open")):
        if file.is_file():
            (folder() / _REMOVED).mkdir(exist_ok=True)
            file.rename(next(place for place in places if not place.exists()))
