"""The messages that the driver process sends to the program."""

from typing import Literal, NamedTuple

WIDTH = 4  # bytes in a sample, which is a float

# Why an output is no safe headset. "unplugged" is a headphone socket with no plug in it, and
# "unwatched" is an output that could change to a loudspeaker without the system saying so.
Exposure = Literal["unplugged", "unwatched"]


class Outlet(NamedTuple):
    """Where an output's sound is going at this moment."""

    port: str = ""  # in the system's own words, and only for comparing
    exposure: Exposure | None = None


class PlaybackStatus(NamedTuple):
    frames: int  # taken from the queue so far
    since: float  # seconds since the device last took some
    blocks: int  # callbacks so far
    gaps: int  # times so far that the device was left without sound


class Recorded(NamedTuple):
    data: bytes  # interleaved samples
    skipped: bool  # some sound was lost since the last report


class DriverRefusal(Exception):
    """The request could not be met. The text is the reason."""
