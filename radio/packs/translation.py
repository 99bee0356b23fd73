"""How far a translation has come, and what has changed in the original since it was made."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from radio import paths
from radio.errors import explained
from radio.language.patterns import PLACEHOLDER
from radio.packs.load import built_in_pack
from radio.packs.pack import BLANK, Pack
from radio.packs.screen import untranslated_texts
from radio.text.sentences import plain, speakable
from radio.userfiles import Fault, read_text

RECORD = "translated-from.json"
_VERSION = 1


class Progress(NamedTuple):
    what: str
    done: int
    whole: int


def untranslated_lines(pack: Pack) -> list[str]:
    original = built_in_pack().lines
    same = (key for key, line in pack.lines.items() if line in (original[key], BLANK))
    return [key for key in same if speakable(plain(PLACEHOLDER.sub("", original[key][0].text)))]


def progress(pack: Pack) -> Iterator[Progress]:
    original = built_in_pack()
    lines = len(original.lines)
    yield Progress("lines", lines - len(untranslated_lines(pack)), lines)
    told = {story.text for story in original.stories.values()}
    stories = sum(story.text not in told for story in pack.repertoire)
    yield Progress("stories", stories, max(stories, len(original.repertoire)))
    memories = {signal.memory for signal in original.signals}
    signals = sum(signal.memory not in memories for signal in pack.signals)
    yield Progress("Signals", signals, max(signals, len(memories)))
    lacking, whole = untranslated_texts(pack.screen)
    yield Progress("texts of the screen", whole - len(lacking), whole)


def record_the_original(folder: Path) -> None:
    """Note that the translation in this folder agrees with the original as it is today."""
    record = {"version": _VERSION, "checksums": _checksums()}
    with explained(f"Cannot write in {folder}", "name a pack's folder that you can write to"):
        paths.write_whole(folder / RECORD, f"{json.dumps(record, indent=1)}\n".encode())


def outdated(folder: Path) -> list[str]:
    """What the original has reworded or added since the record, if there is one."""
    if not (file := folder / RECORD).is_file():
        return []
    try:
        then = dict(json.loads(read_text(file))["checksums"])
    except (ValueError, KeyError, TypeError):
        raise Fault(file, None, "this is damaged; `--reviewed` writes it again.") from None
    return [key for key, checksum in _checksums().items() if then.get(key) != checksum]


def _checksums() -> dict[str, str]:
    original = built_in_pack()
    texts = {
        **{f"line {key}": [one.text for one in line] for key, line in original.lines.items()},
        **{f"command {verb}": list(said) for verb, said in original.commands.items()},
        **{
            f"story {one.id}": [one.text, *one.gist, *(q.answers[0] for q in one.questions)]
            for one in original.repertoire
        },
    }
    return {key: f"{zlib.crc32(json.dumps(text).encode()):08x}" for key, text in texts.items()}
