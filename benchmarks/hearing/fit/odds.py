"""Fit the function that `radio.hearing.fitted.odds` works out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.fit.axes import Table, standardised
from radio.hearing.fitted import Measures
from radio.sound.samples import Samples

_FITS = 4  # whose log odds are averaged
_STEPS, _BATCH = 2500, 512


class Case(NamedTuple):
    measures: Measures
    true: bool
    weight: float


def fit(name: str, cases: Sequence[Case], bends: int, decay: float) -> Table:
    table, given = standardised(name, np.array([[*c.measures.values()] for c in cases], "f4"))
    given = np.hstack([given.clip(-6, 6), np.ones((len(given), 1), "f4")])
    truth, weight = np.array([c[1:] for c in cases], "f4").T
    fits = [_descend(given, truth, weight / weight.mean(), bends, decay, n) for n in range(_FITS)]
    straight = np.mean([fit[2] for fit in fits], axis=0)
    bent = np.concatenate([fit[1] for fit in fits]) / _FITS
    return table | {
        f"{name}.bends": np.hstack([fit[0] for fit in fits]),
        f"{name}.weights": np.concatenate([straight[:-1], bent, straight[-1:]]),
    }


def _descend(
    given: Samples, truth: Samples, weight: Samples, bends: int, decay: float, seed: int
) -> list[Samples]:
    """Adam, on the weighted log loss."""
    draw, width = seeded("descent", seed), given.shape[1]
    found = [draw.normal(0, 0.2, shape).astype("f4") for shape in ((width, bends), bends, width)]
    speeds, sizes = ([np.zeros_like(part) for part in found] for _ in range(2))
    for step in range(_STEPS):
        batch = draw.integers(len(given), size=_BATCH)
        rows, bent = given[batch], np.tanh(given[batch] @ found[0])
        chances = 0.5 + 0.5 * np.tanh((bent @ found[1] + rows @ found[2]) / 2)
        error = weight[batch] * (chances - truth[batch]) / _BATCH
        slopes = [rows.T @ (np.outer(error, found[1]) * (1 - bent**2)), error @ bent, error @ rows]
        for part, slope, speed, size, pull in zip(
            found, slopes, speeds, sizes, (1, 1, 0.1), strict=True
        ):
            slope += decay * pull * part
            speed += 0.1 * (slope - speed)
            size += 0.01 * (slope**2 - size)
            part -= 0.02 * (1 - step / _STEPS) * speed / (np.sqrt(size) + 1e-6)
    return found
