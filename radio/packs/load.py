"""Puts a pack together from its own files and the built-in pack."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from radio.errors import RadioError
from radio.language.normalise import normal
from radio.packs.built_in import NAMES, ORIGINAL, folder_of, language_at
from radio.packs.content import read_names, read_questions, read_signals, read_stories
from radio.packs.folder import Contents, gather
from radio.packs.migrate import unsuitable_lines, without_lines
from radio.packs.pack import Pack, Story
from radio.packs.paraphrases import read_paraphrases, without
from radio.packs.reader import MAX_FAULTS, YES_OR_NO, GiveUp, Reader
from radio.packs.screen import FILE as SCREEN
from radio.packs.screen import read_screen
from radio.packs.templates import read_commands, read_lines
from radio.userfiles import Fault
from radio.userfiles.checks import keyword, text

TEMPLATE = Path(__file__).with_name("starter.yaml")

_EXTENDS = {  # the language of the built-in pack that is meant
    **{name: language for language, name in NAMES.items()},
    **{"white noise": ORIGINAL, "built-in": ORIGINAL, "none": ""},
}
_LANGUAGE = re.compile("[a-z]{2,3}(-[a-z0-9]{2,8})*")
_LAST_DAY = {"epilogue_recap", "epilogue_last_day"}  # lines that end the built-in thread
_NOTHING = Pack("", ORIGINAL, {}, {}, {}, (), (), {})


def load_pack(path: Path | None = None, *, extends: str = "") -> Pack:
    """The pack at `path`, or the built-in one. The first fault in it is raised.

    If a language is given as `extends`, the pack adds to that built-in one, whatever its files say.
    """
    path = path or folder_of()
    pack, reader = read_pack(path, most_faults=1, extends=extends)
    if pack is None:
        shown = f'"{path}"' if " " in str(path) else path
        raise RadioError(f"{reader.faults[0]} (`radio stories check {shown}` lists every fault.)")
    return pack


def read_pack(
    path: Path, most_faults: int = MAX_FAULTS, extends: str = ""
) -> tuple[Pack | None, Reader]:
    """The pack, or None if it is faulty, and the reader with its faults and warnings."""
    try:
        path = folder_of(language) if (language := language_at(path)) else path.expanduser()
        reader = Reader(path if path.is_dir() else path.parent, most_faults)
        is_original = path.resolve() == folder_of().resolve()
    except (OSError, RuntimeError):
        raise Fault(path, None, "it cannot be opened; check its name and permissions.") from None
    pack = None
    with suppress(GiveUp), reader.noting():
        pack = _assemble(path, gather(path, reader), reader, is_original, extends)
    return None if reader.faults else pack, reader


@cache
def built_in_pack(language: str = ORIGINAL) -> Pack:
    """A built-in pack, which is read only once."""
    return load_pack(folder_of(language))


def _assemble(
    path: Path, contents: Contents, reader: Reader, is_original: bool, extends: str
) -> Pack:
    extends = extends or reader.choice(contents.setting("extends"), "extends", _EXTENDS, ORIGINAL)
    built_in = None if is_original else built_in_pack(extends or ORIGINAL)
    base = built_in if built_in and extends else _NOTHING
    # Someone who hands over a bare folder of stories expects to hear those stories.
    inherits = contents.setting("built_in_stories")
    if not reader.choice(inherits, "built_in_stories", YES_OR_NO, contents.has_yaml):
        base = replace(base, stories={})

    command_nodes, line_nodes = contents.keyed("commands", reader), contents.keyed("lines", reader)
    language = _language(contents, reader) or base.language
    translation = not extends or language.partition("-")[0] != extends
    commands = read_commands(command_nodes, reader, built_in, translation=translation)
    lines = read_lines(line_nodes, reader, built_in, commands)
    faults_before_stories = len(reader.faults)
    own = read_stories(contents, reader, base.stories, language)
    unsuitable = unsuitable_lines(built_in.lines, lines, translation) if built_in else set()
    if _breaks_the_thread(own, base.stories):
        retired = {key: replace(s, retired=True) for key, s in base.stories.items() if s.chapter}
        base = replace(base, stories={**base.stories, **retired})
        unsuitable |= _LAST_DAY - lines.keys()
    stories = {**base.stories, **(_as_the_tables(own, built_in, base) if built_in else own)}
    none_to_tell = all(story.retired for story in stories.values())
    if none_to_tell and contents.whole and len(reader.faults) == faults_before_stories:
        place = inherits or contents.setting("extends")
        problem = "the pack has no story to tell; add one under `stories` or as a .txt file."
        reader.note(place.fault(problem) if place else Fault(path, None, problem))
    signals, names = read_signals(contents, reader), read_names(contents, reader)
    pronounce = dict(base.pronounce)
    for word, node in contents.keyed("pronounce", reader).items():
        with reader.noting():
            if not word:
                raise node.fault("this pronunciation has no word; write `word: how to say it`.")
            pronounce[word] = text(node, f"the way to say `{word}`")
    if built_in and not extends and contents.whole:
        new = {
            "commands": [f'{v} ("{commands[v][0]}")' for v in commands if v not in command_nodes],
            "lines": [key for key in built_in.lines if key not in line_nodes],
        }
        for section, keys in new.items():
            if keys:
                problem = (
                    f"these {section} are new or missing, so the built-in ones stand in: "
                    f"{', '.join(keys)}; copy them from `radio stories new --translation`."
                )
                reader.warn(contents.keys["extends"][0].fault(problem))

    reworded = [verb for verb, usual in base.commands.items() if usual[0] not in commands[verb]]
    usual = without((_NOTHING if translation else base).paraphrases, reworded)
    paraphrases = read_paraphrases(contents, reader, commands, usual, check=bool(built_in))
    has_screen = (file := path / SCREEN).is_file() and reader.holds(file)
    own_mementos = {signal.memento.casefold() for signal in signals}
    pack = Pack(
        title=_setting(contents, "title", path.resolve().stem, reader),
        language=language,
        lines={**(built_in or base).lines, **lines},
        commands=commands,
        stories=stories,
        signals=signals
        + tuple(s for s in base.signals if s.memento.casefold() not in own_mementos),
        names=names or base.names,
        pronounce=pronounce,
        spare_names=tuple(name for name in base.names if names and name not in names),
        questions=read_questions(contents.listed("questions"), reader)
        + (() if translation else base.questions),
        paraphrases=paraphrases,
        ending=_ending(stories.values()),
        theme_names={**base.theme_names, **_theme_names(contents, reader)},
        screen=read_screen(file) if has_screen else base.screen,
    )
    return without_lines(pack, unsuitable)


def _as_the_tables(own: Mapping[str, Story], built_in: Pack, base: Pack) -> dict[str, Story]:
    """Mark what the table has written. The template's sample is told only if there is no other."""
    samples = {key for key, story in own.items() if story.text.split() == _sample().split()}
    if not (own.keys() - samples or base.stories):
        return dict(own)
    return {
        key: replace(
            story, own=key not in built_in.stories, retired=story.retired or key in samples
        )
        for key, story in own.items()
    }


