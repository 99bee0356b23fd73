"""The live phrases as a tree of words."""

import unicodedata
from collections.abc import Mapping, Sequence

Words = tuple[str, ...]

LONGEST_TAIL = 12


def split(text: str) -> Words:
    """The words of `text`, without case or punctuation."""
    return tuple(filter(None, map(letters, text.replace("-", " ").split())))


def letters(text: str) -> str:
    folded = unicodedata.normalize("NFC", text.lower())
    if folded.isalnum():
        return folded
    return "".join(sign for sign in folded if unicodedata.category(sign)[0] in "LMN")


class Grammar:
    def __init__(
        self,
        phrases: Sequence[str],
        tails: Mapping[str, Sequence[str]] | None = None,
        urgent: Sequence[str] = (),
        safety: Sequence[str] = (),
    ) -> None:
        urgent = (*safety, *urgent)
        self.urgent, self.safety = frozenset(urgent), tuple(filter(split, safety))
        self.phrases = {words: text for text in (*urgent, *phrases) if (words := split(text))}
        self.tails = {
            split(head): (head, {split(item): item for item in items if split(item)})
            for head, items in (tails or {}).items()
        }
        self._whole = dict(self.phrases)
        for words in filter(None, map(split, urgent)):
            # Someone who needs it to stop says so more than once.
            for again in (words, words[-1:])[: 1 + (len(set(words)) == 1)]:
                self._whole.setdefault(words + again, self.phrases[words])
        self._next: dict[Words, dict[str, int]] = {}
        for words in (*self._whole, *self.tails):
            for length, word in enumerate(words):
                counts = self._next.setdefault(words[:length], {})
                counts[word] = counts.get(word, 0) + 1
        items = [item for _, options in self.tails.values() for item in options]
        self.vocabulary = tuple(
            dict.fromkeys(word for words in (*self.phrases, *self.tails, *items) for word in words)
        )
        self.most_words = max(
            [*map(len, self._whole), *(len(head) + LONGEST_TAIL for head in self.tails)], default=0
        )

    def phrase(self, words: Words) -> str | None:
        """The live phrase that these words make, spelt as it was given."""
        return self._whole.get(words) or self._in_tail(words)[0]

    def following(self, words: Words) -> list[str]:
        return list(dict.fromkeys([*self._next.get(words, ()), *self._in_tail(words)[1]]))

    def ways_on(self, words: Words) -> int:
        """How many longer phrases start with these words (at least, where there is a tail)."""
        tail = self._in_tail(words)[1]
        return sum(self._next.get(words, {}).values()) + len(tail)

    def _in_tail(self, words: Words) -> tuple[str | None, list[str]]:
        """The text if `words` is a head with a tail, and the words that could lengthen the tail."""
        for head, (text, options) in self.tails.items():
            if words[: len(head)] != head:
                continue
            said: list[str] = []
            rest: Words = ()
            for word in words[len(head) :]:
                rest += (word,)
                if rest in options:
                    said.append(options[rest])
                    rest = ()
            onward = [item[len(rest)] for item in options if item[: len(rest)] == rest]
            complete = 0 < len(said) <= LONGEST_TAIL and not rest
            whole = " ".join([text, *said]) if complete else None
            return whole, onward if len(said) < LONGEST_TAIL else []
        return None, []
