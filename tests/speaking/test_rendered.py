"""The store of speech that was rendered ahead, and its change of speed."""

import numpy as np
import pytest

from radio import paths
from radio.errors import RadioError
from radio.sound.samples import RATE
from radio.speaking import processing
from radio.speaking.rendered import RenderedSpeech

TAKE = (0.5 * np.sin(2 * np.pi * 200 * np.arange(2 * RATE) / RATE)).astype(np.float32)


def hertz(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def test_a_take_comes_back_in_step_and_takes_a_fraction_of_the_room():
    RenderedSpeech().put("a", TAKE)
    back = RenderedSpeech().get("a")
    assert abs(len(back) - len(TAKE)) < RATE / 1000
    assert np.corrcoef(back[:RATE], TAKE[:RATE])[0, 1] > 0.99
    assert (paths.rendered() / "a").stat().st_size < 2 * len(TAKE) / 4


def test_a_damaged_take_counts_as_not_rendered():
    rendered = RenderedSpeech()
    rendered.put("a", TAKE)
    assert "a" in rendered
    (paths.rendered() / "a").write_bytes((paths.rendered() / "a").read_bytes()[:-1])
    assert "a" not in rendered
    assert rendered.get("a") is None


def test_a_folder_that_cannot_be_written_is_an_error_with_its_cure():
    paths.rendered().touch()
    with pytest.raises(RadioError, match=r"cannot be stored.*run `radio render` again"):
        RenderedSpeech().put("a", TAKE)


@pytest.mark.parametrize("speed", [0.6, 0.9, 1.5])
def test_a_change_of_speed_keeps_the_pitch_and_the_end(speed):
    changed = processing.change_speed(TAKE, speed)
    assert len(changed) / RATE == pytest.approx(2 / speed, abs=0.1)
    assert hertz(changed) == pytest.approx(200, abs=2)
