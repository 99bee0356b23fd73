"""The process that holds PortAudio's streams."""

import math
import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from harness.pulse import PATIENCE, wait_until
from radio.driver.gaps import GapFinder
from radio.sound import RATE, Wiring, drafting, monitor, open_rig, portaudio
from radio.sound.resample import Resampler
from tests.sound.signals import decibels, tone


@pytest.mark.parametrize("delay", [0.005, 0.25])
def test_a_mac_is_asked_for_its_buffer_on_top_of_the_devices_own_delay(laptop, delay):
    facts = {"delay": delay}
    laptop.start_with(("out", "A", "output", facts), ("in", "B", "input", facts), system="mac")
    with open_rig(Wiring()):
        assert laptop.latency("out") - delay == pytest.approx(0.03)
        assert laptop.latency("in") - delay == pytest.approx(0.03)


def test_windows_holds_half_a_second_of_input(laptop):
    laptop.start_with(("out", "A", "output"), ("in", "B", "input"))
    with open_rig(Wiring()):
        assert laptop.latency("in") == 0.5
        assert laptop.latency("out") < 0.1


def gaps(times):
    finder = GapFinder()
    return sum(finder.found(0.02, now) for now in times)


def test_lost_input_is_told_from_late_input_by_the_clock():
    due = np.arange(30000) * 0.02 * 1.0003  # ten minutes on a clock that drifts
    coarse = np.ceil(due * 64) / 64  # Windows' timer
    assert gaps(coarse) == 0
    for start in (5.0, 5.1, 5.2):
        held_up = np.where((coarse > start) & (coarse < start + 0.45), start + 0.45, coarse)
        assert gaps(held_up) == 0
        for lost in (0.06, 0.3, 4):
            assert gaps(coarse[(due < start) | (due > start + lost)]) == 1


@pytest.mark.parametrize("rate", [8000, 16000, 44100, 48000])
def test_sound_that_is_written_over_joins_without_a_click(rate):
    sound, convert = tone(1000, 1), Resampler(RATE, rate, memory=RATE // 2)
    played, done = np.zeros(0), 0
    for kept, draft in ((3001, 9000), (17, 5000), (4444, 1)):
        played = np.append(
            played, convert(np.append(sound[done : done + kept], np.ones(draft, "f")))
        )
        played, done = played[: len(played) - convert.take_back(draft)], done + kept
    played = np.append(played, convert(sound[done:]))
    assert decibels(played - Resampler(RATE, rate)(sound)) < -80


def test_the_devices_come_back_after_the_driver_has_crashed(start):
    game = start("card")
    portaudio._shared.get()._child.process.kill()
    game.expect("lost", "mic")
    game.expect("back", "mic")
    wait_until(lambda: game.rig.working("room") and game.rig.working("headset"))
    game.prove("mic", "room", "headset")


def test_queued_speech_is_not_skipped_when_another_device_comes_back(laptop, monkeypatch):
    monkeypatch.setattr(drafting, "QUEUE", 60)
    monkeypatch.setattr(monitor, "STALLED", math.inf)
    room, mic = ("out", "A", "output"), ("in", "B", "input")
    laptop.start_with(room, mic)
    with open_rig(Wiring()) as rig:
        laptop.plug(room)
        wait_until(lambda: not rig.working("mic"))
        rig.room.play(tone(500, 50))
        wait_until(lambda: laptop.heard("out").any())
        laptop.plug(room, mic)  # PortAudio has to start again, and every stream with it
        wait_until(lambda: rig.working("mic"))
        since = len(laptop.heard("out"))
        wait_until(lambda: laptop.heard("out")[since:].any())
        assert rig.room.speaking


PLAYER = """
import os, signal
import numpy as np
from radio.sound import RATE, Wiring, drafting, open_rig, portaudio
from harness.pulse import wait_until
from tests.sound.signals import tone
drafting.QUEUE = 6
with open_rig(Wiring()) as rig:
    driver, stream = portaudio._shared.get(), rig._ports["room"].stream
    rig.room.play(np.append(np.zeros(2 * RATE, "f"), tone(500, 1)))
    wait_until(lambda: not rig.room._waiting and rig.room._drafted > 3 * RATE)
    for _ in range(2):
        blocks = stream.blocks
        wait_until(lambda: stream.blocks > blocks)
    print(driver._child.process.pid, flush=True)
    os.kill(os.getpid(), signal.SIGSTOP)
"""


def test_speech_goes_on_while_the_program_is_frozen_and_the_driver_ends_with_it(laptop, cleanup):
    laptop.start_with(("out", "A", "output"))
    command = [sys.executable, "-c", PLAYER]
    program = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
    cleanup.callback(program.kill)
    driver = int(program.stdout.readline())
    os.waitpid(program.pid, os.WUNTRACED)
    wait_until(lambda: (heard := laptop.heard("out")).any() and not heard[-4800:].any())
    assert abs(np.ptp(np.flatnonzero(np.abs(laptop.heard("out")) > 0.01)) - 48000) < 200
    program.send_signal(signal.SIGKILL)
    wait_until(lambda: not running(driver), "the driver to end")


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


@pytest.mark.slow
def test_the_driver_stays_small():
    code = "import sys, radio.driver.__main__, radio.driver.wasapi; print('numpy' in sys.modules)"
    assert (
        subprocess.check_output([sys.executable, "-c", code], timeout=PATIENCE).strip() == b"False"
    )
