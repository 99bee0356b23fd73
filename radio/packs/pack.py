"""A pack as the rest of the program sees it: read, checked, and merged with what it extends."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Variant:
    """One way to say a line. `text` may hold {placeholders}; a recording replaces the voice."""

    text: str
    recording: Path | None = None


@dataclass(frozen=True)
class Question:
    asks: tuple[str, ...]  # wordings of one question; the first is the plainest
    answers: tuple[str, ...]  # ways to give one answer


@dataclass(frozen=True)
class Story:
    """A war story. Its text is never a template: braces in it are only braces."""

    id: str
    title: str
    text: str
    themes: tuple[str, ...] = ()
    weight: int = 2  # 1 light, 3 heavy
    cues: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    recording: Path | None = None
    chapter: int = 0  # its place in the thread, whose stories are told in order; 0 if it has none
    needed: bool = False  # the thread makes no sense without this chapter
    retired: bool = False  # told only when it is asked for by name


@dataclass(frozen=True)
class Signal:
    memento: str
    memory: str
    voice: str = ""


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
    negations: frozenset[str] = frozenset()  # never taken for a stray word
    talk_words: frozenset[str] = frozenset()  # never left out: they show that it is talk
    numbers: tuple[str, ...] = ()  # from one, for as many as a kit has cards
    primers: tuple[str, ...] = ()  # shown to Whisper, so that it expects the game's words
    objects: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Mementos' other names
    rules: Mapping[str, str] = field(default_factory=dict)  # parts of templates, by <name>
    wordings: tuple[Paraphrase, ...] = ()


@dataclass(frozen=True)
class Pack:
    title: str
    language: str
    lines: Mapping[str, tuple[Variant, ...]]
    commands: Mapping[str, tuple[str, ...]]  # verb to its wordings; the first is the one taught
    stories: Mapping[str, Story]
    signals: tuple[Signal, ...]  # a kit takes as many as it needs from the front
    names: tuple[str, ...]
    pronounce: Mapping[str, str]  # the words are in lower case
    spare_names: tuple[str, ...] = ()  # dealt only when `names` runs out
    questions: tuple[Question, ...] = ()  # that can be asked of any story
    borrowed: frozenset[str] = frozenset()  # keys of built-in lines that may not suit this pack
    guns: bool = True  # whether they may be heard in the static
    paraphrases: Paraphrases = Paraphrases()

    @property
    def repertoire(self) -> list[Story]:
        """The stories that are told without being asked for."""
        return [story for story in self.stories.values() if not story.retired]
