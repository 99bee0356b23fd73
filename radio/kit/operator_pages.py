"""The operator's pages: how to make up the kit, how to judge, and the packing list."""

import math
import random
from collections.abc import Sequence

from reportlab.lib.units import mm

from radio.journal.kit import Card
from radio.kit import form
from radio.kit.labels import KitWords
from radio.kit.order import Kit
from radio.kit.typeset import Block, Box, Typesetter
from radio.screen_words import _

_GUIDE_SECTIONS = ("questions", "contest", "judging", "message", "care")


def draw_cover(setter: Typesetter, words: KitWords, area: Box, title: str) -> Box:
    """Draw the top of the first page, and return what is left of the area."""
    canvas = setter.canvas
    head, rest = area.split_top(54 * mm)
    form.rule(canvas, Box(head.x, head.top, head.width, 0), form.THICK)
    name, band = head.split_top(33 * mm)
    setter.write(
        name.inset(0, 2), [Block(title, "stencil")], 76, _("the title"), centred=True, middle=True
    )
    band, corner = band.split_right(58 * mm)
    ring, band = band.split_left(22 * mm)
    form.badge(canvas, Box(ring.x, ring.y + 2.5 * mm, 18 * mm, 18 * mm))
    _draw_static(setter, Box(band.x, band.y + 3 * mm, band.width - 5 * mm, 17 * mm))
    place = Box(corner.x, corner.y + 5 * mm, corner.width - 2 * mm, 16 * mm)
    form.stamp(setter, place, words.line("setup_heading"), 5)
    form.rule(canvas, head, form.THICK)
    gap, rest = rest.split_top(3.5)
    form.rule(canvas, gap)
    return rest


def _draw_static(setter: Typesetter, box: Box) -> None:
    """Draw noise on an oscilloscope, dying away to a flat line."""
    rng, steps = random.Random(1), 150
    path = setter.canvas.beginPath()
    path.moveTo(box.x, box.y + box.height / 2)
    for step in range(1, steps + 1):
        swing = min(step / 12, max(0.0, 1.15 - 1.35 * step / steps), 1) * (-1) ** step
        height = box.height / 2 * (1 + swing * rng.random() ** 1.6)
        path.lineTo(box.x + box.width * step / steps, box.y + height)
    with form.pen(setter.canvas, 0.8):
        setter.canvas.setLineJoin(1)
        setter.canvas.drawPath(path)


def draw_setup(setter: Typesetter, words: KitWords, area: Box, kit: Kit) -> None:
    text, rest = area.split_bottom(80 * mm)
    steps = words.paragraphs("setup_steps")
    for key, applies in (("relatives", kit.relatives), ("no_operator", kit.deal.no_operator)):
        if applies and (step := words.line(f"setup_{key}")):
            steps.append(step)
    blocks = [Block(step, gap=0.6, label=f"{number}.") for number, step in enumerate(steps, 1)]
    setter.write(text.inset(0, 3 * mm), blocks, 15, "kit_setup_steps", middle=True)
    diagram, notes = rest.split_top(38 * mm)
    _draw_folds(setter, words, diagram.inset(14 * mm, 0))
    form.frame(setter.canvas, notes, 1.4)
    blocks = [
        Block(words.line("setup_play", command=kit.play), "heavy"),
        Block(words.line("setup_seed", seed=kit.deal.seed), scale=0.9, gap=0.5),
        Block(kit.reprint, "typed", gap=0.3),
    ]
    setter.write(notes.inset(4 * mm, 2 * mm), blocks, 15, "kit_setup_play", middle=True)


