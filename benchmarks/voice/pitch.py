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

_LOWEST, _HIGHEST = 55, 400  # Hz


def measure(stories: Sequence[Story], renderer: Renderer) -> None:
    speeches = [said.speech for story in stories for said in told(story)]
    tracks = [_hertz(render_uncoloured(renderer, speech)) for speech in speeches]
    whole = np.concatenate(tracks)
    within = np.median([_range(track) for track in tracks if len(track) >= 20])
    print(
        f"Pitch of {len(tracks)} sentences: median {np.median(whole):.0f} Hz; 5th to 95th "
        f"percentile {_range(whole):.1f} semitones in all, {within:.1f} in the median sentence"
    )


def _range(hertz: Samples) -> float:
    low, high = np.percentile(hertz, (5, 95))
    return float(12 * np.log2(high / low))


def _hertz(samples: Samples) -> Samples:
    """The pitch of each voiced 10 ms, by the YIN method."""
    length = WINDOW + MIC_RATE // _LOWEST
    frames = sliding_window_view(soxr.resample(samples, RATE, MIC_RATE), length)[::HOP]
    return yin(frames[frames.std(axis=1) > 0.01], _HIGHEST)
