"""Which of a story's cues a retelling touched. It matches words; it does not understand them."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, pairwise

from radio.language.normalise import STEM, words_of
from radio.packs import Story
from radio.text.sentences import sentences

COMMON = 0.4  # a word that is in more of the stories than this tells nothing
OF_THE_CUE, OF_THE_PASSAGE = 0.4, 0.25  # shares of their content words that count as told
MOST_CUTS = 40  # places tried for the end of a passage


def left_out(story: Story, others: Iterable[Story], told: str) -> list[str]:
    """The cues of which neither the cue's own words nor those of its passage were said."""
    common = _common([story, *(other for other in others if other is not story)])
    cues = [_stems(cue) - common for cue in story.cues]
    passages = _passages([_stems(one.text) - common for one in sentences(story.text)], cues)
    said, missing = _stems(told), []
    for place, cue in enumerate(story.cues):
        other_cues = set[str]().union(*cues[:place], *cues[place + 1 :])
        elsewhere = other_cues.union(*passages[:place], *passages[place + 1 :])
        own = cues[place] - elsewhere
        if len(own) < 2:
            own = cues[place] - other_cues
        by_cue = _share(own, said) >= OF_THE_CUE and _share(cues[place], said) >= 0.5
        if not by_cue and _share(passages[place] - elsewhere, said) < OF_THE_PASSAGE:
            missing.append(cue)
    return missing


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in words_of(text) if len(word) > 2}


def _common(stories: list[Story]) -> set[str]:
    counts = Counter(stem for story in stories for stem in _stems(story.text))
    return {stem for stem, count in counts.items() if count > max(2, COMMON * len(stories))}


def _share(wanted: set[str], said: set[str]) -> float:
    return len(wanted & said) / len(wanted) if wanted else 0.0


def _passages(parts: list[set[str]], cues: list[set[str]]) -> list[set[str]]:
    """The story cut into one run of sentences a cue, where the runs best match the cues."""
    if not 0 < len(cues) <= min(4, len(parts)):
        return [set() for _ in cues]

    def runs(cuts: tuple[int, ...]) -> list[list[set[str]]]:
        return [parts[start:stop] for start, stop in pairwise((0, *cuts, len(parts)))]

    def merit(cuts: tuple[int, ...]) -> float:
        even = len(parts) / len(cues)
        return sum(
            len(cue & set[str]().union(*run)) - (len(run) / even - 1) ** 2
            for cue, run in zip(cues, runs(cuts), strict=True)
        )

    places = range(1, len(parts), 1 + len(parts) // MOST_CUTS)
    best = max(combinations(places, len(cues) - 1), key=merit)
    return [set[str]().union(*run) for run in runs(best)]
