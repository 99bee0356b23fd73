"""The living bed: what each air holds, and that none of it is loud, sudden or taken for speech."""

import math
from dataclasses import replace
from functools import cache
from itertools import combinations, islice
from typing import get_args
from unittest.mock import patch

import numpy as np
import pytest

from harness.synthetic import echoed, say
from radio.air import Air, Scene
from radio.sound import MIC_RATE, RATE, Mixer, hiss, scenes, stations, weather
from radio.sound.hiss import STRETCH
from radio.sound.resample import Resampler
from tests.hearing.rooms import commands, feed, listening
from tests.sound.signals import decibels, noise

pytestmark = pytest.mark.slow

SOURCES = [happening for group in scenes.GROUPS for happening in group]
TONAL = scenes.GROUPS[0]


def named(happening):
    return happening.__name__


def playing(air):
    mixer = Mixer()
    mixer.air(air)
    mixer.static(1, fade=0)
    return mixer


@cache
def bed(air, seconds=120):
    return playing(air).render(seconds * RATE)


def alone(happening, seed=0):
    return np.concatenate(list(happening(np.random.default_rng(seed))))


def powers(sound, size=RATE // 20):
    """A row for each twentieth of a second, and a column for every 20 Hz."""
    rows = sound[: len(sound) // size * size].reshape(-1, size)
    return np.abs(np.fft.rfft(rows * np.hanning(size))) ** 2


def loudest(sound):
    return 10 * np.log10(powers(sound).sum(axis=1).max())


@pytest.fixture
def crowd(monkeypatch):
    """Have a Reception hold only these happenings, with hardly a rest."""

    def crowd(*happenings):
        recipe = replace(scenes._RECIPES["reception"], rates=dict.fromkeys(happenings, 40_000))
        monkeypatch.setitem(scenes._RECIPES, "reception", recipe)
        return Air("reception")

    return crowd


@pytest.fixture
def no_hiss(monkeypatch):
    monkeypatch.setattr(hiss.Hiss, "make", lambda *_: np.zeros(STRETCH, np.float32))


@pytest.mark.parametrize(("one", "other"), list(combinations(get_args(Scene), 2)))
def test_scenes_differ_in_colour_or_level(one, other):
    def octaves(scene):
        bands = np.add.reduceat(powers(bed(Air(scene))).mean(axis=0), [12, 25, 50, 100, 175])
        return 10 * np.log10(bands[:-1])

    assert np.abs(octaves(one) - octaves(other)).max() > 2


@pytest.mark.parametrize("scene", get_args(Scene)[1:])
def test_no_air_is_louder_than_the_plain_hiss(scene):
    assert -50 < decibels(bed(Air(scene))) < decibels(bed(Air()))


@pytest.mark.parametrize("happening", SOURCES, ids=named)
def test_a_happening_never_startles(happening, crowd):
    sound = playing(crowd(happening)).render(60 * RATE)
    assert decibels(sound) < decibels(bed(Air()))
    assert loudest(sound) < loudest(bed(Air())) + 1


@pytest.mark.parametrize("happening", SOURCES, ids=named)
def test_a_happening_has_soft_ends_and_suits_a_small_speaker(happening):
    for seed in range(4):
        sound = alone(happening, seed)
        assert sound.dtype == np.float32
        assert np.abs(sound[[0, -1]]).max() < 0.01 < 0.3 < np.abs(sound).max()
        assert powers(sound)[:, :8].sum() < 0.1 * powers(sound).sum()


@pytest.mark.parametrize("happening", TONAL, ids=named)
def test_a_station_neither_clicks_nor_comes_as_suddenly_as_a_cue(happening):
    for seed in range(4):
        found = powers(alone(happening, seed))
        level = found.sum(axis=1)
        assert found[:, 300:].sum(axis=1).max() < 1e-6 * level.max()
        assert level[:10].max() < 0.05 * level.max()


def test_a_reception_has_life_and_long_stretches_without(no_hiss):
    sounding = playing(Air("reception")).render(900 * RATE).reshape(-1, RATE).any(axis=1)
    assert 0.2 < sounding.mean() < 0.65
    assert np.convolve(sounding, np.ones(45), "valid").min() == 0


def test_guns_and_crashes_can_be_avoided(crowd, no_hiss):
    air = crowd(weather.guns, weather.lightning)
    assert playing(air).render(10 * RATE).any()
    assert not playing(replace(air, guns=False)).render(120 * RATE).any()


def test_nothing_else_thuds_like_a_gun():
    def thuds(happening):
        low = powers(alone(happening), RATE // 4)[:, 25:50].sum(axis=1)  # 100 to 200 Hz
        return np.diff(low).max()

    kept = {
        one for scene in get_args(Scene) for one in scenes.recipe_for(Air(scene, 0, False)).rates
    }
    assert max(map(thuds, kept - set(TONAL))) < 0.05 * thuds(weather.guns)


def test_the_line_clears():
    early, middle, late = (bed(Air("reception", clearing)) for clearing in (0, 0.5, 1))
    assert decibels(early) - 1.5 > decibels(middle) > decibels(late) + 1.5
    unrest = [np.std([decibels(part) for part in np.split(one, 60)]) for one in (early, late)]
    assert unrest[1] < 0.6 * unrest[0]


@pytest.mark.parametrize(("odd", "meant"), [(-3, 0), (7, 1), (math.inf, 1), (math.nan, 0)])
def test_any_clearing_and_any_seed_will_do(odd, meant):
    assert np.array_equal(
        bed(Air("waiting", odd, seed=-1), 1), bed(Air("waiting", meant, seed=-1), 1)
    )


def test_a_seed_gives_its_own_minutes_and_they_do_not_repeat():
    one, other = bed(Air("waiting"), 90), bed(Air("waiting", seed=1), 90)
    assert np.array_equal(one, playing(Air("waiting")).render(len(one)))
    for pair in ((one, other), np.split(one, 2)):
        first, second = (np.fft.rfft(sound / np.linalg.norm(sound), 2**22) for sound in pair)
        assert np.abs(np.fft.irfft(first * second.conj())).max() < 0.05


@pytest.mark.parametrize("happening", SOURCES, ids=named)
def test_a_happening_is_new_each_time(happening):
    random = np.random.default_rng(0)
    assert len({next(islice(happening(random), 80, None)).tobytes() for _ in range(5)}) == 5


def test_neither_block_size_nor_saying_the_air_again_changes_the_sound(crowd):
    air = crowd(*SOURCES)
    whole, mixer, blocks = playing(air).render(20 * RATE), playing(air), []
    for size in np.random.default_rng(0).integers(300, 5000, 140):
        blocks.append(mixer.render(size))
        mixer.air(air)
    assert np.allclose(np.concatenate(blocks), whole[: sum(map(len, blocks))], atol=1e-7)


def test_a_change_of_air_fades_out_what_does_not_belong(crowd, no_hiss):
    mixer = playing(crowd(stations.carrier))
    before = mixer.render(10 * RATE)[-RATE:]
    mixer.air(Air("epilogue"))
    after = mixer.render(5 * RATE)
    assert decibels(after[: RATE // 2]) > decibels(before) - 6
    assert not after[-RATE:].any()
    found = powers(np.concatenate((before, after)))
    assert found[:, 300:].sum(axis=1).max() < 1e-7 * found.sum(axis=1).max()


def test_the_hiss_slides_to_a_new_air():
    mixer = playing(Air())
    sound = [mixer.render(RATE // 4)]
    mixer.air(Air("epilogue", 1))
    levels = [decibels(part) for part in (*sound, *np.split(mixer.render(4 * RATE), 15))]
    assert levels[-1] < levels[0] - 6
    assert np.abs(np.diff(levels)).max() < 3


def test_an_air_chosen_in_silence_starts_with_nothing_of_the_last(crowd, no_hiss):
    mixer = playing(crowd(*SOURCES))
    assert mixer.render(10 * RATE).any()
    mixer.silence()
    assert not mixer.render(RATE)[RATE // 50 :].any()
    mixer.air(Air("epilogue"))
    mixer.static(1, fade=0)
    assert not mixer.render(RATE).any()


def test_the_morse_can_be_read_though_no_two_marks_are_alike():
    downs, ups = stations.keying(np.random.default_rng(0), "PLUMS 1907").T
    marks, rests = ups - downs, np.append(downs[1:] - ups[:-1], 0)
    dot = marks.min()
    signs = (
        ".-"[int(m > 2 * dot)] + " " * int(r > 2 * dot) for m, r in zip(marks, rests, strict=True)
    )
    assert "".join(signs) == ".--. .-.. ..- -- ... .---- ----. ----- --..."
    assert len(set(marks)) == len(marks)


def through_a_room(air, seconds):
    played = Resampler(RATE, MIC_RATE)(playing(air).render(seconds * RATE))
    return echoed(played) + noise(seconds, MIC_RATE, 3e-4)[: len(played)], played


@pytest.mark.parametrize("happening", SOURCES, ids=named)
def test_a_happening_does_not_wake_the_recogniser(happening, crowd, whisper):
    mic, played = through_a_room(crowd(happening), 25)
    with patch.object(whisper, "analyse", wraps=whisper.analyse) as analyse:
        for reference in (played, None):
            assert not commands(feed(listening(whisper), mic, reference, MIC_RATE))
    assert not analyse.called


@pytest.mark.parametrize("told", [True, False], ids=["reference", "none"])
def test_commands_are_heard_over_the_busiest_air(told, crowd, whisper):
    mic, played = through_a_room(crowd(*SOURCES), 24)
    word = say("no trade")
    for second in (6, 11, 16, 21):
        mic[second * MIC_RATE :][: len(word)] += 0.07 * word / word.std()
    heard = feed(listening(whisper), mic, played if told else None)
    assert commands(heard) == ["no trade"] * 4
