"""As much of sounddevice 0.5 as the radio uses, on a laptop that is described in a folder.

As in the real one, the list of devices is frozen on import. On Windows every device stands under
each host API, and MME cuts names to 31 characters. The first of each kind is the default.
The native libraries that the radio calls directly are stood in for as well, as C functions.
"""

import ctypes
import json
import os
import threading
import time
from ctypes import CFUNCTYPE, POINTER, c_int, c_uint32, c_void_p
from pathlib import Path
from types import SimpleNamespace
from uuid import UUID

_FOLDER = Path(os.environ["FAKE_LAPTOP"])
_APIS = {
    "windows": {"MME": 31, "Windows WASAPI": None},
    "mac": {"Core Audio": None},
    "linux": {"ALSA": None},
}[os.environ["FAKE_SYSTEM"]]
_libname = "portaudio"
_ffi = SimpleNamespace(cast=lambda _type, pointer: pointer)


class PortAudioError(Exception):
    pass


class CallbackAbort(Exception):
    pass


def _plugged_in():
    """For each device: which piece of hardware it is, its name, its kind, and perhaps its facts."""
    return json.loads((_FOLDER / "devices.json").read_text())


_frozen = [(api, device) for api in _APIS for device in _plugged_in()]


def _facts(index):
    """What the system says of a device at this moment, or None if it has gone."""
    for device in _plugged_in():
        if device[:3] == _frozen[index][1][:3]:
            return device[3] if len(device) > 3 else {}
    return None


def query_devices(index=None):
    infos = tuple(
        {
            "name": name[: _APIS[api]],
            "index": number,
            "hostapi": list(_APIS).index(api),
            "max_input_channels": int(kind == "input"),
            "max_output_channels": 2 * (kind == "output"),
            "default_samplerate": 48000.0,
            f"default_low_{kind}_latency": facts[0].get("delay", 0.01) if facts else 0.01,
        }
        for number, (api, (_, name, kind, *facts)) in enumerate(_frozen)
    )
    return infos if index is None else infos[index]


def query_hostapis(index=None):
    def indices(api, *kinds):
        return [n for n, (its, device) in enumerate(_frozen) if its == api and device[2] in kinds]

    apis = tuple(
        {
            "name": api,
            "devices": indices(api, "input", "output"),
            "default_input_device": min(indices(api, "input"), default=-1),
            "default_output_device": min(indices(api, "output"), default=-1),
        }
        for api in _APIS
    )
    return apis if index is None else apis[index]


class RawOutputStream:
    """It finishes by itself when its device goes, except on a Mac, where it plays on.

    While it runs there is a file HARDWARE.open with its latency. HARDWARE.heard gets its sound.
    """

    def __init__(self, device, blocksize, channels, latency, callback, finished_callback, **others):
        self._ptr, self.latency, self._count = device + 1, latency, blocksize
        self._device, self._size = device, blocksize * channels * 4
        self._file = _FOLDER / _frozen[device][1][0]
        self.stopped = True
        self.output_underflow = self.input_overflow = False
        self._callback, self._finished = callback, finished_callback

    def start(self):
        self.stopped = False
        self._file.with_suffix(".open").write_text(str(self.latency))
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        try:
            while not self.stopped and ("Core Audio" in _APIS or _facts(self._device) is not None):
                block = bytearray(self._size)
                self._callback(block, self._count, None, self)
                with self._file.with_suffix(".heard").open("ab") as heard:
                    heard.write(block)
                time.sleep(0.02)
        except CallbackAbort:
            pass
        self._file.with_suffix(".open").unlink(missing_ok=True)
        self._finished()

    def stop(self):
        self.stopped = True

    close = stop


RawInputStream = RawOutputStream


@CFUNCTYPE(c_int, c_uint32, POINTER(c_uint32), c_uint32, c_void_p, c_void_p, POINTER(c_uint32))
def _get_property(device, address, _size, _qualifier, _room, value):
    facts = _facts(device - 1)
    asked = (address[0].to_bytes(4) + address[1].to_bytes(4)).decode()
    known = {"livnglob": "\1", "tranglob": "usb "} | (facts or {})
    if facts is None or asked not in known:
        return -1
    value[0] = int.from_bytes(known[asked].encode())
    return 0


_kept = []  # what C has been given pointers to


def _com_object(methods):
    table = (c_void_p * 8)()
    for place, method in methods.items():
        table[place] = ctypes.cast(method, c_void_p)
    instance = c_void_p(ctypes.addressof(table))
    _kept.append((methods, table, instance))
    return ctypes.addressof(instance)


@CFUNCTYPE(c_int, c_int, POINTER(c_void_p))
def _get_device(index, device):
    bus = ctypes.create_unicode_buffer(_facts(index).get("bus", "USB"))

    @CFUNCTYPE(c_int, c_void_p, c_void_p, POINTER(c_void_p))
    def get_value(_store, key, variant):
        key = ctypes.string_at(key, 20)
        if (str(UUID(bytes_le=key[:16]))[:8], key[16]) == ("a45c254e", 24):
            variant[0], variant[1] = 31, ctypes.addressof(bus)
        return 0

    @CFUNCTYPE(c_int, c_void_p, c_uint32, POINTER(c_void_p))
    def open_store(_device, _access, store):
        store[0] = _com_object({2: CFUNCTYPE(c_int, c_void_p)(lambda _store: 0), 5: get_value})
        return 0

    device[0] = _com_object({4: open_store})
    return 0


ctypes.CDLL = lambda _path: SimpleNamespace(
    PaMacCore_GetStreamOutputDevice=CFUNCTYPE(c_uint32, c_void_p)(lambda stream: stream),
    AudioObjectGetPropertyData=_get_property,
    PaWasapi_GetDeviceRole=lambda index: _facts(index).get("form", 1),
    PaWasapi_GetIMMDevice=_get_device,
    PropVariantClear=lambda _variant: 0,
)
