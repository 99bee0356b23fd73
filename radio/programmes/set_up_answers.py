"""The answers to the set-up's questions: a count, or a length of time.

They are no commands of the pack, so a bare "four" can never clash with a Code or a pack's phrase.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from radio.game import Command
from radio.packs import Pack
from radio.packs.phrasebook import Phrasebook, normal
from radio.session.script import Script

NUMBER, COUNT, SLOT = "set_up_number", "set_up_count", "set_up_slot"

# Typed figures, once punctuation has gone: "100", "100 min", "2 5 hours", "1 30", "1h30".
_FIGURES = re.compile(r"(\d{1,4})(?:[ h](\d\d?))? ?([^\W\d]*)")


def set_up_script(pack: Pack, call_sign: str = "") -> Script:
    answers = dict(_answers(pack))
    examples = {command.verb: (text,) for text, command in reversed(answers.items())}
    lines = {**pack.lines, "not_a_command": pack.lines["set_up_not_an_answer"]}
    script = Script(
        replace(pack, commands={**pack.commands, **examples}, lines=lines), (), 0, call_sign
    )
    script.book = AnswerBook(pack, answers)
    return script


class AnswerBook(Phrasebook):
    def __init__(self, pack: Pack, answers: dict[str, Command]) -> None:
        super().__init__(pack, ())
        self._answers = answers
        self._units = _listed(pack, "set_up_hear_units")
        self._figures = dict(enumerate(_listed(pack, "numbers"), 1))

    def phrases(self, verbs: Iterable[str]) -> list[str]:
        verbs = list(verbs)
        own = [text for text, command in self._answers.items() if command.verb in verbs]
        return own + super().phrases([verb for verb in verbs if verb not in (NUMBER, COUNT, SLOT)])

    def parse(self, text: str) -> Command | None:
        plain = normal(text)
        spelt = re.sub(r"\b\d\b", lambda digit: self._figures.get(int(digit[0]), digit[0]), plain)
        return self._answers.get(spelt) or super().parse(text) or self._in_figures(plain)

    def word(self, command: Command) -> str:
        own = (text for text, answer in self._answers.items() if answer == command)
        return next(own, "") or super().word(command)

    def _in_figures(self, text: str) -> Command | None:
        if not (found := _FIGURES.fullmatch(text)):
            return None
        whole, part, unit = int(found[1]), found[2], found[3]
        if not (part or unit):
            return Command(NUMBER, number=whole)
        # By its first letter, so that "h", "hrs" and "min" all do.
        if unit and self._units[-1][:1] == unit[0]:
            return None if part else Command(SLOT, number=whole)
        if unit and self._units[0][:1] != unit[0]:
            return None
        decimal = part and (len(part) == 1 or part in ("25", "75"))
        more = round(60 * float(f"0.{part}")) if decimal else int(part or 0)
        return Command(SLOT, number=60 * whole + more)


def _answers(pack: Pack) -> Iterator[tuple[str, Command]]:
    for group in pack.lines["set_up_hear_minutes"][0].text.split(";"):
        minutes, *wordings = map(normal, group.split(","))
        if minutes.isdecimal():
            yield from ((text, Command(SLOT, number=int(minutes))) for text in wordings if text)
    for number, word in enumerate(_listed(pack, "numbers"), 1):
        if number > 2:  # first, so that the screen's example is one that would do for a count
            yield normal(word), Command(NUMBER, number=number)
    for number, word in reversed(list(enumerate(_listed(pack, "numbers"), 1))):
        yield normal(word), Command(NUMBER, number=number)
        for key, command in (
            ("set_up_hear_count", Command(COUNT, number=number)),
            ("set_up_hear_hours", Command(SLOT, number=60 * number)),
            ("set_up_hear_half_hours", Command(SLOT, number=60 * number + 30)),
        ):
            for wording in _listed(pack, key):
                yield normal(wording.replace("{number}", word)), command


def _listed(pack: Pack, key: str) -> list[str]:
    items = (item.strip() for item in pack.lines[key][0].text.split(","))
    return [item for item in items if item] or [key]
