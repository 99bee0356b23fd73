"""What every engine owes: to start or say why not, and to match during a transcription."""

import sys
import threading
from multiprocessing.pool import ThreadPool
from types import SimpleNamespace

import numpy as np
import onnxruntime
import pytest
import vosk

from harness.synthetic import say
from radio import models
from radio.errors import RadioError
from radio.hearing import EARS, open_listener
from radio.hearing.graph import Graph
from tests.hearing.rooms import listening, obeyed, scene

DEADLINE = 60  # seconds, which only a hang reaches
STORY = "We dug in below the ridge."


@pytest.fixture
def without_onnxruntime(monkeypatch):
    def fail_with(error):
        def find_spec(name, *_):
            if name == "onnxruntime":
                raise error

        monkeypatch.delitem(sys.modules, "onnxruntime")
        monkeypatch.setattr(
            sys, "meta_path", [SimpleNamespace(find_spec=find_spec), *sys.meta_path]
        )
        monkeypatch.setattr(models, "fetch", lambda name: pytest.fail(f"{name} was fetched"))

    return fail_with


@pytest.mark.parametrize("ears", EARS)
@pytest.mark.parametrize(
    ("platform", "error", "cure"),
    [
        (
            "win32",
            "DLL load failed while importing onnxruntime_pybind11_state",
            "vc_redist.x64.exe",
        ),
        ("win32", "No module named 'onnxruntime'", "reinstall"),
        ("linux", "libstdc++.so.6: cannot open shared object file", "reinstall"),
    ],
)
def test_nothing_is_fetched_for_ears_that_cannot_start(
    without_onnxruntime, monkeypatch, ears, platform, error, cure
):
    without_onnxruntime(ImportError(error))
    monkeypatch.setattr("radio.errors.sys", SimpleNamespace(platform=platform))
    with pytest.raises(RadioError, match=f"{error[:9]}.*{cure}"):
        open_listener(ears)


def test_each_node_has_its_own_name_as_older_runtimes_require(monkeypatch, tmp_path):
    options = onnxruntime.SessionOptions()
    options.enable_profiling, options.profile_file_prefix = True, str(tmp_path / "profile")
    monkeypatch.setattr(onnxruntime, "SessionOptions", lambda: options)
    add = Graph()
    first = add("Neg", add.input("x"))
    add.output(second := add("Neg", first))
    session = add.session()
    session.run(None, {"x": np.ones(1, np.float32)})
    profile = (tmp_path / session.end_profiling()).read_text("utf-8")
    assert f"{first}_kernel_time" in profile and f"{second}_kernel_time" in profile


@pytest.fixture(params=["whisper", "korean"])
def engine_and_command(request):
    """The engine, a live phrase, and a sound that it takes for that phrase."""
    engine = request.getfixturevalue(request.param)
    if request.param == "whisper":
        return engine, "cut cut", say("cut cut")
    return engine, "아웃", say("out", "en-gb")


@pytest.mark.slow
def test_a_command_is_heard_while_a_transcription_is_stuck(engine_and_command, monkeypatch):
    engine, phrase, word = engine_and_command
    listener, story = listening(engine, [phrase]), scene(say(STORY))
    alone = listener.transcribe(story)
    stuck, freed = threading.Event(), threading.Event()

    def stick_once(owner, name, wanted):
        real = getattr(owner, name)

        def call(*args):
            if wanted(*args) and not stuck.is_set():
                stuck.set()
                freed.wait(2 * DEADLINE)
            return real(*args)

        monkeypatch.setattr(owner, name, call)

    # Each stops with the whole story taken in, and its text not yet given.
    stick_once(onnxruntime.InferenceSession, "run", lambda _, __, inputs: "tokens" in inputs)
    stick_once(vosk.KaldiRecognizer, "FinalResult", lambda _: True)
    with ThreadPool(2) as pool:
        text = pool.apply_async(listener.transcribe, [story])
        try:
            assert stuck.wait(DEADLINE)
            assert pool.apply_async(obeyed, [listener, word]).get(DEADLINE) == [phrase]
        finally:
            freed.set()
        assert text.get(DEADLINE) == alone != ""


@pytest.mark.slow
def test_matching_and_transcribing_at_once_changes_neither(engine_and_command):
    engine, phrase, word = engine_and_command
    listener, story = listening(engine, [phrase]), scene(say(STORY))
    alone = listener.transcribe(story)
    with ThreadPool(1) as pool:
        text = pool.apply_async(listener.transcribe, [story])
        assert obeyed(listener, *[word, 1.5] * 2) == [phrase] * 2
        assert text.get(DEADLINE) == alone
