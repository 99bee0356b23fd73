"""Finds where a PulseAudio or PipeWire output is sending its sound.

On most laptops the speakers and the headphone socket are two ports of one device.
"""

from typing import NamedTuple

from radio.driver.messages import Outlet
from radio.sound import libpulse as pa


class Ports(NamedTuple):
    """What the server says of an output."""

    bus: str  # such as "pci" or "usb"; it is empty for a device that exists only in software
    plugged: dict[str, bool | None]  # for each port, by name; None if the card cannot sense a plug
    active: str
    master: str = ""  # the output to which a filter, such as an equaliser, passes its sound


def outlet(server: pa.Connection, name: str) -> Outlet:
    return judge(read(server, name))


def judge(ports: Ports) -> Outlet:
    sockets = {name: plugged for name, plugged in ports.plugged.items() if _is_socket(name)}
    if ports.master:  # the server moves a filter to the speakers when its own device goes
        return Outlet(ports.active, "unwatched")
    if sockets.get(ports.active):
        return Outlet(ports.active)
    if ports.bus == "bluetooth":  # its ports only stand for its profiles
        return Outlet()
    if sockets and all(plugged is False for plugged in sockets.values()):
        return Outlet(ports.active, "unplugged")
    if ports.bus == "usb" or not (ports.bus or ports.plugged):
        return Outlet(ports.active)
    return Outlet(ports.active, "unwatched")


def _is_socket(port: str) -> bool:
    """Whether a port's name is like "analog-output-headphones" or "[Out] Headphones"."""
    return "headphone" in port.casefold() or "headset" in port.casefold()


def read(server: pa.Connection, name: str) -> Ports:
    lib = server.lib

    def ports_of(sink: pa.DeviceInfo) -> Ports:
        ports = [sink.ports[n][0] for n in range(sink.n_ports)]
        plugged = {port.name.decode(): pa.PLUGGED.get(port.available) for port in ports}
        active = sink.active_port[0].name.decode() if sink.active_port else ""
        bus, master = (
            (lib.pa_proplist_gets(sink.proplist, key) or b"").decode()
            for key in (b"device.bus", b"device.master_device")
        )
        return Ports(bus, plugged, active, master)

    found = server.describe(lib.pa_context_get_sink_info_by_name, ports_of, name.encode())
    server.check(found)
    return found[0]
