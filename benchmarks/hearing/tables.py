"""An operator and four players, all real and all equally loud, round a table in a measured room."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from benchmarks.hearing.bench import Bench, Outcome, Trial, row, share, table
from benchmarks.hearing.corpus import Corpus, seeded
from benchmarks.hearing.ears import GameEars, Live
from benchmarks.hearing.moments import CODES
from benchmarks.hearing.rooms import Room, Scene, equalised, rooms
from radio.cli.hear import screened
from radio.hearing import OPERATOR, Example
from radio.sound.samples import Samples

_SIZE, _HIS = 17, 7  # phrases on the list, and how many of them he has recorded
_FILLERS = ("over", "out", "trade", "transmit", *CODES, "echo", "foxtrot", "status", "resume")
_TAKES, _PLAYERS_WORDS = 2, 5
_TRIES = {"his": 14, "off": 6, "players": 8}  # at each table, in each noise

Takes = Sequence[tuple[str, Samples]]


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    room: Room
    live: Live
    enrolled: dict[str, Takes]  # by voice
    said: dict[str, Sequence[tuple[str, str, Samples]]]  # voice, word and sound, by kind of try


def list_with(vocabulary: Sequence[str], draw: np.random.Generator) -> Live:
    his = [str(word) for word in draw.permutation(vocabulary)[:_HIS]]
    return Live([*his, *_FILLERS][:_SIZE])


def run(bench: Bench) -> None:
    cafe, babble = (bench.corpus.noise(name, bench.half) for name in ("coffee-shop", "babble"))
    rows = [
        ("quiet", "97%", None),
        ("café at 15 dB", "94%", cafe),
        ("babble at 15 dB", "82%", babble),
    ]
    _report(bench, [(*one, False, True) for one in rows])


def run_harder(bench: Bench) -> None:
    cafe = bench.corpus.noise("coffee-shop", bench.half)
    _report(
        bench,
        [("café, equalised", "", cafe, True, True), ("café, no players", "", cafe, False, False)],
    )


def _report(bench: Bench, rows: Sequence[tuple[str, str, Samples | None, bool, bool]]) -> None:
    """Each row has a name, a target, a noise, and whether to equalise and to enrol the players."""
    for ears in bench.game_ears:
        columns = ("target", "obeyed", "or asked about", "wrong (1%)", "off the list (4%)")
        table(f"Round a table: {ears.name}", "", *columns, "a player's (1.5%)", "the player named")
        for name, target, noise, even, players in rows:
            found = defaultdict(list)
            for one in tables(bench.corpus, bench.half, even)[:: ears.every]:
                for kind, outcome in _evening(bench, ears, one, noise, players):
                    found[kind].append(outcome)
            his, others = found["his"], found["players"]
            row(
                name,
                target,
                share([outcome.right for outcome in his]),
                share([any(o.trial.wanted in (h.phrase, h.guess) for h in o.heard) for o in his]),
                *(share([o.wrong for o in found[kind]]) for kind in _TRIES),
                share([any(h.voice == o.trial.group for h in o.heard) for o in others]),
            )


def _evening(
    bench: Bench, ears: GameEars, one: Table, noise: Samples | None, players: bool
) -> Iterator[tuple[str, Outcome]]:
    listener = ears.listener(one.live)
    listener.know([e for e in _enrolled(ears, one) if players or e.voice == OPERATOR])
    for kind, tries in one.said.items():
        for n, (voice, word, sound) in enumerate(tries):
            heard = Scene(one.room, noise, 15)(sound, seeded(one.name, kind, n))
            wanted = word if kind == "his" else None
            trial = Trial(f"{one.name}: {word} by {voice}", heard.copy, one.live, wanted, voice)
            listener.restart()
            found = listener.feed(heard) + listener.flush()
            outcome = Outcome(trial, [screened(said, one.live.safety) for said in found])
            if outcome.wrong or (wanted and not outcome.right):
                bench.missed(f"{kind} {trial.name}", outcome.heard)
            yield kind, outcome


@cache
def _enrolled(ears: GameEars, one: Table) -> list[Example]:
    """Everybody enrols in the same room, while it is quiet."""
    listener = ears.listener(one.live)
    return [
        Example(voice, word, embedding)
        for voice, takes in one.enrolled.items()
        for n, (word, sound) in enumerate(takes)
        if (embedding := listener.embedding(Scene(one.room)(sound, seeded(one.name, voice, n))))
    ]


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
