"""A Relative's sheet, for a game in two rooms."""

from radio.kit import form
from radio.kit.labels import KitWords
from radio.kit.typeset import Block, Box, Typesetter

_SECTIONS = ("who", "signal", "operator", "waiting", "safety")
RELATIVE_LINES = (
    "relative_heading",
    *(f"relative_{section}{part}" for section in _SECTIONS for part in ("", "_heading")),
)


def draw_relative(setter: Typesetter, words: KitWords, area: Box, goal: int) -> None:
    heading, note = words.line("relative_heading"), words.extra("relative_note")
    area = form.masthead(setter, area, heading, note, "kit_relative_heading")
    codes = ", ".join(map(setter.faces.capitals, words.codes))
    rows = [
        (
            words.line(f"relative_{section}_heading"),
            [
                Block(text, "heavy" if section == "safety" else "plain", gap=0.35)
                for text in words.paragraphs(f"relative_{section}", codes=codes, goal=goal)
            ],
        )
        for section in _SECTIONS
    ]
    form.sections(setter, area, rows, 16, "a Relative's sheet")
