"""What reaches a real sound server. How soon is for benchmarks/streams.py."""

import math
import threading

import numpy as np
import pytest

from harness.pulse import PATIENCE, wait_until
from radio.sound import MIC_RATE, RATE, drafting, monitor
from tests.sound.signals import decibels, echo_delay, noise, strength, tone

ODD = {"mic": (44100, 4), "room": (96000, 6), "headset": (8000, 1)}


@pytest.mark.parametrize(
    ("route", "formats"), [("server", ODD), ("asoundrc", {}), ("portaudio", {}), ("card", ODD)]
)
def test_each_device_carries_its_own_sound_and_no_other(start, route, formats):
    game = start(route, formats=formats)
    room, headset = game.card.listen("room"), game.card.listen("headset")
    game.rig.room.play(tone(500, PATIENCE))
    game.rig.headset.play(tone(1300, PATIENCE))
    game.card.speak(tone(2100, 0.3, MIC_RATE))
    ears = {500: room.samples, 1300: headset.samples, 2100: game.mic}
    wait_until(lambda: all(strength(ear(), hertz) > 0.05 for hertz, ear in ears.items()))
    for own, ear in ears.items():
        assert all(strength(ear(), other) < 0.01 for other in ears if other != own)


def quiet(listener):
    return not listener.record(0.1).any()


@pytest.mark.parametrize("route", ["server", "card"])
def test_a_cue_does_not_wait_for_the_lull_and_silence_ends_everything(start, monkeypatch, route):
    # With so long a lull, and nothing but a change to wake the stream, no clock is needed.
    lull = 20
    monkeypatch.setattr(drafting, "QUEUE", lull)
    monkeypatch.setattr(drafting, "IDLE_INTERVAL", 10 * PATIENCE)
    monkeypatch.setattr(monitor, "STALLED", math.inf)
    game = start(route)
    room, mixer = game.card.listen("room"), game.rig.room

    def overtakes_the_lull(action, effect):
        wait_until(lambda: not mixer.busy)
        room.record(0.2)
        since = room.position
        action()
        wait_until(lambda: effect(since))
        return room.position - since < lull / 2 * MIC_RATE

    assert overtakes_the_lull(lambda: mixer.tone("accepted"), lambda n: room.samples(n).any())
    wait_until(lambda: quiet(room))
    assert overtakes_the_lull(lambda: mixer.static(1, fade=0), lambda _: not quiet(room))
    assert overtakes_the_lull(mixer.silence, lambda _: quiet(room))
    mixer.play(tone(500, 2 * PATIENCE))
    wait_until(lambda: not quiet(room))
    since = room.position
    mixer.silence()
    wait_until(lambda: quiet(room), "the end of speech that outlasts this wait")
    assert room.position - since < lull / 2 * MIC_RATE


def test_speech_goes_on_whole_while_its_stream_is_stalled(start, monkeypatch):
    monkeypatch.setattr(drafting, "QUEUE", 20)
    monkeypatch.setattr(monitor, "STALLED", math.inf)
    game = start(formats={"room": (MIC_RATE, 1)})
    room, mixer = game.card.listen("room"), game.rig.room
    stalled, over = threading.Event(), threading.Event()
    take_back = mixer.take_back

    def stalling(most):
        if most > 10 * RATE and not mixer.idle:
            stalled.set()
            over.wait(PATIENCE)
        return take_back(most)

    monkeypatch.setattr(mixer, "take_back", stalling)
    mixer.play(np.hstack((np.zeros(RATE), tone(500, 1))))
    assert stalled.wait(PATIENCE)
    wait_until(lambda: room.samples().any() and quiet(room))
    over.set()
    wait_until(lambda: not mixer.speaking)
    room.record(0.3)
    assert abs(np.ptp(np.flatnonzero(np.abs(room.samples()) > 0.01)) - MIC_RATE) < 64
    assert not game.rig.underruns


def test_speech_is_whole_beside_a_busy_thread(start, cleanup):
    game = start(formats={"room": (MIC_RATE, 1)})
    room, over = game.card.listen("room"), threading.Event()
    cleanup.callback(over.set)

    def spin():
        while not over.is_set():
            sum(range(1000))

    threading.Thread(target=spin, daemon=True).start()
    # A first write that is 20 ms late clips the start of a line, so this one starts with silence.
    game.rig.room.play(np.hstack((np.zeros(RATE), tone(500, 1))))
    wait_until(lambda: room.samples().any() and not game.rig.room.speaking and quiet(room))
    # A gap would lengthen the tone, and a lost piece shorten it.
    assert abs(np.ptp(np.flatnonzero(np.abs(room.samples()) > 0.01)) - MIC_RATE) < 64
    assert not game.rig.underruns


def test_dozing_loses_no_sound(start):
    game = start(formats={"mic": (MIC_RATE, 1)})
    game.dozing = True
    # The server's buffer holds the whole tone, so a late player cannot leave a gap in it.
    game.card.speak(tone(500, 0.5, MIC_RATE), buffer_ms=1000)
    wait_until(lambda: (heard := game.mic()).any() and not heard[-1600:].any())
    assert abs(np.ptp(np.flatnonzero(game.mic())) - MIC_RATE / 2) < 64


@pytest.mark.parametrize("route", ["server", "card"])
def test_played_runs_a_steady_step_ahead_of_its_echo_dozing_or_not(start, route):
    length = 1.1  # each round ends in a lull, which the next must take back
    game = start(route)
    game.card.loop()
    game.rig.room.static(1, fade=0)
    wait_until(lambda: game.mic().any())
    delays = [np.nan]

    def steady():
        since, game.dozing = len(game.ticks), not game.dozing
        game.rig.room.play(noise(0.3, RATE))
        game.rig.headset.play(tone(900, 0.3))
        wait_until(lambda: len(game.mic(since)) > length * MIC_RATE)
        ticks = game.ticks[since:]
        assert all(len(tick.played) == len(tick.mic) for tick in ticks)
        played = np.concatenate([tick.played for tick in ticks])
        assert strength(played, 900) < 0.05
        seconds, likeness = echo_delay(np.concatenate([tick.mic for tick in ticks]), played)
        delays.append(seconds if likeness > 0.6 and decibels(played) > -40 else np.nan)
        return abs(delays[-1] - delays[-2]) < 0.001

    wait_until(steady, delays)
    assert delays[-1] >= 0
