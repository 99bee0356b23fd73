"""A corpus of a few synthetic clips, and the examples that the real command builds from it."""

import shutil
import wave

import numpy as np
import pytest

from benchmarks.hearing.corpus import seeded
from harness.synthetic import JOHN, RATE, say
from radio import models
from radio.errors import RadioError
from radio.hearing.ears import open_engine
from training.examples.__main__ import main
from training.store import Store

TALK = "we walked down to the river before the sun came up"
WORDS = ("stop", "yes", "tango")


def save(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * 32767).astype("<i2").tobytes())


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    folder, rows = tmp_path_factory.mktemp("corpus"), ["path\tkind\ttext\tspeaker\tsource"]

    def add(name, kind, text, speaker, samples):
        save(folder / f"{name}.wav", samples)
        rows.append(f"{name}.wav\t{kind}\t{text}\t{speaker}\tsynthetic")

    for speaker in "abcdef":
        add(f"talk-{speaker}", "talk", "", f"talker-{speaker}", np.pad(say(TALK), RATE // 4))
        for word in WORDS:
            add(f"{word}-{speaker}", "word", word, speaker, say(word))
    for name in ("coffee-shop", "babble", "rain"):
        add(name, "noise", "", name, seeded(name).normal(0, 0.05, 4 * RATE))
    (folder / "manifest.tsv").write_text("\n".join(rows))

    # One sentence comes with its words' places, one must be aligned, and one cannot be.
    gap, words = np.zeros(RATE // 2), [say(word, JOHN) for word in ("morning", "sister")]
    save(folder / "known.wav", np.concatenate(words))
    spaced = np.concatenate([gap, words[0], gap, words[1], gap])
    save(folder / "plain.wav", spaced + seeded("hiss").normal(0, 0.001, len(spaced)))
    save(folder / "cut-off.wav", words[0][: RATE // 4])
    (folder / "sentences.tsv").write_text(
        "path\ttext\twords\n"
        "known.wav\tmorning sister\t0-40 40-80\n"
        "plain.wav\tMorning, sister\t\n"
        f"cut-off.wav\t{TALK}\t\n"
    )
    return folder


@pytest.fixture(scope="session")
def store(corpus, tmp_path_factory):
    voices = tmp_path_factory.mktemp("voices")
    try:
        for model in ("kokoro-82m", "kokoro-82m-it"):
            shutil.copytree(models.fetch(model) / "voices", voices, dirs_exist_ok=True)
    except RadioError as error:
        pytest.skip(f"needs Kokoro's files, which .ci/run can take from its npm package: {error}")
    folder = tmp_path_factory.mktemp("examples")
    flags = ["--takes", "8", "--tuning", "4", "--teacher", "whisper-tiny"]
    main([str(corpus), str(voices), str(folder), *flags])
    return Store(folder)


@pytest.fixture(scope="session")
def whisper():
    return open_engine("whisper")
