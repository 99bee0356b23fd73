"""Carries out a command: hands it to the programme or works the set, and acknowledges it."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace

from radio.game import Command, Refusal
from radio.heard import OPERATOR, Heard
from radio.language.normalise import normal
from radio.language.verbs import Trait
from radio.language.vocabulary import UNCLEAR
from radio.session.actions import Note, Report
from radio.session.admission.history import Doubt, History
from radio.session.afterthought import LastCommand
from radio.session.interpreter import ENTERED_IN_A_STOP, Interpreter
from radio.session.output import Output
from radio.session.programme import Aside, Handled, Programme, Refused, Requests, View
from radio.session.speech_queue import SpeechQueue
from radio.session.stops import MODES, Stops
from radio.text.sentences import plain
from radio.volume import within_limits

VOLUME_STEP = 3.0  # dB


class Dispatcher:
    def __init__(
        self, programme: Programme, output: Output, queue: SpeechQueue, view: Callable[[], View]
    ) -> None:
        self.history = History()
        self.last: LastCommand | None = None  # if it was spoken, and could be taken back
        self.stops = Stops(programme, output, queue, view)
        self.interpreter = Interpreter(programme, output, lambda: self.question is not None)
        self._programme, self._script, self._view = programme, programme.script, view
        self._output, self._queue = output, queue

    @property
    def question(self) -> Doubt | None:
        """The "Did you say...?" that is waiting for a yes or a no."""
        return self.history.open_question(self._view().now)

    def typed(self, words: str) -> Requests:
        """Deal with a line from the keyboard or the clicker, which always gets a reply."""
        intent = self.interpreter.read(words)
        if intent and intent.command.verb in self.interpreter.verbs():
            yield from self.ask(Doubt(words, None)) if intent.unsure else self.obey(words, None)
        elif not self._output.running:
            yield from self.stops.way_out()
        elif intent and intent.command.verb != UNCLEAR:
            yield from self._refuse(intent.command, words, Refusal("not_now"))
        else:
            yield Note(self._script.line("not_a_command").text)
            if words:
                now = self._view().now
                stuck, self.history = self.history.is_stuck(now), self.history.after_a_miss(now)
                if stuck:
                    yield from self.suggest()

    def obey(
        self, words: str, heard: Heard | None, *, confirmed: bool = False, learn: bool = True
    ) -> Requests:
        """Obey a command that is still live, or ask for the rest of it if it is not whole.

        If it is `confirmed`, the speaker has said that he is the operator. His voice is learnt from
        it unless `learn` is false.
        """
        intent = self.interpreter.read(words)
        if not (intent and intent.command.verb in self.interpreter.verbs()):
            return  # the game has moved on since it was said
        if question := self.interpreter.question(intent):
            self.last = LastCommand.of(intent.command, words, heard)
            yield Report("doubt", {"text": words, "asked": True})
            yield Aside([question]) if self._output.running else Note(plain(question.text))
        else:
            yield from self.accept(intent.command, words, heard, confirmed=confirmed, learn=learn)

    def accept(
        self,
        command: Command,
        words: str,
        heard: Heard | None,
        *,
        confirmed: bool = False,
        learn: bool = True,
    ) -> Requests:
        """Report a whole command as heard, and carry it out."""
        verb, voice, interpreter = command.verb, heard.voice if heard else None, self.interpreter
        voices, hosting = self._programme.voices, interpreter.hosting()
        if hosting and hosting.is_anybodys(verb):
            voices = None  # it says nothing of who the operator is
        text = interpreter.taught(command, words)
        more = {"voice": voice, "words": words != text and words}
        yield Report("heard", {"text": text} | {key: one for key, one in more.items() if one})
        self.last = LastCommand.of(command, words, heard)
        if verb not in (*Trait.CONTROL, *Trait.QUERY, *Trait.YES_OR_NO):
            half, interpreter.half = interpreter.half, None
            offered = self.question and not self.question.heard
            if (half or offered) and verb == "correction":  # of that, and not of the entry before
                self.history = self.history.after_a_command(None)
                yield Aside([self._script.line("cancelled")])
                return
        question = self.question if verb in Trait.YES_OR_NO else None
        self.history = self.history.after_a_command(verb if question else None)
        if question and verb == "affirm":
            yield from self._affirm(question, voice)
            return
        try:
            with (
                voices.obeying(verb, text, heard, confirmed=confirmed, learn=learn)
                if voices
                else nullcontext()
            ):
                if question or not self._is_the_programmes(verb):
                    yield from self._work_the_set(command, Doubt(text, heard), confirmed)
                else:
                    requests = self._programme.handle(command, self._view())
                    yield from self.last.watch(requests) if self.last else requests
        except Refusal as refusal:
            yield from self._refuse(command, text, refusal)
        else:
            if verb != "cut":  # a safety stop makes no sound at all
                self._output.tone("accepted")
        if not self._output.running:
            yield from self.stops.way_out(aloud=verb != "cut", asked=verb == "what_now")

    def take_back(self, words: str, heard: Heard) -> Requests:
        """Undo the last command on account of the words that followed it, and obey what is left."""
        last, interpreter = self.last, self.interpreter
        if not (last and (repair := interpreter.intent_reader().afterthought(last.words, words))):
            return
        undoable = last.entered or interpreter.half
        if not last.is_surely_followed_by(heard, anybody=bool(interpreter.hosting())):
            if undoable:
                yield from self.ask(Doubt(self._script.book.phrases(["correction"])[0], heard))
            return
        self.last = None
        if undoable:
            yield from self.accept(Command("correction"), normal(words), None)
        rest = interpreter.intent_reader().repaired(repair) if self._output.running else ""
        if (intent := interpreter.read(rest)) and intent.command.verb in interpreter.verbs():
            if intent.unsure:
                yield from self.ask(Doubt(rest, heard))
            else:
                yield from self.obey(rest, heard, learn=False)

    def ask(self, question: Doubt) -> Requests:
        """Put "Did you say...?". In a stop the room does not hear it."""
        if not (intent := self.interpreter.read(question.words)):
            return
        self.await_an_answer(question)
        yield Report("doubt", {"text": question.words, "asked": True})
        # The words that were heard may be nonsense, and would not say what a "yes" will do.
        line = self._script.line("did_you_say", phrase=self._script.book.word(intent.command))
        if self._output.running or self._output.private:
            yield Aside([replace(line, way_out=not self._output.running)])
        else:
            yield Note(plain(line.text))

    def suggest(self) -> Requests:
        """Name the two likeliest commands to an operator who is stuck."""
        verbs = list(self._programme.likeliest())
        if "what_now" in self._programme.verbs():
            verbs.append("what_now")
        first, *others = map(self._script.wording.taught, dict.fromkeys([*verbs, "say_again"]))
        if others:
            yield Aside([self._script.line("you_could_say", first=first, second=others[0])])

    def overtaken(self, words: str) -> Requests:
        """Refuse a command that was still waiting for the disk when a stop came."""
        if self._script.book.parse(words) or self.interpreter.read(words):
            reason = plain(self._script.line("standing_by").text)
            yield Report("refused", {"text": words, "reason": reason})

    def await_an_answer(self, question: Doubt) -> None:
        self.history = replace(self.history, question=question, question_at=self._view().now)

    def _affirm(self, question: Doubt, voice: str | None) -> Requests:
        heard, voices = question.heard, self._programme.voices
        # His "yes" to what a player said takes up the suggestion, and does not hand over the set.
        suggestion = voice == OPERATOR and heard and heard.voice not in (None, OPERATOR)
        his = not suggestion or self._script.book.verb(question.words) == "new_operator"
        if voices and voice == OPERATOR:
            voices.unrecognised = 0
        yield from self.obey(question.words, heard, confirmed=his)

    def _is_the_programmes(self, verb: str) -> bool:
        if verb == "new_operator" or verb not in self._programme.verbs():
            return False
        return self._output.running or verb in ENTERED_IN_A_STOP

    def _work_the_set(self, command: Command, said: Doubt, confirmed: bool) -> Requests:
        verb, knobs = command.verb, self._output.knobs
        match verb:
            case _ if verb in MODES:
                self.stops.obey(verb)
            case "say_again":
                self._queue.again(self._view().now)
            case "louder" | "softer" if self._output.equipment.audible:
                volume = knobs.volume + (VOLUME_STEP if verb == "louder" else -VOLUME_STEP)
                self._output.turn(replace(knobs, volume=within_limits(volume)))
            case "static_on" | "static_off":
                self._output.turn(replace(knobs, static=verb == "static_on"))
            case "new_operator" if not confirmed:
                self.await_an_answer(said)
                yield Aside([self._script.line("new_operator_ask")])
            case "new_operator":
                if voices := self._programme.voices:
                    voices.start_afresh(said.heard.voice if said.heard else None)
                yield Aside([self._script.line("new_operator")])
        yield from self._programme.handle(Handled(command, self._output.knobs), self._view())

    def _refuse(self, command: Command, text: str, refusal: Refusal) -> Requests:
        line = self._script.say(refusal.reason)
        self._output.tone("refused")
        yield Report("refused", {"text": text, "reason": plain(line.text)})
        yield Aside([line])
        yield from self._programme.handle(Refused(command), self._view())
