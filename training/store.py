"""The folder of examples, which one command fills and the other reads."""

import io
import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from radio import paths
from radio.errors import explained
from radio.packs.built_in import ORIGINAL
from radio.sound.samples import Samples

Part = Literal["training", "tuning"]
Span = tuple[int, int]  # the first sample, and the one after the last

# The groups of clips for training.
SENTENCES, TALK, WORDS, SYNTHETIC, NOISE = "sentences", "talk", "words", "synthetic", "noise"

_FULL_SCALE = 2**15 - 1
_MARKS = str.maketrans(";:!", ",,.")


@dataclass(frozen=True)
class Clip:
    name: str  # of its file
    group: str
    text: str = ""  # as `marked` gives it
    spans: tuple[Span, ...] = ()  # of each word, if the clip can be cut between them
    language: str = ORIGINAL


def written(text: str) -> str:
    """The text's words in lower case, with no marks but apostrophes."""
    return " ".join(re.findall(r"\w+(?:'\w+)*", text.lower().replace("\u2019", "'")))


def marked(text: str) -> str:
    """The text with the marks that the adapted model writes. Only a question has a last one."""
    parts = re.findall(r"([^,;:.!?]+)([,;:.!?]?)", text)
    clauses = (written(words) + mark.translate(_MARKS) for words, mark in parts if written(words))
    return " ".join(clauses).rstrip(",.")


@dataclass(frozen=True)
class Store:
    folder: Path

    def has(self, name: str) -> bool:
        return self._path(name).exists()

    def save(self, name: str, samples: Samples) -> None:
        """Keep a sound at full scale. The model takes no notice of level."""
        scaled = samples * (_FULL_SCALE / np.abs(samples).max())
        np.save(packed := io.BytesIO(), scaled.round().astype(np.int16))
        paths.write_whole(self._path(name), packed.getvalue())

    def load(self, name: str) -> Samples:
        return np.asarray(np.load(self._path(name)) / np.float32(_FULL_SCALE), np.float32)

    def index(self, part: Part) -> Path:
        return self.folder / f"{part}.jsonl"

    def write_index(self, part: Part, clips: Iterable[Clip]) -> None:
        lines = (json.dumps(asdict(clip)) + "\n" for clip in clips)
        paths.write_whole(self.index(part), "".join(lines).encode())

    def clips(self, part: Part) -> list[Clip]:
        with explained(f"{self.index(part)} cannot be read", "run `python -m training.examples`"):
            rows = map(json.loads, self.index(part).read_bytes().splitlines())
        return [Clip(**row | {"spans": tuple(map(tuple, row["spans"]))}) for row in rows]

    def _path(self, name: str) -> Path:
        return self.folder / "clips" / f"{name}.npy"
