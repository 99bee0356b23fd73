"""Installs what the radio needs, the first time, and starts it.

    python3 start.py [arguments for radio]
    python3 start.py test [arguments for pytest]

Only the standard library is used. Python 3.6 must be able to read this file, to give the advice
below, and 3.9 to run it. Standard input and output are left to the radio. There is no #! line,
because Windows' `py` can follow one to the Microsoft Store's stub.
"""

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

# 3.12 has every wheel on every system, and 3.12.10 is its last release with installers.
PAGE = "https://www.python.org/downloads/release/python-31210/"
GET_PYTHON = f"White Noise cannot use this Python ({sys.version.split()[0]}) on this computer. " + {
    "win32": f'Get "Windows installer (64-bit)" from {PAGE}, even on an ARM laptop, install it, '
    "and run: py -3.12 start.py",
    "darwin": f"Get the macOS installer from {PAGE}, install it, and run: python3.12 start.py",
}.get(sys.platform, "Install a 64-bit Python 3.12, and run: python3.12 start.py")

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit(GET_PYTHON)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"

PLAY_PACKAGES = ("libportaudio2", "espeak-ng")
TEST_PACKAGES = (
    "pulseaudio",
    "pulseaudio-utils",
    "libasound2-plugins",
    "poppler-utils",
    "iproute2",
    "strace",
    "chromium",
)

# onnxruntime is loaded as the radio loads it, since a plain import would report to its maker.
PROBE = """
try:
    from radio.models.runtime import load_runtime
    load_runtime()
except Exception as error:
    raise SystemExit(error)
"""

# Notes kept in .venv, so that deleting that folder forgets everything.
UNFINISHED = "start-unfinished"  # the first install began and did not end
OFFERED = "start-offered"  # the system packages have been tried or declined
LOADS = "start-loads"  # onnxruntime has been imported since the last install
PLAY, TEST = "start-play", "start-test"  # each holds the digest of the pyproject.toml it installed


class Stop(Exception):
    """A sentence with the cause and the cure."""


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        with one_at_a_time():
            prepare(testing)
        if testing:
            os.chdir(ROOT)
            return hand_over(["pytest", *arguments[1:]])
        return hand_over(["radio", *arguments])
    except Stop as stop:
        tell(str(stop))
    except OSError as error:
        tell(f"Could not set up {VENV} ({error}); delete it, or move {ROOT} to your own folders.")
    except KeyboardInterrupt:
        tell("\nStopped. Start again to finish installing.")
        return 130
    return 1


def prepare(testing: bool) -> None:
    fresh = not environment_works() or (VENV / UNFINISHED).exists()
    wanted = [*PLAY_PACKAGES, *(TEST_PACKAGES if testing else ())]
    if fresh:
        python, version = find_python()
        if not answer(*python, "-m", "ensurepip", "--version"):  # Debian ships it separately
            wanted.append(f"python{version}-venv")
    # Once is enough: on the night there may be no network, and nobody at the keyboard.
    offered = get_packages(wanted, offer=fresh or testing or not (VENV / OFFERED).exists())
    if fresh:
        make_environment(python, version)
    if offered:
        (VENV / OFFERED).touch()
    install(testing)
    if not (VENV / LOADS).exists():
        check_loading()


def usable_version() -> str:
    """This Python's version, or "" if onnxruntime or Piper has no wheel for it here."""
    newest = 14
    if sys.platform == "darwin":
        macos = int(platform.mac_ver()[0].split(".")[0])
        newest = 12 if macos < 13 else 14 if macos > 13 and platform.machine() == "arm64" else 13
    built = sys.maxsize > 2**32 and sysconfig.get_platform() != "win-arm64"
    return f"3.{sys.version_info[1]}" if built and 11 <= sys.version_info[1] <= newest else ""


def find_python() -> tuple[list[str], str]:
    """The command and version of an installed Python that will do: this one, if it will."""
    if usable_version():
        return [sys.executable], usable_version()
    listed = [["py", word] for word in answer("py", "-0").split() if word.startswith("-")]
    for python in [*listed, *([f"python3.{minor}"] for minor in (12, 13, 11, 14))]:
        version = answer(*python, "-Bc", "import start; print(start.usable_version())")
        if version.startswith("3."):
            return python, version
    raise Stop(GET_PYTHON)


def interpreter() -> Path:
    return VENV / "Scripts" / "python.exe" if WINDOWS else VENV / "bin" / "python"


def environment_works() -> bool:
    """False too if the Python that made it has been removed or upgraded."""
    if not interpreter().exists():
        return False
    for line in note("pyvenv.cfg").splitlines():
        key, _, value = line.partition(" = ")
        if key == "executable":
            # The Microsoft Store's Python is a kind of link that cannot be followed.
            return os.path.lexists(value)
    return (VENV / "pyvenv.cfg").exists()


