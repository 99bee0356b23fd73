"""Turns Whisper's scores, and the operator's own takes, into the chance of each phrase.

The chance is a fitted function of a few dozen measures, none of which names a word.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from statistics import fmean

from radio.hearing import fitted
from radio.hearing.engines.engine import Match
from radio.hearing.engines.whisper.search import PLAIN, PRIMED, Scores
from radio.hearing.fitted import Measures
from radio.hearing.speakers.takes import Likeness, Likenesses
from radio.language.grammar import Grammar
from radio.language.normalise import Words, letters, words_of

Chances = dict[Words, float]

CLEAR = 2.5  # the clarity above which single consonants can be told
# Log odds given to a phrase of which he has no takes. Chosen on the tuning half, where far more of
# what is said is nearly a command than at any table.
_LENIENCE = 0.9
_DOUBT = (0.03, 0.9)  # the chances between which another look may change the answer
_NEIGHBOUR = 3.0  # log odds taken off where a word that is merely like it was clearly said
_OTHER_TALK = 3.0  # log odds taken off where the plain view heard nothing like it
_FURTHEST = 12.0  # nats behind the free transcript, beyond which the fit tells no difference
_PRIMED_SHARE = 0.65  # the primed view's weight in choosing the best phrase
_RIVALS = 3  # phrases that are weighed
_LEAST = -25.0  # the log-probability of a phrase that the search dropped


@dataclass(frozen=True)
class Evidence:
    scores: Scores
    clarity: float  # bels from the sound's peak to its floor
    voicing: float

    @property
    def written(self) -> str:
        """The letters of the plain view's transcript."""
        return letters(self.scores.texts[PLAIN])


def chances(evidence: Evidence, grammar: Grammar, takes: Likenesses) -> Chances:
    found = {}
    for words, measures in candidates(evidence, grammar, takes):
        against = _NEIGHBOUR if _is_neighbour(evidence.written, words, measures) else 0.0
        if grammar.phrase(words) not in grammar.safety and _is_other_talk(words, measures):
            against += _OTHER_TALK
        found[words] = fitted.chance(fitted.odds("phrase", measures) - against)
    return found


def is_doubtful(look: Chances) -> bool:
    return _DOUBT[0] < max(look.values(), default=0.0) < _DOUBT[1]


def verdict(looks: Sequence[Chances], takes: Likenesses, *, lenient: bool) -> Match:
    """The likeliest phrase, or beginning of one, over all the looks."""
    means = {words: fmean(one.get(words, 0.0) for one in looks) for look in looks for words in look}
    if not means:
        return Match()
    words = max(means, key=lambda words: means[words])
    ratio = means[words] * math.exp(_LENIENCE if lenient and words not in takes else 0.0)
    return Match(words, ratio / (ratio + 1 - means[words]))


def presence(plain: float, primed: float) -> float:
    """The chance that a phrase is in a sound, from its log-probabilities at the best places."""
    return fitted.chance(2 * (2.6 + 0.3 * plain + primed))


def candidates(
    evidence: Evidence, grammar: Grammar, takes: Likenesses
) -> Iterator[tuple[Words, Measures]]:
    """Whisper's best phrases and beginning, and the phrase that his takes suggest."""
    scores = evidence.scores
    phrases, beginnings = _ranked(scores, grammar)
    suggested = sorted(filter(grammar.phrase, takes), key=lambda words: -_course(takes[words]))
    for words in dict.fromkeys([*phrases[:_RIVALS], *beginnings[:1], *suggested[:1]]):
        phrase = grammar.phrase(words)
        rivals = [other for other in phrases if grammar.phrase(other) != phrase]
        rivals = rivals if phrase else beginnings[1:]
        yield (
            words,
            {
                "clarity": evidence.clarity,
                "voicing": evidence.voicing,
                "unfinished": float(not phrase),
                "amid other words": float(_is_near_miss(scores, words, grammar)),
                **_of_the_search(scores, words, rivals),
                **_of_the_takes(takes, words),
            },
        )


