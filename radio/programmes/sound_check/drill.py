"""The sound check's commands in the operator's own voice, and what to tell him of them."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from radio.game import Command
from radio.heard import Heard
from radio.session.lines import Line
from radio.session.script import Script

FAINT, CLIPPING = -50.0, 0.99  # dBFS, and of full scale
SLOWEST = 1.0  # seconds a command; an engine that needs longer would spoil the game
# After the first ten, so that he has said the short, common ones twice.
FURTHER = tuple(
    map(Command, ["over", "trade", "out", "transmit", "no_trade", "memento", "resume", "trade"])
)


@dataclass(frozen=True)
class Take:
    asked: str
    said: Heard | None  # None if nothing was
    heard: str | None = None  # the command that it was taken for

    @property
    def label(self) -> str | None:
        """What he said, as far as can be told. The takes that were missed have most to teach."""
        return self.asked if self.heard in (None, self.asked) else None


@dataclass(frozen=True)
class Score:
    """How one engine did on the takes."""

    ears: str
    model: str
    right: int
    wrong: int
    seconds: float  # a command
    unhearable: tuple[str, ...]

    @property
    def merit(self) -> tuple[bool, int]:
        """A key to sort engines by, in which a wrong command costs more than a missed one."""
        return self.seconds <= SLOWEST and not self.unhearable, self.right - 2 * self.wrong


def commands_for(codes: Sequence[str]) -> list[Command]:
    """The commonest commands, with every Code in one of them."""
    code = [codes[place % len(codes)] for place in range(6)]
    return [
        *map(Command, ["transmit", "over", "memento"]),
        Command("takes", code[1], code[3]),
        Command("out"),
        Command("trade_with", code[2]),
        Command("takes", code[0], code[4]),
        Command("is_it", code[5]),
        *map(Command, ["correction", "cut"]),
    ]


def verbs_for(codes: Sequence[str], *, further: bool) -> list[str]:
    commands = [*commands_for(codes), *FURTHER] if further else commands_for(codes)
    return list(dict.fromkeys(one.verb for one in commands))


def results(script: Script, takes: Sequence[Take]) -> list[Line]:
    line = script.line
    if not any(take.heard for take in takes):
        return [line("check_nothing")]
    missed = [take.asked for take in takes if take.heard != take.asked]
    lines = [line("check_heard", count=len(takes) - len(missed), asked=len(takes))]
    if missed:
        lines.append(line("check_missed", commands="; ".join(missed)))
    said = [take.said for take in takes if take.said]
    sounds = [one.sound for one in said if one.sound is not None and len(one.sound)]
    if statistics.median(one.level for one in said) < FAINT:
        lines.append(line("check_quiet"))
    elif sum((abs(sound) > CLIPPING).mean() > 0.002 for sound in sounds) > len(sounds) / 2:
        lines.append(line("check_loud"))
    return lines
