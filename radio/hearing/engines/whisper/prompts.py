"""Shows Whisper what is live, as if it had just been said, so that it listens out for that."""

import zlib
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from radio.hearing.engines.whisper.tokens import WhisperTokeniser
from radio.language.grammar import Grammar
from radio.language.normalise import Words
from radio.sound.samples import MIC_RATE, Samples

_LONGEST = 220  # tokens. Whisper was trained with no more.


def prompt(tokeniser: WhisperTokeniser, text: str) -> list[int]:
    if not text:
        return []
    return [tokeniser.special["startofprev"], *tokeniser.encode(f" {text}")[:_LONGEST]]


def hiss() -> Samples:
    """The sound over which a prompt is read, so that it need be read only once.

    Over no sound at all, Whisper would take the speech to have ended.
    """
    return np.random.default_rng(0).normal(size=MIC_RATE // 2).astype(np.float32)


@lru_cache(maxsize=6)
def of(grammar: Grammar, hints: tuple[str, ...]) -> str:
    return listed([*examples(grammar), *hints, *grammar.primers])


def listed(entries: Iterable[str]) -> str:
    return " ".join(f"{entry[:1].upper()}{entry[1:].rstrip('.')}." for entry in entries)


def examples(grammar: Grammar) -> list[str]:
    """A few phrases that hold every live word, in no order that Whisper could try to continue."""

    def place(words: Words) -> int:
        return zlib.crc32(" ".join(words).encode())

    phrases = list(grammar.texts)
    for head, items in grammar.runs.items():
        phrases.append(head + tuple(word for item in items for word in item))
    phrases.sort(key=place)
    chosen: list[Words] = []
    unseen = set(grammar.vocabulary)
    while unseen:
        phrases = [words for words in phrases if not unseen.isdisjoint(words)]
        chosen.append(max(phrases, key=lambda words: len(unseen.intersection(words)) / len(words)))
        unseen.difference_update(chosen[-1])
    return [" ".join(words) for words in sorted(chosen, key=place)]
