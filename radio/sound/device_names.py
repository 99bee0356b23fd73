"""Interprets the names that Windows gives its devices."""

import re

# "Headset (Jabra)" comes back from another USB socket as "Headset (2- Jabra)".
_SOCKET = re.compile(r"(?:^|(?<=\())\d+- ")
# Windows 10 lists one Bluetooth headset twice: "… (Buds Stereo)", "… (Buds Hands-Free AG Audio)".
_BLUETOOTH = re.compile(r"\((.+) (Stereo|Hands-Free(?: AG Audio)?)\)$")


def unprefixed(name: str) -> str:
    return _SOCKET.sub("", name)


def bluetooth_set(name: str) -> str | None:
    """The Bluetooth device whose Stereo or Hands-Free entry this is, or None if it is neither."""
    found = _BLUETOOTH.search(unprefixed(name))
    return found[1] if found else None


def hands_free(name: str) -> bool:
    found = _BLUETOOTH.search(name)
    return bool(found and found[2] != "Stereo")
