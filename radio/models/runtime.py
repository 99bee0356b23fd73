"""Loads ONNX Runtime, which runs the models, with its telemetry off."""

import ctypes
import platform
import sys
from types import ModuleType
from typing import Any


def load_runtime() -> ModuleType:
    """Import ONNX Runtime. Call this before any library imports it, and never import it directly.

    The runtime has two kinds of telemetry. Its own uploader is turned off by the variable that
    `radio/__init__.py` sets. Its builds for Windows give their events to the system's tracing
    instead, which takes no notice of that variable and needs this call.
    """
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    runtime: ModuleType = onnxruntime
    return runtime


def open_session(model: bytes) -> Any:
    """Load a model to run on the calling thread alone. The voice and the mixer need the others."""
    onnxruntime = load_runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every input size
    options.enable_cpu_mem_arena = False  # it would keep the most that was ever needed
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    # The session would keep this second copy of the weights, in case it had to change provider.
    session._model_bytes = None
    return session


def give_back_memory() -> None:
    """Return what has been freed to the system. Loading a model frees as much as it keeps."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":  # which would hold on to it
        ctypes.CDLL(None).malloc_trim(0)
