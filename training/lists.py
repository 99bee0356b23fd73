"""Makes up the list of live phrases that the model is shown with some examples.

The model must learn to listen out for what is listed, and not to hear it in something else. So a
list has some of the texts that were said, and some that were nearly said.
"""

from collections.abc import Sequence
from functools import cache

from numpy.random import Generator

from benchmarks.wordings.__main__ import MOMENTS, Case
from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper.prompts import examples
from training.store import written
from training.words import Lexicon

_SAID, _NEARLY_SAID = 0.45, 0.7  # the chances that a text is listed in each way
_EMPTY = 0.22  # the share of lists with nothing in them, so that it must go by the sound alone
_OF_A_GAME = 0.4  # the share of the others that also have what is live at some moment of a game
_ALWAYS_LIVE = ("cut", "over", "out")  # verbs, which most lists have
_LONGEST = 3  # words of a text that are listed


def list_for(texts: Sequence[str], lexicon: Lexicon, draw: Generator) -> list[str]:
    if draw.random() < _EMPTY:
        return []
    entries = []
    for words in (written(text).split() for text in texts if text):
        if draw.random() < _SAID:
            entries.append(" ".join(_part(words, draw)))
        if draw.random() < _NEARLY_SAID:
            entries.append(" ".join(_near_miss(_part(words, draw), lexicon, draw)))
    entries += [_any_word(lexicon, draw) for _ in range(draw.integers(12))]
    entries += [lexicon.pack.commands[verb][0] for verb in _ALWAYS_LIVE if draw.random() < 0.6]
    if draw.random() < _OF_A_GAME:
        entries += _live_at(list(MOMENTS)[draw.integers(len(MOMENTS))], lexicon.language)
    return [str(entry) for entry in draw.permutation(sorted(set(entries)))]


@cache
def _live_at(moment: str, language: str) -> list[str]:
    live = Case(moment, (), "", language).desk().expected
    assert live, "a game that has begun listens for something"
    return [*examples(live.grammar), *Expected(live.grammar, live.paraphrases).hints]


def _part(words: list[str], draw: Generator) -> list[str]:
    """A game lists only enough of its phrases to show each word, so this may be only some."""
    if len(words) <= _LONGEST and draw.random() < 0.6:
        return words
    count = draw.integers(min(len(words), _LONGEST)) + 1
    return words[draw.integers(len(words) - count + 1) :][:count]


def _near_miss(words: list[str], lexicon: Lexicon, draw: Generator) -> list[str]:
    """Words that begin or end as these do, that differ in one, or that sound much like them."""
    # Whisper is most apt to finish a listed phrase from memory, so the last word is the likeliest.
    place = int(draw.integers(len(words), size=2).max())
    before, word, after = words[:place], words[place], words[place + 1 :]
    other = _any_word(lexicon, draw)
    kinds = {"alike": 0.64, "goes on": 0.22, "begins": 0.07, "repeats": 0.07}
    if len(words) > 1 and draw.random() < 0.6:
        return [*before, other, *after]
    match draw.choice(list(kinds), p=list(kinds.values())):
        case "goes on":
            return [*before, word, other, *[_any_word(lexicon, draw)] * draw.integers(2)]
        case "begins":
            return [other, word, *after]
        case "repeats":
            return [*before, word, word, *after]
    like = [one for one in lexicon.neighbours(word) if one not in lexicon.untrained] or [other]
    return [*before, like[int(len(like) * draw.random() ** 3)], *after]


def _any_word(lexicon: Lexicon, draw: Generator) -> str:
    """Common words are the likelier."""
    return lexicon.trainable[int(len(lexicon.trainable) * draw.random() ** 4)]
