"""Decides what the readings of a sound mean, and how sure that is."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from radio.hearing.engines.engine import Match
from radio.hearing.engines.whisper.meanings import Interpret
from radio.hearing.engines.whisper.search import Reading
from radio.hearing.fitted import chance
from radio.hearing.speakers.takes import Likenesses
from radio.language.normalise import Words


class Evidence(NamedTuple):
    """What speaks for one meaning. A set of weights has the same fields."""

    base: float  # 1
    odds: float  # Whisper's own log odds, against anything else at all
    lead: float  # in nats, over the other readings that it found
    length: float  # the logarithm of the number of words, each of which costs some probability
    has_takes: float  # 1 if the operator has given takes of these words, and of others
    likeness: float  # to his takes of these words
    usual_likeness: float  # to his takes of others, which falls as the noise rises


_FURTHEST = 6.0  # nats, beyond which a lead counts for no more


def decide(
    readings: Sequence[Reading], interpret: Interpret, takes: Likenesses, weights: Evidence
) -> Match:
    """The words of the likeliest meaning."""
    found = candidates(readings, interpret, takes)
    matches = (Match(words, chance(np.dot(weights, one))) for words, one in found.items())
    return max(matches, key=lambda match: match.confidence, default=Match())


def candidates(
    readings: Sequence[Reading], interpret: Interpret, takes: Likenesses
) -> dict[Words, Evidence]:
    """Each meaning by its likeliest words. All its wordings add to its probability."""
    wordings: dict[Hashable, Words] = {}
    shares = defaultdict[Words | None, float](float)
    for reading in readings:
        meant = interpret(reading)
        shares[wordings.setdefault(*meant) if meant else None] += math.exp(reading.score)
    total = sum(shares.values())
    return {
        words: Evidence(
            1.0,
            _log_ratio(share, 1 - share),
            _log_ratio(share, total - share),
            math.log(len(words)),
            *_of_the_takes(words, takes),
        )
        for words, share in shares.items()
        if words and share
    }


def _log_ratio(share: float, rest: float) -> float:
    return math.log(share / max(rest, share * math.exp(-_FURTHEST)))


def _of_the_takes(words: Words, takes: Likenesses) -> tuple[float, float, float]:
    # "Bravo takes Delta" is no evidence against "Bravo takes Alpha".
    others = [takes[other] for other in takes if set(other).isdisjoint(words)]
    return (1.0, takes[words], fmean(others)) if words in takes and others else (0.0, 0.0, 0.0)
