"""The safety call among other words, and what might be taken for it."""

from functools import partial

import numpy as np
import soxr

from benchmarks.hearing.bench import Bench, Trial
from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.moments import moments
from benchmarks.hearing.phrases import in_a_room
from benchmarks.hearing.rooms import Scene, rooms
from harness import synthetic
from radio.sound.samples import MIC_RATE, Samples

CALLS = {
    "tune": (
        *("cut cut, sorry", "wait, cut cut", "hey cut cut", "cut cut I need a break"),
        *(
            "can we cut cut here",
            "guys, cut cut, that is enough",
            "I said cut cut",
            "oh cut, cut now",
        ),
        "I really do not want to hear this one so cut cut and let us all take a minute outside",
    ),
    "report": (
        *("cut cut please", "no, cut cut", "okay, cut cut", "stop, cut cut", "sorry cut cut"),
        *("hang on, cut cut, hang on", "cut cut everybody", "I am calling cut cut on this"),
        "this is getting a bit much for me to be honest so cut cut if nobody minds too much",
    ),
}
OTHERS = {
    "tune": (
        *(
            "cut it out",
            "he cut the rope",
            "a cut, but not deep",
            "cut the cards",
            "we got cut off",
        ),
        *(
            "good, good, go on",
            "tut tut, my boy",
            "put that cup back",
            "come, come now",
            "but, but why",
        ),
    ),
    "report": (
        *("they cut the wire", "cut that out", "it was a short cut", "the cat got out", "shut up"),
        *(
            "I cut my hand",
            "what a cut, Captain",
            "knock knock, who is it",
            "hut, hut, hike",
            "cut",
        ),
    ),
}
_COUGHS = 40
_RAISED = ((1.2, 1), (1.35, 1), (1.5, 1), (1.2, 6), (1.35, 6))  # times higher, and times too loud


def trials(
    bench: Bench, texts: tuple[str, ...], wanted: str | None, *, far: bool = False
) -> list[Trial]:
    def sound(text: str, voice: str) -> Samples:
        if not far:
            return in_a_room(bench, text, voice, 1.0, 0.0)
        draw, options = seeded(text, voice), rooms(bench.corpus, bench.half)
        return Scene(options[draw.integers(len(options))])(bench.voices.say(text, voice), draw)

    return [
        Trial(f"{text} by {voice}", partial(sound, text, voice), moments()["story"], wanted)
        for voice in bench.voices.names
        for text in texts
    ]


def run(bench: Bench) -> None:
    bench.heading(f'"Cut cut", {len(bench.voices.names)} synthetic voices')
    for far, name, target in ((False, "close", "97%"), (True, "far", "")):
        found = bench.run(trials(bench, CALLS[bench.half], "cut cut", far=far))
        bench.row(f"among other words, {name}: heard", target, found, "right")
    raised = [
        Trial(
            f"{voice}, {way}", partial(_raised, bench, voice, *way), moments()["story"], "cut cut"
        )
        for voice in bench.voices.names
        for way in _RAISED
    ]
    bench.row("in a high or raised voice: heard", "97%", bench.run(raised), "right")
    bench.row(
        "talk like it: obeyed", "", bench.run(trials(bench, OTHERS[bench.half], None)), "wrong"
    )
    coughs = [
        Trial(f"cough {n}", partial(_cough, n, bench.half), moments()["story"], None)
        for n in range(_COUGHS)
    ]
    bench.row("an imitated double cough: obeyed", "0", bench.run(coughs), "wrong")


def _raised(bench: Bench, voice: str, higher: float, drive: float) -> Samples:
    """A voice with a smaller throat, which may overload the microphone, across a room."""
    said = bench.voices.say("cut cut!", voice, round(1 / higher, 2))
    said = soxr.resample(said, MIC_RATE * higher, MIC_RATE)
    draw, options = seeded(voice, higher, drive), rooms(bench.corpus, bench.half)
    return Scene(options[draw.integers(len(options))])(np.tanh(drive * said / said.max()), draw)


def _cough(number: int, half: str) -> Samples:
    return Scene()(
        synthetic.coughs(2, number + _COUGHS * (half == "tune")), seeded("cough", number)
    )
