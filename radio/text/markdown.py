"""Turns Markdown into the words that are spoken."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from radio.text.habits import with_line_end
from radio.text.language import any_language
from radio.text.layout import GAP, closed_up, ends_sentence
from radio.text.verse import FULL_LINE
from radio.userfiles import Fault

# In a story an indented line is prose, and what stands inside a <div> is still Markdown.
_PARSER = MarkdownIt("commonmark").disable(["code", "fence", "html_block", "lheading"])
_NOTE_FINDER = (
    MarkdownIt("commonmark")
    .disable(["code", "fence", "html_block", "inline"])
    .use(footnote_plugin, move_to_end=False)
)
_ASIDE = re.compile(
    r"<(figure|figcaption|aside)\b[^<>]*>.{0,2000}?</\1>"
    r"|<(span|div|p)\b[^<>]*\b(?:pagenum|sidenote|marginnote|footnote|caption)[^<>]*>"
    r".{0,2000}?</\2>",
    re.DOTALL,
)
_RAISED = re.compile(
    r"<sup\b[^<>]*>(?:<a\b[^<>]*>)?\[?([0-9]{1,3}|[*\u2020\u2021])\]?(?:</a>)?</sup>"
    r"(?![/\u2044&])"  # the top of a fraction
)
# Markdown has no captions, so people put a line of italics under the picture.
_CAPTIONED = re.compile(
    r"^ *(?:\[?!\[.*[)\]]|<img\b.*>) *\n(?P<apart> *\n)?"
    r" *(?P<mark>[*_])(?P<caption>[^*_]{1,300})(?P=mark) *$",
    re.MULTILINE,
)
_LINE_BREAK = re.compile(r"^(.*[^\s\\])(?:  +|\\| *<br ?/?> *)\n(?= *[^\s#=*+-])", re.MULTILINE)
# Stars and lines in place of letters are hidden from the parser, which would see emphasis.
_BLANKED = re.compile(
    r"(?<![\w*\\])[^\W\d_]{1,3}(?:(?:\\?\*)+|(?:\\?_){2,})(?=[^\W\d_])"
    r"|(?<![\w*\\])[^\W\d_](?:\\?[*_]){2,}|(?<![\w*\\])[^\W\d_]{2,3}(?:\\?[*_]){3,}"
    r"|(?<=[\w.] )(?:\\?[*_]){3,}(?=[ ,.!?]|th\b)"
)
_OWN_PAUSE = re.compile(r"^(?:#|[-*+] |[0-9]+[.)] )|[-\]]$|^[^a-z]*$")
_OPEN_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])[^*_]*$")
_HIDE = str.maketrans({"*": "\x02", "_": "\x03", "\\": ""})
_SHOW = str.maketrans("\x02\x03", "*_")
_COMMENT = re.compile(r"<!--(?:(?:(?!<!--).)*?-->)?", re.DOTALL)
# Where storytellers mean something other than CommonMark does.
_MENDS = (
    (r"^(?:[-*_=] ?){3,}$|^(?:```|~~~).*", ""),  # any divider, and a fence that is never closed
    (r"^([0-9]+)(?=[.)](?: |$))", r"\1\\"),  # it may be a year, or a countdown; `as_told` decides
    (r"\[(?=[Pp]ause)", r"\\["),  # [pause](softly) is not a link
    (r"(?<!\\)(\[[^\[\]]*\])(?:\([^()]*\)|\[[^\[\]]*\])", r"\1()"),  # any address will do
    (r"^\[(?=[^\[\]\n]+\]:(?! \S*[/.#]\w))", r"\\["),  # "[Radio]: Hello" defines no link
)
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|div|img|su[bp]|small|center|blockquote)\b"
)  # <sighs> is a word
# What CommonMark leaves standing: **careless ** emphasis, and a last backslash.
_STRAY = re.compile(r"\*+|~~|`+|(?<!\w)_+|(?<!_)_+(?!\w)|\\$")


def without_asides(text: str) -> str:
    """Remove comments, footnotes and captions. `text` must still have its spaces as typed."""
    text = _RAISED.sub(r"[\1]", _ASIDE.sub(GAP, _COMMENT.sub("", text)))
    text = _CAPTIONED.sub(_uncaptioned, text)
    if "[^" in text:
        lines = text.split("\n")
        for token in _NOTE_FINDER.parse(text):
            if token.type == "footnote_reference_open" and token.map:
                for at in range(*token.map):
                    lines[at] = ""
        text = "\n".join(lines)
    return _LINE_BREAK.sub(_broken, closed_up(text))


def _uncaptioned(picture: re.Match[str]) -> str:
    """Remove a picture and its caption, unless the italics stand apart and speak of people."""
    speaks_of_people = re.search(rf"(?i)\b{any_language('pronoun')}\b", picture["caption"])
    return picture[0] if picture["apart"] and speaks_of_people else GAP


def _broken(line: re.Match[str]) -> str:
    """Give a hard line break a pause, unless the line is full or has a pause of its own."""
    words = line[1].strip()
    if len(words) >= FULL_LINE or ends_sentence(words) or _OWN_PAUSE.search(words):
        return f"{line[1]}\n"
    return f"{with_line_end(line[1])}\n"


def unmarked(text: str, path: Path) -> str:
    """Remove the markup. Line breaks, paragraphs and a list's marks stay as they were typed."""
    parts, end, bullet = [], 0, ""
    text = _BLANKED.sub(_hidden, text)
    for written, meant in _MENDS:
        text = re.sub(written, meant, text, flags=re.MULTILINE)
    for token in _PARSER.parse(text):
        if token.level >= _PARSER.options["maxNesting"] - 1:  # the parser would skip the rest
            raise Fault(path, None, "its quotes or lists are nested beyond the limit; flatten it.")
        if token.tag.startswith("h"):
            parts.append("\n\n")
        elif token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "- "
        elif token.children and token.map:
            parts.append("\n" * (token.map[0] - end + 1) + bullet)
            parts.append(_STRAY.sub("", "".join(_words(token.children))))
            end, bullet = token.map[1], ""
    return "".join(parts).translate(_SHOW)


def _hidden(blank: re.Match[str]) -> str:
    """Hide a blanked word's marks, unless they close emphasis, as in "**not I**"."""
    start = blank.string.rfind("\n\n", 0, blank.start()) + 1
    opened = _OPEN_EMPHASIS.search(blank.string, start, blank.start())
    ends_word = not blank.string[blank.end() : blank.end() + 1].isalpha()
    if opened and ends_word and blank[0].endswith(opened[1]) and blank[0].count("*") < 4:
        return blank[0]
    return blank[0].translate(_HIDE)


def _words(tokens: Sequence[Token]) -> Iterator[str]:
    for token in tokens:
        tag = token.content if token.type == "html_inline" else ""
        if token.type.endswith("break") or tag.startswith("<br"):
            yield "\n"
        elif token.type != "image" and not _TAG.match(tag):
            yield token.content
