"""Scenes for a listener to hear."""

from functools import cache

import numpy as np

from harness.moments import phrases_by_moment
from harness.synthetic import RATE, echoed, say, silence
from radio.cli.hear import screened
from radio.hearing import Listener
from radio.language.grammar import Grammar
from radio.packs import load_pack

CODES = ("alpha", "bravo", "charlie", "delta")
URGENT = ("cut cut", "stand by", "skip story")


@cache
def moments():
    return phrases_by_moment(load_pack(), CODES)


def listening(engine, phrases=None, level=None, *, enrolling=False, **more):
    listener = Listener(engine, level)
    grammar = Grammar(moments()["offers"] if phrases is None else phrases, **more)
    listener.expect(grammar, enrolling=enrolling)
    return listener


def scene(*parts, hiss=3e-4):
    """Sounds, and pauses in seconds, one after another in a quiet room."""
    sound = np.concatenate([silence(p) if np.isscalar(p) else p for p in (0.4, *parts, 0.5)])
    return (sound + np.random.default_rng(0).normal(0, hiss, len(sound))).astype(np.float32)


def across(text, voice, pace=1.0, place=0):
    return echoed(np.append(say(text, voice, pace), silence(0.3)), 0, 0.3, place) * 0.3


def feed(listener, mic, played=None, block=RATE // 50):
    cuts = (slice(start, start + block) for start in range(0, len(mic), block))
    return [
        heard
        for cut in cuts
        for heard in listener.feed(mic[cut], None if played is None else played[cut])
    ]


def commands(heard):
    """The phrases that could be the operator's, and any safety stop."""
    sure = (
        screened(one, ["cut cut"]) for one in heard if not one.distant or one.words == "cut cut"
    )
    return [one.words for one in sure if one.sure]


def obeyed(listener, *parts):
    return commands(feed(listener, scene(*parts)) + listener.flush())
