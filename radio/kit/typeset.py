"""Sets plain text in a box, as large as will fit. There is no markup: text is drawn as it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from radio.errors import RadioError
from radio.kit.faces import Face, Faces
from radio.screen_words import _

# In points, as is every length in the kit.
SMALLEST_SIZE = 5.0
SMALLEST_SIZE_TO_KEEP_A_WORD_WHOLE = 10.0
LEADING = 1.24
SMALLEST_STENCIL = 17.0  # below this, bridges only make a word harder to read


@dataclass(frozen=True)
class Box:
    """A rectangle, measured from the bottom left of the page as in PDF."""

    x: float
    y: float
    width: float
    height: float

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def right(self) -> float:
        return self.x + self.width

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def split_top(self, height: float) -> "tuple[Box, Box]":
        """Split the box into its top `height` and the rest."""
        rest = self.height - height
        return Box(self.x, self.y + rest, self.width, height), Box(self.x, self.y, self.width, rest)

    def split_bottom(self, height: float) -> "tuple[Box, Box]":
        """Split the box into the rest and its bottom `height`."""
        return self.split_top(self.height - height)

    def split_right(self, width: float) -> "tuple[Box, Box]":
        return self.split_left(self.width - width)

    def split_left(self, width: float) -> "tuple[Box, Box]":
        rest = Box(self.x + width, self.y, self.width - width, self.height)
        return Box(self.x, self.y, width, self.height), rest


@dataclass(frozen=True)
class Block:
    """A paragraph. Its `scale` and the `gap` above it are in multiples of the type size."""

    text: str
    face: Face = "plain"
    scale: float = 1.0
    gap: float = 0.0
    label: str = ""  # hangs to the left of the first line


@dataclass(frozen=True)
class _Line:
    text: str
    face: Face
    font: str
    size: float
    indent: float
    baseline: float  # down from the top


class Typesetter:
    def __init__(self, canvas: Canvas, faces: Faces) -> None:
        self.canvas, self.faces = canvas, faces

    def write(
        self,
        box: Box,
        blocks: Sequence[Block],
        size: float,
        what: str,
        *,
        centred: bool = False,
        middle: bool = False,
    ) -> None:
        """Draw at `size`, or as much smaller as it takes. `what` names the text in an error."""
        fitted = self.size_to_fit(box, blocks, size, what)
        lines, height = self._lay_out(blocks, box.width, fitted, what)
        top = box.top - (box.height - height) / 2 if middle else box.top
        for line in lines:
            spare = box.width - stringWidth(line.text, line.font, line.size)
            x, y = box.x + (spare / 2 if centred else line.indent), top - line.baseline
            self.canvas.setFont(line.font, line.size)
            self.canvas.drawString(x, y, line.text)
            if line.face == "stencil" and line.size >= SMALLEST_STENCIL:
                self.faces.cut_bridges(self.canvas, x, y, line.text, line.size)

    def height(self, blocks: Sequence[Block], width: float, size: float, what: str) -> float:
        return self._lay_out(blocks, width, size, what)[1]

    def size_to_fit(self, box: Box, blocks: Sequence[Block], size: float, what: str) -> float:
        widest = max(
            stringWidth(word, self.faces.font(block.face, block.text), block.scale)
            for block in blocks
            for word in self.faces.printable(block.text, block.face, what).split() or [""]
        )
        if widest and (whole := box.width / widest - 0.01) >= SMALLEST_SIZE_TO_KEEP_A_WORD_WHOLE:
            size = min(size, whole)
        while self.height(blocks, box.width, size, what) > box.height:
            size = smaller(size, what)
        return size

    def _lay_out(
        self, blocks: Sequence[Block], width: float, base: float, what: str
    ) -> tuple[list[_Line], float]:
        lines: list[_Line] = []
        height = 0.0
        for block in blocks:
            size, font = base * block.scale, self.faces.font(block.face, block.text)
            indent = 1.6 * size if block.label else 0.0
            height += base * block.gap if lines else 0.0
            if block.label:
                heavy, baseline = self.faces.font("heavy", block.label), height + size
                lines.append(_Line(block.label, "heavy", heavy, size, indent=0, baseline=baseline))
            whole = self.faces.printable(block.text, block.face, what)
            for text in _wrap(whole, font, size, width - indent):
                lines.append(_Line(text, block.face, font, size, indent, baseline=height + size))
                height += size * LEADING
        return lines, height


def smaller(size: float, what: str) -> float:
    """The next smaller type size to try. If there is none, the error names `what`."""
    if size * 0.97 < SMALLEST_SIZE:
        raise RadioError(_("There is no room on the paper for {what}; shorten it.", what=what))
    return size * 0.97


def _wrap(text: str, font: str, size: float, width: float) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and stringWidth(f"{line} {word}", font, size) <= width:
            line = f"{line} {word}"
            continue
        if line:
            yield line
        line = word
        if stringWidth(word, font, size) > width:
            line = ""
            for letter in word:
                if line and stringWidth(line + letter, font, size) > width:
                    yield line
                    line = ""
                line += letter
    yield line
