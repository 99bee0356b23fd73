"""Put a recorded voice across a room, with noise behind it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from benchmarks.hearing.corpus import Corpus, seeded
from harness.synthetic import trimmed
from radio.sound.samples import MIC_RATE, Samples

REPORTED = "meeting"  # the one room that nothing is fitted in
FURTHEST = 400  # cm
LEVEL = 10 ** (-28 / 20)  # of every voice at the microphone
QUIET = 45.0  # dB between that and the microphone's own hiss
_INVENTED = 6  # rooms, for fitting, as so few are measured

Room = Sequence[Samples]  # its response from each place that somebody may stand in
CLOSE: Room = (np.ones(1, np.float32),)


@dataclass(frozen=True)
class Scene:
    room: Room = CLOSE
    noise: Samples | None = None
    ratio: float = 0.0  # dB between the voice, without its silences, and the noise

    def __call__(self, voice: Samples, draw: np.random.Generator) -> Samples:
        """Each utterance comes from a place of its own, as people move about."""
        heard = convolved(voice, self.room[draw.integers(len(self.room))])
        heard *= LEVEL / trimmed(heard).std()
        lead = draw.integers(MIC_RATE // 2, 2 * MIC_RATE)
        sound = np.pad(heard, (lead, MIC_RATE))[: lead + len(voice) + MIC_RATE * 3 // 4]
        sound += draw.normal(0, LEVEL * 10 ** (-QUIET / 20), len(sound))
        if self.noise is not None:
            under = np.resize(np.roll(self.noise, -draw.integers(len(self.noise))), len(sound))
            sound += under * (LEVEL / under.std() * 10 ** (-self.ratio / 20))
        return sound


def convolved(sound: Samples, response: Samples) -> Samples:
    length = len(sound) + len(response) - 1
    size = 1 << length.bit_length()
    whole = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)
    return whole[:length].astype(np.float32)


@cache
def rooms(corpus: Corpus, half: str) -> list[Room]:
    measured = defaultdict(list)
    for clip in (clip for clip in corpus.clips if clip.kind == "impulse"):
        name, distance = clip.text.partition(",")[0], re.search(r"(\d+) cm", clip.text)
        wanted = name == REPORTED and distance if half == "report" else name != REPORTED
        if wanted and not (distance and int(distance[1]) > FURTHEST):
            measured[name if distance else "phone"].append(clip.samples()[:MIC_RATE])
    return [*measured.values(), *map(_invented, range(_INVENTED * (half == "tune")))]


def _invented(number: int) -> Room:
    """The direct sound, a few early reflections, and a tail whose treble dies sooner."""
    draw = seeded("room", number)
    ring, times = draw.uniform(0.25, 0.7), np.arange(MIC_RATE * 3 // 4) / MIC_RATE
    places = []
    for _ in range(5):
        noise = draw.normal(size=len(times)) * np.minimum(1, times / 0.02)
        bass = np.convolve(noise, np.hanning(9) / 4, "same")
        tail = bass * 10 ** (-3 * times / ring) + (noise - bass) * 10 ** (-4 * times / ring)
        tail[draw.integers(30, 400, 8)] += draw.normal(0, 4, 8)
        tail *= 10 ** (draw.uniform(-5, 4) / 20) / np.linalg.norm(tail)
        tail[0] = 1
        places.append(tail.astype(np.float32))
    return places


def equalised(takes: Sequence[Samples]) -> list[Samples]:
    """One speaker's takes, filtered to the same long-term spectrum as every other speaker's.

    This takes away the colour of his own microphone, and with it some of the colour of his voice.
    """
    size = 256
    speech = np.concatenate([part / part.std() for part in map(trimmed, takes)])
    framed = speech[: len(speech) // size * size].reshape(-1, size) * np.hanning(size)
    power = np.convolve(np.square(np.abs(np.fft.rfft(framed))).mean(axis=0), np.hanning(7), "same")
    wanted = 1 / (1 + (np.fft.rfftfreq(size, 1 / MIC_RATE) / 600) ** 2)
    gain = np.sqrt(wanted / power)
    gain = np.clip(gain / np.median(gain[: size // 4]), 0.1, 10)
    taps = np.fft.fftshift(np.fft.irfft(gain)) * np.hanning(size)
    return [np.convolve(take, taps, "same").astype(np.float32) for take in takes]
