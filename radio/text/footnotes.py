"""Takes out footnote marks, and the notes that they lead to.

A paragraph that starts with "[1]" or "*" may be the story's own. It is a note only if the same
mark has stood earlier in the text, and is still waiting for its note.
"""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from radio.text.language import any_language
from radio.text.layout import GAP, Paragraph, closed_up, ends_sentence, paragraphs
from radio.text.verse import is_verse

_LOOK_AHEAD = 12  # lines; enough to tell a note from a list, or from italics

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
# These may be an editor's mending, a list's number or a blanked word, so each needs its note.
_DOUBTFUL_MARKS = rf"\[{_LETTER}\](?!\w)|(?<=[^\W\d])\([0-9]{{1,2}}\)|(?<=[.!?] )\([0-9]{{1,2}}\)"
_STARRED_WORD = (
    r"\b(?P<word>[^\W\d](?=\\?\*\\?\*)|[^\W\d]{2,3}(?=(?:\\?\*){3})|[b-df-hj-np-tv-xz]{2}(?=\*\*))"
    r"(?:\\?\*)+"
)
# This is matched only so that its stars are passed over.
_EMPHASIS = r"(?<![\w*\\])\*{1,3}(?=[^\s*.,;:!?])(?:[^*]|(?<=\w)\*+(?=\w))*+\*{1,3}"
_MARK = re.compile(
    rf"(?P<emphasis>{_EMPHASIS})|{_STARRED_WORD}(?![\w*\\])|{'|'.join(_ALWAYS_MARKS)}"
    rf"|{_ATTACHED}{_STARS}(?![\w*\\])|(?P<doubtful>{_DOUBTFUL_MARKS})",
    re.MULTILINE,
)
_LABEL = (
    rf"(?:\[\^[^\s\[\]]{{1,40}}\]|\[(?:{_IN_BRACKETS}|{_LETTER})\]|[({{]{_IN_BRACKETS}[)}}]"
    rf"|{_RAISED}+|{_SIGNS}|\u00a7|{_STARS}(?![^*]*\w[.,!?]?\*)|\^?[0-9]{{1,3}}(?=[.)]? +[^a-z]))"
)
_NOTE = re.compile(rf"[ \t]*({_LABEL})(:?)(?=[.)]?\s*[_\"'(\[]*\w)")
_MENDED = re.compile(r"(?<=[^\W\d])\[([a-z]{1,4})\](?!\()|\[([^\W\d]{1,2})\](?=[a-z])")
_HEADING = re.compile(rf"(?i)[\W_]*{any_language('notes_heading')}[\W_]*")
# A label such as "Footnote 1:", which is surely a note, or "Note 1.", which may be.
_NAMED_NOTE = re.compile(
    rf"(?i)[_* \t]*(?:(?P<sure>{any_language('printed_label')})|{any_language('note_label')})"
    r" (?P<key>[0-9]+|[A-Z]) ?[:.]"
)
# An editor's figure, as in "we lost [40] men".
_AMOUNT = re.compile(rf"(?<=\w )\[[0-9]+\] {any_language('things')}\b")


def without_footnotes(text: str) -> str:
    found = paragraphs(text)
    remover = _NoteRemover(found)
    kept = "".join(map(remover.story_in, range(len(found))))
    return _MENDED.sub(r"\1\2", closed_up(kept))


def _key(mark: str) -> str:
    """A key that is the same for a mark and its note, even if one is raised and one bracketed."""
    return unicodedata.normalize("NFKC", mark).partition("(#")[0].strip("[](){}^").replace("\\", "")