def make_environment(python: Sequence[str], version: str) -> None:
    tell(
        f"Setting up Python {version} in {VENV}. This needs the internet, once, for a few minutes."
    )
    try:
        made = run([*python, "-m", "venv", "--clear", str(VENV)])
    finally:
        VENV.mkdir(exist_ok=True)
        (VENV / UNFINISHED).touch()
    if not made:
        raise Stop(
            f"Python could not make {VENV}; check that the disk has room and, on Debian or "
            f"Ubuntu, run: sudo apt-get install python{version}-venv"
        )


def install(testing: bool) -> None:
    # Line ends are left out, because git changes them on Windows.
    project = (ROOT / "pyproject.toml").read_bytes().replace(b"\r", b"")
    digest = hashlib.sha256(project).hexdigest()
    if note(TEST if testing else PLAY) == digest:
        return
    # Without --prefer-binary, an older Mac would try to compile the newest releases.
    pip = [str(interpreter()), "-m", "pip", "install", "--disable-pip-version-check"]
    if run([*pip, "--prefer-binary", "--editable", ".[test]" if testing else "."]):
        for name in (PLAY, TEST) if testing else (PLAY,):
            (VENV / name).write_text(digest, encoding="utf-8")
        for name in (UNFINISHED, LOADS):
            (VENV / name).unlink(missing_ok=True)
    elif note(PLAY) and not testing:
        tell("The update could not be installed, so the radio starts with what it had.")
    else:
        raise Stop(
            "The install did not finish; check the internet connection and the free disk space, "
            f"and start again. If it fails the same way, start with Python 3.12 ({PAGE})."
        )


def check_loading() -> None:
    """A wheel installs even if a system library that it needs is missing."""
    if not run([str(interpreter()), "-c", PROBE]):
        runtime = "Microsoft's Visual C++ runtime, https://aka.ms/vs/17/release/vc_redist.x64.exe"
        cure = f"install {runtime}" if WINDOWS else f"delete the folder {VENV}"
        raise Stop(f"The speech library does not load; {cure}, and start again.")
    (VENV / LOADS).touch()


def get_packages(wanted: Sequence[str], offer: bool) -> bool:
    """Install Debian's packages if allowed, or say how. True if that was tried or declined."""
    missing = missing_packages(wanted)
    if not missing:
        return False
    root = is_root()
    sudo = [] if root else ["sudo"]
    can_ask = sys.stdin is not None and sys.stdin.isatty() and shutil.which("sudo") is not None
    offer = offer and (root or can_ask)
    if offer and (root or agrees(f"Install the system packages {', '.join(missing)}?")):
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
        run([*apt, "update"])
        # --no-remove: PulseAudio must never push out a desktop's own sound system.
        run([*apt, "install", "-y", "--no-install-recommends", "--no-remove", *missing])
        missing = missing_packages(missing)
    if missing:
        line = " ".join([*sudo, "apt-get", "install", *missing])
        tell(f"Going on without some system packages, so sound may not work. To get them: {line}")
    return offer


def missing_packages(wanted: Sequence[str]) -> list[str]:
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return []
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *wanted]
    lines = answer(*query).splitlines()
    return [name for name in wanted if f"{name} installed" not in lines]


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def agrees(question: str) -> bool:
    print(f"{question} It will ask for your password. [Y/n] ", end="", file=sys.stderr, flush=True)
    reply = sys.stdin.readline()
    return bool(reply) and reply.strip().lower() in ("", "y", "yes")


def hand_over(module_and_arguments: Sequence[str]) -> int:
    # -P and PYTHONPATH: this folder's code runs, wherever it was moved to or started from.
    command = [str(interpreter()), "-P", "-m", *module_and_arguments]
    search = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "PYTHONPATH": search}
    if module_and_arguments[0] == "radio":
        environment["RADIO_COMMAND"] = typed_command()
    if not WINDOWS:
        os.execve(command[0], command, environment)
    # Windows has no exec. Ctrl-C reaches both processes, and the radio needs time to save.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.call(command, env=environment)


def typed_command() -> str:
    """What advice should say in place of `radio`, which is not on this user's path."""
    script = f'"{sys.argv[0]}"' if " " in sys.argv[0] else sys.argv[0]
    return f"{'py' if WINDOWS else Path(sys.executable).name} {script}"


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A second start waits, or it would clear away the install that the first is making."""
    with (ROOT / "pyproject.toml").open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # some network drives have no locks
                fcntl.flock(file, fcntl.LOCK_EX)
        yield


def note(name: str) -> str:
    path = VENV / name
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


def run(command: Sequence[str]) -> bool:
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=2) == 0


def answer(*command: str) -> str:
    """What a command prints, or "" if it is not installed or hangs."""
    with suppress(OSError, subprocess.TimeoutExpired):
        done = subprocess.run(command, cwd=ROOT, input=b"", capture_output=True, timeout=60)
        return done.stdout.decode(errors="replace").strip()
    return ""


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
