"""Learns a model of all that lies between the mixer and the microphone.

The sound is distorted by the loudspeaker, delayed by a lag that drifts, and filtered by the room.
Two Kalman filters share each frame's error: a small one for the lag, drift, gain and distortion,
and one for the room, in blocks in the frequency domain. Both slow down by themselves while someone
talks.
"""

import math

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from radio.hearing.audio.signal import FRAME, frames
from radio.hearing.echo.distortion import TERMS
from radio.hearing.echo.history import SignalHistory
from radio.sound.samples import MIC_RATE, Samples, spectrum

Spectra = NDArray[np.complexfloating]

BLOCKS = frames(0.5)  # blocks of the room's reverberation that are modelled
LEAD = 384  # samples of the filter ahead of the strongest arrival, which may be a reflection
# A lag may be negative: the sound that is then wanted too soon meets only the empty LEAD.
LAGS = (-LEAD - 64, round(0.6 * MIC_RATE))

# Before anything is known, the first block may hold so many times the echo's power, and each of the
# rest this share of the one before.
_PRIOR, _DECAY = 4.0, 0.62
_CHANGE = 5e-4  # the share of the room that is expected to change in a frame
_NEAR = 0.4  # how quickly the estimate of everything else in the error follows it
_SHRINK = 0.35  # the share of the textbook fall in variance, as frames overlap
_TRUST = 0.5  # the same share, for the small filter

# The small filter's state is the error in drift (samples a frame), lag, gain and distortion.
_DRIFT, _LAG, _GAIN, _DISTORTION = 0, 1, 2, slice(3, None)
_FIRST_VARIANCE = np.square([2e-4 * FRAME, 0.1, 0.1, *[0.3] * TERMS])
# The variance that is added in a frame.
_PROCESS_NOISE = np.square([1e-6 * FRAME, 0.02, 0.01, *[0.005] * TERMS])
_YOUNG, _AGEING = 0.02, 0.95  # extra variance for the drift at first, and its decay at each update
_MOST_DRIFT, _MOST_DISTORTION = 1e-3 * FRAME, 3.0
_STEP = 9.0  # variances by which a step stands out
# A step is followed only if the error has less than this share of the echo's power, since a talker
# or a jump would pass for one.
_FITS = 0.4
_EARLY = 5  # blocks that hold enough of the echo to learn the distortion from
_LOUD = 0.06  # the peak under which nothing is distorted

# The phase of one sample's delay, in each bin.
_RADIANS = np.linspace(0, np.pi, FRAME + 1, dtype=np.float32)
_STEPS = 128  # fractions of a sample
_ADVANCES = np.exp(1j * np.outer(np.arange(_STEPS) / _STEPS, _RADIANS)).astype(np.complex64)


def _padded(framed: Samples) -> Spectra:
    """The spectra of frames, each placed where the filter's output is valid."""
    both = np.zeros((*framed.shape[:-1], 2 * FRAME), np.float32)
    both[..., FRAME:] = framed
    return spectrum(both)


def _power(spectra: Spectra) -> Samples:
    return np.asarray(np.square(np.abs(spectra)), np.float32)


def _filtered(spectra: Spectra) -> Samples:
    return np.asarray(np.fft.irfft(spectra)[..., FRAME:], np.float32)


