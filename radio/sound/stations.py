"""Makes the sounds of other transmitters. Each fades in and out, so none is like a cue tone."""

import numpy as np
from numpy.random import Generator

from radio.sound.waves import Stretches, grid, rush, steady, swell, together, tone, wander

# A letter's place, written in binary after its leading 1, is its code: 0 a dot and 1 a dash.
_MORSE = "  ETIANMSURWDKGOHVF L PJBXCYZQ  54 3   2       16       7   8 90"
_TRAFFIC = (
    "CQ CQ CQ DE {0} {0} K",
    "VVV VVV DE {0} QSA IMI K",
    "{0} DE {1} WX RAIN WIND WEST AR",
    "{0} DE {1} NIL HR GN",
    "DE {0} PLUMS AGAIN AR",
    "{0} R R TILL THURSDAY",
    "DE {0} NR {2} {3} {4} AR",
)
_KEY = 0.007  # seconds that the note takes to start or stop


def whistle(random: Generator) -> Stretches:
    """A heterodyne: two carriers, of which one is drifting."""
    time = grid(random.uniform(9, 24))
    start, end = random.permutation([random.uniform(450, 1100), random.uniform(1200, 2300)])
    hertz = start * (end / start) ** (time / time[-1]) * 2 ** (0.13 * wander(random, time, 3.5))
    level = random.uniform(0.4, 0.6) * swell(random, time, 10) * (900 / hertz) ** 0.4
    return tone((time, hertz), (time, level), (1, 0.12))


def carrier(random: Generator) -> Stretches:
    """A transmitter left on with nobody at it: a hum, which throbs against another."""
    time = grid(random.uniform(20, 45))
    hertz = random.uniform(205, 280) + 3 * wander(random, time, 9)
    beat = random.uniform(0.5, 1.3) + 0.4 * wander(random, time, 6)
    level = random.uniform(0.3, 0.45) * swell(random, time, 6, 5)
    return together(
        tone((time, hertz), (time, level), (1, 0.7, 0.3)),
        tone((time, hertz + beat), (time, 0.45 * level), (1, 0.7)),
    )


def morse(random: Generator) -> Stretches:
    signs = (f"{random.integers(2, 10)}{random.choice(list('BDGLMRW'))}" for _ in range(2))
    text = str(random.choice(_TRAFFIC)).format(*signs, *random.integers(10, 1000, 3))
    downs, ups = keying(random, text).T
    time = np.column_stack((downs, downs + _KEY, ups, ups + _KEY)).ravel()
    level = np.tile([0, 1, 1, 0], len(downs)) * swell(random, time, 10) * random.uniform(0.45, 0.65)
    # An old transmitter's pitch sags while the key is down.
    chirp = np.tile([1, 1, 0, 0], len(downs)) * random.uniform(2, 12)
    hertz = random.uniform(560, 860) + 14 * wander(random, time, 8) + chirp
    keyed = tone((time, hertz), (time, level), (1, 0.1, 0.05))
    return together(keyed, rush(random, steady(time, hertz[0]), 90, (time, 0.2 * level)))


def keying(random: Generator, text: str) -> np.ndarray:
    """The seconds at which the key goes down and up for each mark, with a human's unevenness."""
    dot, dash, between = random.uniform((0.065, 2.8, 3.0), (0.095, 3.7, 4.2))
    dots: list[list[float]] = []  # of rest, and then of sound
    for word in text.split():
        rest = random.uniform(7, 11)
        for letter in word:
            for mark in f"{_MORSE.index(letter):b}"[1:]:
                dots.append([rest, dash if mark == "1" else 1])
                rest = 1
            rest = between
    seconds = dot * np.array(dots) * random.uniform(0.86, 1.14, (len(dots), 2))
    return np.cumsum(seconds).reshape(-1, 2)
