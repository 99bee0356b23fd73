"""Puts a game's record into sentences, for both the terminal and the page."""

import re
from collections.abc import Iterable

from radio.log.record import GameRecord, Milestone, Winner

# Terminal controls, what turns the text after it backwards, and halves of characters.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """Put text on one line, without control characters."""
    return " ".join(_NOT_TEXT.sub(" ", text).split())


def code(soldier: str | None) -> str:
    return plain(soldier or "").title()


def codes(soldiers: Iterable[str]) -> str:
    return ", ".join(map(code, soldiers))


def clock(seconds: int) -> str:
    hours, minutes = divmod(max(0, seconds) // 60, 60)
    return f"{hours}:{minutes:02}"


def day(record: GameRecord) -> str:
    return f"{record.started.day} {record.started:%B %Y}"


def length(record: GameRecord) -> str:
    hours, minutes = divmod(max(0, record.seconds) // 60, 60)
    time = f"{hours} h {minutes} min" if hours else f"{minutes} min"
    noun = "Transmission" if record.transmissions == 1 else "Transmissions"
    return f"{record.transmissions} {noun} in {time}"


def sentence(event: Milestone) -> str:
    soldier, partner, signal = code(event.soldier), code(event.partner), code(event.signal)
    match event.event:
        case "story":
            return plain(event.title or "")
        case "memento" if event.signal == event.soldier:
            return f"{soldier} wins the Memento, and its Signal is Attuned."
        case "memento":
            return f"{soldier} wins the Memento, but its Signal is {signal}'s."
        case "sergeant":
            return f"{soldier} is Sergeant."
        case "trade" if event.signal == event.partner:
            return f"{soldier} trades with {partner}, and each gets his own Signal."
        case "trade":
            return f"{soldier} trades with {partner}, giving {signal}'s Signal for his own."


def named(winner: Winner) -> str:
    if winner.name:
        return f"{code(winner.code)} was {plain(winner.name)}"
    return f"{code(winner.code)} got his Name back"


def reached(count: int, printed: int) -> str:
    """Say how many of his Signals a soldier got, since the ledger does not know which."""
    if count >= printed:
        return "All of these reached him."
    how_many = ("One", "Two", "Three", "Four", "Five")[count - 1]
    return f"{how_many} of these reached him. He will know which."


def no_name(record: GameRecord) -> str:
    return "The Name was not written down." if record.finished else "No Name has been spoken yet."


DAMAGED = "The saved game is damaged, so this record stops short."
