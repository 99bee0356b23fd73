"""From Whisper's scores, and the operator's own takes, to the chance that a phrase was said.

The chance is a fitted function of a few dozen measures, none of which names a word.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from statistics import fmean

from radio.hearing import fitted
from radio.hearing.engine import Likenesses, Match
from radio.hearing.fitted import Measures
from radio.hearing.grammar import Grammar, Words, letters, split
from radio.hearing.whisper.duel import Duel
from radio.hearing.whisper.search import PLAIN, PRIMED, Scores

_PRIMED_SHARE = 0.65  # of the say in which phrase is best
_RIVALS = 3  # phrases that are weighed
_LEAST = -25.0  # the log-probability of a phrase that the search dropped
_HOPELESS = -12.0  # and of one that is not worth a duel


@dataclass(frozen=True)
class Evidence:
    scores: Scores
    duel: Duel | None  # for the best phrase
    clarity: float  # bels from the sound's peak to its floor
    voicing: float


def best_match(evidence: Evidence, grammar: Grammar, takes: Likenesses) -> Match:
    """The likeliest phrase, or beginning of one."""
    matches = (
        Match(words, fitted.chance(fitted.odds("phrase", measures)))
        for words, measures in candidates(evidence, grammar, takes)
    )
    return max(matches, key=lambda match: match.confidence, default=Match())


def presence(plain: float, primed: float) -> float:
    """The chance that a phrase is in a sound, from its log-probabilities at the best places."""
    return fitted.chance(4.0 + 0.4 * plain + 1.0 * primed)


def dispute(scores: Scores, grammar: Grammar) -> tuple[str, str] | None:
    """The best phrase, and a free transcript that says otherwise."""
    phrases, _ = _ranked(scores, grammar)
    if not phrases or _merit(scores, phrases[0]) < _HOPELESS:
        return None
    others = [text for text in scores.texts if letters(text) not in ("", "".join(phrases[0]))]
    return (" ".join(phrases[0]), others[0].strip(" .,!?-")) if others else None


def candidates(
    evidence: Evidence, grammar: Grammar, takes: Likenesses
) -> Iterator[tuple[Words, Measures]]:
    """Whisper's best phrases and beginning, and the phrase that his takes suggest."""
    scores = evidence.scores
    phrases, beginnings = _ranked(scores, grammar)
    suggested = sorted(filter(grammar.phrase, takes), key=lambda words: -_likeness(takes[words]))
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
                **_of_the_duel(evidence.duel if [words] == phrases[:1] else None),
                **_of_the_takes(takes, words),
            },
        )


def _of_the_search(scores: Scores, words: Words, rivals: Sequence[Words]) -> Measures:
    spelt, merit = "".join(words), _merit(scores, words)
    measures = {
        "hurried": float(scores.hurried),
        "speechless": max(-8.0, scores.speechless),
        "caption": max(-8.0, math.log(scores.caption)),
        "lead": min(8.0, max(-8.0, merit - _merit(scores, rivals[0] if rivals else ()))),
        "letters": math.log(min(len(spelt), 24)),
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
            f"{name} shortfall": min(12.0, max(-2.0, free - whole)),
            f"{name} ending": math.log(0.05 + min(8.0, max(0.0, begun - whole))),
            f"{name} likeness": SequenceMatcher(None, spelt, letters(text)).ratio(),
            f"{name} surplus": min(2, max(-2, len(split(text)) - len(words))),
        }
    return measures


def _of_the_duel(duel: Duel | None) -> Measures:
    outcomes = zip(Duel._fields, duel or Duel(0, 0, 0, 0), strict=True)
    return {"disputed": float(duel is not None)} | {
        name: math.log(1 - min(0.0, max(_LEAST, score))) for name, score in outcomes
    }


def _of_the_takes(takes: Likenesses, words: Words) -> Measures:
    own = takes.get(words, ())
    # "Bravo takes Delta" is no evidence against "Bravo takes Alpha".
    others = sorted(_likeness(takes[other]) for other in takes if not set(other) & set(words))
    return {
        "has takes": float(bool(own)),
        "one take": float(len(own) == 1),
        "own takes": _likeness(own) if own else 0.0,
        "nearest take": own[0] if own else 0.0,
        "has other takes": float(bool(others)),
        "other takes": others[-1] if others else 0.0,
        "lead in takes": _likeness(own) - others[-1] if own and others else 0.0,
        "usual take": fmean(others) if others else 0.0,
    }


def _likeness(takes: Sequence[float]) -> float:
    return fmean(takes[:2])


def _ranked(scores: Scores, grammar: Grammar) -> tuple[list[Words], list[Words]]:
    """Phrases, then beginnings, each with the best first."""
    order = sorted(scores.whole, key=lambda words: -_merit(scores, words))
    phrases: dict[str, Words] = {}
    for words in order:  # "cut cut cut" is no rival to "cut cut"
        if phrase := grammar.phrase(words):
            phrases.setdefault(phrase, words)
    return list(phrases.values()), [words for words in order if not grammar.phrase(words)]


def _is_near_miss(scores: Scores, words: Words, grammar: Grammar) -> bool:
    """Did the plain view hear a one-word command amid other words, rather than this phrase?

    The primed view cannot write "over there", so it writes "over", or "over and out".
    """
    said = split(scores.texts[PLAIN])
    inside = [(word,) for word in said if grammar.phrase((word,))]
    if not inside or len(set(said)) == 1 or "".join(said) == "".join(words):
        return False
    return words in inside or len(said) < len(words) <= 3


def _merit(scores: Scores, words: Words) -> float:
    if words not in scores.whole:
        return _LEAST
    score = scores.whole[words]
    return float((1 - _PRIMED_SHARE) * score[PLAIN] + _PRIMED_SHARE * score[PRIMED])
