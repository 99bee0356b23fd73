"""The answers to the questions before a game, as phrases for the ears to listen for.

They are listened for only while those questions are asked, so a bare "four" can never clash with a
Code, and the game's own ears have no more to listen for.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from radio.game import Command
from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.packs import Pack
from radio.packs.wording import EXAMPLE_GOAL
from radio.programmes.set_up.words import valued
from radio.session.script import Script

# Each is a verb, and the key of the line that lists its wordings.
NUMBER, COUNT, SLOT = "set_up_hear_number", "set_up_hear_count", "set_up_hear_minutes"
HEADSET, NO_HEADSET = "set_up_hear_headset", "set_up_hear_no_headset"
OPERATOR, NO_OPERATOR = "set_up_hear_operator", "set_up_hear_no_operator"
OLD_GAME, NEW_GAME = "set_up_hear_old_game", "set_up_hear_new_game"

_EXAMPLES = {NUMBER: EXAMPLE_GOAL, COUNT: 4}  # the numbers that the screen's hints give


class AnswerBook(Phrasebook):
    """The phrases with a number are listened for, but they are no commands.

    The ears choose the nearest phrase, and a command may be cut out of a longer sentence. Either
    would make "two hours" of "two hours and a quarter", so a NumberReader reads such answers whole.
    """

    def __init__(self, pack: Pack, codes: Sequence[str]) -> None:
        super().__init__(pack, codes)
        self.pack = pack
        bare = dict(_filled(pack, pack.listed(NUMBER)))
        slots = [(normal(text), int(value)) for text, value in valued(pack, SLOT)]
        for key, more in (("set_up_hear_hours", 0), ("set_up_hear_half_hours", 30)):
            slots += [(text, 60 * hours + more) for text, hours in _filled(pack, pack.listed(key))]
        # For each verb, the number that each of its phrases gives. For a SLOT that is the minutes.
        self.numbers = {
            NUMBER: bare | dict(_filled(pack, pack.commands["goal"])),
            COUNT: dict(_filled(pack, pack.listed(COUNT))) | bare,
            SLOT: dict(slots) | {text: 60 * hours for text, hours in bare.items()},
        }

    def phrases(self, verbs: Iterable[str]) -> list[str]:
        found: list[str] = []
        for verb in verbs:
            if verb in self.numbers:
                found += [text for text in self.numbers[verb] if not any(map(str.isdigit, text))]
            else:
                found += super().phrases([verb])
        return list(dict.fromkeys(found))

    def is_number(self, phrase: str) -> bool:
        """Whether it is one of the listed phrases that give a number."""
        return any(phrase in numbers for numbers in self.numbers.values())

    def word(self, command: Command) -> str:
        if command.verb not in self.numbers:
            return super().word(command)
        phrases, numbers = self.phrases([command.verb]), self.numbers[command.verb]
        examples = (text for text in phrases if numbers[text] == _EXAMPLES.get(command.verb))
        return next(examples, phrases[0] if phrases else "")


def answer_book(pack: Pack, codes: Sequence[str] = ()) -> AnswerBook:
    """Its `pack` has the answers among its commands."""
    verbs = HEADSET, NO_HEADSET, OLD_GAME, NEW_GAME, OPERATOR, NO_OPERATOR
    answers = {verb: pack.listed(verb) or (verb,) for verb in verbs}
    for verb in ("affirm", "deny"):
        answers[verb] = (*pack.commands[verb], *pack.listed(f"set_up_hear_{verb}"))
    # The answers come first, which gives them any wording that a command shares.
    commands = {**answers, **pack.commands} | answers
    missed = dict.fromkeys(("not_a_command", "refuse_not_now"), pack.lines["set_up_not_an_answer"])
    return AnswerBook(replace(pack, commands=commands, lines={**pack.lines, **missed}), codes)


def set_up_script(pack: Pack, codes: Sequence[str] = (), call_sign: str = "") -> Script:
    book = answer_book(pack, codes)
    return Script(book.pack, codes, 0, call_sign, book)


def _filled(pack: Pack, wordings: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Each wording with each number, as a word and as a digit."""
    for wording in wordings:
        for number, word in enumerate(pack.numbers, 1):
            if "{number}" in wording:
                yield normal(wording.replace("{number}", word)), number
                yield normal(wording.replace("{number}", str(number))), number
