"""A quick version of the listening in benchmarks/air.py."""

import numpy as np

from benchmarks.air import playing, stirred
from benchmarks.hearing.ears import GameEars, Live
from radio.air import Air
from radio.sound import MIC_RATE, RATE
from radio.sound.resample import Resampler
from tests.synthetic import say


def test_the_static_does_not_wake_the_recogniser_but_a_command_over_it_does():
    ears, live = GameEars("whisper", None, 1), Live(["over", "bravo takes delta"])
    mixer, convert = playing(Air("reception", seed=1)), Resampler(RATE, MIC_RATE)
    mic = np.concatenate([convert(mixer.render(RATE)) for _ in range(13)])[MIC_RATE:]
    assert stirred(ears, live, mic, None)["wakings"] == 0

    command = say("Bravo takes Delta.")
    mic[6 * MIC_RATE :][: len(command)] += command
    counts = stirred(ears, live, mic, None)
    assert counts["wakings"] > 0
    assert counts["commands"] == 1
