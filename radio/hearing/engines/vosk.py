"""Recognises with Vosk, by a grammar of the live phrases that a free transcript checks.

A grammar alone turns any speech into one of its phrases, at full confidence.
"""

import json
import os
import re
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.resources import files
from itertools import pairwise, product
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from radio.errors import RadioError
from radio.heard import Embedding
from radio.hearing.engines.engine import Expected, LiveSentences, Match
from radio.hearing.engines.phonemes import Phonemes
from radio.hearing.speakers.embedding import Contour
from radio.hearing.speakers.takes import Likenesses
from radio.language.grammar import Grammar
from radio.language.normalise import Words, words_of
from radio.sound.samples import MIC_RATE, Samples

_RIVALS = 5  # free transcripts compared with the grammar's choice
_APART = 0.5  # the share of differing sounds at which confidence reaches zero
_AMID = 0.35  # the same share among other words, where a chance likeness is far likelier
_IN_PART = 0.7  # the confidence in a command that is only the gist of what was said
_DISPUTED = 0.3  # the most confidence in one phrase when the free transcript is another
_COMMA, _FULL_STOP = 0.12, 0.29  # seconds of pause that are written as each
_REMEMBERED = 6  # sounds whose free transcripts are at hand
_UNKNOWN = ("[unk]", "<UNK>", "<unk>")  # as different models spell it
_TOKEN = re.compile(r"\[.*\]|<.*>")  # one of those, or a noise such as "[laughter]"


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
        self._phonemes, self._fillers = Phonemes(language), _fillers(language)
        self._free = self._free_recogniser()
        # One recogniser a list: changing the grammar of one in use aborts the process.
        self._bound = lru_cache(maxsize=8)(self._bind)
        self._spellings = lru_cache(maxsize=1024)(self._spell)
        self._written: dict[int, list[str]] = {}  # by the hash of the sound, the oldest first

    def analyse(
        self, samples: Samples, voice: Samples, expected: Expected, *, hurried: bool = False
    ) -> "VoskAnalysis":
        return VoskAnalysis(self, samples, voice, expected, hurried)

    def prepare(self, expected: Expected) -> None:
        self._bound(expected.grammar)

    def match(self, samples: Samples, grammar: Grammar, *, hurried: bool = False) -> Match:
        """Find the best live phrase. If `hurried`, give up as soon as the grammar finds none."""
        chosen = " ".join(part["text"] for part in _decode(self._bound(grammar), samples))
        words = words_of(" ".join(word for word in chosen.split() if word not in _UNKNOWN))
        if hurried and not _is_live(words, grammar):
            return Match()
        rivals = [words_of(text) for text in self.transcripts(samples)]
        fillers = self._fillers.difference(grammar.vocabulary)
        bare = [tuple(word for word in rival if word not in fillers) for rival in rivals]
        # The grammar makes a word of a filler too, so "huh, over" may come from it as "out over".
        if _is_live(bare[0], grammar) and (bare[0] == words or not _is_live(words, grammar)):
            return Match(bare[0], 1.0)
        if not _is_live(words, grammar):
            return Match()
        if self._says_more(bare[0], words):
            return Match(words, 0.0)
        # What looks like a filler may be part of a word, as in "delt ah".
        distances = [
            min(self._distance(words, rival), self._distance(words, without))
            for rival, without in zip(rivals, bare, strict=True)
        ]
        # The best transcript counts most; a lower one that agrees halves the doubt.
        doubt = (distances[0] + min(distances)) / 2
        # "No trade" is very like "oh, trade", and then neither may be obeyed unasked.
        most = _DISPUTED if grammar.phrase(bare[0]) else 1.0
        return Match(words, min(most, max(0.0, 1 - doubt / _APART)))

    def understand(self, samples: Samples, paraphrases: LiveSentences, *, thorough: bool) -> Match:
        """The likeliest free transcript that means something, if it sounds like the best.

        If `thorough`, the gist of the best will do.
        """
        texts = self.transcripts(samples)
        rivals, found = [words_of(text) for text in texts], [Match()]
        if words := next(filter(paraphrases.meaning, rivals), None):
            found.append(Match(words, 1 - self._distance(words, rivals[0]) / _AMID))
        if thorough and (gist := paraphrases.command_in(texts[0])) and paraphrases.meaning(gist):
            found.append(Match(gist, _IN_PART))
        return max(found, key=lambda match: match.confidence)

    def spot(self, samples: Samples, words: Words) -> float:
        said = words_of(self.transcripts(samples)[0])
        runs = (said[n : n + len(words)] for n in range(len(said)))
        doubt = min((self._distance(words, run) for run in runs), default=1.0)
        return max(0.0, 1 - doubt / _AMID)

    def unhearable(self, words: Sequence[str]) -> list[str]:
        return [text for text in words if not words_of(text) or not self._lines(words_of(text))]

    def transcribe(self, samples: Samples, likely: str = "") -> str:
        """Transcribe freely. Vosk has no punctuation, so pauses become commas and full stops."""
        # Threads may share a model, but not a recogniser.
        known = self._written.get(hash(samples.tobytes()))
        return (known or _write(self._free_recogniser(), samples))[0]

    def transcripts(self, samples: Samples) -> list[str]:
        """The free transcripts, the best first. Each sound is decoded only once."""
        if (key := hash(samples.tobytes())) not in self._written:
            self._written[key] = _write(self._free, samples)
            if len(self._written) > _REMEMBERED:
                del self._written[next(iter(self._written))]
        return self._written[key]

    def _distance(self, one: Words, other: Words) -> float:
        return self._phonemes.distance(" ".join(one), " ".join(other))

    def _says_more(self, said: Words, phrase: Words) -> bool:
        """Whether it has a word to spare: "get out" is not "out", however few sounds that adds."""
        shorter = (said[:n] + said[n + 1 :] for n in range(len(said)))
        whole = self._distance(phrase, said)
        return len(said) > len(phrase) and any(self._distance(phrase, s) < whole for s in shorter)

    def _spell(self, word: str) -> list[str]:
        """The model's words with these letters. Phrases come without their apostrophes."""
        spellings = [word, *(f"{word[:n]}'{word[n:]}" for n in range(len(word) + 1))]
        return [one for one in spellings if self._model.vosk_model_find_word(one) >= 0]

    def _lines(self, words: Words) -> list[str]:
        """Every way in which the model can spell a phrase."""
        return [" ".join(line) for line in product(*map(self._spellings, words))]

    def _free_recogniser(self) -> Any:
        recogniser = vosk.KaldiRecognizer(self._model, MIC_RATE)
        recogniser.SetMaxAlternatives(_RIVALS)
        recogniser.SetWords(True)
        return recogniser

    def _bind(self, grammar: Grammar) -> Any:
        phrases = list(grammar.texts)
        for head, items in grammar.runs.items():
            phrases += [head + first + second for first in items for second in ((), *items)]
        # The phrases' beginnings are listed too, for a speaker who pauses between words.
        starts = {phrase[:n] for phrase in phrases for n in range(1, len(phrase) + 1)}
        known = sorted(line for words in starts for line in self._lines(words))
        unknown = [token for token in _UNKNOWN if self._model.vosk_model_find_word(token) >= 0]
        listed = json.dumps(known + unknown, ensure_ascii=False)
        return vosk.KaldiRecognizer(self._model, MIC_RATE, listed)


