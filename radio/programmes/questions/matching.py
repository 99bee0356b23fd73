"""Which prepared question a player's words mean. It goes by shared words, in any language.

`python -m benchmarks.questions fit` finds the weights, from half of that benchmark's stories.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from radio.language.normalise import STEM, words_of
from radio.packs import Pack, Question, Story

WEIGHTS = {"constant": -3.5, "likeness": 3.2, "order": 2.7, "typical": 1.2, "general": -0.9}
SURE = 0.72  # the least chance. A deflection costs little, and a wrong answer shows the machine.

_LEAD_IN = re.compile(r"^(\w+( \w+)?[,.!] )+(?=\S+ \S+ \S)")  # "Sorry, hang on, who was he?"

Features = dict[str, float]


class QuestionMatcher:
    def __init__(self, pack: Pack) -> None:
        self._general, self._stories = pack.questions, len(pack.stories)
        self._stories_with: Counter[str] = Counter()
        for story in pack.stories.values():
            asks = (ask for question in story.questions for ask in question.asks)
            self._stories_with.update(set(_stems(" ".join([story.text, *asks]))))

    def match(self, text: str, story: Story | None) -> Question | None:
        """The prepared question that the text most likely means, if any is likely enough."""
        said = words_of(text)
        for question in (*(story.questions if story else ()), *self._general):
            if said and said in map(words_of, question.asks):
                return question  # its very words, however like another question they are
        odds = {
            question: math.exp(sum(weight * measures[name] for name, weight in WEIGHTS.items()))
            for question, measures in self.measure(text, story).items()
        }
        # The questions compete with each other, and with "none of them", whose odds are 1.
        needed = SURE * (1 + sum(odds.values()))
        return next((question for question in odds if odds[question] > needed), None)

    def measure(self, text: str, story: Story | None) -> dict[Question, Features]:
        """For each prepared question, the values that WEIGHTS is applied to."""
        text = _LEAD_IN.sub("", text)
        said, pairs = set(_stems(text)), _pairs(text)
        clauses = (set(_stems(one)) for one in re.split("[,.?!]", text) if len(one.split()) > 2)
        parts, own = [said, *clauses], story.questions if story else ()

        questions = (*own, *self._general)
        usual = _usage([ask for question in questions for ask in question.asks])

        def measures(question: Question) -> Features:
            asks, usage = [ask for ask in question.asks if _stems(ask)], _usage(question.asks)
            likenesses = (self._likeness(one, set(_stems(ask))) for ask in asks for one in parts)
            # Naive Bayes: how much likelier the words are in its wordings than in all of them.
            typical = sum(math.log((1 + usage[one] / (usual[one] or 1)) / 2) for one in said)
            return {
                "constant": 1.0,
                "likeness": max(likenesses, default=0.0),
                "order": max((len(pairs & p) / len(p) for p in map(_pairs, asks)), default=0.0),
                "typical": typical / math.sqrt(len(said)),
                "general": float(question not in own),
            }

        return {question: measures(question) for question in questions} if said else {}

    def _likeness(self, one: set[str], other: set[str]) -> float:
        return 2 * self._weight(one & other) / (self._weight(one) + self._weight(other))

    def _weight(self, stems: Iterable[str]) -> float:
        """The words' total inverse document frequency: one that few stories have counts more."""
        rarities = ((self._stories + 1) / (self._stories_with[stem] + 0.5) for stem in stems)
        return sum(math.log(rarity) + 0.15 for rarity in rarities)


def _usage(asks: Sequence[str]) -> defaultdict[str, float]:
    """The share of these wordings that have each stem."""
    counts = Counter(stem for ask in asks for stem in set(_stems(ask)))
    return defaultdict(float, {stem: count / len(asks) for stem, count in counts.items()})


def _stems(text: str) -> list[str]:
    return [word[:STEM] for word in words_of(text)]


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(["", *_stems(text)]))
