"""One sound, which is encoded once and searched once, and the questions that this answers.

A phrase that could go either way is put to a second model, unless the first was drilled in those
words or the operator has given takes of them.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from radio.heard import Embedding
from radio.hearing.engines.engine import Expected, Match
from radio.hearing.engines.whisper import meanings
from radio.hearing.engines.whisper.confidence import Opinion, blended, candidates, decide, opinion
from radio.hearing.engines.whisper.decoys import or_a_decoy
from radio.hearing.engines.whisper.model import Model
from radio.hearing.engines.whisper.network import Encoded
from radio.hearing.engines.whisper.search import Reading
from radio.hearing.engines.whisper.silence import spectrogram
from radio.hearing.engines.whisper.timbre import Timbre
from radio.hearing.speakers.embedding import Contour
from radio.hearing.speakers.identity import TIMBRE
from radio.hearing.speakers.takes import PRONUNCIATION, Likenesses
from radio.language.normalise import Words
from radio.sound.samples import MIC_RATE, Samples

_DOUBT = (0.15, 0.8)  # the confidences between which a second opinion can change what is obeyed


@dataclass
class WhisperAnalysis:
    model: Model
    timbre: Timbre | None  # voices and takes are measured only for Whisper tiny
    samples: Samples
    voice: Samples  # the part of them in which the voice is measured
    expected: Expected
    hurried: bool
    second_model: Callable[[], Model] | None = None

    @cached_property
    def embedding(self) -> Embedding:
        voice = Contour(self.voice)
        embedding = voice.embedding()
        if self.timbre:
            embedding[TIMBRE] = voice.mean(self.timbre.values(spectrogram(self.voice)))
            embedding[PRONUNCIATION] = self.model.pronunciation(self._sound)
        return embedding

    @cached_property
    def readings(self) -> list[Reading]:
        seconds = len(self.samples) / MIC_RATE
        return self.model.readings(self._sound, seconds, self.expected, hurried=self.hurried)

    @property
    def written(self) -> str:
        return self.readings[0].text if self.readings else ""

    def match(self, takes: Likenesses) -> Match:
        interpret = meanings.as_a_phrase(self.expected)
        return self._decide(or_a_decoy(interpret, self.model.decoys), takes)

    def understand(self, *, thorough: bool) -> Match:
        interpret = meanings.as_a_sentence(self.expected, or_its_gist=thorough)
        return decide(self._opinion(interpret, {}), {})

    def spot(self, words: Words) -> float:
        return self._decide(meanings.as_holding(words), {}).confidence

    def _decide(self, interpret: meanings.Interpret, takes: Likenesses) -> Match:
        match = decide(first := self._opinion(interpret, takes), takes)
        is_open = _DOUBT[0] < match.confidence < _DOUBT[1] and not self.hurried
        is_familiar = match.words in takes or self.model.is_drilled_in(match.words)
        if is_open and not is_familiar and self._second:
            return decide(blended(first, self._second._opinion(interpret, takes)), takes)
        return match

    def _opinion(self, interpret: meanings.Interpret, takes: Likenesses) -> Opinion:
        found = candidates(self.readings, interpret, takes, self.model)
        return opinion(found, self.model.weights)

    @cached_property
    def _second(self) -> "WhisperAnalysis | None":
        return replace(self, model=self.second_model()) if self.second_model else None

    @cached_property
    def _sound(self) -> Encoded:
        network = self.model.network
        return network.encode(spectrogram(self.samples, network.bands))
