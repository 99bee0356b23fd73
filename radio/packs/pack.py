"""A pack as the rest of the program sees it: read, checked, and merged with what it extends."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from gettext import NullTranslations
from pathlib import Path

from radio.language.normalise import normal
from radio.language.vocabulary import Paraphrases, Vocabulary


@dataclass(frozen=True)
class Variant:
    """One way to say a line. `text` may hold {placeholders}; a recording replaces the voice."""

    text: str
    recording: Path | None = None


GUNS = "guns"  # a theme of the static too, whether or not any story has it
BLANK = (Variant(""),)  # the variants of a line that is left out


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
    gist: tuple[str, ...] = ()  # a few plain sentences
    own: bool = field(default=False, compare=False)  # it is the table's own, and so is told early
    marked: bool = False  # it must be told


@dataclass(frozen=True)
class Signal:
    memento: str
    memory: str
    voice: str = ""


@dataclass(frozen=True)
class Features:
    """The parts of the evening and the kit that are left out if a pack has no words for them."""

    set_up: bool = True  # the questions before a game
    operator_question: bool = True  # the one that asks whether there is an operator
    kit_announcement: bool = True
    sound_off: bool = True  # whether it starts by itself
    missing_award_question: bool = True
    discreet_recall: bool = True  # an award can be recalled without its Code
    award_by_object: bool = True
    award_by_number: bool = True
    prompt_by_touch: bool = True
    last_day: bool = True  # the close of the running story
    lesson_by_touch: bool = True
    lesson_in_asking: bool = True  # the steps that teach "what now" and "say again"
    guide_page: bool = True
    relative_page: bool = True
    roles: bool = True
    box_label: bool = True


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
    features: Features = Features()
    guns: bool = True  # whether they may be heard in the static
    paraphrases: Paraphrases = field(default_factory=Paraphrases)
    ending: str = ""  # the id of the chapter that the Epilogue sums up
    avoided: tuple[str, ...] = ()  # the themes whose stories have been taken out
    left_out: Mapping[str, str] = field(default_factory=dict)  # their titles, by id
    players: Mapping[str, str] = field(default_factory=dict)  # first names that stand for Codes
    theme_names: Mapping[str, str] = field(default_factory=dict)  # by id, where they differ from it
    screen: NullTranslations = field(default_factory=NullTranslations, compare=False)

    @property
    def codes(self) -> tuple[str, ...]:
        """The six Codes that soldiers have, unless others are given."""
        return tuple(code.strip().lower() for code in self.lines["codes"][0].text.split(","))

    def theme_name(self, theme: str) -> str:
        return self.theme_names.get(theme) or normal(theme)

    @property
    def themes(self) -> list[str]:
        """Every theme that can be avoided, or has been."""
        carried = (theme for story in self.stories.values() for theme in story.themes)
        return sorted({GUNS, *self.avoided, *carried})

    @property
    def repertoire(self) -> list[Story]:
        """The stories that are told without being asked for."""
        return [story for story in self.stories.values() if not story.retired]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        lines = {key: variants[0].text for key, variants in self.lines.items()}
        return Vocabulary(
            self.language,
            self.commands,
            self.paraphrases,
            lines,
            themes={theme: self.theme_name(theme) for theme in self.themes},
            titles={**self.left_out, **{story.id: story.title for story in self.stories.values()}},
            players=self.players,
        )
