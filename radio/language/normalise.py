"""The one form in which words are compared, whether typed, transcribed or written in a pack."""

import re
import unicodedata
from collections.abc import Iterable


def normal(text: str) -> str:
    """Lower case, with no punctuation: how phrases are compared."""
    text = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", text).lower())
    return " ".join(
        "".join(" " if unicodedata.category(c)[0] in "PSC" else c for c in text).split()
    )


def words_of(text: str) -> tuple[str, ...]:
    return tuple(normal(text).split())


def contains(text: str, phrases: Iterable[str]) -> bool:
    """Whether any of these phrases is among the words of `text`."""
    words = f" {normal(text)} "
    return any(f" {normal(phrase)} " in words for phrase in phrases)
