"""Turns text into Whisper's tokens and back."""

import json
import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from radio.errors import RadioError
from radio.text.language import rules_for

END = "<|endoftext|>"  # the special tokens begin with this one

# Vocabularies write each byte as a printable character: itself, or one from U+0100 on.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {256 + n: byte for n, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))}
_PIECE = re.compile(r"'[a-z]+| ?\w+| ?[^\w\s]+")  # no token spans two of these
_CAPTION = re.compile(rb"[][(){}*#]|\xe2\x99")  # the last begins a musical note
_ENGLISH_ONLY = 50256  # the end token's number, in the models that know no other language


def read_vocabulary(model: Path) -> list[str]:
    """The name of each of a model's tokens."""
    if (model / "vocabulary.json").exists():
        return list(json.loads((model / "vocabulary.json").read_bytes()))
    return (model / "vocabulary.txt").read_text("utf-8").split("\n")


def spelling(name: str) -> bytes:
    """What the token of this name writes, which may be only a part of a character."""
    return name.translate(_BYTES).encode("latin-1")


def captions(vocabulary: Sequence[str]) -> list[int]:
    """The tokens with which Whisper describes a sound, as in "[laughter]", and writes no words."""
    written = vocabulary[: vocabulary.index(END)]
    return [token for token, name in enumerate(written) if _CAPTION.search(spelling(name))]


class WhisperTokeniser:
    """A token's number is its place in the vocabulary, which may be only a part of Whisper's."""

    def __init__(self, vocabulary: Sequence[str], language: str = "en") -> None:
        self.end = end = vocabulary.index(END)
        self.special = {name[2:-2]: n for n, name in enumerate(vocabulary[end:], end)}
        if language not in self.special or len(language) > 3:
            raise RadioError(f"Whisper does not know the language {language}; use a code like en.")
        task = () if end == _ENGLISH_ONLY else (language, "transcribe")
        self.opening = [self.special[one] for one in ("startoftranscript", *task, "notimestamps")]
        numbers = rules_for(language).listed("heard_as_digits")
        self._numbers = {str(value): word for value, word in enumerate(numbers)}
        self._bytes = list(map(spelling, vocabulary[:end]))
        self._tokens = {raw: token for token, raw in enumerate(self._bytes)}

    def decode(self, tokens: Sequence[int]) -> str:
        return self._spelling(tokens).decode(errors="ignore").strip()

    def text(self, tokens: Sequence[int]) -> str:
        """The tokens with any small numbers spelt out, as they are in phrases."""
        return re.sub("[0-9]+", lambda n: self._numbers.get(n[0], n[0]), self.decode(tokens))

    def loose(self, tokens: Sequence[int]) -> bytes:
        """Any part of a character that the tokens end with, which their text leaves out."""
        raw = self._spelling(tokens)
        return raw[len(raw.decode(errors="ignore").encode()) :]

    def encode(self, text: str) -> list[int]:
        """Tokenise as Whisper was trained to, and leave out what the vocabulary cannot spell."""
        parts = (part for piece in _PIECE.findall(text) for part in self._merged(piece.encode()))
        return [self._tokens[part] for part in parts if part in self._tokens]

    def _spelling(self, tokens: Sequence[int]) -> bytes:
        return b"".join(self._bytes[token] for token in tokens)

    def _merged(self, raw: bytes) -> list[bytes]:
        """Byte-pair encoding: again and again, join the neighbours that make the earliest token."""
        parts = [bytes([byte]) for byte in raw]
        while pairs := [
            (self._tokens[first + second], n)
            for n, (first, second) in enumerate(pairwise(parts))
            if first + second in self._tokens
        ]:
            _, n = min(pairs)
            parts[n : n + 2] = [parts[n] + parts[n + 1]]
        return parts
