"""What comes out of the real Kokoro."""

import re
from dataclasses import replace

import numpy as np
import pytest
import soxr

from radio.hearing.audio.signal import voicing
from radio.speaking import processing
from radio.speaking.engines import SynthesisRequest
from radio.speaking.engines.kokoro_voice import KokoroEngine
from radio.speaking.profiles import load_profile


@pytest.fixture(scope="module")
def say(kokoro):
    engine, voices = KokoroEngine(str(kokoro), 1), load_profile("storyteller").voices

    def speak(text, part="room", following=""):
        voice = voices[part]
        request = SynthesisRequest(text, voice.order, 0, voice.speaker, voice.manner)
        samples, rate = engine.speak(replace(request, following=following))
        return soxr.resample(samples, rate, 16000)

    return speak


def written(whisper, samples):
    return " ".join(re.findall(r"[\w']+", whisper.transcribe(samples).lower()))


@pytest.mark.parametrize("part", ["room", "sergeant", "relative"])
def test_a_sentence_is_understood_and_the_one_it_leads_into_is_not_said(say, whisper, part):
    samples = say("I took down a message.", part, following="It was a cold morning.")
    assert written(whisper, samples) == "i took down a message"


@pytest.mark.parametrize("part", ["room", "sergeant"])
def test_out_ends_on_its_t_with_no_vowel_after_it_and_is_not_clipped(say, part):
    samples = say("Out!", part)
    fading = samples[-960:-800]  # the last 10 ms before its closing silence
    # The "t" is noise, whose peaks differ from one processor to another. Its level does not.
    assert np.abs(samples[:800]).max() < 0.01 and fading.std() < 0.05 * np.abs(samples).max()
    loud = np.flatnonzero(np.abs(samples) > 0.1 * np.abs(samples).max())
    vowel, ending = samples[loud[0] :][:2400], samples[: loud[-1]][-800:]
    assert voicing(vowel) > 0.5
    assert np.mean(np.diff(np.sign(ending)) != 0) > 0.25  # a hiss crosses zero often


@pytest.mark.parametrize("word", ["One.", "Ah."])
def test_a_word_that_ends_in_no_t_ends_in_no_click(say, word):
    treble = np.abs(np.diff(say(word)))
    assert treble[-960:].max() < treble.max() / 10


def test_an_opening_i_is_sounded(say):
    """Whisper would write it down even if it were not there."""
    samples = processing.trim(say("I found this behind the bed.", "relative"))
    assert voicing(samples[:1600]) > 0.5


def test_text_that_is_too_long_for_one_run_is_spoken_whole(say, whisper, monkeypatch):
    monkeypatch.setattr("radio.speaking.engines.kokoro_voice._LONGEST", 16)
    assert written(whisper, say("Good morning, and welcome.")) == "good morning and welcome"


def test_text_with_no_phonemes_is_no_sound(say):
    assert not len(processing.trim(say("")))
