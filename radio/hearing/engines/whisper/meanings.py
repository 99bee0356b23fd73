"""The ways in which a reading can mean something. One search serves them all."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper.search import Reading, Wanted
from radio.language.normalise import Words, contains, words_of


class Meant(NamedTuple):
    meaning: Hashable
    words: Words  # that give it
    unfinished: bool = False
    loose: bool = False  # it is a paraphrase
    in_talk: bool = False  # other words may be said round it
    unknown: bool = False  # it names something that is not known, such as an object
    decoy: bool = False  # it is no command, and is only there to rival one


Interpret = Callable[[Reading], Meant | None]


def as_a_phrase(expected: Expected) -> Interpret:
    """A live phrase, or the first words of one. Two phrases for one command are no rivals."""
    grammar, paraphrases = expected

    def interpret(reading: Reading) -> Meant | None:
        words = grammar.spelt("".join(reading.words))
        if not (phrase := grammar.phrase(words)):
            return Meant(words, words, unfinished=True) if words else None
        meaning = paraphrases.meaning(words_of(phrase)) if paraphrases else None
        return Meant(meaning or phrase, words)

    return interpret


def as_a_sentence(expected: Expected, *, or_its_gist: bool) -> Interpret:
    grammar, paraphrases = expected

    def interpret(reading: Reading) -> Meant | None:
        if not (paraphrases and reading.words):
            return None
        words = grammar.spelt("".join(reading.words)) or reading.words
        if or_its_gist and not paraphrases.meaning(words):
            words = paraphrases.command_in(reading.text)
        if not (words and (meaning := paraphrases.meaning(words))):
            return None
        return Meant(meaning, words, loose=True, unknown=meaning.has_a_stand_in)

    return interpret


def as_holding(words: Words) -> Interpret:
    """Any talk that has these words in it."""

    def interpret(reading: Reading) -> Meant | None:
        return (
            Meant(words, words, in_talk=True) if contains(reading.text, [" ".join(words)]) else None
        )

    return interpret


def wanted(expected: Expected, *, phrases_only: bool) -> list[Wanted]:
    """Whatever may become a phrase, and whatever may become a sentence or hold a safety call."""
    grammar, paraphrases = expected
    calls = {word for call in grammar.safety for word in words_of(call)}

    def in_a_phrase(words: Words, begun: str) -> bool:
        return grammar.can_begin_with("".join(words) + begun)

    def in_a_sentence(words: Words, begun: str) -> bool:
        is_a_call = not calls.isdisjoint((*words, begun))
        return is_a_call or bool(paraphrases and paraphrases.admits(words, begun))

    return [in_a_phrase] if phrases_only else [in_a_phrase, in_a_sentence]
