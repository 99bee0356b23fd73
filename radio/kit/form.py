"""Draws what makes a page an army form: its masthead, ruled boxes, stamps and badge."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from radio.kit.typeset import Block, Box, Typesetter, smaller
from radio.screen_words import _

THICK, THIN = 2.4, 0.6
_CALLING = "-.-. --.-  "  # CQ: anybody there?
_WORN = [31, 1.2, 9, 0.8, 52, 2, 4, 0.8, 23, 1.4]  # where a rubber stamp's rim takes no ink

Section = tuple[str, Sequence[Block]]  # a label, and what stands beside it


@contextmanager
def pen(canvas: Canvas, width: float) -> Iterator[None]:
    canvas.saveState()
    canvas.setLineWidth(width)
    yield
    canvas.restoreState()


def rule(canvas: Canvas, box: Box, width: float = THIN) -> None:
    """Draw a line along the bottom of the box."""
    with pen(canvas, width):
        canvas.line(box.x, box.y, box.right, box.y)


def frame(canvas: Canvas, box: Box, width: float = THIN) -> None:
    with pen(canvas, width):
        canvas.rect(box.x, box.y, box.width, box.height)


def writing_lines(canvas: Canvas, box: Box, count: int) -> None:
    for line in range(count):
        rule(canvas, Box(box.x, box.y + line * box.height / count, box.width, 0))


def morse(canvas: Canvas, box: Box, dot: float) -> None:
    """Draw a line of dots and dashes along the bottom of the box."""
    pattern: list[float] = []
    for mark in _CALLING:
        if mark == " ":
            pattern[-1] += 2 * dot
        else:
            pattern += [dot if mark == "." else 3 * dot, dot]
    with pen(canvas, dot):
        canvas.setDash(pattern)
        canvas.line(box.x, box.y, box.right, box.y)


def badge(canvas: Canvas, box: Box) -> None:
    """Draw a wireless mast in a ring, as large as the box allows."""
    scale = min(box.width, box.height) / 100
    with pen(canvas, 3.6):
        canvas.translate(box.x + box.width / 2, box.y + box.height / 2)
        canvas.scale(scale, scale)
        canvas.setLineCap(1)
        canvas.circle(0, 0, 48)
        canvas.circle(0, 12, 5, stroke=0, fill=1)
        canvas.lines([(0, 12, -14, -34), (0, 12, 14, -34), (-7, -12, 7, -12), (-7, -12, 14, -34)])
        for radius in (16, 27):
            for start in (-36, 144):
                canvas.arc(-radius, 12 - radius, radius, 12 + radius, start, 72)


def masthead(setter: Typesetter, area: Box, heading: str, note: str, what: str) -> Box:
    """Draw a page's heading, and return what is left of the area."""
    head, rest = area.split_top(19 * mm)
    ring, text = head.split_left(20 * mm)
    badge(setter.canvas, Box(ring.x, ring.y + 2.5 * mm, 16.5 * mm, 16.5 * mm))
    title, line = text.split_top(12 * mm if note else 16.5 * mm)
    setter.write(title, [Block(heading, "stencil")], 28, what, middle=True)
    if note:
        setter.write(line.split_bottom(1 * mm)[0], [Block(note)], 13, what)
    rule(setter.canvas, head, THICK)
    gap, rest = rest.split_top(3.5)
    rule(setter.canvas, gap)
    return rest


def stamp(setter: Typesetter, box: Box, text: str, tilt: float) -> None:
    """Draw a tilted rubber stamp, unless there is no text."""
    if not text:
        return
    canvas = setter.canvas
    rim = Box(-box.width / 2, -box.height / 2, box.width, box.height)
    with pen(canvas, 2.6):
        canvas.translate(box.x + box.width / 2, box.y + box.height / 2)
        canvas.rotate(tilt)
        canvas.setDash(_WORN)
        canvas.roundRect(rim.x, rim.y, rim.width, rim.height, 7)
        canvas.setLineWidth(0.8)
        inner = rim.inset(4)
        canvas.roundRect(inner.x, inner.y, inner.width, inner.height, 4)
        words = [Block(setter.faces.capitals(text), "heavy")]
        setter.write(
            inner.inset(6, 2),
            words,
            22,
            _('the stamp "{words}"', words=text),
            centred=True,
            middle=True,
        )


def field(setter: Typesetter, box: Box, label: str) -> Box:
    """Draw a box with its label in the corner, and return the place for the entry."""
    frame(setter.canvas, box)
    corner, entry = box.inset(7, 4).split_top(13)
    setter.write(corner, [Block(setter.faces.capitals(label), "heavy")], 10, f'"{label}"')
    return entry


def sections(
    setter: Typesetter, area: Box, rows: Sequence[Section], size: float, what: str
) -> None:
    """Fill the area with ruled rows in one type size, with their labels down the margin."""
    margin, pad = 35 * mm, 7.0
    width = area.width - margin - 2 * pad

    def heights() -> list[float]:
        return [setter.height(blocks, width, size, what) + 2 * pad for _, blocks in rows]

    while sum(heights()) > area.height:
        size = smaller(size, what)
    spare = (area.height - sum(heights())) / len(rows)
    with pen(setter.canvas, THIN):
        setter.canvas.line(area.x + margin, area.y, area.x + margin, area.top)
    for (label, blocks), height in zip(rows, heights(), strict=True):
        row, area = area.split_top(height + spare)
        rule(setter.canvas, row)
        left, right = row.inset(0, pad + spare / 2 - 1).split_left(margin)
        words = [Block(setter.faces.capitals(label), "heavy")]
        left = Box(left.x, row.y, margin - 5, left.top - row.y - size * 0.2)
        setter.write(left, words, 11.5, what)
        setter.write(right.split_left(2 * pad - 1)[1], blocks, size, what)
