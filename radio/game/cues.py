"""What the game asks to have said or sounded. The words themselves are in the pack."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from radio.game.commands import Command

# A string is a Code and a tuple is a list of Codes.
Value = str | int | tuple[str, ...] | Command


class Audience(Enum):
    ROOM = auto()  # everyone, as part of the fiction
    OPERATOR = auto()  # his headset, or the room if he wears none
    PRIVATE = auto()  # his headset, or nowhere


@dataclass(frozen=True)
class Say:
    key: str
    to: Audience = Audience.ROOM
    values: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Tell:
    story: str


@dataclass(frozen=True)
class Name:
    soldier: str


@dataclass(frozen=True)
class LastDay:
    """Asks for the close of the running story, however much of it the table has heard."""

    heard: tuple[str, ...]
    avoided: tuple[str, ...] = ()  # themes


@dataclass(frozen=True)
class Remember:
    """Asks for a winner's Mementos, and a memory of him, to be told."""

    soldier: str


@dataclass(frozen=True)
class Sound:
    effect: Literal["sweep", "static_dies", "set_dies"]


Cue = Say | Tell | Name | LastDay | Remember | Sound


class Refusal(Exception):
    """Raised for an entry that is impossible. The game has not changed."""

    def __init__(self, key: str, **values: Value) -> None:
        super().__init__(key, values)
        self.reason = Say(f"refuse_{key}", Audience.OPERATOR, values)
