"""Describes one thing to be said, and how to say it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from radio.errors import RadioError
from radio.text.sentences import Delivery

# Who is speaking. A profile has a voice for each.
Part = Literal["room", "sergeant", "relative", "headset", "aid"]


@dataclass(frozen=True)
class Speech:
    text: str  # one sentence
    channel: Literal["room", "headset", "aid"] = "room"  # "aid" is the soft voice, in the room
    pace: Delivery = "order"
    speed: float = 1.0  # on top of the profile's own: 1.1 is a tenth quicker
    recording: Path | None = None  # played in place of the text
    echo: bool = False  # a dying echo, for the Name
    character: Literal["sergeant", "relative"] | None = None  # if not the room's usual voice
    following: str = ""  # the sentence that it leads into, by which an engine may phrase it

    @property
    def part(self) -> Part:
        return self.character if self.character and self.channel == "room" else self.channel


class BadRecording(RadioError):
    """A Speech's recording cannot be played. The text is the notice for the operator."""
