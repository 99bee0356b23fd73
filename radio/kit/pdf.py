"""Puts the kit's pages in order, as one PDF."""

import io
import math
import textwrap
from pathlib import Path

from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from radio.errors import RadioError
from radio.kit.cards import CARDS_A_PAGE, CardPress
from radio.kit.crib import draw_crib
from radio.kit.deal import shuffled
from radio.kit.faces import Faces
from radio.kit.labels import KitWords
from radio.kit.operator_pages import draw_cover, draw_guide, draw_packing_list, draw_setup
from radio.kit.order import Kit
from radio.kit.relative_page import draw_relative
from radio.kit.soldier_pages import ROLES, draw_pay_book, draw_rules
from radio.kit.typeset import Block, Box, Typesetter
from radio.packs.pack import Pack

_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}


def render(kit: Kit, paper: str, font_file: Path | None = None, *, secrets: bool = True) -> bytes:
    """Draw the PDF. The same kit always gives the same bytes.

    Without its `secrets`, it lacks the Signals and the Names.
    """
    deal, codes = kit.deal, list(kit.deal.names)
    page = Box(0, 0, *_PAPERS[paper])
    area = page.inset(14 * mm, 13 * mm)
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=_PAPERS[paper], invariant=True, lang=kit.pack.language)
    canvas.setTitle(kit.pack.title)
    # Shrinking to fit, or printing on both sides, would spoil the folds.
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "Simplex")
    words = KitWords(kit.pack, codes, no_operator=deal.no_operator)
    entries = [card.signal.memento + card.signal.voice for card in deal.cards if card.signal]
    entries += deal.names.values()
    if words.features.roles:
        entries += (words.line(f"role_{role}") for role in ("labels", *ROLES))
    faces = Faces(kit.pack.language, "".join(entries), font_file)
    setter = Typesetter(canvas, faces)
    above_credit, foot = area.split_bottom(11 * mm)

    def end_page_with_credit() -> None:
        setter.write(foot.split_top(2 * mm)[1], [Block(words.line("credit"))], 9, "kit_credit")
        canvas.showPage()

    below_title = draw_cover(setter, words, above_credit, _title(kit.pack, faces))
    draw_setup(setter, words, below_title, kit)
    end_page_with_credit()
    if not deal.no_operator:
        draw_crib(setter, words, area, deal.cards)
        canvas.showPage()
        if words.features.guide_page:
            draw_guide(setter, words, area)
            canvas.showPage()
    draw_packing_list(setter, words, area, deal.cards, deal.box)
    canvas.showPage()

    press = CardPress(setter, words, page)
    if secrets:
        for card in deal.cards:
            press.signal(card)
        press.end_page()
        for code, name in deal.names.items():
            press.name(code, name)
        press.end_page()
    # The sheets follow the cards, so that no Name lies face up on top of the printer's pile.
    for code, role in zip(codes, shuffled(ROLES, deal.seed, "roles"), strict=False):
        draw_pay_book(setter, words, area, code, role)
        canvas.showPage()
        draw_rules(setter, words, above_credit, code, deal.goal)
        end_page_with_credit()
    for _ in range(kit.blanks):
        press.blank_signal()
    press.end_page()
    for _ in range(kit.relatives if words.features.relative_page else 0):
        draw_relative(setter, words, above_credit, deal.goal)
        end_page_with_credit()
    canvas.save()
    return output.getvalue()


def count_pages(kit: Kit) -> tuple[int, int]:
    """How many pages `render` makes that are open, and how many that are secret."""
    deal, features = kit.deal, kit.pack.features
    operators = 2 if deal.no_operator else 3 + features.guide_page
    blanks, signals, names = (
        math.ceil(cards / CARDS_A_PAGE) for cards in (kit.blanks, len(deal.cards), len(deal.names))
    )
    sheets = 2 * len(deal.names) + kit.relatives * features.relative_page
    return operators + sheets + blanks, signals + names


def _title(pack: Pack, faces: Faces) -> str:
    """The pack's title, or the game's if the font cannot print that."""
    try:
        return faces.printable(textwrap.shorten(pack.title, 120), "plain", "the title")
    except RadioError:
        return "White Noise"
