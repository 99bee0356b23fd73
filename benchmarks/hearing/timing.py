"""What hearing costs, in processor time on one thread."""

import os
import time
from collections.abc import Callable
from functools import partial
from itertools import islice

import numpy as np

from benchmarks.hearing import phrases, words
from benchmarks.hearing.bench import Bench, Trial, row
from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.ears import BLOCK, Ears, GameEars, ReleasedEars
from benchmarks.hearing.moments import CODES, moments
from radio.hearing import OPERATOR
from radio.sound.samples import MIC_RATE, Samples

_CLIPS = 25
_REPEATS = 10  # of a clip, where the start of a program has to be subtracted


def run(bench: Bench) -> None:
    bench.heading("Processor time")
    clips = words.clips_of(bench)
    takes = ((clip.text, clip.samples()) for clip in clips)
    counts = {OPERATOR: 20} | dict.fromkeys(CODES, 5)  # as many takes as a game has
    voices = {voice: list(islice(takes, count)) for voice, count in counts.items()}
    for ears in bench.game_ears:
        ears.enrol(voices)
    for name, trials in (
        ("a real word", words.trials(bench, clips, _padded)),
        ("a synthetic command", phrases.commands(bench, "plainly")),
    ):
        chosen = [trials[n] for n in seeded(name).permutation(len(trials))[:_CLIPS]]
        # Turn about, so that other work on the machine slows them all alike.
        costs = np.array([[_hearing(ears, trial) for ears in bench.ears] for trial in chosen])
        medians = dict(zip((e.name for e in bench.ears), np.median(costs, axis=0), strict=True))
        row(f"{name}, the whole path: median", "", *map(_ms, medians.values()))
        row("· slowest", "", *map(_ms, costs.max(axis=0)))
        if "stock" in medians:
            ratios = (f"{medians['stock'] / median:.1f}" for median in medians.values())
            row("· times faster than stock", "", *ratios)

    hiss = seeded("hiss").normal(0, 1e-3, 60 * MIC_RATE).astype(np.float32)
    talk = np.concatenate([clip.samples() for clip in bench.corpus.spoken("talk", bench.half)[:5]])
    _row(bench, "a quiet room: share of a core", "2.5%", partial(_load, hiss))
    _row(bench, "constant talk: share of a core", "20%", partial(_load, talk))
    for ears in bench.game_ears:
        ears.enrol({})


def _row(bench: Bench, label: str, target: str, measure: Callable[[GameEars], str]) -> None:
    row(label, target, *(measure(e) if isinstance(e, GameEars) else "-" for e in bench.ears))


def _padded(word: Samples, draw: np.random.Generator) -> Samples:
    return np.pad(word, (draw.integers(MIC_RATE), MIC_RATE // 2))


def _hearing(ears: Ears, trial: Trial) -> float:
    """A list is prepared once in an evening, while he speaks, and so is not counted."""
    said = trial.sound(), trial.live
    if isinstance(ears, ReleasedEars):
        once, more = (_cost(partial(ears.hear_all, [said] * n)) for n in (1, 1 + _REPEATS))
        return (more - once) / _REPEATS
    if isinstance(ears, GameEars):
        ears.hear(*said)
    return _cost(partial(ears.hear, *said))


def _load(sound: Samples, ears: GameEars) -> str:
    listener, silent = ears.listener(moments()["story"]), np.zeros(BLOCK, np.float32)
    blocks = np.split(sound, range(BLOCK, len(sound), BLOCK))
    cost = _cost(lambda: [listener.feed(block, silent) for block in blocks])
    return f"{cost / (len(sound) / MIC_RATE):.1%}"


def _cost(work: Callable[[], object]) -> float:
    start = _processor_time()
    work()
    return _processor_time() - start


def _processor_time() -> float:
    """That of this process, and of the programs that it has run."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds >= 0.01 else f"{seconds * 1000:.1f} ms"
