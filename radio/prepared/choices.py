"""Reads and writes prepared.json, which holds the choices for the coming evening."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path

from radio import paths
from radio.errors import RadioError, explained
from radio.game import Table, slot
from radio.game.state import FEWEST, GOAL, MOST, USUAL
from radio.journal import Options, records
from radio.journal.kit import PrintedKit
from radio.kit.deal import DEFAULT_SEED
from radio.kit.order import KitOrder
from radio.packs import built_in
from radio.packs.load import built_in_pack
from radio.prepared import own_pack
from radio.screen_words import _
from radio.userfiles import read_text

VERSION = 1
CASTS = ("operator", "relatives", "no_operator")  # who takes part besides the soldiers
PAPERS = ("a4", "letter")


class NewerChoices(RadioError):
    pass


@dataclass(frozen=True)
class Choices:
    """Raises RadioError if they could not be played."""

    language: str = built_in.ORIGINAL
    fallen: int = USUAL
    players: Mapping[str, str] = field(default_factory=dict)  # first names, by Code
    minutes: float | None = 180
    cast: str = CASTS[0]
    without: tuple[str, ...] = ()  # Mementos
    avoid: tuple[str, ...] = ()  # themes
    tell: tuple[str, ...] = ()  # stories, by id
    skip: tuple[str, ...] = ()
    paper: str = PAPERS[0]
    seed: int = DEFAULT_SEED  # of the kit
    at: datetime | None = None  # when they were last saved

    def __post_init__(self) -> None:
        if not FEWEST <= self.fallen <= MOST:
            raise RadioError(
                _(
                    "The game takes {fewest} to {most} soldiers, not {fallen}.",
                    fewest=FEWEST,
                    most=MOST,
                    fallen=self.fallen,
                )
            )
        if self.minutes is not None and not 0 < self.minutes <= slot.LONGEST_SLOT:
            raise RadioError(
                _(
                    "An evening lasts more than 0 and at most {most} minutes.",
                    most=slot.LONGEST_SLOT,
                )
            )
        languages = tuple(built_in.NAMES)
        for value, allowed in (
            (self.cast, CASTS),
            (self.paper, PAPERS),
            (self.language, languages),
        ):
            if value not in allowed:
                raise RadioError(
                    _("'{value}' is not one of {choices}.", value=value, choices=", ".join(allowed))
                )

    @property
    def codes(self) -> tuple[str, ...]:
        return built_in_pack(self.language).codes[: self.fallen]

    @property
    def pack(self) -> Path | None:
        """His own if he has one, which follows the language. None stands for the original."""
        is_original = self.language == built_in.ORIGINAL
        return own_pack.found() or (None if is_original else built_in.path_for(self.language))

    def in_language(self, language: str) -> "Choices":
        """Each first name and missing object keeps its place in the other language's list."""
        old, new = built_in_pack(self.language), built_in_pack(language)
        codes = dict(zip(old.codes, new.codes, strict=True))
        signals = zip(old.signals, new.signals, strict=True)
        mementos = {one.memento: other.memento for one, other in signals}
        return replace(
            self,
            language=language,
            players={codes.get(code, code): name for code, name in self.players.items()},
            without=tuple(mementos.get(memento, memento) for memento in self.without),
        )

    def kit_order(self) -> KitOrder:
        return KitOrder(
            self.codes,
            seed=self.seed,
            pack=self.pack,
            minutes=self.minutes,
            without=self.without,
            relatives=self.cast == "relatives",
            no_operator=self.cast == "no_operator",
        )

    def table(self, kit: PrintedKit | None) -> Table:
        """The game, with the goal that is on the sheets of this `kit`."""
        goal = slot.fitting_goal(self.fallen, self.minutes) if self.minutes else GOAL
        return replace(
            kit.table if kit else Table(self.codes, goal),
            no_operator=self.cast == "no_operator",
            open_deck=self.cast == "relatives",
        )

    def options(self) -> Options:
        return Options(
            pack=str(self.pack) if self.pack else None,
            avoid=self.avoid,
            tell=self.tell,
            skip=self.skip,
            players={code: self.players[code] for code in self.codes if code in self.players},
            minutes=self.minutes,
        )


def path() -> Path:
    return paths.home() / "prepared.json"


def load() -> Choices | None:
    """The saved choices, or None if no evening has been prepared."""
    if not path().is_file():
        return None
    try:
        record = records.parse(read_text(path()).encode())
        if records.need(record, "version", int) > VERSION:
            raise NewerChoices(
                _("{file} was saved by a newer release; update the program.", file=path())
            )
        return _read(record)
    except NewerChoices:
        raise
    except (ValueError, RadioError) as error:
        cause = (
            _("`{error}` is missing or wrong", error=error) if type(error) is ValueError else error
        )
        raise RadioError(
            _(
                "The prepared evening in {file} cannot be read ({cause}); "
                "mend that file, or delete it and run `radio prepare` again.",
                file=path(),
                cause=cause,
            )
        ) from None


def save(choices: Choices) -> None:
    record = {"version": VERSION, **asdict(choices), "at": records.now().isoformat()}
    with explained(
        _("Cannot save {file}", file=path()), _("set RADIO_HOME to a folder you can write to")
    ):
        paths.write_whole(path(), json.dumps(record, indent=2).encode())
    own_pack.follow(choices.language)


def _read(record: records.Record) -> Choices:
    if unknown := record.keys() - {"version", *asdict(Choices())}:
        raise ValueError(min(unknown))  # a misspelt `avoid` must not pass unnoticed
    return Choices(
        language=records.maybe(record, "language", str, built_in.ORIGINAL),
        fallen=records.need(record, "fallen", int),
        players=records.mapping(record, "players", str),
        minutes=records.number(record, "minutes") or None,
        cast=records.need(record, "cast", str),
        without=records.words(record, "without"),
        avoid=records.words(record, "avoid"),
        tell=records.words(record, "tell"),
        skip=records.words(record, "skip"),
        paper=records.need(record, "paper", str),
        seed=records.need(record, "seed", int),
        at=records.read_time(record, "at"),
    )
