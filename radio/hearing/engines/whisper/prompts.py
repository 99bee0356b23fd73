"""Builds the prompts that show Whisper the live words, as if they had just been said."""

import zlib
from dataclasses import dataclass

from radio.hearing.engines.whisper.network import Memory
from radio.hearing.engines.whisper.tokens import Speller, WhisperTokeniser
from radio.language.grammar import Grammar
from radio.language.normalise import Words

LONGEST_PROMPT = 200  # tokens


@dataclass(frozen=True)
class Prepared:
    """What one grammar needs for every sound."""

    speller: Speller
    prompts: list[list[int]]  # one for each look
    read: Memory  # the decoder's state after the first prompt, read without a sound


def prompt(tokeniser: WhisperTokeniser, grammar: Grammar, shuffle: int) -> list[int]:
    text = "".join(f" {' '.join(words).capitalize()}." for words in _examples(grammar, shuffle))
    return shown(tokeniser, text)


def shown(tokeniser: WhisperTokeniser, text: str) -> list[int]:
    return [tokeniser.special["startofprev"], *tokeniser.encode(text)[:LONGEST_PROMPT]]


def _examples(grammar: Grammar, shuffle: int) -> list[Words]:
    """A few phrases that hold every live word, in no order that Whisper could try to continue."""

    def place(words: Words) -> int:
        return zlib.crc32(" ".join(words).encode()) * pow(2654435761, shuffle, 2**32) % 2**32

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
    return sorted(chosen, key=place)
