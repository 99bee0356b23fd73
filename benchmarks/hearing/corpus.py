"""Recorded speech and noise, with the speakers split into a tuning and a reporting half."""

import csv
import hashlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from radio.errors import RadioError
from radio.sound.audiofile import read_audio
from radio.sound.samples import Samples

HALVES = ("tune", "report")
FOREIGN = "asterisk-fr"  # French pronunciations, which are reported apart
CROWD = "speech-commands"  # volunteers' own microphones, and mostly words of one syllable
# The adapter never hears these words, so their recordings can stand for a table's own Codes.
UNTRAINED = """
    juliet juliett kilo lima mike november oscar papa quebec romeo sierra tango uniform victor
    whiskey whisky x ray yankee zulu backward follow
"""


@dataclass(frozen=True)
class Clip:
    path: Path
    kind: str
    text: str
    speaker: str
    source: str

    def samples(self) -> Samples:
        return np.concatenate(list(read_audio(self.path)))


def seeded(*names: object) -> np.random.Generator:
    """The same names give the same draws, whichever other trials are run."""
    return np.random.default_rng(list(hashlib.sha256(repr(names).encode()).digest()[:8]))


def is_trained(speaker: str) -> bool:
    """Whether the adapter learns from this speaker's single words, if he is in the tuning half.

    Of the sources of such words, only the crowd's has a licence that allows it.
    """
    return speaker.startswith("gsc-") and seeded(speaker, "words").random() < 1 / 2


class Corpus:
    def __init__(self, folder: Path) -> None:
        try:
            with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as file:
                self.clips = [
                    Clip(folder / row["path"], *(row[key] for key in _COLUMNS))
                    for row in csv.DictReader(file, delimiter="\t")
                ]
        except (OSError, KeyError) as error:
            raise RadioError(
                f"{folder} needs a manifest.tsv with the columns path, {', '.join(_COLUMNS)}."
            ) from error
        groups = defaultdict(set)
        repeating = {clip.speaker for clip in self.clips if clip.kind == "take"}
        for clip in self.clips:
            if clip.source != FOREIGN and (clip.kind == "take" or clip.speaker not in repeating):
                groups[clip.kind, clip.source == CROWD].add(clip.speaker)
        # Dealt out within each kind of speaker, so that both halves have some of each.
        self._tuning = {
            speaker
            for speakers in groups.values()
            for speaker in sorted(speakers, key=lambda name: seeded(name).random())[1::2]
        }

    def spoken(self, kind: str, half: str) -> list[Clip]:
        tuning = half == "tune"
        return [c for c in self.clips if c.kind == kind and (c.speaker in self._tuning) == tuning]

    def takes(self, half: str) -> dict[str, list[Clip]]:
        """The repeated words of each speaker who gave some."""
        found = defaultdict(list)
        for clip in self.spoken("take", half):
            found[clip.speaker].append(clip)
        return dict(found)

    def noise(self, name: str, half: str) -> Samples:
        """That half of the recording."""
        for clip in self.clips:
            if clip.kind == "noise" and clip.path.stem == name:
                return np.array_split(clip.samples(), 2)[HALVES.index(half)]
        raise RadioError(f"The corpus has no noise called {name}; add one to its manifest.")


_COLUMNS = ("kind", "text", "speaker", "source")
