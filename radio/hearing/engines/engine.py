"""The interface that the listener needs from a recogniser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from radio.heard import Embedding
from radio.hearing.speakers.takes import Likenesses
from radio.language.grammar import Grammar
from radio.language.normalise import Words
from radio.sound.samples import Samples

SURE = 0.5  # the confidence at which a match is acted on
DOUBTFUL = 0.15  # the confidence at which a match is worth asking about


Compare = Callable[[Embedding], Likenesses]


@dataclass(frozen=True)
class Match:
    """A live phrase, or the first words of one."""

    words: Words = ()
    confidence: float = 0.0


class Meaning(Protocol):
    """What a sentence means. It is equal for two wordings of one command."""

    @property
    def unknown(self) -> bool:
        """Whether some of the words could have been any at all."""


class LiveSentences(Protocol):
    """The sentences that mean something now, which are far too many to list."""

    @property
    def primers(self) -> Sequence[str]:
        """Texts with the words that a recogniser would not expect, the shortest first."""

    @property
    def awaits_an_answer(self) -> bool:
        """Whether the set has asked a question, so that what anyone says is probably for it."""

    def admits(self, words: Words, begun: str = "") -> bool:
        """Whether any sentence starts with these words, and then these letters."""

    def meaning(self, words: Words) -> Meaning | None: ...

    def command_in(self, text: str) -> Words:
        """Pick the words that mean something, if any, out of a transcript that says more."""

    def checked(self, phrase: str, written: str) -> str:
        """What is to be obeyed, given a free transcript of the sound that was taken for `phrase`.

        It is empty if the speaker took the phrase back.
        """

    def ends_a_stop(self, phrase: str) -> bool:
        """Whether the phrase ends a stop, and so counts only alone and not as a question."""

    def primer_for(self, command: str) -> str:
        """A text that makes a recogniser expect the `command`, and a second thought about it."""

    def doubt_of(self, command: str, written: str) -> str:
        """Words that take the `command` back, if these show that it only began a remark."""

    def takes_back(self, command: str, written: str) -> bool:
        """Whether these words take back or mend the `command`, which came just before them."""


class Analysis(Protocol):
    """One sound, which can be asked several things for little more than the cost of one."""

    @property
    def embedding(self) -> Embedding: ...

    def match(self, grammar: Grammar, compare: Compare, *, hurried: bool = False) -> Match:
        """Find the phrase of the grammar that best fits the whole sound.

        It may `compare` the embedding with his takes, once matching has made that cheap to get.
        A `hurried` one comes sooner, and is as confident only where the sound is clear.
        """

    def understand(self, paraphrases: LiveSentences, *, thorough: bool) -> Match:
        """Find the meaningful sentence that best fits the whole sound.

        A `thorough` one tries harder, and will make do with the gist.
        """

    def spot(self, words: Words) -> float:
        """The confidence that these words are somewhere in it."""


class Engine(Protocol):
    def analyse(self, samples: Samples) -> Analysis: ...

    def prepare(self, grammar: Grammar) -> None:
        """Do now whatever the first match with this grammar would have to."""

    def unhearable(self, words: Sequence[str]) -> list[str]: ...

    def transcribe(self, samples: Samples, likely: str = "") -> str:
        """Transcribe freely. This may run on another thread, and never makes the rest wait.

        The words of `likely` are looked out for, by an engine that can.
        """
