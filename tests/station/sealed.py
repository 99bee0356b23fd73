"""Runs a command with no network and an empty home, and reports what it reached for.

The command gets namespaces of its own, where the only interface is the loopback. A mock proxy
listens there, and the proxy variables name it. strace follows every thread and child, so it also
sees what ignores those variables, and a file that is deleted again before the end.

This file is also the first process inside the namespaces. It imports nothing of the program's.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PROXY_PORT = 3128
PATIENCE = 600  # seconds, which only a hang reaches

_PROXY_VARIABLES = ("http_proxy", "https_proxy", "all_proxy")
_SENDS = "connect|sendto|sendmsg|sendmmsg"
_OPENS = "open|openat|openat2"
_LINKS = "link|linkat|symlink|symlinkat"
_CHANGES = "creat|truncate|rmdir|(mkdir|mknod|unlink|rename)(at|at2)?"
_ADDRESS = re.compile(r'_port=htons\((\d+)\).*?"(.*?)"')
# With -y, strace puts the folder of a descriptor in angle brackets before a path relative to it.
_PATH = re.compile(r'(?:<([^<>]*)>, )?"((?:[^"\\]|\\.)*)"')
_NOT_FILES = re.compile(r"/proc/|/dev/(?!shm/)")


@dataclass
class Report:
    status: int
    out: str
    err: str
    proxied: list[str]  # the requests that the proxy got
    addresses: set[str]  # every address that was connected or sent to, as host:port
    written: set[Path]  # every path that was made, opened for writing, moved or deleted


@cache
def why_not():
    """The reason that this machine gives no namespaces, or None if it does."""
    if sys.platform != "linux" or not shutil.which("unshare"):
        return "needs Linux's namespaces and `unshare`"
    tried = subprocess.run([*_unshare(), "true"], capture_output=True, text=True, timeout=60)
    return f"needs namespaces ({tried.stderr.strip()})" if tried.returncode else None


class Sealed:
    def __init__(self, folder):
        self._folder = Path(folder).resolve()
        self.home, self.temp, self.work = (self._folder / n for n in ("home", "temp", "work"))
        for empty in (self.home, self.temp, self.work):
            empty.mkdir(parents=True)
        proxy = f"http://127.0.0.1:{PROXY_PORT}"
        # Nothing else is inherited. Libraries keep quiet when they see a variable such as CI.
        self.env = {
            "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin",
            "LANG": "C.UTF-8",
            "HOME": str(self.home),
            "TMPDIR": str(self.temp),
            "PYTHONPATH": str(Path(__file__).resolve().parents[2]),
            "PYTHONDONTWRITEBYTECODE": "1",
            "OPENBLAS_NUM_THREADS": "1",
            **dict.fromkeys(_PROXY_VARIABLES, proxy),
            **dict.fromkeys(map(str.upper, _PROXY_VARIABLES), proxy),
        }

    def run(self, *command, typed=""):
        notes = self._folder / "notes"
        shutil.rmtree(notes, ignore_errors=True)
        notes.mkdir()
        done = subprocess.run(
            [*_unshare(), sys.executable, "-P", __file__, notes, *map(str, command)],
            input=typed,
            capture_output=True,
            text=True,
            cwd=self.work,
            env=self.env,
            timeout=PATIENCE,
        )
        calls = [line for file in notes.glob("calls.*") for line in file.read_text().splitlines()]
        assert calls, f"nothing was traced: {done.stderr}"
        return Report(
            done.returncode,
            done.stdout,
            done.stderr,
            proxied=json.loads((notes / "proxied.json").read_text()),
            addresses={address for call in calls for address in _addresses(call)},
            written={path for call in calls for path in _written(call, self.work)},
        )


def _unshare():
    # With a namespace for processes too, nothing that the command starts can outlive it.
    command = ["unshare", "--net", "--mount", "--pid", "--mount-proc", "--kill-child"]
    if os.geteuid() != 0:
        command.append("--map-root-user")
    return command


def _addresses(call):
    """A call that failed counts too, since here every call to another machine fails."""
    if not re.match(rf"({_SENDS})\(", call):
        return []
    return [f"{host}:{port}" for port, host in _ADDRESS.findall(call)]


def _written(call, working_folder):
    arguments, _, result = call.rpartition(" = ")
    name = arguments.partition("(")[0]
    named = _PATH.findall(arguments)
    if result.startswith("-1") or re.fullmatch(_SENDS, name):
        return []
    if re.fullmatch(_OPENS, name) and not re.search("O_WRONLY|O_RDWR|O_CREAT", arguments):
        return []
    if re.fullmatch(_LINKS, name):
        named = named[1:]  # the first is what the link points to
    paths = [os.path.normpath(Path(folder or working_folder, path)) for folder, path in named]
    return [Path(path) for path in paths if not _NOT_FILES.match(path)]


class _Proxy(BaseHTTPRequestHandler):
    """Notes each request, whatever its method, and refuses it."""

    def parse_request(self):
        self.server.asked.append(self.raw_requestline.decode("latin-1").strip())
        return super().parse_request()

    def log_message(self, *words):
        pass


def _hide_services(notes):
    """Hides the machine's sound card and its services, some of which would look names up."""
    for folder in filter(os.path.isdir, ("/run", "/dev/shm", "/dev/snd")):
        subprocess.run(["mount", "-n", "-t", "tmpfs", "empty", folder], check=True)
    if Path("/etc/resolv.conf").exists():  # without it, the loopback is asked anyway
        own = notes / "resolv.conf"
        own.write_text("nameserver 127.0.0.1\n")
        subprocess.run(["mount", "-n", "--bind", own, "/etc/resolv.conf"], check=True)


def _inside(notes, command):
    assert os.getpid() == 1, "this must run only in namespaces of its own"
    _hide_services(notes)
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    proxy = ThreadingHTTPServer(("127.0.0.1", PROXY_PORT), _Proxy)
    proxy.asked = []
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    watched = f"trace=/^({_SENDS}|{_OPENS}|{_LINKS}|{_CHANGES})$"
    strace = ["strace", "-f", "-ff", "--seccomp-bpf", "-qq", "-y", "-e", "signal=none"]
    status = subprocess.call([*strace, "-e", watched, "-o", notes / "calls", *command])
    (notes / "proxied.json").write_text(json.dumps(proxy.asked))
    return status


if __name__ == "__main__":
    sys.exit(_inside(Path(sys.argv[1]), sys.argv[2:]))
