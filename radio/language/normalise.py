"""The one form in which words are compared, whether typed, transcribed or written in a pack."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise

Words = tuple[str, ...]

STEM = 4  # letters, which makes one word of "queue", "queues" and "queued" in most languages

_APOSTROPHE = re.compile("['\u00b4\u2019\uff07]")
# Before a vowel it marks an elision, which parts two words: "dell'elmetto", but "don't".
_ELISION = re.compile(f"{_APOSTROPHE.pattern}(?=[aeiouhàâèéêìîòôù])", re.IGNORECASE)


def fold(text: str) -> str:
    """Lowers the case, drops apostrophes, and turns all other punctuation into spaces."""
    return "".join(" " if unicodedata.category(one)[0] in "PSC" else one for one in _plain(text))


def words_of(text: str) -> Words:
    """The words of the text, in lower case and without punctuation."""
    return tuple(fold(text).split())


def normal(text: str) -> str:
    """The words of the text, with one space between each and the next."""
    return " ".join(words_of(text))


def without_accents(text: str) -> str:
    """The text as it is typed in a hurry, or written by a recogniser for another language."""
    apart = unicodedata.normalize("NFD", text)
    return unicodedata.normalize(
        "NFC", "".join(one for one in apart if not unicodedata.combining(one))
    )


def letters(text: str) -> str:
    """The words of the text run together, so that "all right" matches "allright"."""
    return "".join(words_of(text))


def signs_between(text: str) -> list[str]:
    """The punctuation between each word of the text and the next, which may be none."""
    plain, words = _plain(text), re.finditer(r"\S+", fold(text))
    return [plain[one.end() : other.start()].strip() for one, other in pairwise(words)]


def contains(text: str, phrases: Iterable[str]) -> bool:
    """Whether any of these phrases is among the words of `text`."""
    words = f" {normal(text)} "
    return any(f" {normal(phrase)} " in words for phrase in phrases)


def _plain(text: str) -> str:
    joined = _APOSTROPHE.sub("", _ELISION.sub(" ", text))
    return unicodedata.normalize("NFKC", joined).lower()
