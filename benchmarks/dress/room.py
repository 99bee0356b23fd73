"""The room at the microphone: players, noise, the loudspeaker's echo, and the operator."""

import pickle
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.dress.acoustics import RING, Echo, across, at_level
from benchmarks.dress.plan import Turn
from radio.runtime.display import Display
from radio.session.actions import Report, Shown
from radio.sound import MIC_RATE, RATE, Mixer, Tick
from radio.sound.audiofile import read_audio
from radio.sound.files import BLOCK, FileRig
from radio.sound.rig import TICK
from radio.sound.samples import Samples, zeros

OPERATOR, PLAYERS, NOISE = -22.0, -28.0, -42.0  # dBFS
PACES = (1.0, 0.85, 1.1, 0.75, 0.92)  # of his tries
HARMLESS = (
    "status",
    "what now",
    "time check",
    "say again",
    "story notes",
    "resume",
    "sound off",
    "new operator",
)

Sound = Iterator[Samples]


@dataclass(frozen=True)
class Player:
    impulse: Samples  # from where he sits
    answer: Samples  # to the sound-off
    lines: Sequence[Samples]  # his near misses


@dataclass
class Notes:
    """Carried over the crash."""

    turns: Sequence[Turn]
    voices: Mapping[tuple[str, float], Samples]
    players: Mapping[str, Player]  # by Code
    impulses: tuple[Samples, Samples]  # from the operator, and from the loudspeaker
    talk: Sequence[Path]
    noise: Path
    talk_seconds: float
    crash_at: int  # a turn
    place: int = 0
    seconds: float = 0.0
    missed: list[str] = field(default_factory=list)
    false: list[str] = field(default_factory=list)
    doubts: int = 0
    answered: list[str] = field(default_factory=list)
    memory: list[tuple[float, int]] = field(default_factory=list)
    state: Mapping[str, object] = field(default_factory=dict)
    picked_up: bool = False

    def save(self, path: Path) -> None:
        path.write_bytes(pickle.dumps(self))


def load(path: Path) -> Samples:
    return np.concatenate(list(read_audio(path)))


class Speakers:
    """Outputs that are played and not kept."""

    def __init__(self) -> None:
        self.room, self.headset = Mixer(), Mixer()

    def advance(self) -> Samples:
        self.headset.render(round(TICK * RATE))
        return self.room.render(round(TICK * RATE))

    def close(self) -> None:
        pass


