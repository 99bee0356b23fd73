"""Draws the operator's crib, which has one sample round, and the phrases for any time."""

from collections.abc import Sequence
from typing import NamedTuple

from radio.game import Command
from radio.journal.kit import Card
from radio.kit import form
from radio.kit.labels import KitWords
from radio.kit.typeset import LEADING, Block, Box, Typesetter
from radio.screen_words import _

_SIZE = 24.0  # the type size of what he says
_NOTE = 15.0
_HEADING = 14.0
_GUTTER = 14.0


class CribRow(NamedTuple):
    said: tuple[str, ...]
    note: str


def sample_round(words: KitWords, cards: Sequence[Card]) -> dict[str, list[CribRow]]:
    """Make a round that is obeyed whichever Code is on the Signal, and so suits every deal."""
    other, winner, *_ = words.codes
    by_code = words.word(Command("takes", winner, words.codes[-1]))
    if by_touch := words.by_touch(winner, cards):
        footnote = CribRow((), words.line("crib_own_cards", award=by_code))
        award = [CribRow((by_touch,), words.line("crib_by_touch")), footnote]
    else:
        award = [CribRow((by_code,), words.line("crib_takes"))]
    trade = words.word(Command("trade_with", other))
    return {
        "transmission": [
            _row(words, "transmit", "transmit"),
            _row(words, "memento", "memento"),
            *award,
            _row(words, "out", "out"),
        ],
        "reception": [
            CribRow((words.command("no_trade"),), words.line("crib_no_trade", trade=trade)),
            CribRow((words.word(Command("is_it", other)),), words.line("crib_is_it")),
            _row(words, "guessed_right", "guessed_wrong", "guessed_right"),
        ],
    }


def rescue(words: KitWords) -> list[CribRow]:
    return [
        _row(words, "lost", "what_now"),
        _row(words, "over", "over"),
        _row(words, "skip_story", "skip_story"),
        _row(words, "last_transmission", "last_transmission"),
        _row(words, "correction", "correction"),
        _row(words, "say_again", "say_again"),
        _row(words, "stand_by", "stand_by", "resume"),
        _row(words, "cut", "cut"),
    ]


def draw_crib(setter: Typesetter, words: KitWords, area: Box, cards: Sequence[Card]) -> None:
    note = words.line("crib_own_words") if words.takes_paraphrases else ""
    heading = words.line("crib_heading")
    area = form.masthead(
        setter, area, heading, note or words.line("crib_note"), _("the crib's heading")
    )
    groups = {**sample_round(words, cards), "always": rescue(words)}
    unit = area.height / sum(0.8 + sum(map(_share, rows)) for rows in groups.values())
    for group, rows in groups.items():
        top = area.top
        box, area = area.split_top(0.8 * unit)
        name = [Block(words.line(f"crib_{group}"), "stencil")]
        strip = box.split_bottom(_HEADING * LEADING + 6)[1].inset(_GUTTER / 2, 0)
        setter.write(strip, name, _HEADING, f"kit_crib_{group}", middle=True)
        form.rule(setter.canvas, box, 1.8)
        for row, following in zip(rows, [*rows[1:], None], strict=True):
            box, area = area.split_top(_share(row) * unit)
            _draw_row(setter, box.inset(_GUTTER / 2, 1), row)
            if following and following.said:
                form.rule(setter.canvas, box, 0.3)
        if group == "always":  # framed, to be found at a glance
            height = top - area.top - 0.15 * unit
            form.frame(setter.canvas, Box(area.x, area.top, area.width, height), form.THICK)


def _row(words: KitWords, note: str, *verbs: str) -> CribRow:
    return CribRow(tuple(map(words.command, verbs)), words.line(f"crib_{note}"))


def _share(row: CribRow) -> float:
    """A row's share of the page's height. A row with nothing to say is a footnote."""
    if row.said:
        return 1.0
    return 0.5 if row.note else 0.0


def _draw_row(setter: Typesetter, box: Box, row: CribRow) -> None:
    said = " · ".join(row.said)
    if said:
        left, box = box.split_left(box.width * 0.64) if row.note else (box, box)
        left = left.split_right(_GUTTER)[0]
        setter.write(
            left, [Block(said, "heavy")], _SIZE, _('"{words}" on the crib', words=said), middle=True
        )
    if row.note:
        setter.write(
            box,
            [Block(row.note)],
            _NOTE,
            _('"{words}" on the crib', words=row.note[:40]),
            middle=True,
        )