class _NoteRemover:
    """Goes through a text's paragraphs in order, and removes their notes and marks."""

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
        self._expects_notes = False  # so that a bare number may be the label of a bracketed mark
        self._notes_until = 0  # the paragraph after a headed run of notes

    def story_in(self, at: int) -> str:
        """What is left of a paragraph when its notes and marks are gone."""
        paragraph = self._found[at]
        lines = paragraph.written.split("\n")
        if _HEADING.fullmatch(paragraph.words):
            self._notes_until = self._end_of_notes(at)
        is_headed = bool(_HEADING.fullmatch(lines[0]))
        is_last = at == len(self._found) - 1 and bool(re.match(r"\s*[0-9]+[.)]", lines[0]))
        self._expects_notes = at < self._notes_until or is_headed or is_last

        first = 1 if is_headed else 0
        if self._takes_notes(lines, first) or at < self._notes_until or self._continues_note(at):
            self._in_note = True
            return f"{GAP}\n\n"
        self._in_note, self._story_indent = False, paragraph.indent

        # Notes may also hang on the paragraph's foot, with no blank line above them.
        story, start = [], 0
        for place, (above, line) in enumerate(pairwise(lines), 1):
            if _NOTE.match(line) and ends_sentence(_MARK.sub("", above)):
                story.append(self._unmarked("\n".join(lines[start:place]), at))
                start = place
                if self._takes_notes(lines, place):
                    return "\n".join([*story, f"{GAP}\n\n"])
        return "\n".join([*story, self._unmarked("\n".join(lines[start:]), at)])

    def _unmarked(self, text: str, at: int) -> str:
        opening = len(text) - len(text.lstrip())

        def has_note(key: str) -> bool:
            return self._last_labelled.get(key, -1) >= at

        def gap(mark: re.Match[str]) -> str:
            word = mark["word"] or ""
            keys = [_key(each) for each in re.split(r"(?<=\])(?=\[)", mark[0][len(word) :])]
            is_doubtful = word or mark["doubtful"] or _AMOUNT.match(text, mark.start())
            opens = mark.start() == opening and not word
            if mark["emphasis"] or (is_doubtful and (opens or not has_note(keys[0]))):
                return mark[0]
            if not opens:
                self._waiting.update(keys)
                if mark[0].startswith("["):
                    self._bracketed.update(keys)
            return word + GAP

        return _MARK.sub(gap, text)

    def _takes_notes(self, lines: list[str], first: int) -> bool:
        """Whether a note starts on that line. If so, it answers its mark, as do those below it."""
        if not self._takes_note(lines[first : first + _LOOK_AHEAD]):
            return False
        for place in range(first + 1, len(lines)):
            self._takes_note(lines[place : place + _LOOK_AHEAD])
        return True

    def _takes_note(self, lines: list[str]) -> bool:
        text = "\n".join(lines)
        if named := _NAMED_NOTE.match(text):
            is_awaited = self._waiting.pop(named["key"], 0)
            return bool(named["sure"] or is_awaited)
        label = _NOTE.match(text)
        if not label:
            return False
        key = _key(label[1])
        if label[2] and re.match(r"\[[\^0-9]", label[1]):  # as Markdown defines one
            self._waiting.pop(key, None)
            return True
        if not self._waiting[key] or self._starts_list(label[1], lines):
            return False
        if label[1].isdecimal() and key in self._bracketed and not self._expects_notes:
            return False
        self._waiting[key] -= 1
        return True

    def _starts_list(self, label: str, lines: list[str]) -> bool:
        """Whether these lines are a list, which is known by items that no mark is waiting for."""
        if label == "*":
            return sum(line.lstrip().startswith("* ") for line in lines) > self._waiting["*"]
        if not label.isdecimal():
            return False
        numbers = [item[1] for line in lines if (item := _NOTE.match(line))]
        return not all(self._waiting[_key(number)] for number in numbers)

    def _continues_note(self, at: int) -> bool:
        """Whether this paragraph is indented under a note, and is not verse or a heading."""
        paragraph, before = self._found[at], self._found[at - 1]
        if not self._in_note or paragraph.indent <= self._story_indent:
            return False
        if before.words.endswith((":", "--", "\u2014", ",")):
            return True
        is_heading = paragraph.words.isupper() or before.written.endswith("\n\n\n")
        return not is_heading and not is_verse([s.strip() for s in paragraph.words.split("\n")])

    def _end_of_notes(self, heading: int) -> int:
        """Find the end of a heading's notes, which is after the last whose mark is waiting."""
        end, waiting = 0, +self._waiting
        for at in range(heading + 1, len(self._found)):
            words = self._found[at].words
            label = _NOTE.match(words)
            if label and waiting[_key(label[1])]:
                waiting[_key(label[1])] -= 1
                end = at + 1
            elif _NAMED_NOTE.match(words):
                end = at + 1
            elif not end or not waiting.total() or words.isupper():
                break
        # Notes in brackets are gone by now, and may have left their heading behind.
        if not end and re.search(any_language("printed_label"), self._found[heading].words, re.I):
            return heading + 1
        return end
