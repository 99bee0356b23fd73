"""Starts a game: finds the one to go on with, offers it if in doubt, or else sets one up."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial

from radio import screen_words
from radio.errors import RadioError
from radio.game import Table
from radio.journal import Header, Options, Unreadable, records, resume
from radio.journal.kit import KitChoice
from radio.journal.resume import Save
from radio.kit.choice import KitShelf, newest_kit
from radio.mode import Mode
from radio.packs import Pack
from radio.packs.themes import without_themes
from radio.prepared import choices
from radio.prepared.choices import Choices
from radio.programmes.evening.evening import Evening
from radio.programmes.set_up.dialogue import Plan
from radio.programmes.set_up.offer import GameOffer
from radio.runtime import first_questions, saved_voices
from radio.runtime.config import Config
from radio.runtime.display import Screen
from radio.runtime.outdated import is_outdated
from radio.runtime.station import Station
from radio.runtime.vocabulary import vocabulary_notes
from radio.screen_words import _
from radio.session.guards import call_sign_prefix
from radio.session.output import Knobs
from radio.session.script import Script
from radio.session.voices import Voices


@dataclass(frozen=True)
class Wishes:
    """What the flags ask of a game."""

    # These three are for a new game.
    pack: Pack
    pack_path: str | None
    table: Table
    seed: int | None
    new: bool
    number: int | None
    stories: Callable[[Options], Options]  # changes the pack and the themes to avoid
    options: Callable[[Options, Table], Options]  # changes those and the rest
    against: Callable[[Header], str]  # the flags that would have set up another game
    attended: bool = False  # somebody is at a terminal, and can be asked
    set_up: bool = False  # the flags say what game it is to be
    no_kit: bool = False
    confirmed: bool = False  # he has pressed Start, so the prepared evening needs no reading back


class Launch:
    """Whatever can be wrong with the flags is found before a model loads or a file is written."""

    def __init__(self, wishes: Wishes, stack: ExitStack) -> None:
        self._wishes, self._stack = wishes, stack
        self._notes: list[str] = []
        self._troubles: list[str] = []
        self._asks = wishes.attended and wishes.pack.features.set_up
        self._shelf = KitShelf()
        self._offers = False  # whether the game that was found may not be the one that he wants
        self._mode = Mode.RUNNING  # of a game that could not be read; a new one begins in it
        self._prepared: Choices | None = None
        try:
            self._prepared = choices.load()
        except RadioError as error:
            self._notes.append(str(error))
            self._troubles.append("trouble_prepared")
        # For another game, or another language, only what he has left out on the page still holds.
        language = wishes.pack.language.partition("-")[0]
        is_wanted = self._prepared and not wishes.set_up and self._prepared.language == language
        self._evening = self._prepared if is_wanted else None

    def play(self, config: Config, screen: Screen) -> None:
        save = None if self._wishes.new else self._found()
        if not self._offers:  # refuse a wrong flag or a missing kit before any device is opened
            self._options(save)
            self._kit(save, self._wishes.table, self._wishes.pack)
        devices = save.saved.options.devices if save and not (save.old and self._offers) else {}
        station = self._stack.enter_context(Station(config, screen, devices))
        if self._shelf.fault and not (save and save.saved.choice):
            station.note(str(self._shelf.fault))
        if save and self._offers:
            station.run(prompt := self._offer(save, config.call_sign))
            if prompt.taken is None:
                return
            save = save if prompt.taken else None
        if save:
            self._go_on(station, save, devices)
        else:
            self._start(station, devices)

    def _go_on(self, station: Station, save: Save, devices: Mapping[str, str]) -> None:
        options, choice = self._options(save), self._kit(save, save.saved.header.table, save.pack)
        if self._offers:  # he has just said to go on, which ends a break
            options = replace(options, mode=Mode.RUNNING)
        options = self._recall(station, options, devices)
        station.load(save.pack, "" if save.old else options.voice)
        options = replace(options, voice=station.voice)
        kit_is_news = choice != save.saved.choice
        resume.take_up(save, options, choice)
        self._run(station, save, kit_is_news=kit_is_news and choice.kit is not None)

    def _start(self, station: Station, devices: Mapping[str, str]) -> None:
        wishes, shelf, declined = self._wishes, self._shelf, False
        options, table, pack = self._options(None), wishes.table, wishes.pack
        options = replace(options, pack=wishes.pack_path)
        if self._evening:
            options, table, pack = self._as_prepared(self._evening)
        elif self._prepared and (self._prepared.avoid or self._prepared.skip):
            left_out = Options(pack=wishes.pack_path).leaving_out(
                self._prepared.avoid, self._prepared.skip
            )
            options = wishes.options(left_out, table)
            pack = resume.saved_pack(options)[0]
            self._notes.append(
                _("The subjects and stories that you left out on the page stay out.")
            )
        if self._asks and not (wishes.set_up or wishes.confirmed):
            kit = shelf.last.table if shelf.last else None
            prepared = Plan(table, True, options.minutes) if self._evening else None
            wanted = replace(wishes.table, codes=table.codes)
            plan = first_questions.ask(
                station, pack, wanted, kit, self._mode, self._troubles, prepared
            )
            if not plan:
                return
            players = options.players if plan.table.codes == table.codes else {}
            options = replace(
                options.leaving_out(plan.avoid), minutes=plan.minutes, players=players
            )
            table, pack = plan.table, without_themes(pack, plan.avoid)
            declined = kit is not None and not plan.with_kit
        else:
            options = replace(options, mode=self._mode)
        choice = shelf.decline(table.codes) if declined else self._kit(None, table, pack)
        if shelf.fault and not wishes.no_kit:
            self._troubles.append("trouble_kits")
        options = self._recall(station, options, devices)
        station.load(pack)
        options = replace(options, voice=station.voice)
        if station.could_sound_better:
            self._notes.append(_better_voice())
        if number := resume.set_aside():
            self._notes.append(
                _("Game {number} is unfinished; --game {number} goes back to it.", number=number)
            )
        save = resume.start(table, wishes.seed, options, choice, pack)
        self._stack.callback(save.journal.close)
        self._run(station, save, kit_is_news=shelf.last is not None)

    def _as_prepared(self, prepared: Choices) -> tuple[Options, Table, Pack]:
        """The prepared evening, with whatever the flags add."""
        wishes = self._wishes
        table = prepared.table(self._shelf.take(prepared.codes, None, wishes.pack).kit)
        options = wishes.options(prepared.options(), table)
        if wishes.table.no_operator or wishes.table.open_deck or options.needs_an_operator:
            flags = wishes.table
            table = replace(table, no_operator=flags.no_operator, open_deck=flags.open_deck)
        pack, fault = resume.saved_pack(options)
        if fault:
            self._notes.append(str(fault))
            self._troubles.append("trouble_pack")
        if not self._asks:
            self._notes.append(_("This is the evening that you prepared."))
        return options, table, pack

    def _kit(self, save: Save | None, table: Table, pack: Pack) -> KitChoice:
        """The kit of a saved game, or else the one that a new game for `table` would take."""
        wishes, shelf = self._wishes, self._shelf
        table = save.saved.header.table if save else table
        if wishes.no_kit:
            choice = shelf.decline(table.codes)
        elif save:
            choice = save.saved.choice or shelf.for_old_game(save.saved.header, save.pack)
        else:
            choice = shelf.take(table.codes, wishes.seed, pack)
        if table.no_operator:
            if wishes.no_kit:
                raise RadioError(
                    _("This game has no operator, so it needs its kit; drop --no-kit.")
                )
            shelf.require_cards(table.codes, choice)
        if not (save or table.open_deck) and table.goal > choice.signals_a_code:
            raise RadioError(
                _(
                    "The kit has only {count} Signals for each Code, so nobody could reach a goal "
                    "of {goal}; give a lower --goal, or print a kit for that one.",
                    count=choice.signals_a_code,
                    goal=table.goal,
                )
            )
        return choice

    def _offer(self, save: Save, call_sign: str) -> GameOffer:
        today = save.saved.at.date() == records.now().date()
        opening = "set_up_other_game" if not save.old else "earlier_game" if today else "old_game"
        helpful = self._wishes.attended and save.pack.features.set_up
        return GameOffer(save.pack, save.saved.game.state, opening, call_sign, helpful=helpful)

    def _recall(self, station: Station, options: Options, devices: Mapping[str, str]) -> Options:
        """Restores the guards and the prompter that the game had, as if their flags were given.

        Gives the options with the devices that the game is to remember.
        """
        devices = {**devices, **options.devices, **station.config.devices()}
        options = replace(options, devices=devices)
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
            self._notes.append(
                _('The call sign is still "{word}"; --no-guards ends it.', word=config.call_sign)
            )
        if config.push_to_talk != given.push_to_talk:
            self._notes.append(_("Press Page Down before each command; --no-guards ends that."))
        if prompted and not private:
            self._troubles.append("set_up_no_prompter")
        return options

    def _run(self, station: Station, save: Save, *, kit_is_news: bool) -> None:
        config, header, options = station.config, save.saved.header, save.saved.options
        codes = header.table.codes
        # Say now what would otherwise come to light at the worst moment.
        script = Script(
            replace(save.pack, players=options.players), codes, header.seed, config.call_sign
        )
        if station.ears:
            self._notes += vocabulary_notes(station.ears.listener, script, config.call_sign)
        for note in self._notes:
            station.note(note)
        evening = Evening(
            script,
            save.saved,
            partial(newest_kit, codes, save.pack),
            station.transcribe,
            resumed=save.resumed,
            another_sitting=save.old,
            kit_is_news=kit_is_news,
            story_cues=config.story_cues,
            voices=self._voices(station, save),
            live=not (config.typed or config.listen),
        )
        knobs = Knobs(options.mode, options.volume, options.static)
        station.run(evening, save.journal, knobs, [*self._troubles, *save.troubles])

    def _voices(self, station: Station, save: Save) -> Voices:
        saved_voices.forget_games(but=save.journal.path if save.resumed else None)
        keeper = saved_voices.Keeper(save.journal.path, station.note)
        station.keeper = self._stack.enter_context(closing(keeper))
        attended = station.ears and not save.saved.header.table.no_operator
        checked = saved_voices.load_operator(station.note) if attended else ()
        prefix = call_sign_prefix(station.config.call_sign)
        return Voices(save.saved.game, checked, keeper.learning, prefix)

    def _options(self, save: Save | None) -> Options:
        if save:
            return self._wishes.options(save.saved.options, save.saved.header.table)
        return self._wishes.options(Options(), self._wishes.table)

    def _found(self) -> Save | None:
        """The unfinished game to go on with, if any. It also decides whether to ask first."""
        wishes = self._wishes
        try:
            save = resume.unfinished(wishes.pack, wishes.number)
        except Unreadable as error:
            if wishes.number is not None:
                raise
            self._notes.append(str(error))
            self._troubles.append("trouble_unreadable")
            self._mode = error.mode
            return None
        if save is None:
            return None
        self._stack.callback(save.journal.close)
        against, mode = wishes.against(save.saved.header), save.saved.options.mode
        if mode is not Mode.RUNNING:
            if wishes.confirmed:  # Start is as plain a wish as --new
                return None
            # An offer would sound in the room. Only a break is over by another sitting.
            self._offers = save.old and mode is Mode.STANDING_BY and wishes.number is None
        elif wishes.number is None:
            prepared = self._evening and self._evening.at
            superseded = bool(prepared and prepared > save.saved.at)
            if (against or superseded) and save.saved.unplayed:
                return None
            outdated = is_outdated(save.saved, self._shelf.last, wishes.table, set_up=wishes.set_up)
            self._offers = save.old or (self._asks and (bool(against) or outdated or superseded))
        options = wishes.stories(save.saved.options)
        fault = None
        if wishes.pack_path or options.pack or options.avoid or options.tell or options.skip:
            save.pack, fault = resume.saved_pack(options, save.saved.header.language)
        screen_words.use(save.pack.screen)
        if fault:
            self._notes.append(
                _("{fault} If the pack has moved, give its place with --pack.", fault=fault)
            )
            save.troubles.append("trouble_pack")
        self._offers &= save.old or save.pack.features.set_up
        if not self._offers:
            self._notes.append(
                _(
                    "The saved game goes on; for {other} add --new.",
                    other=against or _("a fresh one"),
                )
            )
        return save


def _better_voice() -> str:
    return _("For a voice that sounds more like a person, run `radio render` before the evening.")
