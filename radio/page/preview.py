"""Pictures of the kit's pages. They leave out the cards, which pair each Code with its object."""

import hashlib
import io
from dataclasses import dataclass, field
from functools import lru_cache

import pypdfium2

from radio.kit.order import Kit
from radio.kit.pdf import count_pages, render

_SCALE = 1.4  # pixels to a point


@dataclass(frozen=True)
class Preview:
    """Two are equal if they would look the same."""

    kit: Kit = field(compare=False)
    paper: str = field(compare=False)
    digest: str

    @classmethod
    def of(cls, kit: Kit, paper: str) -> "Preview":
        looks = kit.deal, kit.reprint, kit.pack.title, kit.pack.lines, paper
        return cls(kit, paper, hashlib.sha256(ascii(looks).encode()).hexdigest()[:12])

    @property
    def shown(self) -> int:
        return count_pages(self.kit)[0]

    @property
    def hidden(self) -> int:
        return count_pages(self.kit)[1]

    def picture(self, number: int) -> bytes:
        """A page, counted from 1, as a PNG file. Only one thread at a time may use PDFium."""
        file = io.BytesIO()
        with pypdfium2.PdfDocument(_drawn(self)) as document:
            document[number - 1].render(_SCALE, grayscale=True).to_pil().save(file, "PNG")
        return file.getvalue()


@lru_cache(maxsize=1)
def _drawn(preview: Preview) -> bytes:
    return render(preview.kit, preview.paper, secrets=False)
