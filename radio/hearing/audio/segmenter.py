"""Find where the nearest voice starts and stops.

A voice detector alone is not enough: in a room full of talk it never goes off. So a frame must
also stand out from the background, by a margin that grows with the loudness of the utterance.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from radio.hearing.audio.ducking import LATE, Ducking
from radio.hearing.audio.signal import FRAME, frames, loudness
from radio.hearing.audio.voice_detector import VoiceDetector
from radio.sound.samples import Samples

END_SILENCE = frames(0.29)
# These are kept round an utterance. In noise it is found by its vowels, and the "s" of "stop" can
# begin a fifth of a second sooner.
BEFORE, AFTER = frames(0.26), frames(0.19)
LONGEST = frames(14)  # the most of an utterance's sound that is kept

_BACKGROUND = frames(5)  # how far back the background is measured
_MARGIN = 6.0  # dB over the background that any speech needs
_NEAR = 12.5  # dB over the background that the peak of a command needs
_SHARE = 0.5  # how much of the way from the background to that peak the rest must reach
_RANGE = 30.0  # dB under its peak at which an utterance has ended, however quiet the room
_AS_LOUD = 6.0  # dB under the peak within which another sound is part of the utterance
_EDGE, _EDGE_MARGIN = 3, 5.0  # the most frames added at each end, and their dB over the background
_VOICE = 0.3  # the detector's probability that counts as speech
_STIR, _ASLEEP = 3.0, frames(3)  # the detector rests after no such rise in dB for this long
_SHORTEST = 3  # frames
_SILENT = -90.0  # dBFS


@dataclass(frozen=True)
class Span:
    """An utterance's frames, from `start` up to `stop`, counted from the first that was fed."""

    start: int
    stop: int
    voiced: bool  # the voice detector took it for speech
    near: bool  # it stands out more than the peaks of a crowd's murmur do


def spans(recording: Samples) -> list[Span]:
    segmenter = Segmenter()
    framed = recording[: len(recording) // FRAME * FRAME].reshape(-1, FRAME)
    found = [*map(segmenter.push, framed, loudness(framed).tolist()), segmenter.finish()]
    return [span for span in found if span]


def _run(flags: NDArray[np.bool_]) -> int:
    return int(np.cumprod(flags[:_EDGE]).sum())


class Segmenter:
    def __init__(self) -> None:
        self._detector = VoiceDetector()
        self._ducking = Ducking()
        self._recent: deque[float] = deque(maxlen=_BACKGROUND)
        self._loudest = _SILENT
        self._still = 0  # frames since anything rose above the background
        # For each frame since the last utterance: its loudness, chance of speech and echo level.
        self._open: list[tuple[float, float, float]] = []
        self._long: Span | None = None  # the forgotten beginning of a long speech
        self.now = self._finished = 0
        self.span: Span | None = None  # the utterance in progress

    def push(self, frame: Samples, heard: float, echo: float = _SILENT) -> Span | None:
        """Take a frame of loudness `heard`, of which `echo` may be our own sound.

        If this frame ends an utterance, that is returned.
        """
        self.now += 1
        self._recent.append(heard)
        background = sorted(self._recent)[len(self._recent) // 5]
        speech = self._chance_of_speech(frame, heard, background)
        self._open.append((heard, speech, echo))
        self.span = self._find(background)
        length = self._ducking.push(heard, speech if heard > echo else 0.0)
        if length and length + LATE <= self.now - self._finished:
            self.span = Span(self.now - LATE - length, self.now - LATE, voiced=True, near=True)
            return self.finish()
        if self.span is None:
            # Enough is kept to find speech that began before the background was known.
            del self._open[: -frames(1)]
        elif self.now - self.span.stop >= END_SILENCE:
            return self.finish()
        elif len(self._open) > LONGEST:
            self._long = self.span if self.span.start < self.now - LONGEST // 2 else None
            del self._open[: LONGEST // 2]
        return None

    def finish(self) -> Span | None:
        span, self.span, self._long = self.span, None, None
        if span:
            self._open.clear()  # or its fading end would be taken for another
            self._finished = span.stop if span.near else self._finished
        return span if span and span.stop - span.start >= _SHORTEST else None

    def _chance_of_speech(self, frame: Samples, heard: float, background: float) -> float:
        # The detector is deaf to a quiet microphone, so its input is turned up.
        self._loudest = max(heard, self._loudest - 0.2)
        self._still = 0 if heard > background + _STIR else self._still + 1
        if self._still > _ASLEEP:
            return 0.0  # too faint to count, whatever the detector would say
        gain = 10 ** (max(0.0, min(-20 - self._loudest, -45 - background, 45)) / 20)
        return self._detector.probability(frame * np.float32(gain))

    def _find(self, background: float) -> Span | None:
        least = max(background + _MARGIN, _SILENT)
        if not any(heard > least and heard > echo for heard, _, echo in self._open):
            return self._long
        heard, speech, echo = np.array(self._open).T
        active = heard > np.maximum(echo, least)
        voiced = bool((speech[active] > _VOICE).any())
        if voiced:
            # The detector answers late, so it also vouches for the frames just before.
            ahead = np.append(speech > _VOICE, [True] * 2)
            active &= np.convolve(ahead, np.ones(6))[5 : 5 + len(heard)] > 0
        peak = heard[active].max()
        rise = peak - background
        places = np.flatnonzero(active & (heard >= max(background + _SHARE * rise, peak - _RANGE)))
        # Fainter sounds that a pause cuts off from the peak belong to something else.
        groups = np.split(places, np.flatnonzero(np.diff(places) > END_SILENCE) + 1)
        # A pause can come to seem longer as the background rises, and must not lose half a phrase.
        group = np.concatenate([one for one in groups if heard[one].max() > peak - _AS_LOUD])
        # Consonants are fainter than noise can be, so they count only where they touch the rest.
        faint = heard >= np.maximum(echo, max(background + _EDGE_MARGIN, peak - _RANGE))
        first = self.now - len(heard)
        start = first + int(group[0]) - _run(faint[: group[0]][::-1])
        stop = first + int(group[-1]) + 1 + _run(faint[group[-1] + 1 :])
        # A clip that is all word has no background to stand out from.
        near = bool(rise >= _NEAR) or self.now - (stop - start) < END_SILENCE + _EDGE
        if self._long and group[0] <= END_SILENCE:
            return Span(self._long.start, stop, voiced or self._long.voiced, near)
        return Span(start, stop, voiced, near)
