"""The kit's four typefaces. The stencil is the heavy one with bridges cut across its letters."""

import re
import struct
import unicodedata
from importlib import resources
from pathlib import Path
from typing import Literal

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from radio.errors import RadioError
from radio.screen_words import _

Face = Literal["plain", "heavy", "stencil", "typed"]

_TYPEWRITER = "Courier-Bold"  # every PDF reader has it, but only with Western letters
_GREEK_ACCENT = re.compile("(?<=[\u0391-\u03a9])\u0301")  # which capitals do not carry

# In ems of Open Sans ExtraBold. A cut is where a bridge starts, at a capital's foot and head.
_BRIDGE, _CAPITAL, _OVERSHOOT = 0.045, 0.714, 0.015
_BESIDE_THE_STEM = [(0.27, 0.27)]
_CUTS = dict.fromkeys("BDEFHKLPRБГПЦШЩЫЮΓΠ", _BESIDE_THE_STEM) | {
    "A": [(0.47, 0.289)],
    "M": [(0.248, 0.248), (0.668, 0.668)],
    "N": [(0.248, 0.248)],
    "T": [(0.154, 0.154), (0.392, 0.392)],
    "V": [(0.408, 0.217)],
    "W": [(0.359, 0.201), (0.77, 0.61)],
}
_CUT_IN_THE_MIDDLE = "CGOQSUZ0235689ДЛЭЯΔΘΛΣΩ"
_LOOKS_LATIN = str.maketrans("АВЕКМНОРСТΑΒΕΖΗΚΜΝΟΡΤ", "ABEKMHOPCTABEZHKMNOPT")  # noqa: RUF001


class Faces:
    def __init__(self, language: str, entries: str, font_file: Path | None = None) -> None:
        """Load the fonts. The typewriter face is used only if it can print all of `entries`."""
        self._language, self._own_font = language.partition("-")[0], font_file is not None
        # Semi-bold is the lightest weight used, because thin strokes vanish under dim red light.
        shipped = Path(str(resources.files("ttf_opensans"))) / "ttf"
        self._plain = _font(font_file or shipped / "OpenSans-SemiBold.ttf")
        self._heavy = _font(font_file or shipped / "OpenSans-ExtraBold.ttf")
        self._types = not self._own_font and _can_type(entries)

    def font(self, face: Face, text: str) -> str:
        if face == "typed" and self._types and _can_type(text):
            return _TYPEWRITER
        return str(self._outlines(face).fontName)

    def capitals(self, text: str) -> str:
        if self._language in ("tr", "az"):
            text = text.replace("i", "\u0130")
        apart = unicodedata.normalize("NFD", text.upper())
        capitals = unicodedata.normalize("NFC", _GREEK_ACCENT.sub("", apart))
        has = self._heavy.face.charToGlyph
        return capitals if all(ord(letter) in has for letter in "".join(capitals.split())) else text

    def printable(self, text: str, face: Face, what: str) -> str:
        """Tidy the text for this face. If it cannot be printed, the error calls it `what`."""
        has = self._outlines(face).face.charToGlyph
        text = unicodedata.normalize("NFC", " ".join(text.split()))
        text = text.replace("\u2010", "-").replace("\u2011", "-")
        for letter in dict.fromkeys(text):
            if unicodedata.bidirectional(letter) in ("R", "AL"):
                raise RadioError(
                    _(
                        "The kit cannot print right-to-left writing, as in {what}; "
                        "write that by hand on the blank cards.",
                        what=what,
                    )
                )
            if ord(letter) not in has:
                name = unicodedata.name(letter, "unnamed").lower()
                raise RadioError(
                    _(
                        "The kit's font lacks U+{number} ({name}), which is in {what}; "
                        "remove it, or give a font that has it with --font FILE.ttf.",
                        number=format(ord(letter), "04X"),
                        name=name,
                        what=what,
                    )
                )
        return self.capitals(text) if face == "stencil" else text

    def cut_bridges(self, canvas: Canvas, x: float, y: float, text: str, size: float) -> None:
        """Turns a line of heavy capitals, already drawn at `x` and `y`, into a stencil."""
        if self._own_font:
            return
        canvas.saveState()
        canvas.setFillGray(1)
        canvas.translate(x, y)
        canvas.scale(size, size)
        bridges, left = canvas.beginPath(), 0.0
        for letter in text:
            width = self._heavy.stringWidth(letter, 1)
            for foot, head in _cuts(letter, width):
                bridges.moveTo(left + foot, -_OVERSHOOT)
                bridges.lineTo(left + foot + _BRIDGE, -_OVERSHOOT)
                bridges.lineTo(left + head + _BRIDGE, _CAPITAL + _OVERSHOOT)
                bridges.lineTo(left + head, _CAPITAL + _OVERSHOOT)
            left += width
        canvas.drawPath(bridges, stroke=0, fill=1)
        canvas.restoreState()

    def _outlines(self, face: Face) -> TTFont:
        return self._heavy if face in ("heavy", "stencil") else self._plain


def _cuts(letter: str, width: float) -> list[tuple[float, float]]:
    bare = unicodedata.normalize("NFD", letter)[0].translate(_LOOKS_LATIN)
    middle = (width - _BRIDGE) / 2
    return [(middle, middle)] if bare in _CUT_IN_THE_MIDDLE else _CUTS.get(bare, [])


def _can_type(text: str) -> bool:
    return text.encode("cp1252", "replace").decode("cp1252") == text


def _font(path: Path) -> TTFont:
    try:
        # An open file, because reportlab would try a path that it cannot find as an address.
        with path.open("rb") as file:
            font = TTFont(str(path), file)
    except (OSError, TTFError, struct.error, LookupError, ValueError):
        raise RadioError(
            _(
                "{file} cannot be read as a font; give --font the path of a TrueType (.ttf) file.",
                file=path,
            )
        ) from None
    pdfmetrics.registerFont(font)
    return pdfmetrics.getFont(font.fontName)
