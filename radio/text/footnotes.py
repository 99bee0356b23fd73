"""Takes out footnote marks, and the notes that they lead to.

A paragraph that starts with "[1]" or "*" may be the story's own. It is a note only if the same
mark has stood earlier in the text, and is still waiting for its note.
"""

import re
import unicodedata
from collections import Counter
from functools import cache

from radio.text.language import any_language
from radio.text.layout import GAP, Paragraph, closed_up, ends_sentence, paragraphs
from radio.text.verse import is_verse

_RAISED = "[\u2070\u00b9\u00b2\u00b3\u2074-\u2079]"
_SIGNS = "[\u2020\u2021\u2016]{1,3}"
_STARS = r"(?:\\?\*){1,3}"
_IN_BRACKETS = rf"(?:[0-9]{{1,3}}[a-z]?(?:[,\u2013-] ?[0-9]{{1,3}})*|\*{{1,3}}|{_SIGNS}|\u00a7)"
_LETTER = r"(?:[A-Za-z]|[ivx]{2,5})"
_AFTER_STOP = r"(?<=[.,;:!?\"')])"
_ATTACHED = r"(?<=[\w.,;:!?\"')])"

_ALWAYS_MARKS = (
    r"\[\^[^\s\[\]]{1,40}\]",
    rf"\[\[?{_IN_BRACKETS}\]?\]\(#[^()\s]*\)",  # a link to the note
    rf"(?<![\]\\!])(?:\[{_IN_BRACKETS}\])+(?![(\]])",  # [words][1] is a link in Markdown
    rf"\{{(?:{_IN_BRACKETS}|[ivx]{{2,6}})\}}",
    rf"{_AFTER_STOP}\[{_LETTER}\](?![\w(\[])|(?<=[a-z])\[[A-Z]\]",
    rf"(?<=[^\W\d]{{2}}[.,;:!?\"])\({_IN_BRACKETS}\)|\((?:\*{{1,3}}|{_SIGNS})\)",
    rf"{_ATTACHED}(?<![0-9])\^(?:\{{[0-9]{{1,3}}\}}|[0-9]{{1,3}}\b\^?)",
    # Neither a square metre, a power nor the top of a fraction.
    rf"(?:(?<![0-9])|(?<=[0-9]{{4}}))(?<![\W\d]m)(?<![\W\d][kcm]m)(?<![\W\d](?:ft|yd))"
    rf"(?<!{_RAISED})\u207d?{_RAISED}++\u207e?(?![/\u2044])",
    rf"{_SIGNS}(?! ?[0-9]{{4}})|{_ATTACHED}\u00a7(?! ?[0-9])",
    # A raised figure that lost its height when it was copied: "at dusk.1 The miller".
    r"(?:(?<=[a-z]{4}[.,;!?])|(?<=[a-z][.,!?]\"))[0-9]{1,2}(?= [^\W\d]|[ \t]*$)",
)
# These are as often an editor's mending or a list's number, so each needs a note further on.
_MARKS_IF_NOTED = rf"\[{_LETTER}\](?!\w)|(?<=[^\W\d])\([0-9]{{1,2}}\)|(?<=[.!?] )\([0-9]{{1,2}}\)"
_MARK = re.compile(
    # Emphasis and blanked words are matched only so that their stars are passed over.
    r"(?P<no_mark>(?<![\w*\\])\*{1,3}(?=[^\s*.,;:!?])(?:[^*]|(?<=\w)\*+(?=\w))*+\*{1,3}"
    r"|\b(?:[^\W\d](?:\\?\*){2,}|[^\W\d]{2,3}(?:\\?\*){3,}|[b-df-hj-np-tv-xz]{2}\*\*))"
    rf"|{'|'.join(_ALWAYS_MARKS)}|{_ATTACHED}{_STARS}(?![\w*\\])|(?P<if_noted>{_MARKS_IF_NOTED})",
    re.MULTILINE,
)
_LABEL = (
    rf"(?:\[\^[^\s\[\]]{{1,40}}\]|\[(?:{_IN_BRACKETS}|{_LETTER})\]|[({{]{_IN_BRACKETS}[)}}]"
    rf"|{_RAISED}+|{_SIGNS}|\u00a7|{_STARS}(?![^*]*\w[.,!?]?\*)|\^?[0-9]{{1,3}}(?=[.)]? +[^a-z]))"
)
_NOTE = re.compile(rf"[ \t]*({_LABEL})(:?)(?=[.)]?\s*[_\"'(\[]*\w)")
_MENDED = re.compile(r"(?<=[^\W\d])\[([a-z]{1,4})\](?!\()|\[([^\W\d]{1,2})\](?=[a-z])")


@cache
def _heading() -> re.Pattern[str]:
    return re.compile(rf"(?i)[\W_]*{any_language('notes_heading')}[\W_]*")


@cache
def _named_note() -> re.Pattern[str]:
    return re.compile(rf"(?i)[_* \t]*{any_language('printed_label')} (?:[0-9]+|[A-Z]) ?[:.]")


@cache
def _amount() -> re.Pattern[str]:
    """An editor's figure, as in "we lost [40] men"."""
    return re.compile(rf"(?<=\w )\[[0-9]+\] {any_language('things')}\b")


def without_footnotes(text: str) -> str:
    found = paragraphs(text)
    reading = _Reading(found)
    kept = "".join(map(reading.story_in, range(len(found))))
    return _MENDED.sub(r"\1\2", closed_up(kept))


