"""Tell whose voice an utterance is in, from examples of each voice.

An embedding is turned so that what varies within one voice (the words, the place in the room, the
noise) counts for little. It is then compared with each voice by cosine.
"""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from radio.heard import OPERATOR, Embedding, Example
from radio.hearing import fitted
from radio.hearing.fitted import Measures, points, unit
from radio.hearing.speakers.embedding import CONDITIONS, SPECTRUM
from radio.sound.samples import Samples

TIMBRE = "timbre"  # the part of an embedding that only Whisper tiny gives
KINDS = {"full": (SPECTRUM, TIMBRE), "spectral": (SPECTRUM,)}  # the better first

_RECOGNISED = 0.0  # the log odds at which a voice is taken for the operator's
_RULED_OUT = -1.5  # the log odds under which it is clearly somebody else's
_JUDGES = 3  # the fewest examples that can tell whether another is in their voice


def joined(embedding: Embedding, kind: str) -> Samples:
    return np.hstack([embedding[part] for part in KINDS[kind]])


class SpeakerModel:
    """The points of one speaker's examples."""

    def __init__(self, points: Samples) -> None:
        self.points, self.centre = points, unit(points.sum(axis=0))
        # How like the rest each one is, which a noisy room or a varied manner lowers.
        self.steadiness = float(np.median((unit(points.sum(axis=0) - points) * points).sum(axis=1)))

    def measure(
        self, point: Samples, conditions: Samples, rivals: Sequence["SpeakerModel"]
    ) -> Measures:
        """The measures that speak for and against a point's being this voice."""
        nearest = np.sort(self.points @ point)[-2:]
        rival = max(rivals, key=lambda voice: float(voice.centre @ point), default=None)
        return {
            "centre": float(self.centre @ point),
            "nearest": float(nearest.mean()),
            "steadiness": self.steadiness,
            "fewness": 1 / math.sqrt(len(self.points)),
            "rivalled": float(rival is not None),
            "rival's centre": float(rival.centre @ point) if rival else 0.0,
            "rival's nearest": float(np.sort(rival.points @ point)[-2:].mean()) if rival else 0.0,
            "rival's fewness": 1 / math.sqrt(len(rival.points)) if rival else 0.0,
            "rival's closeness": float(rival.centre @ self.centre) if rival else 0.0,
            "length": min(float(conditions[0]), 0.5),
            "clarity": float(conditions[1]),
        }


class KnownVoices:
    def __init__(self, examples: Sequence[Example] = ()) -> None:
        self._examples = examples
        self._by_kind: dict[str, dict[str, SpeakerModel]] = {}
        self.has_operator = any(
            e.voice == OPERATOR and _has(e.embedding, "spectral") for e in examples
        )

    def who(self, embedding: Embedding) -> str | None:
        """Name the speaker, or return None for a stranger or in doubt."""
        if not (kind := self._kind(embedding)):
            return None
        if kind not in self._by_kind:
            self._by_kind[kind] = self._voices(kind)
        voices, [point] = self._by_kind[kind], points(kind, joined(embedding, kind)[None])
        odds: dict[str, float] = {}
        for name, voice in voices.items():
            rivals = [rival for other, rival in voices.items() if other != name]
            odds[name] = _odds(kind, voice.measure(point, embedding[CONDITIONS], rivals))
        operator = odds.pop(OPERATOR, -math.inf)
        player = max(odds, key=lambda name: odds[name], default=None)
        if operator >= _RECOGNISED:
            return OPERATOR
        return player if player and odds[player] >= _RECOGNISED and operator < _RULED_OUT else None

    def _kind(self, embedding: Embedding) -> str | None:
        """The best kind of embedding that this one shares with an example of every voice."""
        names = {one.voice for one in self._examples if _has(one.embedding, "spectral")}
        for kind in KINDS:
            having = {one.voice for one in self._examples if _has(one.embedding, kind)}
            if names and having == names and _has(embedding, kind):
                return kind
        return None

    def _voices(self, kind: str) -> dict[str, SpeakerModel]:
        embeddings = defaultdict(list)
        for one in self._examples:
            if _has(one.embedding, kind):
                embeddings[one.voice].append(one.embedding)
        return {name: _without_strays(kind, own) for name, own in embeddings.items()}


def _without_strays(kind: str, embeddings: Sequence[Embedding]) -> SpeakerModel:
    """The voice of these examples, but for any that the others take for somebody else's.

    A new manner of speaking, such as a whisper, counts once its examples vouch for each other.
    """
    own = points(kind, np.array([joined(embedding, kind) for embedding in embeddings]))
    if len(own) <= _JUDGES:
        return SpeakerModel(own)
    vouched = []
    for n, embedding in enumerate(embeddings):
        others = SpeakerModel(np.delete(own, n, axis=0))
        if _odds(kind, others.measure(own[n], embedding[CONDITIONS], [])) >= _RULED_OUT:
            vouched.append(n)
    return SpeakerModel(own[vouched] if len(vouched) >= _JUDGES else own)


def _odds(kind: str, measures: Measures) -> float:
    return fitted.odds(f"{kind} voice", measures)


def _has(embedding: Embedding, kind: str) -> bool:
    shapes = [embedding[part].shape for part in (CONDITIONS, *KINDS[kind]) if part in embedding]
    width = len(fitted.table()[f"{kind}.mean"])
    whole = len(shapes) == 1 + len(KINDS[kind]) and all(len(shape) == 1 for shape in shapes)
    return whole and shapes[0] == (2,) and sum(shape[0] for shape in shapes[1:]) == width
