"""Leaves out of a story what a book prints round it."""

import re
import textwrap

from radio.text.footnotes import without_footnotes
from radio.text.gutenberg import unwrapped
from radio.text.inserts import without_inserts
from radio.text.numerals import with_numbered_headings
from radio.text.verse import without_line_numbers

_DIVIDER = re.compile(r"^[ \t]*(?:[-*_=~\u2014\u2042][ \t]*){3,}$", re.MULTILINE)


def story_only(text: str) -> str:
    """`text` must still have its indentation, which shows where a note ends."""
    text = without_inserts(textwrap.dedent(unwrapped(text)))
    return with_numbered_headings(without_line_numbers(without_footnotes(text)))


def without_dividers(text: str) -> str:
    """A row of dashes or stars parts two paragraphs, and is no blanked word."""
    return _DIVIDER.sub("", text)
