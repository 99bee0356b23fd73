"""Decides what the readings of a sound mean, and how sure that is."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from radio.hearing.engines.engine import Match
from radio.hearing.engines.whisper.meanings import Interpret, Meant
from radio.hearing.engines.whisper.search import Reading
from radio.hearing.speakers.takes import Likenesses
from radio.language.normalise import Words
from radio.sound.samples import Samples


class Evidence(NamedTuple):
    """What speaks for one meaning. A set of weights has the same fields."""

    base: float  # 1
    lead: float  # in nats, over the other readings that were found
    fit: float  # the log-probability of each letter, by the sound alone
    rival: float  # the probability of the likeliest other reading, by the sound alone
    length: float  # the logarithm of the number of letters, which makes a chance likeness rarer
    unfinished: float  # 1 if the words only begin a phrase
    in_talk: float  # 1 if they are looked for among other words
    has_takes: float = 0.0  # 1 if the operator has given takes of these words, and of others
    fit_with_takes: float = 0.0  # the fit again, which counts for less where his accent is known
    likeness: float = 0.0  # to his takes of these words
    nearest_other: float = 0.0  # the best likeness to his takes of other words
    usual_other: float = 0.0  # and their mean, which shows how alike his words all are


_FURTHEST = 6.0  # nats, beyond which a lead counts for no more
# In letters. Longer paraphrases are so many that a chance likeness to one of them is no rarer.
_LONGEST_PARAPHRASE = 12


def decide(
    readings: Sequence[Reading], interpret: Interpret, takes: Likenesses, weights: Evidence
) -> Match:
    """The words of the likeliest meaning."""
    if not (found := candidates(readings, interpret, takes)):
        return Match()
    each = chances(np.array(list(found.values())), weights)
    return Match(list(found)[each.argmax()], float(each.max()))


def chances(evidence: Samples, weights: Sequence[float]) -> Samples:
    """The chance of each row's meaning. What they leave of 1 is the chance that none was meant."""
    odds = np.exp(evidence @ weights)
    return np.asarray(odds / (1 + odds.sum()))


def candidates(
    readings: Sequence[Reading], interpret: Interpret, takes: Likenesses
) -> dict[Words, Evidence]:
    """Each meaning by its likeliest words. All its wordings add to its probability."""
    firsts: dict[Hashable, Meant] = {}
    wordings = defaultdict[Meant, list[Reading]](list)
    for reading in readings:
        if meant := interpret(reading):
            wordings[firsts.setdefault(meant.meaning, meant)].append(reading)
    return {
        meant.words: _evidence(meant, own, [one for one in readings if one not in own], takes)
        for meant, own in wordings.items()
    }


def _evidence(
    meant: Meant, own: Sequence[Reading], rest: Sequence[Reading], takes: Likenesses
) -> Evidence:
    words, letters = meant.words, len("".join(own[0].words))
    fit = float(np.logaddexp.reduce([one.unprompted for one in own])) / letters
    rival = max((math.exp(one.unprompted) for one in rest), default=0.0)
    spelt = len("".join(words))
    length = math.log(min(spelt, _LONGEST_PARAPHRASE) if meant.loose else spelt)
    of_the_sound = 1.0, _lead(own, rest), fit, rival, length, meant.unfinished, meant.in_talk
    # "Bravo takes Delta" is no evidence against "Bravo takes Alpha".
    others = [takes[other] for other in takes if set(other).isdisjoint(words)]
    if words in takes and others:
        return Evidence(*of_the_sound, 1.0, fit, takes[words], max(others), fmean(others))
    return Evidence(*of_the_sound)


def _lead(own: Sequence[Reading], rest: Sequence[Reading]) -> float:
    ours, theirs = (np.logaddexp.reduce([one.score for one in some]) for some in (own, rest))
    return min(_FURTHEST, float(ours - theirs))
