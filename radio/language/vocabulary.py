"""The words that a pack gives the grammar: its taught phrases, paraphrases and word lists."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from radio.language.normalise import Words

# Two meanings that a paraphrase may have in place of a verb.
NOTHING = "nothing"  # a courtesy, such as "thank you"
UNCLEAR = "unclear"  # it is said to the set, and is no command


@dataclass(frozen=True)
class Paraphrase:
    """Templates of other ways to word one command."""

    means: tuple[str, ...]  # the first of these verbs that is live
    at: frozenset[str]  # the steps that it is confined to, if any
    generic: bool  # it gives way to another command in the same sentence
    say: tuple[str, ...]
    shared: tuple[str, ...]  # those that players also say in the fiction


@dataclass(frozen=True)
class Paraphrases:
    """The `paraphrases` section of a pack."""

    fillers: frozenset[str] = frozenset()  # skipped anywhere
    small_words: frozenset[str] = frozenset()  # the same, but not round "over", "out" and the like
    asking_words: frozenset[str] = frozenset()  # small words that start a question
    wonderings: tuple[str, ...] = ()  # two words that start no order, as in "Do I show it?"
    questions: tuple[str, ...] = ()  # that show a question without its mark, as "shall we" does
    requests: tuple[str, ...] = ()  # that open an order put as a question, as "can you" does
    hesitations: tuple[str, ...] = ()  # that leave an order unfinished, as in "Trade, hang on"
    retractions: tuple[str, ...] = ()  # that take an order back, as in "Trade, never mind"
    subjects: frozenset[str] = frozenset()  # start a statement, as small words and Codes do
    endings: frozenset[str] = frozenset()  # that any word may have added, as in "winner's"
    joining_words: frozenset[str] = frozenset()  # start a reason, or what follows from one
    repair_words: frozenset[str] = frozenset()  # come between a slip and what he meant
    negations: frozenset[str] = frozenset()  # never skipped as an odd word
    talk_words: frozenset[str] = frozenset()  # never left out: they show that it is talk
    numbers: tuple[str, ...] = ()  # from one, for as many as a kit has cards
    primers: tuple[str, ...] = ()  # shown to Whisper, so that it expects the game's words
    objects: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Mementos' other names
    rules: Mapping[str, str] = field(default_factory=dict)  # parts of templates, by <name>
    wordings: tuple[Paraphrase, ...] = ()

    def content(self, words: Words) -> Words:
        """These words without the fillers and the small words."""
        return tuple(one for one in words if not (one in self.fillers or one in self.small_words))


class Vocabulary(Protocol):
    """The part of a pack that commands are made of."""

    @property
    def commands(self) -> Mapping[str, tuple[str, ...]]:
        """The taught wordings of each verb."""

    @property
    def numbers(self) -> tuple[str, ...]:
        """The words for one, two and so on that a taught phrase may hold."""

    @property
    def award_by_number(self) -> str:
        """The wording of an award that names a card by its number."""

    @property
    def paraphrases(self) -> Paraphrases:
        """The other ways to word the commands."""
