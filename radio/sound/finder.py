"""Lists the sound devices, and finds the one that a name means."""

import logging
import os
import re
import sys
from dataclasses import replace
from functools import cached_property

from radio.errors import RadioError
from radio.screen_words import _, one_of
from radio.sound import alsa
from radio.sound.device_names import bluetooth_set, hands_free, unprefixed
from radio.sound.devices import Device, DeviceError, Endpoint, Kind, cannot_open
from radio.sound.portaudio import PortAudio
from radio.sound.pulse import Pulse

log = logging.getLogger(__name__)


def list_devices() -> list[Device]:
    finder = DeviceFinder()
    return [
        replace(one.device, private=one.device.kind == "output" and not finder.risk(one))
        for one in finder.offered
    ]


class DeviceFinder:
    """The devices at one moment. PortAudio is slow to start, so it is asked only if need be."""

    @property
    def offered(self) -> list[Endpoint]:
        """The devices to choose from, which are only the sound server's if there is one."""
        if os.environ.get("RADIO_SOUND") == "portaudio":
            return self._direct
        return self._served or self._direct

    def find(self, name: str | None, kind: Kind) -> Endpoint | None:
        """Find the device of that name or, with no name, the default if there is one."""
        offered = [endpoint for endpoint in self.offered if endpoint.device.kind == kind]
        if name is None:
            return next((endpoint for endpoint in offered if endpoint.device.default), None)
        matches = _named(name, offered)
        if not matches and name.casefold() not in map(str.casefold, self._aliases[kind]):
            matches = _resembling(name, offered)
        if not matches:
            direct = [e for e in self._direct if e.device.kind == kind and not e.movable]
            matches = _named(name, direct)
        if len(matches) == 1:
            return matches[0]
        raise RadioError(_several(name, kind, matches) if matches else _none(name, kind, offered))

    def pinned(self, endpoint: Endpoint) -> Endpoint:
        """Reach the same device in a way that the server cannot move, if there is one.

        ALSA's plugin has no setting that forbids the server to move its stream.
        """
        if not endpoint.movable:
            return endpoint
        name, kind = endpoint.device.name, endpoint.device.kind
        same = (e for e in self._served if e.device.kind == kind and name in e.aliases)
        return next(same, endpoint)

    def as_headset(self, endpoint: Endpoint) -> Endpoint:
        """Tie an output to where its sound is going now, or refuse it if the room could hear."""
        endpoint = self.pinned(endpoint)
        device = endpoint.device
        if endpoint.movable:
            raise RadioError(
                _(
                    'The sound server could move "{name}" to the loudspeaker; '
                    "install libpulse0 (and pipewire-pulse, with PipeWire) to use it as a headset.",
                    name=device.name,
                )
            )
        try:
            outlet = endpoint.system.outlet(device)
        except DeviceError as error:
            raise cannot_open(device.name, "headset", error) from error
        if outlet.exposure:
            raise RadioError(_exposed(device.description or device.name, outlet.exposure))
        return replace(endpoint, tied_to=outlet)

    def risk(self, endpoint: Endpoint) -> str:
        """Why an output cannot be the headset, as a sentence. It is empty for one that can."""
        try:
            self.as_headset(endpoint)
        except RadioError as error:
            return str(error)
        return ""

    def has_twin(self, endpoint: Endpoint) -> bool:
        """Whether another device is of the same make. The two may swap names when replugged."""
        device = endpoint.device
        return any(
            _make(other) == _make(device) or other.description == device.description
            for other in (one.device for one in self.offered)
            if other.kind == device.kind and other != device
        )

    def beside(self, mic: Endpoint, output: Endpoint) -> Endpoint:
        """The output to use with this microphone, which may silence its own Stereo output."""
        owner = bluetooth_set(mic.device.name)
        if not (owner and hands_free(mic.device.name)):
            return output
        halves = [e for e in self.offered if bluetooth_set(e.device.name) == owner]
        usable = (e for e in halves if e.device.kind == "output" and hands_free(e.device.name))
        return next(usable, output) if output in halves else output

    @cached_property
    def _aliases(self) -> dict[Kind, dict[str, str | None]]:
        return {"input": alsa.server_aliases("input"), "output": alsa.server_aliases("output")}

    @cached_property
    def _served(self) -> list[Endpoint]:
        if sys.platform != "linux":
            return []
        server = Pulse()
        return [Endpoint(device, server, self._aliases_of(device)) for device in _ask(server)]

    @cached_property
    def _direct(self) -> list[Endpoint]:
        system = PortAudio()
        return [
            Endpoint(device, system, movable=device.name in self._aliases[device.kind])
            for device in _ask(system)
        ]

    def _aliases_of(self, device: Device) -> tuple[str, ...]:
        return tuple(
            alias
            for alias, target in self._aliases[device.kind].items()
            if target == device.name or (target is None and device.default)
        )


