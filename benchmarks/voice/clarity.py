"""Word error rate: the clean voice against the same takes with radio colour and static."""

import sys
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import jiwer
import numpy as np

from benchmarks.voice.judge import Judge, words
from benchmarks.voice.script import Said
from harness.uncoloured import render_uncoloured
from radio.sound import RATE, Mixer
from radio.sound.samples import Samples
from radio.speaking.renderer import Renderer

TARGETS = {"en": 1.2, "it": 5.0}  # per cent, for each storyteller

_GAP = 0.35  # seconds between sentences; longer pauses would only cost Whisper time
_WINDOW = 29.5
_BATCH = 4


@dataclass(frozen=True)
class Heard:
    said: Said
    text: str
    errors: int


def listen(
    passages: Sequence[Sequence[Said]], renderer: Renderer, judge: Judge, *, clean: bool
) -> list[Heard]:
    """No clip spans two passages, so rewording one leaves the others' transcripts in the cache."""
    windows = [window for passage in passages for window in _windows(passage, renderer)]
    heard: list[Heard] = []
    for start in range(0, len(windows), _BATCH):
        print(f"\rClip {start + 1} of {len(windows)}", end="", file=sys.stderr)
        batch = windows[start : start + _BATCH]
        texts = judge.hear([_mixed(window, renderer, clean) for window in batch])
        for window, text in zip(batch, texts, strict=True):
            heard += _aligned(window, text)
    print("\r\x1b[K", end="", file=sys.stderr)
    return heard


def report(name: str, clean: Sequence[Heard], coloured: Sequence[Heard]) -> float:
    count = sum(len(words(each.said.speech.text)) for each in clean)
    dry, wet = (100 * sum(each.errors for each in run) / count for run in (clean, coloured))
    print(
        f"Word error rate, {name} ({count} words): {dry:.2f}% clean, "
        f"{wet:.2f}% with colour and static ({wet - dry:+.2f} points)"
    )
    return max(dry, wet)


def list_mistakes(file: Path, clean: Sequence[Heard], coloured: Sequence[Heard]) -> None:
    rows = ["source\twritten\theard clean\theard with colour and static"]
    for dry, wet in zip(clean, coloured, strict=True):
        if dry.errors or wet.errors:
            heard = [each.text if each.errors else "=" for each in (dry, wet)]
            rows.append("\t".join([dry.said.source, dry.said.speech.text, *heard]))
    file.write_text("\n".join(rows) + "\n", "utf-8")


def _windows(passage: Sequence[Said], renderer: Renderer) -> Iterator[list[Said]]:
    window: list[Said] = []
    seconds = _GAP
    for said in passage:
        length = len(renderer.render(said.speech).result()) / RATE + _GAP
        if window and seconds + length > _WINDOW:
            yield window
            window, seconds = [], _GAP
        window.append(said)
        seconds += length
    if window:
        yield window


def _mixed(window: Sequence[Said], renderer: Renderer, clean: bool) -> Samples:
    mixer = Mixer()
    if not clean:
        mixer.static(window[0].static, fade=0)
        # Every mixer makes the same static, so each clip starts at its own place in it.
        mixer.render(RATE + zlib.crc32(window[0].speech.text.encode()) % (20 * RATE))
    blocks = [mixer.render(int(_GAP * RATE))]
    for said in window:
        if clean:
            mixer.play(render_uncoloured(renderer, said.speech), _GAP)
        else:
            mixer.play(renderer.render(said.speech).result(), _GAP)
    while mixer.speaking:
        blocks.append(mixer.render(1024))
    return np.concatenate(blocks)


def _aligned(window: Sequence[Said], transcript: str) -> list[Heard]:
    """Share a clip's words and errors out among its sentences."""
    written = [words(said.speech.text) for said in window]
    owners = [place for place, sentence in enumerate(written) for _ in sentence]
    heard, errors = words(transcript), [0] * len(window)
    shares: list[list[str]] = [[] for _ in window]
    reference = " ".join(word for sentence in written for word in sentence)
    for chunk in jiwer.process_words(reference, " ".join(heard)).alignments[0]:
        theirs = heard[chunk.hyp_start_idx : chunk.hyp_end_idx]
        for step in range(max(len(theirs), chunk.ref_end_idx - chunk.ref_start_idx)):
            at = chunk.ref_start_idx + (-1 if chunk.type == "insert" else step)
            owner = owners[max(at, 0)]
            shares[owner] += theirs[step : step + 1]
            errors[owner] += chunk.type != "equal"
    return [Heard(*each) for each in zip(window, map(" ".join, shares), errors, strict=True)]
