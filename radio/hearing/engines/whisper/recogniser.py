"""Whisper as an engine. `transcribe` changes no state, so it may run beside an analysis."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from radio.errors import RadioError
from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper import calibration
from radio.hearing.engines.whisper.adapter import LANGUAGES
from radio.hearing.engines.whisper.analysis import WhisperAnalysis
from radio.hearing.engines.whisper.model import AdaptedModel, StockModel
from radio.hearing.engines.whisper.timbre import Timbre
from radio.hearing.engines.whisper.weights import read_weights
from radio.language.normalise import words_of
from radio.sound.samples import Samples

_TINY = "e9cd7a8f"  # the digest of the model that the adapter and the embeddings were fitted to


class Whisper:
    def __init__(self, folder: Path, language: str, *, stock: bool = False) -> None:
        """With `stock`, the adapter is left out even where it would serve."""
        self._folder, self._language = folder, language
        try:
            is_tiny = _digest(folder / "model.bin") == _TINY
            self._stock_weights = calibration.TINY if is_tiny else calibration.OTHER
            is_adapted = is_tiny and language in LANGUAGES and not stock
            self.model = AdaptedModel(folder, language) if is_adapted else self._stock
            self._timbre = Timbre(folder / "model.bin") if is_tiny else None
        except (OSError, ValueError, KeyError) as error:
            raise RadioError(
                f"{folder} is not a Whisper model that can be read; name a folder made for "
                "faster-whisper, or remove the model and get it again with `radio models`."
            ) from error

    def analyse(
        self, samples: Samples, voice: Samples, expected: Expected, *, hurried: bool = False
    ) -> WhisperAnalysis:
        second = (lambda: self._stock) if isinstance(self.model, AdaptedModel) else None
        return WhisperAnalysis(self.model, self._timbre, samples, voice, expected, hurried, second)

    def prepare(self, expected: Expected) -> None:
        self.model.prepare(expected)

    def unhearable(self, words: Sequence[str]) -> list[str]:
        """List the words that have no letters, since Whisper can spell any other."""
        return [word for word in words if not words_of(word)]

    def transcribe(self, samples: Samples, likely: str = "") -> str:
        """Transcribe at most half a minute of sound, prompted with `likely`."""
        return self._stock.transcribe(samples, likely)

    @cached_property
    def _stock(self) -> StockModel:
        """It takes all dictation, since the adapter was trained on a few words at a time.

        It also gives the second opinion, as it has no leaning towards the words that were trained.
        """
        return StockModel(self._folder, self._language, self._stock_weights)


def _digest(path: Path) -> str:
    first = read_weights(path)["encoder/layer_0/ffn/linear_0/weight"]
    return hashlib.sha256(first.tobytes()).hexdigest()[:8]
