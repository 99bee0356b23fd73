"""Compare an utterance with the operator's own takes of each phrase.

It catches an operator whose "down" always sounds to Whisper like "no".
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from radio.heard import OPERATOR, Embedding, Example
from radio.hearing import fitted
from radio.language.normalise import Words, words_of
from radio.sound.samples import Samples

# The part of an embedding that tells how the words sounded. It depends on the adapter, so another
# adapter needs another name.
PRONUNCIATION = "pronunciation2"

# How like a sound is to the two nearest of the operator's takes of each phrase, as a cosine.
Likenesses = Mapping[Words, float]


class Takes:
    def __init__(self, examples: Sequence[Example] = ()) -> None:
        self._points = defaultdict[Words, list[Samples]](list)
        for one in examples:
            if one.voice == OPERATOR and one.phrase and _has_a_pronunciation(one.embedding):
                self._points[words_of(one.phrase)].append(_point(one.embedding))

    def likenesses(self, embedding: Embedding) -> Likenesses:
        if not (self._points and _has_a_pronunciation(embedding)):
            return {}
        point = _point(embedding)
        return {
            words: fmean(sorted(float(take @ point) for take in takes)[-2:])
            for words, takes in self._points.items()
        }


def _has_a_pronunciation(embedding: Embedding) -> bool:
    """It has none if another model made it."""
    own = embedding.get(PRONUNCIATION)
    return own is not None and own.shape == fitted.table()[f"{PRONUNCIATION}.mean"].shape


def _point(embedding: Embedding) -> Samples:
    return fitted.points(PRONUNCIATION, embedding[PRONUNCIATION][None]).ravel()
