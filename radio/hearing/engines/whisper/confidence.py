"""Decides what the readings of a sound mean, and how sure that is."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple, Protocol

import numpy as np

from radio.hearing.engines.engine import Match
from radio.hearing.engines.whisper.meanings import Interpret, Meant
from radio.hearing.engines.whisper.search import Reading
from radio.hearing.speakers.takes import Likenesses
from radio.language.normalise import Words
from radio.sound.samples import Samples

Opinion = dict[Meant, float]  # the chance of each meaning


class Leanings(Protocol):
    """What a model makes of some words before it has heard anything."""

    surprisal: Callable[[Words], float]

    def is_drilled_in(self, words: Words) -> bool: ...


class Evidence(NamedTuple):
    """What speaks for one meaning. A set of weights has the same fields."""

    base: float  # 1
    lead: float  # in nats, over the other readings that were found
    fit: float  # the log-probability by the sound alone, for each nat of the words' surprisal
    weakest: float  # the same for its least likely token, and for each nat of one word's surprisal
    rival: float  # nats by which the sound alone prefers another reading, times its resemblance
    rarity: float  # the logarithm of that surprisal, since rare words are seldom heard by chance
    loose: float  # 1 if they are a paraphrase
    unfinished: float  # 1 if the words only begin a phrase
    in_talk: float  # 1 if they are looked for among other words
    unknown: float  # 1 if they name something that is not known, as any mishearing can
    runner_up: float = 0.0  # how closely a similar word follows one that was drilled
    has_takes: float = 0.0  # 1 if the operator has given takes of these words, and of others
    fit_with_takes: float = 0.0  # the fit again, which counts for less where his accent is known
    rival_with_takes: float = 0.0  # and the rival, which counts for more
    likeness: float = 0.0  # to his takes of these words
    nearest_other: float = 0.0  # the best likeness to his takes of other words


# How much more the chance of another command counts than that of none. He is then surely giving
# one, so a question costs little, and a guess would have to be undone. With takes, words that
# fit badly are still candidates, so it counts for more.
_MISTAKE, _MISTAKE_WITH_TAKES = 3.0, 6.0
_FURTHEST, _WORST = 6.0, 8.0  # nats, beyond which a lead and a rival count for no more


def opinion(found: dict[Meant, Evidence], weights: Evidence) -> Opinion:
    rows = np.array(list(found.values())).reshape(-1, len(weights))
    return dict(zip(found, chances(rows, weights).tolist(), strict=True))


def blended(first: Opinion, second: Opinion) -> Opinion:
    """The mean of the two. Where both have a meaning, it keeps the words of the first."""
    firsts = {meant.meaning: meant for meant in (*second, *first)}
    both = dict.fromkeys(firsts.values(), 0.0)
    for meant, chance in (*first.items(), *second.items()):
        both[firsts[meant.meaning]] += chance / 2
    return both


def decide(found: Opinion, takes: Likenesses) -> Match:
    """The words of the likeliest meaning."""
    if not (commands := [meant for meant in found if not meant.decoy]):
        return Match()
    meant, total = max(commands, key=found.__getitem__), sum(found.values())
    best, others, none = found[meant], total - found[meant], 1 - total
    cost = _MISTAKE_WITH_TAKES if meant.words in takes else _MISTAKE
    return Match(meant.words, best / (best + cost * others + none))


def chances(evidence: Samples, weights: Sequence[float]) -> Samples:
    """The chance of each row's meaning. What they leave of 1 is the chance that none was meant."""
    odds = np.exp(evidence @ weights)
    return np.asarray(odds / (1 + odds.sum()))


def candidates(
    readings: Sequence[Reading], interpret: Interpret, takes: Likenesses, model: Leanings
) -> dict[Meant, Evidence]:
    """Each meaning by its likeliest words. All its wordings add to its probability."""
    firsts: dict[Hashable, Meant] = {}
    wordings = defaultdict[Meant, list[Reading]](list)
    for reading in readings:
        if meant := interpret(reading):
            wordings[firsts.setdefault(meant.meaning, meant)].append(reading)
    return {
        meant: _evidence(meant, own, [one for one in readings if one not in own], takes, model)
        for meant, own in wordings.items()
    }


def _evidence(
    meant: Meant,
    own: Sequence[Reading],
    rest: Sequence[Reading],
    takes: Likenesses,
    model: Leanings,
) -> Evidence:
    words, best, surprisal = meant.words, own[0], model.surprisal
    unprompted = float(np.logaddexp.reduce([one.unprompted for one in own]))
    fit, rival = unprompted / surprisal(best.words), _rival(best, unprompted, rest)
    weakest = best.weakest * len(best.words) / surprisal(best.words)
    rarity = math.log(surprisal(words))
    kind = meant.loose, meant.unfinished, meant.in_talk, meant.unknown
    found = Evidence(1.0, _lead(own, rest), fit, weakest, rival, rarity, *kind)
    if model.is_drilled_in(words):
        found = found._replace(runner_up=_runner_up(own, rest))
    # "Bravo takes Delta" is no evidence against "Bravo takes Alpha".
    others = [takes[other] for other in takes if set(other).isdisjoint(words)]
    if not (words in takes and others):
        return found
    return found._replace(
        has_takes=1.0,
        fit_with_takes=fit,
        rival_with_takes=rival,
        likeness=takes[words],
        nearest_other=max(others),
    )


def _rival(best: Reading, unprompted: float, rest: Sequence[Reading]) -> float:
    """A plain "tray" is evidence against "trade", but "thanks" for "six" is only a slip."""
    plainest = max(rest, key=lambda one: one.unprompted, default=best)
    preference = float(np.clip(plainest.unprompted - unprompted, 0, _WORST))
    return _resemblance(best, plainest) * preference


def _runner_up(own: Sequence[Reading], rest: Sequence[Reading]) -> float:
    """The model leans towards a drilled word, so a true "out" leaves "ouch" far behind.

    Only a lone word is such a rival. "Over and" has the same word, and casts no doubt on it.
    """
    found = 0.0
    for other in rest:
        if len(other.words) == 1:
            closeness = min(_FURTHEST - _lead(own, [other]), _WORST)
            found = max(found, closeness * _resemblance(own[0], other))
    return found


def _resemblance(first: Reading, second: Reading) -> float:
    return SequenceMatcher(None, "".join(first.words), "".join(second.words)).ratio()


def _lead(own: Sequence[Reading], rest: Sequence[Reading]) -> float:
    ours, theirs = (np.logaddexp.reduce([one.score for one in some]) for some in (own, rest))
    return min(_FURTHEST, float(ours - theirs))
