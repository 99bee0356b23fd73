"""Loads ONNX Runtime, which runs the models, with its telemetry off."""

from types import ModuleType


def load_runtime() -> ModuleType:
    """Use this in place of `import onnxruntime`, and before any library that imports it.

    The runtime has two kinds of telemetry. Its own uploader is turned off by the variable that
    `radio/__init__.py` sets. Its builds for Windows give their events to the system's tracing
    instead, which takes no notice of that variable and needs this call.
    """
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    runtime: ModuleType = onnxruntime
    return runtime
