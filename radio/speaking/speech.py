"""Describes one thing to be said, and how to say it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from radio.errors import RadioError
from radio.text.sentences import Delivery


@dataclass(frozen=True)
class Speech:
    text: str  # one sentence
    channel: Literal["room", "headset", "aid"] = "room"  # "aid" is the soft voice, in the room
    pace: Delivery = "order"
    speed: float = 1.0  # on top of the profile's own: 1.1 is a tenth quicker
    recording: Path | None = None  # played in place of the text
    echo: bool = False  # a dying echo, for the Name


class BadRecording(RadioError):
    """A Speech's recording cannot be played. The text is the notice for the operator."""
