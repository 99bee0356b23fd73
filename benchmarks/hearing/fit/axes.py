"""The directions in which embeddings vary for no reason that matters."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import soxr

from benchmarks.hearing.corpus import Clip, Corpus, seeded
from benchmarks.hearing.fit.material import SITTINGS, scene, snatch
from radio.hearing.audio.piece import joined, loudest, pieces_of
from radio.hearing.engines.whisper import Whisper
from radio.hearing.fitted import unit
from radio.hearing.speakers.takes import COURSE
from radio.sound.samples import MIC_RATE, Samples

Table = dict[str, Samples]

_COURSE_AXES = 48
_VOICE_AXES = {"full": 128, "spectral": 64}


def standardised(name: str, rows: Samples) -> tuple[Table, Samples]:
    # Rounded as they will be stored.
    mean, spread = rows.mean(axis=0).astype("f2"), (rows.std(axis=0) + 1e-3).astype("f2")
    return {f"{name}.mean": mean, f"{name}.spread": spread}, (rows - mean) / spread


def voice_axes(kind: str, rows: Samples, speakers: Sequence[object]) -> Table:
    """Those of the most variation within one speaker, and how far each is to be damped."""
    table, given = standardised(kind, rows)
    places = defaultdict(list)
    for place, speaker in enumerate(speakers):
        places[speaker].append(place)
    within = [given[own] - given[own].mean(axis=0) for own in places.values() if len(own) > 1]
    variances, axes = _shrunk(np.concatenate(within), 0.1)
    count = _VOICE_AXES[kind]
    damping = 1 - np.sqrt(variances[-count - 1] / variances[-count:])
    return table | {f"{kind}.axes": axes[:, -count:], f"{kind}.damping": damping}


def renderings(whisper: Whisper, corpus: Corpus, clip: Clip, number: int) -> list[Samples]:
    """One snatch of talk, heard at three sittings. Talk, so that no word is favoured."""
    draw, cores = seeded("course", clip.speaker, number), []
    for sitting in draw.permutation(SITTINGS)[:3]:
        sound = soxr.resample(snatch(clip, number), MIC_RATE, MIC_RATE * draw.uniform(0.93, 1.07))
        if piece := loudest(pieces_of(scene(corpus, sitting, draw)(sound, draw))):
            cores.append(whisper.analyse(joined([piece])).core())
    return cores


def course_axes(snatches: Sequence[Sequence[Samples]]) -> Table:
    """Those in which steps of speech differ most, for how little each differs from itself."""
    table, given = standardised(COURSE, np.concatenate([core for one in snatches for core in one]))
    within = []
    for cores in snatches:
        first, *rest = ((c - table[f"{COURSE}.mean"]) / table[f"{COURSE}.spread"] for c in cores)
        for other in rest:
            # Steps are the same if each is the other's nearest.
            alike = unit(first) @ unit(other).T
            mutual = alike.argmax(axis=0)[alike.argmax(axis=1)] == np.arange(len(first))
            within.append((first - other[alike.argmax(axis=1)])[mutual])
    variances, axes = _shrunk(np.concatenate(within), 0.3)
    whitening = axes / np.sqrt(variances)
    variances, axes = _shrunk(given @ whitening, 0)
    best = axes[:, -_COURSE_AXES:] / variances[-_COURSE_AXES:] ** 0.2
    return table | {f"{COURSE}.axes": whitening @ best}


def _shrunk(rows: Samples, share: float) -> tuple[Samples, Samples]:
    variances, axes = np.linalg.eigh(rows.T.astype(float) @ rows / len(rows))
    return ((1 - share) * variances + share * variances.mean()).astype("f4"), axes.astype("f4")
