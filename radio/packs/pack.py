"""A pack as the rest of the program sees it: read, checked, and merged with what it extends."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from radio.language.vocabulary import Paraphrases, Vocabulary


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
    unsuitable: frozenset[str] = frozenset()  # built-in lines that are said only if they must be
    guns: bool = True  # whether they may be heard in the static
    paraphrases: Paraphrases = field(default_factory=Paraphrases)

    def has(self, *keys: str) -> bool:
        """Whether these lines suit the pack. An optional line that does not is left out."""
        return self.lines.keys() >= set(keys) and self.unsuitable.isdisjoint(keys)

    @property
    def repertoire(self) -> list[Story]:
        """The stories that are told without being asked for."""
        return [story for story in self.stories.values() if not story.retired]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        lines = {key: variants[0].text for key, variants in self.lines.items()}
        return Vocabulary(self.language, self.commands, self.paraphrases, lines)
