"""What the listener asks of a recogniser."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from radio.hearing.heard import Embedding
from radio.language.grammar import Grammar
from radio.language.normalise import Words
from radio.sound.samples import Samples

SURE = 0.5  # the confidence at which a match is acted on
DOUBTFUL = 0.15  # and at which it is worth asking about


class Likeness(NamedTuple):
    """Of a sound to the operator's own takes of one phrase, from -1 to 1."""

    courses: Sequence[float]  # for each take, the nearest first
    leaning: float


Likenesses = Mapping[Words, Likeness]
Compare = Callable[[Embedding], Likenesses]


@dataclass(frozen=True)
class Match:
    """A live phrase, or the first words of one."""

    words: Words = ()
    confidence: float = 0.0


class Meaning(Protocol):
    """Equal for two wordings of one command."""

    @property
    def unknown(self) -> bool:
        """Whether some of the words could have been any at all."""


class Paraphrases(Protocol):
    """The sentences that mean something now, which are far too many to list."""

    @property
    def primers(self) -> Sequence[str]:
        """Texts with the words that a recogniser would not expect, the shortest first."""

    @property
    def awaits_an_answer(self) -> bool:
        """Then what is said is probably meant for the set, whoever says it."""

    def admits(self, words: Words, begun: str = "") -> bool:
        """Whether one starts with these words, and then these letters."""

    def meaning(self, words: Words) -> Meaning | None: ...

    def gist(self, text: str) -> Words:
        """The words that mean something, out of a transcript that says more. Or none."""

    def checked(self, phrase: str, written: str) -> str:
        """What is to be obeyed, given a free transcript of the sound that was taken for `phrase`.

        It is empty if the speaker took the phrase back.
        """

    def ends_a_stop(self, phrase: str) -> bool:
        """Such a phrase counts only when it is said by itself, and not as a question."""

    def primer_for(self, command: str) -> str:
        """A text that makes a recogniser expect the `command`, and a second thought about it."""

    def takes_back(self, command: str, written: str) -> bool:
        """Whether these words take back or mend the `command`, which came just before them."""


class Analysis(Protocol):
    """One sound, which can be asked several things for little more than the cost of one."""

    @property
    def embedding(self) -> Embedding: ...

    def match(self, grammar: Grammar, compare: Compare, *, hurried: bool = False) -> Match:
        """The best account that the grammar can give of the whole sound.

        It may `compare` the embedding with his takes, once matching has made that cheap to get.
        A `hurried` one comes sooner, and is as confident only where the sound is clear.
        """

    def understand(self, paraphrases: Paraphrases, *, thorough: bool) -> Match:
        """The best account that the paraphrases can give of the whole sound.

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
        """May run on another thread while the rest is called, and never makes it wait.

        The words of `likely` are looked out for, by an engine that can.
        """
