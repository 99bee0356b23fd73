"""Reads the count of soldiers, the length of the slot and the goal out of a whole answer.

An answer is understood in full or not at all, so no part of it is ever dropped.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from radio.game import Command
from radio.language.answers.lengths import minutes
from radio.language.answers.phrases import COUNT, NUMBER, SLOT, number_in, numbered_trees
from radio.language.answers.tokens import (
    Tag,
    Token,
    Tokeniser,
    Tokens,
    splits,
    tags,
    trimmed,
    without,
)
from radio.language.vocabulary import Vocabulary

_SLOTS = range(10, 24 * 60 + 1)  # minutes
# For each question that a number answers: the verb of that answer, and the words that go with it.
_QUESTIONS = {
    "kit": (COUNT, Tag.PEOPLE),
    "count": (COUNT, Tag.PEOPLE),
    "slot": (SLOT, Tag.PADDING),
    "goal": (NUMBER, Tag.GOAL),
}
_AMOUNTS = (Tag.NUMBER, Tag.PART, Tag.CLOCK)
_IDLE = (Tag.PADDING, Tag.YES)
_REPAIRS = (Tag.REPAIR, Tag.NO)


class NumberReader:
    def __init__(self, known: Vocabulary, call_sign: str = "") -> None:
        self._known, self._call_sign, self._trees = known, call_sign, numbered_trees(known)

    def is_listed(self, phrase: str) -> bool:
        """Whether it is one of the pack's phrases that give a number."""
        return any(tree.after(phrase.split()).ends for tree in self._trees.values())

    def has_number(self, text: str, question: str) -> bool:
        """Whether the text gives a quantity. Said of a kit, "yes, that one" gives none."""
        return any(value != 1 or question in ("slot", "goal") for _, value in self.quantities(text))

    def quantities(self, text: str) -> set[tuple[Tag, Fraction]]:
        """The numbers and units in the text, however they are spelt."""
        tokens, wanted = self._tokeniser.tokens(text), (*_AMOUNTS, Tag.HOURS, Tag.MINUTES)
        return {(token.tag, token.value) for token in tokens if token.tag in wanted}

    def read(self, text: str, question: str, offered: int | None = None) -> Sequence[Command]:
        """The commands that the whole of the text gives, or none.

        `offered` is the number that "yes" would agree to, if the question has one.
        """
        tokens = trimmed(self._tokeniser.tokens(text), end=[Tag.PAUSE, Tag.OVER])
        said = tags(without(tokens, Tag.PADDING, Tag.PAUSE))
        denial = [Command("deny")] if said[:1] == [Tag.NO] else []
        if question not in _QUESTIONS:
            return denial
        verb, belonging = _QUESTIONS[question]
        number = self._listed(without(tokens, Tag.PAUSE), verb)
        if number is None:
            number = _repaired(without(tokens, belonging, *_IDLE), verb)
        if number is None or (Tag.YES in said and offered not in (None, number)):
            return []
        # "No, three of us" declines a kit even if it is for three.
        return [*(denial if question == "kit" else []), Command(verb, number=number)]

    @cached_property
    def _tokeniser(self) -> Tokeniser:
        return Tokeniser(self._known, self._call_sign)

    def _listed(self, tokens: Tokens, verb: str) -> int | None:
        """The number of a phrase that the pack lists, if nothing that matters is around it."""
        lead_ins = (*_IDLE, *_REPAIRS, Tag.ROUGHLY) if verb == SLOT else (*_IDLE, *_REPAIRS)
        for start, token in enumerate(tokens):
            for length, marks in self._trees[verb].beginnings(one.text for one in tokens[start:]):
                if not without(tokens[start + length :], *_IDLE):
                    return number_in(marks)
            if token.tag not in lead_ins:
                break
        return None


def _repaired(tokens: Tokens, verb: str) -> int | None:
    """The number that he meant, where he may also have given one that he did not."""
    tokens, markers = trimmed(tokens, start=[Tag.PAUSE, *_REPAIRS]), (Tag.NOT, *_REPAIRS)
    if tags(tokens) == [Tag.NOT, Tag.NUMBER, Tag.NUMBER, Tag.HOURS]:
        return _number(tokens[2:], verb)  # "not two, three hours", with its comma missing
    if tags(tokens[:1]) == [Tag.NOT]:
        tokens, markers = tokens[1:], (Tag.PAUSE, *_REPAIRS)
    elif (number := _number(tokens, verb)) is not None:
        return number
    for first, marker, second in splits(tokens, *markers):
        if _number(first, verb) is None or (meant := _repaired(second, verb)) is None:
            continue
        if marker is Tag.NOT:  # "three hours, not two"
            return _number(first, verb) if _number(second, verb) else None
        # After "an hour and ten, no, twenty" he may still mean the hour.
        amounts = [tag for tag in tags(first) if tag in (*_AMOUNTS, Tag.ARTICLE)]
        if len(amounts) < 2 or Tag.HOURS in tags(second):
            return meant
    return None


def _number(tokens: Tokens, verb: str) -> int | None:
    tokens = without(tokens, Tag.PAUSE)
    if verb == SLOT:
        length = minutes(tokens)
        return length if length in _SLOTS else None
    match tokens:
        case [Token(Tag.NUMBER, value)] | [Token(Tag.ARTICLE), Token(Tag.NUMBER, value)]:
            return int(value) if value.denominator == 1 else None
    return None
