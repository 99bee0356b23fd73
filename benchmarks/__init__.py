"""The measurements behind the figures in docs/. Each is run as `python -m benchmarks.NAME`."""

# This turns off onnxruntime's telemetry, whichever library a benchmark imports first.
import radio  # noqa: F401
