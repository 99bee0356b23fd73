"""From the operator's words to a command: in his own wording, and perhaps a half at a time."""

from dataclasses import replace
from functools import lru_cache

from radio.game import Command
from radio.language.normalise import contains, normal
from radio.language.parser import Intent
from radio.language.phrasebook import ASK
from radio.language.places import CUT, STOPPED
from radio.language.understanding import Situation, Understanding
from radio.language.vocabulary import UNCLEAR
from radio.mode import Mode
from radio.session.lines import Line
from radio.session.programme import Programme

# The verbs that name a soldier.
_NAMING = (
    *("down", "is_it", "is_sergeant", "takes", "trade_with", "trade_giving"),
    *("holds", "holds_nothing", "has_left", "is_back", "wins", "gets_it"),
)
_FILLED_BY_A_CODE = ("soldier", "signal", "memento")


class Interpreter:
    def __init__(self, programme: Programme, call_sign: str) -> None:
        self._programme, self._script, self._call_sign = programme, programme.script, call_sign
        # Few, because each grows to megabytes and most situations never come again.
        self._understanding = lru_cache(maxsize=4)(self._understand)
        self.half: Command | None = None  # whose rest has been asked for. It never lapses.

    def understanding(self, verbs: tuple[str, ...], mode: Mode) -> Understanding:
        situation, stopped = self._programme.situation(), mode is not Mode.RUNNING
        places = {STOPPED} if stopped else set(situation.places)
        if mode is Mode.CUT:
            places.add(CUT)
        if "affirm" in verbs or "confirm" in verbs or "deny" in verbs:
            places.add("question")
        if self.half and not stopped:
            places.add(f"asked_{self._lacking(self.half)}")
            verbs += ("answer",) * (self._lacking(self.half) in _FILLED_BY_A_CODE)
        verbs = self._script.book.forms(verbs)
        return self._understanding(replace(situation, verbs=verbs, places=frozenset(places)))

    def read(self, text: str, understanding: Understanding) -> Intent | None:
        """A taught phrase that is live comes first, so none of them ever changes its effect."""
        taught, situation = self._script.book.parse(text), understanding.situation
        if contains(text, self._script.book.phrases(["cut"])):
            return Intent(Command("cut"))
        if taught and taught.verb in situation.verbs:
            intent = (
                understanding.as_an_order(text, Intent(taught)) if ASK in text else Intent(taught)
            )
        else:
            intent = understanding.intent(text) if text else None
            if taught and (intent is None or intent.command.verb == UNCLEAR):
                return Intent(taught)
        if intent is None:
            return None
        command = self._completed(intent, situation)
        # Half of a command that he only asked about is not worth two questions.
        return (
            None if intent.unsure and self._lacking(command) else replace(intent, command=command)
        )

    def question(self, intent: Intent) -> Line | None:
        """For the rest of a command that is not whole."""
        command, lacking = intent.command, self._lacking(intent.command)
        if not lacking:
            return None
        again = self.half == command or intent.unknown
        self.half = command
        match lacking, command.verb:
            case "soldier", "takes":
                return self._script.line("ask_winner")
            case "soldier", "trade_with" | "trade_giving":
                return self._script.line("ask_partner")
            case "memento", _ if again:
                return self._script.line("ask_memento_again")
        return self._script.line(f"ask_{lacking}", soldier=command.soldier.title())

    def taught(self, command: Command, text: str) -> str:
        """The phrase that `text` stands for."""
        book = self._script.book
        return normal(text) if book.parse(text) == command else normal(book.word(command))

    def _completed(self, intent: Intent, situation: Situation) -> Command:
        command, half = intent.command, self.half
        if half and command.verb == "answer":
            if self._lacking(half) == "soldier":
                command = replace(half, soldier=command.soldier)
            elif self._lacking(half) in _FILLED_BY_A_CODE:
                command = replace(half, signal=command.soldier, number=0)
        elif half and command.verb in (half.verb, f"{half.verb}_nothing"):
            has_card = command.signal or command.number or intent.unknown
            rest = command if has_card else replace(half, verb=command.verb)
            command = replace(
                rest, soldier=command.soldier or half.soldier, signals=command.signals
            )
        if command.verb == "takes" and not (command.signal or command.number or intent.unknown):
            command = replace(command, number=situation.in_hand)
        if command.verb in ("takes", "memento") and not situation.mementos:
            return replace(command, number=0)
        if command.verb == "takes" and command.number:
            return replace(command, signal="")  # the kit says which Code goes with that Memento
        return command

    def _lacking(self, command: Command) -> str:
        if command.verb in _NAMING and not command.soldier:
            return "soldier"
        if command.verb == "takes" and not (command.signal or command.number):
            return "memento" if self._programme.situation().mementos else "signal"
        if command.verb == "tie" and not (command.signal or command.signals):
            return "tied"
        if command.verb == "holds" and not command.signals:
            return "hand"
        return "number" if command.verb == "goal" and not command.number else ""

    def _understand(self, situation: Situation) -> Understanding:
        pack, codes, book = self._script.pack, self._script.codes, self._script.book
        return Understanding(pack, codes, situation, self._call_sign, book.settled)
