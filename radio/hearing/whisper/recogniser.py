"""Whisper as an engine. `transcribe` changes no state, so it may run beside `match`."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from radio.errors import RadioError
from radio.hearing.engine import Likenesses, Match
from radio.hearing.grammar import Grammar, Words, split
from radio.hearing.heard import Imprint
from radio.hearing.identity import TIMBRE
from radio.hearing.imprint import CONDITIONS, Contour
from radio.hearing.signal import voicing
from radio.hearing.takes import COURSE, course
from radio.hearing.whisper import evidence
from radio.hearing.whisper.duel import duel
from radio.hearing.whisper.evidence import Evidence
from radio.hearing.whisper.network import Encoded, Memory, Network
from radio.hearing.whisper.search import search
from radio.hearing.whisper.spotting import spot
from radio.hearing.whisper.tokens import Speller, Vocabulary
from radio.sound.samples import MIC_RATE, Samples

_TINY = "e9cd7a8f"  # the digest of the model whose attention values the imprints were fitted to
_LONGEST_PROMPT = 200  # tokens
_NUMBERS = (  # Whisper often writes these in digits
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)


class Whisper:
    def __init__(self, folder: Path, language: str) -> None:
        try:
            self.vocabulary = Vocabulary(folder)
            self.network = Network(folder / "model.bin")
        except (OSError, ValueError, KeyError) as error:
            raise RadioError(
                f"{folder} is not a Whisper model that can be read; name a folder made for "
                "faster-whisper, or remove the model and get it again with `radio models`."
            ) from error
        special = self.vocabulary.special
        if language not in special or len(language) > 3:
            raise RadioError(f"Whisper does not know the language {language}; use a code like en.")
        # The English-only models, which have one token fewer, are told no language or task.
        task = (language, "transcribe") if self.vocabulary.end > 50256 else ()
        self.opening = [special[name] for name in ("startoftranscript", *task, "notimestamps")]
        numbers = _NUMBERS.split() if language == "en" else []
        self._digits = {word: str(value) for value, word in enumerate(numbers)}
        self.prepared = lru_cache(maxsize=12)(self._prepare)

    def analyse(self, samples: Samples) -> "Analysis":
        return Analysis(self, samples, self.network.encode(samples))

    def prepare(self, grammar: Grammar) -> None:
        self.prepared(grammar)

    def unhearable(self, words: Sequence[str]) -> list[str]:
        """Whisper can spell anything that has letters."""
        return [word for word in words if not split(word)]

    def transcribe(self, samples: Samples, likely: str = "") -> str:
        """At most half a minute."""
        sound, written = self.network.encode(samples), list[int]()
        before = self.vocabulary.encode(f" {likely}")[-_LONGEST_PROMPT:] if likely else []
        prompt = [self.vocabulary.special["startofprev"], *before] if before else []
        rows, memory = self.network.read(sound, self.network.blank, [*prompt, *self.opening])
        while len(written) < 6 + 8 * len(samples) / MIC_RATE:
            token = int(rows[0][: self.vocabulary.end + 1].argmax())
            if token == self.vocabulary.end:
                break
            written.append(token)
            rows, memory = self.network.read(sound, memory, [token])
        return self.vocabulary.decode(written)

    def _prepare(self, grammar: Grammar) -> tuple[Speller, list[int], Memory]:
        """The prompt shows Whisper the live words as what was said before."""
        text = "".join(f" {' '.join(words).capitalize()}." for words in _examples(grammar))
        before = self.vocabulary.special["startofprev"]
        prompt = [before, *self.vocabulary.encode(text)[:_LONGEST_PROMPT]]
        _, read = self.network.read(self._hiss, self.network.blank, prompt)
        return Speller(self.vocabulary, grammar, self._digits), prompt, read

    @cached_property
    def _hiss(self) -> Encoded:
        return self.network.encode(np.random.default_rng(0).normal(size=8000).astype(np.float32))


@dataclass
class Analysis:
    whisper: Whisper
    samples: Samples
    sound: Encoded

    @cached_property
    def imprint(self) -> Imprint:
        imprint, values = self._contour.imprint(), self.sound.values
        if self.whisper.network.digest == _TINY:
            # Later layers know less of the speaker.
            imprint |= {TIMBRE: self._contour.mean(values[:2]), COURSE: course(self.core())}
        return imprint

    def core(self) -> Samples:
        """The layers that best tell one word from another."""
        return self._contour.core([self.sound.values[2], self.sound.values[-1]])

    def match(self, grammar: Grammar, takes: Likenesses, *, hurried: bool = False) -> Match:
        return evidence.best_match(self.gather(grammar, hurried=hurried), grammar, takes)

    def gather(self, grammar: Grammar, *, hurried: bool) -> Evidence:
        network, vocabulary, opening = self._parts
        speller, prompt, read = self.whisper.prepared(grammar)
        scores = search(
            network, vocabulary, speller, self.sound, read if hurried else prompt, opening
        )
        rivals = None if hurried else evidence.dispute(scores, grammar)
        outcome = duel(network, vocabulary, self.sound, opening, *rivals) if rivals else None
        clarity = float(self.imprint[CONDITIONS][1])
        return Evidence(scores, outcome, clarity, voicing(self.samples))

    def spot(self, words: Words) -> float:
        return evidence.presence(*self.sightings(words))

    def sightings(self, words: Words) -> list[float]:
        network, vocabulary, opening = self._parts
        return spot(network, vocabulary, self.sound, opening, words)

    @property
    def _parts(self) -> tuple[Network, Vocabulary, list[int]]:
        return self.whisper.network, self.whisper.vocabulary, self.whisper.opening

    @cached_property
    def _contour(self) -> Contour:
        return Contour(self.samples)


def _examples(grammar: Grammar) -> list[Words]:
    """A few phrases that hold every live word, in no order that Whisper could try to continue."""
    phrases = list(grammar.phrases)
    for head, (_, items) in grammar.tails.items():
        phrases.append(head + tuple(word for item in items for word in item))
    phrases.sort(key=_shuffled)
    chosen: list[Words] = []
    unseen = set(grammar.vocabulary)
    while unseen:
        chosen.append(max(phrases, key=lambda words: len(unseen.intersection(words)) / len(words)))
        unseen.difference_update(chosen[-1])
    return sorted(chosen, key=_shuffled)


def _shuffled(words: Words) -> int:
    return zlib.crc32(" ".join(words).encode())
