"""Streams on a PulseAudio or PipeWire server.

PortAudio reaches these servers only through ALSA, and the server then moves a stream to
another device when its own vanishes: private lines would come out of the speakers.
A stream opened here is pinned to its device and dies with it.
"""

import ctypes
import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import closing
from typing import Any

import numpy as np

from radio.sound import libpulse as pa
from radio.sound.devices import Device, DeviceError, Kind, Sink, Source, Stream
from radio.sound.samples import MIC_RATE, RATE

log = logging.getLogger(__name__)

BLOCK = 0.032  # seconds recorded at a time: one step of the voice detector
BITE = 0.01  # seconds that an output device is asked to take at a time
QUEUE = 0.75  # seconds of sound kept queued; less a nap, it is how long this program may stall
# Seconds of speech that are never written over, so that a slow write does not clip a word.
# It is also how long speech takes to stop.
SETTLED = 0.09
SPEECH_NAP = 0.015  # seconds between top-ups, and so how soon the end of a line is known
# Waking is most of what a lull costs, but the echo reference needs three top-ups to each window.
LULL_NAP = 0.45
WIDTH = 4  # bytes a sample
DUMMY = "auto_null"  # what the server offers when there is no sound card
PINNED = b"node.dont-reconnect=true node.dont-fallback=true node.dont-move=true"  # for PipeWire


class Pulse:
    def devices(self) -> list[Device]:
        return list(self._survey())

    def play(self, device: Device, source: Source) -> Stream:
        return _Playback(device.name, source)

    def capture(self, device: Device, sink: Sink) -> Stream:
        channels = next((n for other, n in self._survey().items() if _same(device, other)), 1)
        return _Capture(device.name, channels, sink)

    def present(self, device: Device) -> bool:
        return any(_same(device, other) for other in self._survey())

    def rescan(self, release: Callable[[], None]) -> None:
        """The server's list is always fresh."""

    def _survey(self) -> dict[Device, int]:
        """Every device, with its number of channels."""
        found: dict[Device, int] = {}
        defaults: dict[Kind, bytes] = {}

        def on_server(_context: int, info: Any, _data: int) -> None:
            if info:
                defaults.update({"output": info[0].default_sink, "input": info[0].default_source})

        def collect(kind: Kind) -> object:
            def on_device(_context: int, info: Any, last: int, _data: int) -> None:
                if not last and not (name := info[0].name.decode()).startswith(DUMMY):
                    description = (info[0].description or b"").decode(errors="replace")
                    device = Device(name, description, kind, info[0].name == defaults.get(kind))
                    found[device] = info[0].spec.channels

            return pa.OnDevice(on_device)

        with closing(pa.Connection()) as server:
            server.ask(server.lib.pa_context_get_server_info, pa.OnServer(on_server))
            server.ask(server.lib.pa_context_get_source_info_list, collect("input"))
            server.ask(server.lib.pa_context_get_sink_info_list, collect("output"))
        return found


def _same(one: Device, other: Device) -> bool:
    return (one.name, one.kind) == (other.name, other.kind)


class _PinnedStream(ABC):
    """Has a connection and a thread to itself. The server converts to the device's own rate."""

    def __init__(self, name: str, rate: int, channels: int) -> None:
        self.blocks = 0
        self._name = name.encode()
        self._closing = False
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
        self._thread = threading.Thread(target=self._run, name=f"sound: {name}", daemon=True)
        self._thread.start()

    @property
    def failed(self) -> bool:
        return not self._thread.is_alive()

    def close(self) -> None:
        self._closing = True
        self._thread.join()

    @abstractmethod
    def _connect(self) -> int: ...

    @abstractmethod
    def _transfer(self) -> None:
        """Move some sound, and wait a while for the next."""

    def _verify(self) -> None:
        self._server.check(self._lib.pa_stream_get_state(self._stream) == pa.STREAM_READY)
        if self._lib.pa_stream_get_device_name(self._stream) != self._name:
            raise DeviceError("the sound server chose another device")

    def _run(self) -> None:
        try:
            while not self._closing:
                self._verify()
                self._transfer()
        except DeviceError as error:
            log.info("The stream on %s ended: %s", self._name.decode(), error)
        finally:
            self._release()

    def _release(self) -> None:
        if self._stream:
            self._lib.pa_stream_unref(self._stream)
        self._server.close()