class Path:
    """One estimate of the echo's path. Times are in frames since the start, and lags in samples."""

    def __init__(
        self, played: SignalHistory, now: int, arrival: float, strength: float, drift: float
    ) -> None:
        """Start from an echo `arrival` samples late, with at most `strength` times the power."""
        self._played, self._then = played, now
        self._lag, self.drift = arrival - LEAD, drift
        self._distortion = np.zeros(1 + TERMS, np.float32)
        self._distortion[0] = 1
        self._covariance = np.diag(_FIRST_VARIANCE)
        self._room = np.zeros((BLOCKS, FRAME + 1), np.complex64)
        self._expected = strength * _PRIOR * _DECAY ** np.arange(BLOCKS, dtype=np.float32)[:, None]
        self._room_variance = np.repeat(self._expected, FRAME + 1, axis=1)
        self._near = np.zeros(FRAME + 1, np.float32)
        self.updates = 0

    @property
    def broken(self) -> bool:
        return not math.isfinite(self._lag + abs(self._room[:, 1].sum()))

    def lag(self, now: int) -> float:
        return self._lag + self.drift * (now - self._then)

    def echo(self, start: int, stop: int, lag: float | None = None) -> Samples:
        """Predict the echo in those frames, one a row, with its own lag or else with `lag`."""
        shift = 0.0 if lag is None else lag - self.lag(stop - 1)
        spectra = self._spectra(start - BLOCKS + 1, stop, shift)[::-1]
        pasts = (spectra[n : n + BLOCKS] for n in reversed(range(stop - start)))
        return _filtered(np.array([(self._room * past).sum(axis=0) for past in pasts]))

    def impulse(self) -> Samples:
        return np.asarray(np.fft.irfft(self._room)[:, :FRAME], np.float32).ravel()

    def jump(self, now: int, lag: float) -> None:
        self._lag, self._then = lag, now
        self._covariance[_LAG, _LAG] += 0.1
        self._covariance[_DRIFT, _DRIFT] += _FIRST_VARIANCE[_DRIFT] / 100

    def learn(self, now: int, mic: Samples) -> Samples:
        """Learn from one frame of the microphone, and return the echo in it.

        The echo uses the loudspeaker's few numbers as just corrected, since they cannot fit a
        talker. The room's thousands could, so they are used as they were before.
        """
        self._move_on(now)
        past = self._spectra(now - BLOCKS + 1, now + 1)[::-1]
        whole = (self._room * past).sum(axis=0)
        # How the echo would change with the lag, the gain, and each term of the distortion.
        distorted = self._distortion_echoes(now)
        slopes = _filtered(np.vstack([whole * (-1j * _RADIANS), whole, *(distorted or [])]))
        echo = slopes[1]
        if distorted is None:  # distortion would pass for a change of gain
            slopes = slopes[:1]
        spectra = _padded(np.vstack([mic - echo, slopes]))
        error, loudness = spectra[0], _power(past)
        unknown = (self._room_variance * loudness).sum(axis=0)
        self._near += _NEAR * (_power(error) - self._near)
        spread = unknown + 2 * self._near + np.float32(1e-10)
        fits = float(np.square(mic - echo).sum()) < _FITS * float(np.square(echo).sum())
        change = self._learn_loudspeaker(spectra, spread, fits)[:, None]
        error = error - (change * spectra[1:]).sum(axis=0)
        gain = self._room_variance / spread
        step = np.fft.irfft(gain * past.conj() * error)
        step[:, FRAME:] = 0
        self._room += spectrum(step)
        self._room_variance *= 1 - _SHRINK * gain * loudness
        # This is bounded, or where nothing is played the variance and the room would feed each
        # other.
        size = np.minimum(_power(self._room), 30 * self._expected[0])
        self._room_variance += _CHANGE * (size + 1e-2 * self._expected - self._room_variance)
        self.updates += 1
        return np.asarray(echo + (change * slopes).sum(axis=0))

    def _move_on(self, now: int) -> None:
        passed = now - self._then
        self._lag, self._then = self.lag(now), now
        covariance = self._covariance
        covariance[_LAG] += passed * covariance[_DRIFT]
        covariance[:, _LAG] += passed * covariance[:, _DRIFT]
        # A room that is still being learnt soaks up some of the drift, and so hides it.
        covariance[_DRIFT, _DRIFT] += _FIRST_VARIANCE[_DRIFT] * _YOUNG * _AGEING**self.updates
        # Nothing becomes less certain than it was at first.
        covariance += np.diag(
            np.minimum(
                abs(passed) * _PROCESS_NOISE, (_FIRST_VARIANCE - covariance.diagonal()).clip(0)
            )
        )

    def _learn_loudspeaker(self, spectra: Spectra, spread: Samples, fits: bool) -> Samples:
        """Update the small filter from the error and its slopes, and return its step along each."""
        parts = (spectra * np.sqrt(_TRUST / spread)).astype(np.complex64).view(np.float32)
        # Not `@`, which may wake a BLAS thread on every core.
        products = np.einsum("ik,jk->ij", parts[1:], parts).astype(float)
        seen = slice(_LAG, _LAG + len(products))  # the drift shows only through the lag
        pull, information = products[:, 0], products[:, 1:]
        # Drivers drop single samples, and people turn knobs: a plain step is followed at once.
        for n, state in enumerate((_LAG, _GAIN)[: len(pull)]):
            if fits and pull[n] ** 2 > _STEP * information[n, n]:
                self._covariance[state, state] += min((pull[n] / information[n, n]) ** 2, 1)
        shared = self._covariance[:, seen]
        gain = shared @ np.linalg.inv(np.eye(len(pull)) + information @ shared[seen])
        covariance = self._covariance - gain @ information @ shared.T
        self._covariance, change = (covariance + covariance.T) / 2, gain @ pull
        self._lag += change[_LAG]
        self.drift = min(max(self.drift + change[_DRIFT], -_MOST_DRIFT), _MOST_DRIFT)
        self._room *= np.float32(1 + change[_GAIN])
        self._distortion[1:] = (self._distortion[1:] + change[_DISTORTION]).clip(
            -_MOST_DISTORTION, _MOST_DISTORTION
        )
        return np.asarray(change[seen], np.float32)

    def _spectra(self, start: int, stop: int, shift: float = 0.0) -> Spectra:
        """The distorted sound's spectra as it reaches the room, each frame with the one before."""
        rows, places, advances = self._windows(start, stop, shift)
        return spectrum(_pairs(np.einsum("i,ij->j", self._distortion, rows))[places]) * advances

    def _distortion_echoes(self, now: int) -> list[Spectra] | None:
        """The echo of each term of the distortion.

        It is costly, so every other frame gives None.
        """
        if self.updates % 2:
            return None
        rows, places, advances = self._windows(now - _EARLY + 1, now + 1, 0.0)
        if rows[0].max() < _LOUD:
            return []
        early = self._room[_EARLY - 1 :: -1] * advances
        return [(spectrum(_pairs(rows[1:])[:, places]) * early).sum(axis=1)]

    def _windows(
        self, start: int, stop: int, shift: float
    ) -> tuple[Samples, NDArray[np.intp], Spectra]:
        times = np.arange(start, stop)
        lags = (self._lag + shift + self.drift * (times - self._then)).clip(*LAGS)
        exact = (times - 1) * (FRAME * _STEPS) - np.rint(lags * _STEPS).astype(np.int64)
        places, parts = np.divmod(exact, _STEPS)
        rows = self._played.cut(int(places[0]), int(places[-1]) + 2 * FRAME)
        return rows, places - places[0], _ADVANCES[parts]


def _pairs(sound: Samples) -> Samples:
    """Every stretch of two frames, along the last axis."""
    shape = (*sound.shape[:-1], sound.shape[-1] - 2 * FRAME + 1, 2 * FRAME)
    return as_strided(sound, shape, (*sound.strides, sound.strides[-1]))
