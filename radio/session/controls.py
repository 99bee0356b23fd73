"""What becomes of a phrase: obeyed and acknowledged, refused, or asked about."""

import unicodedata
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace

from radio.game import Command, Refusal
from radio.language.normalise import normal
from radio.language.parser import Intent
from radio.language.phrasebook import ASK
from radio.language.understanding import Understanding
from radio.language.verbs import Trait
from radio.language.vocabulary import UNCLEAR
from radio.mode import Mode
from radio.session.actions import Note, Report
from radio.session.afterthought import LastCommand
from radio.session.challenger import ANSWERS, Challenger
from radio.session.doubt import Question
from radio.session.events import Utterance
from radio.session.interpreter import Interpreter
from radio.session.keys import LONGEST
from radio.session.output import Output
from radio.session.programme import Aside, Handled, Programme, Refused, Requests, View
from radio.session.speech_queue import SpeechQueue
from radio.session.voices import OPERATOR
from radio.text.sentences import plain
from radio.volume import within_limits

VOLUME_STEP = 3.0  # dB
MODES = {"cut": Mode.CUT, "stand_by": Mode.STANDING_BY, "resume": Mode.RUNNING}
# Seconds between reminders in a stop. Each wait is twice the last, so a long talk is not nagged.
SOONEST, LATEST = 15.0, 120.0
LULL = 5.0  # seconds of quiet, after which a word may well be meant for the set


