"""From a device's frames to the game's samples, and the echo reference beside them."""

import numpy as np
import pytest

from radio.sound import MIC_RATE, RATE
from radio.sound.echo_reference import EchoReference
from radio.sound.microphone import Microphone, SilenceWatch
from radio.sound.resample import Resampler
from tests.sound.signals import decibels, echo_delay, noise, strength, tone


def hear(frames, rate):
    """What the game gets, and what it is told of silence."""
    silences = []
    mic = Microphone(EchoReference(), SilenceWatch(silences.append))
    for start in range(0, len(frames), rate // 50):
        mic.push(frames[start : start + rate // 50], rate)
    return mic.take(0)[0], silences


@pytest.mark.parametrize("rate", [8000, 11025, 16000, 44100, 48000, 96000])
@pytest.mark.parametrize("gains", [(1,), (0, 1), (1, -1), (0, 0, 0, 1, 0, 0)])
def test_any_rate_and_any_live_channel_is_heard(rate, gains):
    heard, _ = hear(np.outer(tone(1000, 0.5, rate), np.float32(gains)), rate)
    assert len(heard) == pytest.approx(MIC_RATE / 2, abs=40)
    assert strength(heard, 1000) == pytest.approx(0.2, abs=0.005)


@pytest.mark.parametrize(("source", "target"), [(48000, MIC_RATE), (RATE, 8000), (RATE, 44100)])
def test_resampling_in_uneven_blocks_adds_nothing(source, target):
    convert = Resampler(source, target)
    blocks = np.split(tone(1000, 1, source), [1, 8, 500, 501, 7777])
    sound = np.concatenate([convert(block) for block in blocks])
    assert decibels((sound - tone(1000, 1, target)[: len(sound)])[100:]) < -70


def test_sound_too_high_for_the_listener_is_not_folded_down():
    assert decibels(Resampler(48000, MIC_RATE)(tone(10000, 1, 48000))[100:]) < -80


@pytest.mark.parametrize(
    ("stretches", "silences"),
    [
        ([(0, 2.5)], ["silent"]),  # no permission, or muted from the start
        ([(1e-4, 10), (0, 2.5), (1e-4, 10), (0, 30)], ["silent", "back", "silent"]),
        ([(0, 2.5), (0.05, 1), (0, 20)], ["silent", "back"]),  # gated, and quiet at first
        ([(0.05, 1), (0, 20), (0.05, 1)], []),  # gated: zeros between words
        ([(3e-5, 20)], []),  # only very quiet
    ],
)
def test_a_muted_microphone_is_told_from_a_gated_or_quiet_one(stretches, silences):
    sound = np.concatenate([noise(seconds, MIC_RATE, level) for level, seconds in stretches])
    heard, told = hear(sound[:, None], MIC_RATE)
    assert told == silences
    assert np.array_equal(heard[-1000:], sound[-1000:])


class Room:
    """An output with a third of a second queued, and a microphone that hears it at once."""

    STEP = 441  # 20 ms

    def __init__(self):
        self.now = 0.0
        self.echo = EchoReference(lambda: self.now)
        self.queue = np.zeros(0, np.float32)
        self._random = np.random.default_rng(0)
        self._convert = Resampler(RATE, MIC_RATE)

    def run(self, seconds, deaf=False, gathering=1):
        pairs, waiting = [], []
        for _ in range(round(seconds * 50)):
            if len(self.queue) < RATE // 3:
                block = self._random.standard_normal(RATE // 5, np.float32)
                self.echo.put(block, len(self.queue))
                self.queue = np.concatenate((self.queue, block))
            mic, self.queue = self._convert(self.queue[: self.STEP]), self.queue[self.STEP :]
            self.now += 0.02
            waiting += [] if deaf else [mic]
            if len(waiting) == gathering:
                mic, waiting = np.concatenate(waiting), []
                pairs.append((mic, self.echo.take(len(mic))))
        return None if deaf else echo_delay(*np.hstack(pairs))


def test_the_reference_keeps_its_place_when_sound_is_taken_back():
    room = Room()
    room.run(0.5)
    before, _ = room.run(0.5)
    for kept in (220, 1234, 333):
        room.echo.take_back(len(room.queue) - kept)
        room.queue = room.queue[:kept]
        delay, likeness = room.run(0.5)
        assert delay == before
        assert likeness > 0.9


def test_the_reference_keeps_its_place_while_sound_gathers_at_the_microphone():
    room = Room()
    room.run(0.5)
    before, _ = room.run(0.5)
    room.run(4.2, gathering=7)
    assert room.run(0.5)[0] == before >= 0


def test_the_reference_finds_its_place_after_the_microphone_drops_out():
    room = Room()
    room.run(1)
    room.run(0.4, deaf=True)
    room.run(2.5)
    delay, likeness = room.run(0.5)
    assert -0.001 < delay < 0.05
    assert likeness > 0.6
