"""Reads the folders of recordings that teach voices to `radio hear`."""

import re
from collections.abc import Iterator
from pathlib import Path

from radio.errors import RadioError
from radio.hearing import OPERATOR, Example, Listener
from radio.language.normalise import words_of
from radio.sound.audiofile import read_whole
from radio.sound.samples import MIC_RATE

LONGEST = 60  # seconds, of one take
MOST = 500  # takes of one voice
_SUFFIXES = {".wav", ".flac", ".mp3", ".ogg", ".opus", ".m4a", ".aac", ".aif", ".aiff"}
# The number before the phrase, and what a file manager puts after it in the name of a copy.
_NOT_THE_PHRASE = re.compile(r"^\d+[\s._-]*|(\s-\sCopy|\scopy(\s\d+)?)?(\s?\(\d+\))?$")


def folders(operator: Path | None, players: Path | None) -> dict[str, list[Path]]:
    """Find the recordings of each voice, which are named as `radio check --keep` names them."""
    found = {OPERATOR: _takes(operator)} if operator else {}
    if players:
        if not (own := [path for path in _listed(players) if path.is_dir()]):
            raise RadioError(f"{players} holds no folders; it needs one a player, named by Code.")
        for folder in own:
            code = folder.name.strip().lower()
            if code in (OPERATOR, *found):
                raise RadioError(f"{folder} needs a Code of its own for a name.")
            found[code] = _takes(folder)
    return found


def examples(listener: Listener, takes: dict[str, list[Path]], faults: list[str]) -> list[Example]:
    """Measure the takes. A faulty one is added to `faults`, unless it leaves a voice with none."""
    found = []
    for voice, paths in takes.items():
        own = list(_examples(listener, voice, paths, faults))
        if not own:
            raise RadioError(f"No take in {paths[0].parent} can be used. {faults[-1]}")
        found += own
    return found


def _examples(
    listener: Listener, voice: str, paths: list[Path], faults: list[str]
) -> Iterator[Example]:
    for path in paths:
        try:
            too_long = f"{path} is over {LONGEST} seconds long; a take is one phrase."
            take = read_whole(path, MIC_RATE, LONGEST, too_long)
            if (embedding := listener.embedding(take)) is None:
                raise RadioError(f"{path} holds no speech; record it again.")
        except RadioError as fault:
            faults.append(str(fault))
        else:
            phrase = words_of(_NOT_THE_PHRASE.sub("", path.stem).replace("_", " "))
            yield Example(voice, " ".join(phrase) or None, embedding)
            if voice != OPERATOR:
                yield from (Example(voice, None, part) for part in listener.parts(take))


def _takes(folder: Path) -> list[Path]:
    found = [path for path in _listed(folder) if path.suffix.lower() in _SUFFIXES]
    if not found:
        raise RadioError(f'{folder} holds no takes; name each for its phrase, as "01 over.wav".')
    if len(found) > MOST:
        raise RadioError(f"{folder} holds over {MOST} takes; twenty are enough.")
    return found


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    except OSError as error:
        raise RadioError(f"Could not read the folder {folder} ({error.strerror}).") from error