class Room(FileRig, Display):
    """It is the display too, because the operator hears whether he was obeyed."""

    def __init__(self, notes: Notes, measure: Callable[[], int], crash: Callable[[], None]) -> None:
        self.ended = False
        self._notes, self._measure, self._crash = notes, measure, crash
        self._speakers, self._rng = Speakers(), Random(notes.place)
        self._noise = at_level(load(notes.noise), NOISE)
        self._echo = Echo(notes.impulses[1], notes.place)
        self._called = ""  # a Code
        self._heard: list[str] = []
        self._refused, self._asked = False, ""
        self._began = notes.seconds
        self._sound = self._evening()
        super().__init__(self, self._speakers)  # type: ignore[arg-type]

    def take(self) -> Samples:
        block = next(self._sound, None)
        self.ended = block is None
        return zeros(0) if block is None else block

    def tick(self, hold: bool = False) -> Tick:
        tick = super().tick()
        if tick.ended or tick.played is None:
            return tick
        self._notes.seconds = self._began + self.now
        if self._ticks % round(300 / TICK) == 0:
            self._notes.memory.append((self._notes.seconds, self._measure()))
            self._tell(f"turn {self._notes.place} of {len(self._notes.turns)}")
        start = self._ticks * BLOCK % (len(self._noise) - BLOCK)
        mic = tick.mic + self._noise[start : start + BLOCK]
        return Tick(mic + self._echo(tick.played), tick.played)

    def show(self, item: Shown, t: float) -> None:
        if not isinstance(item, Report):
            return
        kind, fields = item.kind, item.fields
        if kind == "heard":
            self._heard.append(str(fields["text"]))
        elif kind == "state":
            self._notes.state = fields
        elif kind == "doubt":
            self._notes.doubts += 1
            self._asked = str(fields["text"]) if fields["asked"] else ""
        elif kind == "said" and fields["line"] in ("sound_off_call", "sound_off_again"):
            named = (code for code in self._notes.players if code in str(fields["text"]).lower())
            self._called = next(named, self._called)
        elif kind == "said" and self._began and t < 30:
            self._notes.picked_up |= fields["line"] == "resumed"
        self._refused |= kind == "refused"

    def _tell(self, news: str) -> None:
        print(f"minute {self._notes.seconds / 60:.1f}: {news}", file=sys.stderr, flush=True)

    def _evening(self) -> Sound:
        notes = self._notes
        while notes.place < len(notes.turns):
            turn = notes.turns[notes.place]
            if notes.place == notes.crash_at and not self._began:
                yield from self._quiet(40)  # into the story
                self._crash()
            yield from self._wait_for_the_machine()
            until = self.now + turn.talk * notes.talk_seconds
            while self.now < until:
                yield from self._a_player()
                yield from self._undo_false_commands()
            yield from self._quiet(0.7)
            if turn.expect == "nothing":
                yield from self._say(notes.voices[turn.words, PACES[0]])
                yield from self._undo_false_commands()
            else:
                yield from self._insist(turn.words)
            notes.place += 1
        yield from self._wait_for_the_machine()
        notes.memory.append((notes.seconds, self._measure()))

    def _a_player(self) -> Sound:
        notes, rng = self._notes, self._rng
        player = rng.choice(list(notes.players.values()))
        words = rng.choice(player.lines) if rng.random() < 0.25 else load(rng.choice(notes.talk))
        yield from self._blocks(across(player.impulse, words, PLAYERS + rng.uniform(-4, 4)))
        yield from self._quiet(rng.uniform(0.4, 3) - RING)

    def _insist(self, words: str) -> Sound:
        for pace in PACES:
            yield from self._undo_false_commands()
            self._asked = ""
            yield from self._say(self._notes.voices[words, pace])
            if words not in self._heard:
                self._notes.missed.append(words)
                self._tell(f"missed {words}")
                yield from self._wait_for_the_machine()
                if self._asked == words:
                    yield from self._say(self._notes.voices["yes", PACES[0]])
                    self._heard, self._asked = [one for one in self._heard if one != "yes"], ""
            if words in self._heard:
                self._heard.remove(words)
                self._refused = False
                return
        raise SystemExit(f'"{words}" was never heard')

    def _undo_false_commands(self) -> Sound:
        while self._heard:
            false = self._heard.pop()
            self._notes.false.append(false)
            self._tell(f"false {false}")
            refused, self._refused = self._refused, False
            if false in ("cut cut", "stand by"):
                yield from self._insist("resume")
            elif false not in HARMLESS and not refused:
                yield from self._wait_for_the_machine()
                yield from self._insist("correction")

    def _say(self, words: Samples) -> Sound:
        yield from self._blocks(across(self._notes.impulses[0], words, OPERATOR))
        yield from self._quiet(1.5 - RING)

    def _wait_for_the_machine(self) -> Sound:
        """And through the sound-off, in which each player answers to his Code."""
        yield from self._until_quiet()
        while code := self._called:
            self._called, player = "", self._notes.players[code]
            self._notes.answered.append(code)
            yield from self._blocks(across(player.impulse, player.answer, PLAYERS))
            yield from self._quiet(1.5)
            yield from self._until_quiet()

    def _until_quiet(self) -> Sound:
        since = self.now
        while self.now - since < 0.8:
            if self._speakers.room.speaking or self._speakers.headset.speaking:
                since = self.now
            yield zeros(BLOCK)

    def _quiet(self, seconds: float) -> Sound:
        return self._blocks(zeros(round(seconds * MIC_RATE)))

    def _blocks(self, sound: Samples) -> Sound:
        return iter(np.pad(sound, (0, -len(sound) % BLOCK)).reshape(-1, BLOCK))
