"""Finds whether an ALSA output, with no sound server, could turn into the laptop's speakers.

Nothing watches a socket's plug then, so of the sound cards only those on USB are safe.
"""

import ctypes
import re
from ctypes import byref, c_void_p
from pathlib import Path

from radio.driver.messages import DriverRefusal, Outlet

CARDS = Path("/proc/asound")
_PLAYBACK, _NONBLOCK = 0, 1


def outlet(name: str) -> Outlet:
    """Judge an output by PortAudio's name for it: a numbered card's, or a plug-in's."""
    numbered = re.search(r"\(hw:(\d+),", name)
    card = int(numbered[1]) if numbered else _card_behind(name)
    # A plug-in with no card behind it, such as BlueALSA's, has no socket either.
    if card < 0 or (CARDS / f"card{card}" / "usbid").exists():
        return Outlet()
    return Outlet(exposure="unwatched")


def _card_behind(plugin: str) -> int:
    alsa, pcm = ctypes.CDLL("libasound.so.2"), c_void_p()
    if alsa.snd_pcm_open(byref(pcm), plugin.encode(), _PLAYBACK, _NONBLOCK) < 0:
        raise DriverRefusal("it is busy")
    info = ctypes.create_string_buffer(alsa.snd_pcm_info_sizeof())
    error = alsa.snd_pcm_info(pcm, info)
    alsa.snd_pcm_close(pcm)
    if error:
        raise DriverRefusal("it does not say which card it is on")
    return int(alsa.snd_pcm_info_get_card(info))
