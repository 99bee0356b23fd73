"""Splits an answer into tokens: numbers, known words with their tags, and whatever else it holds.

It reads the text before it is normalised, because "2.5", "2:30", "2-3" and "-3" differ only in
their punctuation.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum
from fractions import Fraction
from string import ascii_lowercase
from typing import NamedTuple

from radio.language.normalise import normal, words_of
from radio.language.patterns import Mark, WordTree, any_of, literal, parse
from radio.language.places import SET_UP
from radio.language.vocabulary import NOTHING, Vocabulary

_HIGHEST_IN_WORDS = 999
_LONGEST_ANSWER = 200  # characters
_PIECE = re.compile(
    r"""
    (?P<mixed>(?P<whole>\d+)(?:\ *-\ *|\ +))?(?P<above>\d+)[/\u2044](?P<below>\d+)
    | (?P<hours>\d+):(?P<minutes>[0-5]\d)(?!\d)
    | (?P<units>\d+|(?<![\w.])(?=\.))[.,](?P<decimals>\d+)
    | (?P<integer>\d+)
    | (?P<word>[^\W\d_]+(?:['\u2019][^\W\d_]+)*)
    | (?P<hyphen>(?<=\w)-(?=[^\W\d_]))
    | (?P<dash>[-\u2010-\u2015])
    | (?P<pause>[,.;!?\u2026"'()\u2018\u2019\u201c\u201d]+)
    | \S
    """,
    re.VERBOSE,
)


class Tag(Enum):
    """What a token is. Where the value is a text, it is the key of the line with the words."""

    PADDING = "set_up_hear_padding"
    HOURS = "set_up_hear_hour_words"
    MINUTES = "set_up_hear_minute_words"
    ARTICLE = "set_up_hear_articles"
    AND = "set_up_hear_and"
    POINT = "set_up_hear_point"
    OR = "set_up_hear_or"
    BETWEEN = "set_up_hear_between"
    ROUGHLY = "set_up_hear_roughly"
    NOT = "set_up_hear_not"
    REPAIR = "set_up_hear_repairs"
    PEOPLE = "set_up_hear_people"
    GOAL = "set_up_hear_goal_words"
    NUMBER = 1
    PART = 2  # a fraction below one, such as "half"
    CLOCK = 3  # hours and minutes, such as "2:30"; the token's value is in minutes
    YES, NO, OVER, PAUSE, UNKNOWN = range(4, 9)


class Token(NamedTuple):
    tag: Tag
    value: Fraction = Fraction(0)
    text: str = ""


Tokens = Sequence[Token]


def tags(tokens: Tokens) -> list[Tag]:
    return [token.tag for token in tokens]


def without(tokens: Tokens, *unwanted: Tag) -> Tokens:
    return [token for token in tokens if token.tag not in unwanted]


def trimmed(tokens: Tokens, *, start: Sequence[Tag] = (), end: Sequence[Tag] = ()) -> Tokens:
    """The tokens without any run of these tags at the `start`, or of these at the `end`."""
    while tokens and tokens[0].tag in start:
        tokens = tokens[1:]
    while tokens and tokens[-1].tag in end:
        tokens = tokens[:-1]
    return tokens


def splits(tokens: Tokens, *at: Tag) -> Iterator[tuple[Tokens, Tag, Tokens]]:
    """For each token with one of these tags: what comes before it, its tag, and what follows."""
    for place, token in enumerate(tokens):
        if token.tag in at:
            yield tokens[:place], token.tag, tokens[place + 1 :]


class Tokeniser:
    def __init__(self, known: Vocabulary, call_sign: str = "") -> None:
        # Where two entries have the same words, the later one counts.
        entries = {normal(text): (tag, value) for text, tag, value in _entries(known, call_sign)}
        options = (
            (Mark("token", Token(tag, Fraction(value), words)), *literal(words))
            for words, (tag, value) in entries.items()
        )
        self._tree = WordTree(any_of(options))

    def tokens(self, text: str) -> Tokens:
        """Every word and sign of the text, with the longest known runs of words joined."""
        if len(text) > _LONGEST_ANSWER:
            return [Token(Tag.UNKNOWN)]
        pieces, tokens = list(_pieces(text)), []
        while pieces:
            token, used = pieces[0], 1
            for length, (mark,) in self._tree.beginnings(piece.text for piece in pieces):
                token, used = mark.value, length
            tokens.append(token)
            del pieces[:used]
        return tokens


def _entries(known: Vocabulary, call_sign: str) -> Iterator[tuple[str, Tag, Fraction | int]]:
    """Every word or phrase that has a tag, with its value."""
    units, commands = known.listed("set_up_hear_units"), known.commands
    for tag, texts in (
        (Tag.HOURS, _inflections(units[:1])),
        (Tag.MINUTES, _inflections(units[-1:])),
        (Tag.PADDING, (*known.paraphrases.small_words, *_courtesies(known))),
        (Tag.YES, commands["affirm"]),
        (Tag.NO, commands["deny"]),
        (Tag.OVER, commands["over"]),
        (Tag.PADDING, (*known.paraphrases.fillers, call_sign)),
        *((tag, known.listed(tag.value)) for tag in Tag if isinstance(tag.value, str)),
    ):
        yield from ((text, tag, 0) for text in texts)
    for text, value in (*_spelt_numbers(known), *known.valued("set_up_hear_amounts")):
        yield text, Tag.PART if 0 < value < 1 else Tag.NUMBER, value


def _inflections(units: Sequence[str]) -> Iterator[str]:
    """A unit may be cut short, or have another ending: "min", or "ora" for "ore"."""
    for unit in units:
        yield from (unit[:length] for length in range(3, len(unit) + 1))
        yield from (unit[:-1] + letter for letter in ascii_lowercase)


def _courtesies(known: Vocabulary) -> Iterator[str]:
    """Every form of the paraphrases that mean nothing at the set-up, such as "or so"."""
    for wording in known.paraphrases.wordings:
        if NOTHING in wording.means and SET_UP in wording.at:
            tree = WordTree(any_of(map(parse, wording.say)))
            yield from (" ".join(words) for words, _ in tree.sentences())


def _spelt_numbers(known: Vocabulary) -> Iterator[tuple[str, Fraction | int]]:
    """Each number as num2words spells it, and without the words that people leave out."""
    # The import is here because it loads sixty languages, which most evenings can spare.
    from num2words import CONVERTER_CLASSES, num2words

    if (language := known.language.partition("-")[0]) in CONVERTER_CLASSES:
        one, joiners = normal(known.numbers[0]), set(map(normal, known.listed(Tag.AND.value)))
        for number in range(_HIGHEST_IN_WORDS + 1):
            spelt = normal(num2words(number, lang=language))
            for text in (spelt, " ".join(word for word in spelt.split() if word not in joiners)):
                yield text, number
                if number >= 100:
                    yield text.removeprefix(f"{one} "), number
    yield from ((word, number) for number, word in enumerate(known.numbers, 1))


def _pieces(text: str) -> Iterator[Token]:
    """The single words, figures and signs of the text."""
    for found in _PIECE.finditer("".join(map(_spelt_out, unicodedata.normalize("NFC", text)))):
        if found["word"]:
            yield from (Token(Tag.UNKNOWN, text=word) for word in words_of(found[0]))
        elif not found["hyphen"]:
            tag, value = _figure_or_sign(found)
            yield Token(tag, Fraction(value), found[0])


def _spelt_out(sign: str) -> str:
    """Writes "½" as " 1/2". Without the space, "2½" would become twenty-one halves."""
    if unicodedata.decomposition(sign).startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", sign)
    return sign


def _figure_or_sign(found: re.Match[str]) -> tuple[Tag, Fraction | int]:
    if found["integer"]:
        return Tag.NUMBER, int(found[0])
    if found["below"] and 0 < int(found["above"]) < int(found["below"]):
        part = Fraction(int(found["above"]), int(found["below"]))
        return (Tag.NUMBER, int(found["whole"]) + part) if found["mixed"] else (Tag.PART, part)
    if found["hours"]:
        return Tag.CLOCK, 60 * int(found["hours"]) + int(found["minutes"])
    if decimals := found["decimals"]:
        units = int(found["units"] or 0)
        if decimals in ("00", "15", "30", "45"):  # "1.30" is how many people write 1:30
            return Tag.CLOCK, 60 * units + int(decimals)
        # "2,3" may be two numbers, and "2.50" may be either kind of figure.
        if decimals in ("5", "25", "75") or (len(decimals) == 1 and "." in found[0]):
            return Tag.NUMBER, Fraction(f"{units}.{decimals}")
    if found["dash"]:
        return Tag.OR, 0
    return (Tag.PAUSE if found["pause"] else Tag.UNKNOWN), 0
