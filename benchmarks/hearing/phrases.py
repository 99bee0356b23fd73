"""Synthetic speakers against the game's real lists: every command, and the near misses."""

from functools import partial

import numpy as np

from benchmarks.hearing.bench import Bench, Results, Trial
from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.moments import CODES, moments, phrasebook
from benchmarks.hearing.voices import family
from radio.sound.samples import MIC_RATE, Samples

VERBS = (
    *("over", "out", "down", "is_it", "guessed_right", "guessed_wrong", "is_sergeant", "transmit"),
    *("memento", "takes", "trade", "trade_with", "trade_giving", "answer", "no_trade"),
    *("skip_story", "say_again", "what_now", "status", "stand_by", "resume", "correction"),
    *("roll_call", "holds", "holds_nothing", "cut", "over_and_out", "confirm"),
)
NEAR_MISSES = (
    *("it was over", "over there", "get out", "out of ammo"),
    *("I'd trade anything", "Bravo, over", "look out"),
)
MORE_MISSES = {
    "tune": (
        *("move over", "over here", "it's over", "watch out", "out there", "about", "cover"),
        *("a fair trade", "trade it", "afraid", "Charlie was it", "stand up", "what happened"),
    ),
    "report": (
        *("come over", "over the top", "all over", "way out", "out cold", "shout", "older"),
        *("no way", "trade places", "betrayed", "Delta takes cover", "stand back", "not now"),
    ),
}
NEAR_WORDS = (
    *("of", "our", "other", "hour", "oven", "order", "outer", "ouch", "clover", "tray", "trace"),
    *("trend", "transit", "transplant", "mental", "static", "result", "corruption", "Charlotte"),
)
_CALL_SIGN = "sunray"


def commands(bench: Bench, manner: str) -> list[Trial]:
    """Each command in each voice, with Codes and a moment at which it is live drawn at random."""
    sign = _CALL_SIGN if manner == "with a call sign" else ""
    trials = []
    for voice in bench.voices.names:
        for verb in VERBS:
            draw = seeded(voice, verb, manner)
            if verb == "holds":
                listed = f"{draw.choice(CODES)} holds nothing"
                phrase = listed.replace(
                    "nothing", " ".join(draw.choice(CODES, draw.integers(1, 5)))
                )
            else:
                listed = phrase = str(draw.choice(phrasebook().phrases([verb])))
            if sign and verb != "cut":
                listed, phrase = f"{sign} {listed}", f"{sign} {phrase}"
            lives = [live for live in moments(sign).values() if listed in live.phrases]
            pace = 0.75 if manner == "slowly" else 1.0
            pause = round(draw.uniform(0.25, 0.8), 2) if manner == "word by word" else 0.0
            if pause and " " not in phrase:
                continue
            sound = partial(in_a_room, bench, phrase, voice, pace, pause)
            name, live = f"{phrase} by {voice}, {manner} {pause}", lives[draw.integers(len(lives))]
            trials.append(Trial(name, sound, live, phrase, family(voice)))
    return trials


def near_misses(bench: Bench, texts: tuple[str, ...]) -> list[Trial]:
    """In a Reception, where "over", "out", "trade" and a bare Code are live, and in the Crawl."""
    return [
        Trial(
            f"{text} by {voice} at {pace}",
            partial(in_a_room, bench, text, voice, pace, 0.0),
            moments()[moment],
            None,
            family(voice),
        )
        for voice in bench.voices.names
        for text in texts
        for pace, moment in ((1.0, "offers"), (0.75, "crawl"))
    ]


def run(bench: Bench) -> None:
    bench.heading(f"Every command, {len(bench.voices.names)} synthetic voices, the game's lists")
    together: Results = {ears.name: [] for ears in bench.ears}
    for manner in ("plainly", "slowly", "word by word"):
        found = bench.run(commands(bench, manner))
        bench.row(f"{manner}: right", "", found, "right")
        for name, outcomes in found.items():
            together[name] += outcomes
    bench.row("all three: right", "98%", together, "right")
    for group in sorted(set(map(family, bench.voices.names))):
        bench.row(f"· {group}", "", together, "right", group)
    bench.row("all three: wrong", "1%", together, "wrong")
    found = bench.run(commands(bench, "with a call sign"))
    bench.row("with a call sign: right", "", found, "right")
    bench.row("with a call sign: wrong", "", found, "wrong")


def run_near_misses(bench: Bench) -> None:
    bench.heading(f"Near misses, {len(bench.voices.names)} synthetic voices")
    bench.row("the seven: accepted", "0", bench.run(near_misses(bench, NEAR_MISSES)), "wrong")
    more = MORE_MISSES[bench.half]
    bench.row(f"{len(more)} others: accepted", "", bench.run(near_misses(bench, more)), "wrong")
    found = bench.run(near_misses(bench, NEAR_WORDS))
    bench.row(f"{len(NEAR_WORDS)} single words: accepted", "", found, "wrong")


def in_a_room(bench: Bench, text: str, voice: str, pace: float, pause: float) -> Samples:
    sound = np.pad(bench.voices.say(text, voice, pace, pause), MIC_RATE // 2)
    return np.asarray(sound + seeded(text, voice).normal(0, 3e-4, len(sound)), np.float32)
