"""Opens the game that `radio play` plays, which is the unfinished one or a new one."""

import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from pathlib import Path
from random import Random

from radio.errors import RadioError
from radio.game import Table, slot
from radio.journal import migrate, records, shelf
from radio.journal.file import Journal
from radio.journal.kit import KitChoice, choice_record
from radio.journal.records import Header, Options, Record
from radio.journal.replay import read
from radio.journal.saved import Saved, opening_record
from radio.mode import Mode
from radio.packs import Pack, built_in, load_pack, page_pack
from radio.packs.load import built_in_pack
from radio.packs.themes import chosen_stories
from radio.screen_words import _

# These limits are on the time since the last line was written. Dates would not do, because an
# evening runs past midnight.
ANOTHER_SITTING = timedelta(hours=3)
ABANDONED = timedelta(minutes=30)  # for a game that was never played, or had reached its Epilogue


@dataclass
class Save:
    saved: Saved
    journal: Journal
    pack: Pack
    resumed: bool = False
    old: bool = False  # it was last played at another sitting
    troubles: list[str] = field(default_factory=list)  # keys of lines to speak


def start(
    table: Table,
    seed: int | None,
    options: Options,
    choice: KitChoice,
    pack: Pack,
    *,
    keep: bool = True,
) -> Save:
    """Start a new game. It is written to disk only if `keep` is true."""
    # With a seed the order must come again, whatever has been played since.
    heard = shelf.stories_heard() if keep and seed is None else {}
    game_seed = secrets.randbelow(1_000_000) if seed is None else seed
    order = tuple(Random(game_seed).sample(table.codes, len(table.codes)))
    short = slot.is_short(len(table.codes), options.minutes)
    header = Header(
        table=replace(table, drill_order=order, signals_a_code=choice.signals_a_code, short=short),
        seed=game_seed,
        started=records.now(),
        options=options,
        seed_chosen=seed is not None,
        heard=heard,
        language=pack.language,
    )
    record = opening_record(header, choice, pack)
    journal = Journal(shelf.next_path() if keep else None)
    journal.begin(record)
    if keep:
        shelf.make_current(None)
    return Save(Saved(record), journal, pack)


def unfinished(pack: Pack, number: int | None = None) -> Save | None:
    """Lock and read the game with this number, or else the current one if it is worth resuming.

    Raises Unreadable if nothing of it can be recovered. The file is not changed.
    """
    path = shelf.current() if number is None else shelf.numbered(number)
    if path is None:
        return None
    journal = Journal(path)
    try:
        saved = read(path)
    except RadioError:
        journal.close()
        raise
    gap, state = records.now() - shelf.last_touched(path, saved), saved.game.state
    spent = saved.unplayed or state.step in ("epilogue", "debrief")
    abandoned = spent and gap > ABANDONED and saved.options.mode is Mode.RUNNING
    if state.step == "closed" or (abandoned and number is None):
        journal.close()
        if number is not None:
            raise RadioError(
                _("Game {number} is finished; `radio log {number}` shows it.", number=number)
            )
        return None
    old = abs(gap) > ANOTHER_SITTING
    if not old:  # the slot ran on meanwhile; but a clock that was put back is no time played
        saved.t += max(0.0, gap.total_seconds())
    return Save(saved, journal, pack, resumed=True, old=old)


def set_aside() -> int | None:
    """The number of the game in progress, which a new one is about to leave behind."""
    with suppress(RadioError):
        if path := shelf.current():
            saved = read(path)
            if not saved.unplayed and saved.game.state.phase not in ("epilogue", "debrief"):
                return shelf.number(path)
    return None


def take_up(save: Save, options: Options, choice: KitChoice) -> None:
    """Start writing to a saved game that is being resumed, with these options and this kit."""
    saved = save.saved
    if saved.choice is None:
        saved.lines[0], saved.choice = migrate.upgraded_opening(saved.lines[0], choice), choice
    shelf.make_current(save.journal.path)
    salvaged = [(saved.t, record) for record in saved.salvaged]
    save.journal.take_up(saved.lines, salvaged, damaged=saved.fault == "damaged")
    if saved.fault:
        save.troubles.append(f"trouble_{saved.fault}")
    if options != saved.options:
        _change(save, {"options": asdict(options)})
    if choice != saved.choice:
        _change(save, choice_record(choice))


def _change(save: Save, record: Record) -> None:
    save.saved.apply(save.saved.t, record)
    save.journal.add(save.saved.t, record)


def saved_pack(options: Options, language: str = "") -> tuple[Pack, RadioError | None]:
    """Load the pack that a game was using. If that fails, give the built-in one and the error.

    A game that has begun keeps the `language` that it began in.
    """
    fault, language = None, page_pack.language_then(options.pack, language)
    try:
        pack = load_pack(Path(options.pack) if options.pack else None, extends=language)
    except RadioError as error:
        pack, fault = built_in_pack(language or built_in.ORIGINAL), error
    return chosen_stories(pack, options.avoid, options.tell, options.skip), fault
