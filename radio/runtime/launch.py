"""Starts a game: finds the one to go on with, offers it if in doubt, or else sets one up."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial

from radio.errors import RadioError
from radio.game import Table
from radio.journal import Header, Options, Unreadable, records, resume
from radio.journal.resume import Save
from radio.kit.names import kit_for
from radio.mode import Mode
from radio.packs import Pack
from radio.programmes.hosted_evening import HostedEvening
from radio.programmes.resume_prompt import ResumePrompt
from radio.programmes.set_up_answers import set_up_script
from radio.programmes.set_up_choice import GameChoice
from radio.runtime import first_questions, imprints
from radio.runtime.config import Config
from radio.runtime.display import Screen
from radio.runtime.paper import read_paper, required_paper
from radio.runtime.station import Station
from radio.session.guards import call_sign_prefix
from radio.session.narrator import Paper
from radio.session.output import Knobs
from radio.session.script import Script
from radio.session.voices import Voices


@dataclass(frozen=True)
class Wishes:
    """What the flags ask of a game."""

    pack: Pack
    table: Table  # if it is a new one
    seed: int | None
    new: bool
    number: int | None
    stories: Callable[[Options], Options]  # changes the pack and the themes to avoid
    options: Callable[[Options, Table], Options]  # changes those and the rest
    against: Callable[[Header], str]  # the flags that would have set up another game
    attended: bool = False  # somebody is at a terminal, and can be asked
    set_up: bool = False  # the flags say what game it is to be


def _paper(save: Save) -> Callable[[], Paper]:
    header = save.saved.header
    kit = save.pack, header.table.codes, header.seed if header.seed_chosen else None
    if header.table.no_operator:
        return partial(required_paper, *kit, header.started)
    return partial(read_paper, *kit)


class Launch:
    """Whatever can be wrong with the flags is found before a model loads or a file is written."""

    def __init__(self, wishes: Wishes, stack: ExitStack) -> None:
        self._wishes, self._stack = wishes, stack
        self._notes: list[str] = []
        self._troubles: list[str] = []
        self._asks = wishes.attended and first_questions.can_ask(wishes.pack)
        self._other = False  # whether the game that was found may not be the one that he wants

    def play(self, config: Config, screen: Screen) -> None:
        wishes = self._wishes
        save = None if wishes.new else self._found()
        if not (save and (save.old or self._other)):
            self._options(save)
            self._require_kit(save, wishes.table)
        devices = save.saved.options.devices if save and not save.old else {}
        station = self._stack.enter_context(Station(config, screen, devices))
        if save and (save.old or self._other):
            station.run(prompt := self._offer(save, config.call_sign))
            if prompt.taken is None:
                return
            save = replace(save, old=True) if prompt.taken else None
        options, table = self._options(save), wishes.table
        if not save and self._asks and not wishes.set_up:
            if not (plan := first_questions.ask(station, wishes.pack, table, self._troubles)):
                return
            options, table = replace(options, minutes=plan.minutes), plan.table
        self._require_kit(save, table)
        devices = {**devices, **options.devices, **station.config.devices()}
        options = replace(options, devices=devices)
        self._recall(station, options)
        station.load(save.pack if save else wishes.pack)
        if save:
            resume.take_up(save, options)
        else:
            if number := resume.set_aside():
                self._notes.append(f"Game {number} is unfinished; --game {number} goes back to it.")
            save = resume.start(table, wishes.seed, options, wishes.pack)
            self._stack.callback(save.journal.close)
        self._run(station, save)

    def _require_kit(self, save: Save | None, table: Table) -> None:
        if save and save.saved.header.table.no_operator:
            _paper(save)()
        elif table.no_operator and not save:
            required_paper(self._wishes.pack, table.codes, self._wishes.seed)

    def _offer(self, save: Save, call_sign: str) -> ResumePrompt:
        codes, state = save.saved.header.table.codes, save.saved.game.state
        today = save.saved.at.date() == records.now().date()
        if self._wishes.attended and first_questions.can_ask(save.pack):
            script = set_up_script(save.pack, codes, call_sign)
            return GameChoice(script, state, today=today, old=save.old)
        return ResumePrompt(Script(save.pack, codes, call_sign=call_sign), state, today=today)

    def _recall(self, station: Station, options: Options) -> None:
        """The guards and the prompter that the game had, as if their flags were given again."""
        given, prompted = station.config, options.prompter or options.story_cues
        # A game from another sitting was offered on the usual devices, without its own.
        headset = options.devices.get("headset")
        if prompted and headset and not (station.wiring.headset or given.mute or given.record):
            station.rewire(station.wiring.room, headset)
        private = bool(station.wiring.headset or given.mute)
        station.config = config = replace(
            given,
            call_sign=options.call_sign,
            push_to_talk=options.push_to_talk,
            prompter=options.prompter and private,
            story_cues=options.story_cues and private,
        )
        if config.call_sign != given.call_sign:
            self._notes.append(f'The call sign is still "{config.call_sign}"; --no-guards ends it.')
        if config.push_to_talk != given.push_to_talk:
            self._notes.append("Press Page Down before each command; --no-guards ends that.")
        if prompted and not private:
            self._troubles.append("set_up_no_prompter")

    def _run(self, station: Station, save: Save) -> None:
        config, header, options = station.config, save.saved.header, save.saved.options
        codes = header.table.codes
        # Say now what would otherwise come to light at the worst moment.
        words = [*codes, *filter(None, [config.call_sign])]
        if station.ears and (unknown := station.ears.listener.unhearable(words)):
            self._notes.append(f"These ears cannot hear {', '.join(unknown)}; try `radio check`.")
        try:
            kit_for(None, codes)
        except RadioError as error:
            self._notes.append(f"The Epilogue will leave the Name to the card: {error}")
        for note in self._notes:
            station.note(note)
        evening = HostedEvening(
            Script(save.pack, codes, header.seed, config.call_sign),
            save.saved,
            _paper(save),
            station.transcribe,
            resumed=save.resumed,
            invited=save.old,
            story_cues=config.story_cues,
            voices=self._voices(station, save),
            live=not (config.typed or config.listen),
        )
        knobs = Knobs(Mode.RUNNING if save.old else options.mode, options.volume, options.static)
        station.run(evening, save.journal, knobs, [*self._troubles, *save.troubles])

    def _voices(self, station: Station, save: Save) -> Voices:
        imprints.forget_games(but=save.journal.path if save.resumed else None)
        keeper = imprints.Keeper(save.journal.path, station.note)
        station.keeper = self._stack.enter_context(closing(keeper))
        attended = station.ears and not save.saved.header.table.no_operator
        checked = imprints.load_operator(station.note) if attended else ()
        prefix = call_sign_prefix(station.config.call_sign)
        return Voices(save.saved.game, checked, keeper.learning, prefix)

    def _options(self, save: Save | None) -> Options:
        if save:
            return self._wishes.options(save.saved.options, save.saved.header.table)
        return self._wishes.options(Options(), self._wishes.table)

    def _found(self) -> Save | None:
        wishes = self._wishes
        try:
            save = resume.unfinished(wishes.pack, wishes.number)
        except Unreadable as error:
            if wishes.number is not None:
                raise
            self._notes.append(str(error))
            self._troubles.append("trouble_unreadable")
            return None
        if save is None:
            return None
        self._stack.callback(save.journal.close)
        against = wishes.against(save.saved.header)
        if against and save.saved.unplayed and wishes.number is None:
            return None
        if self._asks and wishes.number is None and not save.old:
            self._other = bool(against) or self._outdated(save)
        if not (save.old or self._other):
            self._notes.append(f"The saved game goes on; for {against or 'a fresh one'} add --new.")
        options = wishes.stories(save.saved.options)
        if options.pack or options.avoid:
            save.pack, fault = resume.saved_pack(options)
            if fault:
                self._notes.append(f"{fault} If the pack has moved, give its place with --pack.")
                save.troubles.append("trouble_pack")
        self._other &= first_questions.can_ask(save.pack)
        return save

    def _outdated(self, save: Save) -> bool:
        """A kit's start command leaves out whatever is usual, so no flag of it need differ."""
        saved, wanted = save.saved, self._wishes.table
        if first_questions.last_kit(since=saved.at):
            return True
        if saved.options.mode is not Mode.RUNNING:
            return False  # the offer would sound in the room, during a stop
        if saved.unplayed and not self._wishes.set_up:
            return True
        if first_questions.last_kit() != replace(wanted, no_operator=False, open_deck=False):
            return False
        was = saved.header.table
        # A goal that was lowered to fit a slot is still the kit's game.
        other_goal = was.goal != wanted.goal and not saved.options.minutes
        return other_goal or (was.codes, was.start) != (wanted.codes, wanted.start)
