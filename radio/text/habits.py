"""Adapts what people type for the eye (directions, emphasis, lists, verse) to be read aloud."""

import re
from itertools import groupby, pairwise

from radio.text.hyphens import with_whole_words
from radio.text.language import any_language
from radio.text.layout import ends_sentence
from radio.text.verse import FULL_LINE, is_verse

# Rows of dashes or stars between paragraphs, which could pass for blanked words.
_DIVIDER = re.compile(r"^[ \t]*(?:[-*_=~\u2014\u2042][ \t]*){3,}$", re.MULTILINE)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\s*_])([^*_]{0,300}[^\s*_])\1(?![\w*])")
_ITEM = re.compile(r"(?:[-*+\u2013] |[\u2022\u00b7] ?|[a-z]\) |([0-9]{1,2})[.)] )(?=.*\w)")
_TIMED = r"pause[ :,]*(?:for )?([0-9]+(?:[.,][0-9]+)?) ?(?:s|secs?|seconds?)?"
_WRAPPED = 50  # letters; a shorter line was ended on purpose
_SHORT_ITEM = 30
_BETWEEN_ITEMS = "[pause 0.5]"  # at a comma alone, Piper may rest for only a tenth of a second

# These are in every language, since the pack's is not yet known.
_DIRECTION, _MANNER = any_language("directions"), any_language("manners")
# Inside a sentence, "he knocked (softly)" and "we did *laugh*" are the story's own words.
# Each pattern starts with its bracket, and looks back from there, which is far quicker.
_BETWEEN = r"(?<![\w,]\s.)(?<![\w*].)"
_STAGE_DIRECTIONS = (
    (rf"[(<*]{_TIMED}[)>*]", r"[pause \1]"),
    (rf"[(\[<] ?(?:{_DIRECTION})[.!]? ?[)\]>]", "[pause]"),
    (rf"\*{_BETWEEN}(?:{_DIRECTION})\*(?![\w*.,!?]| (?-i:[a-z]))", "[pause]"),
    (rf"[(\[](?:(?<=\[)|{_BETWEEN})(?:{_MANNER})[)\]]", ""),
)


def as_told(text: str, language: str) -> str:
    """Turn directions into pause marks, drop emphasis marks, and add pauses to lists and verse."""
    text = directed(_DIVIDER.sub("", text))
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2", text)
    text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    page = max(map(len, text.split("\n")))
    lines = with_whole_words(text, language).split("\n")
    _pause_verse(lines, page, listed=_pause_lists(lines))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def with_line_end(line: str) -> str:
    """The line with a pause after it, and a comma that keeps the voice from falling there."""
    comma = "," if line[-1:].isalnum() else ""
    return f"{line}{comma} {_BETWEEN_ITEMS}"


def directed(text: str) -> str:
    for written, meant in _STAGE_DIRECTIONS:
        text = re.sub(written, meant, text, flags=re.IGNORECASE)
    return text


def _pause_verse(lines: list[str], page: int, listed: set[int]) -> None:
    for is_free, run in groupby(range(len(lines)), lambda at: bool(lines[at]) and at not in listed):
        stanza = list(run)
        if is_free and is_verse([lines[at] for at in stanza], page):
            for at, below in pairwise(stanza):
                if _needs_pause(lines[at], lines[below]):
                    lines[at] = with_line_end(lines[at])


def _needs_pause(line: str, below: str) -> bool:
    if line.endswith("]") or below.lower().startswith("[pause"):
        return False
    if below[0].islower():
        return len(line) < FULL_LINE or not line[-1].isalnum()  # or else the margin cut it
    return line.endswith(":") or not ends_sentence(line)


def _pause_lists(lines: list[str]) -> set[int]:
    """Changes the lines of each list, and tells which they were."""
    at = 0
    listed: set[int] = set()
    while at < len(lines):
        items = _marked_items(lines, at) or _bare_items(lines, at)
        for first, last in items:
            listed.update(range(first, last + 1))
            if mark := _ITEM.match(lines[first]):
                lines[first] = lines[first][mark.end() :]
            if lines[last][-1].isalnum() or lines[last][-1] == ")":
                lines[last] += "." if last == items[-1][1] else ","
            if lines[last][-1] in ",;":
                lines[last] += f" {_BETWEEN_ITEMS}"
        at = items[-1][1] + 1 if items else at + 1
    return listed


def _marked_items(lines: list[str], at: int) -> list[tuple[int, int]]:
    """Find each list item's first and last line. A number alone or out of turn is the story's."""
    items: list[tuple[int, int]] = []
    opening = _ITEM.match(lines[at])
    if not opening:
        return items
    apart = not (at and lines[at - 1][-1:].isalnum())
    while at < len(lines) and (mark := _ITEM.match(lines[at])):
        # Markdown lets every item be numbered 1.
        if mark[1] not in (("1", str(len(items) + 1)) if opening[1] else (None,)):
            break
        first = at
        while at + 1 < len(lines) and _goes_on(lines[at], lines[at + 1]):
            at += 1
        items.append((first, at))
        at += 2 if lines[at + 1 : at + 2] == [""] else 1
    return items if len(items) > 1 or (apart and not opening[1]) else []


def _goes_on(line: str, following: str) -> bool:
    if not following or _ITEM.match(following):
        return False
    return following[0].islower() or len(line) >= _WRAPPED


def _bare_items(lines: list[str], at: int) -> list[tuple[int, int]]:
    """Find the items of a list with no marks, which are short lines under a colon."""
    if not "".join(lines[max(at - 2, 0) : at]).endswith(":"):
        return []
    end = at
    while end < len(lines) and 0 < len(lines[end]) <= _SHORT_ITEM:
        end += 1
    return [(line, line) for line in range(at, end)] if end - at > 2 else []
