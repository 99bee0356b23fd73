"""The answers to the questions before a game: a count, a length of time, and ways to say yes or no.

They are commands only while those questions are asked, so a bare "four" can never clash with a
Code, and the game's own ears have no more to listen for.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from radio.game import Command
from radio.packs import Pack
from radio.packs.phrasebook import Phrasebook, normal
from radio.session.script import Script

# Each is a verb, and the key of the line that lists its wordings.
NUMBER, COUNT, SLOT = "set_up_hear_number", "set_up_hear_count", "set_up_hear_minutes"
HEADSET, NO_HEADSET = "set_up_hear_headset", "set_up_hear_no_headset"
OPERATOR, NO_OPERATOR = "set_up_hear_operator", "set_up_hear_no_operator"
OLD_GAME, NEW_GAME = "set_up_hear_old_game", "set_up_hear_new_game"
_HOURS, _HALF_HOURS = "set_up_hear_hours", "set_up_hear_half_hours"

# Typed figures: "100", "100 min", "2.5 hours", "1:30", "1h30", "1 hour 30 minutes".
_FIGURES = re.compile(r"(\d{1,4}(?:\.\d+)?)(?!\d) ?([^\W\d]*) ?(?:(\d\d?) ?[^\W\d]*)?")


def set_up_script(pack: Pack, codes: Sequence[str] = (), call_sign: str = "") -> Script:
    verbs = NUMBER, COUNT, HEADSET, NO_HEADSET, OLD_GAME, NEW_GAME, _HOURS, _HALF_HOURS
    answers = {verb: _listed(pack, verb) for verb in (*verbs, OPERATOR, NO_OPERATOR)}
    for verb in ("affirm", "deny"):
        answers[verb] = (*pack.commands[verb], *_listed(pack, f"set_up_hear_{verb}"))
    slots: dict[str, int] = {}  # minutes, by verb
    for group in pack.lines[SLOT][0].text.split(";"):
        minutes, *wordings = (part.strip() for part in group.split(","))
        if minutes.isdecimal() and (usable := tuple(filter(normal, wordings))):
            verb = f"{SLOT}_{len(slots)}" if slots else SLOT  # the screen shows the first
            slots[verb], answers[verb] = int(minutes), usable
    # The answers come first, which gives them any wording that a command shares.
    commands = {SLOT: answers[_HOURS], **answers, **pack.commands} | answers
    missed = dict.fromkeys(("not_a_command", "refuse_not_now"), pack.lines["set_up_not_an_answer"])
    pack = replace(pack, commands=commands, lines={**pack.lines, **missed})
    script = Script(pack, codes, 0, call_sign)
    script.book = AnswerBook(pack, codes, slots)
    return script


class AnswerBook(Phrasebook):
    """Every way of giving a length of time is a SLOT, whose number is its minutes."""

    def __init__(self, pack: Pack, codes: Sequence[str], slots: dict[str, int]) -> None:
        super().__init__(pack, codes)
        self._slots = slots
        self._units = _listed(pack, "set_up_hear_units")

    def phrases(self, verbs: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(super().phrases(self.forms(verbs))))

    def forms(self, verbs: Iterable[str]) -> tuple[str, ...]:
        verbs = tuple(verbs)
        return (*verbs, *self._slots, _HOURS, _HALF_HOURS) if SLOT in verbs else verbs

    def parse(self, text: str) -> Command | None:
        command = super().parse(text)
        return self.settled(command) if command else self._in_figures(normal(text))

    def settled(self, command: Command) -> Command:
        if command.verb in self._slots:
            return Command(SLOT, number=self._slots[command.verb])
        if command.verb in (_HOURS, _HALF_HOURS):
            return Command(SLOT, number=60 * command.number + 30 * (command.verb == _HALF_HOURS))
        return command

    def word(self, command: Command) -> str:
        if command.verb == SLOT:  # its number is no index of a number word
            return next(text for text in self.phrases([SLOT]) if self.parse(text) == command)
        return super().word(command)

    def _in_figures(self, text: str) -> Command | None:
        # Punctuation has become a space, so "2.5" and "2:30" are told apart by their digits.
        text = re.sub(r"^(\d+) (\d|25|75)(?!\d)", r"\1.\2", text)
        if not (found := _FIGURES.fullmatch(text)):
            return None
        amount, unit, more = float(found[1]), found[2], int(found[3] or 0)
        if not (unit or found[3]) and amount.is_integer():
            return Command(NUMBER, number=int(amount))
        # By its first letter, so that "h", "hrs" and "min" all do.
        if unit[:1] in ("", self._units[0][0]):
            return Command(SLOT, number=round(60 * amount) + more)
        in_minutes = unit[0] == self._units[-1][0] and not more
        return Command(SLOT, number=round(amount)) if in_minutes else None


def _listed(pack: Pack, key: str) -> tuple[str, ...]:
    items = (item.strip() for item in pack.lines[key][0].text.split(","))
    return tuple(filter(normal, items)) or (key,)
