"""Models the ways in which a small loudspeaker distorts what it is sent.

Its output is modelled as the sound plus a weighted sum of these terms. The path learns the weights.
"""

import numpy as np

from radio.sound.samples import MIC_RATE, Samples

_KNEES = np.array([0.04, 0.08, 0.14, 0.22, 0.36], np.float32)[:, None]  # where clipping may start
_STEP = 64  # samples to each reading of the envelope
_RELEASES = tuple(float(np.exp(-_STEP / MIC_RATE / seconds)) for seconds in (0.04, 0.2))
_SQUEEZE = 0.15  # the envelope about which a compressor is expected to work
TERMS = len(_KNEES) + 2 + len(_RELEASES)


class Distortion:
    def __init__(self) -> None:
        self._envelopes = [0.0] * len(_RELEASES)

    def expand(self, played: Samples) -> Samples:
        """Return a row for the sound itself, and then a row for each term of the distortion."""
        rows = np.empty((1 + TERMS, len(played)), np.float32)
        rows[0] = played
        clipped, lopsided, squeezed = np.split(rows[1:], [len(_KNEES), len(_KNEES) + 2])
        np.subtract(played, np.minimum(np.maximum(played, -_KNEES), _KNEES), out=clipped)
        np.abs(clipped[0:3:2], out=lopsided)
        peaks = np.abs(played).reshape(-1, _STEP).max(axis=1).tolist()
        for n, release in enumerate(_RELEASES):
            envelope = self._envelopes[n]
            trace = np.array(
                [envelope := max(peak, envelope * release) for peak in peaks], np.float32
            )
            self._envelopes[n] = envelope
            squeezed[n] = played * np.repeat(trace / (trace + _SQUEEZE), _STEP)
        return rows
