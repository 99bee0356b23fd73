"""An operator and four players, all real and all equally loud, round a table in a measured room."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from benchmarks.hearing.bench import Bench, Results, Trial
from benchmarks.hearing.corpus import Corpus, seeded
from benchmarks.hearing.ears import Live, Recordings
from benchmarks.hearing.moments import CODES
from benchmarks.hearing.rooms import Room, Scene, equalised, rooms
from radio.hearing import OPERATOR
from radio.sound.samples import Samples

_SIZE, _HIS = 17, 7  # phrases on the list, and how many of them he has recorded
_FILLERS = ("over", "out", "trade", "transmit", *CODES, "echo", "foxtrot", "status", "resume")
_TAKES, _PLAYERS_WORDS = 2, 5
_TRIES = {"his": 14, "off": 6, "players": 8}  # at each table, in each noise


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    room: Room
    live: Live
    enrolled: dict[str, Recordings]  # by voice
    said: dict[str, Sequence[tuple[str, str, Samples]]]  # voice, word and sound, by kind of try


def list_with(vocabulary: Sequence[str], draw: np.random.Generator) -> Live:
    his = [str(word) for word in draw.permutation(vocabulary)[:_HIS]]
    return Live([*his, *_FILLERS][:_SIZE])


def run(bench: Bench) -> None:
    cafe, babble = (bench.corpus.noise(name, bench.half) for name in ("coffee-shop", "babble"))
    bench.heading("Real words round a table")
    noises = {"quiet": None, "café at 15 dB": cafe, "babble at 15 dB": babble}
    found = _evenings(bench, noises, even=False, players=True)
    for name, target in zip(noises, ("97%", "94%", "82%"), strict=True):
        _rows(bench, found, name, target)


def run_harder(bench: Bench) -> None:
    cafe = bench.corpus.noise("coffee-shop", bench.half)
    bench.heading("Real words round a table, harder")
    for name, even, players in (
        ("café, equalised", True, True),
        ("café, no players", False, False),
    ):
        _rows(bench, _evenings(bench, {name: cafe}, even=even, players=players), name, "")


def _rows(bench: Bench, found: Results, noise: str, target: str) -> None:
    bench.row(f"{noise}: his commands obeyed", target, found, "right", f"{noise}, his")
    bench.row("· or asked about", "", found, "noticed", f"{noise}, his")
    bench.row("· taken for another", "1%", found, "wrong", f"{noise}, his")
    bench.row("· his words off the list obeyed", "4%", found, "wrong", f"{noise}, off")
    bench.row("· a player's command obeyed", "1.5%", found, "wrong", f"{noise}, players")


def _evenings(
    bench: Bench, noises: Mapping[str, Samples | None], *, even: bool, players: bool
) -> Results:
    """Everybody enrols in the same room, while it is quiet. The `players` may be left out."""
    found: Results = defaultdict(list)
    for one in tables(bench.corpus, bench.half, even):
        enrolled = {
            voice: [
                (word, Scene(one.room)(sound, seeded(one.name, voice, n)))
                for n, (word, sound) in enumerate(takes)
            ]
            for voice, takes in one.enrolled.items()
            if players or voice == OPERATOR
        }
        for ears in bench.ears:
            ears.enrol(enrolled)
        trials = [trial for name, noise in noises.items() for trial in _trials(one, name, noise)]
        for name, outcomes in bench.run(trials).items():
            found[name] += outcomes
    for ears in bench.ears:
        ears.enrol({})
    return found


def _trials(one: Table, name: str, noise: Samples | None) -> Iterator[Trial]:
    for kind, tries in one.said.items():
        for n, (voice, word, sound) in enumerate(tries):
            heard = Scene(one.room, noise, 15)(sound, seeded(one.name, kind, n))
            label, wanted = (
                f"{one.name}, {name}: {word} by {voice}",
                word if kind == "his" else None,
            )
            yield Trial(label, heard.copy, one.live, wanted, f"{name}, {kind}")


@cache
def tables(corpus: Corpus, half: str, even: bool) -> list[Table]:
    """Each speaker is the operator once. His players have recorded the same words, if any have."""
    takes = {}
    for speaker, own in corpus.takes(half).items():
        sounds = [clip.samples() for clip in own]
        sounds = equalised(sounds) if even else sounds
        takes[speaker] = [(own[n].text, sounds[n]) for n in seeded(speaker).permutation(len(own))]
    words = {speaker: {word for word, _ in own} for speaker, own in takes.items()}
    tables = []
    for speaker, own in takes.items():
        draw = seeded("table", speaker)
        live = list_with(sorted(words[speaker]), draw)
        others = [str(other) for other in draw.permutation(list(takes)) if other != speaker]
        others.sort(key=lambda other: not words[other] & words[speaker])
        enrolled: dict[str, list[tuple[str, Samples]]] = defaultdict(list)
        said = defaultdict(list)
        for word, sound in own:
            if word in live.phrases and sum(w == word for w, _ in enrolled[OPERATOR]) < _TAKES:
                enrolled[OPERATOR].append((word, sound))
            else:
                said["his" if word in live.phrases else "off"].append((OPERATOR, word, sound))
        for code, player in zip(CODES, others, strict=False):
            enrolled[code] = takes[player][:_PLAYERS_WORDS]
            rest = [
                (code, w, sound) for w, sound in takes[player][_PLAYERS_WORDS:] if w in live.phrases
            ]
            said["players"] += [
                rest[n] for n in draw.permutation(len(rest))[: _TRIES["players"] // len(CODES)]
            ]
        room = (options := rooms(corpus, half))[draw.integers(len(options))]
        tries = {kind: said[kind][:count] for kind, count in _TRIES.items()}
        tables.append(Table(speaker, room, live, dict(enrolled), tries))
    return tables
