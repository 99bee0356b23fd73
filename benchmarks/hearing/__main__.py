"""Measure hearing on a corpus of recorded speech, and print the figures as Markdown."""

import argparse
import platform
import sys
from dataclasses import replace
from pathlib import Path

from benchmarks.hearing import (
    echo,
    enrolment,
    languages,
    phrases,
    safety,
    sign_offs,
    tables,
    talk,
    timing,
    words,
)
from benchmarks.hearing.bench import Bench
from benchmarks.hearing.corpus import HALVES, Corpus
from benchmarks.hearing.ears import Ears, GameEars, ReleasedEars, StockEars
from benchmarks.hearing.voices import Voices
from radio import models, paths
from radio.errors import RadioError
from radio.hearing import EARS

USUAL = {
    "tables": tables.run,
    "words": words.run,
    "untrained": words.run_untrained,
    "phrases": phrases.run,
    "near-misses": phrases.run_near_misses,
    "safety": safety.run,
    "interruptions": echo.run_interruptions,
    "timing": timing.run,
}
PARTS = USUAL | {
    "harder-tables": tables.run_harder,
    "harder-words": words.run_harder,
    "enrolment": enrolment.run,
    "languages": languages.run,
    "talk": talk.run,
    "sign-offs": sign_offs.run,
    "pack": echo.run_pack,
}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    add = parser.add_argument
    add("corpus", type=Path, help="a folder with a manifest.tsv")
    add("--parts", nargs="+", choices=list(PARTS), default=list(USUAL), help="default: the first 8")
    add("--timing", dest="parts", action="store_const", const=["timing"], help="that part only")
    add("--half", choices=HALVES, default="report", help="whose voices (default: report)")
    add("--ears", nargs="+", choices=[*EARS, "stock"], help="default: all that are present")
    add("--release", type=Path, metavar="DIR", help="a checkout of another release, to compare")
    add("--whisper-model", metavar="PATH", help="a folder, or a listed name")
    add("--vosk-model", metavar="PATH", help="an English model other than the catalogue's")
    add("--every", type=int, default=3, metavar="N", help="run one trial in N (default: 3)")
    add("--stock-every", type=int, default=8, metavar="N", help="the same for stock (default: 8)")
    add("--misses", action="store_true", help="name each trial that goes wrong")
    add("--cache", type=Path, default=paths.cache() / "benchmark", help="for synthetic speech")
    args = parser.parse_args()
    if min(args.every, args.stock_every) < 1:
        parser.error("N must be 1 or more")
    return args


def contestants(args: argparse.Namespace) -> list[Ears]:
    names = args.ears or [*EARS, "stock"]
    if not (args.ears or args.vosk_model or models.installed(EARS["vosk"])):
        print(f"Vosk is left out: it needs `radio models get {EARS['vosk']}`.")
        names.remove("vosk")
    released = [ReleasedEars(args.release, args.whisper_model, args.every)] if args.release else []
    return released + [
        StockEars(args.every * args.stock_every)
        if name == "stock"
        else GameEars(name, getattr(args, f"{name}_model"), args.every)
        for name in names
    ]


def main() -> None:
    args = arguments()
    try:
        corpus, voices = Corpus(args.corpus), Voices(args.half, args.cache)
        print(f"# Hearing: the {args.half} half, on {platform.platform()}\n")
        bench = Bench(corpus, args.half, voices, contestants(args), args.cache, args.misses)
        for part in args.parts:
            # Stock is so slow that it is only timed, unless it was asked for.
            ears = [
                one for one in bench.ears if args.ears or part == "timing" or one.name != "stock"
            ]
            PARTS[part](replace(bench, ears=ears))
    except RadioError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
