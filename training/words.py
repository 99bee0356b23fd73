"""English words by frequency and by sound, and those that training must never hear."""

import re
import zlib
from collections import Counter
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from spellchecker import SpellChecker

from radio.game.state import CODES
from radio.hearing.engines.phonemes import Phonemes, edits
from radio.language.patterns import PLACEHOLDER
from radio.packs import load_pack
from training.store import written

# The corpus has real recordings of these, so they can stand for a table's own Codes.
_UNTRAINED = """
    juliet juliett kilo lima mike november oscar papa quebec romeo sierra tango uniform victor
    whiskey whisky x ray yankee zulu backward follow
"""
_EVERYDAY = 1000  # words so common that too little speech would be left without them
_ONE_IN = 10  # of the rest, which are never trained either
_VOCABULARY = 16000  # the commonest words
_NEIGHBOURS = 36


@cache
def frequencies() -> dict[str, int]:
    """How often each word is used in film subtitles, with the commonest first."""
    counts = Counter(SpellChecker().word_frequency.dictionary).most_common()
    return {word: count for word, count in counts if re.fullmatch("[a-z]+", word)}


@cache
def vocabulary() -> list[str]:
    return [word for word in list(frequencies())[:_VOCABULARY] if len(word) > 1]


@cache
def trainable() -> dict[str, None]:
    """The vocabulary without the untrained words, as a set that keeps its order."""
    return dict.fromkeys(word for word in vocabulary() if word not in untrained())


@cache
def neighbours(word: str) -> list[str]:
    """The words that sound most like this one, apart from those that sound the same."""
    own, sounds = _phonemes().of(word), _sounds()
    # A quick plain distance finds the few that are worth a closer look.
    near = process.extract(own, sounds, scorer=Levenshtein.distance, limit=10 * _NEIGHBOURS)
    ranked = sorted((edits(own, other), place) for other, _, place in near if other != own)
    return [vocabulary()[place] for _, place in ranked[:_NEIGHBOURS]]


@cache
def _sounds() -> list[str]:
    return list(map(_phonemes().of, vocabulary()))


@cache
def _phonemes() -> Phonemes:
    return Phonemes()


@cache
def command_words() -> tuple[str, ...]:
    """The words of the taught phrases, without their placeholders."""
    wordings = " ".join(one for some in load_pack().commands.values() for one in some)
    return tuple(dict.fromkeys(written(PLACEHOLDER.sub("", wordings)).split()))


@cache
def untrained() -> frozenset[str]:
    pack = load_pack()
    in_slots = [*CODES, *pack.paraphrases.numbers, *(signal.memento for signal in pack.signals)]
    the_games = {*command_words(), *written(" ".join(in_slots)).split()}
    rarer = set(list(frequencies())[_EVERYDAY:]) - the_games
    chosen = {word for word in rarer if zlib.crc32(word.encode()) % _ONE_IN == 0}
    return frozenset(chosen | set(_UNTRAINED.split()))


def is_plain(text: str) -> bool:
    """Whether the text has words, and only in letters that the adapted model can write."""
    return bool(re.fullmatch("[a-z' ]+", written(text)))


def may_be_trained(text: str) -> bool:
    return is_plain(text) and untrained().isdisjoint(re.split("[ ']", written(text)))
