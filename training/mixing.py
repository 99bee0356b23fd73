"""Makes each training example afresh, from clips, a room and noise.

An example depends only on its random numbers, so a run can go on from any step.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from benchmarks.hearing.rooms import convolved
from harness.synthetic import coughs, silence, trimmed
from radio.sound.samples import MIC_RATE, Samples
from training import acoustics
from training.store import NOISE, SENTENCES, SYNTHETIC, TALK, WORDS, Clip, Store, marked, written
from training.words import Lexicon

# Of the examples that have speech. Real speech does more for real words than synthetic speech does.
_SHARES = {SYNTHETIC: 0.38, SENTENCES: 0.35, TALK: 0.13, WORDS: 0.14}
_RUNS = (1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6, 10)  # words that are cut from real speech
_SHORTEST, _LONGEST = 0.28 * MIC_RATE, 3.6 * MIC_RATE  # of such a run
_COMMA, _FULL_STOP = 0.15, 0.4  # seconds of pause that are written as each
_ROOMS = 1500
_CALLS = "calls"  # the group of takes that have "cut cut" in them
_SILENT = 1e-9  # added to a level that is divided by
_FADE = np.linspace(0, 1, MIC_RATE // 100, dtype=np.float32)


class Speech(NamedTuple):
    samples: Samples
    text: str  # it is empty if nobody speaks


class Example(NamedTuple):
    samples: Samples
    dry: Samples  # the same without the room, the noise and the microphone
    text: str


class Mixer:
    """Its examples are in the lexicon's language. What is heard behind them may be in any."""

    def __init__(self, store: Store, lexicon: Lexicon) -> None:
        self._store, self.lexicon = store, lexicon
        self._clips: dict[str, list[Clip]] = defaultdict(list)
        for clip in store.clips("training"):
            if clip.group == SYNTHETIC and clip.language != lexicon.language:
                continue
            self._clips[clip.group].append(clip)
            if clip.group == SYNTHETIC and "cut cut" in written(clip.text):
                self._clips[_CALLS].append(clip)
        spoken = {
            group for group, [one, *_] in self._clips.items() if one.language == lexicon.language
        }
        self._shares = {group: share for group, share in _SHARES.items() if group in spoken}
        self._noises = [store.load(clip.name) for clip in self._clips[NOISE]]
        # A text with many takes is drawn less for each, or the model would hear it in everything.
        self._odds = {}
        for group, clips in self._clips.items():
            takes = Counter(written(clip.text) for clip in clips)
            self._odds[group] = np.cumsum([takes[written(clip.text)] ** -0.5 for clip in clips])

    def example(self, draw: Generator) -> Example:
        voice, text = self._source(draw)
        # The listener keeps a little on each side, and in babble it may start much too soon.
        before = draw.uniform(0.06, 0.32 if draw.random() < 0.9 else 0.7)
        dry = sound = np.concatenate([silence(before), voice, silence(draw.uniform(0.05, 0.34))])
        is_close_and_quiet = draw.random() < 0.1
        if not is_close_and_quiet and draw.random() < 0.85:
            sound = _in_a_room(sound, draw)
        sound = _with_hiss(sound, draw.uniform(30, 60), draw)
        if not is_close_and_quiet and draw.random() < 0.75:
            for _ in range(1 + (draw.random() < 0.25)):  # a café has both talk and clatter
                sound += self._background(len(sound), draw)
        heard = np.resize(acoustics.through_a_microphone(sound, draw), len(dry))
        return Example(heard.astype(np.float32), _with_hiss(dry, 50, draw), text)

    def _source(self, draw: Generator) -> Speech:
        kinds = {"speech": 0.825, "several": 0.09, "call": 0.03, "cough": 0.035, "noise": 0.02}
        match draw.choice(list(kinds), p=list(kinds.values())):
            case "several":
                return self._several(draw)
            case "call" if _CALLS in self._clips:  # which is often made in a raised voice
                call = self._any(_CALLS, draw)
                voice = acoustics.in_another_manner(self._store.load(call.name), draw, raised=0.6)
                return Speech(_under(voice, 0), call.text)
            case "cough":
                cough = coughs(draw.choice([1, 2, 2, 3]), draw.integers(1000, 2**32))
                return Speech(acoustics.in_another_manner(cough, draw), "")
            case "noise":
                return Speech(self._noise(round(draw.uniform(0.2, 1.2) * MIC_RATE), draw), "")
        return self._speech(draw)

    def _several(self, draw: Generator) -> Speech:
        """Words with pauses between, which the listener may have cut short. Some are repeated.

        Without these, Whisper loses count of the Codes in "Alpha holds Bravo Bravo Delta".
        """
        said: list[Speech] = []
        for _ in range(draw.choice([2, 2, 2, 3, 4])):
            again = said and draw.random() < 0.35
            one = said[draw.integers(len(said))] if again else self._speech(draw)
            while len(one.samples) > MIC_RATE:
                one = self._speech(draw)
            said.append(one)
        samples, text = said[0]
        for one in said[1:]:
            pause = draw.uniform(0, draw.choice([0.12, 0.12, 0.6]))
            samples = np.concatenate([samples, silence(pause), one.samples])
            text += f"{_mark(pause)} {one.text}"
        return Speech(samples, marked(text))

    def _speech(self, draw: Generator) -> Speech:
        shares = np.array(list(self._shares.values()))
        group = draw.choice(list(self._shares), p=shares / shares.sum())
        while not (found := self._cut(self._any(group, draw), draw)):
            pass
        voice = acoustics.in_another_manner(found.samples, draw)
        return Speech(_under(voice, 0), found.text)

    def _cut(self, clip: Clip, draw: Generator) -> Speech | None:
        """A run of the clip's words, or None if the run that was drawn will not do."""
        if not clip.spans:
            return Speech(self._store.load(clip.name), clip.text)
        count = min(int(draw.choice(_RUNS)), len(clip.spans))
        first = int(draw.integers(len(clip.spans) - count + 1))
        words, spans = clip.text.split()[first:][:count], clip.spans[first:][:count]
        marks = [_mark((start - end) / MIC_RATE) for (_, end), (start, _) in pairwise(spans)]
        text = " ".join(word + mark for word, mark in zip(words, [*marks, ""], strict=True))
        start, end = spans[0][0], spans[-1][1]
        if not (_SHORTEST <= end - start <= _LONGEST and self.lexicon.may_be_trained(text)):
            return None
        samples = self._store.load(clip.name)[start:end]
        samples[: len(_FADE)] *= _FADE
        samples[-len(_FADE) :] *= _FADE[::-1]
        return Speech(samples, text)

    def _background(self, length: int, draw: Generator) -> Samples:
        """Some other sound, at its level under a voice whose level is 1."""
        match draw.choice(["babble", "noise", "echo"], p=[0.5, 0.4, 0.1]):
            case "babble":
                talkers = sum(self._talker(length, draw) for _ in range(draw.integers(1, 8)))
                return _under(_in_a_room(np.asarray(talkers), draw), draw.uniform(8, 24))
            case "noise":
                return _under(self._noise(length, draw), draw.uniform(3, 24))
        voice = np.resize(self._store.load(self._any(SYNTHETIC, draw).name), length)
        return _under(acoustics.as_echo_residue(voice, draw), draw.uniform(9, 25))

    def _talker(self, length: int, draw: Generator) -> Samples:
        speech = self._store.load(self._any(draw.choice([TALK, TALK, SENTENCES]), draw).name)
        return _excerpt(speech, length, draw) * (draw.uniform(0.4, 1) / speech.std())

    def _noise(self, length: int, draw: Generator) -> Samples:
        """A recorded noise or a hiss, in some colour of its own."""
        recorded = _excerpt(self._noises[draw.integers(len(self._noises))], length, draw)
        noise = recorded if draw.random() < 0.75 else draw.normal(size=length).astype(np.float32)
        return acoustics.coloured(noise, 6, draw)

    def _any(self, group: str, draw: Generator) -> Clip:
        odds = self._odds[group]
        return self._clips[group][odds.searchsorted(draw.uniform(0, odds[-1]))]


def _mark(pause: float) -> str:
    return "." if pause >= _FULL_STOP else "," if pause >= _COMMA else ""


def _in_a_room(sound: Samples, draw: Generator) -> Samples:
    response = _room(int(draw.integers(_ROOMS)))[: len(sound)]
    return convolved(sound.astype(np.float32), response)[: len(sound)]


@cache
def _room(number: int) -> Samples:
    return acoustics.room(np.random.default_rng(number)).astype(np.float32)


def _with_hiss(voice: Samples, decibels: float, draw: Generator) -> Samples:
    """The voice at a level of 1, with a hiss so many decibels under it."""
    hiss = _under(draw.normal(size=len(voice)), decibels)
    return np.asarray(voice / (trimmed(voice).std() + _SILENT) + hiss, np.float32)


def _excerpt(sound: Samples, length: int, draw: Generator) -> Samples:
    return sound.take(np.arange(length) + draw.integers(len(sound)), mode="wrap")


def _under(sound: np.ndarray, decibels: float) -> Samples:
    """The sound at so many decibels under a level of 1."""
    return np.asarray(sound * (10 ** (-decibels / 20) / (sound.std() + _SILENT)), np.float32)
