"""Tells lines that were ended on purpose from prose that was wrapped to fit a page."""

import re
from itertools import pairwise

from radio.text.language import any_language
from radio.text.layout import ends_sentence

FULL_LINE = 55  # letters; a line of this length may have been ended by the margin
_FULL_COLUMN = 45  # the same length for a newspaper's column
_USUAL_PAGE = 72

_CAPITAL = re.compile(r"[\W_]*(\w)")
_INNER_STOP = re.compile(r"[a-z][.!?]\W* [A-Z]")
_RHYME = re.compile(r"\b(\w*?)([aeiou]+[^\Waeiou]+e?|[aeiou]{2})\W*$")
_LINE_NUMBER = re.compile(r"(?<=\S) {3,}[0-9]{0,3}[05][ \t]*$", re.MULTILINE)
_NEVER_A_NAME = re.compile(rf"(?!I\b){any_language('line_opener')}\b(?![.-])(?! [A-Z][a-z])")
_LEANS_FORWARD = re.compile(rf"(?i)\b{any_language('ends_no_line')}$")


def opens_a_line(words: str) -> bool:
    """Whether these start with a word that has no capital in the middle of a sentence."""
    return bool(_NEVER_A_NAME.match(words))


def without_line_numbers(text: str) -> str:
    """Remove the numbers that editions of poems put in the margin of every fifth line."""
    lines = text.split("\n")
    for at, line in enumerate(lines):
        if _LINE_NUMBER.search(line):
            near = [each.strip() for each in lines[max(at - 3, 0) : at + 4] if each.strip()]
            in_table = sum(each[-1].isdecimal() for each in near) > 1
            if len(near) > 3 and not in_table and is_verse(near):
                lines[at] = _LINE_NUMBER.sub("", line)
    return "\n".join(lines)


def is_verse(lines: list[str], page: int = 0) -> bool:
    """Whether one paragraph's `lines` are verse. `page` is the longest line in the whole text."""
    # Only a break inside a sentence says anything about why the line was ended.
    breaks = [(line, below) for line, below in pairwise(lines) if not ends_sentence(line)]
    if not breaks:
        return False
    longest = max(map(len, lines))
    like_prose = any(_INNER_STOP.search(line) or _LEANS_FORWARD.search(line) for line in lines)
    room = 0.9 * longest
    # Lines of one length that are far short of the page are a poem's, or a newspaper cutting's.
    if not like_prose:
        room = max(room, 0.65 * min(page, _USUAL_PAGE))
    early = sum(len(line) + 1 + len(below.split()[0]) <= room for line, below in breaks)
    openers = sum(opens_a_line(below) for _, below in breaks)
    punctuated = longest < FULL_LINE and all(not line[-1].isalnum() for line, _ in breaks)
    if all(map(_has_capital, lines)) and not all(line.isupper() for line in lines):
        return bool(openers or early or punctuated) or not _could_be_names(lines, breaks)
    if openers >= max(2, len(breaks) / 4):
        return True
    if len(lines) > 2 and longest <= _USUAL_PAGE and early >= max(2, len(breaks) / 2):
        return True
    if longest >= FULL_LINE:
        return False
    if len(lines) > 2 and not re.search(r"[.!?:]", " ".join(lines)):
        return True
    in_capitals = len(lines) > 2 and all(line.isupper() for line in lines)
    return not like_prose and ((punctuated and len(breaks) > 1) or in_capitals or _rhymes(lines))


def _could_be_names(lines: list[str], breaks: list[tuple[str, str]]) -> bool:
    """Whether this may be prose in which every line starts with a name or "I" by chance."""
    leaning = sum(bool(_LEANS_FORWARD.search(line)) for line, _ in breaks)
    longest = max(map(len, lines))
    if leaning > len(breaks) / 4:
        return True
    if len(breaks) > 1:
        return longest >= FULL_LINE and len(breaks) < 3
    return longest >= _FULL_COLUMN or len(lines[-1]) < 0.6 * longest


def _rhymes(lines: list[str]) -> bool:
    """Whether the last line's end is spelt like that of either of the two above it."""
    *others, last = (_RHYME.search(line[-30:]) for line in lines[-3:])
    if not last or len(lines) % 2 or re.fullmatch(any_language("word_ending"), last[2]):
        return False
    return any(other and other[2] == last[2] and other[1] != last[1] for other in others)


def _has_capital(line: str) -> bool:
    first = _CAPITAL.match(line)
    return bool(first and first[1].isupper())