@dataclass
class VoskAnalysis:
    """One sound to be put to Vosk, which has no use for the operator's takes."""

    vosk: Vosk
    samples: Samples
    voice: Samples
    expected: Expected
    hurried: bool

    @cached_property
    def embedding(self) -> Embedding:
        return Contour(self.voice).embedding()

    @property
    def written(self) -> str:
        return self.vosk.transcripts(self.samples)[0]

    def match(self, takes: Likenesses) -> Match:
        return self._match

    @cached_property
    def _match(self) -> Match:
        return self.vosk.match(self.samples, self.expected.grammar, hurried=self.hurried)

    def understand(self, *, thorough: bool) -> Match:
        if not (paraphrases := self.expected.paraphrases):
            return Match()
        return self.vosk.understand(self.samples, paraphrases, thorough=thorough)

    def spot(self, words: Words) -> float:
        return self.vosk.spot(self.samples, words)


def _load(folder: Path) -> Any:
    if os.name == "nt" and not str(folder).isascii():
        with chdir(folder):  # Vosk cannot open such a path on Windows
            return vosk.Model(".")
    return vosk.Model(str(folder))


def _fillers(language: str) -> frozenset[str]:
    """Read a language's sounds of hesitation, such as "um". One with no list has none."""
    file = files("radio.text") / "languages" / "fillers" / f"{language.partition('-')[0]}.txt"
    return frozenset(words_of(file.read_text("utf-8")) if file.is_file() else ())


def _is_live(words: Words, grammar: Grammar) -> bool:
    """Whether it is a phrase or the start of one. Vosk lets the words of phrases recombine."""
    return bool(words and (grammar.phrase(words) or grammar.following(words)))


def _write(recogniser: Any, samples: Samples) -> list[str]:
    """Transcribe freely. Vosk gives a sound in parts, and only the last part's rivals are used."""
    results = [
        [rival.get("result", []) for rival in result.get("alternatives", ())]
        for result in _decode(recogniser, samples)
    ]
    *earlier, last = [rivals for rivals in results if any(rivals)] or [[[]]]
    lead = [word for rivals in earlier for word in rivals[0]]
    return [_punctuated(lead + rival) for rival in last]


def _punctuated(timed: Sequence[Any]) -> str:
    """Join Vosk's timed words into text, with a comma or a full stop at each pause."""
    words = [one for one in timed if one["word"] in _UNKNOWN or not _TOKEN.fullmatch(one["word"])]
    text: str = words[0]["word"] if words else ""
    for before, word in pairwise(words):
        pause = word["start"] - before["end"]
        mark = "." if pause >= _FULL_STOP else "," if pause >= _COMMA else ""
        text += f"{mark} {word['word']}"
    return text


def _decode(recogniser: Any, samples: Samples) -> list[Any]:
    evened = samples * (16000 / max(float(np.abs(samples).max(initial=0)), 1e-6))
    pcm = np.pad(evened, MIC_RATE // 5).astype("<i2").tobytes()
    results = [recogniser.Result()] if recogniser.AcceptWaveform(pcm) else []
    return [json.loads(result) for result in (*results, recogniser.FinalResult())]
