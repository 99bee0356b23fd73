"""Opens streams through PortAudio, on macOS, Windows, and Linux without a sound server.

PortAudio itself runs in the process of `radio/driver/`.
"""

import atexit
from collections.abc import Callable
from contextlib import closing
from itertools import product

from radio.driver.hosts import WASAPI, Info
from radio.driver.messages import Outlet
from radio.screen_words import _
from radio.sound.device_names import unprefixed
from radio.sound.devices import Device, DeviceError, Kind, Stream
from radio.sound.drafting import Feed
from radio.sound.driver_link import Driver
from radio.sound.driver_streams import DriverInput, DriverOutput
from radio.sound.microphone import Microphone

KINDS: tuple[Kind, ...] = ("input", "output")


class _SharedDriver:
    """Keeps one driver process until a rescan, because PortAudio is slow to start."""

    def __init__(self) -> None:
        self._driver: Driver | None = None

    def get(self) -> Driver:
        if self._driver is None or self._driver.ended:
            self.close()
            self._driver = Driver()
        return self._driver

    def close(self) -> None:
        if self._driver:
            self._driver.close()


_shared = _SharedDriver()
atexit.register(_shared.close)


def _name(info: Info) -> str:
    """The device's name without ALSA's card number, which changes when it is plugged in again."""
    name, card, rest = str(info["name"]).partition(" (hw:")
    return f"{name} ({rest.partition(',')[2]}" if card else name


def _catalogue(driver: Driver) -> dict[Device, Info]:
    apis, infos = driver.ask("survey")
    apis = [api for api in apis if api["devices"]]
    # Windows lists each device under four host APIs. This one has whole names, no entries that
    # follow the default device, and the least delay.
    apis = [api for api in apis if api["name"] == WASAPI] or apis
    found: dict[Device, Info] = {}
    for api, kind in product(apis, KINDS):
        listed = {_name(info) for device, info in found.items() if device.kind == kind}
        own = [infos[n] for n in api["devices"] if infos[n][f"max_{kind}_channels"]]
        for info in (info for info in own if _name(info) not in listed):
            name, description = _name(info), info["name"]
            # The first is numbered too, so that its name never means the other when it is away.
            if len(twins := [other for other in own if _name(other) == name]) > 1:
                number = twins.index(info) + 1
                name, description = f"{name} #{number}", f"{description}, number {number}"
            default = api is apis[0] and info["index"] == api[f"default_{kind}_device"]
            found[Device(name, description, kind, default)] = info
    return found


class PortAudio:
    def __init__(self) -> None:
        self._listed: dict[Device, Info] = {}  # when the devices were chosen
        self._mixed_up: set[str] = set()

    def devices(self) -> list[Device]:
        self._listed = _catalogue(_shared.get())
        return list(self._listed)

    def play(self, device: Device, feed: Feed, tied_to: Outlet | None) -> Stream:
        driver = _shared.get()
        return DriverOutput(driver, self._index(driver, device), tied_to, feed)

    def capture(self, device: Device, mic: Microphone) -> Stream:
        driver = _shared.get()
        return DriverInput(driver, self._index(driver, device), mic)

    def outlet(self, device: Device) -> Outlet:
        return self._outlet(_shared.get(), device)

    def present(self, device: Device, tied_to: Outlet | None) -> bool:
        # A process keeps the list that it started with, and ours has streams that still work.
        with closing(Driver()) as probe:
            if self._recognise(device, _catalogue(probe)) is None:
                return False
            return tied_to is None or self._outlet(probe, device) == tied_to

    def rescan(self, release: Callable[[], None]) -> None:
        release()
        _shared.close()

    def _outlet(self, driver: Driver, device: Device) -> Outlet:
        outlet: Outlet = driver.ask("outlet", self._index(driver, device))
        return outlet

    def _index(self, driver: Driver, device: Device) -> int:
        if info := self._recognise(device, _catalogue(driver)):
            return int(info["index"])
        raise DeviceError(_("it is not plugged in"))

    def _recognise(self, device: Device, now: dict[Device, Info]) -> Info | None:
        """Find the same device, even if renamed, but never its twin, which may be the room."""
        name = _name(self._listed[device])

        def alike(catalogue: dict[Device, Info]) -> dict[str, Info]:
            return {
                other.name: info
                for other, info in catalogue.items()
                if other.kind == device.kind and unprefixed(_name(info)) == unprefixed(name)
            }

        before, after = alike(self._listed), alike(now)
        if device.kind == "output" and device.name != name:
            # Twins are told apart only by their order, which unplugging one may change.
            if before.keys() != after.keys():
                self._mixed_up.add(name)
            return None if name in self._mixed_up else after[device.name]
        new = [info for other, info in after.items() if other not in before]
        renamed = new[0] if len(new) == 1 and len(after) == len(before) else None
        return after.get(device.name, renamed)
