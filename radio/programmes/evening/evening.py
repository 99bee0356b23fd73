"""A game as a programme: each command is judged, saved, and only then answered.

What the evening is waiting on is its `Activity`, which sees each command first and each event last.
"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial

from radio.air import Air
from radio.game import Audience, Command, Say, guidance
from radio.game.progress import progress
from radio.game.storytelling import is_in_passing
from radio.heard import Heard
from radio.journal.saved import Saved
from radio.language.phrasebook import game_verbs
from radio.language.places import Situation
from radio.mode import Mode
from radio.packs.pack import GUNS
from radio.programmes.evening import epilogue, hints, situation, storytelling
from radio.programmes.evening.activity import Activity, Stage
from radio.programmes.evening.books import Books, state_report
from radio.programmes.evening.foresight import likely_beats
from radio.programmes.evening.hosted import Hosted
from radio.programmes.evening.house_rules import HouseRules
from radio.programmes.evening.kit_watch import KitWatch, NewestKit, no_newer_kit
from radio.programmes.evening.last_word import LastWord
from radio.programmes.evening.narrator import Narrator, scene, static_level
from radio.programmes.evening.reading_card import INVITATION, ReadingCard
from radio.programmes.evening.sound_off import SoundOff, can_sound_off
from radio.programmes.evening.speeches import Speeches
from radio.programmes.evening.timekeeper import Timekeeper
from radio.programmes.evening.with_operator import WithOperator
from radio.programmes.questions.answering import Questions, Transcribe, no_ears
from radio.session.actions import Note, SetAir, SetSpeed, SetStatic, Work
from radio.session.events import Begin, Done, Typed
from radio.session.hosting import Hosting
from radio.session.output import FAINT
from radio.session.programme import (
    Aside,
    Foresee,
    Handled,
    Offer,
    Programme,
    ProgrammeEvent,
    Reached,
    Requests,
    Speak,
    Utterance,
    View,
)
from radio.session.script import Script
from radio.session.voices import Voices
from radio.text.sentences import plain


class Evening(Programme):
    def __init__(
        self,
        script: Script,
        saved: Saved,
        newest_kit: NewestKit = no_newer_kit,
        transcribe: Transcribe = no_ears,
        *,
        voices: Voices | None = None,
        live: bool = False,
        resumed: bool = False,
        another_sitting: bool = False,
        kit_is_news: bool = False,
        story_cues: bool = False,
    ) -> None:
        """With no `voices` there are no people to wait for, as in the demo.

        A `live` game has people at its microphone, and is not typed or read from a file. If the
        `kit_is_news`, the game has just taken its kit or done without, and says so.
        """
        self.script, self.voices, self._live = script, voices, live
        self._resumed, self._another_sitting = resumed, another_sitting
        self._kit_is_news = kit_is_news
        self._saved, self._game = saved, saved.game
        self._books = books = Books(saved, script.pack)
        self._kits = KitWatch(script, saved, newest_kit, books.record)
        self._narrator = Narrator(
            script,
            books.paper,
            state=lambda: books.state,
            cut=saved.cut,
            speak_name=saved.options.speak_name,
            story_cues=story_cues,
        )
        self._speeches = Speeches(books, self._narrator, self._kits)
        self._questions, self._last_word = Questions(script, transcribe), LastWord(script)
        self._timekeeper = Timekeeper(saved.options.minutes, saved.header.seed)
        self._house_rules = HouseRules(books, self._timekeeper)
        self._stage = Stage(books, self._narrator, self._questions, self._obey, self._wait_on)
        self._activity = self._between_speeches()
        self._began = 0.0  # on the station's clock, had the game never been interrupted
        self._air_seed = abs(saved.header.seed) + len(saved.lines)  # a restart has its own weather

    def verbs(self) -> Sequence[str]:
        return self._activity.verbs([*self._kits.verbs(), *game_verbs(self._game)])

    def situation(self) -> Situation:
        return situation.of(self._game.state, self._books.paper())

    def likeliest(self) -> Sequence[str]:
        return situation.likeliest(self._game, self.script.pack)

    def is_attended(self) -> bool:
        return not isinstance(self._activity, Hosted)

    def hosting(self) -> Hosting | None:
        return self._activity.hosting()

    def claims(self, heard: Heard, words: str) -> bool:
        return self._activity.claims(heard, words)

    def is_enrolling(self) -> bool:
        return isinstance(self._activity, SoundOff)

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        if isinstance(event, Begin):
            self._began = view.now - self._saved.t
        self._books.t, state = view.now - self._began, self._game.state
        match event:
            case Begin():
                yield from self._begin(view)
            case Command():
                yield from self._activity.obey(event, view)
                yield state_report(self._game.state)
            case Handled(_, knobs):
                if (turned := replace(self._saved.options, **asdict(knobs))) != self._saved.options:
                    yield self._books.record({"options": asdict(turned)})
                yield state_report(state)
            # The end of a sound-off's call is not the end of the speech that it holds back.
            case Reached(beat) if not self.is_enrolling():
                yield from self._books.mark(beat)
                if beat is None:
                    yield from self._kits.offer_if_due()
            case Typed() if state.step == "story":
                self._questions.overhear(event)
            # A taught phrase is no question, whoever says it.
            case Utterance(heard) if state.step == "story":
                if not heard.sure or (heard.loose and event.ignored):
                    self._questions.overhear(heard)
            case Done("question", result) if not state.hosted:
                yield from self._questions.answer(result(), view.equipment)
            case Done("newest_kit", result):
                yield from self._kits.found(result())
                if view.script_done:
                    yield from self._kits.offer_if_due()
            case Done("foresight", result):
                yield Foresee(result())
            case Done("advice" | "time_check" as name, result):
                yield Aside(self._narrator.asides(result()), asked=name == "time_check")
        yield from self._activity.notice(event, view)

    def _begin(self, view: View) -> Requests:
        saved, stopped = self._saved, self._saved.options.mode is Mode.CUT
        if self._another_sitting and stopped and saved.story_in_hand in saved.cut:
            # He cannot be expected to remember that this is the story they stopped in.
            yield self._books.enter(Command("skip_story"))
        state = self._game.state
        yield state_report(state)
        yield from self._set_the_sound()
        yield SetStatic(static_level(state))
        hints.choose_examples(self._game, self.script)
        news = yield from self._kits.begin(is_news=self._kit_is_news)
        if self._resumed:
            speech = self._speeches.on_taking_up(view.equipment)
            yield from self._speak(replace(speech, lines=[*news, *speech.lines]), view)
        else:
            if state.phase in ("reception", "transmission"):  # with no talk on the rules
                news += self._kits.goal_differs()
            lines = self._speeches.opening()
            yield from self._speak(Speak([*news, *lines], again=lines), view)
            if not state.hosted:
                yield Work("advice", partial(self._timekeeper.at_the_start, self._game.copy()))
        yield from self._look_ahead(view)
        if self._live and view.equipment.prompter:
            yield Aside(self.script.optional("prompter_opens"))

    def _obey(self, command: Command, view: View) -> Requests:
        game, narrator = self._game, self._narrator
        match command.verb:
            case "new_kit":
                yield from self._kits.offer()
            case "affirm" | "deny":
                yield from self._kits.answer(yes=command.verb == "affirm")
            case "status":
                private = view.equipment.headset
                yield Aside(narrator.asides(guidance.status(game.state, private=private)))
            case "what_now":
                yield Aside(narrator.what_now(game))
            case "answers":
                yield Aside(narrator.notes(game.state))
            case "answer_that":
                story = self.script.pack.stories.get(game.state.told[-1])
                yield self._questions.ask(story, view.now)
            case "time_check":
                check = self._timekeeper.time_check
                yield Work("time_check", partial(check, game.copy(), self._books.t / 60))
            case "sum_up":
                to = Audience.OPERATOR if view.equipment.prompter else Audience.ROOM
                yield Aside(storytelling.gist(self._saved, self.script, to))
            case "out_of_time":
                yield Offer(self.script.line("offer_last"), Command("last_transmission"))
            case "instead":
                yield from self._mend(command.soldier, view)
            case _:
                command = self._completed(command)
                yield from (
                    self._note(command) if is_in_passing(command) else self._play(command, view)
                )
                yield from self._look_ahead(view)

    def _completed(self, command: Command) -> Command:
        """The command with all that the pack, the kit and the clock add to it."""
        state, pack = self._game.state, self.script.pack
        command = situation.with_code(
            situation.questioned(command, state, pack), self._books.paper()
        )
        # The clock calls the last Transmission only once, so that a correction overrules it.
        called = any(Say("transmission_last") in one.cues for one in self._saved.played)
        if state.table.short and command.verb in ("over", "out", "transmit") and not called:
            return replace(
                command, last=self._timekeeper.is_nearly_up(self._game, self._books.t / 60)
            )
        return storytelling.checked(command, self._saved, pack)

    def _mend(self, soldier: str, view: View) -> Requests:
        """Take back the last entry, and make it again for another soldier."""
        if not (meant := situation.for_another(self._game, soldier)):
            yield from self._obey(Command("correction"), view)
            return
        trial = self._game.copy()
        trial.play(Command("correction"), self._books.draw())
        trial.play(meant, self._books.draw())  # if this is refused, nothing has changed
        yield self._books.enter(Command("correction"))
        yield from self._obey(meant, view)

    def _note(self, command: Command) -> Requests:
        """Enter a command, and answer it without losing the place in whatever is being said."""
        before, saved = self._game.state, self._saved
        yield self._books.enter(command)
        lines = self._narrator.asides(cue for cue in saved.in_passing if isinstance(cue, Say))
        lines += storytelling.loss_of_the_thread(before, saved, self.script)
        if saved.options.mode is Mode.RUNNING:
            yield Aside(lines)
        else:
            yield from (Note(plain(line.text)) for line in lines)
        yield from self._set_the_sound()

    def _play(self, command: Command, view: View) -> Requests:
        before = self._game.state
        write, state = self._books.enter(command), self._game.state
        if state.hosted != before.hosted:  # whose voice counts must change before the disk answers
            self._wait_on(self._between_speeches())
        yield write
        self.finished = state.step == "closed"
        hints.choose_examples(self._game, self.script)
        self._questions.close()
        self._kits.moved_on()
        lines = self._speeches.after_the_command(view.equipment)
        if before.step != state.step == "epilogue" and not state.hosted:
            lines = epilogue.announced(lines, self.script)
        if command.verb == "skip_story" or command.skips:
            lines = [*storytelling.loss_of_the_thread(before, self._saved, self.script), *lines]
        yield from self._set_the_sound()
        yield from self._speak(Speak(lines), view)
        # In the Epilogue the static lasts until its cue.
        dying = any(line.effect == "static_dies" for line in lines)
        yield SetStatic(FAINT if dying else static_level(state))
        if (before.phase, state.phase) == ("transmission", "reception") and not state.hosted:
            minutes = self._books.t / 60
            yield Work("advice", partial(self._timekeeper.watch, self._game.copy(), minutes))

    def _speak(self, speech: Speak, view: View) -> Requests:
        """Begin a speech of the game's, and the activity that goes with it."""
        stage, voices, equipment = self._stage, self.voices, view.equipment
        if self._game.state.hosted:
            yield from self._hosted().open(speech, equipment)
            return
        if not voices:
            yield speech
            return
        whole, keys = speech.again or speech.lines, [line.key for line in speech.lines]
        operator = WithOperator(stage, self._speeches, voices, equipment, whole)
        if codes := self._due_to_sound_off(voices, view):
            at = keys.index("rules")
            then = Speak(speech.lines[at:], [line for line in whole if line.cue])
            sound_off = SoundOff(stage, voices, equipment, then, operator, asked=False)
            yield from sound_off.open(codes, speech.lines[:at])
        elif INVITATION in keys:
            yield from ReadingCard(stage, speech, operator).open()
        else:
            self._wait_on(operator)
            yield Speak(speech.lines, whole)

    def _wait_on(self, activity: Activity) -> None:
        self._activity = activity

    def _between_speeches(self) -> Activity:
        return self._hosted() if self._game.state.hosted else Activity(self._stage)

    def _hosted(self) -> Hosted:
        return Hosted(self._stage, self._house_rules, self._last_word)

    def _due_to_sound_off(self, voices: Voices, view: View) -> list[str]:
        """Those who have not yet answered, from the March's halt until the rules have begun."""
        saved, state = self._saved, self._game.state
        halted = saved.place and saved.played[-1].cues[saved.place[0] :][:1] == [Say("march_halts")]
        whole_evening = self._live and state.table.start == "briefing"
        possible = self.script.pack.features.sound_off and can_sound_off(state, view.equipment)
        if halted and whole_evening and possible:
            return [code for code in state.company if code not in voices.players]
        return []

    def _set_the_sound(self) -> Requests:
        state = self._game.state
        clearing = progress(state, self._books.minutes_left()).share
        guns = self.script.pack.guns and GUNS not in state.avoided
        yield SetAir(Air(scene(state), clearing, guns, self._air_seed))
        yield SetSpeed(state.speed)

    def _look_ahead(self, view: View) -> Requests:
        if not self._game.state.hosted:
            yield self._kits.look()
        if view.equipment.audible and view.equipment.realtime:
            snapshot = self._game.copy(), self._books.draw(), self._narrator.copy(), view.equipment
            yield Work("foresight", partial(likely_beats, *snapshot))
