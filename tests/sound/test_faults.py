"""Devices that go in mid-game, and come back."""

import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from harness.pulse import PATIENCE, wait_until
from radio.sound import MIC_RATE, Notice, Wiring, open_rig
from radio.sound.microphone import SilenceWatch
from radio.sound.monitor import slept
from tests.sound.signals import strength, tone

ALL = ("mic", "room", "headset")


@pytest.mark.parametrize("route", ["server", "portaudio", "card"])
def test_a_removed_headset_is_never_heard_in_the_room(start, route):
    game = start(route)
    room, headset = game.card.listen("room"), game.card.listen("headset")
    game.rig.headset.play(tone(1300, 5 * PATIENCE))
    wait_until(lambda: strength(headset.samples(), 1300) > 0.1)

    game.card.remove("headset")
    game.expect("lost", "headset")
    assert not game.rig.working("headset")
    game.rig.headset.play(tone(1300, 5 * PATIENCE))

    game.card.restore("headset")
    headset = game.card.listen("headset")
    game.expect("back", "headset")
    game.prove("room", "headset")
    assert strength(room.stop(), 1300) < 0.01
    assert strength(headset.stop(), 1300) < 0.01, "a stale line was played"
    assert game.notices("lost") == [Notice("headset", "lost")]


@pytest.mark.parametrize("route", ["server", "card"])
def test_the_headset_works_on_while_the_microphone_and_room_are_gone(start, route):
    game = start(route)
    game.card.remove("mic")
    game.card.remove("room")
    game.expect("lost", "mic", "room")
    game.prove("headset")
    game.card.restore("mic")
    game.card.restore("room")
    game.expect("back", "mic", "room")
    game.prove(*ALL)


def test_a_silent_microphone_is_reported_and_still_listened_to(start, monkeypatch):
    monkeypatch.setattr(SilenceWatch, "MUTED_LIMIT", 0.3)  # test_microphone checks the real one
    game = start()
    game.expect("silent", "mic")
    assert game.rig.working("mic")
    game.prove("mic")
    game.expect("back", "mic")
    assert game.notices("lost") == []


def test_a_microphone_that_comes_back_muted_is_reported_again(start, monkeypatch):
    monkeypatch.setattr(SilenceWatch, "MUTED_LIMIT", 0.3)
    game = start()
    game.expect("silent", "mic")
    game.card.remove("mic")
    game.expect("lost", "mic")
    game.card.restore("mic")
    game.expect("back", "mic")
    wait_until(lambda: game.notices("silent", "back")[-1].what == "silent")


def test_the_servers_mute_switch_is_believed_of_a_gated_microphone(start, monkeypatch):
    monkeypatch.setattr(SilenceWatch, "MUTED_LIMIT", 5 * PATIENCE)
    game = start()
    game.prove("mic")
    assert game.notices("silent") == []
    game.card.pactl("set-source-mute", "mic.monitor", "1")
    game.expect("silent", "mic")
    game.card.pactl("set-source-mute", "mic.monitor", "0")
    game.prove("mic")
    game.expect("back", "mic")


def test_a_server_that_stands_still_is_noticed_and_recovered_from(start):
    game = start()
    with game.card.frozen():
        game.expect("lost", *ALL)
    game.expect("back", *ALL)
    game.prove(*ALL)


def test_the_static_returns_after_the_server_has_crashed(start):
    game = start()
    game.rig.room.static(1, fade=0)
    game.card.stop()
    game.expect("lost", *ALL)
    game.card.start()
    game.expect("back", *ALL)
    room = game.card.listen("room")
    wait_until(lambda: room.samples().any())


def test_sound_from_before_a_loss_is_never_handed_over(plug_in, cleanup):
    card = plug_in()
    rig = cleanup.enter_context(open_rig(Wiring(mic="mic.monitor", mute=True)))
    card.speak(tone(700, 0.5, MIC_RATE))  # and nobody comes for it
    card.remove("mic")
    wait_until(lambda: not rig.working("mic"))
    card.restore("mic")
    wait_until(lambda: rig.working("mic"))
    ticks = []
    wait_until(lambda: ticks.append(rig.tick()) or len(ticks[-1].mic))
    assert not ticks[-1].mic.any()
    assert {Notice("mic", "lost"), Notice("mic", "back")} <= {n for t in ticks for n in t.notices}


SLEEPER = """
import pathlib, sys
from radio.sound import Wiring, open_rig
with open_rig(Wiring()) as rig:
    pathlib.Path(sys.argv[1]).touch()
    notices, heard = [], False
    while notices.count("back") < 2:
        rig.doze()
        tick = rig.tick()
        notices += [notice.what for notice in tick.notices if notice.what != "silent"]
        heard |= bool(tick.mic.any())
    print(*notices, "heard" if heard else "deaf")
"""


def test_a_program_that_was_stopped_starts_afresh_and_has_heard_nothing(plug_in, cleanup, tmp_path):
    card, opened = plug_in(), tmp_path / "opened"
    command = [sys.executable, "-c", SLEEPER, opened]
    child = cleanup.enter_context(subprocess.Popen(command, env=card.env, stdout=subprocess.PIPE))
    cleanup.callback(child.kill)
    wait_until(opened.exists)
    child.send_signal(signal.SIGSTOP)
    wait_until(lambda: "(stopped)" in Path(f"/proc/{child.pid}/status").read_text())
    card.speak(np.pad(tone(700, 1, MIC_RATE), (0, 3 * MIC_RATE // 2)))  # long enough for a sleep
    child.send_signal(signal.SIGCONT)
    assert child.communicate(timeout=PATIENCE)[0] == b"lost lost back back deaf\n"


@pytest.mark.parametrize(
    ("wall", "steady", "worked", "asleep"),
    [
        (0.1, 0.1, 0.0, False),
        (60, 0.1, 0.0, True),  # Linux and macOS
        (60, 60, 0.0, True),  # Windows
        (12, 12, 11.0, False),  # a model loading
        (-3600, 0.1, 0.0, False),  # the clock put back
    ],
)
def test_sleep_is_told_from_slowness(wall, steady, worked, asleep):
    assert slept(wall, steady, worked) == asleep
