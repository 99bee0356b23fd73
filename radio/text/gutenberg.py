"""Takes Project Gutenberg's header, credits and licence off a book.

These markers are in English in its books of every language, so they are not language data.
"""

import re

_FLAGS = re.IGNORECASE | re.MULTILINE
_STARS = r"[ \t*\\#]*"  # Markdown may have escaped them
_PROJECT = r"(?:(?:the|this) +)?(?:copyrighted +)?project +gutenberg"
# A long title carries the marker over further lines, as far as its closing stars.
_START = re.compile(
    rf"^{_STARS}start +of +{_PROJECT}(?:[^*\n]*(?:\n[^*\n]+){{0,2}}\*[*\\ ]*$|.*)", _FLAGS
)
# Until about 2003 the licence came first, and this line ended it.
_SMALL_PRINT_END = re.compile(rf"^{_STARS}end[ *\\]+the small print.*", _FLAGS)
_END = re.compile(
    rf"^{_STARS}(?:(?:the +)?end +of +{_PROJECT}|start: full licen[cs]e"
    r"|the full project gutenberg licen[cs]e|updated editions will replace the previous one"
    r"|this file should be named \S+\.\w+ or)",
    _FLAGS,
)
_HEADER = re.compile(
    r"\W*(?:(?:the|a|this is a) +)?project +gutenberg(?:'s|\W+(?:e-?(?:book|text)|of|australia))"
    r"|\W*this e-?book is for the use of anyone",
    re.IGNORECASE,
)
_MENTION = re.compile(r"project\s+gutenberg|distributed\s+proofread|pgdp\.net", re.IGNORECASE)
_CREDIT = re.compile(
    r"\W*(?:(?:this +)?(?:e-?text|e-?book|text|file|html version) +(?:was +|has been +)?)?"
    r"(?:produced|prepared|scanned|transcribed|typed|proofread|digitized|contributed)"
    r"(?: and \w+)? +(?:by|from)\b"
    r"|\W*(?:title|author|editor|translator|illustrator|language|edition|credits|e-?book no\."
    r"|(?:release|posting) date|character set encoding|original publication) *:"
    r"|\W*(?:copyright laws are changing|this e-?book is made available at no cost)"
    r"|\W*$",
    re.IGNORECASE,
)
_TITLE = re.compile(r"^Title: *(\S.{0,300})", re.MULTILINE)
_NOTICE = re.compile(r"<<THIS ELECTRONIC VERSION[^<>]{0,1000}>>")
_PARAGRAPH = re.compile(r"\s*(.*?)(?:\n[ \t]*(?=\n)|\Z)", re.DOTALL)


def unwrapped(text: str) -> str:
    """Remove the header and the licence. Text that has neither comes back as it is."""
    _, *books = _START.split(text)
    if books:
        return "\n\n".join(_uncredited(_END.split(book)[0]) for book in books)
    book = _END.split(_NOTICE.sub("", text))[0]
    if small_print := _SMALL_PRINT_END.search(book):
        return _uncredited(book[small_print.end() :])
    opening = book.lstrip()[:500].partition("\n\n")[0]
    if _HEADER.match(opening) or (_CREDIT.match(opening) and _MENTION.search(opening)):
        return _uncredited(book)
    return book


def title_of(text: str) -> str:
    """The title that the header gives, if there is a header."""
    start = _START.search(text)
    title = start and _TITLE.search(text, 0, start.start())
    return title[1].strip() if title else ""


def _uncredited(book: str) -> str:
    """The book from its first paragraph that is not about the file or those who made it."""
    for paragraph in _PARAGRAPH.finditer(book):
        if not (_CREDIT.match(paragraph[1]) or _MENTION.search(paragraph[1])):
            return book[paragraph.start() :]
    return ""
