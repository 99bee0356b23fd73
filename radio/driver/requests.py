"""Everything that the program can ask of the driver process."""

import ctypes
from contextlib import closing
from itertools import count

import sounddevice as sd

from radio.driver import alsa, hosts, wasapi
from radio.driver.messages import Outlet, PlaybackStatus, Recorded
from radio.driver.streams import InputStream, OutputStream, host_of


class Requests:
    """Carries out requests. It knows devices by PortAudio's index, and streams by number."""

    def __init__(self) -> None:
        self._numbers = count()
        self._outputs: dict[int, OutputStream] = {}
        self._inputs: dict[int, InputStream] = {}

    def survey(self) -> tuple[list[hosts.Info], list[hosts.Info]]:
        """Give the host APIs and the devices, as they were when this process started."""
        return list(sd.query_hostapis()), list(sd.query_devices())

    def outlet(self, index: int) -> Outlet:
        info = sd.query_devices(index)
        host = host_of(info)
        if host == hosts.WASAPI:
            return wasapi.outlet(ctypes.CDLL(sd._libname), index)
        if host == hosts.ALSA:
            return alsa.outlet(info["name"])
        # Core Audio's name for a device can be had only from a stream, which need not be started.
        with closing(OutputStream(index)) as stream:
            outlet = stream.outlet() if stream.outlet else None
        return outlet or Outlet(exposure="unwatched")

    def play(self, index: int, tied_to: Outlet | None) -> tuple[int, int, float]:
        """Open an output, and return its number, its rate and the seconds that it takes at once."""
        stream, number = OutputStream(index, tied_to), next(self._numbers)
        stream.start()
        self._outputs[number] = stream
        return number, stream.rate, stream.period

    def capture(self, index: int) -> tuple[int, int, int]:
        """Open an input, and return its number, its rate and its count of channels."""
        stream, number = InputStream(index), next(self._numbers)
        stream.start()
        self._inputs[number] = stream
        return number, stream.rate, stream.channels

    def close(self, number: int) -> None:
        (self._outputs.pop(number, None) or self._inputs.pop(number)).close()

    def played(self, number: int) -> PlaybackStatus:
        return self._outputs[number].report()

    def write(self, number: int, frame: int, samples: bytes) -> None:
        self._outputs[number].write(frame, samples)

    def recorded(self, number: int) -> Recorded:
        return self._inputs[number].report()
