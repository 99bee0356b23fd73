"""The words that a pack gives the grammar: its taught phrases, paraphrases and word lists."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from radio.language.normalise import Words, without_accents, words_of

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
    turn_primers: tuple[str, ...] = ()  # the same, for talk that may end with "over"
    objects: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Mementos' other names
    themes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # themes' other names
    rules: Mapping[str, str] = field(default_factory=dict)  # parts of templates, by <name>
    wordings: tuple[Paraphrase, ...] = ()

    def content(self, words: Words) -> Words:
        """These words without the fillers and the small words."""
        return tuple(one for one in words if not (one in self.fillers or one in self.small_words))


@dataclass(frozen=True)
class Vocabulary:
    """The part of a pack that commands and answers are made of."""

    language: str
    commands: Mapping[str, tuple[str, ...]]  # each verb's wordings; the first is the one taught
    paraphrases: Paraphrases
    lines: Mapping[str, str]  # the first variant of each, since some lines are lists of words
    # The phrases of verbs that are listened for but never obeyed, as a programme reads them itself.
    listened_for: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    themes: Mapping[str, str] = field(default_factory=dict)  # their names, by id
    titles: Mapping[str, str] = field(default_factory=dict)  # of the stories, by id
    players: Mapping[str, str] = field(default_factory=dict)  # their first names, by Code

    def names_of(self, codes: Sequence[str]) -> list[tuple[str, str]]:
        """Each Code with what stands for it: itself, and any first name of its player."""
        named = [(code, self.players[code]) for code in codes if code in self.players]
        bare = [(code, without_accents(name).replace("'", "")) for code, name in named]
        return list(dict.fromkeys([*((code, code) for code in codes), *named, *bare]))

    @property
    def numbers(self) -> tuple[str, ...]:
        """The words for one, two and so on that a taught phrase may hold."""
        return tuple(word.strip() for word in self.lines["numbers"].split(","))

    def listed(self, key: str) -> tuple[str, ...]:
        """The items of a line that is a list with commas between."""
        return tuple(item.strip() for item in self.lines[key].split(",") if words_of(item))

    def valued(self, key: str) -> Iterator[tuple[str, Fraction]]:
        """The wordings and values in a line such as "1/2, half; 2, a couple, a pair"."""
        for group in self.lines[key].split(";"):
            value, *wordings = (part.strip() for part in group.split(","))
            if re.fullmatch(r"\d+(/[1-9]\d*)?", value):
                yield from ((wording, Fraction(value)) for wording in wordings if words_of(wording))
