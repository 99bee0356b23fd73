"""The call that turns off onnxruntime's telemetry on Windows, where no variable does."""

from pathlib import Path
from unittest.mock import Mock

import onnxruntime
import pytest

import radio
from harness.synthetic import BRYCE
from radio import models
from radio.hearing.graph import Graph
from radio.speaking.engines.piper_voice import PiperEngine


def open_ears():
    add = Graph()
    add.output(add("Neg", add.input("x")))
    add.session()


def open_voice():
    PiperEngine(str(models.fetch(BRYCE) / f"{BRYCE}.onnx"), 1)


@pytest.mark.slow
@pytest.mark.parametrize("open_model", [open_ears, open_voice])
def test_telemetry_is_turned_off_before_a_model_is_opened(monkeypatch, open_model):
    runtime = Mock()
    monkeypatch.setattr(onnxruntime, "disable_telemetry_events", runtime.turn_off)
    monkeypatch.setattr(onnxruntime, "InferenceSession", runtime.open)
    open_model()
    assert [name for name, _, _ in runtime.mock_calls] == ["turn_off", "open"]


def test_only_one_file_imports_the_runtime():
    files = Path(radio.__file__).parent.rglob("*.py")
    ways = ("import onnxruntime", "from onnxruntime", 'import_module("onnxruntime')
    importers = [file.name for file in files if any(w in file.read_text("utf-8") for w in ways)]
    assert importers == ["runtime.py"]
