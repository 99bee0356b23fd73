"""Takes an utterance through admission: gathers the facts, and does what the rules decide."""

from collections.abc import Callable

from radio.heard import Heard
from radio.language.normalise import contains, normal
from radio.language.places import SET_UP
from radio.language.verbs import VERBS
from radio.session.actions import Report
from radio.session.admission.case import Case, Decision, Outcome
from radio.session.admission.history import Doubt
from radio.session.admission.remember import remember
from radio.session.admission.rules import decide
from radio.session.dispatch import Dispatcher
from radio.session.guards import Guards
from radio.session.output import Output
from radio.session.programme import Programme, Requests, View
from radio.session.prompter import Prompter
from radio.session.speech_queue import SpeechQueue
from radio.session.voices import WARM_UP


class Utterances:
    def __init__(
        self,
        programme: Programme,
        dispatcher: Dispatcher,
        guards: Guards,
        output: Output,
        queue: SpeechQueue,
        prompter: Prompter,
        view: Callable[[], View],
    ) -> None:
        self._programme, self._dispatcher, self._guards = programme, dispatcher, guards
        self._output, self._queue, self._prompter, self._view = output, queue, prompter, view

    def admit(self, heard: Heard) -> tuple[Case, Decision]:
        """Decide about an utterance as it arrives, by how things stood when it was said."""
        case = self._case(heard)
        decision = decide(case)
        self._dispatcher.history = remember(case, decision)
        return case, decision

    def act(self, case: Case, decision: Decision) -> Requests:
        """Carry out the decision, once whatever came before it has been saved."""
        dispatcher, heard, words = self._dispatcher, case.heard, case.words
        match decision.outcome:
            case Outcome.OBEY:
                yield from dispatcher.obey(words, heard, learn=not case.may_be_a_scrap)
            case Outcome.CONFIRM:
                yield from dispatcher.obey(words, heard, confirmed=True)
            case Outcome.TAKE_BACK:
                yield from dispatcher.take_back(heard.words, heard)
            case Outcome.ASK:
                yield from dispatcher.ask(Doubt(words, heard))
            case Outcome.CUE if not case.sure:
                yield Report("doubt", {"text": words, "asked": False})
                self._output.tone("say_again")
            case Outcome.CUE:
                yield from self._report_ignored(case, decision)
                if case.stopped:
                    yield from dispatcher.stops.way_out()
                else:
                    self._output.tone("say_again")
            case Outcome.SUGGEST:
                yield from self._report_ignored(case, decision)
                yield from dispatcher.suggest()
            case Outcome.IGNORE:
                yield from self._report_ignored(case, decision)
                if case.stopped:
                    yield from dispatcher.stops.hear_talk(heard.start)
                elif self._queue.prompting:
                    self._prompter.heard(heard.start, heard.end)

    def _case(self, heard: Heard) -> Case:
        """The facts as they stand now. Gathering them changes nothing."""
        programme, dispatcher, output = self._programme, self._dispatcher, self._output
        interpreter, script, equipment = dispatcher.interpreter, programme.script, output.equipment
        now, history, question = self._view().now, dispatcher.history, dispatcher.question
        words = self._guards.bare(heard.words)
        intent = interpreter.read(words)
        verb = intent.command.verb if intent else ""
        asked = interpreter.read(question.words) if question else None
        known, places = script.pack.paraphrases, programme.situation().places

        # With the operator gone nobody holds the key, unless he has come back and pressed it.
        keyed, hosting = history.is_keyed(heard), interpreter.hosting()
        has_a_guard = bool(equipment.call_sign or equipment.push_to_talk)
        guarded = has_a_guard and (keyed or not hosting)
        voices = programme.voices
        return Case(
            heard,
            now,
            history,
            words=words,
            intent=intent,
            says_resume=contains(words, script.book.phrases(["resume"])),
            is_one_word=len(set(known.content(tuple(words.split())))) == 1,
            takes_back=self._takes_back(heard),
            repeats_the_prompt=heard.sure
            and self._prompter.explains(words, heard.start, exactly=verb == "cut"),
            claimed=bool(words) and output.running and programme.claims(heard, words),
            live=interpreter.verbs(),
            stopped=not output.running,
            in_character=output.running and bool(places) and places.isdisjoint((*WARM_UP, SET_UP)),
            enrolling=programme.is_enrolling(),
            prompting=self._queue.prompting,
            set_is_speaking=self._queue.over_the_room(now),
            has_headset=output.private,
            hosting=None if guarded else hosting,
            question_is_anybodys=bool(
                hosting and asked and hosting.is_anybodys(asked.command.verb)
            ),
            guarded=guarded,
            lacks_the_key=guarded and equipment.push_to_talk and not keyed,
            knows_the_operator=bool(voices and voices.known),
            trusts_strangers=bool(voices and voices.trusting),
        )

    def _report_ignored(self, case: Case, decision: Decision) -> Requests:
        """Name the command by its taught phrase, so that nobody's own words leave the room."""
        book, words, intent = self._programme.script.book, case.words, case.intent
        if lookalike := case.heard.lookalike:
            words = self._guards.bare(lookalike.words)
            intent = self._dispatcher.interpreter.read(words)
        command = intent.command if intent else book.parse(words)
        if command and command.verb in VERBS:
            fields = {"why": decision.why, "command": normal(book.word(command))}
            voice = case.heard.voice
            yield Report("ignored", fields | {"voice": voice} if voice else fields)

    def _takes_back(self, heard: Heard) -> bool:
        last = self._dispatcher.last
        if not (last and heard.sure and last.is_followed_by(heard)):
            return False
        return self._dispatcher.interpreter.intent_reader().takes_back(last.words, heard.words)
