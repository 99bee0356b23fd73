"""Opens streams on a PulseAudio or PipeWire server.

PortAudio reaches these servers only through ALSA, and the server then moves a stream to
another device when its own vanishes: private lines would come out of the speakers.
A stream opened here is pinned to its device and dies with it.
"""

import ctypes
import threading
import time
from abc import abstractmethod
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import numpy as np

from radio.driver.messages import WIDTH, Outlet
from radio.screen_words import _
from radio.sound import drafting, pulse_ports
from radio.sound import libpulse as pa
from radio.sound.devices import Device, DeviceError, Kind, Stream
from radio.sound.microphone import Microphone
from radio.sound.samples import MIC_RATE, RATE, Samples

BLOCK = 0.032  # seconds recorded at a time: one step of the voice detector
PERIOD = 0.01  # seconds that an output device is asked to take at a time
# Seconds of speech that are never written over, so that a slow write does not clip a word.
# It is also how long speech takes to stop.
SETTLED = 0.09
MUTE_CHECK = 1.0  # seconds between looks at a microphone's mute switch
DUMMY = "auto_null"  # what the server offers when there is no sound card
PINNED = b"node.dont-reconnect=true node.dont-fallback=true node.dont-move=true"  # for PipeWire


class Pulse:
    def devices(self) -> list[Device]:
        return list(self._survey())

    def play(self, device: Device, feed: drafting.Feed, tied_to: Outlet | None) -> Stream:
        return _PulseOutput(device.name, tied_to, feed)

    def capture(self, device: Device, mic: Microphone) -> Stream:
        channels = next((n for other, n in self._survey().items() if _same(device, other)), 1)
        return _PulseInput(device.name, channels, mic)

    def outlet(self, device: Device) -> Outlet:
        with closing(pa.Connection()) as server:
            return pulse_ports.outlet(server, device.name)

    def present(self, device: Device, tied_to: Outlet | None) -> bool:
        if not any(_same(device, other) for other in self._survey()):
            return False
        return tied_to is None or self.outlet(device) == tied_to

    def rescan(self, release: Callable[[], None]) -> None:
        """Do nothing, since the server's list is always up to date."""

    def _survey(self) -> dict[Device, int]:
        """List every device, with its number of channels."""
        found: dict[Device, int] = {}
        defaults: dict[Kind, bytes] = {}

        def on_server(_context: int, info: Any, _data: int) -> None:
            if info:
                defaults.update({"output": info[0].default_sink, "input": info[0].default_source})

        def add(kind: Kind, info: pa.DeviceInfo) -> None:
            if not (name := info.name.decode()).startswith(DUMMY):
                description = (info.description or b"").decode(errors="replace")
                device = Device(name, description, kind, info.name == defaults.get(kind))
                found[device] = info.spec.channels

        with closing(pa.Connection()) as server:
            server.ask(server.lib.pa_context_get_server_info, pa.OnServer(on_server))
            server.describe(server.lib.pa_context_get_source_info_list, partial(add, "input"))
            server.describe(server.lib.pa_context_get_sink_info_list, partial(add, "output"))
        return found


def _same(one: Device, other: Device) -> bool:
    return (one.name, one.kind) == (other.name, other.kind)


class _PinnedStream(Stream):
    """A stream with its own connection and thread. The server converts to the device's rate."""

    def __init__(self, name: str, rate: int, channels: int, wake: threading.Event | None) -> None:
        self._name = name.encode()
        self._server = pa.Connection()
        self._lib = lib = self._server.lib
        spec, layout = pa.SampleSpec(pa.FLOAT32LE, rate, channels), pa.ChannelMap()
        lib.pa_channel_map_init_extend(ctypes.byref(layout), channels, 0)
        properties = lib.pa_proplist_from_string(PINNED)
        self._stream = lib.pa_stream_new_with_proplist(
            self._server.context, b"Radio", ctypes.byref(spec), ctypes.byref(layout), properties
        )
        lib.pa_proplist_free(properties)
        try:
            self._server.check(self._stream and self._connect() >= 0)
            self._server.wait(lambda: lib.pa_stream_get_state(self._stream) >= pa.STREAM_READY)
            self._verify()
        except DeviceError:
            self._release()
            raise
        super().__init__(name, wake)

    @abstractmethod
    def _connect(self) -> int: ...

    @abstractmethod
    def _move(self) -> float | None:
        """Move some sound, once the stream is known to be on its own device."""

    def _transfer(self) -> float | None:
        self._verify()
        return self._move()

    def _verify(self) -> None:
        self._server.check(self._lib.pa_stream_get_state(self._stream) == pa.STREAM_READY)
        if self._lib.pa_stream_get_device_name(self._stream) != self._name:
            raise DeviceError(_("the sound server chose another device"))

    def _run(self) -> None:
        try:
            super()._run()
        finally:
            self._release()

    def _release(self) -> None:
        if self._stream:
            self._lib.pa_stream_unref(self._stream)
        self._server.close()