@cache
def _sample() -> str:
    return str(yaml.safe_load(TEMPLATE.read_bytes())["stories"][0]["text"])


def _ending(stories: Iterable[Story]) -> str:
    chapters = (story for story in stories if story.chapter and not story.retired)
    last = max(chapters, key=lambda story: (story.needed, story.chapter), default=None)
    return last.id if last else ""


def _breaks_the_thread(own: Mapping[str, Story], inherited: Mapping[str, Story]) -> bool:
    """Whether the pack has a thread of its own, or puts another story in a needed one's place."""
    for key, story in own.items():
        old = inherited.get(key)
        if story.chapter and not (old and old.chapter):
            return True
        if old and old.needed and (story.retired or not story.chapter):
            return True
    return False


def _theme_names(contents: Contents, reader: Reader) -> dict[str, str]:
    names = {}
    for theme, node in contents.keyed("themes", reader).items():
        with reader.noting():
            names[theme] = normal(text(node, f"the name of the theme `{theme}`"))
    return names


def _setting(contents: Contents, key: str, default: str, reader: Reader) -> str:
    if node := contents.setting(key):
        with reader.noting():
            return text(node, f"`{key}`")
    return default


def _language(contents: Contents, reader: Reader) -> str:
    if node := contents.setting("language"):
        with reader.noting():
            if _LANGUAGE.fullmatch(code := keyword(node, "language").replace("_", "-")):
                return code
            raise node.fault("`language` is a short code; write one like `en`, `it` or `pt-br`.")
    return ""
