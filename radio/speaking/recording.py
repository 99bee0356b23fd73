"""Reads a pack's recording of a line or a story."""

from pathlib import Path

from radio.errors import RadioError
from radio.sound.samples import RATE, Samples
from radio.speaking import processing

LONGEST_RECORDING = 600  # seconds


def read_recording(path: Path) -> Samples:
    """Return the trimmed samples at RATE, or raise a RadioError if they cannot be played."""
    from radio.sound.audiofile import read_whole  # PyAV is slow to import and seldom needed

    too_long = f"{path} is over {LONGEST_RECORDING // 60} minutes long; shorten it."
    samples = processing.trim(read_whole(path, RATE, LONGEST_RECORDING, too_long))
    if not len(samples):
        raise RadioError(f"{path} is silent; record it again.")
    return samples
