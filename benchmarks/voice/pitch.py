"""How far the voice rises and falls as it tells a story. A narrow range is a drone."""

from collections.abc import Sequence

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from benchmarks.voice.script import told
from harness.uncoloured import render_uncoloured
from radio.hearing.audio.intonation import HOP, WINDOW, yin
from radio.packs import Story
from radio.sound import MIC_RATE, RATE
from radio.sound.samples import Samples
from radio.speaking.renderer import Renderer

LEAST = 12  # semitones, which is the storyteller's target

_LOWEST, _HIGHEST = 55, 400  # Hz


def measure(stories: Sequence[Story], renderer: Renderer) -> bool:
    tracks = [
        np.concatenate([_hertz(render_uncoloured(renderer, said.speech)) for said in told(story)])
        for story in stories
    ]
    ranges = list(map(_range, tracks))
    print(
        f"Pitch of {len(tracks)} stories: median {np.median(np.concatenate(tracks)):.0f} Hz; "
        f"5th to 95th percentile {np.median(ranges):.1f} semitones in the median story, and "
        f"{min(ranges):.1f} in the flattest"
    )
    return bool(np.median(ranges) >= LEAST)


def _range(hertz: Samples) -> float:
    low, high = np.percentile(hertz, (5, 95))
    return float(12 * np.log2(high / low))


def _hertz(samples: Samples) -> Samples:
    """The pitch of each voiced 10 ms, by the YIN method."""
    length = WINDOW + MIC_RATE // _LOWEST
    frames = sliding_window_view(soxr.resample(samples, RATE, MIC_RATE), length)[::HOP]
    return yin(frames[frames.std(axis=1) > 0.01], _HIGHEST)
