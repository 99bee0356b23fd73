"""Reads a pack's recording of a line or a story."""

from pathlib import Path

from radio.errors import RadioError
from radio.screen_words import _
from radio.sound.samples import RATE, Samples
from radio.speaking import processing

LONGEST_RECORDING = 600  # seconds


def read_recording(path: Path) -> Samples:
    """Return the trimmed samples at RATE, or raise a RadioError if they cannot be played."""
    from radio.sound.audiofile import read_whole  # PyAV is slow to import and seldom needed

    too_long = _(
        "{file} is over {minutes} minutes long; shorten it.",
        file=path,
        minutes=LONGEST_RECORDING // 60,
    )
    samples = processing.trim(read_whole(path, RATE, LONGEST_RECORDING, too_long))
    if not len(samples):
        raise RadioError(_("{file} is silent; record it again.", file=path))
    return samples
