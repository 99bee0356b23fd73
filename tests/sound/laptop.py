"""A mock of somebody else's laptop, which the driver process sees through a fake sounddevice."""

import json
import shutil
from pathlib import Path

import numpy as np

from radio.sound import monitor
from radio.sound.portaudio import PortAudio


class Laptop:
    def __init__(self, folder, monkeypatch):
        self._folder, self._monkeypatch = folder, monkeypatch
        shutil.copy(Path(__file__).with_name("fake_sounddevice.py"), folder / "sounddevice.py")
        monkeypatch.setenv("PYTHONPATH", str(folder))
        monkeypatch.setenv("FAKE_LAPTOP", str(folder))
        monkeypatch.setenv("RADIO_SOUND", "portaudio")
        monkeypatch.setattr(monitor, "RETRY", 0.2)

    def start_with(self, *devices, system="windows"):
        self._monkeypatch.setenv("FAKE_SYSTEM", system)
        self.plug(*devices)
        PortAudio().rescan(lambda: None)

    def plug(self, *devices):
        draft = self._folder / "devices.new"
        draft.write_text(json.dumps(devices))
        draft.replace(self._folder / "devices.json")

    @property
    def in_use(self):
        return sorted(file.stem for file in self._folder.glob("*.open"))

    def latency(self, hardware):
        return float((self._folder / f"{hardware}.open").read_text())

    def heard(self, hardware):
        """Give the left channel of all that this output has played, at 48 kHz."""
        file = self._folder / f"{hardware}.heard"
        return np.fromfile(file, np.float32)[::2] if file.exists() else np.zeros(0)
