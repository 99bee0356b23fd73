"""Synthetic speakers, split into a tuning and a reporting half like the real ones."""

import hashlib
import io
import shutil
from pathlib import Path

import numpy as np

from harness import synthetic
from radio import paths
from radio.sound.samples import Samples

_VOICES = {
    "tune": (
        *(synthetic.JOHN, synthetic.BRYCE, "flite:awb", "flite:kal16"),
        *("en-us", "en-gb+f4", "en-gb-x-rp+m3", "en-us+f2", "en-gb-x-gbclan+m1", "en-029+m4"),
    ),
    "report": (
        *(synthetic.LINDA, synthetic.CORI, "flite:slt", "flite:rms"),
        *("en-gb", "en-us+f3", "en-gb-scotland+m2", "en-us+m7"),
    ),
}


class Voices:
    def __init__(self, half: str, cache: Path) -> None:
        self.names = [
            v for v in _VOICES[half] if not v.startswith("flite") or shutil.which("flite")
        ]
        self._cache = cache

    def say(self, text: str, voice: str, pace: float = 1.0, pause: float = 0.0) -> Samples:
        """With a `pause`, word by word."""
        if pause:
            gap = synthetic.silence(pause)
            parts = [part for word in text.split() for part in (gap, self.say(word, voice, pace))]
            return np.concatenate(parts[1:])
        name = hashlib.sha256(repr((text, voice, pace)).encode()).hexdigest()[:20]
        path = self._cache / f"{name}.npy"
        if not path.exists():
            np.save(packed := io.BytesIO(), synthetic.say(text, voice, pace))
            paths.write_whole(path, packed.getvalue())
        return np.asarray(np.load(path), np.float32)


def family(voice: str) -> str:
    return "Piper" if voice in synthetic.PIPER else "Flite" if ":" in voice else "eSpeak"
