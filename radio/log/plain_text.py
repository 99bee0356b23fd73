"""Writes a game's record as plain text."""

from radio.log import words
from radio.log.record import GameRecord
from radio.screen_words import _


def as_text(record: GameRecord) -> str:
    lines = [
        f"{_('White Noise')}, {words.day(record)}, {record.started:%H:%M}",
        f"{words.codes(record.codes)}: {words.length(record)}",
    ]
    count = 0
    for event in record.timeline:
        if event.event == "story":
            count += 1
            lines += [
                "",
                f"{words.clock(event.t):>5}  {_('Transmission')} {count}: {words.sentence(event)}",
            ]
        else:
            lines.append(f"{words.clock(event.t):>5}    {words.sentence(event)}")
    if any(record.hands.values()):
        lines.append("")
        for soldier, hand in record.hands.items():
            held = words.codes(hand) or _("nothing")
            lines.append(_("{soldier} holds {signals}.", soldier=words.code(soldier), signals=held))
    lines.append("")
    lines += [f"{words.named(winner)}." for winner in record.winners] or [words.no_name(record)]
    if record.damaged:
        lines.append(words.damaged())
    return "\n".join(lines)


def as_row(record: GameRecord) -> str:
    """Sum a game up in one line, for the list of games."""
    ending = "; ".join(map(words.named, record.winners))
    ending = ending or (_("finished") if record.finished else _("unfinished"))
    damage = " " + _("(damaged)") if record.damaged else ""
    return f"{record.started:%Y-%m-%d %H:%M}  {words.length(record):31} {ending}{damage}"
