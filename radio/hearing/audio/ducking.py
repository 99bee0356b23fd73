"""Find speech through a microphone's automatic gain.

Such a gain turns the room's noise up until it is as loud as a voice, so nothing stands out. But it
turns itself down for the voice and recovers slowly, which leaves a hole in the noise just after.
"""

from collections import deque

import numpy as np

from radio.hearing.audio.signal import frames

LATE = frames(0.19)  # frames after the speech at which it is found
_DEPTH = 5.0  # dB under the noise before the speech
_FLAT = 10.0  # dB over that noise, beyond which the speech stands out by itself
_VOICE = 0.6  # the detector's probability, which loud noise seldom keeps up
_SHORTEST, _LONGEST = frames(0.16), frames(3)
_LEAD = frames(0.4)  # frames of noise before the speech
_FALTER = 4  # frames for which the detector must be off
_LAG = 2  # frames by which the detector is late


class Ducking:
    def __init__(self) -> None:
        self._frames: deque[tuple[float, float]] = deque(maxlen=_LEAD + _LONGEST + LATE)
        self._run = self._off = 0  # frames since the detector came on, and since it was last on

    def push(self, heard: float, speech: float) -> int | None:
        """Take a frame, and return the length of any speech that has just ended in a dip."""
        self._frames.append((heard, speech))
        self._off = 0 if speech >= _VOICE else self._off + 1
        if self._run or not self._off:
            self._run += 1
        if self._off != _FALTER:
            return None
        back, self._run = self._run + _LAG, 0
        if not _SHORTEST + LATE <= back <= len(self._frames) - _LEAD:
            return None
        levels, chances = np.array(self._frames).T
        lead = slice(-back - _LEAD, -back)
        noise, lowest = np.quantile(levels[lead], [0.5, 0.1])
        if np.median(chances[lead]) >= _VOICE or lowest < noise - _FLAT:
            return None  # that was other speech, and a pause
        hole = np.convolve(levels[-2 * LATE :], np.ones(3) / 3, "valid").min()
        flat = abs(np.quantile(levels[-back:-LATE], 0.75) - noise) < _FLAT
        return back - LATE if flat and hole < noise - _DEPTH else None
