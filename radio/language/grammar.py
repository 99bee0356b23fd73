"""The phrases that a recogniser listens for. They may be any phrases, of a game or not."""

from collections.abc import Mapping, Sequence

from radio.language.normalise import Words, words_of
from radio.language.patterns import GAP, Mark, Pattern, WordTree, any_of, literal

LONGEST_TAIL = 12


class Grammar:
    def __init__(
        self,
        phrases: Sequence[str],
        tails: Mapping[str, Sequence[str]] | None = None,
        urgent: Sequence[str] = (),
        safety: Sequence[str] = (),
    ) -> None:
        """`tails` maps the head of a phrase, such as "alpha holds", to items that may follow it."""
        urgent, tails = (*safety, *urgent), tails or {}
        self.urgent, self.safety = frozenset(urgent), tuple(filter(words_of, safety))
        self.phrases = {words: text for text in (*urgent, *phrases) if (words := words_of(text))}
        self.tails = {words_of(head): list(map(words_of, items)) for head, items in tails.items()}
        whole = dict(self.phrases)
        for words in filter(None, map(words_of, urgent)):
            # Someone who needs it to stop says so more than once.
            whole.setdefault(words + words, self.phrases[words])
            if len(set(words)) == 1:
                whole.setdefault(words + words[-1:], self.phrases[words])
        options = [(Mark("text", text), *literal(" ".join(words))) for words, text in whole.items()]
        options += [_spelt(head) + _run_of(items) for head, items in tails.items()]
        self._tree = WordTree(any_of(options))
        parts = [*self.phrases, *self.tails, *(one for run in self.tails.values() for one in run)]
        self.vocabulary = tuple(dict.fromkeys(word for words in parts for word in words))
        lengths = [*map(len, whole), *(len(head) + LONGEST_TAIL for head in self.tails)]
        self.most_words = max(lengths, default=0)

    def phrase(self, words: Words) -> str | None:
        """The phrase that these words make, spelt as it was given."""
        ends = self._tree.after(words).ends
        return " ".join(mark.value for mark in ends[0]) if ends else None

    def following(self, words: Words) -> list[str]:
        """The words that can come next."""
        return list(self._tree.after(words).words)

    def ways_on(self, words: Words) -> int:
        """How many longer phrases start with these words. Of a tail, only the next item counts."""
        return sum(map(len, self._tree.after(words).words.values()))


def _spelt(text: str) -> Pattern:
    return (Mark("text", text), *literal(text), GAP)


def _run_of(items: Sequence[str], most: int = LONGEST_TAIL) -> Pattern:
    one = any_of(map(_spelt, items))
    return one + any_of([(), _run_of(items, most - 1)]) if most > 1 else one
