"""Finds whether a Windows output could turn into the laptop's speakers.

Some drivers list the headphone socket as a device of its own, whose stream ends when the plug
comes out. Others list only "Speakers", and send that to the socket or the speakers unannounced.
"""

import ctypes
from ctypes import POINTER, byref, c_int32, c_uint16, c_void_p, c_wchar_p
from uuid import UUID

from radio.driver.messages import Outlet

_WORN = (3, 5)  # the form factors Headphones and Headset
# PKEY_Device_EnumeratorName, whose values include USB, BTHENUM and HDAUDIO.
_BUS = UUID("a45c254e-df1c-4efd-8020-67d146a850e0").bytes_le + (24).to_bytes(4, "little")
# Places in the method tables of IUnknown, IMMDevice and IPropertyStore.
_RELEASE, _OPEN_PROPERTY_STORE, _GET_VALUE = 2, 4, 5
_TEXT = 31  # VT_LPWSTR


class _Variant(ctypes.Structure):
    """A PROPVARIANT that holds text."""

    _fields_ = (
        ("type", c_uint16),
        ("reserved", c_uint16 * 3),
        ("text", c_wchar_p),
        ("rest", c_void_p),
    )


def outlet(portaudio: ctypes.CDLL, index: int) -> Outlet:
    if portaudio.PaWasapi_GetDeviceRole(index) in _WORN:
        return Outlet()
    bus = _bus(portaudio, index).upper()
    return Outlet(exposure=None if "USB" in bus or bus.startswith("BTH") else "unwatched")


def _bus(portaudio: ctypes.CDLL, index: int) -> str:
    device, store, value = c_void_p(), c_void_p(), _Variant()
    if portaudio.PaWasapi_GetIMMDevice(index, byref(device)):  # PortAudio goes on owning it
        return ""
    if _call(device, _OPEN_PROPERTY_STORE, None, byref(store)) < 0:
        return ""
    _call(store, _GET_VALUE, _BUS, byref(value))
    bus = str(value.text) if value.type == _TEXT else ""
    ctypes.CDLL("ole32").PropVariantClear(byref(value))
    _call(store, _RELEASE)
    return bus


def _call(instance: c_void_p, place: int, *arguments: object) -> int:
    """Call a COM method. On 64-bit Windows that is an ordinary C call."""
    methods = ctypes.cast(instance, POINTER(POINTER(c_void_p)))[0]
    prototype = ctypes.CFUNCTYPE(c_int32, c_void_p, *(c_void_p for _ in arguments))
    return int(prototype(methods[place])(instance, *arguments))
