"""Signals and Names: strips across the page that fold twice, like a greetings card.

+-------------+-------------+
| front, with |             |   Fold 1, down the middle, puts the inside behind the covers.
|  the Code   |             |   Fold 2, across, shuts it. The front is printed upside down
+ - - - - - - +   inside    +   so that it is upright on the folded card.
| back, with  |             |
| the Memento |             |   The strips reach the paper's edges, so a page takes two cuts.
+-------------+-------------+
"""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager

from reportlab.lib.units import mm

from radio.journal.kit import Card
from radio.kit import form
from radio.kit.labels import KitWords
from radio.kit.typeset import Block, Box, Typesetter
from radio.screen_words import _

CARDS_A_PAGE = 3

_UNPRINTABLE = 6.5 * mm  # at the paper's edge, on home printers
_INSIDE_MARGIN = 9 * mm  # wider, so that the mask overlaps the words all round
_FORM_HEAD, _FORM_FOOT = 16.0, 17.0
_MASK = "mask"
_MASK_PITCH = 6.0  # about a letter's width


class CardPress:
    """Lays cards down the page one after another, and turns the page when it is full."""

    def __init__(self, setter: Typesetter, words: KitWords, page: Box) -> None:
        self._setter, self._canvas, self._words, self._page = setter, setter.canvas, words, page
        self._on_this_page = 0
        self._define_mask(Box(0, 0, page.width / 2, page.height / CARDS_A_PAGE))

    def signal(self, card: Card) -> None:
        number = Block(self._words.line("memento", number=card.number), "heavy")
        with self._strip() as (front, back, inside):
            self._front(front, self._words.line("signal"), card.code)
            plate = self._back_plate(back)
            what = _("Signal {number}", number=card.number)
            if card.signal is None:
                self._setter.write(plate, [number], 16, what, middle=True)
                form.writing_lines(self._canvas, self._signal_form(inside, ""), 7)
                return
            memento = Block(card.signal.memento, "typed", scale=0.85)
            self._setter.write(plate, [number, memento], 16, what, centred=True, middle=True)
            memory, voice = [Block(card.signal.memory)], card.signal.voice
            body = inside.split_top(_FORM_HEAD)[1].split_bottom(_FORM_FOOT + 2)[0]
            self._setter.write(
                body,
                memory,
                17,
                _("the memory of Signal {number}", number=card.number),
                middle=True,
            )
            self._signal_form(inside, voice and self._words.line("signal_voice", voice=voice))

    def blank_signal(self) -> None:
        with self._strip() as (front, back, inside):
            self._front(front, self._words.line("signal"), "")
            label = [Block(self._words.line("memento_blank"), "heavy")]
            self._setter.write(self._back_plate(back), label, 13, _("a blank Signal"), middle=True)
            form.writing_lines(self._canvas, self._signal_form(inside, ""), 7)

    def name(self, code: str, name: str) -> None:
        what = _("the Name of {code}", code=code.title())
        with self._strip() as (front, back, inside):
            self._front(front, self._words.line("name"), code, framed=True)
            warning = [Block(self._words.line("name_warning"), "heavy")]
            self._setter.write(self._back_plate(back), warning, 14, what, centred=True, middle=True)
            upper, lower = inside.split_top(inside.height / 2)
            ring, upper = upper.split_top(17 * mm)
            form.badge(self._canvas, ring)
            greeting = [Block(self._words.line("name_inside", code=code.title()))]
            self._setter.write(upper, greeting, 17, what, centred=True, middle=True)
            # Held to a lamp, this spot lies behind the mask, the greeting and the big Code.
            disc = lower.split_top(9 * mm)[1].split_bottom(4 * mm)[0].inset(1, 0)
            with form.pen(self._canvas, 1.6):
                self._canvas.roundRect(disc.x, disc.y, disc.width, disc.height, 9 * mm)
                self._canvas.circle(disc.x + 5 * mm, disc.y + disc.height / 2, 1.6 * mm)
            place = disc.inset(10 * mm, 2 * mm)
            self._setter.write(place, [Block(name, "typed")], 20, what, centred=True, middle=True)

    def end_page(self) -> None:
        if self._on_this_page:
            self._canvas.showPage()
        self._on_this_page = 0

    @contextmanager
    def _strip(self) -> Iterator[tuple[Box, Box, Box]]:
        """Marks and masks the next strip, and gives its front, back and inside."""
        height = self._page.height / CARDS_A_PAGE
        self._on_this_page += 1
        strip = Box(0, self._page.top - self._on_this_page * height, self._page.width, height)
        covers, inside = strip.split_left(strip.width / 2)
        self._canvas.saveState()
        self._canvas.translate(covers.x, covers.y)
        self._canvas.doForm(_MASK)
        self._canvas.restoreState()
        self._marks(strip, cut_below=self._on_this_page < CARDS_A_PAGE)
        yield (*covers.split_top(height / 2), inside.inset(_INSIDE_MARGIN))
        if self._on_this_page == CARDS_A_PAGE:
            self.end_page()

    def _marks(self, strip: Box, cut_below: bool) -> None:
        canvas = self._canvas
        centre, middle = strip.width / 2, strip.y + strip.height / 2
        canvas.saveState()
        canvas.setLineWidth(0.8)
        if cut_below:
            canvas.line(0, strip.y, strip.width, strip.y)
            place = Box(centre + 4, strip.y + 1, 80, 12)
            self._setter.write(place, [Block(self._words.line("cut"))], 8, "kit_cut")
        self._clear(Box(0, middle - 2.5, centre, 5))
        canvas.setDash(5, 4)
        canvas.line(centre, strip.y, centre, strip.top)
        # The second fold's line stops short of the words inside.
        canvas.line(0, middle, centre + 3 * mm, middle)
        canvas.line(strip.width - 6 * mm, middle, strip.width, middle)
        # The labels run up the gutter: the first along its line, the second from its line.
        canvas.translate(centre, middle)
        canvas.rotate(90)
        for number, place in ((1, Box(60, 1, 50, 12)), (2, Box(3, -14, 50, 12))):
            label = [Block(self._words.line("fold", number=number))]
            self._setter.write(place, label, 8, "kit_fold", middle=True)
        canvas.restoreState()

    def _front(self, front: Box, kind: str, code: str, framed: bool = False) -> None:
        self._canvas.saveState()
        self._canvas.translate(front.x + front.width, front.top)
        self._canvas.rotate(180)
        plate = Box(14 * mm, front.height - 28 * mm, front.width - 28 * mm, 24 * mm)
        # A heavy frame tells a Name from a Signal in the dark.
        self._clear(plate, frame=6 if framed else 1)
        heading, rest = plate.inset(6, 4).split_top(15)
        self._setter.write(heading, [Block(kind)], 12, _("a card's heading"), centred=True)
        if code:
            big = [Block(code, "stencil")]
            self._setter.write(
                rest, big, 40, _("the Code {code}", code=code), centred=True, middle=True
            )
        self._canvas.restoreState()

    def _back_plate(self, back: Box) -> Box:
        """Clear the back's label, away from the front's so that no light passes through both."""
        plate = Box(14 * mm, back.y + _UNPRINTABLE, back.width - 28 * mm, back.height - 34.5 * mm)
        self._clear(plate, frame=1)
        return plate.inset(5, 1)

    def _clear(self, box: Box, frame: float = 0) -> None:
        self._canvas.saveState()
        self._canvas.setFillGray(1)
        self._canvas.setLineWidth(frame)
        self._canvas.rect(box.x, box.y, box.width, box.height, stroke=int(frame > 0), fill=1)
        self._canvas.restoreState()

    def _signal_form(self, inside: Box, sender: str) -> Box:
        """Draws what stands above and below a memory, and gives the room between."""
        head, rest = inside.split_top(_FORM_HEAD)
        form.rule(self._canvas, head, 1.6)
        ring, head = head.split_left(18)
        form.badge(self._canvas, Box(ring.x, ring.y + 2.5, 13.5, 13.5))
        kind, tape = head.split_left(head.width * 0.33)
        self._setter.write(kind, [Block(self._words.line("signal"), "stencil")], 12, "kit_signal")
        form.morse(self._canvas, Box(tape.x, tape.y + 8, tape.width, 0), 1.5)
        body, foot = rest.split_bottom(_FORM_FOOT)
        form.rule(self._canvas, body)
        self._setter.write(foot, [Block(sender, "typed")], 13, _("a Signal's sender"), middle=True)
        return body

    def _define_mask(self, covers: Box) -> None:
        """Define a mask of letter-sized strokes, which hide print better than grey for less ink."""
        area = covers.inset(_UNPRINTABLE + _MASK_PITCH / 2)
        rng = random.Random(0)
        self._canvas.beginForm(_MASK, 0, 0, covers.width, covers.height)
        self._canvas.setLineWidth(1.15)
        self._canvas.setLineCap(1)
        path = self._canvas.beginPath()
        columns, rows = round(area.width / _MASK_PITCH), round(area.height / _MASK_PITCH)
        for column in range(columns + 1):
            for row in range(rows + 1):
                x = area.x + column * area.width / columns + rng.uniform(-1.5, 1.5)
                y = area.y + row * area.height / rows + rng.uniform(-1.5, 1.5)
                angle = rng.uniform(0, math.tau)
                if rng.random() < 0.6:
                    path.arc(x - 3, y - 3.4, x + 3, y + 3.4, math.degrees(angle), 220)
                else:
                    dx, dy = 4.5 * math.cos(angle), 4.5 * math.sin(angle)
                    path.moveTo(x - dx, y - dy)
                    path.lineTo(x + dx, y + dy)
        self._canvas.drawPath(path)
        self._canvas.endForm()