class _Playback(_PinnedStream):
    """Queues sound far ahead, and writes over it when there is a change."""

    def __init__(self, name: str, source: Source) -> None:
        self._source = source
        self._played = 0
        self._on_underflow = pa.OnStream(lambda _stream, _data: source.ran_dry())
        super().__init__(name, RATE, 1)

    def close(self) -> None:
        self._closing = True
        self._source.changed.set()
        super().close()

    def _connect(self) -> int:
        # The server gives the device what is left of the length after two requests.
        # The requests themselves are ignored.
        bite, request = (round(seconds * RATE) * WIDTH for seconds in (BITE, QUEUE))
        sizes = pa.BufferAttr(pa.SERVER_CHOOSES, bite + 2 * request, bite, request, 0)
        self._lib.pa_stream_set_underflow_callback(self._stream, self._on_underflow, None)
        connect, pinned = self._lib.pa_stream_connect_playback, pa.STREAM_DONT_MOVE
        return int(connect(self._stream, self._name, ctypes.byref(sizes), pinned, None, None))

    def _transfer(self) -> None:
        source = self._source
        source.changed.clear()
        queued, bite = self._progress()
        settled = bite + round(SETTLED * RATE)
        # The device may take another bite or two before this reaches the server.
        undone = source.take_back(max(0, queued - (2 * bite if source.in_lull else settled)))
        queued -= undone
        # A change races the device, so only its start is made now.
        wanted = queued + settled if undone else bite + round(QUEUE * RATE)
        if data := source.pull_draft(max(0, wanted - queued), queued).tobytes():
            place = -undone * WIDTH, pa.SEEK_RELATIVE
            written = self._lib.pa_stream_write(self._stream, data, len(data), None, *place)
            self._server.check(written >= 0)
            self._server.turn(0)
        if not (self._closing or undone):
            source.changed.wait(LULL_NAP if source.in_lull else SPEECH_NAP)

    def _progress(self) -> tuple[int, int]:
        """How many samples are queued, and how many the device takes at a time."""
        self._server.finish(self._lib.pa_stream_update_timing_info(self._stream, None, None))
        timings = self._lib.pa_stream_get_timing_info(self._stream)
        self._server.check(timings)
        timing = timings[0]
        self.blocks += timing.read_index != self._played
        self._played = timing.read_index
        bite = max(BITE, timing.configured_sink_usec / 1e6)
        return max(0, timing.write_index - timing.read_index) // WIDTH, round(bite * RATE) + 1


class _Capture(_PinnedStream):
    def __init__(self, name: str, channels: int, sink: Sink) -> None:
        self._sink, self._channels = sink, channels
        super().__init__(name, MIC_RATE, channels)

    def _connect(self) -> int:
        sizes = pa.BufferAttr(*[pa.SERVER_CHOOSES] * 4)
        sizes.fragsize = round(BLOCK * MIC_RATE) * WIDTH * self._channels
        flags = pa.STREAM_DONT_MOVE | pa.STREAM_ADJUST_LATENCY | pa.STREAM_NO_REMAP_CHANNELS
        connect = self._lib.pa_stream_connect_record
        return int(connect(self._stream, self._name, ctypes.byref(sizes), flags))

    def _transfer(self) -> None:
        # The server sends as often as its keenest client asks, and each waking has its cost.
        self._server.turn()
        if nap := self._sink.unneeded():
            time.sleep(nap)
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
            self._sink.push(frames, MIC_RATE)
            self.blocks += 1
