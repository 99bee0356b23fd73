"""A small loudspeaker with a clock of its own, as a microphone hears it across a room."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from radio.sound.resample import Resampler

RATE = 16000
# The game's voice peaks at about 0.5, so each of these bends every loud syllable.
DISTORTIONS = ("soft", "hard", "compressed", "cone")
_FAST = 2 * RATE  # it distorts at this rate, so that overtones are lost and not folded down
_REACH, _STEPS = 12, 512  # of the interpolator: samples each way, and fractions of a sample
_OFFSETS = np.arange(1 - _REACH, _REACH + 1) - np.arange(_STEPS)[:, None] / _STEPS
_KERNELS = np.float32(np.sinc(_OFFSETS) * np.cos(np.pi * _OFFSETS / (2 * _REACH)) ** 2)


def room(ring=0.4, seed=0):
    """A made-up impulse response whose reflections match the direct sound in energy."""
    times = np.arange(round(ring * RATE)) / RATE
    impulse = np.random.default_rng(seed).normal(size=len(times)) * 10 ** (-3 * times / ring)
    impulse[:40] = 0
    impulse /= np.linalg.norm(impulse)
    impulse[0] = 1
    return np.float32(impulse)


class Convolver:
    """A filter for a stream, which is cheapest when it is given long blocks."""

    def __init__(self, impulse):
        self._impulse, self._response = np.float32(impulse), {}
        self._tail = np.zeros(len(impulse) - 1, np.float32)

    def __call__(self, block):
        length = len(block) + len(self._tail)
        size = 1 << length.bit_length()
        if size not in self._response:
            self._response = {size: np.fft.rfft(self._impulse, size)}
        spectrum = np.fft.rfft(np.float32(block), size, norm="forward") * self._response[size]
        sound = np.float32(np.fft.irfft(spectrum, norm="forward")[:length])
        sound[: len(self._tail)] += self._tail
        self._tail = sound[len(block) :]
        return sound[: len(block)]


class Loudspeaker:
    """Call it with each block that is played, and it gives as much of the echo.

    `delay` is in seconds, from 0.003 to 1, and may be changed between blocks to make it jump.
    `drift` is how many parts in a million its clock is slow. `bass` is where it cuts off, in hertz.
    """

    def __init__(self, impulse, delay=0.1, drift=0.0, distortion=None, bass=300.0):
        self.delay, self._drift, self._distortion = delay, drift * 1e-6, distortion
        self._up, self._down = Resampler(RATE, _FAST, 8), Resampler(_FAST, RATE, 8)
        self._cone = Convolver(_resonance(500, 1.2, _FAST, order=0))
        self._envelope = 0.0
        self._sent, self._ahead = np.zeros(RATE + 2 * _REACH, np.float32), 0
        coloured = np.convolve(impulse, _resonance(bass, 1.5, RATE, order=2))
        coloured = np.convolve(coloured, _resonance(5000, 1.0, RATE, order=0))
        self._room = Convolver(coloured / np.linalg.norm(coloured))

    def __call__(self, played):
        sound = played
        if self._distortion:
            sound = self._down(np.float32(self._distort(self._up(np.float32(played)))))
        first = len(self._sent) + self._ahead  # where this block starts, in what has been sent
        self._ahead += len(played) - len(sound)  # the resamplers hold a little back
        sent = np.concatenate([self._sent, sound], dtype=np.float32)
        self._sent = sent[-len(self._sent) :]
        places = first - self.delay * RATE + np.arange(len(played)) * (1 - self._drift)
        self.delay += self._drift * len(played) / RATE
        whole, part = np.divmod(np.rint(places * _STEPS).astype(int), _STEPS)
        windows = sliding_window_view(sent, 2 * _REACH)[whole + 1 - _REACH]
        return self._room(np.einsum("ij,ij->i", windows, _KERNELS[part]))

    def _distort(self, sound):
        match self._distortion:
            case "soft":  # and lopsided
                return (np.tanh(5 * sound + 0.3) - np.tanh(0.3)) / 4
            case "hard":
                return sound.clip(-0.15, 0.17)
            case "compressed":
                return np.tanh(3 * sound * self._squeeze(sound)) / 2
            case "cone":  # whose travel follows the bass, and weakens the motor
                travel = self._cone(sound)
                return sound * (1 + 1.5 * travel) / (1 + 25 * travel**2)
        raise ValueError(self._distortion)

    def _squeeze(self, sound):
        """Four to one above -20 dBFS, with an attack of 5 ms and a release of 120."""
        starts, envelopes = np.arange(0, len(sound), _FAST // 1000), []
        for peak in np.maximum.reduceat(np.abs(sound), starts).tolist():
            self._envelope += (peak - self._envelope) / (5 if peak > self._envelope else 120)
            envelopes.append(self._envelope)
        return np.maximum(1, np.interp(np.arange(len(sound)), starts, envelopes) / 0.1) ** -0.75


def _resonance(hertz, sharpness, rate, order):
    """Two poles: a low-pass filter with `order` 0, and a high-pass with 2."""
    s = 1j * np.fft.rfftfreq(1024, 1 / rate) / hertz
    return np.fft.irfft(s**order / (s**2 + s / sharpness + 1))[:256]
