"""Chooses the buffer sizes for each of PortAudio's host APIs."""

from typing import Any

ALSA, CORE_AUDIO, WASAPI = "ALSA", "Core Audio", "Windows WASAPI"
BLOCK = 0.02  # seconds moved by one callback
BUFFER = 0.04  # seconds that the device is asked to hold besides

Info = dict[str, Any]  # sounddevice's account of a device or a host API


def latency(host: str, info: Info, kind: str) -> float:
    """The seconds of latency to ask PortAudio for."""
    if host == CORE_AUDIO:
        # PortAudio takes off the device's own delay, which is long for Bluetooth, and rounds the
        # rest up to whole blocks.
        return BUFFER - BLOCK / 2 + float(info[f"default_low_{kind}_latency"])
    if host == WASAPI and kind == "input":
        # Only here does a deep buffer add no delay, as PortAudio empties it every 2 ms.
        return 0.5
    return BUFFER


def period(host: str) -> float:
    """The seconds of sound that an output takes at once. Core Audio takes a whole buffer."""
    return BUFFER if host == CORE_AUDIO else BLOCK
