"""`radio stories export`: each story as a tagged MP3, to learn from on a phone."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from radio import paths
from radio.errors import explained
from radio.packs.pack import Pack, Story
from radio.runtime.default_voice import default_voice
from radio.runtime.story_audio import story_audio
from radio.session.script import Script
from radio.sound.encoding import MP3, encode
from radio.speaking.renderer import open_renderer
from radio.text import printable

_LONGEST_NAME = 120  # bytes


def export_stories(pack: Pack, stories: Sequence[Story], folder: Path, voice: str | None) -> None:
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    folder, script = folder.expanduser(), Script(pack)
    # A story keeps its number in the pack, so that exporting a few more later overwrites no other.
    ids = list(dict.fromkeys([*pack.stories, *(story.id for story in stories)]))
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with (
        open_renderer(voice or default_voice(pack), pack.pronounce, pack.language) as renderer,
        Progress(console=console, redirect_stdout=False) as progress,
    ):
        bar = progress.add_task("", total=len(stories))

        def advance(done: int, share: float) -> None:
            progress.update(bar, completed=done + share)

        for done, story in enumerate(stories):
            progress.update(bar, description=escape(f"{printable(story.title):28.28}"))
            samples = story_audio(story, script, renderer, partial(advance, done), console.print)
            track = ids.index(story.id) + 1
            tags = {
                "title": printable(story.title),
                "album": printable(pack.title),
                "artist": printable(pack.title),
                "track": f"{track}/{len(ids)}",
                "genre": "Speech",
            }
            with _writing(file := folder / _file_name(story, track, len(ids))):
                paths.write_whole(file, encode(samples, MP3, **tags))
    print(f"Wrote {len(stories)} MP3 file{'' if len(stories) == 1 else 's'} to {folder}.")


def _file_name(story: Story, track: int, tracks: int) -> str:
    """Make a name that is safe on FAT and Windows. Its number rules out clashes and CON."""
    title = re.sub(r'[<>:"/\\|?*]', " ", printable(story.title))
    title = " ".join(title.split()).encode()[:_LONGEST_NAME].decode(errors="ignore")
    return f"{track:0{max(2, len(str(tracks)))}} {title}".rstrip(". ") + ".mp3"


def _writing(path: Path) -> AbstractContextManager[None]:
    return explained(f"Could not write {path}", "make room or choose another folder")
