"""Makes each training example afresh, from clips, a room and noise.

An example depends only on its random numbers, so a run can go on from any step.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from benchmarks.hearing.rooms import convolved
from harness.synthetic import coughs, silence, trimmed
from radio.sound.samples import MIC_RATE, Samples
from training import acoustics
from training.store import NOISE, SENTENCES, SYNTHETIC, TALK, Clip, Store
from training.words import may_be_trained

_SHARES = {SYNTHETIC: 0.5, SENTENCES: 0.38, TALK: 0.12}  # of the examples that have speech
_RUNS = (1, 1, 1, 1, 2, 2, 3, 4, 5, 7)  # words that are cut from real speech
_SHORTEST, _LONGEST = 0.28 * MIC_RATE, 3.2 * MIC_RATE  # of such a run
_SILENT = 1e-9  # added to a level that is divided by
_FADE = np.linspace(0, 1, MIC_RATE // 100, dtype=np.float32)


class Example(NamedTuple):
    samples: Samples
    text: str  # it is empty if nobody speaks


class Mixer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._clips: dict[str, list[Clip]] = defaultdict(list)
        for clip in store.clips("training"):
            self._clips[clip.group].append(clip)
        self._noises = [store.load(clip.name) for clip in self._clips[NOISE]]

    def example(self, draw: Generator) -> Example:
        voice, text = self._source(draw)
        # The listener keeps a little on each side, and in babble it may start much too soon.
        before = draw.uniform(0.05, 0.3 if draw.random() < 0.9 else 0.9)
        after = draw.uniform(0.08, 0.45)
        sound = np.concatenate([silence(before), voice, silence(after)])
        if draw.random() < 0.8:
            sound = convolved(sound, acoustics.room(draw))[: len(sound)]
        sound = sound / (trimmed(sound).std() + _SILENT)
        sound += _under(draw.normal(size=len(sound)), draw.uniform(30, 60))
        if draw.random() < 0.75:
            sound += self._background(len(sound), draw)
        return Example(acoustics.through_a_microphone(sound, draw).astype(np.float32), text)

    def _source(self, draw: Generator) -> Example:
        match draw.choice(["one", "two", "cough", "noise"], p=[0.89, 0.06, 0.025, 0.025]):
            case "two":  # as the listener joins words that were said with a pause between
                first, second = self._speech(draw), self._speech(draw)
                parts = [first.samples, silence(draw.uniform(0.05, 0.25)), second.samples]
                return Example(np.concatenate(parts), f"{first.text} {second.text}")
            case "cough":
                return Example(coughs(draw.integers(1, 4), draw.integers(1000, 2**32)), "")
            case "noise":
                return Example(self._noise(round(draw.uniform(0.2, 1.2) * MIC_RATE), draw), "")
        return self._speech(draw)

    def _speech(self, draw: Generator) -> Example:
        group = draw.choice(list(_SHARES), p=list(_SHARES.values()))
        while not (found := self._cut(self._any(group, draw), draw)):
            pass
        voice = acoustics.in_another_manner(found.samples, draw)
        return Example(_under(voice, 0), found.text)

    def _cut(self, clip: Clip, draw: Generator) -> Example | None:
        """A run of the clip's words, or None if the run that was drawn will not do."""
        if not clip.spans:
            return Example(self._store.load(clip.name), clip.text)
        count = min(int(draw.choice(_RUNS)), len(clip.spans))
        first = int(draw.integers(len(clip.spans) - count + 1))
        text = " ".join(clip.text.split()[first : first + count])
        start, end = clip.spans[first][0], clip.spans[first + count - 1][1]
        if not (_SHORTEST <= end - start <= _LONGEST and may_be_trained(text)):
            return None
        samples = self._store.load(clip.name)[start:end]
        samples[: len(_FADE)] *= _FADE
        samples[-len(_FADE) :] *= _FADE[::-1]
        return Example(samples, text)

    def _background(self, length: int, draw: Generator) -> Samples:
        """Some other sound, at its level under a voice whose level is 1."""
        match draw.choice(["babble", "noise", "echo"], p=[0.5, 0.4, 0.1]):
            case "babble":
                talkers = sum(self._talker(length, draw) for _ in range(draw.integers(1, 8)))
                babble = convolved(np.asarray(talkers), acoustics.room(draw))[:length]
                return _under(babble, draw.uniform(7, 24))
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
        return self._clips[group][draw.integers(len(self._clips[group]))]


def _excerpt(sound: Samples, length: int, draw: Generator) -> Samples:
    return sound.take(np.arange(length) + draw.integers(len(sound)), mode="wrap")


def _under(sound: np.ndarray, decibels: float) -> Samples:
    """The sound at so many decibels under a level of 1."""
    return np.asarray(sound * (10 ** (-decibels / 20) / (sound.std() + _SILENT)), np.float32)
