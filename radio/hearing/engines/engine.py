"""The interface that the listener needs from a recogniser."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from radio.heard import Embedding
from radio.hearing.speakers.takes import Likenesses
from radio.language.grammar import Grammar
from radio.language.normalise import Words
from radio.sound.samples import Samples

SURE = 0.5  # the confidence at which a match is acted on
DOUBTFUL = 0.15  # the confidence at which a match is worth asking about


@dataclass(frozen=True)
class Match:
    """A live phrase, or the first words of one."""

    words: Words = ()
    confidence: float = 0.0


class Meaning(Hashable, Protocol):
    @property
    def has_a_stand_in(self) -> bool:
        """Whether the sentence names something that is not known, as any mishearing can."""


class LiveSentences(Protocol):
    """The sentences that mean something now, which are far too many to list."""

    @property
    def hints(self) -> tuple[str, ...]:
        """Names and texts with the words that a recogniser would not expect."""

    @property
    def awaits_an_answer(self) -> bool:
        """Whether the set has asked a question, so that what anyone says is probably for it."""

    def prepare(self) -> None:
        """Do now whatever the first of the questions below would have to."""

    def admits(self, words: Words, begun: str = "") -> bool:
        """Whether any sentence starts with these words, and then these letters."""

    def meaning(self, words: Words) -> Meaning | None:
        """What a sentence means, which is equal for two wordings of one command."""

    def command_in(self, text: str) -> Words:
        """Pick the words that mean something, if any, out of a transcript that says more."""

    def checked(self, phrase: str, written: str) -> str:
        """What is to be obeyed, given a free transcript of the sound that was taken for `phrase`.

        It is empty if the speaker took the phrase back.
        """

    def ends_a_stop(self, phrase: str) -> bool:
        """Whether the phrase ends a stop, and so counts only alone and not as a question."""

    def doubt_of(self, command: str, written: str) -> str:
        """Words that take the `command` back, if these show that it only began a remark."""

    def takes_back(self, command: str, written: str) -> bool:
        """Whether these words take back or mend the `command`, which came just before them."""


class Expected(NamedTuple):
    """What is live."""

    grammar: Grammar = Grammar()
    paraphrases: LiveSentences | None = None

    @property
    def hints(self) -> tuple[str, ...]:
        return self.paraphrases.hints if self.paraphrases else ()


class Analysis(Protocol):
    """One sound, which can be asked several things for little more than the cost of one."""

    @property
    def embedding(self) -> Embedding: ...

    @property
    def written(self) -> str:
        """The likeliest words, live or not, with any marks that set them apart."""

    def match(self, takes: Likenesses) -> Match:
        """The live phrase that best fits the whole sound, given how like his `takes` that is."""

    def understand(self, *, thorough: bool) -> Match:
        """The meaningful sentence that does. A `thorough` answer will make do with the gist."""

    def spot(self, words: Words) -> float:
        """The confidence that these words are somewhere in it."""


class Engine(Protocol):
    def analyse(
        self, samples: Samples, voice: Samples, expected: Expected, *, hurried: bool = False
    ) -> Analysis:
        """A `hurried` analysis gives up as soon as the sound can be no live phrase.

        The speaker is measured in `voice`, which may be a closer cut than the `samples`.
        """

    def prepare(self, expected: Expected) -> None:
        """Do now whatever the first analysis with these expectations would have to."""

    def unhearable(self, words: Sequence[str]) -> list[str]: ...

    def transcribe(self, samples: Samples, likely: str = "") -> str:
        """Transcribe freely. This may run on another thread, and never makes the rest wait.

        The words of `likely` are looked out for, by an engine that can.
        """
