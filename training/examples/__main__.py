"""Build the examples. After a stop, or with more takes, it does only what is missing."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from rich.progress import track

from benchmarks.hearing.corpus import Corpus
from radio.errors import RadioError
from training.examples import real, synthetic
from training.examples.texts import Texts
from training.examples.tuning import tuning_clips
from training.store import Clip, Store
from training.words import lexicon

Job = TypeVar("Job")

_TAKES = {"en": 1.0, "it": 0.3}  # as shares of --takes


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.examples", description=__doc__)
    add = parser.add_argument
    add("corpus", type=Path, help="a folder with manifest.tsv and sentences.tsv")
    add("voices", type=Path, help="a folder with all of Kokoro's voices")
    add("folder", type=Path, help="for the examples")
    add("--takes", type=int, default=5000, metavar="N", help="in English (default: 5000)")
    add("--tuning", type=int, default=160, metavar="N", help="clips in a group (default: 160)")
    add("--teacher", default="whisper-small", metavar="MODEL", help="to write down the talk")
    args = parser.parse_args(arguments)
    corpus, store = Corpus(args.corpus), Store(args.folder)
    recordings = [*real.sentences(args.corpus), *real.talk(corpus)]
    speakers = synthetic.install_kokoro(store, args.voices)

    clips, heard = [], synthetic.speakers_for("training", speakers)
    for language, share in _TAKES.items():
        takes = synthetic.training_takes(Texts(lexicon(language)), heard, round(share * args.takes))
        speak = partial(synthetic.spoken, store, language)
        clips += _on_every_core(f"Speaking in {language}", speak, takes)
    clips += [
        *_on_every_core("Aligning", partial(real.aligned, store, args.teacher), recordings),
        *real.words(corpus, store),
        *real.noises(corpus, store),
    ]
    store.write_index("training", clips)

    texts, speak = Texts(lexicon("en")), partial(synthetic.spoken, store, "en")
    unheard, clean = synthetic.speakers_for("tuning", speakers), {}
    for group, kind in {
        "synthetic commands": texts.taught,
        "synthetic near misses": texts.near_miss,
        "synthetic untrained words": texts.untrained_word,
    }.items():
        takes = synthetic.tuning_takes(kind, unheard, args.tuning // 2)
        clean[group] = _on_every_core(f"Speaking {group}", speak, takes)
    store.write_index("tuning", tuning_clips(corpus, store, clean, args.tuning))

    for group, count in Counter(one.group for one in clips + store.clips("tuning")).items():
        print(f"{count:6} {group}")


def _on_every_core(
    title: str, make: Callable[[Job], Clip | None], jobs: Sequence[Job]
) -> list[Clip]:
    # A forked process would inherit eSpeak's and ONNX Runtime's threads in an unknown state.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return list(filter(None, track(pool.map(make, jobs), title, len(jobs))))


if __name__ == "__main__":
    try:
        main()
    except RadioError as error:
        sys.exit(str(error))
