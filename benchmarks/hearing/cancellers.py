"""The echo cancellers that are compared, each put in the listener's place for one."""

from importlib.util import find_spec
from unittest.mock import patch

import numpy as np

from benchmarks.hearing.ears import GameEars, Live
from radio.hearing import Listener
from radio.hearing.audio.signal import FRAME
from radio.hearing.echo import EchoCanceller
from radio.hearing.echo.residue import NO_ECHO
from radio.sound.samples import MIC_RATE, Samples, zeros

Cancelled = tuple[Samples, tuple[float, ...]]


class Ours:
    name = "ours"

    def __init__(self) -> None:
        self._canceller = EchoCanceller()
        self.left: list[Samples] = []

    def listener(self, ears: GameEars, live: Live) -> Listener:
        with patch("radio.hearing.listener.EchoCanceller", lambda: self):
            return ears.listener(live)

    def cancel(self, mic: Samples, played: Samples) -> Cancelled:
        clean, reach = self._cancel(mic, played)
        self.left.append(clean)
        return clean, reach

    def _cancel(self, mic: Samples, played: Samples) -> Cancelled:
        return self._canceller.cancel(mic, played)


class WebRtc(Ours):
    """AEC3 with its defaults. It takes 10 ms at a time, and does not say what it may have left."""

    name = "WebRTC"
    _STEP = MIC_RATE // 100

    def __init__(self) -> None:
        from pywebrtc_audio import AudioProcessor

        super().__init__()
        self._processor = AudioProcessor(sample_rate=MIC_RATE, echo_cancellation=True)
        self._waiting, self._ready = np.zeros((2, 0), np.float32), zeros(self._STEP)

    def _cancel(self, mic: Samples, played: Samples) -> Cancelled:
        both = np.hstack([self._waiting, [mic.ravel(), played.ravel()]])
        whole = both.shape[1] // self._STEP * self._STEP
        ready = np.append(self._ready, self._processor.process(*both[:, :whole].copy()))
        self._waiting, self._ready = both[:, whole:], ready[mic.size :]
        return ready[: mic.size], (NO_ECHO,) * (mic.size // FRAME)


def cancellers() -> list[type[Ours]]:
    if find_spec("pywebrtc_audio"):
        return [Ours, WebRtc]
    print("WebRTC is left out: it needs the `bench` extra.")
    return [Ours]