def _key(mark: str) -> str:
    """The same for a mark and its note, even if one is raised and the other is in brackets."""
    return unicodedata.normalize("NFKC", mark).partition("(#")[0].strip("[](){}^").replace("\\", "")


class _Reading:
    """Goes through a text's paragraphs in order."""

    def __init__(self, found: list[Paragraph]) -> None:
        self._found = found
        self._waiting: Counter[str] = Counter()  # marks whose notes have not yet come
        self._last_labelled = {
            _key(label[1]): at
            for at, paragraph in enumerate(found)
            for line in paragraph.written.split("\n")
            if (label := _NOTE.match(line)) and not label[1].isdecimal()
        }
        self._bracketed: set[str] = set()  # marks whose notes would be in brackets too
        self._story_indent = 0
        self._in_note = False
        self._in_notes = False  # under a heading, or in the last paragraph
        self._notes_until = 0  # the paragraph after a headed run of notes

    def story_in(self, at: int) -> str:
        """What is left of a paragraph when its notes and marks are gone."""
        paragraph = self._found[at]
        if _heading().fullmatch(paragraph.words):
            self._notes_until = self._end_of_notes(at)
        lines = paragraph.written.split("\n")
        is_last = at == len(self._found) - 1 and bool(re.match(r"\s*[0-9]+[.)]", lines[0]))
        self._in_notes = at < self._notes_until or bool(_heading().fullmatch(lines[0])) or is_last
        if self._is_note(lines, 0) or at < self._notes_until or self._continues_note(at):
            self._in_note = True
            for place in range(1, len(lines)):
                self._is_note(lines, place)
            return f"{GAP}\n\n"
        self._in_note, self._story_indent = False, paragraph.indent
        # Notes may also hang on the paragraph's foot, with no blank line above them.
        start = 0
        story = []
        for place in range(1, len(lines)):
            above = lines[place - 1]
            if _NOTE.match(lines[place]) and ends_sentence(_MARK.sub("", above) or "."):
                story.append(self._unmarked("\n".join(lines[start:place]), at))
                start = place
                if self._is_note(lines, place):
                    for below in range(place + 1, len(lines)):
                        self._is_note(lines, below)
                    return "\n".join(story) + f"\n{GAP}\n\n"
            elif place == 1 and _heading().fullmatch(above) and self._is_note(lines, place):
                return f"{GAP}\n\n"
        return "\n".join([*story, self._unmarked("\n".join(lines[start:]), at)])

    def _unmarked(self, text: str, at: int) -> str:
        def gap(mark: re.Match[str]) -> str:
            keys = [_key(each) for each in mark[0].replace("][", "]\n[").split("\n")]
            noted = self._last_labelled.get(keys[0], -1) >= at
            is_own = mark["if_noted"] or _amount().match(text, mark.start())
            opens = not text[: mark.start()].strip()
            if mark["no_mark"] or (is_own and (opens or not noted)):
                return mark[0]
            if not opens:
                self._waiting.update(keys)
                self._bracketed.update(keys if mark[0].startswith("[") else ())
            return GAP

        return _MARK.sub(gap, text)

    def _is_note(self, lines: list[str], place: int) -> bool:
        """If a note starts on this line, its mark waits no longer."""
        if _named_note().match(lines[place]):
            return True
        label = _NOTE.match("\n".join(lines[place : place + 5]))
        if not label:
            return False
        key = _key(label[1])
        if label[2] and re.match(r"\[[\^0-9]", label[1]):
            self._waiting.pop(key, None)
            return True
        if not self._waiting[key] or self._starts_list(label[1], lines[place:]):
            return False
        if label[1].isdecimal() and key in self._bracketed and not self._in_notes:
            return False
        self._waiting[key] -= 1
        return True

    def _starts_list(self, label: str, lines: list[str]) -> bool:
        """A list has items that no mark is waiting for, or that are no sentences."""
        if label == "*":
            return sum(line.lstrip().startswith("* ") for line in lines) > self._waiting["*"]
        if not label.isdecimal():
            return False
        numbers = [item[1] for line in lines if (item := _NOTE.match(line))]
        return not all(self._waiting[_key(number)] for number in numbers)

    def _continues_note(self, at: int) -> bool:
        """A note's later paragraphs are indented. So is verse, which a note would introduce."""
        paragraph, before = self._found[at], self._found[at - 1]
        if not self._in_note or paragraph.indent <= self._story_indent:
            return False
        if before.words.endswith((":", "--", "\u2014", ",")):
            return True
        is_heading = paragraph.words.isupper() or before.written.endswith("\n\n\n")
        return not is_heading and not is_verse([s.strip() for s in paragraph.words.split("\n")])

    def _end_of_notes(self, heading: int) -> int:
        """Under a heading, all is note as far as the last one whose mark is waiting."""
        end, waiting = 0, +self._waiting
        for at in range(heading + 1, len(self._found)):
            words = self._found[at].words
            label = _NOTE.match(words)
            if label and waiting[_key(label[1])]:
                waiting[_key(label[1])] -= 1
                end = at + 1
            elif _named_note().match(words):
                end = at + 1
            elif not end or not waiting.total() or words.isupper():
                break
        # Notes in brackets are gone by now, and may have left their heading behind.
        if not end and re.search(any_language("printed_label"), self._found[heading].words, re.I):
            return heading + 1
        return end
