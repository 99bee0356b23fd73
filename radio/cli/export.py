"""`radio stories export`: each story as a tagged MP3, to learn from on a phone."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from radio import paths
from radio.errors import explained
from radio.packs.pack import Pack, Story
from radio.runtime.default_voice import default_voice
from radio.runtime.speech_of import speech_of
from radio.session.lines import Beat, Equipment
from radio.session.script import Script
from radio.sound.encoding import MP3, encode
from radio.sound.samples import RATE, Samples, zeros
from radio.speaking import BadRecording
from radio.speaking.renderer import Renderer, open_renderer
from radio.text import printable

_LEAD_IN = 0.5  # seconds; Bluetooth earphones lose the start of a track
_AFTER_TITLE = 1.5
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
        for done, story in enumerate(stories):
            progress.update(bar, description=escape(f"{printable(story.title):28.28}"))
            parts = [_silence(_LEAD_IN)]
            for samples, share in _told(story, script, renderer, console):
                parts.append(samples)
                progress.update(bar, completed=done + share)
                # Notices are shown at once, so that nobody waits for a whole pack in the wrong
                # voice.
                for notice in renderer.notices():
                    console.print(notice)
            track = ids.index(story.id) + 1
            tags = {
                "title": printable(story.title),
                "album": printable(pack.title),
                "artist": printable(pack.title),
                "track": f"{track}/{len(ids)}",
                "genre": "Speech",
            }
            with _writing(file := folder / _file_name(story, track, len(ids))):
                paths.write_whole(file, encode(np.concatenate(parts), MP3, **tags))
    print(f"Wrote {len(stories)} MP3 file{'' if len(stories) == 1 else 's'} to {folder}.")


def _told(
    story: Story, script: Script, renderer: Renderer, console: Console
) -> Iterator[tuple[Samples, float]]:
    """Yield each part with the silence after it, and the share of the story that is then done."""

    def said(beat: Beat, pause: float) -> Samples:
        return np.concatenate([renderer.render(speech_of(beat)).result(), _silence(pause)])

    # The lines are cut as in a game, so that what `radio render` made is found.
    beats, line = Equipment(language=script.pack.language).beats, script.story(story)
    for beat in beats(script.title(story)):
        yield said(beat, _AFTER_TITLE), 0
    if line.recording:
        try:
            yield said(beats(line)[0], _LEAD_IN), 1
            return
        except BadRecording as notice:
            console.print(str(notice))
    told = beats(replace(line, recording=None))
    for place, beat in enumerate(told, 1):
        yield said(beat, beat.pause), place / len(told)


def _silence(seconds: float) -> Samples:
    return zeros(int(seconds * RATE))


def _file_name(story: Story, track: int, tracks: int) -> str:
    """Make a name that is safe on FAT and Windows. Its number rules out clashes and CON."""
    title = re.sub(r'[<>:"/\\|?*]', " ", printable(story.title))
    title = " ".join(title.split()).encode()[:_LONGEST_NAME].decode(errors="ignore")
    return f"{track:0{max(2, len(str(tracks)))}} {title}".rstrip(". ") + ".mp3"


def _writing(path: Path) -> AbstractContextManager[None]:
    return explained(f"Could not write {path}", "make room or choose another folder")
