"""Fit radio/hearing/fitted.npz on the tuning half of a corpus. It takes 20 minutes of one core."""

import argparse
import pickle
from collections.abc import Sequence
from functools import cache
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from benchmarks.hearing.corpus import Corpus, seeded
from benchmarks.hearing.fit import axes, cases, material, odds
from benchmarks.hearing.fit.cases import Measured
from benchmarks.hearing.voices import Voices
from harness.synthetic import with_automatic_gain
from radio import models, paths
from radio.hearing import fitted
from radio.hearing.audio.piece import joined, loudest, pieces_of
from radio.hearing.engines.whisper import Whisper
from radio.hearing.speakers import identity
from radio.hearing.speakers.takes import COURSE, LEANING
from radio.language.grammar import Grammar
from radio.sound.samples import Samples

_FOLDS = 2
_AUTOMATIC_GAIN = 0.05  # the share of utterances that go through one
_SNATCHES = 6  # of each talker


@cache
def _opened(folder: Path, store: Path) -> tuple[Whisper, Corpus, list[material.Specimen]]:
    corpus = Corpus(folder)
    specimens = material.specimens(corpus, Voices("tune", store))
    return Whisper(models.fetch("whisper-tiny"), "en"), corpus, specimens


def _measure(folder: Path, store: Path, phrases: bool, number: int) -> Measured | None:
    whisper, corpus, specimens = _opened(folder, store)
    one, draw = specimens[number], seeded("specimen", number)
    heard = material.scene(corpus, one.sitting, draw)(one.sound(), draw)
    heard = with_automatic_gain(heard) if draw.random() < _AUTOMATIC_GAIN else heard
    piece = loudest(pieces_of(heard))
    if not (piece and piece.span.near):
        return None
    sound = joined([piece])
    analysis = whisper.analyse(sound[:-1024] if one.hurried else sound)
    live = one.live if phrases else None
    listed = live and (live.phrases, live.tails, live.urgent)  # a Live cannot be pickled
    found = listed and analysis.gather(Grammar(*listed), hurried=one.hurried)
    labels = one.group, one.speaker, one.text, one.name, int(one.sitting)
    return Measured(*labels, analysis.embedding, listed, found)


def _renderings(folder: Path, store: Path, talker: int) -> list[list[Samples]]:
    whisper, corpus, _ = _opened(folder, store)
    clip = corpus.spoken("talk", "tune")[talker]
    return [axes.renderings(whisper, corpus, clip, 100 + n) for n in range(_SNATCHES)]


def _keep(table: axes.Table) -> None:
    """Each step is measured with what the steps before it found."""
    earlier = fitted.table() if fitted.FILE.exists() else {}
    whole = {name: values.astype("f2") for name, values in (earlier | table).items()}
    np.savez_compressed(fitted.FILE, **whole)
    fitted.table.cache_clear()


def _voice_axes(kind: str, measured: Sequence[Measured]) -> axes.Table:
    rows = np.array([identity.joined(one.embedding, kind) for one in measured])
    speakers = [(one.speaker, material.is_equalised(one.sitting)) for one in measured]
    return axes.voice_axes(kind, rows, speakers)


def fit_voices(measured: Sequence[Measured]) -> None:
    voiced = [one for one in measured if one.group not in ("cough", "whisper")]
    speakers = sorted({one.speaker for one in voiced if one.group == "take"})
    for kind in identity.KINDS:
        found: list[odds.Case] = []
        for held in (speakers[n::_FOLDS] for n in range(_FOLDS)):
            fitted.table().update(_voice_axes(kind, [m for m in voiced if m.speaker not in held]))
            takes = [one for one in voiced if one.speaker in held and one.group in ("take", "run")]
            found += cases.of_voices(kind, takes)
        _keep(_voice_axes(kind, voiced) | odds.fit(f"{kind} voice", found, 3, 1e-3))


def fit_phrases(measured: Sequence[Measured]) -> None:
    _keep(
        {
            LEANING: np.mean(
                [one.embedding[LEANING] for one in measured if one.group in cases.ENROLLING], axis=0
            )
        }
    )
    found = [case for _, _, some in cases.of_phrases(measured) for case in some]
    _keep(odds.fit("phrase", found, 12, 3e-4))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing.fit", description=__doc__)
    add = parser.add_argument
    add("corpus", type=Path)
    add("--cache", type=Path, default=paths.cache() / "benchmark")
    add(
        "--reuse",
        action="store_true",
        help="the measurements of the last run, which saves the wait",
    )
    add("--course", action="store_true", help="refit those axes too; saved takes will not fit them")
    add("--voices", action="store_true", help="fit only whose voice it is, which is quicker")
    args = parser.parse_args()
    place = (args.corpus, args.cache)
    stored = args.cache / ("voices.pickle" if args.voices else "measured.pickle")
    _, corpus, specimens = _opened(*place)
    if args.course or not fitted.FILE.exists() or f"{COURSE}.axes" not in fitted.table():
        with Pool() as pool:
            jobs = [(*place, n) for n in range(len(corpus.spoken("talk", "tune")))]
            snatches = [one for some in pool.starmap(_renderings, jobs) for one in some if one]
        _keep(axes.course_axes(snatches))
    if not args.reuse:
        with Pool() as pool:
            trials = [(*place, not args.voices, n) for n in range(len(specimens))]
            results = pool.starmap(_measure, trials, 100)
        paths.write_whole(stored, pickle.dumps([one for one in results if one]))
    measured = pickle.loads(stored.read_bytes())
    fit_voices(measured)
    if not args.voices:
        fit_phrases(measured)
    print(f"{len(measured)} utterances; {fitted.FILE.stat().st_size} bytes in {fitted.FILE}")


if __name__ == "__main__":
    main()
