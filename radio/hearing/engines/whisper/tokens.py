"""Finds the Whisper tokens that spell the live phrases, in any case, spacing or punctuation."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from radio.language.grammar import Grammar
from radio.language.normalise import Words, letters

# Vocabularies write each byte as a printable character: itself, or one from U+0100 on.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {256 + n: byte for n, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))}
_NOT_LETTERS = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_CAPTION = re.compile(rb"[\[(*]|\xe2\x99")  # the last begins a musical note


class WhisperTokeniser:
    def __init__(self, folder: Path) -> None:
        if (folder / "vocabulary.json").exists():
            names = json.loads((folder / "vocabulary.json").read_bytes())
        else:
            names = (folder / "vocabulary.txt").read_text("utf-8").split("\n")
        self.end: int = names.index("<|endoftext|>")
        self.special = {name[2:-2]: n for n, name in enumerate(names[self.end :], self.end)}
        self.speechless = self.special["notimestamps"] - 1  # models differ in what they call it
        self._bytes = [name.translate(_BYTES).encode("latin-1") for name in names[: self.end]]
        self._tokens = {raw: token for token, raw in enumerate(self._bytes)}
        self.by_letters: dict[bytes, list[int]] = defaultdict(list)
        for token, raw in enumerate(self._bytes):
            self.by_letters[_letters(raw)].append(token)
        # These open a caption such as "[BLANK_AUDIO]", which Whisper writes for a word in noise.
        self._captions = [t for t in self.by_letters[b""] if _CAPTION.search(self._bytes[t])]

    def uncaptioned(self, rows: NDArray[np.float32]) -> tuple[NDArray[np.float32], list[float]]:
        """Rescale the rows as if no caption could be written, and give each one's chance of one."""
        chances = np.exp(rows[:, self._captions]).sum(axis=1).clip(1e-6, 1 - 1e-4)
        rows = rows - np.log1p(-chances)[:, None]
        rows[:, self._captions] = -50
        return rows, chances.tolist()

    def _alike(self, token: int) -> list[int]:
        """The tokens that differ from this one only in case or punctuation, and itself."""
        spelt = b"" if token == self.end else _letters(self._bytes[token])
        return self.by_letters[spelt] if spelt else [*self.by_letters[b""], self.end]

    def pooled(self, row: NDArray[np.float32], token: int) -> float:
        """The log-probability of this token or one like it."""
        return float(np.log(np.exp(row[self._alike(token)]).sum() + 1e-30))

    def decode(self, tokens: Sequence[int]) -> str:
        return b"".join(self._bytes[token] for token in tokens).decode(errors="ignore").strip()

    def encode(self, text: str) -> list[int]:
        """Tokenise by longest match, which is near enough to the trained splitting for a prompt."""
        rest, tokens = text.encode(), []
        while rest:
            length = next(n for n in range(min(len(rest), 20), 0, -1) if rest[:n] in self._tokens)
            tokens.append(self._tokens[rest[:length]])
            rest = rest[length:]
        return tokens


def _letters(raw: bytes) -> bytes:
    if raw.isascii():  # nearly all are, and this runs 50,000 times at every launch
        return raw.translate(None, _NOT_LETTERS).lower()
    try:
        return letters(raw.decode()).encode()
    except UnicodeDecodeError:  # part of a character
        return raw.strip()


@dataclass(frozen=True)
class Prefix:
    """Some way into a phrase: the words finished, and the letters so far of the next."""

    words: Words = ()
    begun: bytes = b""


@dataclass(frozen=True)
class Moves:
    """The ways on from a prefix: `tokens[starts[n]:starts[n + 1]]` all lead to `prefixes[n]`."""

    prefixes: list[Prefix]
    tokens: NDArray[np.int64]
    starts: NDArray[np.int64]


class Speller:
    def __init__(
        self, tokeniser: WhisperTokeniser, grammar: Grammar, digits: Mapping[str, str]
    ) -> None:
        self._digits = {word: digits[word] for word in grammar.vocabulary if word in digits}
        self._tokeniser = tokeniser
        self._grammar = grammar
        self.moves = lru_cache(maxsize=256)(self._moves)

    def in_words(self, text: str) -> str:
        """Spell out the live numbers in the text, as they are in the phrases."""
        words = {digits: word for word, digits in self._digits.items()}
        return " ".join(words.get(letters(part), part) for part in text.split())

    def _moves(self, prefix: Prefix) -> Moves:
        spelt = self._tokeniser.by_letters
        found: dict[Prefix, list[int]] = {}
        for text, to in self._ahead(prefix):
            if text in spelt:
                found[to] = found.get(to, []) + spelt[text]
        if not prefix.begun:
            found[prefix] = spelt[b""]  # punctuation
        sizes = [len(tokens) for tokens in found.values()]
        tokens = np.array([token for group in found.values() for token in group], np.int64)
        return Moves(list(found), tokens, np.cumsum([0, *sizes]))

    def _ahead(self, prefix: Prefix, words_left: int = 2) -> Iterator[tuple[bytes, Prefix]]:
        """Yield the letters that could come next. One token may span two words, as in "standby"."""
        for word in self._grammar.following(prefix.words):
            whole, done = word.encode(), len(prefix.begun)
            if not whole.startswith(prefix.begun) or done == len(whole):
                continue
            for length in range(done + 1, len(whole)):
                yield whole[done:length], Prefix(prefix.words, whole[:length])
            after = Prefix((*prefix.words, word))
            yield whole[done:], after
            if word in self._digits and not done:
                yield self._digits[word].encode(), after
            if words_left > 1:
                for more, to in self._ahead(after, words_left - 1):
                    yield whole[done:] + more, to
