"""Takes out what a book labels as no part of its text: pictures, page marks and notes."""

import re
from collections.abc import Iterator
from functools import partial

from radio.text.language import any_language
from radio.text.layout import GAP, Paragraph, closed_up, ends_sentence, paragraphs

_LONGEST_INSERT = 10_000  # letters; a bracket that closes later than this is another's
_NUMBER = r"(?:[0-9]{1,4}[a-z]?|[ivxlc]{1,8}|[a-z])\b"
_PAGE_NUMBER = r"(?:[. _]*[0-9]{1,4}(?:-[0-9]+)?|[. _]+[ivxlc]{1,8})\.?"
_BRACKET = re.compile(r"[\[\]]")
_BLANK_LINE = re.compile(r"\n[ \t]*\n|\Z")
# A picture of a chapter's first letter: [Illustration: T]he mill.
_INITIAL = re.compile(r"\[[^:\]]+: *(\"?[A-Z])\](?=[^\W\d])")
_CAPITALS = re.compile(
    r"[ \t]*\n(?=.*[A-Z]{3})[^a-z\n]{3,100}(?=\n\n|\s*\Z)"
)  # under [Illustration]
_BOX = re.compile(r"[+|][-=+|_ ]{5}")
_PAGE_HEAD = re.compile(r"(?:[0-9]{1,4}(?: +[^a-z\n]{4,60})?|[^a-z\n]{4,60} [0-9]{1,4})")

_PICTURE, _NOTE, _PAGE, _EDITOR_NOTE, _REMARK = map(
    any_language, ("picture_label", "note_label", "page_label", "editor_note", "remark")
)
_PRONOUN = rf"\b{any_language('pronoun')}\b"
_NUMBERED = rf"\.?(?: ?{_NUMBER})?[_*]*"
_compiled = partial(re.compile, flags=re.IGNORECASE | re.MULTILINE)

# "[Picture: a barn]" and "[Picture]" are labelled, and "[picture this]" is not.
_LABEL = (
    rf"[ _*]*(?:{_EDITOR_NOTE}|(?:{_PICTURE}|{_NOTE}){_NUMBERED} ?(?:[:.\]\n\u2013\u2014]|-[- ])"
    rf"|(?=(?-i:[A-Z])){_PICTURE} {any_language('before_subject')} )"
)
_OPENING = _compiled(rf"(?:(?<!\S)\*|\^(?=\[))?(?<![!\\])\[(?:(?<=\^\[)|{_LABEL})")
_NAMED_MARK = _compiled(rf"\[{_NOTE} ([0-9]+|[A-Z])\]")  # [Footnote 1] is as [1]
# Page marks, and labels in other brackets than square ones.
_WHOLE = _compiled(
    rf"(?<!\\)[\[{{<] ?(?:{_PAGE}{_PAGE_NUMBER}|{_REMARK}) ?[\]}}>](?!\()"
    rf"|\{{ ?(?:{_PICTURE}|{_NOTE}){_NUMBERED}(?::[^{{}}]{{0,2000}})?\}}"
    rf"|\((?:{_EDITOR_NOTE}|{any_language('printed_label')}{_NUMBERED}(?=[:)]))"
    r"(?:[^()]|\([^()]{0,200}\)){0,2000}\)"
    rf"|(?<!\\)\[[^\[\]]{{1,2000}}(?:--|\u2014) ?_?{any_language('editor')}\.?_?\.?\]"
    rf"|^[ \t]*(?:[-\u2013\u2014]+ ?(?:{_PAGE}\.? )?[0-9]{{1,4}} ?[-\u2013\u2014]+"
    rf"|(?<=\n\n){_PAGE}\.? [0-9]{{1,4}}(?=\n\n)|-+File: .*)[ \t]*$"
)
# Outside brackets, a caption must be told from a sentence such as "Map 3 was wrong."
_CAPTION = _compiled(
    rf"[_*]*(?:{_PICTURE}\.? {_NUMBER}[_*]*(?:\.?(?:--|\u2014| [-\u2013] )|:|\.?\Z"
    rf"|\. +(?![^.]*{_PRONOUN})(?=[_*]*(?-i:[A-Z])[^.!?]*[.!?]?[_*]*\Z))"
    rf"|{any_language('printed_label')}:)"
)
_EDITOR = _compiled(rf"[\W_]*{_EDITOR_NOTE}[_*]*(?:[:.\u2014]|--|[ |]*$)")
_EDITING = _compiled(rf"(?s)(?!.*(?<!['\"]){_PRONOUN}).*?\b{any_language('editing')}\b")


def without_inserts(text: str) -> str:
    """Remove the inserts, and join any sentence that one had cut in two."""
    text = "".join(_outside_brackets(_WHOLE.sub(GAP, text)))
    kept = [
        f"{GAP}\n\n" if unwanted else paragraph.written
        for paragraph, unwanted in _judged(paragraphs(text))
    ]
    return closed_up("".join(kept))


def _outside_brackets(text: str) -> Iterator[str]:
    closings, at = _closings(text), 0
    while opening := _OPENING.search(text, at):
        bracket = text.index("[", opening.start())
        # One that is never closed ends with its paragraph.
        end = closings.get(bracket) or next(_BLANK_LINE.finditer(text, bracket)).start()
        yield text[at : opening.start()]
        at = end
        if initial := _INITIAL.match(text, bracket):
            yield initial[1]
        elif mark := _NAMED_MARK.fullmatch(text, bracket, end):
            yield f"[{mark[1]}]"
        else:
            yield GAP
            if text[bracket + 1 : end - 1].isalpha() and (caption := _CAPITALS.match(text, end)):
                at = caption.end()
    yield text[at:]


def _closings(text: str) -> dict[int, int]:
    """Map each opening bracket's place to the end of its closing bracket."""
    closings, opened = {}, []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] == "[":
            opened.append(bracket.start())
        elif opened and bracket.start() - (start := opened.pop()) <= _LONGEST_INSERT:
            closings[start] = bracket.end()
    return closings


def _judged(found: list[Paragraph]) -> Iterator[tuple[Paragraph, bool]]:
    """Yield each paragraph, and whether it is an insert that has no brackets round it."""
    heading: Paragraph | None = None  # of the editor's note that is being read
    for at, paragraph in enumerate(found):
        words = paragraph.words
        if _EDITOR.match(words):
            heading = None if _BOX.match(words) else paragraph
            yield paragraph, True
        elif heading and _goes_on(heading, found[at - 1], paragraph):
            yield paragraph, True
        else:
            heading = None
            is_caption = words.count("\n") < 3 and bool(_CAPTION.match(words))
            yield paragraph, is_caption or _is_page_head(found, at)


def _goes_on(heading: Paragraph, before: Paragraph, paragraph: Paragraph) -> bool:
    """Whether the paragraph is more of an editor's note, whose end is never marked."""
    if before is heading and not _EDITOR.sub("", heading.words).strip("_*:. "):
        return True
    if before is not heading and heading.indent < before.indent == paragraph.indent:
        return not before.written.endswith("\n\n\n")
    return bool(_EDITING.match(paragraph.words))


def _is_page_head(found: list[Paragraph], at: int) -> bool:
    """Whether this is a page's number, with or without a running title, inside a sentence."""
    if not (0 < at < len(found) - 1 and _PAGE_HEAD.fullmatch(found[at].words)):
        return False
    before, after = found[at - 1].words, found[at + 1].words
    # A list may have a number to itself, but its lines are not those of a full page.
    is_prose = len(before.split()) > 5 or before.endswith("-")
    return is_prose and not ends_sentence(before) and after[:1].islower()
