"""From a name to a device, or to a sentence that says what to type."""

import os
import subprocess
import sys

import pytest

from harness.pulse import PATIENCE
from radio.errors import RadioError
from radio.sound import Device, Wiring, list_devices, open_rig
from radio.sound.finder import DeviceFinder


def test_devices_are_listed_and_found_by_any_part_of_their_names(plug_in):
    plug_in()
    assert [device for device in list_devices() if device.kind == "output"] == [
        Device(name, f"Test-{name}", "output", default=name == "room")
        for name in ("mic", "room", "headset")
    ]
    for name, found in ((None, "room"), ("TEST-HEAD", "headset"), ("Room", "room")):
        assert DeviceFinder().find(name, "output").device.name == found


def test_the_rig_names_the_microphone_that_it_opened(plug_in):
    plug_in()
    for asked in (None, "test-mic"):
        with open_rig(Wiring(mic=asked, mute=True)) as rig:
            assert rig.mic_name == "mic.monitor"
    with open_rig(Wiring(use_mic=False, mute=True)) as rig:
        assert rig.mic_name is None


@pytest.mark.parametrize("route", ["server", "portaudio"])
def test_a_wrong_name_gets_one_sentence_with_the_choices(plug_in, route, capfd):
    plug_in(route)
    for name in ("jabra", "e"):  # fits none, fits several
        with pytest.raises(RadioError) as caught:
            open_rig(Wiring(room=name)).close()
        sentence = str(caught.value)
        assert f'"{name}"' in sentence
        assert '"headset"' in sentence
        assert "\n" not in sentence and ". " not in sentence
    for room, headset in ((None, "room"), ("room", "room"), ("room", "default")):
        with pytest.raises(RadioError, match="everyone would hear"):
            open_rig(Wiring(room=room, headset=headset)).close()
    assert capfd.readouterr() == ("", "")


def test_an_unplugged_asoundrc_name_is_not_taken_for_another_device(plug_in):
    card = plug_in("asoundrc")
    card.remove("headset")
    card.pactl("load-module", "module-null-sink", "sink_name=headset_dock_speaker")
    with pytest.raises(RadioError, match='No output is called "headset"'):
        open_rig(Wiring(headset="headset")).close()


BARE = """
import sys
from radio.sound import Wiring, keep_awake, libpulse, list_devices, open_rig
if sys.argv[1] == "no libraries":
    libpulse.LIBRARY = "absent.so"
with keep_awake(), open_rig(Wiring()) as rig:
    assert (list_devices(), rig.has_mic, rig.room, rig.headset) == ([], False, None, None)
    assert not len(rig.tick().mic)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="hides the devices in a way that needs ALSA")
@pytest.mark.parametrize("lack", ["no card", "no libraries"])
def test_with_no_sound_at_all_the_rig_is_empty_and_quiet(tmp_path, lack):
    if lack == "no card" and os.access("/dev/snd", os.F_OK):
        pytest.skip("this machine has a sound card")
    nowhere = f"unix:{tmp_path}/absent"
    buses = dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), "disabled:")
    env = os.environ | buses | {"HOME": str(tmp_path), "PULSE_SERVER": nowhere}
    if lack == "no libraries":
        (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
        env["PYTHONPATH"] = str(tmp_path)
    command = [sys.executable, "-c", BARE, lack]
    done = subprocess.run(command, env=env, capture_output=True, timeout=PATIENCE)
    assert (done.stderr, done.stdout, done.returncode) == (b"", b"", 0)
