"""Notices when a device is lost, and opens it again when it returns."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import sub

from radio.sound.devices import DeviceError, Endpoint, SoundSystem, Stream
from radio.sound.mixer import Mixer
from radio.sound.rig import Notice, Role

log = logging.getLogger(__name__)

# Stalls are counted in rounds and not by the clock, so that a pause of this whole program
# (a model loading, say) is not blamed on the devices.
ROUND = 0.2  # seconds
STALLED = 9  # rounds without a block
STARTING = 5  # further rounds allowed to a new stream: Bluetooth is slow to wake
RECOVERED = 2  # rounds with blocks before a device counts as back
RETRY = 1.0  # seconds between looks for a lost device
MOST_RETRY = 30.0  # seconds between tries at a device that is there and will not work


@dataclass
class Port:
    """The state of one device in the rig, which outlasts any stream on it."""

    role: Role
    endpoint: Endpoint
    open: Callable[[], Stream]
    mixer: Mixer | None = None
    stream: Stream | None = None
    working: bool = True
    broken: bool = False  # the stream needs replacing
    blocks: int = 0
    stalled_rounds: int = -STARTING
    active_rounds: int = 0
    tries: int = 0
    next_try: float = 0.0


class DeviceMonitor:
    """Watches devices on one thread and reopens them on another, as a dead one may hang."""

    def __init__(self, ports: list[Port], tell: Callable[[Notice], None]) -> None:
        self._ports, self._tell = ports, tell
        self._lock = threading.Lock()
        self._watched = _clocks()
        self._closing = threading.Event()
        self._trouble = threading.Event()
        self._recovery = threading.Thread(target=self._recover, name="sound: mender", daemon=True)
        self._recovery.start()
        threading.Thread(target=self._watch, name="sound: watcher", daemon=True).start()

    @property
    def overslept(self) -> bool:
        """Whether the computer has slept and the devices are not yet marked as lost."""
        return slept(*map(sub, _clocks(), self._watched))

    def close(self) -> None:
        self._closing.set()
        self._trouble.set()
        self._recovery.join(3)

    def _watch(self) -> None:
        while not self._closing.wait(ROUND):
            now = _clocks()
            woken = slept(*map(sub, now, self._watched))
            with self._lock:
                for port in self._ports:
                    if not port.broken:
                        self._inspect(port, woken)
            self._watched = now

    def _inspect(self, port: Port, woken: bool) -> None:
        stream = port.stream
        if stream and stream.blocks != port.blocks:
            port.blocks, port.active_rounds = stream.blocks, port.active_rounds + 1
            port.stalled_rounds = 0 if port.active_rounds >= RECOVERED else port.stalled_rounds
        else:
            port.stalled_rounds += 1
        if woken or port.stalled_rounds >= STALLED or (stream and stream.failed):
            port.broken = True
            self._mark(port, working=False)
            self._trouble.set()
        elif port.active_rounds >= RECOVERED:
            port.tries, port.next_try = 0, 0.0
            self._mark(port, working=True)

    def _mark(self, port: Port, working: bool) -> None:
        if port.working != working:
            # In this order, no speech is given to a mixer that is said to work and does not.
            if port.mixer and working:
                port.mixer.connect()
            port.working = working
            if port.mixer and not working:
                port.mixer.disconnect()
            self._tell(Notice(port.role, "back" if working else "lost"))

    def _recover(self) -> None:
        while not self._closing.is_set():
            self._trouble.wait(RETRY)
            self._trouble.clear()
            broken = [port for port in self._ports if port.broken]
            self._release(broken)
            for port in broken:
                if port.broken and time.monotonic() >= port.next_try and not self._closing.is_set():
                    try:
                        self._restore(port)
                    except DeviceError as error:
                        log.info("The %s is still lost: %s", port.role, error)
        self._release(self._ports)

    def _restore(self, port: Port) -> None:
        system = port.endpoint.system
        if not system.present(port.endpoint.device, port.endpoint.tied_to):
            return
        # A rescan can interrupt the other devices, so one that does not help is tried ever less.
        port.next_try = time.monotonic() + min(RETRY * 2**port.tries, MOST_RETRY) - RETRY
        port.tries = min(port.tries + 1, 10)
        system.rescan(partial(self._release, self._on(system)))
        for other in self._on(system):
            if other.stream is None:
                self._reopen(other)

    def _reopen(self, port: Port) -> None:
        try:
            stream = port.open()
        except DeviceError as error:
            log.info("The %s will not open: %s", port.role, error)
            return
        with self._lock:
            port.stream, port.broken = stream, False
            port.blocks, port.active_rounds, port.stalled_rounds = 0, 0, -STARTING

    def _release(self, ports: list[Port]) -> None:
        for port in ports:
            with self._lock:
                stream, port.stream, port.active_rounds = port.stream, None, 0
            if stream:
                stream.close()

    def _on(self, system: SoundSystem) -> list[Port]:
        return [port for port in self._ports if port.endpoint.system is system]


def _clocks() -> tuple[float, float, float]:
    return time.time(), time.monotonic(), time.process_time()


def slept(wall: float, steady: float, worked: float) -> bool:
    """Whether the computer slept in a round that took so many seconds by each clock.

    The steady clock stops during sleep on Linux and macOS. It runs on under Windows, and for a
    suspended program. A long round that was spent working is only this program being slow.
    """
    return wall - steady > 2 or (steady > 2 and worked < 0.25)
