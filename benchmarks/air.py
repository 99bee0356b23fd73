"""The bed under the game: its cost, its loudness, and what it does to hearing.

Run it as `python -m benchmarks.air CORPUS [--parts sound alone words]`, with the corpus of the
hearing benchmark. Each part takes a few minutes of one core.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import numpy as np

from benchmarks.hearing.bench import row, share, table
from benchmarks.hearing.corpus import FOREIGN, Corpus, seeded
from benchmarks.hearing.ears import GameEars, Live
from benchmarks.hearing.moments import moments
from radio.air import Air, Scene
from radio.errors import RadioError
from radio.hearing import Heard, Listener
from radio.hearing.audio.signal import decibels, level
from radio.sound import MIC_RATE, RATE, Mixer
from radio.sound.hiss import STRETCH
from radio.sound.resample import Resampler
from radio.sound.samples import Samples, band_filter, gain

OPERATOR, FLOOR, PLAIN = -26, -70, -38  # dBFS: two at the microphone, and the hiss as played
UNDER = {"realistic": 24, "unkind": 10}  # dB by which the plain hiss is under the operator
BLOCK = MIC_RATE // 10
SLOT = 5 * MIC_RATE // 2  # samples for each word
LIVELY: Sequence[Scene] = ("reception", "waiting", "reception", "drill", "reception")


def playing(air: Air) -> Mixer:
    mixer = Mixer()
    mixer.air(air)
    mixer.static(1, fade=0)
    return mixer


def timed(air: Air) -> tuple[Samples, Samples]:
    """Twenty minutes, and the CPU seconds that each block took."""
    mixer, blocks, costs = playing(air), [], []
    for _ in range(0, 1200 * RATE, STRETCH):
        began = time.thread_time()
        blocks.append(mixer.render(STRETCH))
        costs.append(time.thread_time() - began)
    return np.concatenate(blocks)[: 1200 * RATE], np.array(costs, np.float32)


def run_sound(_: Corpus) -> None:
    columns = "dBFS", "loudest 32 ms", "under 150 Hz", "of a core", "slowest block"
    table("Twenty minutes of each air", "scene", "clearing", *columns)
    for air in (*(Air(scene, seed=1) for scene in get_args(Scene)), Air("reception", 1, seed=1)):
        sound, costs = timed(air)
        costs = np.minimum(costs, timed(air)[1])  # a stall of the machine does not come twice
        powers = np.square(sound).reshape(-1, 700).mean(axis=1)
        spectrum = sum(np.abs(np.fft.rfft(second)) ** 2 for second in sound.reshape(-1, RATE))
        row(
            air.scene,
            f"{air.clearing:g}",
            f"{decibels(powers.mean()):.1f}",
            f"{decibels(powers.max()):.1f}",
            f"{np.sum(np.asarray(spectrum)[:150]) / np.sum(spectrum):.1%}",
            f"{costs.sum() / 1200:.2%}",
            f"{1000 * costs.max():.1f} ms",
        )


def sittings(
    corpus: Corpus, plain: bool, under: float, seconds: int
) -> Iterator[tuple[Samples, Samples]]:
    """For each measured room, what the microphone hears of the bed, and what was played."""
    for number, room in enumerate(clip for clip in corpus.clips if clip.kind == "impulse"):
        air = Air("plain" if plain else LIVELY[number % len(LIVELY)], seed=number)
        mixer, convert = playing(air), Resampler(RATE, MIC_RATE)
        played = np.concatenate([convert(mixer.render(RATE)) for _ in range(seconds + 1)])
        path = np.pad(room.samples(), (MIC_RATE // 10, 0))
        hiss_band = band_filter(250 * RATE / MIC_RATE, 2000 * RATE / MIC_RATE)
        path *= gain(OPERATOR - under - PLAIN) / np.linalg.norm(np.convolve(path, hiss_band))
        size = 1 << (len(played) + len(path)).bit_length()
        mic = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(path, size))[: len(played)]
        mic += seeded(number).normal(0, gain(FLOOR), len(mic))
        # Joined once it is sounding, or each room would begin with a jump out of silence.
        yield mic[MIC_RATE:].astype(np.float32), played[MIC_RATE:]


def listen(listener: Listener, mic: Samples, played: Samples | None) -> list[Heard]:
    cuts = (slice(start, start + BLOCK) for start in range(0, len(mic), BLOCK))
    fed = (listener.feed(mic[cut], None if played is None else played[cut]) for cut in cuts)
    return [heard for found in fed for heard in found] + listener.flush()


def stirred(ears: GameEars, live: Live, mic: Samples, played: Samples | None) -> dict[str, int]:
    """What the sound set going. A waking is any call on the recogniser, whatever came of it."""
    with patch.object(ears.engine, "analyse", wraps=ears.engine.analyse) as analyse:
        heard = listen(ears.listener(live), mic, played)
    return {
        "wakings": analyse.call_count,
        "utterances": len(heard),
        "doubts": sum(bool(one.guess) for one in heard),
        "commands": sum(bool(one.phrase) for one in heard),
    }


def run_alone(corpus: Corpus) -> None:
    """Every phrase of the game is live at once, which is harsher than any real moment."""
    ears = GameEars("whisper", None, 1)
    live = Live(list(dict.fromkeys(p for moment in moments().values() for p in moment.phrases)))
    counted = "minutes", "wakings", "utterances", "doubts", "commands"
    table("The bed alone", "level", "reference", "bed", *counted, "listener's load")
    for (name, under), told, plain in product(UNDER.items(), (True, False), (True, False)):
        counts: Counter[str] = Counter()
        cost = 0.0
        for mic, played in sittings(corpus, plain, under, 120):
            began = time.process_time()
            counts.update(stirred(ears, live, mic, played if told else None), minutes=2)
            cost += time.process_time() - began
        load = f"{cost / counts['minutes'] / 60:.1%}"
        row(name, *_labels(told, plain), *(str(counts[key]) for key in counted), load)


def run_words(corpus: Corpus) -> None:
    """The same twelve words in each room, at the same moments, over each bed."""
    ears = GameEars("whisper", None, 1)
    spoken = [clip for clip in corpus.spoken("word", "report") if clip.source != FOREIGN]
    texts = [text for text, _ in Counter(clip.text for clip in spoken).most_common(14)]
    clips = [clip for clip in spoken if clip.text in texts]
    live = Live(["over", "out", "trade", *texts])
    table("Real words over the bed", "level", "reference", "bed", "right", "wrong")
    for (name, under), told, plain in product(UNDER.items(), (True, False), (True, False)):
        right, wrong, order = [], [], iter(np.tile(seeded("air").permutation(len(clips)), 9))
        for mic, played in sittings(corpus, plain, under, 91):
            said = {slot: clips[next(order)] for slot in range(2, 36, 3)}
            for slot, clip in said.items():
                word = clip.samples()[:SLOT]
                mic[slot * SLOT :][: len(word)] += word * gain(OPERATOR - level(word))
            heard = listen(ears.listener(live), mic, played if told else None)
            for slot, clip in said.items():
                near = (one for one in heard if abs(one.end * MIC_RATE / SLOT - slot - 1) < 1.5)
                obeyed = [one.phrase for one in near if one.phrase]
                right.append(obeyed == [clip.text])
                wrong.append(any(phrase != clip.text for phrase in obeyed))
        row(name, *_labels(told, plain), share(right), share(wrong))


def _labels(told: bool, plain: bool) -> tuple[str, str]:
    return "yes" if told else "no", "plain" if plain else "living"


def main() -> None:
    parts = {"sound": run_sound, "alone": run_alone, "words": run_words}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.air", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--parts", nargs="+", choices=list(parts), default=list(parts))
    args = parser.parse_args()
    try:
        corpus = Corpus(args.corpus)
        for part in args.parts:
            parts[part](corpus)
    except RadioError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
