"""The machine talking in a measured room, and a listener that is told what it says."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from benchmarks.hearing.corpus import Corpus, seeded
from benchmarks.hearing.ears import BLOCK
from harness.loudspeaker import DISTORTIONS, Loudspeaker
from radio.hearing import Heard, Listener
from radio.hearing.audio.signal import level
from radio.sound import Mixer
from radio.sound.mix import DUCKED
from radio.sound.resample import Resampler
from radio.sound.samples import MIC_RATE, RATE, Samples, gain, zeros

ECHO, HISS = -28.0, -66.0  # dBFS at the microphone
_DRIFTS = (200, -100, -200, 50, 100, -150, 150, -50)  # parts in a million
_BETWEEN_JUMPS = 10 * MIC_RATE

Said = tuple[str, Samples, float]  # a sentence's text and sound, and the pause after it


@dataclass(frozen=True)
class Faults:
    name: str
    drift: bool = False
    distortion: bool = False
    jumps: bool = False


FAULTS = (
    Faults("same clock"),
    Faults("drift", True),
    Faults("drift and distortion", True, True),
    Faults("those, and a jump every 10 s", True, True, True),
)


def impulses(corpus: Corpus, half: str) -> list[Samples]:
    """The meeting room is kept for reporting, and the phone's recording of it is not used."""
    clips = (c for c in corpus.clips if c.kind == "impulse" and "phone_meeting" not in c.path.name)
    return [clip.samples() for clip in clips if ("meeting" in clip.text) == (half == "report")]


def hiss(length: int, *names: object) -> Samples:
    return seeded("hiss", *names).standard_normal(length, np.float32) * np.float32(gain(HISS))


@cache
def _static() -> Samples:
    mixer = Mixer()
    mixer.static(DUCKED, 0)
    return Resampler(RATE, MIC_RATE)(mixer.render(40 * RATE))


class Broadcast:
    def __init__(self, said: Sequence[Said], static: bool) -> None:
        parts, at = [zeros(MIC_RATE // 2)], MIC_RATE // 2
        self.texts: list[tuple[int, int, str]] = []  # where each sentence starts and stops
        for text, sound, pause in said:
            self.texts.append((at, at + len(sound), text))
            parts += [sound, zeros(round(pause * MIC_RATE))]
            at += len(sound) + len(parts[-1])
        self.played = np.concatenate([*parts, zeros(MIC_RATE)])
        if static:
            self.played += np.resize(_static(), len(self.played))

    def before(self, seconds: float) -> list[str]:
        """The last sentence to start by then."""
        return [text for start, _, text in self.texts if start < seconds * MIC_RATE][-1:]

    def echo(self, impulse: Samples, faults: Faults, number: int) -> tuple[Samples, float]:
        """From the loudspeaker with that number, and its delay in seconds at first."""
        draw = seeded("loudspeaker", number)
        speaker = Loudspeaker(
            impulse,
            delay := draw.uniform(0.02, 0.4),
            _DRIFTS[number % len(_DRIFTS)] * faults.drift,
            DISTORTIONS[number // 2 % len(DISTORTIONS)] if faults.distortion else None,
            bass=draw.uniform(150, 500),
        )
        cuts = range(int(draw.integers(_BETWEEN_JUMPS)) + 1, len(self.played), _BETWEEN_JUMPS)
        parts = []
        for part in np.split(self.played, cuts):
            parts.append(speaker(part))
            if faults.jumps:  # by anything from a millisecond to a fifth of a second
                step = draw.choice([-1, 1]) * np.exp(draw.uniform(np.log(0.001), np.log(0.2)))
                speaker.delay += step if 0.02 < speaker.delay + step < 0.4 else -step
                speaker.delay = min(max(speaker.delay, 0.02), 0.4)
        echo = np.concatenate(parts)
        return echo * np.float32(gain(ECHO - level(echo))), delay

    def heard(
        self, listener: Listener, mic: Samples, sound: bool = True, text: bool = True
    ) -> list[Heard]:
        """The listener may be told the `sound` that is played, and its `text`."""
        changes: dict[int, str | None] = {stop // BLOCK: None for _, stop, _ in self.texts}
        changes |= {start // BLOCK: words for start, _, words in self.texts}
        heard = []
        for number, start in enumerate(range(0, len(mic), BLOCK)):
            if text and number in changes:
                listener.speaking(changes[number])
            block = slice(start, start + BLOCK)
            heard += listener.feed(mic[block], self.played[block] if sound else None)
        return heard + listener.flush()
