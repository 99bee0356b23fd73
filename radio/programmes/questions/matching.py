"""Which prepared question a player's words mean. It goes by shared words, in any language.

`python -m benchmarks.questions fit` finds the weights, from half of that benchmark's stories.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from radio.language.normalise import STEM, words_of
from radio.packs import Pack, Question, Story

WEIGHTS = {"constant": -4.8, "likeness": 4.1, "order": 3.1, "covered": 1.7, "general": -2.1}
SURE = 0.5  # log odds. A deflection costs little, and the wrong answer shows the machine.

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
        odds = {
            question: sum(weight * measures[name] for name, weight in WEIGHTS.items())
            for question, measures in self.measure(text, story).items()
        }
        return max((one for one in odds if odds[one] > SURE), key=odds.__getitem__, default=None)

    def measure(self, text: str, story: Story | None) -> dict[Question, Features]:
        """For each prepared question, the values that WEIGHTS is applied to."""
        text = _LEAD_IN.sub("", text)
        said, pairs = set(_stems(text)), _pairs(text)
        clauses = (set(_stems(one)) for one in re.split("[,.?!]", text) if len(one.split()) > 2)
        parts, own = [said, *clauses], story.questions if story else ()

        def measures(question: Question) -> Features:
            asks = [ask for ask in question.asks if _stems(ask)]
            everything = _stems(" ".join([*asks, *question.answers]))
            likenesses = (self._likeness(one, set(_stems(ask))) for ask in asks for one in parts)
            return {
                "constant": 1.0,
                "likeness": max(likenesses, default=0.0),
                "order": max((len(pairs & p) / len(p) for p in map(_pairs, asks)), default=0.0),
                "covered": self._weight(said.intersection(everything)) / self._weight(said),
                "general": float(question not in own),
            }

        return {one: measures(one) for one in (*own, *self._general)} if said else {}

    def _likeness(self, one: set[str], other: set[str]) -> float:
        return 2 * self._weight(one & other) / (self._weight(one) + self._weight(other))

    def _weight(self, stems: Iterable[str]) -> float:
        """The words' total inverse document frequency: one that few stories have counts more."""
        rarities = ((self._stories + 1) / (self._stories_with[stem] + 0.5) for stem in stems)
        return sum(math.log(rarity) + 0.15 for rarity in rarities)


def _stems(text: str) -> list[str]:
    return [word[:STEM] for word in words_of(text)]


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(["", *_stems(text)]))
