"""A voice-driven radio operator for the larp White Noise.

The public interface is the `radio` command. Every module in this package is internal.
"""

import os

# onnxruntime reports to its maker unless this is set before it loads. Importing any part of this
# package comes here first, and every child process inherits the setting. Windows needs a call as
# well, which is in `radio.models.runtime`.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# NumPy's spare threads would spin after each small product, on the core that the voice needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

__version__ = "0.1.0"
