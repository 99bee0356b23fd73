"""A game as a programme: each command is judged, saved, and only then answered."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial

from radio.air import Air
from radio.game import Audience, Command, Cue, Say, State, Tell, guidance
from radio.game.progress import progress
from radio.game.turn import Draw
from radio.journal.records import Record
from radio.journal.saved import Saved, judge
from radio.language.phrasebook import game_verbs
from radio.language.places import Situation
from radio.language.verbs import Trait
from radio.mode import Mode
from radio.packs.draw import StoryDraw
from radio.programmes.evening import bookkeeping, epilogue, hints, situation
from radio.programmes.evening.foresight import likely_beats
from radio.programmes.evening.kit_watch import KitWatch, NewestKit, no_newer_kit
from radio.programmes.evening.timekeeper import Timekeeper
from radio.programmes.questions.answering import Questions, Transcribe, no_ears
from radio.session.actions import Report, SetAir, SetStatic, Work, Write
from radio.session.events import Begin, Done, Typed
from radio.session.lines import Beat, Equipment, Line
from radio.session.narrator import FAINT, Narrator, Paper, scene, static_level
from radio.session.programme import (
    Aside,
    Foresee,
    Handled,
    Programme,
    ProgrammeEvent,
    Reached,
    Requests,
    Speak,
    Utterance,
    View,
)  # fmt: skip
from radio.session.script import Script

# The set's questions to the room, which are put again in full after a restart.
_ASKING = ("next_", "brief_", "host_fetch")


def state_report(state: State, **more: object) -> Report:
    fields = {
        "phase": state.phase,
        "hands": {soldier: list(hand) for soldier, hand in state.ledger.hands.items()},
        "sergeant": state.sergeant,
        "winners": list(state.winners),
        "left": list(state.left),
        "goal": state.goal,
        "deck": None if state.ledger.open_deck else state.deck,
        "hosted": state.hosted,
    }
    return Report("state", fields | more)


class Evening(Programme):
    def __init__(
        self,
        script: Script,
        saved: Saved,
        newest_kit: NewestKit = no_newer_kit,
        transcribe: Transcribe = no_ears,
        *,
        resumed: bool = False,
        another_sitting: bool = False,
        kit_is_news: bool = False,
        story_cues: bool = False,
    ) -> None:
        """If the `kit_is_news`, the game has just taken its kit or done without, and says so."""
        header, options = saved.header, saved.options
        self.script, self._saved, self._game = script, saved, saved.game
        self._resumed, self._another_sitting = resumed, another_sitting
        self._kits = KitWatch(script, saved, newest_kit, self._record)
        self._kit_is_news = kit_is_news
        self._stories = StoryDraw(script.pack, header.seed, header.heard)
        self._narrator = Narrator(
            script,
            self._paper,
            state=lambda: self._game.state,
            cut=saved.cut,
            speak_name=options.speak_name,
            story_cues=story_cues,
        )
        self._transcribe, self._questions = transcribe, Questions(script, transcribe)
        self._timekeeper = Timekeeper(options.minutes, header.seed)
        self._began = self._t = 0.0
        self._equipment = Equipment()
        self._air_seed = abs(header.seed) + len(saved.lines)  # a restart has its own weather

    def verbs(self) -> Sequence[str]:
        verbs = [verb for verb in game_verbs(self._game) if verb not in Trait.CONTROL]
        return [*self._kits.verbs(), *verbs]

    def situation(self) -> Situation:
        return situation.of(self._game.state, self._paper())

    def likeliest(self) -> Sequence[str]:
        return situation.likeliest(self._game, self.script.pack)

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        if isinstance(event, Begin):
            self._began = view.now - self._saved.t
        self._t, options = view.now - self._began, self._saved.options
        self._equipment = view.equipment
        match event:
            case Begin():
                yield from self._begin(view)
            case Command():
                yield from self._obey(event, view)
                yield state_report(self._game.state)
            case Handled(_, knobs):
                if (turned := replace(options, **asdict(knobs))) != options:
                    yield from self._record({"options": asdict(turned)})
                yield state_report(self._game.state)
            case Reached(beat):
                yield from self._mark(beat)
                if beat is None:
                    yield from self._kits.offer_if_due()
            case Typed() if self._game.state.step == "story":
                self._questions.overhear(event)
            case Utterance(heard) if self._game.state.step == "story":
                # A taught phrase is no question, whoever says it.
                if not heard.sure or (heard.loose and event.ignored):
                    self._questions.overhear(heard)
            case Done("question", result):
                yield from self._questions.answer(result(), view.equipment)
            case Done("newest_kit", result):
                yield from self._kits.found(result())
                if view.script_done:
                    yield from self._kits.offer_if_due()
            case Done("foresight", result):
                yield Foresee(result())
            case Done(name, result):
                yield Aside(self._narrator.asides(result()), asked=name == "time_check")

    def _begin(self, view: View) -> Requests:
        saved, stopped = self._saved, self._saved.options.mode is Mode.CUT
        if self._another_sitting and stopped and saved.story_in_hand in saved.cut:
            # He cannot be expected to remember that this is the story they stopped in.
            yield from self._enter(Command("skip_story"))
        yield state_report(self._game.state)
        yield self._air()
        yield SetStatic(static_level(self._game.state))
        self._choose_examples()
        news = yield from self._kits.begin(is_news=self._kit_is_news)
        if self._resumed:
            speech = self._pick_up()
            yield from self._speak(replace(speech, lines=[*news, *speech.lines]))
        else:
            if self._game.state.phase in ("reception", "transmission"):  # with no talk on the rules
                news += self._kits.goal_differs()
            lines = self._kits.with_the_goal(self._narrator.lines(self._game.opening))
            yield from self._speak(Speak([*news, *lines], again=lines))
            if not self._game.state.hosted:
                yield Work("advice", partial(self._timekeeper.at_the_start, self._game.copy()))
        yield from self._look_ahead(view)

    def _obey(self, command: Command, view: View) -> Requests:
        game, narrator, headset = self._game, self._narrator, view.equipment.headset
        match command.verb:
            case "new_kit":
                yield from self._kits.offer()
            case "affirm" | "deny":
                yield from self._kits.answer(yes=command.verb == "affirm")
            case "status":
                yield Aside(narrator.asides(guidance.status(game.state, private=headset)))
            case "what_now":
                yield Aside(narrator.what_now(game))
            case "answers":
                yield Aside(narrator.notes(game.state))
            case "answer_that":
                yield self._questions.ask(
                    self.script.pack.stories.get(game.state.told[-1]), view.now
                )
            case "time_check":
                check = self._timekeeper.time_check
                yield Work("time_check", partial(check, game.copy(), self._t / 60))
            case _:
                command = bookkeeping.questioned(command, game.state, self.script.pack)
                yield from self._play(situation.with_code(command, self._paper()))
                yield from self._look_ahead(view)

    def _play(self, command: Command) -> Requests:
        before = self._game.state
        yield from self._enter(command)
        state, cues = self._game.state, self._saved.played[-1].cues
        self.finished = state.step == "closed"
        self._choose_examples()
        self._questions.close()
        self._kits.moved_on()
        lines = self._lines(cues)
        if before.step != state.step == "epilogue" and not state.hosted:
            lines = epilogue.announced(lines, self.script)
        yield from self._speak(Speak(lines))
        yield self._air()
        # In the Epilogue the static lasts until its cue.
        dying = any(line.effect == "static_dies" for line in lines)
        yield SetStatic(FAINT if dying else static_level(state))
        if (before.phase, state.phase) == ("transmission", "reception") and not state.hosted:
            yield Work("advice", partial(self._timekeeper.watch, self._game.copy(), self._t / 60))

    def _speak(self, speech: Speak) -> Requests:
        """All of the game's script passes through here."""
        yield speech

    def _enter(self, command: Command) -> Requests:
        return self._record(
            judge(self._game, command, self._draw(), self.script.pack, self._paper().names)
        )

    def _record(self, record: Record, *, durable: bool = True) -> Requests:
        self._saved.apply(self._t, record)
        yield Write(self._t, record, durable)

    def _mark(self, beat: Beat | None) -> Requests:
        """Keep the place in the fiction, to pick it up from."""
        place, record = None, None
        if beat:
            line = beat.line
            if line.cue is None or line.to is not Audience.ROOM or not line.text:
                return
            place, story = (line.cue, beat.word), line.pace == "story" and not line.echo
            record = {"cue": line.cue, "word": beat.word, "story": story}
        if place != self._saved.place:
            yield from self._record({"speaking": record}, durable=False)

    def _lines(self, cues: Sequence[Cue]) -> list[Line]:
        """An entry in the middle of a story, or a correction back to it, does not lose the rest."""
        story = self._saved.story_in_hand
        if story is None or Tell(story) in cues:
            lines = self._narrate(cues)
            second = epilogue.is_second_winner(self._saved)
            return epilogue.news(lines, self._saved) if second else lines
        lines = self._narrate([*cues[:-1], Tell(story), Say("questions"), cues[-1]])
        told = self._saved.untold[story]
        return [replace(line, skip=told) if line.pace == "story" else line for line in lines]

    def _narrate(self, cues: Sequence[Cue]) -> list[Line]:
        cues = bookkeeping.faded(cues, self._game)
        if not self._equipment.headset:
            cues = [bookkeeping.discreet(cue, self.script.pack) for cue in cues]
        return self._kits.with_the_goal(self._narrator.lines(cues))

    def _pick_up(self) -> Speak:
        """Say where the game is, then whatever the room had not yet heard."""
        *earlier, last = self._saved.played
        self.script.wording.uses.update(
            cue.key for turn in earlier for cue in turn.cues if isinstance(cue, Say)
        )
        whole, state = self._lines(last.cues), self._game.state
        where = [Say("resumed", Audience.OPERATOR), guidance.whereabouts(state)]
        if self._game.entries and not state.hosted:
            entry = self._game.entries[-1].command
            where.append(Say("last_entry", Audience.OPERATOR, {"entry": entry}))
        lines, unheard = (
            [replace(one, cue=None) for one in self._narrate(where)],
            self._unheard(whole),
        )
        if state.step == "epilogue" and unheard:
            rest = unheard if state.hosted else epilogue.announced(unheard, self.script)
            return Speak([*lines, *rest], again=whole)
        prompt = self._narrator.asides([guidance.prompt(state, in_full=True)])
        return Speak([*lines, *unheard, *prompt], again=whole)

    def _unheard(self, whole: Sequence[Line]) -> list[Line]:
        unheard: list[Line] = []
        if self._saved.place:
            cue, word = self._saved.place
            for line in whole:
                fiction = line.to is Audience.ROOM and not line.key.startswith(_ASKING)
                matters = fiction or line.key in ("story_missing", "story_none_left")
                if matters and line.cue is not None and line.cue >= cue:
                    unheard.append(replace(line, skip=max(word * (line.cue == cue), line.skip)))
        return unheard

    def _choose_examples(self) -> None:
        """A prompt's example should be one that would not be refused."""
        state = self._game.state
        self.script.wording.examples = tuple(
            sorted(state.company, key=lambda code: code == state.sergeant)
        )
        wording = self.script.wording
        wording.accepted = hints.accepted(self._game, self.script.pack, wording.examples)

    def _paper(self) -> Paper:
        paper = Paper.of(self._kits.choice)
        names = {**paper.names, **self._saved.names, **self._saved.options.names}
        return replace(paper, names=names)

    def _minutes_left(self) -> float | None:
        """As of the last entry, so that the story that was rendered ahead is the one drawn."""
        slot = self._saved.options.minutes
        return slot and slot - self._saved.played[-1].t / 60

    def _draw(self) -> Draw:
        return partial(self._stories, cut=set(self._saved.cut), minutes_left=self._minutes_left())

    def _air(self) -> SetAir:
        state = self._game.state
        clearing = progress(state, self._minutes_left()).share
        return SetAir(Air(scene(state), clearing, self.script.pack.guns, self._air_seed))

    def _look_ahead(self, view: View) -> Requests:
        if not self._game.state.hosted:
            yield self._kits.look()
        if view.equipment.audible and view.equipment.realtime:
            snapshot = self._game.copy(), self._draw(), self._narrator.copy(), view.equipment
            yield Work("foresight", partial(likely_beats, *snapshot))
