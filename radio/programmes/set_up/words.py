"""Splits an answer at the set-up into numbers and known words, and keeps whatever else it holds.

It works on the text as it was typed or transcribed, because "2.5", "2:30", "2-3" and "-3" differ
only in their punctuation. A word or sign that it does not know becomes an UNKNOWN token.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from string import ascii_lowercase

from radio.language import patterns
from radio.language.normalise import normal
from radio.language.places import SET_UP
from radio.language.vocabulary import NOTHING
from radio.packs import Pack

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


class Kind(Enum):
    """What a token is. The pack lists the words of most kinds; see `_LISTS`."""

    NUMBER = auto()
    PART = auto()  # a fraction below one, such as "half"
    CLOCK = auto()  # hours and minutes, such as "2:30"; its value is in minutes
    HOURS = auto()
    MINUTES = auto()
    ARTICLE = auto()
    AND = auto()
    POINT = auto()
    OR = auto()
    BETWEEN = auto()
    ROUGHLY = auto()
    NOT = auto()
    REPAIR = auto()
    YES = auto()
    NO = auto()
    OVER = auto()
    PEOPLE = auto()
    GOAL = auto()
    PADDING = auto()
    PAUSE = auto()
    UNKNOWN = auto()


_LISTS = {
    Kind.PADDING: "set_up_hear_padding",
    Kind.HOURS: "set_up_hear_hour_words",
    Kind.MINUTES: "set_up_hear_minute_words",
    Kind.ARTICLE: "set_up_hear_articles",
    Kind.AND: "set_up_hear_and",
    Kind.POINT: "set_up_hear_point",
    Kind.OR: "set_up_hear_or",
    Kind.BETWEEN: "set_up_hear_between",
    Kind.ROUGHLY: "set_up_hear_roughly",
    Kind.NOT: "set_up_hear_not",
    Kind.REPAIR: "set_up_hear_repairs",
    Kind.PEOPLE: "set_up_hear_people",
    Kind.GOAL: "set_up_hear_goal_words",
}


@dataclass(frozen=True)
class Token:
    kind: Kind
    value: Fraction = Fraction(0)
    text: str = ""


class Lexicon:
    """The words of one pack that an answer with a number can be made of."""

    def __init__(self, pack: Pack, call_sign: str = "") -> None:
        # Where two entries have the same words, the later one counts.
        self._known = {
            words: Token(kind, Fraction(value), words)
            for text, kind, value in _entries(pack, call_sign)
            if (words := normal(text))
        }
        self._longest = max(len(words.split()) for words in self._known)

    def tokens(self, text: str) -> list[Token]:
        """Every word and sign of the text, with the longest known runs of words joined."""
        if len(text) > _LONGEST_ANSWER:
            return [Token(Kind.UNKNOWN)]
        pieces, tokens = list(_pieces(text)), []
        while pieces:
            token, used = pieces[0], 1
            for length in range(1, min(self._longest, len(pieces)) + 1):
                if known := self._known.get(" ".join(piece.text for piece in pieces[:length])):
                    token, used = known, length
            tokens.append(token)
            del pieces[:used]
        return tokens


def valued(pack: Pack, key: str) -> Iterator[tuple[str, Fraction]]:
    """The wordings and values in a line such as "1/2, half; 2, a couple, a pair"."""
    for group in pack.lines[key][0].text.split(";"):
        value, *wordings = (part.strip() for part in group.split(","))
        if re.fullmatch(r"\d+(/[1-9]\d*)?", value):
            yield from ((wording, Fraction(value)) for wording in wordings if normal(wording))


def _entries(pack: Pack, call_sign: str) -> Iterator[tuple[str, Kind, Fraction | int]]:
    known = pack.paraphrases
    units = pack.listed("set_up_hear_units")
    for unit, kind in zip(units[:1] + units[-1:], (Kind.HOURS, Kind.MINUTES), strict=False):
        # A unit may be cut short, or have another ending: "min", or "ora" for "ore".
        forms = [unit[:length] for length in range(3, len(unit) + 1)]
        forms += [unit[:-1] + letter for letter in ascii_lowercase]
        yield from ((form, kind, 0) for form in forms)
    for text in (*known.small_words, *_courtesies(pack)):
        yield text, Kind.PADDING, 0
    for verb, kind in (("affirm", Kind.YES), ("deny", Kind.NO), ("over", Kind.OVER)):
        yield from ((text, kind, 0) for text in pack.commands[verb])
    for text in (*known.fillers, call_sign):
        yield text, Kind.PADDING, 0
    for kind, key in _LISTS.items():
        yield from ((text, kind, 0) for text in pack.listed(key))
    for text, number in _spelt_numbers(pack):
        yield text, Kind.NUMBER, number
    for text, value in valued(pack, "set_up_hear_amounts"):
        yield text, Kind.PART if value < 1 else Kind.NUMBER, value


def _courtesies(pack: Pack) -> Iterator[str]:
    """Every form of the paraphrases that mean nothing at the set-up, such as "or so"."""
    for wording in pack.paraphrases.wordings:
        if NOTHING in wording.means and SET_UP in wording.at:
            for template in wording.say:
                for words, _ in patterns.WordTree(patterns.parse(template)).sentences():
                    yield " ".join(words)


def _spelt_numbers(pack: Pack) -> Iterator[tuple[str, int]]:
    """Each number as num2words spells it, and without the words that people leave out."""
    # The import is here because it loads sixty languages, which most evenings can spare.
    from num2words import CONVERTER_CLASSES, num2words

    language, own = pack.language.partition("-")[0], pack.numbers
    if language in CONVERTER_CLASSES:
        one, joiners = normal(own[0]), set(map(normal, pack.listed(_LISTS[Kind.AND])))
        for number in range(_HIGHEST_IN_WORDS + 1):
            spelt = normal(num2words(number, lang=language))
            for text in (spelt, " ".join(word for word in spelt.split() if word not in joiners)):
                yield text, number
                if number >= 100:
                    yield text.removeprefix(f"{one} "), number
    yield from ((word, number) for number, word in enumerate(own, 1))


def _pieces(text: str) -> Iterator[Token]:
    """Single words, figures and signs."""
    for found in _PIECE.finditer("".join(map(_spelt_out, unicodedata.normalize("NFC", text)))):
        if found["word"]:
            yield Token(Kind.UNKNOWN, text=normal(found[0]))
        elif not found["hyphen"]:
            kind, value = _meaning(found)
            yield Token(kind, Fraction(value), found[0])


def _spelt_out(sign: str) -> str:
    """A space goes before a sign such as "½", or "2½" would become twenty-one halves."""
    if unicodedata.decomposition(sign).startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", sign)
    return sign


def _meaning(found: re.Match[str]) -> tuple[Kind, Fraction | int]:
    if found["integer"]:
        return Kind.NUMBER, int(found[0])
    if found["below"] and 0 < int(found["above"]) < int(found["below"]):
        part = Fraction(int(found["above"]), int(found["below"]))
        return (Kind.NUMBER, int(found["whole"]) + part) if found["mixed"] else (Kind.PART, part)
    if found["hours"]:
        return Kind.CLOCK, 60 * int(found["hours"]) + int(found["minutes"])
    if decimals := found["decimals"]:
        units = int(found["units"] or 0)
        if decimals in ("00", "15", "30", "45"):  # "1.30" is how many people write 1:30
            return Kind.CLOCK, 60 * units + int(decimals)
        # "2,3" may be two numbers, and "2.50" may be either kind of figure.
        if decimals in ("5", "25", "75") or (len(decimals) == 1 and "." in found[0]):
            return Kind.NUMBER, Fraction(f"{units}.{decimals}")
    if found["dash"]:
        return Kind.OR, 0
    return (Kind.PAUSE if found["pause"] else Kind.UNKNOWN), 0
