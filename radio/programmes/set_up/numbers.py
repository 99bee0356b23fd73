"""Reads the count of soldiers, the length of the slot and the goal out of a whole answer.

An answer is understood in full or not at all, so no part of it is ever dropped.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from radio.game import Command
from radio.programmes.set_up.answers import COUNT, NUMBER, SLOT, AnswerBook
from radio.programmes.set_up.lengths import Tokens, minutes
from radio.programmes.set_up.words import Kind, Lexicon, Token

SLOTS = range(10, 24 * 60 + 1)  # minutes

# For each question that a number answers: the verb of that answer, and the words that go with it.
_QUESTIONS = {
    "kit": (COUNT, Kind.PEOPLE),
    "count": (COUNT, Kind.PEOPLE),
    "slot": (SLOT, Kind.PADDING),
    "goal": (NUMBER, Kind.GOAL),
}
_AMOUNTS = (Kind.NUMBER, Kind.PART, Kind.CLOCK)
_QUANTITIES = (*_AMOUNTS, Kind.HOURS, Kind.MINUTES)
_IDLE = (Kind.PADDING, Kind.PAUSE, Kind.YES)
_REPAIRS = (Kind.REPAIR, Kind.NO)


class NumberReader:
    def __init__(self, book: AnswerBook, call_sign: str = "") -> None:
        self._book, self._call_sign = book, call_sign

    def has_number(self, text: str, question: str) -> bool:
        """Whether it gives a quantity. Of a kit, "yes, that one" gives none."""
        found = self.quantities(text)
        return any(value != 1 or question in ("slot", "goal") for _, value in found)

    def quantities(self, text: str) -> set[tuple[Kind, Fraction]]:
        """The numbers and units in the text, however they are spelt."""
        tokens = self._lexicon.tokens(text)
        return {(token.kind, token.value) for token in tokens if token.kind in _QUANTITIES}

    def read(self, text: str, question: str, offered: int | None = None) -> Sequence[Command]:
        """The commands that the whole of the text gives, or none.

        `offered` is the number that "yes" would agree to, if the question has one.
        """
        tokens = self._lexicon.tokens(text)
        while tokens and tokens[-1].kind in (Kind.PAUSE, Kind.OVER):
            tokens.pop()
        kinds = [token.kind for token in tokens if token.kind not in (Kind.PADDING, Kind.PAUSE)]
        denial = [Command("deny")] if kinds[:1] == [Kind.NO] else []
        if question not in _QUESTIONS:
            return denial
        verb, belonging = _QUESTIONS[question]
        number = self._listed(tokens, verb)
        if number is None:
            number = _mended([one for one in tokens if one.kind is not belonging], verb)
        if number is None or (Kind.YES in kinds and offered not in (None, number)):
            return []
        # "No, three of us" declines a kit even if it is for three.
        return [*(denial if question == "kit" else []), Command(verb, number=number)]

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self._book.pack, self._call_sign)

    def _listed(self, tokens: Tokens, verb: str) -> int | None:
        """The number of a wording that the pack lists, if nothing that matters is around it."""
        tokens = [token for token in tokens if token.kind is not Kind.PAUSE]
        before = (*_IDLE, *_REPAIRS, Kind.ROUGHLY) if verb == SLOT else (*_IDLE, *_REPAIRS)
        for start, stop in combinations(range(len(tokens) + 1), 2):
            leads_in = all(token.kind in before for token in tokens[:start])
            if leads_in and all(token.kind in _IDLE for token in tokens[stop:]):
                words = " ".join(token.text for token in tokens[start:stop])
                if (number := self._book.numbers[verb].get(words)) is not None:
                    return number
        return None


def _mended(tokens: Tokens, verb: str) -> int | None:
    """The number that he meant, where he may also have given one that he did not."""
    tokens = [token for token in tokens if token.kind not in (Kind.PADDING, Kind.YES)]
    while tokens and tokens[0].kind in (Kind.PAUSE, *_REPAIRS):
        tokens = tokens[1:]
    if tokens and tokens[0].kind is Kind.NOT:  # "not two, three hours"
        tokens, marks = tokens[1:], (Kind.PAUSE, *_REPAIRS)
        if [token.kind for token in tokens] == [Kind.NUMBER, Kind.NUMBER, Kind.HOURS]:
            return _number(tokens[1:], verb)  # a transcript may lack the comma
    elif (number := _number(tokens, verb)) is not None:
        return number
    else:
        marks = (Kind.NOT, *_REPAIRS)
    for place, token in enumerate(tokens):
        if token.kind not in marks or _number(tokens[:place], verb) is None:
            continue
        first, second = tokens[:place], tokens[place + 1 :]
        meant = _mended(second, verb)
        if meant is not None and token.kind is Kind.NOT:  # "three hours, not two"
            return _number(first, verb) if _number(second, verb) else None
        if meant is not None and not _may_mend_a_part(first, second):
            return meant
    return None


def _may_mend_a_part(first: Tokens, second: Tokens) -> bool:
    """After "an hour and ten, no, twenty" he may still mean the hour."""
    numbers = [token for token in first if token.kind in (*_AMOUNTS, Kind.ARTICLE)]
    return len(numbers) > 1 and not any(token.kind is Kind.HOURS for token in second)


def _number(tokens: Tokens, verb: str) -> int | None:
    tokens = [token for token in tokens if token.kind is not Kind.PAUSE]
    if verb == SLOT:
        length = minutes(tokens)
        return length if length in SLOTS else None
    match tokens:
        case [Token(Kind.NUMBER, value)] | [Token(Kind.ARTICLE), Token(Kind.NUMBER, value)]:
            return int(value) if value.denominator == 1 else None
    return None
