"""Once its models are there, the program connects to nothing and writes only in its own folders."""

import json
import sys

import pytest

import start
from harness import pulse
from harness.program import RADIO, Events
from harness.synthetic import BRYCE, say, silence
from radio import models, paths
from tests.running import Track, brisk_voice, short_pack, steady_voice, terse_pack, write_wav
from tests.station import sealed

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(bool(sealed.why_not()), reason=str(sealed.why_not())),
]

FROM_RECEPTION = ("play", "--new", "--from", "reception")
# Every address here is on the loopback of the test's own namespace.
LEAKY = """
import contextlib, os, pathlib, socket, tempfile, urllib.request

assert "ORT_DISABLE_TELEMETRY" not in os.environ and "CI" not in os.environ
with contextlib.suppress(OSError):
    urllib.request.urlopen("https://reports.invalid/")
with socket.create_server(("127.0.0.1", 4001)):
    socket.create_connection(("127.0.0.1", 4001)).close()
with socket.socket(type=socket.SOCK_DGRAM) as own:
    own.bind(("127.0.0.1", 4002))
    own.sendto(b"hello", ("127.0.0.1", 4002))
with contextlib.suppress(OSError):
    socket.getaddrinfo("reports.invalid", 443)

(pathlib.Path.home() / ".maker").mkdir()
os.symlink("/nowhere", pathlib.Path.home() / "link")
pathlib.Path("stray.log").write_text("here")
gone = pathlib.Path(os.environ["TMPDIR"], "gone")
gone.touch()
gone.unlink()
"""


class Laptop(sealed.Sealed):
    """It has the default models, and nothing else in its home."""

    def __init__(self, folder):
        super().__init__(folder)
        self.cache = self.home / ".cache" / paths.APP
        self.data = self.home / ".local" / "share" / paths.APP
        self.data.parent.mkdir(parents=True)
        (self.cache / "models").mkdir(parents=True)
        for name in ("whisper-tiny", BRYCE):
            (self.cache / "models" / name).symlink_to(models.fetch(name))

    def leaks(self, report, named=()):
        """All that it did beyond writing in its own folders and to the paths that were named."""
        allowed = (self.cache, self.data, *named)
        strays = [str(p) for p in report.written if not any(map(p.is_relative_to, allowed))]
        return {*report.proxied, *report.addresses, *strays}

    def radio(self, *arguments, named=(), typed=""):
        """Run a command, which must succeed and leak nothing."""
        report = self.run(*RADIO, *arguments, typed=typed)
        assert report.status == 0, report.err
        assert self.leaks(report, named) == set()
        return report


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path / "laptop")


@pytest.fixture
def named(tmp_path):
    """A folder for whatever he asks to have written."""
    (tmp_path / "named").mkdir()
    return tmp_path / "named"


def spoken(folder, *phrases):
    parts = [part for phrase in phrases for part in (silence(2), say(phrase))]
    return write_wav(folder / "mic.wav", *parts, silence(1))


def events(report):
    return Events(map(json.loads, report.out.splitlines()))


def test_the_check_notices_each_kind_of_leak_from_a_child(laptop):
    parent = (
        "import subprocess, sys; sys.exit(subprocess.call([sys.executable, '-c', sys.argv[1]]))"
    )
    report = laptop.run(sys.executable, "-c", parent, LEAKY)
    assert report.status == 0, report.err
    [request] = report.proxied
    assert request.startswith("CONNECT reports.invalid:443")
    files = (".maker", "link", laptop.work / "stray.log", laptop.temp / "gone")
    assert laptop.leaks(report) == {
        request,
        *(f"127.0.0.1:{port}" for port in (sealed.PROXY_PORT, 4001, 4002, 53)),
        *(str(laptop.home / file) for file in files),
    }


def test_a_spoken_game_and_its_log(laptop, tmp_path, named):
    commands = ["transmit", "bravo takes bravo", "out"]
    flags = ("--goal", 1, "--pack", terse_pack(tmp_path), "--record", named, "--json")
    flags += ("--seed", 1, "--voice", steady_voice(tmp_path))
    file = spoken(tmp_path, *commands)
    report = laptop.radio(*FROM_RECEPTION, *flags, "--listen", file, named=[named])
    game = events(report)
    assert game.texts("heard") == commands and game.state["winners"] == ["bravo"]
    assert "stands in" not in report.err and "takes over" not in report.err  # so Piper spoke
    first = game.of("said")[0]["t"]
    assert Track(named / "room.wav").level(first, first + 1) > -30
    # The watch saw the program's own files, so it was not blind.
    assert {laptop.cache / "speech", laptop.data / "games"} <= report.written

    laptop.radio("log", "--html", named / "log.html", named=[named])
    assert (named / "log.html").exists()


def test_a_game_in_the_system_voice(laptop, named):
    flags = ("--typed", "--voice", "system", "--record", named, "--json")
    report = laptop.radio(*FROM_RECEPTION, *flags, typed="static off\n", named=[named])
    first = events(report).of("said")[0]["t"]
    assert Track(named / "room.wav").level(first, first + 1.5) > -30
    assert list((laptop.cache / "scratch").iterdir()) == []


@pytest.mark.skipif(not pulse.available(), reason=pulse.WHY_NOT)
def test_the_sound_check_and_a_game_on_a_sound_card(laptop, tmp_path, named):
    """As on a desktop, the sound server has the same home, and has made its own files there."""
    flags = ("--mute", "--ears-model", "whisper-tiny", "--keep", named)
    with pulse.SoundCard(laptop.home) as card:
        laptop.env |= {name: card.variables[name] for name in ("XDG_RUNTIME_DIR", "PULSE_SERVER")}
        brief = ("--pack", terse_pack(tmp_path), "--voice", brisk_voice(tmp_path))
        game = laptop.radio(*FROM_RECEPTION, *brief, "--typed", "--json", typed="status\n")
        check = laptop.run(*RADIO, "check", "--listen", spoken(tmp_path, "transmit"), *flags)
    assert events(game).said() and "no sound card" not in game.out + game.err
    assert list(named.iterdir()) and laptop.leaks(check, [named]) == set()


def test_the_other_commands(laptop, tmp_path, named):
    pack = short_pack(tmp_path)
    laptop.radio("print", "--output", named / "kit.pdf", named=[named])
    laptop.radio("stories", "check", pack)
    laptop.radio("stories", "export", named, "--pack", pack, "--story", "ladle", named=[named])
    laptop.radio("practice", "--typed", "--mute", "--pack", pack, "--story", "ladle")
    laptop.radio("demo", "--mute")
    laptop.radio("models", "get")


@pytest.mark.parametrize(
    "code", [start.PROBE, "import benchmarks, piper"], ids=["the launcher", "a benchmark"]
)
def test_the_runtime_is_quiet_outside_the_program_too(laptop, code):
    report = laptop.run(sys.executable, "-c", code)
    assert (report.status, laptop.leaks(report)) == (0, set())
