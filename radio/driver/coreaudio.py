"""Finds where a macOS output's sound is going.

When a device goes, macOS carries its stream over to the speakers, and PortAudio says nothing. On
older Macs the headphone socket and the speakers are two data sources of one device.
"""

import ctypes
from collections.abc import Callable
from ctypes import byref, c_uint32, c_void_p

from radio.driver.messages import Outlet

FRAMEWORK = "/System/Library/Frameworks/CoreAudio.framework/CoreAudio"
# The selectors and scopes of three properties.
_IS_ALIVE = b"livn", b"glob"
_TRANSPORT = b"tran", b"glob"
_DATA_SOURCE = b"ssrc", b"outp"
_EXTERNAL = (b"usb ", b"blue", b"blea")  # transports: USB, Bluetooth and Bluetooth LE
_HEADPHONES, _SPEAKERS = b"hdpn", b"ispk"  # data sources


def watch(portaudio: ctypes.CDLL, stream: int) -> Callable[[], Outlet | None]:
    """Give a function that finds the outlet of an open stream, or None once its device has gone."""
    portaudio.PaMacCore_GetStreamOutputDevice.restype = c_uint32
    device = c_uint32(portaudio.PaMacCore_GetStreamOutputDevice(c_void_p(stream)))
    get_property = ctypes.CDLL(FRAMEWORK).AudioObjectGetPropertyData

    def read(selector: bytes, scope: bytes) -> bytes:
        """Read a property as a four-letter code, or as zeros if the device does not have it."""
        address = (c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(scope), 0)
        value, size = c_uint32(), c_uint32(ctypes.sizeof(c_uint32))
        error = get_property(device, address, 0, None, byref(size), byref(value))
        return bytes(4) if error else value.value.to_bytes(4)

    external = read(*_TRANSPORT) in _EXTERNAL

    def outlet() -> Outlet | None:
        if not any(read(*_IS_ALIVE)):
            return None
        source = read(*_DATA_SOURCE)
        if external or source == _HEADPHONES:
            return Outlet(source.hex())
        return Outlet(source.hex(), "unplugged" if source == _SPEAKERS else "unwatched")

    return outlet
