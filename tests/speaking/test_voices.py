"""What comes out of the real engines."""

import queue
import time
from difflib import SequenceMatcher
from types import SimpleNamespace

import numpy as np
import pytest
import soxr

from harness.uncoloured import render_uncoloured
from radio import paths
from radio.hearing.ears import open_engine
from radio.packs import load_pack
from radio.sound.samples import RATE
from radio.speaking import Speech
from radio.speaking.profiles import load_profile
from radio.speaking.renderer import open_renderer
from radio.speaking.worker import Worker
from radio.text.sentences import sentences

pytestmark = pytest.mark.slow

LINE = "Open your eyes and listen to the radio."


def open_steady(cache):
    """With Piper's randomness off, so that no test depends on a lucky rendering."""
    with pytest.MonkeyPatch.context() as patch:
        # The models stay where they are.
        patch.setattr("radio.speaking.renderer.paths", SimpleNamespace(cache=lambda: cache))
        voice = str(paths.shipped("voices") / "operator.yaml")
        return open_renderer(voice, {"xq": "morning"}, steady=True)


@pytest.fixture(scope="module")
def operator(tmp_path_factory):
    with open_steady(tmp_path_factory.mktemp("cache")) as renderer:
        yield renderer


def say(renderer, text=LINE, **how):
    return renderer.render(Speech(text, **how)).result(120)


def share_above(samples, hertz):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return power[np.fft.rfftfreq(len(samples), 1 / RATE) > hertz].sum() / power.sum()


def pitch(samples):
    """The median, by autocorrelation, over the louder frames."""
    frames = samples[: len(samples) // 1024 * 1024].reshape(-1, 1024)
    frames = frames[frames.std(axis=1) > samples.std()]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(frames, 2048)) ** 2)
    shortest = RATE // 300
    return RATE / np.median(shortest + likeness[:, shortest : RATE // 70].argmax(axis=1))


def test_both_engines_and_both_channels_are_understood(operator, voice):
    renderings = {
        "open your eyes and listen to the radio": say(operator),
        "good morning and welcome": say(operator, "Good xq, and welcome.", channel="headset"),
        "thank you very much for playing": say(voice("system"), "Thank you very much for playing."),
    }
    ears = open_engine("whisper")
    for meant, samples in renderings.items():
        heard = ears.transcribe(soxr.resample(samples, RATE, 16000)).lower()
        assert SequenceMatcher(None, meant, heard).ratio() > 0.85, heard


def test_a_steady_voice_gives_the_same_samples_with_no_cache(operator, tmp_path):
    with open_steady(tmp_path) as second:
        for channel in ("room", "headset"):
            assert np.array_equal(
                *(say(one, "Out.", channel=channel) for one in (operator, second))
            )
    assert list((tmp_path / "speech").iterdir())


def test_the_room_is_coloured(operator):
    assert (
        share_above(say(operator), 7000)
        < share_above(render_uncoloured(operator, Speech(LINE)), 7000) / 100
    )


def test_the_headset_is_clean_quicker_and_higher(operator):
    line = "Give it to the best story and tell me who takes what."
    room, headset = (
        render_uncoloured(operator, Speech(line)),
        say(operator, line, channel="headset"),
    )
    assert share_above(headset, 7000) > 100 * share_above(say(operator, line), 7000)
    assert len(headset) < len(room)
    assert pitch(headset) > 1.05 * pitch(room)


@pytest.mark.parametrize("name", ["operator", "system"])
def test_an_aid_in_the_room_is_softer_and_in_another_voice_of_the_same_model(voice, workers, name):
    renderer, line = voice(name), "Give it to the best story and tell me who takes what."
    room, aid = say(renderer, line), say(renderer, line, channel="aid")
    assert 0.4 < np.std(aid) / np.std(room) < 0.7
    assert share_above(aid, 7000) > 10 * share_above(room, 7000)
    assert renderer.profile.voices["aid"].pitch - renderer.profile.voices["room"].pitch == 3
    assert len(workers) == 1


def test_an_aid_is_higher_than_the_storyteller(operator):
    assert pitch(say(operator, channel="aid")) > 1.05 * pitch(
        render_uncoloured(operator, Speech(LINE))
    )


@pytest.mark.parametrize("headset", ["{model: en_US-john-medium}", "{pitch: 0}"])
def test_an_aid_does_not_take_a_headset_voice_that_is_another_model_or_no_different(
    tmp_path, headset
):
    path = tmp_path / "own.yaml"
    path.write_text(f"version: 1\nmodel: en_US-bryce-medium\nheadset: {headset}\n")
    profile = load_profile(str(path))
    assert (profile.voices["aid"].source, profile.voices["aid"].pitch) == (
        profile.voices["room"].source,
        3,
    )


@pytest.mark.parametrize("word", ["Over.", "Bravo.", "Out"])
def test_one_word_is_whole_level_and_without_clicks(operator, word):
    samples = say(operator, word)
    assert 0.25 < len(samples) / RATE < 1.3
    assert -24 < 20 * np.log10(samples.std()) < -18
    assert np.abs(samples).max() < 0.9
    assert np.abs(samples[[0, -1]]).max() < 1e-3


def test_speed_changes_the_length(operator):
    assert len(say(operator, speed=0.7)) > 1.1 * len(say(operator))


def test_a_story_is_told_at_a_storytellers_pace(operator):
    opening = " ".join(load_pack(None).stories["the-shop"].text.split(" ")[:110])
    script = sentences(opening, "story")
    seconds = sum(len(say(operator, s.text, pace="story")) / RATE + s.pause for s in script)
    assert 135 <= 60 * sum(len(s.text.split()) for s in script) / seconds <= 155


def test_text_with_no_words_is_silence(operator):
    assert len(say(operator, "... [pause] **")) == 0


def test_an_urgent_line_interrupts_work_ahead_which_then_goes_on(operator, monkeypatch):
    steps, speak = queue.SimpleQueue(), Worker.speak

    def watched(worker, order, demand=None):
        if order.text == first and not urgent:
            urgent.append(operator.render(Speech("Halt.")))
            deadline = time.monotonic() + 120
            while demand() == "nobody" and time.monotonic() < deadline:
                time.sleep(0.001)
        samples = speak(worker, order, demand)
        steps.put(order.text)
        return samples

    first, second, urgent = "There were two of us " * 4 + "in the yard.", "There were six.", []
    monkeypatch.setattr(Worker, "speak", watched)
    operator.prepare([Speech(first)], guesses=[Speech(second)])
    assert [steps.get(timeout=120) for _ in range(3)] == ["Halt.", first, second]
    assert len(urgent[0].result(120))
    say(operator, first)
    assert steps.empty()


def test_work_ahead_that_is_wanted_and_overdue_begins_again_at_full_priority(operator, monkeypatch):
    wanted, takes, speak = queue.SimpleQueue(), [], Worker.speak

    def watched(worker, order, demand=None):
        takes.append("ahead" if demand else "now")
        if not demand:
            return speak(worker, order)
        wanted.put(operator.render(line))
        with monkeypatch.context() as patch:
            patch.setattr(worker, "_seconds_a_letter", 0.0)  # so any take is overdue
            return speak(worker, order, demand)

    line = Speech("There were three of us " * 5 + "on the road.")
    monkeypatch.setattr(Worker, "speak", watched)
    operator.prepare([line])
    assert len(wanted.get(timeout=120).result(120))
    assert takes == ["ahead", "now"]
    assert not operator.notices()
