"""Converts the lines of a journal to JSON and back.

Every reader here raises ValueError for a line that is not what it should be.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Any, TypeVar

from radio.game import PHASES, Command, Table
from radio.game.ledger import SIGNALS_A_CODE
from radio.mode import Mode

FORMAT, VERSION = "white-noise-journal", 2

Record = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Options:
    """The settings that may change in the middle of a game without changing its rules."""

    pack: str | None = None
    avoid: tuple[str, ...] = ()
    tell: tuple[str, ...] = ()  # stories that must be told
    skip: tuple[str, ...] = ()  # and those that must not
    players: Mapping[str, str] = field(default_factory=dict)  # their first names, by Code
    minutes: float | None = None
    names: Mapping[str, str] = field(default_factory=dict)  # by Code, from --names
    speak_name: bool = False
    volume: float = 0.0
    static: bool = True
    devices: Mapping[str, str] = field(default_factory=dict)  # mic, room and headset, by name
    mode: Mode = Mode.RUNNING
    call_sign: str = ""
    push_to_talk: bool = False
    prompter: bool = False
    story_cues: bool = False
    voice: str = ""  # the profile that the room has been hearing

    def leaving_out(self, themes: Iterable[str], stories: Iterable[str] = ()) -> "Options":
        avoid, skip = dict.fromkeys((*self.avoid, *themes)), dict.fromkeys((*self.skip, *stories))
        return replace(self, avoid=tuple(avoid), skip=tuple(skip))

    @property
    def needs_an_operator(self) -> bool:
        return self.prompter or self.story_cues or self.speak_name or self.push_to_talk


@dataclass(frozen=True)
class Header:
    table: Table
    seed: int
    started: datetime
    options: Options = field(default_factory=Options)
    seed_chosen: bool = False  # the operator gave the seed, and may have printed a kit with it
    heard: Mapping[str, int] = field(default_factory=dict)  # stories told in earlier games
    language: str = ""  # of the pack, when the game began


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def parse(line: bytes) -> Record:
    try:
        record = json.loads(line.decode())
    except RecursionError:
        raise ValueError("nesting") from None
    if not isinstance(record, dict):
        raise ValueError("not an object")
    return record


def header_record(header: Header) -> Record:
    fields = asdict(header) | {"started": header.started.isoformat()}
    return {"format": FORMAT, "version": VERSION, **fields}


def command_record(command: Command) -> Record:
    return {name: value for name, value in asdict(command).items() if value}


def read_header(record: Record) -> Header:
    table = need(record, "table", dict)
    codes, start = words(table, "codes"), need(table, "start", str)
    order = words(table, "drill_order")
    goal = need(table, "goal", int)
    if len(set(codes)) < max(2, len(codes)) or start not in PHASES or goal < 1:
        raise ValueError("the table")
    if order and sorted(order) != sorted(codes):
        raise ValueError("the drill order")
    switches = {
        key: maybe(table, key, bool, False) for key in ("no_operator", "open_deck", "short")
    }
    a_code = maybe(table, "signals_a_code", int, SIGNALS_A_CODE)
    if not 1 <= a_code <= SIGNALS_A_CODE:
        raise ValueError("signals_a_code")
    return Header(
        table=Table(codes, goal, start, drill_order=order, signals_a_code=a_code, **switches),
        seed=need(record, "seed", int),
        started=read_time(record, "started"),
        options=read_options(need(record, "options", dict)),
        seed_chosen=maybe(record, "seed_chosen", bool, False),
        heard=mapping(record, "heard", int),
        language=maybe(record, "language", str, ""),
    )


def read_options(record: Record) -> Options:
    # An absent field has its default, so a misspelt `mode` would otherwise end a stop.
    if unknown := record.keys() - asdict(Options()).keys():
        raise ValueError(min(unknown))
    return Options(
        pack=maybe(record, "pack", str, "") or None,
        avoid=words(record, "avoid"),
        tell=words(record, "tell"),
        skip=words(record, "skip"),
        players=mapping(record, "players", str),
        minutes=number(record, "minutes") or None,
        names=mapping(record, "names", str),
        speak_name=maybe(record, "speak_name", bool, False),
        volume=number(record, "volume"),
        static=maybe(record, "static", bool, True),
        devices=mapping(record, "devices", str),
        mode=Mode(maybe(record, "mode", str, Mode.RUNNING)),
        call_sign=maybe(record, "call_sign", str, ""),
        push_to_talk=maybe(record, "push_to_talk", bool, False),
        prompter=maybe(record, "prompter", bool, False),
        story_cues=maybe(record, "story_cues", bool, False),
        voice=maybe(record, "voice", str, ""),
    )


def read_command(record: Record, codes: tuple[str, ...]) -> Command:
    command = Command(
        verb=need(record, "verb", str),
        soldier=maybe(record, "soldier", str, ""),
        signal=maybe(record, "signal", str, ""),
        signals=words(record, "signals"),
        number=maybe(record, "number", int, 0),
        subject=maybe(record, "subject", str, ""),
        skips=maybe(record, "skips", bool, False),
        last=maybe(record, "last", bool, False),
        timed=maybe(record, "timed", bool, False),
        questioned=maybe(record, "questioned", bool, False),
    )
    named = {command.soldier, command.signal, *command.signals}
    if command.verb == "takes" and not command.signal:
        raise ValueError("an award of nothing")
    if not named <= {"", *codes} or "" in command.signals:
        raise ValueError("an unknown Code")
    return command


def read_time(record: Record, key: str) -> datetime:
    try:
        return datetime.fromisoformat(need(record, key, str)).astimezone()
    except (OverflowError, OSError):
        raise ValueError(key) from None


def need(record: Record, key: str, kind: type[T]) -> T:
    value = record.get(key)
    if not isinstance(value, kind):
        raise ValueError(key)
    return value


def maybe(record: Record, key: str, kind: type[T], default: T) -> T:
    return default if record.get(key) is None else need(record, key, kind)


def number(record: Record, key: str) -> float:
    value = record.get(key) or 0.0
    if not isinstance(value, int | float) or not abs(value) < 1e12:  # also refuses NaN
        raise ValueError(key)
    return value


def mapping(record: Record, key: str, kind: type[T]) -> dict[str, T]:
    items = maybe(record, key, dict, {})
    return {name: need(items, name, kind) for name in items}


def words(record: Record, key: str) -> tuple[str, ...]:
    items = record.get(key) or []
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise ValueError(key)
    return tuple(items)
