"""Find how late the echo comes, by lining up the phases of what was heard and played."""

import numpy as np

from radio.hearing.audio.signal import FRAME
from radio.hearing.echo.path import LAGS
from radio.sound.samples import MIC_RATE, Samples, rise, spectrum

SIZE = 32 * FRAME  # samples of what was played
_EDGE = rise(384)
_SLACK = 32  # samples by which the echo may seem to come before its sound
_FLOOR = 0.02  # a frequency under this share of the mean is too faint for its phase to count
_NEARBY = 1500  # samples
_HERTZ = np.fft.rfftfreq(SIZE, 1 / MIC_RATE)
_BAND = np.float32((_HERTZ > 200) & (_HERTZ < 4500))


def best_lag(heard: Samples, played: Samples, room: Samples | None = None) -> tuple[float, float]:
    """Return the echo's lag in samples, and by how many standard deviations it stands out.

    `heard`, of 12 frames at most, ends with `played`. If the impulse response of the `room` is
    known, all its reflections fall on one peak, which a few syllables are enough to find.
    """
    both = np.zeros((2 if room is None else 3, SIZE), np.float32)
    both[0], both[1, -len(heard) :] = played, heard
    # Sharp ends would line up with each other.
    both[:2, -len(_EDGE) :] *= _EDGE[::-1]
    both[0, : len(_EDGE)] *= _EDGE
    both[1, -len(heard) :][: len(_EDGE)] *= _EDGE
    if room is not None:
        both[2, : len(room)] = room
    spectra = spectrum(both)
    cross = spectra[1] * (spectra[0] if room is None else spectra[0] * spectra[2]).conj()
    size = np.abs(cross)
    phases = cross * (_BAND / (size + _FLOOR * size.mean() + np.float32(1e-20)))
    least = -_SLACK if room is None else LAGS[0]
    fits = np.roll(np.fft.irfft(phases), -least)[: LAGS[1] - least]
    if room is None:
        fits = np.abs(fits)  # a loudspeaker may be wired either way round
    place = int(fits[1:-1].argmax()) + 1
    before, peak, after = fits[place - 1 : place + 2].tolist()
    between = (after - before) / (2 * max(2 * peak - before - after, abs(after - before), 1e-20))
    # The peak is judged against its neighbours, since after a silence most lags line up nothing.
    squares = np.square(fits)
    spread = max(squares.mean(), squares[max(0, place - _NEARBY) : place + _NEARBY].mean()) ** 0.5
    return least + place + between, peak / (float(spread) + 1e-20)
