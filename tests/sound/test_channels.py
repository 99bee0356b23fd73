"""A voice on one channel, and a nuisance on the other."""

import wave
from functools import cache

import numpy as np
import pytest
import soxr

from harness.synthetic import say, silence
from radio.sound import MIC_RATE
from radio.sound.audiofile import read_audio
from radio.sound.echo_reference import EchoReference
from radio.sound.microphone import Microphone, SilenceWatch
from tests.hearing.rooms import commands, feed, listening
from tests.sound.signals import decibels, noise, strength, tone

RATE = 48000
NUISANCES = {  # of the time in seconds, and a hiss
    "50 Hz": lambda time, hiss: np.sin(2 * np.pi * 50 * time),
    "60 Hz and harmonics": lambda time, hiss: np.abs(np.sin(2 * np.pi * 60 * time)) - 0.6,
    "buzz": lambda time, hiss: 1.0 * (time * 59.9 % 1 < 0.03),
    "offset": lambda time, hiss: 1 + 1e-3 * hiss,
    "hiss": lambda time, hiss: hiss,
    "late buzz": lambda time, hiss: (time > 0.3) * (time * 50 % 1 - 0.5),
}


@cache
def voice(lead=1.2):
    """A word at -25 dBFS in a quiet room, and where it is."""
    word = say("transmit", "en-us")
    sound = np.concatenate([silence(lead), word * 0.056 / word.std(), silence(0.8)])
    sound += np.random.default_rng(2).normal(0, 1e-3, len(sound)).astype(np.float32)
    return sound, slice(round(lead * MIC_RATE), round(lead * MIC_RATE) + len(word))


def stereo(name, level, side, lead=1.2):
    wanted = soxr.resample(voice(lead)[0], MIC_RATE, RATE)
    other = NUISANCES[name](np.arange(len(wanted)) / RATE, noise(len(wanted) / RATE, RATE, 1))
    other *= 10 ** ((level - decibels(other)) / 20)
    if name.startswith("late"):  # the device starts with zeros
        wanted[: round(0.3 * RATE)] = 0
    return np.float32([wanted, other][::side]).T.copy()


def live(frames, block=RATE // 100):
    mic = Microphone(EchoReference(), SilenceWatch(lambda what: None))
    for start in range(0, len(frames), block):
        mic.push(frames[start : start + block], RATE)
    return mic.take(0)[0]


@pytest.fixture
def from_file(tmp_path):
    def read(frames):
        with wave.open(str(tmp_path / "take.wav"), "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.int16(frames.clip(-1, 1) * 32767).tobytes())
        return np.concatenate(list(read_audio(tmp_path / "take.wav")))

    return read


@pytest.mark.slow
@pytest.mark.parametrize("side", [1, -1], ids=["left", "right"])
@pytest.mark.parametrize("level", [-75, -45, -15])
@pytest.mark.parametrize("name", NUISANCES)
def test_the_first_word_comes_through_whole(name, level, side, from_file):
    frames, (sound, word) = stereo(name, level, side), voice()
    for heard in (live(frames), from_file(frames)):
        assert decibels(heard[word] - sound[word]) < decibels(sound[word]) - 20


@pytest.mark.parametrize("name", ["50 Hz", "buzz", "hiss"])
def test_a_file_may_begin_with_its_word(name, from_file):
    sound, word = voice(0)
    heard = from_file(stereo(name, -20, -1, lead=0))
    assert decibels(heard[word] - sound[word]) < decibels(sound[word]) - 20


def test_the_first_word_is_obeyed(from_file, whisper):
    for frames in (stereo("50 Hz", -45, 1), stereo("hiss", -20, -1)):
        for heard in (live(frames), from_file(frames)):
            assert commands(feed(listening(whisper), heard)) == ["transmit"]


def test_the_voice_keeps_its_channel_through_a_silence_and_a_click():
    frames = stereo("hiss", -75, 1)
    rest = np.tile(frames[:RATE], (8, 1))
    rest[6 * RATE : 6 * RATE + 2000, 1] = noise(2000 / RATE, RATE, 0.01)
    assert decibels(live(np.concatenate([frames, rest]))[-MIC_RATE:]) == pytest.approx(-60, abs=2)


def test_stereo_music_keeps_both_sides(from_file):
    beat = np.arange(3 * RATE) // (RATE // 4) % 2
    heard = from_file(np.stack([tone(800, 3, RATE) * beat, tone(1000, 3, RATE) * (1 - beat)], 1))
    assert min(strength(heard[-MIC_RATE:], hertz) for hertz in (800, 1000)) > 0.06
