"""Take the loudspeaker's sound out of the microphone's.

The filter is linear (a Kalman filter on partitioned blocks, in the frequency domain), so a person
who talks over the machine comes through whole. Telephony cancellers duck him along with the echo.
"""

import math
from collections import deque
from collections.abc import Iterator
from statistics import median

import numpy as np

from radio.hearing.signal import FRAME, frames, loudness
from radio.sound.samples import Samples, spectrum

_BLOCKS = frames(0.75)  # the longest delay, and the room's ring after it
_DRIFT = 2e-3  # the share of the echo path that is expected to change in a frame
_FADING = 1e-4  # of the path in a frame, so that what nothing confirms does not wander off
_LOST = frames(0.5)  # of doing harm, after which the filter starts again
_NO_ECHO = -120.0  # dBFS
_SETTLED = frames(2)  # without a change, after which there is little left to learn
_SELDOM = 16  # and one frame in so many is learnt from
# dB of change in the usual loudness of what is left: with an echo, and with no sign of one.
_SLIGHT, _MARKED = 0.25, 1.0
_ONSET = 4.0  # times the usual power of what is played


class _Steadiness:
    """Tells when the filter may rest. Learning is most of its cost, and static teaches it little.

    A filter that is still improving, a path that drifts and a voice all change what is left.
    """

    def __init__(self) -> None:
        self._left = self._anchor = _NO_ECHO
        self._played = self._removed = 0.0
        self._change = _MARKED
        self._frames = 0

    @property
    def ahead(self) -> int:
        """How many frames there are up to the next that is learnt from, if nothing changes."""
        return _SELDOM - self._frames % _SELDOM if self._frames >= _SETTLED else 1

    def resting(self, played: float, heard: float, left: float) -> bool:
        """For a frame with so much power played, and so many dBFS heard and left."""
        self._removed += (heard - left - self._removed) / 16
        if self._removed > _SLIGHT:
            self._change = _SLIGHT
        self._left += (left - self._left) / 16
        self._frames += 1
        if abs(self._left - self._anchor) > self._change or played > _ONSET * self._played:
            self._anchor, self._frames = self._left, 0
        self._played += (played - self._played) / 16
        return self._frames > _SETTLED and self._frames % _SELDOM > 0


class EchoCanceller:
    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        shape = (_BLOCKS, FRAME + 1)
        self._played = np.zeros(shape, np.complex64)  # spectra, newest first
        self._path = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, 0.1, np.float32)
        self._near = np.zeros(FRAME + 1, np.float32)
        self._last = np.zeros(FRAME, np.float32)
        self._idle = _BLOCKS
        self._steadiness = _Steadiness()
        self._harm = 0  # frames running in which the filter has added sound
        self._echoes: deque[float] = deque([_NO_ECHO], maxlen=3)
        self._leaks: deque[float] = deque([0.0], maxlen=frames(4))

    def cancel(self, mic: Samples, played: Samples) -> tuple[Samples, tuple[float, ...]]:
        """Whole frames without their echo, and for each the dBFS that what is left may reach."""
        mic, played = mic.reshape(-1, FRAME), played.reshape(-1, FRAME)
        done: list[tuple[Samples, float]] = []
        while (start := len(done)) < len(mic):
            if self._idle >= _BLOCKS and not played[start].any():
                done.append((mic[start], _NO_ECHO))
            else:
                stop = start + self._steadiness.ahead
                done += self._until_changed(mic[start:stop], played[start:stop])
        clean, echoes = zip(*done, strict=True)
        return np.concatenate(clean), echoes

    def _until_changed(self, mic: Samples, played: Samples) -> Iterator[tuple[Samples, float]]:
        """Filter these frames together, which is cheaper, and give those that stay valid."""
        overlapped = np.hstack([np.vstack([self._last, played[:-1]]), played])
        history = np.concatenate([spectrum(overlapped)[::-1], self._played[:-1]])
        pasts = [history[n : n + _BLOCKS] for n in reversed(range(len(mic)))]
        echo = np.fft.irfft([(self._path * past).sum(axis=0) for past in pasts])[:, FRAME:]
        rest = mic - echo.astype(np.float32)
        levels = loudness(np.stack([mic, echo, rest], axis=1)).tolist()
        for n, (before, removed, after) in enumerate(levels):
            self._played, self._last = pasts[n], played[n]
            power, left = float(played[n] @ played[n]), float(rest[n] @ rest[n])
            self._idle = 0 if power else self._idle + 1
            self._harm = 0 if left <= 4 * (mic[n] @ mic[n]) else self._harm + 1
            if self._harm > _LOST or not math.isfinite(left):
                self._forget()
                yield mic[n], _NO_ECHO
                return
            self._echoes.append(removed)
            reach = max(self._echoes)
            if reach > before - 10:
                self._leaks.append(after - reach)
            yield rest[n], reach + min(0.0, median(self._leaks)) + 8
            if not self._steadiness.resting(power, before, after):
                self._learn(rest[n])
                return
            if self._idle >= _BLOCKS:
                return

    def _learn(self, rest: Samples) -> None:
        error = spectrum(np.concatenate([np.zeros(FRAME, np.float32), rest]))
        power = np.square(np.abs(self._played))
        self._near += 0.5 * (np.square(np.abs(error)) - self._near)
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._near + 1e-10)
        step = np.fft.irfft(gain * self._played.conj() * error)
        step[:, FRAME:] = 0
        self._path *= 1 - _FADING
        self._path += spectrum(step)
        self._doubt *= 1 - 0.5 * gain * power
        # Bounded, or where nothing is played doubt and path would feed each other for hours.
        size = np.minimum(np.square(np.abs(self._path)), 1)
        self._doubt += _DRIFT * (size + 1e-4 - self._doubt)
