"""Makes up the list of live phrases that the model is shown with some examples.

The model must learn to listen out for what is listed, and not to hear it in something else. So a
list has some of the texts that were said, and some that were nearly said.
"""

from collections.abc import Sequence

from numpy.random import Generator

from benchmarks.hearing.moments import moments
from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper.prompts import examples
from training.store import written
from training.words import neighbours, trainable

_SAID, _NEARLY_SAID = 0.55, 0.5  # the chances that a text is listed in each way
_OF_A_GAME = 0.33  # the share of lists that also have what is live at some moment of a game
_ALWAYS_LIVE = ("cut cut", "over", "out")  # so most other lists have these
_LONGEST = 3  # words of a text that are listed


def list_for(texts: Sequence[str], draw: Generator) -> list[str]:
    entries = []
    for words in (written(text).split() for text in texts if text):
        if draw.random() < _SAID:
            entries.append(" ".join(_part(words, draw)))
        if draw.random() < _NEARLY_SAID:
            entries.append(" ".join(_near_miss(_part(words, draw), draw)))
    entries += [_any_word(draw) for _ in range(draw.integers(12))]
    entries += [phrase for phrase in _ALWAYS_LIVE if draw.random() < 0.6]
    if draw.random() < 0.2:  # with next to nothing listed, it must go by the sound alone
        return entries[-draw.integers(1, 4) :]
    if draw.random() < _OF_A_GAME:
        live = list(moments().values())[draw.integers(len(moments()))]
        entries += [*examples(live.grammar), *Expected(live.grammar, live.paraphrases).hints]
    return [str(entry) for entry in draw.permutation(sorted(set(entries)))]


def _part(words: list[str], draw: Generator) -> list[str]:
    """A game lists only enough of its phrases to show each word, so this may be only some."""
    if len(words) <= _LONGEST and draw.random() < 0.6:
        return words
    count = draw.integers(min(len(words), _LONGEST)) + 1
    return words[draw.integers(len(words) - count + 1) :][:count]


def _near_miss(words: list[str], draw: Generator) -> list[str]:
    """Words that begin or end as these do, or that sound much like them."""
    place = draw.integers(len(words))
    before, word, after = words[:place], words[place], words[place + 1 :]
    match draw.choice(["alike", "goes on", "begins", "repeats"], p=[0.58, 0.24, 0.1, 0.08]):
        case "goes on":
            return [*before, word, *(_any_word(draw) for _ in range(draw.integers(1, 3)))]
        case "begins":
            return [_any_word(draw), word, *after]
        case "repeats":
            return [*before, word, word, *after]
    like = [other for other in neighbours(word) if other in trainable()] or [_any_word(draw)]
    return [*before, like[int(len(like) * draw.random() ** 3)], *after]


def _any_word(draw: Generator) -> str:
    """Common words are the likelier."""
    words = list(trainable())
    return words[int(len(words) * draw.random() ** 4)]
