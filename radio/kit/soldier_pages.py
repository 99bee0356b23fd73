"""A soldier's two pages: his pay book, with the Code that he wears, and the rules."""

from itertools import zip_longest

from reportlab.lib.units import mm

from radio.kit import form
from radio.kit.labels import KitWords
from radio.kit.typeset import Block, Box, Typesetter
from radio.screen_words import _

ROLES = ("veteran", "scrounger", "stickler", "comic", "pessimist", "innocent")
_RULES = ("goal", "transmission", "reception", "safety")


def draw_pay_book(setter: Typesetter, words: KitWords, area: Box, code: str, role: str) -> None:
    area, label = area.split_bottom(62 * mm)
    heading = words.line("book_heading") or code
    area = form.masthead(setter, area, heading, words.line("book_note"), "kit_book_heading")
    top, area = area.split_top(3 * mm)[1].split_top(23 * mm)
    left, right = top.split_left(top.width / 2)
    entry = form.field(setter, left, words.line("sheet_code"))
    setter.write(entry, [Block(code, "stencil")], 34, _("the Code {code}", code=code), middle=True)
    entry = form.field(setter, right, words.line("name"))
    form.writing_lines(setter.canvas, entry.inset(0, 6), 1)
    place = Box(right.x + 24 * mm, right.y + 5 * mm, 58 * mm, 14 * mm)
    form.stamp(setter, place, words.line("book_stamp"), 7)
    intro, area = area.split_top(19 * mm)
    setter.write(intro, [Block(words.line("sheet_intro"))], 16, "kit_sheet_intro", middle=True)
    form.rule(setter.canvas, intro, form.THICK)
    # Either every soldier has a part to play, or each has room to write his own.
    if words.features.roles:
        _draw_role(setter, words, area, role)
    else:
        form.writing_lines(setter.canvas, area, 12)
    _draw_code_to_wear(setter, words, label, code)


def _draw_role(setter: Typesetter, words: KitWords, area: Box, role: str) -> None:
    title, *entries = words.paragraphs(f"role_{role}")
    blocks = [[Block(title, "stencil", 1.6)], *([Block(entry, "typed")] for entry in entries)]
    labels = words.paragraphs("role_labels")[: len(blocks)]
    rows = [(label or "", entry) for entry, label in zip_longest(blocks, labels)]
    form.sections(setter, area, rows, 16, f"kit_role_{role}")


def _draw_code_to_wear(setter: Typesetter, words: KitWords, area: Box, code: str) -> None:
    """Draw a luggage label across the foot of the page, so that one cut frees it."""
    canvas = setter.canvas
    above, area = area.split_top(9 * mm)
    form.rule(canvas, Box(0, above.y, above.right + above.x, 0), 0.8)
    note = words.line("book_wear") or words.line("cut")
    setter.write(above.split_top(4 * mm)[1], [Block(note)], 10, "kit_book_wear")
    tag = area.split_top(5 * mm)[1]
    nick, middle = 9 * mm, tag.y + tag.height / 2
    outline = canvas.beginPath()
    outline.moveTo(tag.x, tag.y + nick)
    for x, y in (
        *((tag.x, tag.top - nick), (tag.x + nick, tag.top)),
        *((tag.right - nick, tag.top), (tag.right, tag.top - nick)),
        *((tag.right, tag.y + nick), (tag.right - nick, tag.y), (tag.x + nick, tag.y)),
    ):
        outline.lineTo(x, y)
    outline.close()
    with form.pen(canvas, form.THICK):
        canvas.drawPath(outline)
        canvas.setLineWidth(1)
        for x in (tag.x + 8 * mm, tag.right - 8 * mm):
            canvas.circle(x, middle, 2 * mm)
            canvas.circle(x, middle, 3.6 * mm)
    letters = Box(tag.x + 16 * mm, tag.y + 2 * mm, tag.width - 32 * mm, tag.height - 2 * mm)
    big = [Block(code, "stencil")]
    setter.write(letters, big, 100, _("the Code {code}", code=code), centred=True, middle=True)


def draw_rules(setter: Typesetter, words: KitWords, area: Box, code: str, goal: int) -> None:
    capitals = setter.faces.capitals(code)
    heading = words.line("sheet_heading")
    note = f"{words.line('sheet_code')} {capitals}" if heading else ""
    area = form.masthead(setter, area, heading or code, note, "kit_sheet_heading")
    rows = words.sections("sheet", _RULES, code=capitals, goal=goal)
    form.sections(setter, area, rows, 17, _("the rules on a soldier's sheet"))
