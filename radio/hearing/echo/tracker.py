"""Find the echo's path, follow it, and find it again when it jumps or the loudspeaker is moved."""

from dataclasses import dataclass

import numpy as np

from radio.hearing.audio.signal import FRAME, decibels, frames
from radio.hearing.echo import search
from radio.hearing.echo.distortion import TERMS, Distortion
from radio.hearing.echo.history import SignalHistory
from radio.hearing.echo.path import LEAD, Path
from radio.sound.samples import Samples

_SEARCHED = 12  # frames in which a new echo is looked for
_ENOUGH = 5  # how many of them must have sound, or a click would line up with anything
_MATCHED, _CHECKED = 6, 3  # frames in which a jump is looked for, and on which it must do better
_SEARCH_EVERY = 3  # frames
# The share of the microphone's power left at which to look for a jump, and for a new path.
_POOR, _LOST = 0.25, 0.4
_FOUND = 5.2  # standard deviations; chance gives about 4
_BETTER = 0.7  # a jump must leave less than this share of the power that was left
_REPLAYED, _PASSES = frames(0.6), 2  # the frames that a new path learns from, and how many times
_TRIAL = frames(2.5)  # frames for which a rival path may try to do better
_PROVEN = frames(0.5)  # frames before which a rival cannot win, as a jump may yet explain it
_RETRY_AFTER = frames(1)  # frames to wait after a rival has failed
_LEARNT = frames(4)  # updates after which a path counts as learnt


def _energy(sound: Samples) -> float:
    return float(np.einsum("i,i", sound.ravel(), sound.ravel())) + 1e-12


@dataclass
class _Rival:
    """A new path on trial."""

    path: Path
    since: int
    arrival: float
    height: float  # the height of the peak that it was found by
    lead: float = 0.0  # dB by which it has lately done better

    def covers(self, arrival: float, height: float) -> bool:
        """Whether this other peak is too near, or too low, to give the rival up for."""
        return -LEAD / 2 < arrival - self.arrival < 2 * FRAME or height < self.height - 1


class Tracker:
    """Keeps the best path of the echo. Times are in frames, and `now` counts those given."""

    def __init__(self) -> None:
        self._distortion = Distortion()
        self._played = SignalHistory(1 + TERMS)
        self._heard = SignalHistory(2)  # the microphone, and what was left of it
        self.path: Path | None = None
        self._rival: _Rival | None = None
        self._searched = self._failed = self.changed = self.now = 0

    @property
    def settled(self) -> bool:
        return self._rival is None and (self.path is None or self.path.updates > _LEARNT)

    def skip(self) -> None:
        """Pass over a frame deep in a silence, in which the clocks still drift."""
        self._played.skip(FRAME)
        self._heard.skip(FRAME)
        self.now += 1
        self._rival = None

    def erase(self) -> None:
        """Forget what the microphone heard, which `skip` would keep for as long as a silence."""
        self._heard.erase()

    def predict(self, mic: Samples, played: Samples) -> Samples:
        """Predict the echo in these frames, and learn nothing from them."""
        if len(mic) > 1 and self.path and self.path.lag(self.now) < len(mic):
            # With a negative lag, each frame would see into the next.
            return np.vstack(
                [self.predict(*pair) for pair in zip(mic[:, None], played[:, None], strict=True)]
            )
        self._add(played)
        echo = self.path.echo(self.now - len(mic), self.now) if self.path else np.zeros_like(mic)
        self._heard.add(np.stack([mic.ravel(), (mic - echo).ravel()]))
        return echo

    def learn(self, mic: Samples, played: Samples) -> Samples:
        """Learn from one frame, and return the echo in it."""
        self._add(played)
        echo = self.path.learn(self.now - 1, mic) if self.path else np.zeros_like(mic)
        if self.path and self.path.broken:
            self.path, echo = None, np.zeros_like(mic)
        if self._rival:
            echo = self._compare(self._rival, mic, echo)
        self._heard.add(np.stack([mic, mic - echo]))
        if self.now - self._searched >= _SEARCH_EVERY:
            heard, left = self._lately(_CHECKED)
            if _energy(left) > 1.5 * _energy(heard):  # it does harm, and must not rest
                self.changed = self.now
            if _energy(left) > _POOR * _energy(heard):
                self._searched = self.now
                self._search()
        return echo

    def _add(self, played: Samples) -> None:
        self._played.add(self._distortion.expand(played.ravel()))
        self.now += played.size // FRAME

    def _lately(self, count: int) -> Samples:
        return self._heard.cut(self._heard.stop - count * FRAME, self._heard.stop)

    def _compare(self, rival: _Rival, mic: Samples, echo: Samples) -> Samples:
        other = rival.path.learn(self.now - 1, mic)
        incumbent = min(_energy(mic - echo), _energy(mic))
        rival.lead += (decibels(incumbent / _energy(mic - other)) - rival.lead) / 8
        age = self.now - rival.since
        if rival.path.broken:
            self._rival = None
        elif (rival.lead > 2 and age >= _PROVEN) or (
            age > _TRIAL and rival.lead > 0 and not self.path
        ):
            # A faint echo never shows much of a lead, but it is better than no path at all.
            self.path, self._rival, self.changed = rival.path, None, self.now
        elif age > _TRIAL or not rival.lead > (-3 if age < _PROVEN or not self.path else 0):
            self._rival, self._failed = None, self.now
        return other if rival.lead > (1 if self.path else 0.3) else echo

    def _search(self) -> None:
        played = self._played.cut(self._played.stop - search.SIZE, self._played.stop)[0]
        if self.path and self._jumped(self.path, played):
            self._rival, self.changed = None, self.now
            return
        heard, left = self._lately(_SEARCHED)
        waiting = self._rival.lead > 1 if self._rival else self.now - self._failed < _RETRY_AFTER
        if (waiting and (self.path or self._rival)) or _energy(left) < _LOST * _energy(heard):
            return
        arrival, height = search.best_lag(min(left, heard, key=_energy), played)
        if height < _FOUND or (self._rival and self._rival.covers(arrival, height)):
            return
        stop = len(played) - max(0, round(arrival))
        sent = np.square(played[stop - len(heard) : stop]).reshape(-1, FRAME).sum(axis=1)
        if np.count_nonzero(sent > sent.max() / 300) >= _ENOUGH:
            path = self._caught_up(arrival, min(_energy(heard) / float(sent.sum()), 100))
            self._rival = _Rival(path, self.now, arrival, height)

    def _jumped(self, path: Path, played: Samples) -> bool:
        lag, height = search.best_lag(self._lately(_MATCHED)[0], played, path.impulse())
        if height < _FOUND or abs(lag - path.lag(self.now - 1)) < 0.5:
            return False
        heard, left = self._lately(_CHECKED)
        rest = heard - path.echo(self.now - _CHECKED, self.now, lag).ravel()
        if _energy(rest) > min(_BETTER * _energy(left), _energy(heard)):
            return False
        path.jump(self.now - 1, lag)
        # What the old lag left would look like a new echo.
        heard, left = self._lately(_SEARCHED)
        left[:] = heard - path.echo(self.now - _SEARCHED, self.now).ravel()
        return True

    def _caught_up(self, arrival: float, strength: float) -> Path:
        """Make a new path, and train it on the sound in which it was found."""
        first = self.now - _REPLAYED
        path = Path(self._played, first, arrival, strength, self.path.drift if self.path else 0.0)
        for _ in range(_PASSES):
            for n, frame in enumerate(self._lately(_REPLAYED)[0].reshape(-1, FRAME)):
                path.learn(first + n, frame)
        return path
