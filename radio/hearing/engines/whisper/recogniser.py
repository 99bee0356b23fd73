"""Whisper as an engine. `transcribe` changes no state, so it may run beside an analysis."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from radio.errors import RadioError
from radio.hearing.engines.whisper.analysis import STRETCHES, WhisperAnalysis
from radio.hearing.engines.whisper.network import Encoded, Network
from radio.hearing.engines.whisper.prompts import LONGEST_PROMPT, Prepared, prompt
from radio.hearing.engines.whisper.tokens import Speller, WhisperTokeniser
from radio.language.grammar import Grammar
from radio.language.normalise import words_of
from radio.sound.samples import MIC_RATE, Samples
from radio.text.language import rules_for


class Whisper:
    def __init__(self, folder: Path, language: str) -> None:
        try:
            self._tokeniser = WhisperTokeniser(folder)
            self._network = Network(folder / "model.bin")
        except (OSError, ValueError, KeyError) as error:
            raise RadioError(
                f"{folder} is not a Whisper model that can be read; name a folder made for "
                "faster-whisper, or remove the model and get it again with `radio models`."
            ) from error
        special = self._tokeniser.special
        if language not in special or len(language) > 3:
            raise RadioError(f"Whisper does not know the language {language}; use a code like en.")
        # The English-only models, which have one token fewer, are told no language or task.
        task = (language, "transcribe") if self._tokeniser.end > 50256 else ()
        self._opening = [special[name] for name in ("startoftranscript", *task, "notimestamps")]
        self._rules = rules_for(language)
        numbers = self._rules.listed("heard_as_digits")
        self._digits = {word: str(value) for value, word in enumerate(numbers)}
        self._prepared = lru_cache(maxsize=6)(self._prepare)

    def analyse(self, samples: Samples) -> WhisperAnalysis:
        return WhisperAnalysis(
            self._network, self._tokeniser, self._opening, self._prepared, self._rules, samples
        )

    def prepare(self, grammar: Grammar) -> None:
        self._prepared(grammar)

    def unhearable(self, words: Sequence[str]) -> list[str]:
        """List the words that have no letters, since Whisper can spell any other."""
        return [word for word in words if not words_of(word)]

    def transcribe(self, samples: Samples, likely: str = "") -> str:
        """Transcribe at most half a minute of sound, prompted with `likely`."""
        sound, written = self._network.encode(samples), list[int]()
        before = self._tokeniser.encode(f" {likely}")[-LONGEST_PROMPT:] if likely else []
        shown = [self._tokeniser.special["startofprev"], *before] if before else []
        rows, memory = self._network.read(sound, self._network.blank, [*shown, *self._opening])
        while len(written) < 6 + 8 * len(samples) / MIC_RATE:
            token = int(rows[0][: self._tokeniser.end + 1].argmax())
            if token == self._tokeniser.end:
                break
            written.append(token)
            rows, memory = self._network.read(sound, memory, [token])
        return self._tokeniser.decode(written)

    def _prepare(self, grammar: Grammar) -> Prepared:
        prompts = [prompt(self._tokeniser, grammar, look) for look in range(len(STRETCHES))]
        _, read = self._network.read(self._hiss, self._network.blank, prompts[0])
        return Prepared(Speller(self._tokeniser, grammar, self._digits), prompts, read)

    @cached_property
    def _hiss(self) -> Encoded:
        return self._network.encode(np.random.default_rng(0).normal(size=8000).astype(np.float32))
