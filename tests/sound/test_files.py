"""--listen and --record: files in place of the devices."""

import errno
import threading
import wave

import numpy as np
import pytest

from harness.pulse import PATIENCE, wait_until
from radio.errors import RadioError
from radio.sound import MIC_RATE, RATE, Wiring, open_rig
from radio.sound.audiofile import read_audio
from tests.sound.signals import echo_delay, noise, strength, tone


def read(path):
    with wave.open(str(path)) as file:
        assert file.getframerate() == RATE
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32767


@pytest.fixture
def speech(tmp_path):
    """A second of tone, in stereo at 44.1 kHz."""
    path = tmp_path / "speech.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes((np.repeat(tone(1000, 1, 44100), 2) * 32767).astype(np.int16).tobytes())
    return path


def to_the_end(rig):
    ticks = []
    while not (ticks and ticks[-1].ended):
        assert len(ticks) < 1000
        ticks.append(rig.tick())
    return ticks


def test_a_file_is_heard_whole_on_its_own_clock(speech):
    with open_rig(Wiring(listen=speech, mute=True)) as rig:
        heard = np.concatenate([tick.mic for tick in to_the_end(rig)])
    assert (rig.realtime, rig.has_mic, rig.room) == (False, True, None)
    assert rig.now == pytest.approx(1, abs=0.05)
    assert len(heard) == MIC_RATE
    assert strength(heard, 1000) > 0.15


def test_room_and_headset_are_recorded_apart_and_in_step(speech, tmp_path):
    with open_rig(Wiring(listen=speech, record=tmp_path / "new", headset="any")) as rig:
        rig.room.play(tone(500, 0.3))
        rig.headset.play(tone(1300, 0.3))
        to_the_end(rig)
    room, headset = read(tmp_path / "new/room.wav"), read(tmp_path / "new/headset.wav")
    assert len(room) == len(headset) == pytest.approx(RATE, rel=0.1)
    for sound, own, other in ((room, 500, 1300), (headset, 1300, 500)):
        assert strength(sound, own, RATE) > 0.19
        assert strength(sound, other, RATE) < 0.001


def test_played_is_what_was_recorded(speech, tmp_path):
    with open_rig(Wiring(listen=speech, record=tmp_path)) as rig:
        assert rig.headset is None
        rig.room.play(noise(0.5))
        played = np.concatenate([tick.played for tick in to_the_end(rig)])
    recorded = np.concatenate(list(read_audio(tmp_path / "room.wav", MIC_RATE)))
    delay, likeness = echo_delay(recorded[: len(played)], played)
    assert delay == 0
    assert likeness > 0.9


def test_a_recording_is_readable_before_it_is_closed(tmp_path):
    with open_rig(Wiring(record=tmp_path, use_mic=False)) as rig:
        while rig.now < 2:
            rig.tick()
        assert len(read(tmp_path / "room.wav")) >= 1.5 * RATE


def test_bad_paths_are_explained(speech, tmp_path):
    with pytest.raises(RadioError, match="give --record another folder"):
        open_rig(Wiring(record=speech, use_mic=False))
    with pytest.raises(RadioError, match=r"absent\.wav"):
        open_rig(Wiring(listen=tmp_path / "absent.wav", mute=True))


def test_a_stuck_disk_does_not_hold_up_a_real_microphone(plug_in, tmp_path, monkeypatch):
    plug_in()
    stuck, freed, write = threading.Event(), threading.Event(), wave.Wave_write.writeframesraw

    def slowly(track, data):
        if data:
            stuck.set()
            assert freed.wait(PATIENCE), "the ticks waited for the disk"
        write(track, data)

    monkeypatch.setattr(wave.Wave_write, "writeframesraw", slowly)
    with open_rig(Wiring(record=tmp_path)) as rig:
        rig.room.play(tone(500, 1))
        wait_until(lambda: rig.tick() and stuck.is_set() and not rig.room.speaking)
        wait_until(lambda: len(rig.tick().mic))
        freed.set()
    assert np.ptp(np.flatnonzero(read(tmp_path / "room.wav"))) == pytest.approx(RATE, abs=20)


def test_a_disk_that_fills_beside_a_real_microphone_is_explained(plug_in, tmp_path, monkeypatch):
    def full(track, data):
        raise OSError(errno.ENOSPC, "No space left")

    plug_in()
    with pytest.raises(RadioError, match="No space left"), open_rig(Wiring(record=tmp_path)) as rig:
        monkeypatch.setattr(wave.Wave_write, "writeframesraw", full)
        wait_until(lambda: not rig.tick())


def test_a_file_waits_for_real_outputs_when_held(speech, plug_in):
    plug_in()
    with open_rig(Wiring(listen=speech)) as rig:
        assert rig.realtime
        assert not len(rig.tick(hold=True).mic)
        assert sum(len(tick.mic) for tick in to_the_end(rig)) == MIC_RATE
