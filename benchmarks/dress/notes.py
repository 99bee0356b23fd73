"""All that the rehearsal knows and has counted. It is carried over the crash."""

import pickle
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.dress.plan import Evening, Round, Turn
from benchmarks.dress.words import Order
from radio.sound.samples import Samples
from radio.speaking import Speech

PACES = (1.0, 0.85, 1.1, 0.75, 0.92)  # of a speaker's tries


@dataclass
class Notes:
    evening: Evening
    rounds: Sequence[Round]
    turns: Sequence[Turn]
    answers: Sequence[Mapping[str, Sequence[Order]]]  # for each round
    voices: Mapping[str, str]  # by speaker: "operator", or a Code
    places: Mapping[str, Samples]  # the room's response from each, and from "loudspeaker"
    cache: Path  # of their speech
    talk: Sequence[Path]
    noise: Path
    talk_seconds: float

    place: int = 0  # among the turns
    seconds: float = 0.0
    crashed_at: tuple[str, str] | None = None  # what the set was asking, and of whom
    picked_up: bool = False
    tries: int = 0
    missed: list[str] = field(default_factory=list)
    false: list[str] = field(default_factory=list)
    doubts: int = 0
    questions: list[bool] = field(default_factory=list)  # whether each was answered
    said: list[tuple[str, Speech]] = field(default_factory=list)  # with the key of its line
    foreseen: set[Speech] = field(default_factory=set)  # by `radio render`
    memory: list[tuple[float, int, int]] = field(default_factory=list)  # seconds, awards, bytes
    state: Mapping[str, object] = field(default_factory=dict)

    def save(self, path: Path) -> None:
        path.write_bytes(pickle.dumps(self))
