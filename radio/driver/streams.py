"""PortAudio's streams, each with a queue between its callback and the program."""

import ctypes
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import sounddevice as sd

from radio.driver import coreaudio, hosts
from radio.driver.gaps import GapFinder
from radio.driver.messages import WIDTH, DriverRefusal, Outlet, PlaybackStatus, Recorded

STOP_TIMEOUT = 0.5  # seconds for a stream to end by itself
KEPT = 10  # seconds of recording that wait for a program that has stalled


class QueuedStream:
    """A PortAudio stream. It runs at the device's own rate, as many devices accept no other."""

    def __init__(self, index: int, kind: str, callback: Callable[..., None]) -> None:
        info = sd.query_devices(index)
        self._host = host_of(info)
        self._callback = callback
        self._closing = False
        self._finished = threading.Event()
        self.rate = round(info["default_samplerate"])
        most = info[f"max_{kind}_channels"]
        # ALSA's plugins claim dozens of channels, while some cards take only their full set.
        self.channels = most if kind == "input" and most <= 8 else min(most, 2)
        open_with = partial(
            sd.RawInputStream if kind == "input" else sd.RawOutputStream,
            device=index,
            samplerate=self.rate,
            blocksize=round(hosts.BLOCK * self.rate),
            dtype="float32",
            latency=hosts.latency(self._host, info, kind),
            callback=self._move,
            finished_callback=self._finished.set,
        )
        try:
            self._stream = open_with(channels=self.channels)
        except sd.PortAudioError:
            self.channels = most
            self._stream = open_with(channels=most)

    def start(self) -> None:
        try:
            self._stream.start()
        except sd.PortAudioError:
            self._stream.close()
            raise

    def close(self) -> None:
        # Closing a running stream cancels its thread, and if that is inside Python the process
        # hangs or crashes. So the thread is asked to leave; one that does not is stuck elsewhere.
        self._closing = True
        if not self._stream.stopped and self._finished.wait(STOP_TIMEOUT):
            self._stream.stop()
        self._stream.close()

    def _check_running(self) -> None:
        if self._finished.is_set():
            raise DriverRefusal("the device has stopped")

    def _move(self, buffer: Any, count: int, _time: object, status: Any) -> None:
        if self._closing:
            raise sd.CallbackAbort
        self._callback(buffer, count, status)


def host_of(info: hosts.Info) -> str:
    return str(sd.query_hostapis(info["hostapi"])["name"])


class OutputStream(QueuedStream):
    """Plays a queue of mono samples, any part of which can still be replaced."""

    def __init__(self, index: int, tied_to: Outlet | None = None) -> None:
        """Open a stream. If `tied_to` an outlet, it ends when its sound would go elsewhere."""
        super().__init__(index, "output", self._fill)
        self._tied_to = tied_to
        self._lock = threading.Lock()
        self._queue = bytearray()
        self._frames = self._blocks = self._gaps = 0
        self._filled = time.perf_counter()  # when the last callback came
        self._late_after = self._stream.latency + hosts.BLOCK
        self._whole = False  # the last block was filled to its end
        self.period = hosts.period(self._host)
        # Elsewhere an outlet never changes, and a stream ends by itself with its device.
        self.outlet: Callable[[], Outlet | None] | None = None
        if self._host == hosts.CORE_AUDIO:
            address = int(sd._ffi.cast("uintptr_t", self._stream._ptr))
            self.outlet = coreaudio.watch(ctypes.CDLL(sd._libname), address)

    def report(self) -> PlaybackStatus:
        self._check_running()
        if self.outlet:
            outlet = self.outlet()
            if outlet is None or self._tied_to not in (None, outlet):
                self._closing = True
                raise DriverRefusal("its sound would go somewhere else")
        with self._lock:
            since = time.perf_counter() - self._filled
            return PlaybackStatus(self._frames, since, self._blocks, self._gaps)

    def write(self, frame: int, samples: bytes) -> None:
        """Replace everything from that frame on. What is too late to be played is left out."""
        with self._lock:
            place = (frame - self._frames) * WIDTH
            self._queue[max(0, place) :] = samples[max(0, -place) :]

    def _fill(self, buffer: Any, count: int, status: Any) -> None:
        now, size = time.perf_counter(), count * WIDTH
        with self._lock:
            block = self._queue[:size]
            del self._queue[:size]
            late = status.output_underflow or now - self._filled > self._late_after
            if self._whole and (late or len(block) < size):
                self._gaps += 1
            self._whole, self._filled = len(block) == size, now
            self._frames += len(block) // WIDTH
            self._blocks += 1
        buffer[:] = bytes(len(buffer))
        if block != bytes(len(block)):
            frames, mono = memoryview(buffer).cast("f"), memoryview(block).cast("f")
            for channel in range(min(2, self.channels)):
                frames[channel : len(mono) * self.channels : self.channels] = mono


class InputStream(QueuedStream):
    def __init__(self, index: int) -> None:
        super().__init__(index, "input", self._take)
        self._gaps = GapFinder()
        self._blocks: deque[Recorded] = deque(maxlen=round(KEPT / hosts.BLOCK))

    def report(self) -> Recorded:
        """Hand over all that has been recorded since the last report."""
        self._check_running()
        blocks = [self._blocks.popleft() for _ in range(len(self._blocks))]
        skipped = len(blocks) == self._blocks.maxlen or any(block.skipped for block in blocks)
        return Recorded(b"".join(block.data for block in blocks), skipped)

    def _take(self, buffer: Any, count: int, status: Any) -> None:
        gap = self._gaps.found(count / self.rate, time.perf_counter())
        self._blocks.append(Recorded(bytes(buffer), gap or status.input_overflow))
