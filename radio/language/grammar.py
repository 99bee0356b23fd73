"""The phrases that a recogniser listens for. They may be any phrases, of a game or not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from radio.language.normalise import Words, without_accents, words_of
from radio.language.patterns import GAP, Mark, Pattern, WordTree, any_of, literal

LONGEST_TAIL = 12
_bare = lru_cache(maxsize=1024)(without_accents)


@dataclass
class Grammar:
    """Equal lists make equal grammars, so a recogniser knows which it has already prepared."""

    phrases: Sequence[str] = ()
    # The head of a phrase, such as "alpha holds", and the items of which one or more follow it.
    tails: Mapping[str, Sequence[str]] = field(default_factory=dict)
    urgent: Sequence[str] = ()  # these are live too, however faint or hard on the heels of talk
    safety: Sequence[str] = ()  # these are urgent too, and count from anyone amid any talk
    primers: Sequence[str] = ()  # these are not live, but are samples of the talk that is likely

    def __post_init__(self) -> None:
        urgent = (*self.safety, *self.urgent)
        self.texts = {words: text for text in (*urgent, *self.phrases) if (words := words_of(text))}
        self.runs = {words_of(head): list(map(words_of, run)) for head, run in self.tails.items()}
        self._whole = whole = dict(self.texts)
        for words in filter(None, map(words_of, urgent)):
            # Someone who needs it to stop says so more than once.
            whole.setdefault(words + words, whole[words])
            if len(set(words)) == 1:
                whole.setdefault(words + words[-1:], whole[words])
        parts = [*self.texts, *self.runs, *(one for run in self.runs.values() for one in run)]
        self.vocabulary = tuple(dict.fromkeys(word for words in parts for word in words))
        lengths = [*map(len, whole), *(len(head) + LONGEST_TAIL for head in self.runs)]
        self.most_words = max(lengths, default=0)

    def __hash__(self) -> int:
        return hash(tuple(self.phrases))

    def is_urgent(self, phrase: str | None) -> bool:
        return phrase in self.urgent or phrase in self.safety

    def phrase(self, words: Words) -> str | None:
        """The phrase that these words make, spelt as it was given."""
        ends = self._tree.after(words).ends
        return " ".join(mark.value for mark in ends[0]) if ends else None

    def following(self, words: Words) -> list[str]:
        """The words that can come next."""
        return list(self._tree.after(words).words)

    def spelt(self, letters: str) -> Words:
        """The phrase, or the first words of one, that these letters spell. It may be none.

        Accents do not count, since a recogniser writes both "si" and "sì" for one sound.
        """
        found = [words for words, rest in self._spellings(_bare(letters)) if not rest]
        return max(found, key=lambda words: bool(self.phrase(words)), default=())

    def can_begin_with(self, letters: str) -> bool:
        """Whether a phrase starts with these letters, however they are divided into words."""
        return any(
            not rest or any(_bare(word).startswith(rest) for word in self.following(words))
            for words, rest in self._spellings(_bare(letters))
        )

    def _spellings(self, letters: str, words: Words = ()) -> Iterator[tuple[Words, str]]:
        """Each way in which the letters can go on from these words, with the letters left over."""
        yield words, letters
        for word in self.following(words):
            if letters.startswith(bare := _bare(word)):
                yield from self._spellings(letters[len(bare) :], (*words, word))

    def ways_on(self, words: Words) -> int:
        """How many longer phrases start with these words. Of a tail, only the next item counts."""
        return sum(map(len, self._tree.after(words).words.values()))

    @cached_property
    def _tree(self) -> WordTree:
        whole = [(Mark("text", text), *literal(" ".join(one))) for one, text in self._whole.items()]
        tailed = [_spelt(head) + _run_of(items) for head, items in self.tails.items()]
        return WordTree(any_of(whole + tailed))


def _spelt(text: str) -> Pattern:
    return (Mark("text", text), *literal(text), GAP)


def _run_of(items: Sequence[str], most: int = LONGEST_TAIL) -> Pattern:
    one = any_of(map(_spelt, items))
    return one + any_of([(), _run_of(items, most - 1)]) if most > 1 else one
