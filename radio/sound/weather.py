"""Makes wind, rain, lightning as a receiver hears it, and distant guns.

All keep inside the band of the hiss. Above it the echo filter has had nothing to learn from, and
lets through enough to wake the recogniser.
"""

import numpy as np
from numpy.random import Generator

from radio.sound.hiss import STRETCH
from radio.sound.samples import RATE, zeros
from radio.sound.waves import Stretches, Values, along, grid, rush, steady, swell, together, wander

_FINE = 100  # points a second, in the outline of a bang
_GRAINS = np.linspace(0, STRETCH, 30)
_DROP = np.arange(200, dtype=np.float32) / RATE
_DROPS_A_SECOND = 55


def wind(random: Generator) -> Stretches:
    """Gusts, which sing in the aerial: the harder, the higher."""
    time = grid(random.uniform(25, 60))
    force = swell(random, time, 13, 3.5) * (0.9 + 0.1 * wander(random, time, 0.6))
    hertz = random.uniform(290, 380) * (1 + 0.9 * force)
    return together(
        rush(random, (time, 1.3 * hertz), 450, (time, 0.7 * force)),
        rush(random, (time, hertz), 35, (time, 0.6 * force**2)),
        rush(random, (time, 1.58 * hertz), 45, (time, 0.35 * force**3)),
    )


def rain(random: Generator) -> Stretches:
    """A shower on a tin roof."""
    time = grid(random.uniform(45, 110), 4)
    force = swell(random, time, 6, 9)
    wash = rush(random, steady(time, 2400), 1200, (time, 0.35 * force))
    return together(wash, _patter(random, along((time, force))))


def lightning(random: Generator) -> Stretches:
    """Crashes of static: ragged, thin, and with no thunder after them."""
    time = grid(random.uniform(25, 50), _FINE)
    flashes = random.uniform(1, time[-1] - 3, (random.integers(4, 9), 1))
    strokes = flashes + random.exponential(0.2, (len(flashes), 7)).clip(0, 1.2)
    sizes = random.uniform(0.35, 1, flashes.shape) * random.uniform(0.3, 1, strokes.shape)
    level = 1.3 * np.tanh(1.5 * _bangs(time, strokes, sizes, 0.01, 0.09))
    for stretch in rush(random, steady(time, 1500), 1300, (time, level)):
        # The burst is made grainy, since a smooth one would sound like a whispered "sh".
        grains = 0.2 + 2.4 * random.random(len(_GRAINS)) ** 4
        yield stretch * np.interp(np.arange(STRETCH), _GRAINS, grains).astype(np.float32)


def guns(random: Generator) -> Stretches:
    """A battery beyond the horizon: dull thuds, each rolling away over the country."""
    count = random.integers(4, 12)
    close = random.random(count) < 0.4
    shots = np.cumsum(
        np.where(close, random.uniform(0.35, 0.9, count), random.uniform(2, 6, count))
    )
    time = grid(shots[-1] + 5, _FINE)
    sizes = random.uniform(0.5, 1, count)
    sizes[0] = 0.4  # so that the first is a warning and not a shock
    thud = np.tanh(1.3 * _bangs(time, shots, sizes, 0.025, 0.17))
    roll = np.tanh(_bangs(time, shots + 0.15, sizes, 0.25, 0.8))
    roll *= 0.7 + 0.3 * wander(random, time, 0.13)
    hertz = random.uniform(205, 235) * (1 + 0.2 * thud)
    return together(
        rush(random, (time, hertz), 140, (time, 1.15 * np.hypot(thud, 0.6 * roll))),
        rush(random, (time, 1.7 * hertz), 260, (time, np.hypot(0.7 * thud**2, 0.3 * roll))),
    )


def _bangs(time: Values, starts: Values, sizes: Values, attack: float, decay: float) -> Values:
    age = grid(6 * decay, _FINE)
    outline = (1 - np.exp(-age / attack)) * (np.exp(-age / decay) - np.exp(-6))
    struck = np.bincount((starts.ravel() * _FINE).astype(int), sizes.ravel(), len(time))
    return np.asarray(np.convolve(struck, outline / outline.max())[: len(time)])


def _patter(random: Generator, forces: Stretches) -> Stretches:
    hertz, ring = random.uniform((900, 0.0007), (3100, 0.0016), (40, 2)).T[..., None]
    drops = (np.sin(2 * np.pi * hertz * _DROP) * np.exp(-_DROP / ring)).astype(np.float32)
    spilt = zeros(len(_DROP))
    for force in forces:
        sound = np.concatenate((spilt, zeros(STRETCH)))
        count = random.poisson(_DROPS_A_SECOND * force[0] * STRETCH / RATE)
        for when, which, size in random.random((count, 3)).tolist():
            at = int(when * STRETCH)
            sound[at : at + len(_DROP)] += (1.5 + 4 * size**3) * drops[int(which * len(drops))]
        spilt = sound[STRETCH:]
        yield sound[:STRETCH] * np.sqrt(force)
