"""Loads and applies the numbers that `python -m benchmarks.hearing.fit` finds."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from radio.sound.samples import Samples

FILE = Path(__file__).with_name("fitted.npz")

Measures = Mapping[str, float]


@cache
def table() -> dict[str, Samples]:
    with np.load(FILE) as stored:
        return {name: values.astype(np.float32) for name, values in stored.items()}


def standard(name: str, values: Samples) -> Samples:
    """Express values in standard deviations from their fitted mean, along the last axis."""
    return (values - table()[f"{name}.mean"]) / table()[f"{name}.spread"]


def points(name: str, rows: Samples) -> Samples:
    """Turn each row so that what varies for no reason that matters counts little in a cosine."""
    given, axes = standard(name, rows), table()[f"{name}.axes"]
    # Not `@`, which would wake a BLAS thread on every core.
    varying = np.einsum("nd,dk->nk", given, axes) * table()[f"{name}.damping"]
    return unit(given - np.einsum("nk,dk->nd", varying, axes))


def odds(name: str, measures: Measures) -> float:
    """Compute log odds from the measures, with a linear term and one small hidden layer."""
    fitted, given = table(), standard(name, np.array([*measures.values()], np.float32)).clip(-6, 6)
    bent = np.tanh(np.append(given, 1) @ fitted[f"{name}.bends"])
    return float(np.concatenate([given, bent, [1]]) @ fitted[f"{name}.weights"])


def unit(rows: Samples) -> Samples:
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9), np.float32)
