"""Real voices, with the speech cache and the user's profiles in temporary folders."""

import subprocess

import pytest

from radio import models
from radio.speaking import worker
from radio.speaking.profiles import load_profile
from radio.speaking.renderer import Renderer


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RADIO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """On a busy machine a slow engine must not be taken for a hung one."""
    monkeypatch.setattr(worker, "TAKE_TIMEOUT", 60)


@pytest.fixture(scope="session")
def john():
    return models.fetch("en_US-john-medium") / "en_US-john-medium.onnx"


@pytest.fixture
def voice(tmp_path):
    """Opens a renderer. Those of one test share a cache."""
    opened = []

    def open_one(name="operator", pronounce=None, language="en"):
        profile = load_profile(str(name))
        opened.append(Renderer(profile, pronounce or {}, language, cache=tmp_path / "speech"))
        return opened[-1]

    yield open_one
    for renderer in opened:
        renderer.close()


@pytest.fixture
def workers(monkeypatch):
    """Every worker process that the test starts, in order."""
    started = []

    class Watched(subprocess.Popen):
        def __init__(self, command, *args, **options):
            super().__init__(command, *args, **options)
            if "radio.speaking.engines" in command:
                started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Watched)
    return started
