"""Compares how words sound, according to the eSpeak that comes with Piper."""

import subprocess
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from typing import Any, cast

from radio.models.runtime import load_runtime
from radio.text.espeak_data import espeak_folder

_VOWELS = frozenset("aeiouyæøœɐɑɒɔəɘɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏᵻ")  # noqa: RUF001
_ALIKE = 0.3  # the distance under which two Codes get confused
_TRIAL = "import sys, piper.espeakbridge as espeak; espeak.initialize(sys.argv[1])"


class Phonemes:
    def __init__(self, language: str = "en") -> None:
        folder = _tried_folder()
        self._voice = folder and _voice(language, folder)
        self.of = lru_cache(maxsize=1024)(self._of)

    def distance(self, one: str, other: str) -> float:
        """The share of sounds that differ: 0 for homophones, 1 for nothing in common."""
        first, second = self.of(one), self.of(other)
        return edits(first, second) / max(len(first), len(second), 1)

    def _of(self, text: str) -> str:
        sounds = text.lower()  # with no eSpeak, or a language that it lacks, the spelling must do
        if self._voice:
            with suppress(RuntimeError):
                sounds = "".join(map("".join, self._voice.phonemize(sounds)))
        return "".join(sign for sign in sounds if unicodedata.category(sign) in ("Ll", "Lo"))


def _voice(language: str, folder: Path) -> Any:
    """Make a Piper voice with no model, only so that eSpeak is called under Piper's lock."""
    from piper import PhonemeType, PiperConfig, PiperVoice

    config = PiperConfig(
        num_symbols=0,
        num_speakers=1,
        sample_rate=0,
        espeak_voice="en-us" if language == "en" else language,
        phoneme_id_map={},
        phoneme_type=PhonemeType.ESPEAK,
    )
    return PiperVoice(cast(Any, None), config, espeak_data_dir=folder)


@cache
def _tried_folder() -> Path | None:
    """Find eSpeak's data, and try it in another process, since eSpeak exits if it is bad."""
    try:
        load_runtime()  # Piper imports it
        folder = espeak_folder()
        command = [sys.executable, "-P", "-c", _TRIAL, str(folder)]
        subprocess.run(command, input=b"", capture_output=True, timeout=60, check=True)
    except (ImportError, OSError, subprocess.SubprocessError):
        return None
    return folder


def edits(first: str, second: str) -> float:
    """Edit distance, in which one vowel for another counts half, as accents differ so."""
    row = [float(n) for n in range(len(second) + 1)]
    for a in first:
        above, row = row, [row[0] + 1]
        for n, b in enumerate(second):
            swap = 0 if a == b else 0.5 if a in _VOWELS and b in _VOWELS else 1
            row.append(min(above[n] + swap, above[n + 1] + 1, row[n] + 1))
    return row[-1]


def sound_alike(words: Sequence[str], language: str = "en") -> list[tuple[str, str]]:
    """The pairs that are too alike to tell apart in a noisy room."""
    sounds = Phonemes(language)
    return [
        (one, other)
        for one, other in combinations(words, 2)
        if sounds.distance(one, other) < _ALIKE or edits(sounds.of(one), sounds.of(other)) <= 1
    ]
