"""Fit what hearing needs besides its models, on the tuning half of a corpus."""

import argparse
import pickle
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from benchmarks.hearing.corpus import Corpus, is_trained, seeded
from benchmarks.hearing.fit import axes, cases, confidence, material, odds, specimen
from benchmarks.hearing.fit.cases import Measured
from benchmarks.hearing.tables import tables
from benchmarks.hearing.voices import Voices
from harness.synthetic import with_automatic_gain
from radio import models, paths
from radio.hearing import fitted
from radio.hearing.audio.piece import loudest, utterance
from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper import Whisper
from radio.hearing.speakers import identity
from radio.hearing.speakers.takes import PRONUNCIATION

_TINY = "whisper-tiny"
_FOLDS = 2
_VOICED = ("take", "run", "word", "talk", "phrase", "near")  # the groups that teach voices apart
_REPEATED = ("word", "phrase", "near")  # the other groups in which a speaker repeats himself
_AUTOMATIC_GAIN = 0.05  # the share of utterances that go through one
_HURRIED = 1536  # samples that follow an utterance which is answered early


@cache
def _material(folder: Path, store: Path) -> tuple[Corpus, list[specimen.Specimen]]:
    corpus = Corpus(folder)
    return corpus, material.specimens(corpus, Voices("tune", store))


@cache
def _whisper(stock: str) -> Whisper:
    return Whisper(models.fetch(stock or _TINY), "en", stock=bool(stock))


def _has_learnt(args: argparse.Namespace, speaker: str) -> bool:
    """Whether the model was trained on this speaker, and so would be too sure of him."""
    return is_trained(speaker) and not args.stock


def _is_needed(args: argparse.Namespace, one: specimen.Specimen) -> bool:
    """The confidence is fitted on other speakers' takes than the axes that compare takes."""
    if args.part == "takes":
        return is_trained(one.speaker) if one.group == "take" else one.group in _REPEATED
    if args.part == "confidence":  # which has its takes from the tables
        return bool(one.live) and one.group != "take" and not _has_learnt(args, one.speaker)
    return True


def _measure(args: argparse.Namespace, number: int) -> Measured | None:
    corpus, specimens = _material(args.corpus, args.cache)
    one, draw = specimens[number], seeded("specimen", number)
    if not _is_needed(args, one):
        return None
    live = one.live if args.part == "confidence" else None
    heard = specimen.scene(corpus, one.sitting, draw)(one.sound(), draw)
    heard = with_automatic_gain(heard) if draw.random() < _AUTOMATIC_GAIN else heard
    pieces = utterance(heard)
    if not ((main := loudest(pieces)) and main.span.near):
        return None
    if one.group not in specimen.SENTENCES:
        pieces = [replace(main, after=main.after[:_HURRIED]) if one.hurried else main]
    expected = Expected(live.grammar, live.paraphrases) if live else Expected()
    analysis = confidence.analysed(_whisper(args.stock), pieces, expected)
    listed = live and (live.phrases, live.tails, live.urgent)  # a Live cannot be pickled
    labels = one.group, one.speaker, one.text, one.name, int(one.sitting)
    sentences = confidence.of_a_sentence(analysis, one.text, or_its_gist=number % 2 == 0)
    readings = analysis.readings if live else []
    return Measured(*labels, analysis.embedding, listed, readings, sentences)


def _measured(args: argparse.Namespace) -> list[Measured]:
    stored = args.cache / f"{args.part}{args.stock}.pickle"
    if not args.reuse:
        _, specimens = _material(args.corpus, args.cache)
        due = [
            n for n, one in enumerate(specimens) if seeded(one.speaker).random() * args.every < 1
        ]
        with Pool(args.cores) as pool:
            results = pool.map(partial(_measure, args), due, 100)
        paths.write_whole(stored, pickle.dumps([one for one in results if one]))
    return list(pickle.loads(stored.read_bytes()))


def _keep(table: axes.Table) -> None:
    """Each step is measured with what the steps before it found."""
    earlier = fitted.table() if fitted.FILE.exists() else {}
    whole = {name: values.astype("f2") for name, values in (earlier | table).items()}
    np.savez_compressed(fitted.FILE, **whole)
    fitted.table.cache_clear()


def _voice_axes(kind: str, measured: Sequence[Measured]) -> axes.Table:
    rows = np.array([identity.joined(one.embedding, kind) for one in measured])
    speakers = [(one.speaker, specimen.is_equalised(one.sitting)) for one in measured]
    return axes.within(kind, rows, speakers)


def fit_voices(measured: Sequence[Measured]) -> None:
    voiced = [one for one in measured if one.group in _VOICED]
    speakers = sorted({one.speaker for one in voiced if one.group == "take"})
    for kind in identity.KINDS:
        found: list[odds.Case] = []
        for held in (speakers[n::_FOLDS] for n in range(_FOLDS)):
            fitted.table().update(_voice_axes(kind, [m for m in voiced if m.speaker not in held]))
            takes = [one for one in voiced if one.speaker in held and one.group in ("take", "run")]
            found += cases.of_voices(kind, takes)
        _keep(_voice_axes(kind, voiced) | odds.fit(f"{kind} voice", found, 3, 1e-3))


def fit_takes(measured: Sequence[Measured]) -> None:
    rows = np.array([one.embedding[PRONUNCIATION] for one in measured])
    _keep(axes.within(PRONUNCIATION, rows, [(one.speaker, one.text) for one in measured]))


def _of_a_table(args: argparse.Namespace, number: int) -> list[confidence.Case]:
    corpus, _ = _material(args.corpus, args.cache)
    table = tables(corpus, "tune", False)[number]
    if _has_learnt(args, table.name):
        return []
    return list(confidence.of_a_table(_whisper(args.stock), corpus, table))


def fit_confidence(args: argparse.Namespace) -> None:
    found = list(confidence.of_utterances(_measured(args), _whisper(args.stock).model))
    operators = range(len(Corpus(args.corpus).takes("tune")))
    with Pool(args.cores) as pool:
        for some in pool.map(partial(_of_a_table, args), operators[:: args.every]):
            found += some
    print(confidence.weights(found))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing.fit", description=__doc__)
    add = parser.add_argument
    add("corpus", type=Path)
    add("part", choices=["takes", "confidence", "voices"])
    add("--stock", default="", metavar="MODEL", help="the confidence of this one, with no adapter")
    add("--reuse", action="store_true", help="the measurements of the last run")
    add("--every", type=int, default=1, metavar="N", help="measure one speaker in N")
    add("--cores", type=int, metavar="N", help="default: all")
    add("--cache", type=Path, default=paths.cache() / "benchmark")
    args = parser.parse_args()
    if args.part == "confidence":
        fit_confidence(args)
    elif args.part == "takes":
        fit_takes(_measured(args))
    else:
        fit_voices(_measured(args))


if __name__ == "__main__":
    main()
