"""A language's words by frequency and by sound, and those that training must never hear."""

import re
import zlib
from collections import Counter
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from spellchecker import SpellChecker

from benchmarks.hearing.corpus import UNTRAINED
from radio.hearing.engines.phonemes import Phonemes, edits
from radio.language.patterns import PLACEHOLDER
from radio.packs.built_in import ORIGINAL
from radio.packs.load import built_in_pack
from training.store import written

_LETTERS = {"en": "a-z", "it": "a-zàèéìòù"}  # that the adapted model writes
_EVERYDAY = 1000  # words so common that too little speech would be left without them
_ONE_IN = 10  # of the rest, which are never trained either
_VOCABULARY = 16000  # the commonest words
_NEIGHBOURS = 36


class Lexicon:
    def __init__(self, language: str) -> None:
        self.language, self.pack = language, built_in_pack(language)
        self._letters, self._phonemes = _LETTERS[language], Phonemes(language)
        counts = Counter(SpellChecker(language).word_frequency.dictionary).most_common()
        # How often each word is used in film subtitles, with the commonest first.
        self.frequencies = {w: n for w, n in counts if re.fullmatch(f"[{self._letters}]+", w)}
        self.vocabulary = [word for word in list(self.frequencies)[:_VOCABULARY] if len(word) > 1]
        self.trainable = [word for word in self.vocabulary if word not in self.untrained]
        self.neighbours = cache(self._neighbours)

    @cached_property
    def command_words(self) -> tuple[str, ...]:
        """The words of the taught phrases, without their placeholders."""
        wordings = " ".join(one for some in self.pack.commands.values() for one in some)
        return tuple(dict.fromkeys(written(PLACEHOLDER.sub("", wordings)).split()))

    @cached_property
    def untrained(self) -> frozenset[str]:
        pack = self.pack
        in_slots = [*pack.codes, *pack.paraphrases.numbers, *(one.memento for one in pack.signals)]
        primers = [PLACEHOLDER.sub("", one) for one in pack.paraphrases.primers]
        the_games = {*self.command_words, *written(" ".join(in_slots + primers)).split()}
        rarer = set(list(self.frequencies)[_EVERYDAY:]) - the_games
        chosen = {word for word in rarer if zlib.crc32(word.encode()) % _ONE_IN == 0}
        return frozenset(chosen | set(UNTRAINED.split()))

    def is_plain(self, text: str) -> bool:
        """Whether the text has words, and only in letters that the adapted model can write."""
        return bool(re.fullmatch(f"[{self._letters}' ]+", written(text)))

    def may_be_trained(self, text: str) -> bool:
        return self.is_plain(text) and self.untrained.isdisjoint(re.split("[ ']", written(text)))

    def _neighbours(self, word: str) -> list[str]:
        """The words that sound most like this one, apart from those that sound the same."""
        own, limit = self._phonemes.of(word), 10 * _NEIGHBOURS
        # A quick plain distance finds the few that are worth a closer look.
        near = process.extract(own, self._sounds, scorer=Levenshtein.distance, limit=limit)
        ranked = sorted((edits(own, other), place) for other, _, place in near if other != own)
        return [self.vocabulary[place] for _, place in ranked[:_NEIGHBOURS]]

    @cached_property
    def _sounds(self) -> list[str]:
        return list(map(self._phonemes.of, self.vocabulary))


@cache
def _lexicon(language: str) -> Lexicon:
    return Lexicon(language)


def lexicon(language: str = ORIGINAL) -> Lexicon:
    return _lexicon(language)
