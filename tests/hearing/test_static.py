"""A quick version of the listening in benchmarks/air.py."""

from unittest.mock import patch

import numpy as np

from harness.synthetic import say
from radio.air import Air
from radio.sound import MIC_RATE, RATE, Mixer
from radio.sound.resample import Resampler
from tests.hearing.rooms import commands, feed, listening


def test_the_static_does_not_wake_the_recogniser_but_a_command_over_it_does(whisper):
    def wakings_and_commands(mic):
        listener = listening(whisper, ["over", "bravo takes delta"])
        with patch.object(whisper, "analyse", wraps=whisper.analyse) as analyse:
            heard = feed(listener, mic, block=MIC_RATE // 10) + listener.flush()
        return analyse.call_count, commands(heard)

    mixer, convert = Mixer(), Resampler(RATE, MIC_RATE)
    mixer.air(Air("reception", seed=1))
    mixer.static(1, fade=0)
    mic = np.concatenate([convert(mixer.render(RATE)) for _ in range(13)])[MIC_RATE:]
    assert wakings_and_commands(mic) == (0, [])

    command = say("Bravo takes Delta.")
    mic[6 * MIC_RATE :][: len(command)] += command
    wakings, heard = wakings_and_commands(mic)
    assert wakings > 0
    assert heard == ["bravo takes delta"]
