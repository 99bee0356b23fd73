"""A Whisper model with its vocabulary, and how it is asked what was said."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper import adapter, meanings, prompts
from radio.hearing.engines.whisper.confidence import Evidence
from radio.hearing.engines.whisper.network import Encoded, Memory, Network
from radio.hearing.engines.whisper.search import Reading, Search
from radio.hearing.engines.whisper.silence import spectrogram
from radio.hearing.engines.whisper.tokens import WhisperTokeniser, read_vocabulary
from radio.language.grammar import Grammar
from radio.sound.samples import MIC_RATE, Samples


class Model(ABC):
    network: Network
    _tokeniser: WhisperTokeniser
    weights: Evidence  # of its confidence, as `python -m benchmarks.hearing.fit` finds them
    _reach: float  # of its search

    def readings(
        self, sound: Encoded, seconds: float, expected: Expected, *, hurried: bool
    ) -> list[Reading]:
        wanted = meanings.wanted(expected, phrases_only=hurried)
        given = self.network, self._tokeniser, sound, wanted, self._reach, _most_tokens(seconds)
        return self._readings(Search(*given), expected, hurried)

    @abstractmethod
    def prepare(self, expected: Expected) -> None: ...

    @abstractmethod
    def _readings(self, search: Search, expected: Expected, hurried: bool) -> list[Reading]: ...


class AdaptedModel(Model):
    """Whisper tiny in English, with the adapter."""

    weights = Evidence(-1.07, 0.2, 0.6, 1.63, -5.29, 7.97, 3.31)
    _reach = 7.0

    def __init__(self, folder: Path) -> None:
        vocabulary = read_vocabulary(folder)
        tokens = adapter.writable(vocabulary)
        self._tokeniser = WhisperTokeniser([vocabulary[token] for token in tokens])
        self.network = Network(folder / "model.bin", adapter.FILE, tokens)
        self._hiss = self.network.encode(spectrogram(prompts.hiss()))
        self._prompt = lru_cache(maxsize=6)(self._read_prompt)

    def prepare(self, expected: Expected) -> None:
        self._prompt(expected.grammar, expected.hints)

    def _readings(self, search: Search, expected: Expected, hurried: bool) -> list[Reading]:
        return search.readings(self._prompt(expected.grammar, expected.hints), hurried=hurried)

    def _read_prompt(self, grammar: Grammar, hints: tuple[str, ...]) -> Memory:
        text = adapter.cased(prompts.of(grammar, hints), self._tokeniser)
        tokens = prompts.prompt(self._tokeniser, text)
        return self.network.read(self._hiss, self.network.blank, tokens)[1]


class StockModel(Model):
    """Any Whisper as it was published. It hears its prompt in anything, so it is asked twice."""

    weights = Evidence(0.53, 0.25, 0.54, 1.47, -4.05, 7.86, 5.62)
    _reach = 10.0
    _PROMPTED = 0.65  # the share of a reading's score that comes from the search with the prompt

    def __init__(self, folder: Path, language: str) -> None:
        self._tokeniser = WhisperTokeniser(read_vocabulary(folder), language)
        self.network = Network(folder / "model.bin")

    def prepare(self, expected: Expected) -> None:
        prompts.of(expected.grammar, expected.hints)

    def transcribe(self, samples: Samples, likely: str) -> str:
        network, tokeniser, written = self.network, self._tokeniser, list[int]()
        sound = network.encode(spectrogram(samples, network.bands))
        shown = prompts.prompt(tokeniser, likely) if likely else []
        rows, memory = network.read(sound, network.blank, [*shown, *tokeniser.opening])
        for _ in range(_most_tokens(len(samples) / MIC_RATE)):
            if (token := int(rows[0][: tokeniser.end + 1].argmax())) == tokeniser.end:
                break
            written.append(token)
            rows, memory = network.read(sound, memory, [token])
        return tokeniser.decode(written)

    def _readings(self, search: Search, expected: Expected, hurried: bool) -> list[Reading]:
        tokens = prompts.prompt(self._tokeniser, prompts.of(expected.grammar, expected.hints))
        _, prompt = self.network.read(search.sound, self.network.blank, tokens)
        if not (prompted := search.readings(prompt, hurried=hurried)):
            return []
        plain, found = search.readings(self.network.blank), []
        for one in {one.words: one for one in (*plain, *prompted)}.values():
            first, second = self._score(one, prompted), self._score(one, plain)
            found.append(replace(one, score=self._PROMPTED * first + (1 - self._PROMPTED) * second))
        return sorted(found, key=lambda reading: -reading.score)

    def _score(self, reading: Reading, among: Sequence[Reading]) -> float:
        """Its score in one search, or the most that it can have had if that search dropped it."""
        scores = (one.score for one in among if one.words == reading.words)
        return next(scores, among[0].score - self._reach if among else reading.score)


def _most_tokens(seconds: float) -> int:
    """Nobody speaks faster, so any more would be Whisper repeating itself."""
    return 7 + int(8 * seconds)
