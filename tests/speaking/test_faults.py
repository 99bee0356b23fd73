"""Missing, broken, hung and orphaned engines."""

import os
import select
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from urllib3 import Retry

from radio import errors, models, paths
from radio.errors import RadioError
from radio.speaking import Speech, worker

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

DEADLINE = 120
OVER = Speech("Over.")


def own_model(folder, content):
    (folder / "own.onnx").write_bytes(content)
    (folder / "own.onnx.json").write_text("{}")
    (folder / "own.yaml").write_text("version: 1\nmodel: own.onnx\n")
    return folder / "own.yaml"


@pytest.fixture
def offline(tmp_path, monkeypatch):
    """No model is installed, and none can be fetched."""
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "empty")
    monkeypatch.setattr(Retry, "sleep", lambda *_: None)
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{refusing.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "*")
        yield


@pytest.mark.slow
def test_with_no_model_and_no_network_the_system_voice_speaks(offline, voice, capfd):
    renderer = voice()
    assert renderer.render(OVER).result(DEADLINE).std() > 0.05
    [notice] = renderer.notices()
    assert "system voice stands in" in notice
    assert "radio models get en_US-bryce-medium" in notice
    assert capfd.readouterr() == ("", "")  # pyttsx3 prints as it saves


@pytest.mark.slow
def test_the_system_voice_speaks_when_the_cache_cannot_be_written(voice, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "a file" / "cache")
    assert voice("system").render(OVER).result(DEADLINE).std() > 0.05


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_with_no_onnxruntime_no_voice_is_downloaded(voice, tmp_path, monkeypatch, platform):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "onnxruntime", raising=False)
    monkeypatch.setattr(errors, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "empty")
    monkeypatch.setattr(models, "fetch", lambda name: pytest.fail(f"{name} was fetched"))
    renderer = voice()
    assert renderer.render(OVER).result(DEADLINE).std() > 0.05
    [notice] = renderer.notices()
    assert "system voice stands in" in notice and "DLL load failed" in notice
    assert ("vc_redist" in notice) == (platform == "win32")


@pytest.mark.slow
def test_a_damaged_model_is_tried_once(voice, tmp_path, workers):
    renderer = voice(own_model(tmp_path, b"not a model"))
    for text in ("Over.", "Out."):
        assert len(renderer.render(Speech(text)).result(DEADLINE))
    [notice] = renderer.notices()
    assert "the system voice takes over" in notice
    assert "own.onnx" in notice
    assert len(workers) == 2


@pytest.mark.slow
def test_with_no_voice_left_a_line_fails_with_the_cure(voice, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "empty")
    (tmp_path / "own.yaml").write_text("version: 1\nengine: pyttsx3\nmodel: Nobody At All\n")
    with pytest.raises(RadioError, match=r"no voice called Nobody At All.*radio models get"):
        voice(tmp_path / "own.yaml").render(OVER).result(DEADLINE)


@pytest.mark.slow
@posix
def test_a_hung_engine_is_killed_and_the_other_voice_speaks(voice, workers, monkeypatch):
    models.fetch("en_US-bryce-medium")
    renderer = voice()
    renderer.render(OVER).result(DEADLINE)
    speak = worker.Worker.speak

    def impatient_once(self, order, demand=None):
        with monkeypatch.context() as patch:
            patch.setattr(worker, "TAKE_TIMEOUT", 0 if len(workers) == 1 else 60)
            return speak(self, order, demand)

    monkeypatch.setattr(worker.Worker, "speak", impatient_once)
    workers[0].send_signal(signal.SIGSTOP)
    assert len(renderer.render(Speech("Out.")).result(DEADLINE))
    assert renderer.notices() == [
        "The Piper voice failed (it stopped answering), so the system voice speaks this line."
    ]
    assert workers[0].poll() == -signal.SIGKILL
    renderer.render(Speech("Bravo.")).result(DEADLINE)
    assert ["Piper" in " ".join(process.args) for process in workers] == [True, False, True]
    renderer.close()
    assert all(process.poll() is not None for process in workers)


@pytest.mark.slow
def test_an_engine_that_died_between_lines_is_started_again(voice, workers):
    renderer = voice("system")
    renderer.render(OVER).result(DEADLINE)
    workers[0].kill()
    workers[0].wait(DEADLINE)
    assert len(renderer.render(Speech("Out.")).result(DEADLINE))
    assert renderer.notices() == []


_PARENT = """
import sys, time
from pathlib import Path
from types import SimpleNamespace
from radio.speaking import Speech
from radio.speaking.renderer import Renderer
from radio.speaking.profiles import load_profile
try:
    renderer = Renderer(load_profile("system"), {}, cache=Path(sys.argv[1]))
    renderer.render(Speech("Over.")).result(120)
    renderer.prepare(Speech(f"This is line {n}.") for n in range(10_000))
    print("speaking", flush=True)
    time.sleep(600)
except KeyboardInterrupt:
    pass
"""


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] not in "ZX"
    except OSError:
        return False


@pytest.mark.slow
@linux
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT", "SIGHUP"])
def test_a_worker_ends_with_its_parent_and_says_nothing(ending, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", _PARENT, tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        preexec_fn=_ordinary_signals,
    ) as parent:
        try:
            assert select.select([parent.stdout], [], [], DEADLINE)[0]
            assert parent.stdout.readline() == b"speaking\n"
            [child] = _children(parent.pid)
            os.killpg(parent.pid, getattr(signal, ending))  # as a terminal does
            assert parent.communicate(timeout=DEADLINE) == (b"", b"")
        finally:
            parent.kill()
    deadline = time.monotonic() + DEADLINE
    while running(child):
        assert time.monotonic() < deadline, "the worker outlived its parent"
        time.sleep(0.01)


def _ordinary_signals():
    """A test run under nohup, or in the background, would pass on its deafness to these."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def _children(pid):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if stat.read_text().rpartition(") ")[2].split()[1] == str(pid):
                found.append(stat.parent.name)
        except OSError:
            continue
    return found


_BUSY = """
from pyttsx3.drivers import _espeak
from radio.speaking.engines import SynthesisRequest
from radio.speaking.engines.system_voice import SystemEngine
_espeak.IsPlaying = lambda: 1
_espeak.Cancel = lambda: print("cancelled")
engine = SystemEngine("", 1)
for _ in range(2):
    engine.speak(SynthesisRequest("Over.", 1, 0, ""))
"""


@pytest.mark.slow
@linux
def test_a_busy_espeak_is_never_told_to_cancel():
    """The take that a cancel loses is too rare to wait for, so this looks for the cause."""
    run = subprocess.run([sys.executable, "-c", _BUSY], capture_output=True, check=True, timeout=60)
    assert b"cancelled" not in run.stdout