def _of_the_search(scores: Scores, words: Words, rivals: Sequence[Words]) -> Measures:
    spelt, merit = "".join(words), _merit(scores, words)
    plain, primed = map(letters, scores.texts)
    measures = {
        "hurried": float(scores.hurried),
        "speechless": max(-8.0, scores.speechless),
        "caption": max(-8.0, math.log(scores.caption)),
        "lead": min(8.0, max(-8.0, merit - _merit(scores, rivals[0] if rivals else ()))),
        "letters": math.log(min(len(spelt), 24)),
        # Even when shown the phrase, it wrote what it wrote without.
        "other words": float(plain == primed != spelt),
        "sure of them": float(plain == primed != spelt) * math.exp(min(0.0, scores.free[PRIMED])),
        "one word": float(len(words) == 1),
        "pace": math.log(scores.seconds / (0.5 + 0.07 * len(spelt))),
    }
    for view, name in ((PLAIN, "plain"), (PRIMED, "primed")):
        whole = begun = _LEAST
        if words in scores.whole:
            whole = min(0.0, max(_LEAST, float(scores.whole[words][view])))
            begun = float(scores.begun[words][view])
        free, text = float(scores.free[view]), scores.texts[view]
        measures |= {
            f"{name} doubt": math.log(0.05 - whole),
            # In noise every reading is unlikely, so the best free one sets the standard.
            f"{name} transcript": math.log(0.05 - min(0.0, max(-12.0, free))),
            f"{name} shortfall": min(_FURTHEST, max(-2.0, free - whole)),
            f"{name} ending": math.log(0.05 + min(8.0, max(0.0, begun - whole))),
            f"{name} likeness": SequenceMatcher(None, spelt, letters(text)).ratio(),
            f"{name} agrees": float(letters(text) == spelt),
            f"{name} surplus": min(2, max(-2, len(words_of(text)) - len(words))),
        }
    return measures


def _of_the_takes(takes: Likenesses, words: Words) -> Measures:
    own = takes.get(words)
    # "Bravo takes Delta" is no evidence against "Bravo takes Alpha".
    others = [takes[other] for other in takes if not set(other) & set(words)]
    measures = {
        "has takes": float(bool(own)),
        "one take": float(bool(own and len(own.courses) == 1)),
        "nearest take": own.courses[0] if own else 0.0,
        "has other takes": float(bool(others)),
    }
    for name, of in (("course", _course), ("leaning", _leaning)):
        rest = [*map(of, others)] or [0.0]
        measures |= {
            f"own {name}": of(own) if own else 0.0,
            f"other {name}": max(rest),
            f"usual {name}": fmean(rest),
            f"lead in {name}": of(own) - max(rest) if own and others else 0.0,
        }
    return measures


def _course(likeness: Likeness) -> float:
    return fmean(likeness.courses[:2])


def _leaning(likeness: Likeness) -> float:
    return likeness.leaning


def _ranked(scores: Scores, grammar: Grammar) -> tuple[list[Words], list[Words]]:
    """List the phrases, and the beginnings of phrases, each with the best first."""
    order = sorted(scores.whole, key=lambda words: -_merit(scores, words))
    phrases: dict[str, Words] = {}
    for words in order:  # "cut cut cut" is no rival to "cut cut"
        if phrase := grammar.phrase(words):
            phrases.setdefault(phrase, words)
    return list(phrases.values()), [words for words in order if not grammar.phrase(words)]


def _is_neighbour(written: str, words: Words, measures: Measures) -> bool:
    """Whether a similar word was clearly said ("tray" for "trade"), which the fit forgives."""
    plainly = measures["clarity"] > CLEAR and measures["plain transcript"] < math.log(1.65)
    other = measures["plain shortfall"] > 1.5 and 0.55 <= measures["plain likeness"] < 1
    return len(words) == 1 and plainly and other and _consonants(written) != _consonants(words[0])


def _is_other_talk(words: Words, measures: Measures) -> bool:
    """Whether the plain view heard nothing like a long phrase, which the fit finds in any talk."""
    unlike = measures["plain shortfall"] >= _FURTHEST and measures["plain likeness"] < 0.55
    return len(words) > 1 and unlike


def _consonants(word: str) -> list[str]:
    """A word's consonants. Its vowels are a matter of accent and spelling, as in "momento"."""
    return [letter for letter, _ in groupby(word) if letter not in "aeiouy"]


def _is_near_miss(scores: Scores, words: Words, grammar: Grammar) -> bool:
    """Whether the plain view heard a one-word command amid other words, and not this phrase.

    The primed view cannot write "over there", so it writes "over", or "over and out".
    """
    said = words_of(scores.texts[PLAIN])
    inside = [(word,) for word in said if grammar.phrase((word,))]
    if not inside or len(set(said)) == 1 or "".join(said) == "".join(words):
        return False
    return words in inside or len(said) < len(words) <= 3


def _merit(scores: Scores, words: Words) -> float:
    if words not in scores.whole:
        return _LEAST
    score = scores.whole[words]
    return float((1 - _PRIMED_SHARE) * score[PLAIN] + _PRIMED_SHARE * score[PRIMED])