class _PulseOutput(_PinnedStream):
    """An output stream.

    If `tied_to` an outlet, it ends when that changes, and its queue is lost.
    """

    def __init__(self, name: str, tied_to: Outlet | None, feed: drafting.Feed) -> None:
        self._feed, self._tied_to = feed, tied_to
        self._played = 0
        self._on_underflow = pa.OnStream(lambda _stream, _data: feed.ran_dry())
        super().__init__(name, RATE, 1, feed.mixer.changed)

    def _connect(self) -> int:
        # The server gives the device what is left of the length after two requests.
        # The requests themselves are ignored.
        period, request = (round(seconds * RATE) * WIDTH for seconds in (PERIOD, drafting.QUEUE))
        sizes = pa.BufferAttr(pa.SERVER_CHOOSES, period + 2 * request, period, request, 0)
        self._lib.pa_stream_set_underflow_callback(self._stream, self._on_underflow, None)
        connect, pinned = self._lib.pa_stream_connect_playback, pa.STREAM_DONT_MOVE
        return int(connect(self._stream, self._name, ctypes.byref(sizes), pinned, None, None))

    def _move(self) -> float:
        return self._feed.top_up(self._backlog, self._write)

    def _verify(self) -> None:
        super()._verify()
        if self._tied_to and pulse_ports.outlet(self._server, self._name.decode()) != self._tied_to:
            raise DeviceError(_("its sound would go somewhere else"))

    def _write(self, samples: Samples, undone: int) -> None:
        data, place = samples.tobytes(), (-undone * WIDTH, pa.SEEK_RELATIVE)
        written = self._lib.pa_stream_write(self._stream, data, len(data), None, *place)
        self._server.check(written >= 0)
        self._server.turn(0)

    def _backlog(self) -> drafting.Backlog:
        self._server.finish(self._lib.pa_stream_update_timing_info(self._stream, None, None))
        timings = self._lib.pa_stream_get_timing_info(self._stream)
        self._server.check(timings)
        timing = timings[0]
        if timing.read_index != self._played:
            self.blocks += 1
        self._played = timing.read_index
        period = round(max(PERIOD, timing.configured_sink_usec / 1e6) * RATE) + 1
        queued = max(0, timing.write_index - timing.read_index) // WIDTH
        return drafting.Backlog(queued, 2 * period, period + round(SETTLED * RATE))


class _PulseInput(_PinnedStream):
    def __init__(self, name: str, channels: int, mic: Microphone) -> None:
        self._mic, self._channels = mic, channels
        self._next_mute_check = 0.0
        super().__init__(name, MIC_RATE, channels, None)

    def _connect(self) -> int:
        sizes = pa.BufferAttr(*[pa.SERVER_CHOOSES] * 4)
        sizes.fragsize = round(BLOCK * MIC_RATE) * WIDTH * self._channels
        flags = pa.STREAM_DONT_MOVE | pa.STREAM_ADJUST_LATENCY | pa.STREAM_NO_REMAP_CHANNELS
        connect = self._lib.pa_stream_connect_record
        return int(connect(self._stream, self._name, ctypes.byref(sizes), flags))

    def _move(self) -> None:
        # The server sends as often as its most demanding client asks, and each waking has its cost.
        self._server.turn()
        if interval := self._mic.unneeded():
            time.sleep(interval)
        self._server.catch_up()
        data, size = ctypes.c_void_p(), ctypes.c_size_t()
        pieces = []
        while True:
            peeked = self._lib.pa_stream_peek(self._stream, ctypes.byref(data), ctypes.byref(size))
            self._server.check(peeked >= 0)
            if not size.value:
                break
            # A size with no data is a hole in the recording.
            pieces.append(ctypes.string_at(data, size.value) if data else bytes(size.value))
            self._lib.pa_stream_drop(self._stream)
        if pieces:
            frames = np.frombuffer(b"".join(pieces), "<f4").reshape(-1, self._channels)
            self._mic.push(frames, MIC_RATE)
            self.blocks += 1
            if not frames.any() and time.monotonic() >= self._next_mute_check:
                self._next_mute_check = time.monotonic() + MUTE_CHECK
                request = self._lib.pa_context_get_source_info_by_name
                if any(self._server.describe(request, lambda info: info.mute, self._name)):
                    self._mic.muted()
