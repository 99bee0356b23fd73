"""Takes an answer that may hold a number whole: the typed line, or all that he says in one turn.

A spoken turn is heard twice. The ears choose among the listed phrases, which is the surer hearing
of a phrase that is on the list. The transcript shows whether he said more, or something else.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field

from radio.game import Command
from radio.heard import Heard
from radio.language.answers.numbers import NumberReader
from radio.language.intent_reader import IntentReader
from radio.language.normalise import normal
from radio.language.places import SET_UP, Situation
from radio.language.vocabulary import UNCLEAR
from radio.programmes.questions.answering import Transcribe
from radio.programmes.set_up.asking import HESITATION, LONGEST_ANSWER
from radio.session.actions import Report, Work
from radio.session.events import Done, Typed
from radio.session.programme import (
    Acknowledge,
    Await,
    Countdown,
    Elapsed,
    Handled,
    ProgrammeEvent,
    Quiet,
    Request,
    Requests,
    Speak,
    Utterance,
    View,
)
from radio.session.script import Script

PAUSE = 1.0  # seconds of silence that end his turn
_LONGEST_TURN = 8.0  # seconds; longer talk is not transcribed
_SAME_VOICE = 9.0  # dB between two parts of one turn
_BEYOND_DOUBT = 0.9  # the confidence at which "half an hour" outweighs a written "pass an hour"
_QUESTIONS = ("kit", "count", "slot", "goal", "ready")
# The session may find one of these in a sentence, and leave out a number that came with it.
_ANSWERS = ("affirm", "deny", "goal")

Gathering = Generator[Request, None, Sequence[ProgrammeEvent]]


@dataclass(eq=False)
class _Turn:
    """All that one voice says before a pause."""

    parts: list[Heard] = field(default_factory=list)
    in_the_room: bool = False  # it is not just the set's own voice, coming back
    signed_off: bool = False  # "over" followed it
    far_off: bool = False  # admission ignored a part as too distant, so it is not transcribed
    phrases: list[str] = field(default_factory=list)  # that the ears were sure of
    guesses: list[str] = field(default_factory=list)


class WholeAnswers:
    """The sound of a turn is held in memory until it has been transcribed, and is never stored."""

    def __init__(self, script: Script, transcribe: Transcribe, call_sign: str = "") -> None:
        self._book, known = script.book, script.book.vocabulary
        self._reader = NumberReader(known, call_sign)
        self._transcribe, self._call_sign = transcribe, normal(call_sign)
        self._primer = f"{call_sign.title()}, " if call_sign else ""
        self._primer += known.lines["set_up_hear_primer"]
        situation = Situation(_ANSWERS, frozenset([SET_UP, "question"]))
        self._intent_reader = IntentReader(known, (), situation, call_sign)
        self.ask("")

    def ask(self, question: str, offered: int | None = None) -> None:
        """Starts afresh for a new question. `offered` is the number that "yes" would agree to."""
        self._question, self._offered = question, offered
        self._turn = _Turn()
        self._ended: list[_Turn] = []  # the turns that are being transcribed

    def takes_line(self, typed: str, verb: str) -> bool:
        """Whether a line is to be read here, although the session would take it for `verb`."""
        if self._question not in _QUESTIONS or verb == "cut":
            return False
        no_command = verb in ("", "over", UNCLEAR, *_ANSWERS)
        return self._gives_a_number(typed) or (no_command and self._has_number(typed))

    def claims(self, heard: Heard, words: str) -> bool:
        """Whether the words must wait for the turn's end, as the "no" of "No, make it 3" must."""
        may_go_on = self._question == "goal" or heard.loose
        held = self._reader.is_listed(words) or (
            may_go_on and heard.sure and self._answer_in(words)
        )
        return self._question in _QUESTIONS and bool(held)

    def gather(self, event: ProgrammeEvent, view: View) -> Gathering:
        """Keeps back the parts of a turn. Returns what the dialogue should see for this event."""
        under_way = self._turn.in_the_room or self._ended
        match event:
            case Typed(text) if self.takes_line(text, ""):
                commands = self._read(text)
                yield from _acknowledged(text, commands)
                return commands or [event]
            case Utterance() if self._is_part_of_a_turn(event):
                yield from self._hear(event, view)
            case Done("answer", result):
                return (yield from self._judge(*result()))
            case Handled(Command("cut" | "stand_by")) if under_way:  # it takes the answer back
                self.ask(self._question, self._offered)
            case Quiet() | Elapsed() | Command("over") if under_way:
                yield from self._end_turn(view)
                self._ended[-1].signed_off |= isinstance(event, Command)
            case _:
                return [event]
        return []

    def _is_part_of_a_turn(self, said: Utterance) -> bool:
        if said.heard.loose and self._turn.in_the_room:  # such as "actually, no"
            return True
        is_a_command = said.heard.sure and not (said.passed_on or said.ignored)
        return self._question in _QUESTIONS and not is_a_command

    def _hear(self, said: Utterance, view: View) -> Requests:
        heard = said.heard
        for last in self._turn.parts[-1:]:
            if abs(heard.level - last.level) > _SAME_VOICE or heard.start - last.end >= PAUSE:
                yield from self._end_turn(view)
        turn = self._turn
        turn.parts.append(heard)
        turn.far_off |= heard.distant and said.ignored
        recognised = heard.sure and not said.ignored
        if said.passed_on and not heard.sure and not self._book.parse(said.words):
            turn.guesses.append(said.words)
        if recognised:
            turn.phrases.append(said.words)
            yield Speak([])  # he need not wait for the end of the question
        if (recognised or view.is_from_the_table(heard)) and not turn.in_the_room:
            turn.in_the_room = True
            yield Countdown(LONGEST_ANSWER)  # in case the room never falls silent
        if turn.in_the_room:
            yield Await(max(0.0, heard.end + PAUSE - view.now))

    def _end_turn(self, view: View) -> Requests:
        turn, self._turn = self._turn, _Turn()
        if not turn.in_the_room:
            return
        self._ended.append(turn)
        # With push-to-talk, only a phrase that was let through shows that the key was pressed.
        keyed = turn.phrases or turn.guesses or not view.equipment.push_to_talk
        short = turn.parts[-1].end - turn.parts[0].start <= _LONGEST_TURN
        heeded = keyed and short and not turn.far_off
        yield Work(
            "answer", lambda: (turn, self._transcribe(turn.parts, self._primer) if heeded else "")
        )
        yield Await(HESITATION)

    def _judge(self, turn: _Turn, text: str) -> Gathering:
        """Returns the commands that a turn gives, or else the turn itself as a miss."""
        if turn not in self._ended:  # the question has changed since
            return []
        self._ended.remove(turn)
        words, commands = self._spoken(turn, text)
        yield from _acknowledged(words, commands)
        if turn.signed_off and not (commands or self._has_number(text)):
            commands = [Command("over")]  # what came before it was only talk
        if not commands and self._turn.in_the_room:  # help would break into the next turn
            return []
        return commands or [Utterance(Heard(turn.parts[0].start, turn.parts[-1].end))]

    def _spoken(self, turn: _Turn, text: str) -> tuple[str, Sequence[Command]]:
        """The words that count, of the transcript and the phrase, and the commands they give."""
        candidates = [*turn.phrases, *turn.guesses]
        written = normal(text)
        if not (candidates or f"{written} ".startswith(f"{self._call_sign} ".lstrip())):
            return "", []
        written = written.removeprefix(f"{self._call_sign} ")
        if self._gives_a_number(text) and not _may_be_a_clock_time(written):
            commands = self._read(text)
            # If the words are on the list and the ears did not hear them, the transcript may be
            # a copy of the primer, which is what Whisper writes for a cough.
            agreed = any(self._read(words) == commands for words in candidates)
            return (text, commands) if agreed or not self._reader.is_listed(written) else ("", [])
        phrase = turn.phrases[0] if turn.phrases else ""
        if answer := self._answer_in(phrase):
            agreed = all(self._answer_in(other) == answer for other in turn.phrases)
            return (phrase, [answer]) if agreed and not self._has_number(text) else ("", [])
        return (phrase, self._read(phrase)) if self._only_garbles(written, turn) else ("", [])

    def _only_garbles(self, written: str, turn: _Turn) -> bool:
        """Whether the transcript adds nothing to the phrase, as with "for" and "four"."""
        part, quantities = turn.parts[0], self._reader.quantities
        if len(turn.parts) > 1 or not turn.phrases:
            return False
        words, heard = set(written.split()), set(turn.phrases[0].split())
        if len(words) > len(heard):
            return False
        if words == heard or not quantities(written):  # Whisper may write a short answer twice
            return True
        sure = part.confidence >= _BEYOND_DOUBT
        return sure and quantities(written) <= quantities(turn.phrases[0])

    def _answer_in(self, phrase: str | None) -> Command | None:
        intent = self._intent_reader.intent(phrase or "")
        return intent.command if intent and intent.command.verb in _ANSWERS else None

    def _read(self, text: str) -> Sequence[Command]:
        return self._reader.read(text, self._question, self._offered)

    def _gives_a_number(self, text: str) -> bool:
        return any(command.verb != "deny" for command in self._read(text))

    def _has_number(self, text: str) -> bool:
        return self._reader.has_number(text, self._question)


def _may_be_a_clock_time(written: str) -> bool:
    """Whether it has three digits, since Whisper may write "two thirty" as "230"."""
    return written.isdecimal() and len(written) == 3


def _acknowledged(words: str, commands: Sequence[Command]) -> Requests:
    if commands:
        yield Report("heard", {"text": " ".join(words.lower().split()).rstrip(".")})
        yield Acknowledge()
