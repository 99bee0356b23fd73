"""Keep the machine from obeying itself, whatever the echo canceller lets through."""

import re
from collections import deque
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np

from radio.hearing.audio.segmenter import Span
from radio.hearing.audio.signal import HOP, frames, log_mel
from radio.language.normalise import letters
from radio.sound.samples import MIC_RATE, Samples

LAG = frames(0.55)  # the longest that a word takes to come back, with the room's ring
# Each pair is a threshold for coherence, for which chance gives about 5, and one for likeness.
_SUSPECT, _CERTAIN = (7.0, 0.62), (14.0, 0.7)
_WHOLE_WORD = 0.6 * MIC_RATE
_REMEMBERED = frames(20)
_PAUSE = re.compile(r"[^\w\s'\u2019-]")


@dataclass
class _Sentence:
    text: str
    start: int
    stop: int | None = None


class OwnVoice:
    """What the machine has said lately, and when. Times are in frames."""

    def __init__(self) -> None:
        self._said: deque[_Sentence] = deque(maxlen=16)
        self._audible_until = 0

    def speaking(self, text: str | None, now: int) -> None:
        if self._said and self._said[-1].stop is None:
            if self._said[-1].text == text:
                return
            self._said[-1].stop = now
        if text is not None:
            self._said.append(_Sentence(text, now))

    def overlaps(self, span: Span) -> bool:
        return bool(self._during(span))

    def mentions(self, phrase: str, span: Span) -> bool:
        """Whether the machine was saying this phrase, or nearly this, during the span."""
        wanted, said = letters(phrase), letters("".join(self._during(span)))
        return any(_alike(wanted, said[n : n + len(wanted)]) for n in range(len(said)))

    def came_back(self, span: Span) -> None:
        """Note that speech was heard while the machine spoke, so its own voice may be heard."""
        self._audible_until = span.stop + _REMEMBERED

    def explains(self, phrase: str, span: Span) -> bool:
        """Whether, going by the text alone, the phrase could be the machine's own.

        Until its voice is known to come back, only words next to a pause are held against it.
        """
        if span.start < self._audible_until:
            return self.mentions(phrase, span)
        wanted = letters(phrase)
        clauses = (letters(part) for text in self._during(span) for part in _PAUSE.split(text))
        return any(
            _alike(wanted, clause[: len(wanted)]) or _alike(wanted, clause[-len(wanted) :])
            for clause in clauses
        )

    def _during(self, span: Span) -> list[str]:
        # What starts after a sentence and outlasts its echo is an answer to it.
        return [
            sentence.text
            for sentence in self._said
            if sentence.start < span.stop
            and (
                sentence.stop is None
                or span.start < sentence.stop
                or span.stop <= sentence.stop + LAG
            )
        ]


def _alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= 0.7


def sounds_like_echo(heard: Samples, played: Samples, mentioned: bool) -> bool:
    """Whether `heard` is an echo of `played`, which starts LAG earlier and ends with it.

    A talker has a little echo mixed in with him, and may by chance rise and fall as the machine
    does. So more is asked unless the machine is known to have `mentioned` what was understood.
    """
    in_phase, alike = _SUSPECT if mentioned else _CERTAIN
    # The echo that is mixed in with a talker takes time to show, so in a scrap it is no excuse.
    in_phase = max(_SUSPECT[0], in_phase * min(1, len(heard) / _WHOLE_WORD))
    return coherence(heard, played) > in_phase or likeness(heard, played) > alike


def looks_like_echo(heard: Samples, played: Samples) -> bool:
    """Whether `heard` is an echo of static, whose residue is in phase whoever talks over it."""
    return likeness(heard, played) > _CERTAIN[1]


def coherence(heard: Samples, played: Samples) -> float:
    """How far the best delay stands out when the waveforms are lined up, in standard deviations.

    Only phases are compared, in which two voices that say the same word have nothing in common.
    """
    size = 1 << (len(heard) + len(played)).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard * np.hanning(len(heard)), size).conj()
    hertz = np.fft.rfftfreq(size, 1 / MIC_RATE)
    phases = cross / (np.abs(cross) + 1e-20) * ((hertz > 300) & (hertz < 4000))
    fits = np.abs(np.fft.irfft(phases)[: max(0, len(played) - len(heard)) + 1])
    return float(fits.max() / (np.sqrt(np.square(fits).mean()) + 1e-20))


def likeness(heard: Samples, played: Samples) -> float:
    """How closely `heard` follows `played` at the best delay, from -1 to 1.

    `played` starts earlier and ends with it. Spectrograms are compared, not waveforms, so this
    holds when the loudspeaker has been moved and the canceller is lost.
    """
    ours, theirs = log_mel(played, 24), _shape(log_mel(heard, 24))
    width = theirs.shape[1]
    delays = range(max(0, (len(played) - len(heard)) // HOP) + 1)
    return max(float((_shape(ours[:, n : n + width]) * theirs).sum()) for n in delays)


def _shape(mel: Samples) -> Samples:
    mel = np.maximum(mel, mel.max() - 3)
    mel = mel - mel.mean(axis=1, keepdims=True)  # the colour of the room and the loudspeaker
    return np.asarray(mel / (np.sqrt(np.square(mel).sum()) + 1e-6), np.float32)
