"""The echo canceller, against loudspeakers that drift, jump and distort."""

from functools import cache

import numpy as np
import pytest

from harness.loudspeaker import Loudspeaker, room
from harness.synthetic import say
from radio.hearing.audio.signal import FRAME, loudness
from radio.hearing.echo import EchoCanceller
from radio.hearing.echo.path import Path
from radio.sound import MIC_RATE, RATE, Mixer
from radio.sound.resample import Resampler
from tests.sound.signals import decibels, noise

SECOND = 32 * FRAME  # near enough
STORY = (
    "We dug in below the ridge and waited for the rations to come up. Nobody slept that night, "
    "and in the morning the road was white with frost, so we stayed where we were."
)


@cache
def story():
    return say(STORY, "en-us")[: 7 * SECOND]


@cache
def static():
    mixer = Mixer()
    mixer.static(1)
    return Resampler(RATE, MIC_RATE)(mixer.render(17 * RATE))[: 16 * SECOND]


def heard(echo):
    return np.float32(0.4 * echo) + noise(len(echo) / MIC_RATE, MIC_RATE, 2e-4)


def cancel(mic, played, block=8 * FRAME):
    canceller = EchoCanceller()
    cuts = (slice(start, start + block) for start in range(0, len(mic), block))
    clean, reach = zip(*(canceller.cancel(mic[cut], played[cut]) for cut in cuts), strict=True)
    return np.concatenate(clean), np.concatenate(reach)


def removed(mic, played, last=2 * SECOND):
    return decibels(mic[-last:]) - decibels(cancel(mic, played)[0][-last:])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("delay", "drift", "distortion", "least"),
    [
        (0.4, 200, None, 25),
        (0.004, -200, None, 25),
        (0.15, -100, "soft", 20),
        (0.25, 50, "hard", 20),
        (0.05, 150, "compressed", 18),
        (0.3, -50, "cone", 12),
    ],
)
def test_an_echo_is_removed_within_seconds(delay, drift, distortion, least):
    played = story()[: 5 * SECOND]
    assert removed(heard(Loudspeaker(room(), delay, drift, distortion)(played)), played) > least


def test_an_echo_with_no_delay_at_all_is_removed():
    played = story()[: 4 * SECOND]
    assert removed(heard(-played), played) > 25


@pytest.mark.slow
@pytest.mark.parametrize("jump", [0.2, -0.17, 0.001])
def test_the_room_is_not_learnt_again_after_a_jump(jump):
    speaker, played = Loudspeaker(room(), 0.18, 100), story()[: 6 * SECOND]
    before = speaker(played[: 4 * SECOND + FRAME * 8])
    speaker.delay += jump
    assert removed(heard(np.append(before, speaker(played[len(before) :]))), played, SECOND) > 25


def test_a_loudspeaker_that_is_moved_is_found_again():
    here, there = (Loudspeaker(room(seed=n), 0.1 + 0.002 * n, 100)(story()) for n in (0, 1))
    assert removed(heard(np.append(here[: 3 * SECOND], there[3 * SECOND :])), story(), SECOND) > 18


def test_the_drift_is_followed_through_a_silence():
    played = np.concatenate([story()[: 4 * SECOND], np.zeros(20 * SECOND), story()[-SECOND:]])
    played = np.float32(played)
    assert removed(heard(Loudspeaker(room(), 0.1, 200)(played)), played, SECOND) > 20


def test_a_talker_is_not_ducked_and_only_he_stands_above_the_residue():
    echo, word = heard(Loudspeaker(room(), 0.2, 100, "soft")(story())), say("cut cut", "en-us+f3")
    start = 5 * SECOND
    during, mic = slice(start, start + len(word)), echo.copy()
    word *= 10 ** ((decibels(echo) - decibels(word)) / 20)
    mic[during] += word
    clean, reach = cancel(mic, story())
    assert decibels(clean[during] - word) < decibels(word) - 12
    above = loudness(clean.reshape(-1, FRAME)) > reach
    assert above[start // FRAME : during.stop // FRAME].mean() > 0.5
    assert above[3 * SECOND // FRAME : start // FRAME].mean() < 0.1


def test_with_no_echo_the_microphone_is_left_alone():
    mic = heard(np.resize(say("Is anybody there?", "en-us+f3"), len(story())))
    assert decibels(cancel(mic, story())[0] - mic) < decibels(mic) - 25


@pytest.mark.slow
@pytest.mark.parametrize("delay", [0.004, 0.2])
def test_the_result_is_the_same_however_the_sound_is_cut(delay):
    played = np.concatenate([static()[: 7 * SECOND], np.zeros(2 * SECOND), story()[:SECOND]])
    played = np.float32(played)
    mic = heard(Loudspeaker(room(), delay, 100)(played))
    (clean, reach), singly = cancel(mic, played, 37 * FRAME), cancel(mic, played, FRAME)
    assert np.allclose(clean, singly[0], atol=1e-5)
    assert np.allclose(reach, singly[1], atol=0.1)


def test_static_that_never_comes_back_teaches_nothing(monkeypatch):
    monkeypatch.delattr(Path, "learn")
    cancel(heard(0 * static()), static())


def test_under_steady_static_it_seldom_learns_and_still_follows(monkeypatch):
    speaker, lessons, learn = Loudspeaker(room(), 0.1, -150), [], Path.learn
    before = speaker(static()[: 12 * SECOND])
    speaker.delay += 0.05
    mic = heard(np.append(before, speaker(static()[len(before) :])))
    monkeypatch.setattr(Path, "learn", lambda *all: lessons.append(all[1]) or learn(*all))
    clean, _ = cancel(mic, static())
    assert sum(7 * SECOND < now * FRAME < 12 * SECOND for now in lessons) < 20
    for part in (slice(11 * SECOND, 12 * SECOND), slice(-SECOND, None)):
        assert decibels(clean[part]) < decibels(mic[part]) - 15
