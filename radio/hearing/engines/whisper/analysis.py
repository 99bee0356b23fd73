"""One sound, encoded once, and the questions that Whisper can answer about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import soxr

from radio.heard import Embedding
from radio.hearing.audio.signal import voicing
from radio.hearing.engines.engine import DOUBTFUL, SURE, Compare, LiveSentences, Match
from radio.hearing.engines.whisper import evidence
from radio.hearing.engines.whisper.dictation import dictate, verdict
from radio.hearing.engines.whisper.evidence import CLEAR, Evidence
from radio.hearing.engines.whisper.neighbours import is_its_neighbour
from radio.hearing.engines.whisper.network import Encoded, Network
from radio.hearing.engines.whisper.prompts import Prepared, shown
from radio.hearing.engines.whisper.search import search
from radio.hearing.engines.whisper.spotting import spot
from radio.hearing.engines.whisper.tokens import WhisperTokeniser
from radio.hearing.speakers.embedding import CONDITIONS, Contour
from radio.hearing.speakers.identity import TIMBRE
from radio.hearing.speakers.takes import COURSE, LEANING, course
from radio.language.grammar import Grammar
from radio.language.normalise import Words
from radio.sound.samples import Samples
from radio.text.language import Language

# A doubtful sound is played again faster and slower, each time with another prompt. Whisper's
# slips change with these, and what was really said does not.
STRETCHES = (1.0, 0.94, 1.06)
_DOUBT = (0.005, 0.93)  # the chances of a sentence between which it gets another look
_SOME_TOKENS = slice(259, 20000, 26)  # twice as many as the decoder has dimensions
_TINY = "e9cd7a8f"  # the digest of the model whose attention values the embeddings were fitted to


@dataclass
class WhisperAnalysis:
    network: Network
    tokeniser: WhisperTokeniser
    opening: Sequence[int]
    prepared: Callable[[Grammar], Prepared]
    rules: Language
    samples: Samples
    _first: Samples | None = field(default=None, init=False)  # the first token's scores, once found

    @cached_property
    def embedding(self) -> Embedding:
        embedding, values = self._contour.embedding(), self._sound.values
        if self.network.digest == _TINY:
            # Later layers know less of the speaker.
            embedding |= {TIMBRE: self._contour.mean(values[:2]), COURSE: course(self.core())}
            if (some := self._first) is None:
                [row], _ = self.network.read(self._sound, self.network.blank, self.opening)
                some = row[_SOME_TOKENS]
            embedding[LEANING] = some - some.mean()
        return embedding

    def core(self) -> Samples:
        """The attention values of the layers that best tell one word from another."""
        return self._contour.core([self._sound.values[2], self._sound.values[-1]])

    def match(self, grammar: Grammar, compare: Compare, *, hurried: bool = False) -> Match:
        first = self.gather(grammar, hurried=hurried)
        takes = compare(self.embedding)
        looks = [evidence.chances(first, grammar, takes)]
        if not hurried and evidence.is_doubtful(looks[0]):
            others = (self.gather(grammar, look) for look in range(1, len(STRETCHES)))
            looks += [evidence.chances(other, grammar, takes) for other in others]
        match = evidence.verdict(looks, takes, lenient=not hurried)
        if match.confidence >= SURE and match.words not in takes and self._is_off(match, first):
            return Match(match.words, DOUBTFUL)
        return match

    def gather(self, grammar: Grammar, look: int = 0, *, hurried: bool = False) -> Evidence:
        prepared, sound = self.prepared(grammar), self._stretched(look)
        prompt = prepared.read if hurried else prepared.prompts[look]
        scores = search(
            self.network, self.tokeniser, prepared.speller, sound, prompt, self.opening, look > 0
        )
        if not look:
            self._first = scores.first[_SOME_TOKENS].copy()
        return Evidence(scores, float(self.embedding[CONDITIONS][1]), self._voicing)

    def understand(self, paraphrases: LiveSentences, *, thorough: bool) -> Match:
        looks = []
        for look in range(len(STRETCHES) if thorough else 1):
            primer = paraphrases.primers[min(look, len(paraphrases.primers) - 1)]
            opening = [*shown(self.tokeniser, f" {primer}"), *self.opening]
            sound = self._stretched(look)
            looks += [dictate(self.network, self.tokeniser, sound, opening, paraphrases, thorough)]
            found = verdict(looks, paraphrases)
            if not _DOUBT[0] < found.confidence < _DOUBT[1]:
                break
        if found.confidence > SURE and not thorough and self._needs_the_primer(found, paraphrases):
            return Match(found.words, SURE)
        return found

    def spot(self, words: Words) -> float:
        return evidence.presence(*self.sightings(words))

    def sightings(self, words: Words) -> list[float]:
        return spot(self.network, self.tokeniser, self._sound, self.opening, words, self.rules)

    def _is_off(self, match: Match, first: Evidence) -> bool:
        """Whether the word said was this command's neighbour, which differs by one sound."""
        word = " ".join(match.words)
        if first.clarity <= CLEAR or first.written == word:
            return False
        return is_its_neighbour(
            self.network, self.tokeniser, self._sound, self.opening, word, self.rules
        )

    def _needs_the_primer(self, found: Match, paraphrases: LiveSentences) -> bool:
        """Whether it is heard only with the prompt, as when "it is over" becomes "it is Alpha"."""
        plain = dictate(self.network, self.tokeniser, self._sound, self.opening, paraphrases, False)
        meant = paraphrases.meaning(found.words)
        return (
            sum(plain[words] for words in plain if paraphrases.meaning(words) == meant) < DOUBTFUL
        )

    def _stretched(self, look: int) -> Encoded:
        if not look:
            return self._sound
        return self.network.encode(soxr.resample(self.samples, 1, STRETCHES[look]))

    @cached_property
    def _sound(self) -> Encoded:
        return self.network.encode(self.samples)

    @cached_property
    def _contour(self) -> Contour:
        return Contour(self.samples)

    @cached_property
    def _voicing(self) -> float:
        return voicing(self.samples)
