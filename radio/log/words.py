"""Puts a game's record into sentences, for both the terminal and the page."""

import re
from collections.abc import Iterable

from radio.log.record import GameRecord, Milestone, Winner
from radio.screen_words import _, ngettext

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
    # NOTE: The twelve months, with commas between.
    months = _(
        "January, February, March, April, May, June, July, August, September, October, November, "
        "December"
    ).split(",")
    began = record.started
    month = dict(enumerate(months, 1)).get(began.month, str(began.month)).strip()
    return _("{day} {month} {year}", day=began.day, month=month, year=began.year)


def length(record: GameRecord) -> str:
    hours, minutes = divmod(max(0, record.seconds) // 60, 60)
    time = f"{hours} h {minutes} min" if hours else f"{minutes} min"
    count = record.transmissions
    return ngettext(
        "{count} Transmission in {time}", "{count} Transmissions in {time}", count, time=time
    )


def sentence(event: Milestone) -> str:
    who = {name: code(getattr(event, name)) for name in ("soldier", "partner", "signal")}
    match event.event:
        case "story":
            return plain(event.title or "")
        case "memento" if event.signal == event.soldier:
            return _("{soldier} wins the Memento, and its Signal is Attuned.", **who)
        case "memento":
            return _("{soldier} wins the Memento, but its Signal is {signal}'s.", **who)
        case "sergeant":
            return _("{soldier} is Sergeant.", **who)
        case "trade" if event.signal == event.partner:
            return _("{soldier} trades with {partner}, and each gets his own Signal.", **who)
        case "trade":
            return _(
                "{soldier} trades with {partner}, giving {signal}'s Signal for his own.", **who
            )


def named(winner: Winner) -> str:
    if winner.name:
        return _("{soldier} was {name}", soldier=code(winner.code), name=plain(winner.name))
    return _("{soldier} got his Name back", soldier=code(winner.code))


def reached(count: int, printed: int) -> str:
    """Say how many of his Signals a soldier got, since the ledger does not know which."""
    if count >= printed:
        return _("All of these reached him.")
    return (
        _("One of these reached him. He will know which."),
        _("Two of these reached him. He will know which."),
        _("Three of these reached him. He will know which."),
        _("Four of these reached him. He will know which."),
        _("Five of these reached him. He will know which."),
    )[count - 1]


def no_name(record: GameRecord) -> str:
    return (
        _("The Name was not written down.")
        if record.finished
        else _("No Name has been spoken yet.")
    )


def damaged() -> str:
    return _("The saved game is damaged, so this record stops short.")
