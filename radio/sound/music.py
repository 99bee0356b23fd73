"""Makes up short, random tunes for the static."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from radio.sound.waves import Curve, Stretches, Values, grid, swell, together, tone, wander

_Note = tuple[float, float, float]  # when and for how long in seconds, and hertz

_SCALES = (0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 10)
_ROOTS = (0, 0, 3, 0), (0, 3, 4, 0), (0, 5, 3, 4), (3, 0, 4, 4), (5, 3, 4, 0)  # four bars of each
_RHYTHMS = (2, 1), (1, 1, 1), (1.5, 0.5, 1), (2, 0.5, 0.5), (3,)  # beats


def waltz(random: Generator) -> Stretches:
    """A slow dance band, on a worn record, a long way off."""
    beat, key = random.uniform(0.46, 0.62), random.uniform(235, 300)
    scale = _SCALES[random.integers(len(_SCALES))]
    # Every phrase has the same rhythm and ends on a long note, which is what makes it a tune.
    rhythms = [*(_RHYTHMS[n] for n in random.integers(len(_RHYTHMS) - 1, size=3)), _RHYTHMS[-1]]
    phrases = random.permutation(_ROOTS)[: random.integers(4, 6)]

    def hertz(degree: int) -> float:
        return float(key * 2 ** (degree // 7 + scale[degree % 7] / 12))

    tune: list[_Note] = []
    lower: list[_Note] = []
    upper: list[_Note] = []
    degree = 9
    for bar, root in enumerate(phrases.ravel().tolist()):
        at = 3 * bar * beat
        chord = [n for n in range(6, 14) if (n - root) % 7 in (0, 2, 4) and n != degree]
        degree = chord[np.abs(np.subtract(chord, degree + random.normal(0, 1.2))).argmin()]
        way = 1 if degree < random.uniform(7, 12) else -1
        for n, beats in enumerate(rhythms[bar % 4]):
            degree += way if n else 0
            tune.append((at, beats * beat, hertz(degree)))
            at += beats * beat
        for n, step in enumerate((0, 2, 2)):
            at = (3 * bar + n) * beat
            lower.append((at, beat, hertz((root + step + 2) % 7 - 2)))
            upper += [(at, beat, hertz((root + 4) % 7))] if n else []

    time = grid(3 * phrases.size * beat, 50)
    wow = 1 + 0.004 * np.sin(2 * np.pi * 1.3 * time)  # at 78 turns a minute
    vibrato = 1 + 0.005 * np.sin(2 * np.pi * 5.4 * time)
    level = random.uniform(0.6, 0.75) * swell(random, time, 8, 3)
    return together(
        _play(tune, 0.06, 0.7, (time, wow * vibrato), (time, level), (1, 0.5, 0.3)),
        _play(lower, 0.02, 0.1, (time, wow), (time, 0.8 * level), (1, 0.7, 0.3)),
        _play(upper, 0.02, 0.1, (time, wow), (time, 0.55 * level), (1, 0.5)),
    )


def bugle(random: Generator) -> Stretches:
    """Somebody practising, at the far side of the camp."""
    key, beat = random.uniform(145, 160), random.uniform(0.5, 0.65)
    notes: list[_Note] = []
    at, harmonic = 0.0, 3
    for _ in range(random.integers(5, 9)):
        for beats in (0.75, 0.4, random.uniform(2, 3.5)):
            notes.append((at, beats * beat, harmonic * key))
            at += beats * beat
            harmonic = int(random.choice([n for n in range(3, 6) if abs(n - harmonic) <= 1]))
        at += random.uniform(0.5, 1.1)
    time = grid(at, 50)
    lip = time, 1 + 0.004 * wander(random, time, 0.3)
    level = 0.65 * swell(random, time, 6, 1.5)
    off_a_wall = [(start + 0.23, seconds, hertz) for start, seconds, hertz in notes[:-1]]
    return together(
        _play(notes, 0.07, 0.6, lip, (time, level), (1, 0.8, 0.45, 0.15)),
        _play(off_a_wall, 0.12, 0.5, lip, (time, 0.35 * level), (1, 0.5)),
    )


def _play(
    notes: Sequence[_Note],
    attack: float,
    held: float,
    bend: Curve,
    level: Curve,
    partials: Sequence[float],
) -> Stretches:
    """Play one part, whose notes rise in `attack` seconds and sink to `held` of their peak."""
    starts, lengths, pitches = np.array(notes).T
    ends, time = starts + lengths, level[0]

    def through(*points: tuple[Values, Values | float]) -> Values:
        times, values = zip(*(np.broadcast_arrays(*point) for point in points), strict=True)
        return np.asarray(np.interp(time, np.ravel(times, "F"), np.ravel(values, "F")))

    hertz = through((starts, pitches), (ends - 0.01, pitches))
    size = through((starts, 0), (starts + attack, 1), (ends - 0.08, held), (ends - 0.02, 0))
    return tone((time, hertz * bend[1]), (time, size * level[1]), partials)
