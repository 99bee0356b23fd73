import tracemalloc
from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from radio.air import Tone
from radio.sound import RATE, Mixer
from radio.sound.effects import Effect, sound_of
from radio.volume import LOUDEST, SOFTEST
from tests.sound.signals import decibels, tone


def render(mixer, seconds):
    return np.concatenate([mixer.render(RATE // 210) for _ in range(round(seconds * 210))])


def hissing():
    mixer = Mixer()
    mixer.static(1, fade=0)
    render(mixer, 0.1)
    return mixer


def test_lines_play_in_turn_with_their_pauses():
    mixer = Mixer()
    mixer.play(np.full(1000, 0.1), pause=0.1)
    mixer.play(np.full(1000, -0.2))
    sound = mixer.render(3000)
    assert mixer.speaking
    sound = np.concatenate((sound, mixer.render(3000)))
    assert not mixer.speaking
    assert sound[[500, 2000, 3700, 5000]] == pytest.approx([0.1, 0, -0.2, 0])


def test_a_long_recording_is_queued_without_being_copied():
    mixer, recording = Mixer(), np.full(600 * RATE, 0.1, np.float32)
    tracemalloc.start()
    mixer.play(recording)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most < recording.nbytes / 100
    assert mixer.render(1000)[[0, -1]] == pytest.approx([0, 0.1])


@pytest.mark.parametrize("played", [0, 80, 3900])
def test_speech_cut_in_its_soft_ends_does_not_click(played):
    mixer = Mixer()
    mixer.play(np.full(4000, 0.5))
    before = mixer.render(played)
    mixer.silence()
    assert np.abs(np.diff(np.concatenate(([0], before, mixer.render(1000))))).max() < 0.02


def test_a_cue_does_not_wait_for_speech():
    mixer = Mixer()
    mixer.play(np.zeros(RATE))
    mixer.tone("accepted")
    assert render(mixer, 0.005).any()


def test_static_ducks_under_speech_and_comes_back():
    plain, ducked = hissing(), hissing()
    ducked.play(np.zeros(RATE))
    one, other = render(plain, 3), render(ducked, 3)
    during, after = slice(RATE // 5, RATE), slice(2 * RATE, None)
    assert -12 < decibels(other[during]) - decibels(one[during]) < -6
    assert np.allclose(other[after], one[after])


def test_static_dies_away_in_the_time_asked():
    mixer = hissing()
    mixer.static(0, fade=2)
    levels = [decibels(render(mixer, 0.6)) for _ in range(3)]
    assert levels == sorted(levels, reverse=True)
    assert mixer.busy
    assert render(mixer, 0.21).any()
    assert not mixer.busy
    assert not render(mixer, 1).any()


def test_static_never_repeats_and_stays_well_under_speech():
    sound = hissing().render(45 * RATE)
    assert -42 < decibels(sound) < -34
    assert np.abs(sound).max() < 0.25
    likeness = np.fft.irfft(np.abs(np.fft.rfft(sound, 2**21)) ** 2)
    assert np.abs(likeness[RATE // 50 : len(sound)]).max() < 0.02 * likeness[0]


@pytest.mark.parametrize(
    "change",
    [
        Mixer.silence,
        Mixer.stop_speech,
        lambda mixer: setattr(mixer, "volume", SOFTEST),
        lambda mixer: None,
    ],
)
def test_nothing_clicks(change):
    mixer = Mixer()
    mixer.play(np.full(4000, 0.5))  # any abrupt start or end of this is a step of 0.5
    before = mixer.render(1000)
    change(mixer)
    sound = np.concatenate(([0], before, mixer.render(4000)))
    assert np.abs(np.diff(sound)).max() < 0.02
    assert sound[-1] == 0


def test_silence_ends_everything_and_stop_speech_only_speech():
    for stop, goes_on in ((Mixer.silence, False), (Mixer.stop_speech, True)):
        mixer = hissing()
        mixer.play(tone(500, 5))
        mixer.tone("trouble")
        render(mixer, 0.1)
        stop(mixer)
        assert not mixer.speaking
        render(mixer, 0.02)
        assert render(mixer, 1).any() == goes_on


def test_volume_is_in_decibels_and_has_limits():
    mixer = Mixer()
    mixer.volume = -6
    render(mixer, 0.1)
    mixer.play(tone(500, 1))
    assert decibels(render(mixer, 1)) - decibels(tone(500, 1)) == pytest.approx(-6, abs=0.1)
    for asked, given in ((100, LOUDEST), (-100, SOFTEST)):
        mixer.volume = asked
        assert mixer.volume == given


def test_nothing_clips_even_with_bad_samples():
    mixer = hissing()
    mixer.volume = LOUDEST
    speech = tone(500, 1, peak=1)
    speech[5000:5003] = np.nan, np.inf, -np.inf
    mixer.play(speech)
    mixer.tone("trouble")
    assert 0.9 < np.abs(render(mixer, 1)).max() < 1


CHANGES = {
    "a line": lambda mixer: mixer.play(tone(700, 0.1), pause=0.05),
    "a cue": lambda mixer: mixer.tone("accepted"),
    "an effect": lambda mixer: mixer.effect("squelch_close"),
    "less static": lambda mixer: mixer.static(0.3, fade=0.2),
    "louder": lambda mixer: setattr(mixer, "volume", 4),
    "a stop": Mixer.stop_speech,
    "silence": Mixer.silence,
    "a lost device": Mixer.disconnect,
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("line", [0, 0.1, 0.3, 1], ids=["lull", "ended", "ending", "going on"])
def test_a_draft_that_is_taken_back_leaves_no_seam(change, line):
    straight, ahead = hissing(), hissing()
    for mixer in (straight, ahead):
        mixer.play(tone(500, 1)[: round(line * RATE)])
    expected = [straight.render(105) for _ in range(30)]
    draft = np.hstack((ahead.draft(4000), ahead.draft(9150)))
    assert ahead.take_back(12000) == 0, "nothing has happened yet"
    ahead.changed.clear()
    change(straight), change(ahead)
    assert ahead.changed.is_set()
    assert ahead.take_back(10000) == 10000
    expected.append(render(straight, 1))
    heard = np.hstack((draft[:3150], ahead.draft(RATE)))
    assert np.abs(heard - np.hstack(expected)).max() < 5e-4


def test_what_is_settled_is_not_taken_back():
    mixer = Mixer()
    mixer.draft(2000)
    mixer.take_back(500)
    mixer.tone("refused")
    assert mixer.take_back(RATE) == 500


def test_a_line_has_ended_when_its_end_is_settled_and_not_when_it_is_drafted():
    mixer = Mixer()
    mixer.draft(1000)
    mixer.play(np.full(3000, 0.1))
    assert mixer.speaking and mixer.busy
    mixer.take_back(1000)
    mixer.draft(10000)
    mixer.take_back(7001)
    assert mixer.speaking and not mixer.idle
    mixer.take_back(7000)
    assert not (mixer.speaking or mixer.busy)


def test_a_line_sent_during_a_stall_is_played_from_its_start():
    mixer = Mixer()
    mixer.draft(10000)
    mixer.play(np.full(3000, 0.1))
    assert mixer.take_back(0) == 0
    assert np.count_nonzero(mixer.draft(10000)) == pytest.approx(3000, abs=2)


def test_a_line_that_waited_for_a_lost_device_is_not_played_on_its_return():
    mixer = Mixer()
    mixer.draft(10000)
    mixer.play(np.full(3000, 0.1))
    mixer.disconnect()
    assert not (mixer.speaking or mixer.busy)
    mixer.connect()
    mixer.take_back(0)
    assert not mixer.draft(10000).any()


@pytest.mark.parametrize("name", get_args(Tone) + get_args(Effect))
def test_short_sounds_have_soft_ends_and_are_quieter_than_speech(name):
    sound = sound_of(name)
    assert np.abs(sound[[0, 1, -2, -1]]).max() < 1e-3
    assert -36 < decibels(sound) < -22


@pytest.mark.parametrize(("one", "other"), list(combinations(get_args(Tone), 2)))
def test_cues_differ_in_both_pitch_and_length(one, other):
    def pitch(sound):
        power = np.abs(np.fft.rfft(sound, RATE)) ** 2
        return np.average(np.arange(len(power)), weights=power)

    for measure, least in ((pitch, 1.15), (len, 1.4)):
        low, high = sorted(measure(sound_of(name)) for name in (one, other))
        assert high / low > least
