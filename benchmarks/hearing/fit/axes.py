"""The directions in which embeddings vary for no reason that matters."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from radio.hearing.speakers.takes import PRONUNCIATION
from radio.sound.samples import Samples

Table = dict[str, Samples]

_COUNTS = {"full": 128, "spectral": 64, PRONUNCIATION: 64}


def standardised(name: str, rows: Samples) -> tuple[Table, Samples]:
    # Rounded as they will be stored.
    mean, spread = rows.mean(axis=0).astype("f2"), (rows.std(axis=0) + 1e-3).astype("f2")
    return {f"{name}.mean": mean, f"{name}.spread": spread}, (rows - mean) / spread


def within(kind: str, rows: Samples, classes: Sequence[object]) -> Table:
    """Those of the most variation within one class, and how far each is to be damped."""
    table, given = standardised(kind, rows)
    places = defaultdict(list)
    for place, one in enumerate(classes):
        places[one].append(place)
    offsets = [given[own] - given[own].mean(axis=0) for own in places.values() if len(own) > 1]
    variances, axes = _shrunk(np.concatenate(offsets), 0.1)
    count = _COUNTS[kind]
    damping = 1 - np.sqrt(variances[-count - 1] / variances[-count:])
    return table | {f"{kind}.axes": axes[:, -count:], f"{kind}.damping": damping}


def _shrunk(rows: Samples, share: float) -> tuple[Samples, Samples]:
    variances, axes = np.linalg.eigh(rows.T.astype(float) @ rows / len(rows))
    return ((1 - share) * variances + share * variances.mean()).astype("f4"), axes.astype("f4")
