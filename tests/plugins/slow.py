"""Keeps `pytest -m "not slow"` quick, and free of models and sound servers.

A test is slow if it needs a speech model, a sound server or a second Python process. One that uses
a fixture in SLOW_FIXTURES is marked here. Any other must carry the mark itself, and fails if it
reaches for one of those three without it. A test that computes for seconds is marked by hand.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from radio import paths

SLOW_FIXTURES = {"whisper", "korean", "english", "john", "kokoro", "plug_in", "laptop"}
SLOW_PROGRAMS = (sys.executable, "pulseaudio")


class Guard:
    """It covers a test's fixtures too, whatever their scope."""

    def __init__(self):
        self._patch = pytest.MonkeyPatch()
        self._cache = Path(tempfile.mkdtemp(prefix="radio-empty-cache-"))
        self._needs = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item):
        if item.get_closest_marker("slow"):
            return
        start = subprocess.Popen.__init__

        def guarded_start(process, args, *more, **options):
            program = str(args[0]) if isinstance(args, list | tuple) else args
            if program in SLOW_PROGRAMS:
                self._needs.append(program)  # in case this is a thread, whose failure is lost
                refuse(program)
            start(process, args, *more, **options)

        self._patch.setattr(subprocess.Popen, "__init__", guarded_start)
        self._patch.setattr(paths, "cache", lambda: self._cache)
        self._patch.setenv("HF_ENDPOINT", (self._cache / "no-hub").as_uri())

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self):
        try:
            yield
        finally:
            self._patch.undo()
            needs, self._needs = self._needs, []
        # The program does without a model that it cannot fetch, but it leaves this folder behind.
        if (self._cache / "models").exists():
            shutil.rmtree(self._cache / "models")
            refuse("a speech model")
        if needs:
            refuse(needs[0])

    def pytest_unconfigure(self):
        shutil.rmtree(self._cache, ignore_errors=True)


def refuse(need):
    pytest.fail(f"This test needs {need}; give it @pytest.mark.slow.", pytrace=False)


def pytest_configure(config):
    config.pluginmanager.register(Guard())


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
