"""Strangers' single words against lists of 17: accepted, mistaken, and let in from outside."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from benchmarks.hearing.bench import Bench, Trial
from benchmarks.hearing.corpus import FOREIGN, UNTRAINED, Clip, seeded
from benchmarks.hearing.ears import Live
from benchmarks.hearing.rooms import CLOSE, Scene, rooms
from harness import synthetic
from radio.language.normalise import words_of
from radio.sound.samples import Samples

_ALWAYS = ("over", "out", "trade")
_SIZE = 17
_TURNS = range(1, 5)

Treatment = Callable[[Samples, np.random.Generator], Samples]


def word_lists(bench: Bench, *turn: int) -> list[list[str]]:
    """Every word of the corpus, dealt at random. The halves are dealt differently."""
    words = sorted({c.text for c in bench.corpus.clips if c.kind == "word"} - set(_ALWAYS))
    dealt = [str(word) for word in seeded(bench.half, *turn).permutation(words)]
    size = _SIZE - len(_ALWAYS)
    return [[*_ALWAYS, *(dealt * 2)[start : start + size]] for start in range(0, len(dealt), size)]


def trials(
    bench: Bench, clips: Sequence[Clip], scene: Treatment, listed: bool = True, turn: int = 0
) -> list[Trial]:
    """Each `turn` deals the lists afresh, and has each word said from another place."""
    again = [turn] if turn else []
    lists = word_lists(bench, *again)

    def sound(clip: Clip) -> Samples:
        return scene(clip.samples(), seeded(clip.speaker, clip.path.name, *again))

    found = []
    for clip in clips:
        options = [words for words in lists if (clip.text in words) == listed]
        words = options[seeded(clip.speaker, clip.path.name, "list").integers(len(options))]
        name = f"{clip.text} by {clip.speaker}"
        wanted = clip.text if listed else None
        found.append(Trial(name, partial(sound, clip), Live(words), wanted))
    return found


def clips_of(bench: Bench) -> list[Clip]:
    return [clip for clip in bench.corpus.spoken("word", bench.half) if clip.source != FOREIGN]


def run(bench: Bench) -> None:
    _rows(bench, "no enrolment", {"close": Scene(), "far": Scene(_room(bench))})


def run_untrained(bench: Bench) -> None:
    """These stand for a table's own Codes. They are few, so each is tried several times."""
    clips = [one for one in clips_of(bench) if words_of(one.text)[0] in UNTRAINED.split()]
    bench.heading(f"Real words that were never trained: {len(clips)} recordings")
    for name, scene in (("close", Scene()), ("far", Scene(_room(bench)))):
        for listed, label, verdict in ((True, "right", "right"), (False, "off the list", "wrong")):
            tries = [one for turn in _TURNS for one in trials(bench, clips, scene, listed, turn)]
            bench.row(f"{name}: {label}", "", bench.run(tries), verdict)


def run_harder(bench: Bench) -> None:
    babble, cafe = (bench.corpus.noise(name, bench.half) for name in ("babble", "coffee-shop"))
    far, gained = _room(bench), Scene(CLOSE, cafe, 25)
    scenes: dict[str, Treatment] = {
        "far, café at 15 dB": Scene(far, cafe, 15),
        "far, babble at 15 dB": Scene(far, babble, 15),
        "close, whispered": lambda word, draw: Scene()(synthetic.whispered(word), draw),
        "close, café at 25 dB, automatic gain": lambda *given: synthetic.with_automatic_gain(
            gained(*given)
        ),
    }
    _rows(bench, "no enrolment, harder", scenes)


def _room(bench: Bench) -> list[Samples]:
    return [place for room in rooms(bench.corpus, bench.half) for place in room]


def _rows(bench: Bench, title: str, scenes: dict[str, Treatment]) -> None:
    clips = clips_of(bench)
    bench.heading(f"Real words, {title}: {len({clip.speaker for clip in clips})} speakers")
    for name, scene in scenes.items():
        found = bench.run(trials(bench, clips, scene))
        bench.row(f"{name}: right", "", found, "right")
        bench.row(f"{name}: wrong", "", found, "wrong")
        outside = bench.run(trials(bench, clips, scene, listed=False))
        bench.row(f"{name}: off the list", "", outside, "wrong")
