"""Turns a Wiring into a Rig."""

from radio.errors import RadioError
from radio.screen_words import _
from radio.sound.device_names import bluetooth_set, hands_free
from radio.sound.devices import Endpoint
from radio.sound.files import FileInput, FileRig, Recorder
from radio.sound.finder import DeviceFinder
from radio.sound.live import LiveRig
from radio.sound.rig import Rig, Role, Wiring


def open_rig(wiring: Wiring) -> Rig:
    """Open the devices and files. A named device must be there, but a default need not."""
    names = _wanted(wiring)
    endpoints = _choose(names)
    file_input = FileInput(wiring.listen) if wiring.listen else None
    recorder = None
    if wiring.record and not wiring.mute:
        recorder = Recorder(wiring.record, wiring.headset is not None, realtime=bool(endpoints))
    if not endpoints and (file_input or recorder):
        return FileRig(file_input, recorder)
    optional = {role for role, name in names.items() if name is None}
    try:
        return LiveRig(endpoints, optional, file_input, recorder)
    except RadioError:
        if recorder:
            recorder.close()
        raise


def _wanted(wiring: Wiring) -> dict[Role, str | None]:
    """The roles that neither a file fills nor a flag rules out."""
    names: dict[Role, str | None] = {}
    if not (wiring.mute or wiring.record):
        names["room"] = wiring.room
        if wiring.headset is not None:
            names["headset"] = wiring.headset
    if wiring.use_mic and not wiring.listen:
        names["mic"] = wiring.mic
    return names


def _choose(names: dict[Role, str | None]) -> dict[Role, Endpoint]:
    finder = DeviceFinder()
    endpoints = {
        role: endpoint
        for role, name in names.items()
        if (endpoint := finder.find(name, "input" if role == "mic" else "output"))
    }
    if mic := endpoints.get("mic"):
        for role in endpoints.keys() - {"mic"}:
            endpoints[role] = finder.beside(mic, endpoints[role])
    if "headset" in endpoints:
        headset = finder.pinned(endpoints["headset"])
        if "room" in endpoints and _one_device(finder.pinned(endpoints["room"]), headset):
            raise RadioError(
                _(
                    'The headset and the room are both "{name}", so everyone would hear the '
                    "private lines; name the loudspeaker with --room, or another --headset.",
                    name=headset.device.name,
                )
            )
        endpoints["headset"] = finder.as_headset(headset)
    return endpoints


def _one_device(one: Endpoint, other: Endpoint) -> bool:
    names = one.device.name, other.device.name
    owner, other_owner = map(bluetooth_set, names)
    halves = owner and owner == other_owner and hands_free(names[0]) != hands_free(names[1])
    return one == other or bool(halves)
