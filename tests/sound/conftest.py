import sys
import threading
from contextlib import ExitStack
from functools import partial

import numpy as np
import pytest

from harness import pulse
from harness.pulse import wait_until
from radio.sound import Notice, Wiring, alsa, monitor, open_rig
from radio.sound.devices import DeviceError
from radio.sound.portaudio import PortAudio
from tests.sound.laptop import Laptop
from tests.sound.signals import strength, tone


class Game:
    """Ticks a rig on a thread, and keeps all that comes of it."""

    def __init__(self, card, rig):
        self.card, self.rig = card, rig
        self.ticks = []
        self.dozing = self._over = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self):
        while not self._over:
            if self.dozing:
                self.rig.doze()
            self.ticks.append(self.rig.tick())

    def close(self):
        self._over = True
        self._thread.join(pulse.PATIENCE)

    def mic(self, since=0):
        return np.concatenate([np.zeros(0), *(tick.mic for tick in self.ticks[since:])])

    def notices(self, *kinds):
        return [notice for tick in self.ticks for notice in tick.notices if notice.what in kinds]

    def expect(self, what, *devices):
        wanted = {Notice(device, what) for device in devices}
        wait_until(lambda: wanted <= set(self.notices(what)), wanted)

    def prove(self, *devices):
        """Fail unless a tone gets through each of these, at its own pitch and about its level."""
        outputs = {name: self.card.listen(name) for name in devices if name != "mic"}
        ears = [listener.samples for listener in outputs.values()]
        for name in outputs:
            getattr(self.rig, name).play(tone(700, pulse.PATIENCE))
        if "mic" in devices:
            ears.append(partial(self.mic, len(self.ticks)))
            self.card.speak(tone(700, 0.4, pulse.RATE))
        wait_until(lambda: all(0.1 < strength(ear(), 700) < 0.3 for ear in ears))
        for name, listener in outputs.items():
            getattr(self.rig, name).silence()
            listener.stop()


@pytest.fixture
def cleanup():
    interval = sys.getswitchinterval()
    with ExitStack() as stack:
        yield stack
    sys.setswitchinterval(interval)


@pytest.fixture
def laptop(tmp_path, monkeypatch, cleanup):
    if sys.platform != "linux":
        pytest.skip("the mock stands in for the other systems")
    cleanup.callback(PortAudio().rescan, lambda: None)
    return Laptop(tmp_path, monkeypatch)


@pytest.fixture
def plug_in(tmp_path, monkeypatch, cleanup):
    """Start a sound card, and have this process reach it by one of four routes.

    server      the server's own names, with no ALSA set-up
    asoundrc    the names in ~/.asoundrc
    portaudio   the same with RADIO_SOUND=portaudio
    card        PortAudio alone, with the server posing as hardware: the way of macOS and Windows
    """
    if not pulse.available():
        pytest.skip(pulse.WHY_NOT)
    monkeypatch.setattr(monitor, "RETRY", 0.2)  # only to shorten the tests

    def plug_in(route="server", **options):
        card = cleanup.enter_context(pulse.SoundCard(tmp_path, rescue=route != "card", **options))
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.delenv("RADIO_SOUND", raising=False)
        if route == "server":
            (tmp_path / ".asoundrc").unlink()
        if route == "card":
            monkeypatch.setattr(alsa, "server_aliases", lambda kind: {})
        if route in ("portaudio", "card"):
            monkeypatch.setenv("RADIO_SOUND", "portaudio")
            PortAudio().rescan(lambda: None)  # it still has the last test's devices
            cleanup.callback(PortAudio().rescan, lambda: None)
            try:
                names = [device.name for device in PortAudio().devices()]
            except DeviceError:
                pytest.skip("needs libportaudio2")
            if "room" not in names:
                pytest.skip("needs libasound2-plugins")
        return card

    return plug_in


@pytest.fixture
def start(plug_in, cleanup):
    """A game on all three devices of a new sound card."""

    def start(route="server", **options):
        card = plug_in(route, **options)
        mic = "mic.monitor" if route == "server" else "mic"
        rig = cleanup.enter_context(open_rig(Wiring(mic=mic, room="room", headset="headset")))
        game = Game(card, rig)
        cleanup.callback(game.close)
        wait_until(lambda: len(game.mic()))
        return game

    return start
