"""A piece is speech from one short silence to the next, with a little sound on each side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radio.hearing.audio import signal
from radio.hearing.audio.segmenter import AFTER, BEFORE, LONGEST, Span, spans
from radio.hearing.audio.signal import FRAME, frames, loudness
from radio.sound.samples import Samples

_JOINT = FRAME  # samples kept on each side of a pause that is cut out
_BREATH, _DIP = frames(0.1), 14.0  # a pause's least length, and its dB under the peak
_SHORTEST_WORD = frames(0.16)
_EVEN = 6.0  # dB between the words of one phrase


@dataclass(frozen=True, eq=False)
class Piece:
    span: Span
    before: Samples
    body: Samples
    after: Samples
    over_machine: bool = False

    @cached_property
    def level(self) -> float:
        return signal.level(self.body)

    @property
    def is_breath(self) -> bool:
        """Whether it has no pitch, as a whisper or a breath has none."""
        return signal.voicing(self.body) < signal.WHISPER

    def ending(self, length: int) -> "Piece":
        """The piece's last `length` frames, as a piece."""
        cut = len(self.body) - length * FRAME
        if cut <= 0:
            return self
        span = replace(self.span, start=self.span.stop - length)
        return replace(
            self, span=span, before=self.body[:cut][-BEFORE * FRAME :], body=self.body[cut:]
        )

    def halves(self) -> tuple["Piece", "Piece"] | None:
        """Split the piece at its longest pause, or return None if it has no pause."""
        levels = loudness(self.body.reshape(-1, FRAME))
        loud = np.flatnonzero(levels > levels.max() - _DIP)
        if len(loud) < 2:
            return None
        place = int(np.diff(loud).argmax())
        stop, start = int(loud[place]) + 1, int(loud[place + 1])
        if start - stop < _BREATH or min(stop, len(levels) - start) < _SHORTEST_WORD:
            return None
        # A room's ring makes the pause quietest near its end.
        at = stop + int(levels[stop:start].argmin())
        head, pause, tail = np.split(self.body, [at * FRAME, (at + 1) * FRAME])
        first = replace(self.span, stop=self.span.start + at)
        second = replace(self.span, start=first.stop + 1)
        return (
            replace(self, span=first, body=head, after=np.resize(pause, AFTER * FRAME)),
            replace(self, span=second, before=np.resize(pause, BEFORE * FRAME), body=tail),
        )


def joined(pieces: Sequence[Piece]) -> Samples:
    """Join pieces into one sound, with the pauses between them cut short."""
    parts = [
        part for one in pieces for part in (one.before[-_JOINT:], one.body, one.after[:_JOINT])
    ]
    return np.concatenate([pieces[0].before, *parts[1:-1], pieces[-1].after])


def pieces_of(recording: Samples) -> list[Piece]:
    """Cut a recording into pieces, as the listener would."""
    return [
        Piece(
            span,
            recording[max(0, span.start - BEFORE) * FRAME : span.start * FRAME],
            recording[span.start * FRAME : span.stop * FRAME],
            recording[span.stop * FRAME : (span.stop + AFTER) * FRAME],
        )
        for span in spans(recording)
    ]


def loudest(pieces: Sequence[Piece]) -> Piece | None:
    return max(pieces, key=lambda piece: float(piece.body @ piece.body), default=None)


def utterance(recording: Samples) -> Samples | None:
    """Find the one utterance in a recording, which a halting speaker gives in several pieces."""
    if not (main := loudest(pieces := pieces_of(recording))):
        return None
    own = [p for p in pieces if p is main or (p.span.voiced and p.level > main.level - _EVEN)]
    return joined(own)[-LONGEST * FRAME :]
