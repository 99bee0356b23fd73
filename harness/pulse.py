"""A real sound card for tests: a private PulseAudio with null sinks mic, room and headset.

    with SoundCard(folder) as card:
        room = card.listen("room")
        subprocess.Popen([..., "--mic", "mic", "--room", "room"], env=card.env)
        card.speak(samples)
        heard = room.stop()

The default output is the room and the default input the microphone. The three are also ALSA
names, in the .asoundrc of the card's own home folder. All samples are mono float32 at 16 kHz.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

RATE = 16000
SINKS = ("mic", "room", "headset")
WHY_NOT = "needs Linux with pulseaudio and pulseaudio-utils"
PATIENCE = 60  # seconds; it is for a loaded machine, and a passing test does not use it
_RAW = ("--raw", "--format=float32le", f"--rate={RATE}")


def available():
    return sys.platform == "linux" and all(map(shutil.which, ("pulseaudio", "pactl", "pacat")))


def wait_until(condition, what=""):
    """Poll until `condition()` is true, and give its value. Fail if it never is."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE} s for {what or condition}")
        time.sleep(0.01)
    return result


class Listener:
    """Records a sink until it is stopped or the sink is removed."""

    def __init__(self, env, sink):
        command = ["pacat", "--record", *_RAW, "--channels=1", "--latency-msec=10"]
        self._process = subprocess.Popen(
            [*command, f"--device={sink}.monitor"],
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._data = bytearray()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        wait_until(lambda: self._data or not self._reader.is_alive(), f"a recording of {sink}")

    def _read(self):
        while data := self._process.stdout.read1():
            self._data += data

    @property
    def position(self):
        """How many samples there are so far."""
        return len(self._data) // 4

    def samples(self, since=0):
        return np.frombuffer(self._data[since * 4 : self.position * 4], "<f4")

    def record(self, seconds):
        """Wait until so much more sound has come, and give it."""
        since, count = self.position, round(seconds * RATE)
        wait_until(lambda: self.position >= since + count, f"{seconds} s of sound")
        return self.samples(since)[:count]

    def stop(self):
        self._process.kill()
        self._process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        self._process.stdout.close()
        return self.samples()


class SoundCard:
    def __init__(self, folder, loop=False, formats=None, rescue=True):
        """`loop` sends the room into the microphone. `formats` maps sinks to (rate, channels).

        Without `rescue` a stream dies with its sink, as it does on a card with no sound server,
        and the default devices are a spare sink.
        """
        self._rescue = rescue
        self._home = Path(folder).resolve()
        self._loop = loop
        self._formats = dict.fromkeys(SINKS, (48000, 2)) | (formats or {})
        self._modules = {}
        self._listeners = {}

    def __enter__(self):
        self._home.mkdir(parents=True, exist_ok=True)
        # Not inside the folder: the path of a socket may have only about 100 characters.
        self._runtime = tempfile.mkdtemp(prefix="pulse-")
        self.variables = {
            "HOME": str(self._home),
            "XDG_CONFIG_HOME": str(self._home / ".config"),
            "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")),
            "XDG_RUNTIME_DIR": self._runtime,
            "PULSE_SERVER": f"unix:{self._runtime}/socket",
        }
        devices = {"mic": "mic.monitor", "room": "room", "headset": "headset"}
        (self._home / ".asoundrc").write_text(
            "".join(
                f'pcm.{name} {{ type pulse; device "{device}"; hint {{ show on }} }}\n'
                for name, device in devices.items()
            )
        )
        settings = self._home / ".config" / "pulse"
        settings.mkdir(parents=True, exist_ok=True)
        (settings / "daemon.conf").write_text(f"rescue-streams = {int(self._rescue)}\n")
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        for listener in self._listeners:
            listener.stop()
        self.stop()
        shutil.rmtree(self._runtime, ignore_errors=True)

    @property
    def env(self):
        """The whole environment for a child process. `variables` is only what differs."""
        return os.environ | self.variables

    def start(self):
        socket = Path(self._runtime, "socket")
        socket.unlink(missing_ok=True)
        log = self._home / "pulseaudio.log"
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"]
        protocol = f"module-native-protocol-unix auth-anonymous=1 socket={socket}"
        with log.open("w") as file:
            self._server = subprocess.Popen(
                ["pulseaudio", *options, "-L", protocol], env=self.env, stdout=file, stderr=file
            )
        wait_until(lambda: socket.exists() or self._server.poll() is not None, "PulseAudio")
        if not socket.exists():
            raise RuntimeError(f"PulseAudio did not start: {log.read_text()}")
        for sink in SINKS:
            self.restore(sink)
        if self._rescue:
            self.pactl("set-default-sink", "room")
            self.pactl("set-default-source", "mic.monitor")
        else:  # the streams of a default device are moved whatever the settings say
            self.pactl("load-module", "module-null-sink", "sink_name=spare")
            self.pactl("set-default-sink", "spare")
            self.pactl("set-default-source", "spare.monitor")
        if self._loop:
            self.loop()

    def stop(self):
        """End the server, as a crash would. `start` brings it back."""
        self._server.kill()
        self._server.wait(PATIENCE)

    @contextmanager
    def frozen(self):
        """The server is there and does nothing, as around a laptop's sleep."""
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def pactl(self, *arguments):
        command = ["pactl", *arguments]
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE).strip()

    def loop(self, latency_ms=30):
        """From now on the microphone hears the room."""
        route = ("source=room.monitor", "sink=mic", "source_dont_move=1", "sink_dont_move=1")
        timing = (f"latency_msec={latency_ms}", "adjust_time=0")
        self.pactl("load-module", "module-loopback", *route, *timing)

    def speak(self, samples, buffer_ms=200):
        """Play into the microphone, returning when it is over. Two columns are two channels."""
        samples = np.asarray(samples, "<f4")
        channels = samples.shape[1] if samples.ndim > 1 else 1
        command = ["pacat", *_RAW, f"--channels={channels}", "--device=mic"]
        command.append(f"--latency-msec={buffer_ms}")
        timeout = len(samples) / RATE + PATIENCE
        subprocess.run(command, input=samples.tobytes(), env=self.env, check=True, timeout=timeout)

    def listen(self, sink):
        listener = Listener(self.env, sink)
        self._listeners[listener] = sink
        return listener

    def remove(self, sink):
        """Unplug a device."""
        for listener, heard in self._listeners.items():
            if heard == sink:
                listener.stop()  # or the server would move it to another sink
        self.pactl("unload-module", self._modules.pop(sink))

    def restore(self, sink):
        rate, channels = self._formats[sink]
        self._modules[sink] = self.pactl(
            "load-module",
            "module-null-sink",
            f"sink_name={sink}",
            f"rate={rate}",
            f"channels={channels}",
            "norewinds=1",  # without it, about a second of capture goes missing
            f"sink_properties=device.description=Test-{sink}",
        )
