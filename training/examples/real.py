"""Real speech for training. Sentences come with each word's place, so that runs can be cut out."""

import csv
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from pocketsphinx import Decoder

from benchmarks.hearing.corpus import Corpus, is_trained, seeded
from harness.synthetic import trimmed
from radio import paths
from radio.errors import explained
from radio.hearing.ears import open_engine
from radio.hearing.engines.engine import Engine
from radio.sound.audiofile import read_audio
from radio.sound.samples import MIC_RATE, Samples
from training.store import NOISE, SENTENCES, TALK, WORDS, Clip, Span, Store, written
from training.words import lexicon

_TESTED_NOISES = ("coffee-shop", "babble")
_HUNDREDTH = MIC_RATE // 100


@dataclass(frozen=True)
class Recording:
    path: Path
    group: str
    text: str = ""  # if it is known
    spans: tuple[Span, ...] = ()  # if they are known

    @property
    def name(self) -> str:
        return f"{self.group}-{self.path.stem}"


def sentences(folder: Path) -> list[Recording]:
    """No benchmark uses these."""
    table = folder / "sentences.tsv"
    with explained(f"{table} cannot be read", "give the folder of the speech corpus"):
        rows = csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t")
    return [
        Recording(folder / row["path"], SENTENCES, written(row["text"]), _spans(row["words"]))
        for row in rows
    ]


def talk(corpus: Corpus) -> list[Recording]:
    """Two thirds of the benchmark's tuning half, so that it has some talk left to tune on."""
    clips = corpus.spoken("talk", "tune")
    return [
        Recording(one.path, TALK) for one in clips if seeded(one.speaker, TALK).random() < 2 / 3
    ]


def words(corpus: Corpus, store: Store) -> list[Clip]:
    """Words that were said alone."""
    clips = []
    for one in (*corpus.spoken("take", "tune"), *corpus.spoken("word", "tune")):
        if is_trained(one.speaker) and lexicon().may_be_trained(one.text):
            clips.append(Clip(f"{WORDS}-{one.speaker}-{one.text}-{one.path.stem}", WORDS, one.text))
            store.save(clips[-1].name, trimmed(one.samples(), decibels=35))
    return clips


def noises(corpus: Corpus, store: Store) -> list[Clip]:
    clips = []
    for one in corpus.clips:
        if one.kind == "noise" and one.path.stem not in _TESTED_NOISES:
            clips.append(Clip(f"{NOISE}-{one.path.stem}", NOISE))
            store.save(clips[-1].name, one.samples())
    return clips


def aligned(store: Store, teacher: str, recording: Recording) -> Clip | None:
    """The recording as a clip, or None if its words cannot all be found in it.

    The `teacher` is the Whisper model that writes down a recording which has no text.
    """
    note = store.folder / "words" / f"{recording.name}.json"
    if not note.exists():
        samples = np.concatenate(list(read_audio(recording.path)))
        text = recording.text or written(_engine(teacher).transcribe(samples))
        store.save(recording.name, samples)
        found = recording.spans or _align(samples, text)
        paths.write_whole(note, json.dumps([text, found]).encode())
    text, spans = json.loads(note.read_bytes())
    if not spans or len(spans) != len(text.split()):
        return None
    return Clip(recording.name, recording.group, text, tuple(map(tuple, spans)))


def _spans(listed: str) -> tuple[Span, ...]:
    pairs = (span.split("-") for span in listed.split())
    return tuple((int(start) * _HUNDREDTH, int(end) * _HUNDREDTH) for start, end in pairs)


def _align(samples: Samples, text: str) -> tuple[Span, ...]:
    decoder = _decoder()
    if not text:
        return ()
    for word in text.split():
        if not decoder.lookup_word(word):
            decoder.add_word(word, "+SPN+")  # which matches any speech
    decoder.reinit_feat()  # so that the result does not depend on the clips before
    decoder.set_align_text(text)
    decoder.start_utt()
    decoder.process_raw((samples.clip(-1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
    decoder.end_utt()
    words = (one for one in decoder.seg() or () if one.word[0].isalnum())  # and not the pauses
    return tuple((one.start_frame * _HUNDREDTH, (one.end_frame + 1) * _HUNDREDTH) for one in words)


@cache
def _decoder() -> Any:
    return Decoder(samprate=MIC_RATE, lm=None, bestpath=False, loglevel="FATAL")


@cache
def _engine(model: str) -> Engine:
    return open_engine(model=model)
