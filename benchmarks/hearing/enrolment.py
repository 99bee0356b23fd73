"""Whether odd examples of the operator's voice let a player pass for him, with real speakers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.hearing.bench import Bench, row, share, table
from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.rooms import Scene, rooms
from harness.synthetic import trimmed, whispered
from radio.hearing import OPERATOR, Embedding, Example, Listener
from radio.hearing.speakers.identity import KnownVoices
from radio.sound.samples import Samples

_TAKES = 10  # in a sound check
_TRIES, _PLAYERS = 8, 4
_LOOSE = 5  # sentences that are learnt


@dataclass(frozen=True)
class _Speaker:
    """Embeddings across a room. Those to be learnt and those to be tried share no recording."""

    learnt: dict[str, list[Embedding]]  # by manner
    tried: dict[str, list[Embedding]]


def run(bench: Bench) -> None:
    for ears in bench.game_ears:
        speakers = list(_speakers(bench, Listener(ears.engine)))
        table(f"Enrolment: {ears.name}", "learnt", "tried", "he is known", "a player is him")
        _row("ten takes", "words", speakers)
        _row("one of them the player's", "words", speakers, strays=1)
        _row("ten takes", "sentences", speakers)
        for tried in ("words", "sentences"):
            _row("and five sentences", tried, speakers, more=("sentences", _LOOSE))
        for count in (1, 2, 3):
            _row(f"and {count} whispered", "whispers", speakers, more=("whispers", count))


def _row(
    title: str,
    tried: str,
    speakers: Sequence[_Speaker],
    strays: int = 0,
    more: tuple[str, int] = ("words", 0),
) -> None:
    """Each speaker is the operator, against each of the next few as a player who is not known."""
    his, theirs, (manner, count) = [], [], more
    for n, operator in enumerate(speakers):
        for player in [*speakers, *speakers][n + 1 :][:_PLAYERS]:
            own = operator.learnt["words"][strays:] + operator.learnt[manner][:count]
            own[n % _TAKES : n % _TAKES] = player.learnt["words"][:strays]
            voices = KnownVoices([Example(OPERATOR, None, one) for one in own])
            his += [voices.who(one) == OPERATOR for one in operator.tried[tried]]
            theirs += [voices.who(one) == OPERATOR for one in player.tried[tried]]
    row(title, tried, share(his), share(theirs))


def _speakers(bench: Bench, listener: Listener) -> Iterator[_Speaker]:
    room = [place for room in rooms(bench.corpus, bench.half) for place in room]
    cafe = bench.corpus.noise("coffee-shop", bench.half)

    def embeddings(sounds: list[Samples], scene: Scene, name: str) -> list[Embedding]:
        heard = (scene(sound, seeded(name, n)) for n, sound in enumerate(sounds))
        return list(filter(None, map(listener.embedding, heard)))

    for speaker, own in bench.corpus.takes(bench.half).items():
        takes = [trimmed(own[n].samples()) for n in seeded(speaker).permutation(len(own))]
        first, second = takes[: len(takes) // 2], takes[len(takes) // 2 :]
        learnt = _manners(first, _TAKES, _LOOSE, 3)
        tried = _manners(second, _TRIES, 4, 4)
        yield _Speaker(
            {name: embeddings(some, Scene(room), speaker) for name, some in learnt.items()},
            {name: embeddings(some, Scene(room, cafe, 20), name) for name, some in tried.items()},
        )


def _manners(
    takes: list[Samples], words: int, sentences: int, whispers: int
) -> dict[str, list[Samples]]:
    """The corpus has only single words, so four in a row stand for a sentence."""
    return {
        "words": takes[:words],
        "sentences": [np.concatenate((takes * 2)[4 * n :][:4]) for n in range(sentences)],
        "whispers": [whispered(take) for take in takes[::-1][:whispers]],
    }
