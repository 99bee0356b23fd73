"""Leaves out of a story what a book prints round it."""

import re
import textwrap

from radio.text.footnotes import without_footnotes
from radio.text.gutenberg import unwrapped
from radio.text.inserts import without_inserts
from radio.text.numerals import with_numbered_headings
from radio.text.verse import FULL_LINE, without_line_numbers

# A page ends, or the lines are double-spaced, in the middle of a word or a sentence.
_FALSE_BREAK = re.compile(
    rf"(?:(?<=[^\W\d]-)|(?<=.{{{FULL_LINE}}}[\w,]))[ \t]*\n\s*\n(?=[ \t]*[a-z](?![.)]))"
)


def story_only(text: str) -> str:
    """Remove all but the story from text that is still indented, which shows where notes end."""
    text = without_inserts(textwrap.dedent(unwrapped(text)))
    text = _FALSE_BREAK.sub("\n", without_footnotes(text))
    return with_numbered_headings(without_line_numbers(text))