def _make(device: Device) -> str:
    return unprefixed(re.sub(r" #\d+$", "", device.name))


def _ask(system: Pulse | PortAudio) -> list[Device]:
    try:
        return system.devices()
    except DeviceError as error:
        log.info("No devices from %s: %s", type(system).__name__, error)
        return []


def _named(name: str, endpoints: list[Endpoint]) -> list[Endpoint]:
    wanted = name.casefold()
    return (
        [e for e in endpoints if name == e.device.name]
        or [e for e in endpoints if wanted == e.device.name.casefold()]
        or [e for e in endpoints if wanted in map(str.casefold, (*e.aliases, e.device.description))]
        # Saved before twins were numbered.
        or [e for e in endpoints if f"{wanted} #1" == e.device.name.casefold()]
        or [e for e in endpoints if unprefixed(wanted) == unprefixed(e.device.name.casefold())]
    )


def _resembling(name: str, endpoints: list[Endpoint]) -> list[Endpoint]:
    wanted = name.casefold()
    found = [
        e
        for e in endpoints
        if wanted in f"{e.device.name}\n{e.device.description}".casefold()
        or wanted in unprefixed(e.device.name).casefold()
    ]
    # A server gives every output a "monitor" input of like name. `--mic jabra` does not mean that.
    return [e for e in found if not e.device.name.endswith(".monitor")] or found


def _several(name: str, kind: Kind, matches: list[Endpoint]) -> str:
    if kind == "input":
        return _(
            '"{name}" fits more than one microphone; choose {choices}.',
            name=name,
            choices=_choices(matches),
        )
    return _(
        '"{name}" fits more than one output; choose {choices}.',
        name=name,
        choices=_choices(matches),
    )


def _none(name: str, kind: Kind, offered: list[Endpoint]) -> str:
    if kind == "input" and offered:
        return _(
            'No microphone is called "{name}"; plug it in, or choose {choices}.',
            name=name,
            choices=_choices(offered),
        )
    if kind == "input":
        return _('No microphone is called "{name}"; none is plugged in.', name=name)
    if offered:
        return _(
            'No output is called "{name}"; plug it in, or choose {choices}.',
            name=name,
            choices=_choices(offered),
        )
    return _('No output is called "{name}"; none is plugged in.', name=name)


def _exposed(name: str, exposure: str) -> str:
    if exposure == "unplugged":
        return _(
            'No headphones are plugged into "{name}", so everyone would hear the private lines; '
            "plug them in, or use a USB or Bluetooth headset.",
            name=name,
        )
    return _(
        'The computer does not say whether "{name}" is playing through headphones or a '
        "loudspeaker, so everyone might hear the private lines; use a USB or Bluetooth headset.",
        name=name,
    )


def _choices(endpoints: list[Endpoint]) -> str:
    return one_of(
        f'"{device.name}"'
        + ("" if device.description == device.name else f" ({device.description})")
        for device in (endpoint.device for endpoint in endpoints)
    )
