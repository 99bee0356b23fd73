"""Finds the ALSA names, such as those in ~/.asoundrc, that stand for a server's devices."""

import ctypes
from collections.abc import Iterator
from ctypes import byref, c_char_p, c_void_p
from functools import cache

from radio.sound.devices import Kind

# For each plugin that leads to a sound server, the setting that names the device.
_SERVER_PLUGINS = {
    "pulse": {"input": "device", "output": "device"},
    "pipewire": {"input": "capture_node", "output": "playback_node"},
}
_Settings = dict[str, "str | _Settings"]

# The real handler takes more arguments, which C lets a function ignore.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


@cache
def _load() -> ctypes.CDLL | None:
    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:
        return None
    for step in ("first", "next", "end", "entry"):
        function = getattr(alsa, f"snd_config_iterator_{step}")
        function.restype, function.argtypes = c_void_p, [c_void_p]
    return alsa


def server_aliases(kind: Kind) -> dict[str, str | None]:
    """Map each alias to the server's device that it stands for, or to None for the default."""
    pcms = _read_pcms()
    return {name: device for name in pcms for device in _follow(name, pcms, kind)}


def _follow(name: str, pcms: _Settings, kind: Kind) -> Iterator[str | None]:
    """Go down a chain of plugins, and give the server's device if it ends at one."""
    pcm = pcms.get(name)
    for _ in range(16):  # a chain may be a circle
        if pcm is None:
            return
        if isinstance(pcm, str):
            plugin, _colon, argument = pcm.partition(":")
            if plugin in _SERVER_PLUGINS and argument:
                yield argument.rpartition("=")[2].strip("\"'")
                return
            pcm = argument if plugin == "plug" and argument else pcms.get(plugin)
        elif setting := _SERVER_PLUGINS.get(str(pcm.get("type"))):
            device = pcm.get(setting[kind])
            named = isinstance(device, str) and device != "-1" and not device.startswith("$")
            yield str(device) if named and device else None
            return
        else:
            slave = pcm.get("slave") or pcm.get("playback" if kind == "output" else "capture")
            pcm = slave.get("pcm") if isinstance(slave, dict) else slave


def _read_pcms() -> _Settings:
    """Have ALSA read its configuration, so that includes and overrides count."""
    alsa = _load()
    if alsa is None:
        return {}
    alsa.snd_lib_error_set_handler(_IGNORE)  # otherwise it prints about every faulty setting
    top, files, pcms = c_void_p(), c_void_p(), c_void_p()
    if alsa.snd_config_update_r(byref(top), byref(files), None) < 0:
        return {}
    try:
        # Looking a name up runs the remaining hooks, one of which sends "default" to the server.
        if alsa.snd_config_search_definition(top, b"pcm", b"null", byref(pcms)) >= 0:
            alsa.snd_config_delete(pcms)
        return _read(alsa, pcms) if alsa.snd_config_search(top, b"pcm", byref(pcms)) == 0 else {}
    finally:
        alsa.snd_config_delete(top)
        alsa.snd_config_update_free(files)


def _read(alsa: ctypes.CDLL, parent: c_void_p) -> _Settings:
    compound = 1024  # SND_CONFIG_TYPE_COMPOUND
    settings: _Settings = {}
    if alsa.snd_config_get_type(parent) != compound:
        return settings
    place = alsa.snd_config_iterator_first(parent)
    while place != alsa.snd_config_iterator_end(parent):
        node, key, text = c_void_p(alsa.snd_config_iterator_entry(place)), c_char_p(), c_char_p()
        alsa.snd_config_get_id(node, byref(key))
        is_text = alsa.snd_config_get_string(node, byref(text)) == 0
        settings[_decode(key)] = _decode(text) if is_text else _read(alsa, node)
        place = alsa.snd_config_iterator_next(place)
    return settings


def _decode(text: c_char_p) -> str:
    return (text.value or b"").decode(errors="replace")
