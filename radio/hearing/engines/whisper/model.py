"""A Whisper model with its vocabulary, and how it is asked what was said."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from functools import lru_cache
from pathlib import Path

from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper import adapter, calibration, meanings, prompts
from radio.hearing.engines.whisper.confidence import Evidence
from radio.hearing.engines.whisper.decoys import DECOYS, Decoys, with_decoys
from radio.hearing.engines.whisper.network import Encoded, Memory, Network
from radio.hearing.engines.whisper.search import Reading, Search
from radio.hearing.engines.whisper.silence import spectrogram
from radio.hearing.engines.whisper.tokens import WhisperTokeniser, captions, read_vocabulary
from radio.language.normalise import Words
from radio.sound.samples import MIC_RATE, Samples


class Model(ABC):
    _reach: float  # of its search
    _drilled: Collection[str] = ()
    decoys: Decoys = ()

    def __init__(self, network: Network, tokeniser: WhisperTokeniser, weights: Evidence) -> None:
        self.network, self._tokeniser, self.weights = network, tokeniser, weights
        self._hiss = network.encode(spectrogram(prompts.hiss(), network.bands))
        self.surprisal: Callable[[Words], float] = lru_cache(maxsize=512)(self._surprisal)

    def readings(
        self, sound: Encoded, seconds: float, expected: Expected, *, hurried: bool
    ) -> list[Reading]:
        expected = with_decoys(expected, self.decoys)
        wanted = meanings.wanted(expected, phrases_only=hurried)
        most_tokens = _most_tokens(seconds)
        search = Search(self.network, self._tokeniser, sound, wanted, self._reach, most_tokens)
        prompt = self._prompt(prompts.of(expected.grammar, expected.hints), sound)
        return search.readings(prompt, hurried=hurried)

    def prepare(self, expected: Expected) -> None:
        prompts.of(expected.grammar, expected.hints)

    def pronunciation(self, sound: Encoded) -> Samples:
        """It is measured as English in every language, since it was fitted on English."""
        opening = ("startoftranscript", "en", "transcribe", "notimestamps")
        return self.network.state(sound, [self._tokeniser.special[one] for one in opening])

    def is_drilled_in(self, words: Words) -> bool:
        return len(words) == 1 and words[0] in self._drilled

    @abstractmethod
    def _prompt(self, text: str, sound: Encoded) -> Memory: ...

    def _surprisal(self, words: Words) -> float:
        """How little Whisper expects these words where nothing has been said, in nats."""
        tokens = self._tokeniser.encode(f" {adapter.cased(' '.join(words), self._tokeniser)}")
        return -self.network.log_probability(self._hiss, self._tokeniser.opening, tokens)

    def _read(self, text: str, sound: Encoded) -> Memory:
        tokens, blank = prompts.prompt(self._tokeniser, text), self.network.blank
        return self.network.read(sound, blank, tokens)[1] if tokens else blank


class AdaptedModel(Model):
    """Whisper tiny with the adapter, which has learnt to read a prompt before there is a sound."""

    _reach = 7.0

    def __init__(self, folder: Path, language: str) -> None:
        vocabulary = read_vocabulary(folder)
        tokens = adapter.writable(vocabulary)
        tokeniser = WhisperTokeniser([vocabulary[token] for token in tokens], language)
        network = Network(folder / "model.bin", adapter.FILE, tokens)
        super().__init__(network, tokeniser, calibration.ADAPTED)
        self._drilled, self.decoys = adapter.DRILLED[language], DECOYS.get(language, ())
        self._read_ahead = lru_cache(maxsize=6)(self._read_over_hiss)

    def prepare(self, expected: Expected) -> None:
        self._read_ahead(prompts.of(with_decoys(expected, self.decoys).grammar, expected.hints))

    def _prompt(self, text: str, sound: Encoded) -> Memory:
        return self._read_ahead(text)

    def _read_over_hiss(self, text: str) -> Memory:
        return self._read(adapter.cased(text, self._tokeniser), self._hiss)


class StockModel(Model):
    """Any Whisper as it was published."""

    _reach = 10.0

    def __init__(self, folder: Path, language: str, weights: Evidence) -> None:
        vocabulary = read_vocabulary(folder)
        tokeniser = WhisperTokeniser(vocabulary, language)
        network = Network(folder / "model.bin", suppressed=captions(vocabulary))
        super().__init__(network, tokeniser, weights)

    def transcribe(self, samples: Samples, likely: str) -> str:
        network, tokeniser, written = self.network, self._tokeniser, list[int]()
        sound = network.encode(spectrogram(samples, network.bands))
        shown = prompts.prompt(tokeniser, likely)
        rows, memory = network.read(sound, network.blank, [*shown, *tokeniser.opening])
        for _ in range(_most_tokens(len(samples) / MIC_RATE)):
            if (token := int(rows[0][: tokeniser.end + 1].argmax())) == tokeniser.end:
                break
            written.append(token)
            rows, memory = network.read(sound, memory, [token])
        return tokeniser.decode(written)

    def _prompt(self, text: str, sound: Encoded) -> Memory:
        return self._read(text, sound)


def _most_tokens(seconds: float) -> int:
    """Nobody speaks faster, so any more would be Whisper repeating itself."""
    return 7 + int(8 * seconds)
