"""This program's end of the streams that the driver process holds."""

import threading
import time
from contextlib import suppress

import numpy as np

from radio.driver.messages import Outlet, PlaybackStatus, Recorded
from radio.sound import drafting
from radio.sound.devices import DeviceError, Stream
from radio.sound.driver_link import Driver
from radio.sound.microphone import Microphone
from radio.sound.resample import Resampler
from radio.sound.samples import RATE, Samples

SETTLED = 0.04  # seconds of speech, beyond the device's next period, that are never replaced
POLL = 0.01  # seconds between fetches from a microphone that is being listened to


class _DriverStream(Stream):
    def __init__(self, driver: Driver, number: int, wake: threading.Event | None = None) -> None:
        self._driver, self._number = driver, number
        super().__init__("PortAudio", wake)

    def close(self) -> None:
        super().close()
        with suppress(DeviceError):  # a stream that cannot be closed ends with its process
            self._driver.ask("close", self._number)


class DriverOutput(_DriverStream):
    def __init__(
        self, driver: Driver, index: int, tied_to: Outlet | None, feed: drafting.Feed
    ) -> None:
        number, self._rate, self._period = driver.ask("play", index, tied_to)
        self._feed = feed
        self._convert = Resampler(RATE, self._rate, memory=round(drafting.QUEUE * RATE))
        self._written = self._gaps = 0
        super().__init__(driver, number, feed.mixer.changed)

    def _transfer(self) -> float:
        return self._feed.top_up(self._backlog, self._write)

    def _backlog(self) -> drafting.Backlog:
        played: PlaybackStatus = self._driver.ask("played", self._number)
        if played.gaps > self._gaps:
            self._feed.ran_dry()
        self.blocks, self._gaps = played.blocks, played.gaps
        return drafting.Backlog(
            queued=max(0, self._written - played.frames) * RATE // self._rate,
            fixed_when_idle=round(self._period * RATE),
            fixed_in_speech=round((self._period + SETTLED) * RATE),
            wait=round(max(0, self._period - played.since) * RATE),
        )

    def _write(self, samples: Samples, undone: int) -> None:
        self._written -= self._convert.take_back(undone)
        frames = np.clip(self._convert(samples), -1, 1).astype(np.float32, copy=False)
        self._driver.tell("write", self._number, self._written, frames.tobytes())
        self._written += len(frames)


class DriverInput(_DriverStream):
    def __init__(self, driver: Driver, index: int, mic: Microphone) -> None:
        number, self._rate, self._channels = driver.ask("capture", index)
        self._mic = mic
        super().__init__(driver, number)

    def _transfer(self) -> None:
        time.sleep(POLL)
        time.sleep(self._mic.unneeded())
        recorded: Recorded = self._driver.ask("recorded", self._number)
        if recorded.skipped:
            self._mic.skipped()
        if recorded.data:
            frames = np.frombuffer(recorded.data, np.float32).reshape(-1, self._channels)
            self._mic.push(frames, self._rate)
            self.blocks += 1
