"""From the operator's words to a command: in his own wording, and perhaps a half at a time."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from radio.game import Command
from radio.language.intent_reader import IntentReader
from radio.language.normalise import contains, normal
from radio.language.parser import Intent
from radio.language.phrasebook import ASK
from radio.language.places import CUT, STOPPED, Situation
from radio.language.verbs import Trait
from radio.language.vocabulary import UNCLEAR
from radio.mode import Mode
from radio.session.hosting import HOSTING_IN_A_STOP, Hosting
from radio.session.keys import LONGEST
from radio.session.lines import Line
from radio.session.output import Output
from radio.session.programme import Programme

ENTERED_IN_A_STOP = ("skip_story", "avoid")
_FILLED_BY_A_CODE = ("soldier", "signal", "memento")


class Interpreter:
    def __init__(self, programme: Programme, output: Output, is_asking: Callable[[], bool]) -> None:
        """`is_asking` says whether a "Did you say...?" is waiting for its answer."""
        self._programme, self._script = programme, programme.script
        self._output, self._is_asking = output, is_asking
        # Few, because each grows to megabytes and most situations never come again.
        self._intent_reader = lru_cache(maxsize=4)(self._new_intent_reader)
        self.half: Command | None = None  # whose rest has been asked for. It never lapses.

    def verbs(self) -> tuple[str, ...]:
        """The verbs that would be obeyed now."""
        own = self._programme.verbs()
        answers = tuple(Trait.YES_OR_NO) if self._is_asking() else ()
        if self._output.running:
            return tuple(dict.fromkeys((*answers, *own, *Trait.CONTROL)))
        live = dict.fromkeys(("resume", *Trait.LIVE_IN_A_STOP))
        # Nobody should have to hear again the story that made him call a safety stop.
        if not (self._output.knobs.mode is Mode.CUT and "skip_story" in own):
            del live["skip_story"]
        if "avoid" not in own:
            del live["avoid"]
        return (*live, *answers)

    def hosting(self) -> Hosting | None:
        """What the set listens for while it runs the room, allowing for a stop or a question."""
        hosting = self._programme.hosting()
        if hosting and not self._output.running:
            hosting = HOSTING_IN_A_STOP
        return hosting.with_a_question() if hosting and self._is_asking() else hosting

    def intent_reader(self) -> IntentReader:
        return self._intent_reader_of(self.verbs())

    def listened_for(self) -> IntentReader:
        """The wordings for the listener. The fewer they are, the better it hears the players."""
        hosting, verbs = self.hosting(), self.verbs()
        return self._intent_reader_of(hosting.paraphrased(verbs) if hosting else verbs)

    def command_in(self, typed: str) -> str:
        """The words of a typed line that matter."""
        typed = unicodedata.normalize("NFKC", typed)  # which makes every question mark the same
        whole = normal(typed) if len(typed) <= LONGEST else ""
        if whole and ASK in typed:
            whole += ASK
        if self._script.book.parse(whole):
            return whole
        return self.intent_reader().meant(typed) or whole

    def read(self, text: str) -> Intent | None:
        """What the words mean now. A live taught phrase comes first, so it never means another."""
        intent_reader = self.intent_reader()
        taught, situation = self._script.book.parse(text), intent_reader.situation
        if contains(text, self._script.book.phrases(["cut"])):
            return Intent(Command("cut"))
        if taught and taught.verb in situation.verbs:
            intent = (
                intent_reader.as_an_order(text, Intent(taught)) if ASK in text else Intent(taught)
            )
        else:
            intent = intent_reader.intent(text) if text else None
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
        """The line that asks for the rest of a command, if it is not whole."""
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
            case "theme", _:
                themes = self._script.wording.listed(
                    [*self._script.pack.vocabulary.themes.values()]
                )
                return self._script.line("ask_theme", themes=themes)
            case "memento", _ if again:
                return self._script.line("ask_memento_again")
        return self._script.line(f"ask_{lacking}", soldier=command.soldier.title())

    def taught(self, command: Command, text: str) -> str:
        """The phrase that `text` stands for."""
        book = self._script.book
        is_taught = book.parse(text) == command and not book.names_a_player(text)
        return normal(text) if is_taught else normal(book.word(command))

    def _intent_reader_of(self, verbs: tuple[str, ...]) -> IntentReader:
        situation, mode = self._programme.situation(), self._output.knobs.mode
        stopped = mode is not Mode.RUNNING
        places = {STOPPED} if stopped else set(situation.places)
        if mode is Mode.CUT:
            places.add(CUT)
        if "affirm" in verbs or "confirm" in verbs or "deny" in verbs:
            places.add("question")
        if self.half and (not stopped or self.half.verb in Trait.LIVE_IN_A_STOP):
            places.add(f"asked_{self._lacking(self.half)}")
            if self._lacking(self.half) in _FILLED_BY_A_CODE:
                verbs += ("answer",)
        return self._intent_reader(replace(situation, verbs=verbs, places=frozenset(places)))

    def _completed(self, intent: Intent, situation: Situation) -> Command:
        command, half = intent.command, self.half
        if half and command.verb == "answer":
            if self._lacking(half) == "soldier":
                command = replace(half, soldier=command.soldier)
            elif self._lacking(half) in _FILLED_BY_A_CODE:
                command = replace(half, signal=command.soldier, number=0)
        elif half and command.verb in (half.verb, f"{half.verb}_nothing") and not command.subject:
            has_card = command.signal or command.number or intent.unknown
            rest = command if has_card else replace(half, verb=command.verb)
            command = replace(
                rest, soldier=command.soldier or half.soldier, signals=command.signals
            )
        if command.verb == "takes" and not (command.signal or command.number or intent.unknown):
            command = replace(command, number=situation.in_hand)
        if command.verb in Trait.NAMES_A_MEMENTO and not situation.mementos:
            return replace(command, number=0)
        if command.verb == "takes" and command.number:
            return replace(command, signal="")  # the kit says which Code goes with that Memento
        return command

    def _lacking(self, command: Command) -> str:
        if command.verb in Trait.NAMES_A_SOLDIER and not command.soldier:
            return "soldier"
        if command.verb == "takes" and not (command.signal or command.number):
            return "memento" if self._programme.situation().mementos else "signal"
        if command.verb == "tie" and not (command.signal or command.signals):
            return "tied"
        if command.verb == "avoid" and not command.subject:
            return "theme"
        if command.verb == "holds" and not command.signals:
            return "hand"
        return "number" if command.verb == "goal" and not command.number else ""

    def _new_intent_reader(self, situation: Situation) -> IntentReader:
        vocabulary, codes = self._script.book.vocabulary, self._script.codes
        return IntentReader(vocabulary, codes, situation, self._output.wired.call_sign)
