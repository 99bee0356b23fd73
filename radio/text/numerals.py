"""Finds the Roman numerals that head a stanza or a chapter, and writes them as figures."""

import re
from collections.abc import Iterable

from radio.text.language import roman_value
from radio.text.layout import ends_sentence

_NEAR = 10  # lines

_ROMAN = r"(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_NUMERAL = rf"(?P<numeral>{_ROMAN}|{_ROMAN.lower()})"
_ALONE = re.compile(rf"[-\u2013\u2014#>*_(\[\u00a7 \t]*{_NUMERAL}[-\u2013\u2014#*_)\].: \t]*")
_BEFORE_WORDS = re.compile(
    rf"[#> \t]*(?P<marks>[*_]*)\(?{_NUMERAL}(?:\.?(?:--|\u2014| [-\u2013] ) *|[.):] +| {{2,}})"
    r"(?P<words>[\"'*_]*[^\W\d].*)"
)


def with_numbered_headings(text: str) -> str:
    """Make each heading's numeral a paragraph, such as "4.", which any language's voice can say."""
    lines = text.split("\n")
    found = {}
    for at, line in enumerate(lines):
        above = lines[at - 1].strip() if at else ""
        match = _ALONE.fullmatch(line) or _BEFORE_WORDS.fullmatch(line)
        # A wrapped sentence may also leave "I." at the start of a line.
        if match and (not above or ends_sentence(above) or _is_plain(match)):
            found[at] = match
    values = {roman_value(match["numeral"]) for match in found.values()}
    headings = {}
    for at, match in found.items():
        value = roman_value(match["numeral"])
        in_sequence = bool({value - 1, value + 1} & values)
        if _is_heading(match, in_sequence, lines, at):
            rest = match.groupdict().get("marks", "") + match.groupdict().get("words", "")
            headings[at] = f"\n{value}.\n\n{rest}"
    return "\n".join(headings.get(at, line) for at, line in enumerate(lines))


def _first_words(lines: Iterable[str]) -> str:
    return next(filter(None, map(str.strip, lines)), "")


def _is_plain(match: re.Match[str]) -> bool:
    """Whether a numeral stands alone on its line, and can be no word, initial or kiss."""
    numeral = match["numeral"]
    return match.re is _ALONE and len(numeral) > 1 and numeral.isupper() and "XX" not in numeral


def _is_heading(match: re.Match[str], in_sequence: bool, lines: list[str], at: int) -> bool:
    words = match.groupdict().get("words", "")
    above = _first_words(reversed(lines[max(at - _NEAR, 0) : at]))
    below = words or _first_words(lines[at + 1 : at + 1 + _NEAR])
    if not below:
        return False  # a signature
    if match.re is _BEFORE_WORDS:
        if match["numeral"] == "I" and re.match(r"[\W_]*I(?:--|\u2014| )", match[0]):
            return words.isupper() and len(words) > 3 and in_sequence  # "I--I ran."
        return in_sequence or (match["numeral"] == "I" and words.isupper())
    if _is_plain(match):
        return in_sequence or not at or not lines[at - 1].strip()
    if match["numeral"] != "I":
        return in_sequence or (not above and match["numeral"].isupper())
    if not match[0].strip(" \t.").isalpha() and match[0].lstrip().startswith("I"):
        return False  # "I--" breaks off
    set_apart = in_sequence and not (at and lines[at - 1].strip())
    return set_apart or not (above.rstrip("\"'").endswith("?") or below[0].islower())
