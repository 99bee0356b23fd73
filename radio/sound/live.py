"""The rig that runs in real time: with a device at either end, or with nothing at all."""

import logging
import sys
import time
from collections import deque
from functools import partial

from radio.sound.devices import DeviceError, Endpoint, Stream, cannot_open
from radio.sound.drafting import Feed
from radio.sound.echo_reference import EchoReference
from radio.sound.files import FileInput, Recorder
from radio.sound.microphone import Microphone, SilenceWatch
from radio.sound.monitor import DeviceMonitor, Port
from radio.sound.rig import TICK, Notice, Rig, Role, Tick
from radio.sound.samples import zeros

log = logging.getLogger(__name__)

DOZE = 0.2  # seconds; less than any command takes, so none is answered later for it
DRAIN = 0.15  # seconds for the last sound to leave the buffers
# Python's own 5 ms, waited several times behind a busy thread, would make a change miss its place.
SWITCH_INTERVAL = 0.001


class LiveRig(Rig):
    realtime = True

    def __init__(
        self,
        endpoints: dict[Role, Endpoint],
        optional: set[Role],
        file_input: FileInput | None,
        recorder: Recorder | None,
    ) -> None:
        """Open the devices. An `optional` one that will not open is left out."""
        self._file_input, self._recorder = file_input, recorder
        self._notices: deque[Notice] = deque()
        self._echo = EchoReference()
        self._silence = SilenceWatch(lambda what: self._notices.append(Notice("mic", what)))
        self._mic = Microphone(self._echo, self._silence)
        self._feeds = {
            "room": Feed(self._echo if "mic" in endpoints else None),
            "headset": Feed(None),
        }
        self._ports = self._open(endpoints, optional)
        self._monitor = DeviceMonitor(list(self._ports.values()), self._notice)
        if self._ports:
            sys.setswitchinterval(min(SWITCH_INTERVAL, sys.getswitchinterval()))
        mixers = {role: port.mixer for role, port in self._ports.items()}
        self.room = recorder.room if recorder else mixers.get("room")
        self.headset = recorder.headset if recorder else mixers.get("headset")
        self.has_mic = bool(file_input) or "mic" in self._ports
        self.mic_name = endpoints["mic"].device.name if "mic" in self._ports else None
        self._opened = time.monotonic()
        self._recorded = 0  # ticks

    @property
    def now(self) -> float:
        return time.monotonic() - self._opened

    @property
    def underruns(self) -> int:
        return sum(feed.underruns for feed in self._feeds.values())

    def working(self, device: Role) -> bool:
        port = self._ports.get(device)
        return port.working if port else super().working(device)

    def tick(self, hold: bool = False) -> Tick:
        while self._recorder and self._recorded * TICK < self.now:
            self._echo.put(self._recorder.advance(), 0)
            self._recorded += 1
        if self._file_input and not (hold or self._file_input.ended):
            mic = self._file_input.take()
            played = zeros(len(mic))  # nothing that is played now can be in the file
        else:
            # The wait is longer than one block, so that it nearly always ends with sound.
            mic, played = self._mic.take(2 * TICK if self.working("mic") else TICK)
        # In this order, a loss that the monitor is just now marking shows in one of the three.
        stale = "mic" in self._ports and (self._monitor.overslept or not self.working("mic"))
        notices = tuple(self._notices.popleft() for _ in range(len(self._notices)))
        if stale or Notice("mic", "lost") in notices:
            mic = played = zeros(0)
        ended = bool(self._file_input and self._file_input.ended)
        return Tick(mic, played if self.room else None, notices, ended)

    def doze(self) -> None:
        if not self._file_input:
            self._mic.gather(DOZE, TICK)

    def close(self) -> None:
        mixers = [port.mixer for port in self._ports.values() if port.mixer and port.stream]
        for mixer in mixers:
            mixer.silence()
        if mixers:
            time.sleep(DRAIN)
        self._monitor.close()
        if self._recorder:
            self._recorder.close()

    def _notice(self, notice: Notice) -> None:
        self._notices.append(notice)
        if notice.device == "mic":
            self._silence.restart()

    def _open(self, endpoints: dict[Role, Endpoint], optional: set[Role]) -> dict[Role, Port]:
        ports: dict[Role, Port] = {}
        for role, endpoint in endpoints.items():
            mixer = None if role == "mic" else self._feeds[role].mixer
            port = Port(role, endpoint, partial(self._stream, role, endpoint), mixer)
            try:
                port.stream = port.open()
            except DeviceError as error:
                if role in optional:
                    log.info("Doing without the default %s: %s", role, error)
                    continue
                for other in ports.values():
                    if other.stream:
                        other.stream.close()
                raise cannot_open(endpoint.device.name, role, error) from error
            ports[role] = port
        return ports

    def _stream(self, role: Role, endpoint: Endpoint) -> Stream:
        if role == "mic":
            self._mic.forget()
            return endpoint.system.capture(endpoint.device, self._mic)
        self._feeds[role].mixer.rewind()
        if role == "room":
            self._echo.restart()
        return endpoint.system.play(endpoint.device, self._feeds[role], endpoint.tied_to)
