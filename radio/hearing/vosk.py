"""Vosk's ears: a grammar of the live phrases, checked against a free transcript.

A grammar alone turns any speech into one of its phrases, at full confidence.
"""

import json
import os
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from radio.errors import RadioError
from radio.hearing.engine import Compare, Match, Paraphrases
from radio.hearing.grammar import Grammar, Words, split
from radio.hearing.heard import Imprint
from radio.hearing.imprint import Contour
from radio.hearing.phonemes import Phonemes
from radio.sound.samples import MIC_RATE, Samples

_RIVALS = 5  # free transcripts compared with the grammar's choice
_APART = 0.5  # the share of differing sounds at which confidence reaches zero
_AMID = 0.35  # the same among other words, where there are many more chances of a likeness


class Vosk:
    def __init__(self, folder: Path, language: str) -> None:
        if (folder / "graph" / "HCLG.fst").exists() and not (folder / "graph" / "Gr.fst").exists():
            raise RadioError(
                f"The Vosk model in {folder} cannot take a list of phrases; use a small model."
            )
        vosk.SetLogLevel(-2)
        try:
            self._model = _load(folder)
        except Exception as error:  # Vosk raises nothing narrower
            raise RadioError(
                f"{folder} is not a Vosk model; name the unpacked folder that holds am and conf."
            ) from error
        self._phonemes = Phonemes(language)
        self._free = vosk.KaldiRecognizer(self._model, MIC_RATE)
        self._free.SetMaxAlternatives(_RIVALS)
        # One recogniser a list: changing the grammar of one in use aborts the process.
        self._bound = lru_cache(maxsize=8)(self._bind)

    def analyse(self, samples: Samples) -> "Analysis":
        return Analysis(self, samples)

    def prepare(self, grammar: Grammar) -> None:
        self._bound(grammar)

    def match(self, samples: Samples, grammar: Grammar) -> Match:
        words = split(" ".join(part["text"] for part in _decode(self._bound(grammar), samples)))
        # Vosk lets the words of different phrases recombine.
        if not words or not (grammar.phrase(words) or grammar.following(words)):
            return Match()
        rivals = self._transcripts(samples)
        distances = [self._phonemes.distance(" ".join(words), rival) for rival in rivals]
        if not distances:
            return Match()
        # The best transcript counts most; a lower one that agrees halves the doubt.
        doubt = (distances[0] + min(distances)) / 2
        if split(rivals[0]) != words and _within(words, split(rivals[0])):
            doubt = _APART  # "get out" is not "out", however few sounds it adds
        return Match(words, max(0.0, 1 - doubt / _APART))

    def understand(self, samples: Samples, paraphrases: Paraphrases) -> Match:
        """The likeliest free transcript that means something, if it sounds like the best."""
        rivals = self._transcripts(samples)
        for rival in rivals:
            if paraphrases.meaning(words := split(rival)):
                return Match(words, max(0.0, 1 - self._phonemes.distance(rival, rivals[0]) / _AMID))
        return Match()

    def spot(self, samples: Samples, words: Words) -> float:
        *earlier, last = _decode(self._free, samples)
        best = [
            rival["text"] for part in (*earlier, last) for rival in part.get("alternatives", ())[:1]
        ]
        said = " ".join(best).split()
        runs = (" ".join(said[n : n + len(words)]) for n in range(len(said)))
        doubt = min((self._phonemes.distance(" ".join(words), run) for run in runs), default=1.0)
        return max(0.0, 1 - doubt / _AMID)

    def unhearable(self, words: Sequence[str]) -> list[str]:
        return [word for word in words if not split(word) or not self._knows(split(word))]

    def transcribe(self, samples: Samples, likely: str = "") -> str:
        # Threads may share a model, but not a recogniser.
        parts = _decode(vosk.KaldiRecognizer(self._model, MIC_RATE), samples)
        return " ".join(word for part in parts for word in part["text"].split())

    def _transcripts(self, samples: Samples) -> list[str]:
        *earlier, last = _decode(self._free, samples)
        lead = [part["alternatives"][0]["text"] for part in earlier]
        return [" ".join([*lead, one["text"]]).strip() for one in last.get("alternatives", ())]

    def _knows(self, words: Words) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in words)

    def _bind(self, grammar: Grammar) -> Any:
        lines = list(grammar.phrases)
        for head, (_, items) in grammar.tails.items():
            lines += [head + first + second for first in items for second in ((), *items)]
        # Beginnings too, for a speaker who pauses between words.
        starts = {line[:n] for line in lines for n in range(1, len(line) + 1)}
        known = sorted(" ".join(words) for words in starts if self._knows(words))
        unknown = [token for token in ("[unk]", "<UNK>", "<unk>") if self._knows((token,))]
        listed = json.dumps(known + unknown, ensure_ascii=False)
        return vosk.KaldiRecognizer(self._model, MIC_RATE, listed)


@dataclass
class Analysis:
    """Vosk has no use for the operator's takes, and no quicker way to match."""

    vosk: Vosk
    samples: Samples

    @cached_property
    def imprint(self) -> Imprint:
        return Contour(self.samples).imprint()

    def match(self, grammar: Grammar, compare: Compare, *, hurried: bool = False) -> Match:
        return self.vosk.match(self.samples, grammar)

    def understand(self, paraphrases: Paraphrases, *, keen: bool) -> Match:
        """It writes no punctuation, without which no aside can be told from the command."""
        return self.vosk.understand(self.samples, paraphrases)

    def spot(self, words: Words) -> float:
        return self.vosk.spot(self.samples, words)


def _load(folder: Path) -> Any:
    if os.name == "nt" and not str(folder).isascii():
        with chdir(folder):  # Vosk cannot open such a path on Windows
            return vosk.Model(".")
    return vosk.Model(str(folder))


def _within(part: Words, whole: Words) -> bool:
    return any(whole[n : n + len(part)] == part for n in range(len(whole)))


def _decode(recogniser: Any, samples: Samples) -> list[Any]:
    evened = samples * (16000 / max(float(np.abs(samples).max(initial=0)), 1e-6))
    pcm = np.pad(evened, MIC_RATE // 5).astype("<i2").tobytes()
    results = [recogniser.Result()] if recogniser.AcceptWaveform(pcm) else []
    return [json.loads(result) for result in (*results, recogniser.FinalResult())]
