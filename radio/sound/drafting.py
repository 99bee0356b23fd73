"""Keeps sound queued far ahead of an output, and writes over it when there is a change."""

from collections.abc import Callable
from typing import NamedTuple

from radio.sound.devices import Source
from radio.sound.samples import RATE, Samples

QUEUE = 0.9  # seconds of sound kept queued, which lets this program stall almost as long
START = 0.3  # seconds written at once after a change; the rest takes longer to make, and follows
SPEECH_INTERVAL = 0.015  # seconds between top-ups, and so how soon the end of a line is known
# Waking is most of the cost when idle, but the echo reference needs three top-ups to a window.
IDLE_INTERVAL = 0.45


class Backlog(NamedTuple):
    """The state of an output's queue, in samples at RATE."""

    queued: int
    # The front of the queue is left alone, as the device may take it before a write arrives. More
    # is left during speech, so that a slow write does not clip a word.
    fixed_when_idle: int
    fixed_in_speech: int
    wait: int = 0  # how long it is until the device starts on the queue


def top_up(
    source: Source, backlog: Callable[[], Backlog], write: Callable[[Samples, int], None]
) -> float:
    """Fill the queue once, and give the seconds until it is next due if nothing changes.

    `write` is given new samples, and the number of queued ones that they replace.
    """
    source.changed.clear()
    queued, fixed_when_idle, fixed_in_speech, wait = backlog()
    fixed = fixed_when_idle if source.idle else fixed_in_speech
    undone = source.take_back(max(0, queued - fixed))
    queued -= undone
    wanted = round(START * RATE) if undone else round(QUEUE * RATE) - queued
    if len(samples := source.pull_draft(max(0, wanted), queued + wait)):
        write(samples, undone)
    if undone:
        return 0.0
    return IDLE_INTERVAL if source.idle else SPEECH_INTERVAL
