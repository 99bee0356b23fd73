"""A piece is speech from one short silence to the next, with a little sound on each side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radio.hearing.audio import signal
from radio.hearing.audio.segmenter import AFTER, BEFORE, LONGEST, Span, spans
from radio.hearing.audio.signal import FRAME
from radio.sound.samples import Samples

_JOINT = FRAME  # samples kept on each side of a pause that is cut out
_EVEN = 6.0  # dB between the words of one phrase
# Frames kept before and after a voice that is measured. Saved voices were cut like this.
_CLOSE_BEFORE, _CLOSE_AFTER = 4, 5


@dataclass(frozen=True, eq=False)
class Piece:
    span: Span
    before: Samples
    body: Samples
    after: Samples
    over_machine: bool = False

    @property
    def length(self) -> int:
        """In frames."""
        return self.span.stop - self.span.start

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


def joined(pieces: Sequence[Piece]) -> Samples:
    """Join pieces into one sound, with the pauses between them cut short."""
    parts = [
        part for one in pieces for part in (one.before[-_JOINT:], one.body, one.after[:_JOINT])
    ]
    return np.concatenate([pieces[0].before, *parts[1:-1], pieces[-1].after])[-LONGEST * FRAME :]


def closely_joined(pieces: Sequence[Piece]) -> Samples:
    """The same with less of the room round it, which would blur whose voice it is."""
    before, after = _CLOSE_BEFORE * FRAME, _CLOSE_AFTER * FRAME
    return joined([replace(p, before=p.before[-before:], after=p.after[:after]) for p in pieces])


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


def utterance(recording: Samples) -> list[Piece]:
    """Find the one utterance in a recording, which a halting speaker gives in several pieces."""
    if not (main := loudest(pieces := pieces_of(recording))):
        return []
    return [p for p in pieces if p is main or (p.span.voiced and p.level > main.level - _EVEN)]
