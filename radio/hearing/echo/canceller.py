"""Subtracts the expected echo from what is heard, and saves work while the echo is steady."""

import numpy as np

from radio.hearing.audio.signal import FRAME, decibels, frames
from radio.hearing.echo.residue import NO_ECHO, Residue
from radio.hearing.echo.tracker import Tracker
from radio.sound.samples import Samples

_SILENT = frames(1.2)  # frames of nothing played after which no echo is still to come
_STALE = frames(20)  # frames of nothing played after which earlier talk is erased
_FINDING = frames(0.8)
_SETTLED = frames(2)  # frames without a change, after which little is left to learn
_SELDOM = 16  # once settled, one frame in this many is learnt from
_CHANGE = 4.0  # times the usual power of what is played; a dip must be deeper


class EchoCanceller:
    """Removes echo. The result does not depend on how many frames it is given at a time."""

    def __init__(self) -> None:
        self._tracker, self._residue = Tracker(), Residue()
        self._usual = 0.0  # the power of what is played
        self._changed = 0  # when it was last far from that, by the tracker's clock
        self._silence = _SILENT
        self._first: list[float] = []  # the power of each of the first frames that were played

    def cancel(self, mic: Samples, played: Samples) -> tuple[Samples, tuple[float, ...]]:
        """Return whole frames without their echo, and the dBFS that each residue may reach."""
        mic, played = mic.reshape(-1, FRAME), played.reshape(-1, FRAME)
        clean, reach = mic.copy(), [NO_ECHO] * len(mic)
        start = 0  # the first of the frames that wait to be filtered together, which is cheaper

        def predict(stop: int) -> None:
            if start < stop:
                echo = self._tracker.predict(mic[start:stop], played[start:stop])
                clean[start:stop], reach[start:stop] = self._residue.steady(mic[start:stop], echo)

        for n, power in enumerate(np.einsum("ij,ij->i", played, played).tolist()):
            self._silence = 0 if power else self._silence + 1
            steady = self._steady_for(self._tracker.now + n - start, power)
            resting = steady >= _SETTLED and self._tracker.settled
            if resting and steady % _SELDOM and self._silence <= _SILENT:
                continue
            predict(n)
            start = n + 1
            if self._silence > _SILENT:
                self._tracker.skip()
                if self._silence == _STALE:
                    self._tracker.erase()
                continue
            echo = self._tracker.learn(mic[n], played[n])
            if not echo.any():
                reach[n] = self._unknown(power)
            elif resting:
                (clean[n],), (reach[n],) = self._residue.steady(mic[n : n + 1], echo[None])
            else:
                clean[n], reach[n] = self._residue.remove(mic[n], echo)
        predict(len(mic))
        return clean.ravel(), tuple(reach)

    def _unknown(self, power: float) -> float:
        """The echo level to assume until there has been time to find it, which is full level."""
        if len(self._first) >= _FINDING:
            return NO_ECHO
        self._first.append(power)
        return decibels(2 * max(self._first) / FRAME)

    def _steady_for(self, now: int, power: float) -> int:
        """Count the frames since the played sound last changed, after which learning slows."""
        if not self._usual / _CHANGE**2 < power < _CHANGE * self._usual:
            self._changed = now
        self._usual += (power - self._usual) / 16
        return now - max(self._changed, self._tracker.changed)
