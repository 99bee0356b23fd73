"""The lines and paragraphs of a text as it was typed."""

import re
from dataclasses import dataclass

# This stands where something was taken out. A file that holds it is refused when it is read.
GAP = "\x01"

_PARAGRAPH_START = re.compile(r"\n[ \t]*\n(?![ \t]*\n)")
_GAPS = re.compile(rf"(?<!\s)\s*{GAP}[\s{GAP}]*")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_CLOSERS = "\"')]\u00bb*_ "


@dataclass(frozen=True)
class Paragraph:
    written: str  # with its indentation and the blank lines below it

    @property
    def words(self) -> str:
        return self.written.strip()

    @property
    def indent(self) -> int:
        """The indentation of its first line."""
        line = self.written.lstrip("\n").partition("\n")[0].expandtabs(4)
        return len(line) - len(line.lstrip())


def paragraphs(text: str) -> list[Paragraph]:
    """Split the text into paragraphs which, put together again, are the whole text."""
    starts = [0, *(blank.end() for blank in _PARAGRAPH_START.finditer(text))]
    return [Paragraph(text[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]


def ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith((".", "!", "?", ":", "\u2026"))


def closed_up(text: str) -> str:
    """Replace each GAP with the space that the words on either side of it need."""

    def space(gap: re.Match[str]) -> str:
        before = text[max(gap.start() - 5, 0) : gap.start()]
        after = text[gap.end() : gap.end() + 1]
        if "\n" in gap[0]:
            cut_in_two = after.islower() and not ends_sentence(before)
            indent = gap[0].rpartition("\n")[2].partition(GAP)[0]
            if _BLANK_LINE.search(gap[0]) and not cut_in_two:
                return f"\n\n{indent}"
            return f"\n{indent}"
        if not before or after in ",.;:!?)":
            return ""
        if gap[0].strip(GAP) or (after.isalnum() and before[-1] in ".,;:!?"):
            return " "
        return ""

    return _GAPS.sub(space, text) if GAP in text else text
