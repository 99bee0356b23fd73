"""A Relative's sheet, for a game in two rooms."""

from radio.kit import form
from radio.kit.labels import KitWords
from radio.kit.typeset import Box, Typesetter
from radio.screen_words import _

_SECTIONS = ("who", "signal", "operator", "waiting", "safety")


def draw_relative(setter: Typesetter, words: KitWords, area: Box, goal: int) -> None:
    heading, note = words.line("relative_heading"), words.line("relative_note")
    area = form.masthead(setter, area, heading, note, "kit_relative_heading")
    codes = ", ".join(map(setter.faces.capitals, words.codes))
    rows = words.sections("relative", _SECTIONS, codes=codes, goal=goal)
    form.sections(setter, area, rows, 16, _("a Relative's sheet"))