class Controls:
    def __init__(
        self, programme: Programme, output: Output, queue: SpeechQueue, view: Callable[[], View]
    ) -> None:
        self.challenger = Challenger(programme, output, queue, lambda: view().now, self.read)
        self._interpreter = Interpreter(programme, output.equipment.call_sign)
        self._programme, self._script, self._view = programme, programme.script, view
        self._output, self._queue = output, queue
        self._reminded = self._patience = self._talked = 0.0
        self._last: LastCommand | None = None  # if it was spoken, and could be taken back
        self._deaf = False  # the stop is the set's own, for want of a microphone

    def verbs(self) -> tuple[str, ...]:
        """What would be obeyed now."""
        own = self._programme.verbs()
        answers = ANSWERS if self.challenger.question else ()
        if not self._output.running:
            # Nobody should have to hear again the story that made him call a stop.
            if self._output.knobs.mode is Mode.CUT and "skip_story" in own:
                return ("resume", "cut", "what_now", "skip_story", *answers)
            return ("resume", "cut", "what_now", *answers)
        return tuple(dict.fromkeys((*answers, *own, *Trait.CONTROL)))

    def understanding(self) -> Understanding:
        return self._interpreter.understanding(self.verbs(), self._output.knobs.mode)

    def listened_for(self) -> Understanding:
        """The fewer wordings the listener has to choose from, the better it hears the Fallen."""
        floor = self.challenger.floor
        verbs = floor.understood(self.verbs()) if floor else self.verbs()
        return self._interpreter.understanding(verbs, self._output.knobs.mode)

    def read(self, text: str) -> Intent | None:
        return self._interpreter.read(text, self.understanding())

    def gist(self, typed: str) -> str:
        """The words of a typed line that matter."""
        typed = unicodedata.normalize("NFKC", typed)  # which makes every question mark the same
        whole = normal(typed) if len(typed) <= LONGEST else ""
        if whole and ASK in typed:
            whole += ASK
        if self._script.book.parse(whole):
            return whole
        return self.understanding().meant(typed) or whole

    def stops(self, verb: str) -> bool:
        """The sound check has him say "cut cut", and takes it for itself."""
        if not self._output.running:
            return verb == "cut"
        return verb in ("cut", "stand_by") and verb not in self._programme.verbs()

    def overtaken(self, text: str) -> Requests:
        """A stop came while this was waiting for the disk."""
        if self._script.book.parse(text) or self.read(text):
            reason = plain(self._script.line("standing_by").text)
            yield Report("refused", {"text": text, "reason": reason})

    def set_mode(self, mode: Mode) -> None:
        self._queue.break_off()
        self._output.turn(replace(self._output.knobs, mode=mode))
        self._patience, self._deaf, self._last = 0.0, False, None

    def moved_on(self) -> None:
        """Half a command is no use once its question has passed."""
        self._interpreter.half = None

    def pause_for_the_microphone(self, key: str) -> Requests:
        """With no operator in the room, nobody could call a stop. `key` is the line for it."""
        self.set_mode(Mode.STANDING_BY)
        self._deaf = True
        yield from self._save_the_mode("stand_by")
        if self._deaf:  # unless a safety stop came while that was being saved
            yield Aside([replace(self._script.line(key), way_out=True)])

    def microphone_is_back(self) -> Requests:
        if self._deaf:
            self.set_mode(Mode.RUNNING)
            yield from self._save_the_mode("resume")

    def command(
        self,
        text: str,
        heard: Utterance | None = None,
        *,
        confirmed: bool = False,
        meant: bool = False,
    ) -> Requests:
        """With nothing `heard` it came from a key.

        If it is `confirmed` he has said that it was he, and if `meant` that it was an order.
        """
        intent = self.read(text)
        if intent and intent.command.verb in self.verbs():
            if intent.unsure and not meant:
                yield from self.challenger.ask(Question(text, heard))
            elif question := self._interpreter.question(intent):
                self._last = LastCommand.of(intent.command, text, heard)
                yield Report("doubt", {"text": text, "asked": True})
                yield Aside([question])
            else:
                yield from self.accept(intent.command, text, heard, confirmed=confirmed)
        elif not self._output.running:
            yield from self.way_out()
        elif heard:
            if heard.loose and intent:
                yield from self.challenger.missed(typed=False)
        elif intent and intent.command.verb != UNCLEAR:
            yield from self._refuse(intent.command, text, Refusal("not_now"))
        else:
            yield Note(self._script.line("not_a_command").text)
            if text:
                yield from self.challenger.missed(typed=True)

    def accept(
        self, command: Command, text: str, heard: Utterance | None, *, confirmed: bool = False
    ) -> Requests:
        voice, voices = heard.voice if heard else None, self._programme.voices
        floor = self.challenger.floor
        if floor and floor.is_anybodys(command.verb):
            voices = None  # it says nothing of who the operator is
        words, text = text, self._interpreter.taught(command, text)
        more = {"voice": voice, "words": words != text and words}
        yield Report("heard", {"text": text} | {key: one for key, one in more.items() if one})
        question, verb = self.challenger.question, command.verb
        self._last = last = LastCommand.of(command, words, heard)
        half, self._interpreter.half = self._interpreter.half, None
        if verb in (*Trait.CONTROL, *Trait.QUERY, *ANSWERS):
            self._interpreter.half = half
        elif half and verb == "correction":  # of the half, and not of the entry before it
            yield Aside([self._script.line("cancelled")])
            return
        answer = verb if question and verb in ANSWERS else None
        self.challenger.doubt.settle(denied=answer == "deny", affirmed=answer == "affirm")
        if question and answer == "affirm":
            yield from self._affirm(question, voice)
            return
        claimed = verb in self._programme.verbs() and not answer and verb != "new_operator"
        obeying = (
            voices.obeying(verb, text, heard, confirmed=confirmed) if voices else nullcontext()
        )
        try:
            with obeying:
                if claimed and (self._output.running or verb == "skip_story"):
                    requests = self._programme.handle(command, self._view())
                    yield from last.watch(requests) if last else requests
                else:
                    self._work_the_set(verb)
                    if verb == "new_operator":
                        yield from self._change_operator(Question(text, heard), sure=confirmed)
                    handled = Handled(command, self._output.knobs)
                    yield from self._programme.handle(handled, self._view())
        except Refusal as refusal:
            yield from self._refuse(command, text, refusal)
        else:
            if verb != "cut":  # a safety stop makes no sound at all
                self._output.tone("accepted")
        if not self._output.running:
            yield from self.way_out(aloud=verb != "cut", asked=verb == "what_now")

    def is_afterthought(self, heard: Utterance) -> bool:
        """Whether he has gone on to take back or mend the command that has just been obeyed."""
        words = heard.phrase or heard.withheld
        if not (self._last and words and self._last.is_followed_by(heard)):
            return False
        return self.understanding().takes_back(self._last.words, words)

    def take_back(self, heard: Utterance) -> Requests:
        """Undo the last command on account of its afterthought, and obey what is left of it."""
        last, words = self._last, heard.phrase or heard.withheld or ""
        if not (last and (turn := self.understanding().afterthought(last.words, words))):
            return
        undoable = last.entered or self._interpreter.half
        if not last.is_surely_followed_by(heard, anybody=bool(self.challenger.floor)):
            if undoable:
                correction = self._script.book.phrases(["correction"])[0]
                yield from self.challenger.ask(Question(correction, replace(heard, loose=False)))
            return
        self._last = None
        if undoable:
            yield from self.accept(Command("correction"), normal(words), None)
        if self._output.running and (rest := self.understanding().mended(turn)):
            yield from self.command(rest, replace(heard, embedding=None))

    def way_out(self, *, aloud: bool = True, asked: bool = False) -> Requests:
        """How to end a stop: on the screen, in the headset, and in the room only if he asks."""
        key = "stopped" if "skip_story" in self.verbs() else "standing_by"
        line = replace(self._script.line(key), way_out=True)
        if aloud and (asked or self._output.private):
            yield Aside([replace(line, only=None if self._output.private else "room")])
        else:
            yield Note(plain(line.text))

    def talk_in_a_stop(self, start: float) -> Requests:
        """It may be the operator, who has forgotten the word."""
        now = self._view().now
        if start - self._talked >= LULL:
            self._patience = min(self._patience, SOONEST)
        self._talked = now
        if self._output.private and not self._queue.busy and now >= self._reminded + self._patience:
            self._reminded, self._patience = now, min(2 * self._patience or SOONEST, LATEST)
            yield from self.way_out()

    def challenge(self, text: str, heard: Utterance) -> Requests:
        question, stopped = self.challenger.question, not self._output.running
        unheard = stopped and not self._output.private
        intent = self.read(text)
        if stopped and intent and intent.command.verb == "what_now":  # the way out is no secret
            yield from self.command(text, heard)
        elif unheard and question and question.text == text and question.is_for(heard.voice):
            # The question was only on the screen, and in the dark he will just say it again.
            yield from self.command(text, heard, confirmed=True)
        else:
            yield from self.challenger.ask(Question(text, heard))

    def _affirm(self, question: Question, voice: str | None) -> Requests:
        heard, voices = question.heard, self._programme.voices
        # His "yes" to what a player said takes up the suggestion, and does not hand over the set.
        suggestion = voice == OPERATOR and heard and heard.voice not in (None, OPERATOR)
        his = not suggestion or self._script.book.verb(question.text) == "new_operator"
        if voices and voice == OPERATOR:
            voices.unrecognised = 0
        yield from self.command(question.text, heard, confirmed=his, meant=True)

    def _change_operator(self, question: Question, *, sure: bool) -> Requests:
        if not sure:
            self.challenger.doubt.ask(question, self._view().now)
        elif voices := self._programme.voices:
            voices.start_afresh(question.heard.voice if question.heard else None)
        yield Aside([self._script.line("new_operator" if sure else "new_operator_ask")])

    def _refuse(self, command: Command, text: str, refusal: Refusal) -> Requests:
        line = self._script.say(refusal.reason)
        self._output.tone("refused")
        yield Report("refused", {"text": text, "reason": plain(line.text)})
        yield Aside([line])
        yield from self._programme.handle(Refused(command), self._view())

    def _save_the_mode(self, verb: str) -> Requests:
        yield from self._programme.handle(Handled(Command(verb), self._output.knobs), self._view())

    def _work_the_set(self, verb: str) -> None:
        knobs = self._output.knobs
        if verb == "stand_by" and knobs.mode is Mode.CUT:
            return  # a safety stop has overtaken it, and must not become an ordinary break
        if verb in MODES and MODES[verb] is not knobs.mode:
            self.set_mode(MODES[verb])
        elif verb == "say_again":
            self._queue.again(self._view().now)
        elif verb in ("louder", "softer") and self._output.equipment.audible:
            volume = knobs.volume + (VOLUME_STEP if verb == "louder" else -VOLUME_STEP)
            self._output.turn(replace(knobs, volume=within_limits(volume)))
        elif verb in ("static_on", "static_off"):
            self._output.turn(replace(knobs, static=verb == "static_on"))
