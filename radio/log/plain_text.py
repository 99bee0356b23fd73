"""Writes a game's record as plain text."""

from radio.log import words
from radio.log.record import GameRecord


def as_text(record: GameRecord) -> str:
    lines = [
        f"White Noise, {words.day(record)}, {record.started:%H:%M}",
        f"{words.codes(record.codes)}: {words.length(record)}",
    ]
    count = 0
    for event in record.timeline:
        if event.event == "story":
            count += 1
            lines += [
                "",
                f"{words.clock(event.t):>5}  Transmission {count}: {words.sentence(event)}",
            ]
        else:
            lines.append(f"{words.clock(event.t):>5}    {words.sentence(event)}")
    if any(record.hands.values()):
        lines.append("")
        for soldier, hand in record.hands.items():
            lines.append(f"{words.code(soldier)} holds {words.codes(hand) or 'nothing'}.")
    lines.append("")
    lines += [f"{words.named(winner)}." for winner in record.winners] or [words.no_name(record)]
    if record.damaged:
        lines.append(words.DAMAGED)
    return "\n".join(lines)


def as_row(record: GameRecord) -> str:
    """Sum a game up in one line, for the list of games."""
    ending = "; ".join(map(words.named, record.winners))
    ending = ending or ("finished" if record.finished else "unfinished")
    damage = " (damaged)" if record.damaged else ""
    return f"{record.started:%Y-%m-%d %H:%M}  {words.length(record):31} {ending}{damage}"