def _draw_folds(setter: Typesetter, words: KitWords, area: Box) -> None:
    """Draw a card as it is cut, after one fold, and shut."""
    canvas = setter.canvas
    side = 27 * mm
    gap = (area.width - 4 * side) / 2
    flat = Box(area.x, area.y + 10 * mm, 2 * side, side)
    folded = Box(flat.right + gap, flat.y, side, side)
    shut = Box(folded.right + gap, flat.y + side / 4, side, side / 2)
    covers, inside = flat.split_left(side)
    plate = shut.inset(3.5 * mm)
    with form.pen(canvas, 1.2):
        canvas.setLineCap(1)
        canvas.setDash([0, 3.8])
        for box in (covers.inset(3), shut.inset(3)):
            rows = round(box.height / 3.8)
            for row in range(rows + 1):
                y = box.y + row * box.height / rows
                canvas.line(box.x + 1.9 * (row % 2), y, box.right, y)
    with form.pen(canvas, 1.2):
        for box in (flat, folded, shut):
            form.frame(canvas, box, 1.2)
        canvas.setFillGray(1)
        canvas.rect(plate.x, plate.y, plate.width, plate.height, fill=1)
        for panel in (inside, folded):
            for line in (2, 3, 4, 6, 7, 8):
                y = panel.y + line * side / 10
                canvas.line(panel.x + 4 * mm, y, panel.right - 4 * mm, y)
        middle = flat.y + side / 2
        for box in (flat, folded):
            tail, tip = box.right + gap / 4, box.right + gap * 3 / 4
            barbs = [(tip - 6, middle + dy, tip, middle) for dy in (-4, 4)]
            canvas.lines([(tail, middle, tip, middle), *barbs])
        canvas.setDash(4, 3)
        canvas.line(inside.x, flat.y - 5, inside.x, flat.top + 5)
        canvas.line(folded.x - 5, middle, folded.right + 5, middle)
    setter.write(plate, [Block(words.line("signal"))], 11, "kit_signal", centred=True, middle=True)
    for number, box in enumerate((flat, folded), 1):
        caption = [Block(words.line("fold", number=number), "heavy")]
        place = Box(box.x, area.y + 2 * mm, box.width, 6 * mm)
        setter.write(place, caption, 12, "kit_fold", centred=True)


def draw_guide(setter: Typesetter, words: KitWords, area: Box) -> None:
    heading, note = words.line("guide_heading"), words.line("guide_note")
    area = form.masthead(setter, area, heading, note, "kit_guide_heading")
    rows = words.sections("guide", _GUIDE_SECTIONS)
    form.sections(setter, area, rows, 16, _("the operator's page on judging"))


def draw_packing_list(
    setter: Typesetter, words: KitWords, area: Box, cards: Sequence[Card], box_number: int
) -> None:
    """Draw the list of Mementos. It has no Codes, so the operator draws as blindly as anyone."""
    canvas = setter.canvas
    heading, note = words.line("packing_heading"), words.line("packing_note")
    area = form.masthead(setter, area, heading, note, "kit_packing_heading")
    if words.features.box_label:
        area, foot = area.split_bottom(27 * mm)
        fields, corner = foot.split_top(6 * mm)[1].split_right(66 * mm)
        which, signed = fields.split_left(26 * mm)
        entry = form.field(setter, which, words.line("packing_box"))
        setter.write(entry, [Block(str(box_number), "stencil")], 30, _("the box"), centred=True)
        form.field(setter, signed, words.line("packing_signed"))
        form.stamp(setter, corner.inset(5 * mm, 3 * mm), words.line("packing_stamp"), -5)
    if also := words.line("packing_also"):
        area, foot = area.split_bottom(22 * mm)
        setter.write(foot.inset(0, 2 * mm), [Block(also)], 15, "kit_packing_also", middle=True)
    rows = math.ceil(len(cards) / 2)
    width, height = (area.width - 8 * mm) / 2, area.height / rows
    for place, card in enumerate(cards):
        column, row = divmod(place, rows)
        box = Box(area.x + column * (width + 8 * mm), area.top - (row + 1) * height, width, height)
        form.rule(canvas, box)
        form.frame(canvas, Box(box.right - 14, box.y + height / 2 - 7, 13, 13), 1.2)
        number, memento = box.split_right(7 * mm)[0].split_left(12 * mm)
        what = _("Memento {number}", number=card.number)
        setter.write(number, [Block(str(card.number), "heavy")], 18, what, middle=True)
        if card.signal:
            setter.write(memento, [Block(card.signal.memento, "typed")], 16, what, middle=True)
