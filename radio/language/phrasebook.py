"""Words to commands and back, in the wording of one pack for one company."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from radio.game import Command, Game
from radio.language.normalise import normal
from radio.language.verbs import Trait
from radio.language.vocabulary import PLACEHOLDER, Vocabulary

ASK = "?"  # After the words of a command, it shows that he may not mean them as an order.


class Phrasebook:
    def __init__(self, pack: Vocabulary, codes: Sequence[str]) -> None:
        self._wordings = pack.commands
        self._codes = tuple(codes)
        self._numbers = pack.numbers
        self._by_number = pack.award_by_number
        self._commands: dict[str, Command] = {}
        self._phrases: dict[str, list[str]] = {}
        self._openers: dict[str, Command] = {}  # "alpha holds", which any run of Codes follows
        self.clashes: list[str] = []  # phrases that would mean two things
        for verb, wordings in pack.commands.items():
            self._phrases[verb] = []
            for wording in wordings:
                self._add(verb, wording)

    def phrases(self, verbs: Iterable[str]) -> list[str]:
        return [phrase for verb in verbs for phrase in self._phrases[verb]]

    def forms(self, verbs: Iterable[str]) -> tuple[str, ...]:
        """These verbs, and any others whose commands are `settled` as theirs."""
        return tuple(verbs)

    def settled(self, command: Command) -> Command:
        return command

    def tails(self, verbs: Iterable[str]) -> dict[str, list[str]]:
        codes, verbs = [normal(code) for code in self._codes], set(verbs)
        return {text: codes for text, command in self._openers.items() if command.verb in verbs}

    def parse(self, text: str) -> Command | None:
        """The command that the whole of `text` is, if any."""
        text = normal(text)
        if text in self._commands:
            return self._commands[text]
        for opener, command in self._openers.items():
            if text.startswith(opener + " ") and (run := self._run_of_codes(text[len(opener) :])):
                return Command(command.verb, command.soldier, signals=run)
        return None

    def verb(self, text: str | None) -> str:
        """Empty if `text` is no command."""
        command = self.parse(text or "")
        return command.verb if command else ""

    def word(self, command: Command) -> str:
        """The command as the operator is taught to say it."""
        soldier, signal = command.soldier.title(), command.signal.title()
        if command.verb == "tie" and command.signals:  # any number may tie
            soldier, *others = filter(None, (soldier, signal, *map(str.title, command.signals)))
            signal = ", ".join(others)
        slots = {
            "soldier": soldier,
            "signal": signal,
            "signals": ", ".join(code.title() for code in command.signals),
            "number": dict(enumerate(self._numbers, 1)).get(command.number, str(command.number)),
        }
        # The Code of a Memento that was awarded by touch is not for the room to hear.
        by_touch = command.verb == "takes" and command.number
        wording = self._by_number if by_touch else self._wordings[command.verb][0]
        return PLACEHOLDER.sub(lambda slot: slots.get(slot[1], ""), wording)

    def _add(self, verb: str, wording: str) -> None:
        slots = PLACEHOLDER.findall(wording)
        for soldier, signal, number in product(
            self._codes if "soldier" in slots else [""],
            self._codes if "signal" in slots else [""],
            range(1, len(self._numbers) + 1) if "number" in slots else [0],
        ):
            command = Command(verb, soldier, signal, number=number)
            text = wording.replace("{soldier}", soldier).replace("{signal}", signal)
            if "signals" in slots:
                self._openers[normal(text.replace("{signals}", ""))] = command
                continue
            phrase = normal(text.replace("{number}", self._numbers[number - 1]))
            if self._commands.setdefault(phrase, command) != command:
                self.clashes.append(phrase)
            self._phrases[verb].append(phrase)
            if number:  # typed, it may be a digit
                self._commands[normal(text.replace("{number}", str(number)))] = command

    def _run_of_codes(self, text: str) -> tuple[str, ...]:
        by_words = {normal(code): code for code in sorted(self._codes, key=len, reverse=True)}
        one = " (" + "|".join(map(re.escape, by_words)) + ")(?= |$)"
        if re.sub(one, "", text):
            return ()
        return tuple(by_words[words] for words in re.findall(one, text))


def game_verbs(game: Game) -> tuple[str, ...]:
    """Everything that is listened for at this point of a game."""
    notes = ("answers", "answer_that") if game.state.step == "story" else ()
    queries = tuple(Trait.QUERY) if game.state.step != "closed" else ()
    return (*game.live(), *game.implied(), *notes, *queries, *Trait.CONTROL)
