"""The few calls of libpulse that are needed. PipeWire answers them too."""

import ctypes
import time
from collections.abc import Callable
from ctypes import (
    POINTER,
    c_char_p,
    c_int,
    c_int64,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)
from functools import cache
from typing import Any, TypeVar

from radio.screen_words import _
from radio.sound.devices import DeviceError

T = TypeVar("T")

LIBRARY = "libpulse.so.0"
TIMEOUT = 3.0  # seconds to wait for the server to answer

FLOAT32LE = 5
CONTEXT_NOAUTOSPAWN = 1
CONTEXT_READY = 4
OPERATION_RUNNING = 0
STREAM_READY = 2
STREAM_NO_REMAP_CHANNELS = 0x10
STREAM_DONT_MOVE = 0x200
STREAM_ADJUST_LATENCY = 0x2000
SEEK_RELATIVE = 0
SERVER_CHOOSES = 0xFFFFFFFF
PLUGGED = {1: False, 2: True}  # PA_PORT_AVAILABLE_NO and PA_PORT_AVAILABLE_YES


class SampleSpec(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


class ChannelMap(ctypes.Structure):
    _fields_ = (("channels", c_uint8), ("map", c_int * 32))


class BufferAttr(ctypes.Structure):
    _fields_ = tuple(
        (name, c_uint32) for name in ("maxlength", "tlength", "prebuf", "minreq", "fragsize")
    )


class Volume(ctypes.Structure):
    _fields_ = (("channels", c_uint8), ("values", c_uint32 * 32))


class PortInfo(ctypes.Structure):
    """The first fields of pa_sink_port_info."""

    _fields_ = (
        ("name", c_char_p),
        ("description", c_char_p),
        ("priority", c_uint32),
        ("available", c_int),
    )


class DeviceInfo(ctypes.Structure):
    """The first fields of both pa_sink_info and pa_source_info."""

    _fields_ = (
        ("name", c_char_p),
        ("index", c_uint32),
        ("description", c_char_p),
        ("spec", SampleSpec),
        ("channel_map", ChannelMap),
        ("owner_module", c_uint32),
        ("volume", Volume),
        ("mute", c_int),
        ("monitor", c_uint32),
        ("monitor_name", c_char_p),
        ("latency", c_uint64),
        ("driver", c_char_p),
        ("flags", c_int),
        ("proplist", c_void_p),
        ("configured_latency", c_uint64),
        ("base_volume", c_uint32),
        ("state", c_int),
        ("n_volume_steps", c_uint32),
        ("card", c_uint32),
        ("n_ports", c_uint32),
        ("ports", POINTER(POINTER(PortInfo))),
        ("active_port", POINTER(PortInfo)),
    )


class ServerInfo(ctypes.Structure):
    """The first fields of pa_server_info."""

    _fields_ = (
        ("about", c_char_p * 4),
        ("spec", SampleSpec),
        ("default_sink", c_char_p),
        ("default_source", c_char_p),
    )


class Timing(ctypes.Structure):
    """The first fields of pa_timing_info."""

    _fields_ = (
        ("timestamp", ctypes.c_long * 2),
        ("synchronized_clocks", c_int),
        ("delays", c_uint64 * 3),
        ("playing", c_int),
        ("write_index_corrupt", c_int),
        ("write_index", c_int64),
        ("read_index_corrupt", c_int),
        ("read_index", c_int64),
        ("configured_sink_usec", c_uint64),
    )


OnDevice = ctypes.CFUNCTYPE(None, c_void_p, POINTER(DeviceInfo), c_int, c_void_p)
OnServer = ctypes.CFUNCTYPE(None, c_void_p, POINTER(ServerInfo), c_void_p)
OnStream = ctypes.CFUNCTYPE(None, c_void_p, c_void_p)

_P = c_void_p
_SIGNATURES: dict[str, tuple[Any, ...]] = {  # the result, then the arguments
    "pa_channel_map_init_extend": (_P, _P, c_uint32, c_int),
    "pa_context_connect": (c_int, _P, c_char_p, c_int, _P),
    "pa_context_disconnect": (None, _P),
    "pa_context_errno": (c_int, _P),
    "pa_context_get_server_info": (_P, _P, OnServer, _P),
    "pa_context_get_sink_info_by_name": (_P, _P, c_char_p, OnDevice, _P),
    "pa_context_get_sink_info_list": (_P, _P, OnDevice, _P),
    "pa_context_get_source_info_by_name": (_P, _P, c_char_p, OnDevice, _P),
    "pa_context_get_source_info_list": (_P, _P, OnDevice, _P),
    "pa_context_get_state": (c_int, _P),
    "pa_context_new": (_P, _P, c_char_p),
    "pa_context_unref": (None, _P),
    "pa_mainloop_dispatch": (c_int, _P),
    "pa_mainloop_free": (None, _P),
    "pa_mainloop_get_api": (_P, _P),
    "pa_mainloop_iterate": (c_int, _P, c_int, _P),
    "pa_mainloop_new": (_P,),
    "pa_mainloop_prepare": (c_int, _P, c_int),
    "pa_operation_get_state": (c_int, _P),
    "pa_operation_unref": (None, _P),
    "pa_proplist_free": (None, _P),
    "pa_proplist_from_string": (_P, c_char_p),
    "pa_proplist_gets": (c_char_p, _P, c_char_p),
    "pa_stream_connect_playback": (c_int, _P, c_char_p, _P, c_int, _P, _P),
    "pa_stream_connect_record": (c_int, _P, c_char_p, _P, c_int),
    "pa_stream_drop": (c_int, _P),
    "pa_stream_get_device_name": (c_char_p, _P),
    "pa_stream_get_state": (c_int, _P),
    "pa_stream_get_timing_info": (POINTER(Timing), _P),
    "pa_stream_new_with_proplist": (_P, _P, c_char_p, _P, _P, _P),
    "pa_stream_peek": (c_int, _P, _P, _P),
    "pa_stream_set_underflow_callback": (None, _P, OnStream, _P),
    "pa_stream_unref": (None, _P),
    "pa_stream_update_timing_info": (_P, _P, _P, _P),
    "pa_stream_write": (c_int, _P, c_char_p, c_size_t, _P, c_int64, c_int),
    "pa_strerror": (c_char_p, c_int),
}


@cache
def _load() -> ctypes.CDLL:
    # A PyDLL keeps the interpreter lock through these quick calls. Letting go of it at
    # each would send the audio thread to the back of the queue a dozen times a block.
    try:
        library = ctypes.PyDLL(LIBRARY)
    except OSError as error:
        raise DeviceError(_("libpulse is not installed")) from error
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


@cache
def _poll() -> Callable[[int], int]:
    """Bind pa_mainloop_poll so that other threads can run, since it is the only call that waits."""
    return ctypes.CFUNCTYPE(c_int, _P)(("pa_mainloop_poll", _load()))


class Connection:
    """A connection to the sound server, for one thread at a time."""

    def __init__(self) -> None:
        self.lib = lib = _load()
        self._loop = lib.pa_mainloop_new()
        self.context = lib.pa_context_new(lib.pa_mainloop_get_api(self._loop), b"White Noise")
        try:
            self.check(lib.pa_context_connect(self.context, None, CONTEXT_NOAUTOSPAWN, None) >= 0)
            self.wait(lambda: lib.pa_context_get_state(self.context) == CONTEXT_READY)
        except DeviceError:
            self.close()
            raise

    def check(self, success: object) -> None:
        if not success:
            reason = self.lib.pa_strerror(self.lib.pa_context_errno(self.context))
            raise DeviceError(reason.decode(errors="replace"))

    def turn(self, seconds: float = 0.1) -> None:
        """Send what is ready, and wait up to `seconds` for the server's next message."""
        self.check(
            self.lib.pa_mainloop_prepare(self._loop, int(seconds * 1e6)) >= 0
            and _poll()(self._loop) >= 0
            and self.lib.pa_mainloop_dispatch(self._loop) >= 0
            and self.lib.pa_context_get_state(self.context) <= CONTEXT_READY
        )

    def catch_up(self) -> None:
        """Take every message that has come, without waiting."""
        while self.lib.pa_mainloop_iterate(self._loop, 0, None) > 0:
            pass

    def wait(self, done: Callable[[], bool]) -> None:
        waited = 0.0
        while not done():
            if waited > TIMEOUT:
                raise DeviceError(_("the sound server does not answer"))
            start = time.monotonic()
            self.turn()
            waited += min(time.monotonic() - start, 0.1)  # any more was this program's own delay

    def ask(self, request: Callable[..., int], *arguments: object) -> None:
        """Make a request and wait until its callback, the last argument, has had the answer."""
        self.finish(request(self.context, *arguments, None))

    def describe(
        self, request: Callable[..., int], read: Callable[[DeviceInfo], T], *name: bytes
    ) -> list[T]:
        """Ask about devices, and `read` each account of one while it is still in memory."""
        found = []

        def on_device(_context: int, info: Any, last: int, _data: int) -> None:
            if not last:
                found.append(read(info[0]))

        self.ask(request, *name, OnDevice(on_device))
        return found

    def finish(self, operation: int) -> None:
        self.check(operation)
        try:
            self.wait(lambda: self.lib.pa_operation_get_state(operation) != OPERATION_RUNNING)
        finally:
            self.lib.pa_operation_unref(operation)

    def close(self) -> None:
        self.lib.pa_context_disconnect(self.context)
        self.lib.pa_context_unref(self.context)
        self.lib.pa_mainloop_free(self._loop)
