import os
import sys

import pytest

import radio  # noqa: F401 - it turns off onnxruntime's telemetry before a test can load that

# The tests start the program hundreds of times, and it should be compiled only once.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(items):
    """What waits for real speech goes first, so that the rest can run meanwhile."""
    items.sort(key=lambda item: item.path.parent.name not in ("station", "sound"))


@pytest.fixture(autouse=True)
def radio_home(tmp_path_factory, monkeypatch):
    """No test may touch the saves or settings of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("RADIO_HOME", str(home))
    return home


@pytest.fixture
def no_sound_card(tmp_path_factory, monkeypatch):
    if sys.platform != "linux" or os.access("/dev/snd", os.F_OK):
        pytest.skip("needs a Linux machine with no sound card")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path_factory.mktemp('pulse')}/absent")
