"""The operator's one page of commands."""

from radio.kit import form
from radio.kit.labels import KitWords
from radio.kit.typeset import Block, Box, Typesetter

# Each row is explained by the line `kit_crib_<its first verb>`.
ROWS = {
    "always": (
        ("cut",),
        ("over", "out"),
        ("what_now", "say_again"),
        ("stand_by", "resume"),
        ("correction",),
        ("status", "time_check"),
        ("louder", "softer"),
        ("static_off", "static_on"),
        ("affirm", "deny"),
        ("new_operator", "sound_off"),
    ),
    "drills": (("down",), ("is_it",), ("guessed_right", "guessed_wrong"), ("is_sergeant",)),
    "transmission": (
        ("transmit",),
        ("skip_story", "answers"),
        ("answer_that",),
        ("memento",),
        ("takes",),
    ),
    "reception": (
        ("trade", "no_trade"),
        ("trade_with",),
        ("trade_giving",),
        ("roll_call",),
        ("holds",),
        ("holds_nothing",),
        ("has_left", "is_back"),
    ),
    "ending": (("last_transmission",), ("goal",), ("wins",), ("over_and_out", "confirm", "cancel")),
}
_OPTIONAL = {"answer_that", "new_operator"}  # left out by a translation that has no words for them
_SIZE = 13.5


def draw_crib(setter: Typesetter, words: KitWords, area: Box) -> None:
    heading, note = words.line("crib_heading"), words.line("crib_note")
    area = form.masthead(setter, area, heading, note, "the crib's heading")
    groups = {
        group: [row for row in rows if row[0] not in _OPTIONAL or words.has(f"crib_{row[0]}")]
        for group, rows in ROWS.items()
    }
    height = area.height / sum(1 + len(rows) for rows in groups.values())
    for group, rows in groups.items():
        box, area = area.split_top(height)
        name = [Block(words.line(f"crib_{group}"), "stencil")]
        setter.write(box.split_top(height * 0.25)[1], name, 11, f"kit_crib_{group}", middle=True)
        form.rule(setter.canvas, box, 1.8)
        for verbs in rows:
            box, area = area.split_top(height)
            left, right = box.split_left(box.width * 0.52)
            said = [Block(" · ".join(map(words.command, verbs)), "heavy")]
            setter.write(
                left.split_right(8)[0], said, _SIZE, f"the command {verbs[0]}", middle=True
            )
            meaning = [Block(words.line(f"crib_{verbs[0]}"))]
            setter.write(right, meaning, _SIZE, f"kit_crib_{verbs[0]}", middle=True)
            form.rule(setter.canvas, box, 0.3)
