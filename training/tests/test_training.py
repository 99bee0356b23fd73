"""The model in PyTorch, and a few steps of real training."""

import numpy as np
import pytest
import torch

from harness.synthetic import say
from radio import models
from radio.errors import RadioError
from radio.hearing.engines.whisper import adapter, prompts
from radio.hearing.engines.whisper.network import Network
from radio.hearing.engines.whisper.silence import spectrogram
from radio.hearing.engines.whisper.tokens import WhisperTokeniser, read_vocabulary
from training import train
from training.batches import batch_of
from training.mixing import Example
from training.model import Whisper

LISTED = ["over", "bravo takes alpha", "delta"]


@pytest.fixture(scope="module")
def folder():
    return models.fetch("whisper-tiny")


@pytest.fixture(scope="module")
def tokens(folder):
    return adapter.writable(read_vocabulary(folder))


@pytest.fixture(scope="module")
def tokeniser(folder, tokens):
    return WhisperTokeniser(np.array(read_vocabulary(folder))[tokens].tolist())


@pytest.fixture(scope="module")
def shipped(folder, tokens):
    model = Whisper(folder, tokens)
    with np.load(adapter.FILE) as arrays:
        model.adapter = {name: torch.tensor(values).float() for name, values in arrays.items()}
    return model


def example(text):
    sound = np.pad(say(text), 2000)
    return Example(sound, sound, text)


def scores(model, batch):
    return model.scores(batch, model.encode(batch.spectrograms, batch.audible)).numpy()


def test_the_radio_gets_from_an_adapter_what_training_does(folder, tokens, tokeniser, shipped):
    said = example("bravo takes delta")
    batch = batch_of([said], LISTED, tokeniser)
    network = Network(folder / "model.bin", adapter.FILE, tokens)
    hiss = network.encode(spectrogram(prompts.hiss()))
    _, memory = network.read(hiss, network.blank, batch.prompt.tolist())
    sound, read = network.encode(spectrogram(said.samples)), batch.tokens[0].tolist()
    ends = range(len(tokeniser.opening), len(read) + 1)
    ours = np.concatenate([network.read(sound, memory, read[:end])[0] for end in ends])
    theirs = scores(shipped, batch)
    assert np.abs(ours - theirs)[theirs > -8].mean() < 0.3  # the radio works in eight bits


def test_a_longer_example_in_the_batch_changes_nothing(tokeniser, shipped):
    short, long = example("over"), example("bravo takes delta")
    alone, beside = (
        scores(shipped, batch_of(some, LISTED, tokeniser)) for some in ([short], [short, long])
    )
    np.testing.assert_allclose(alone, beside[: len(alone)], atol=0.01)


@pytest.mark.parametrize("text", ["he's over, sir?", "zzyzx ggf ich nicht"])
def test_the_vocabulary_spells_any_text_in_plain_letters(tokeniser, text):
    assert tokeniser.decode(tokeniser.encode(f" {text}")) == text


def test_a_killed_run_ends_as_an_unbroken_one_does(store, tmp_path, monkeypatch, capsys):
    # With groups so small, it goes on from inside the second.
    monkeypatch.setattr("training.batches._GROUP", {"en": 1, "it": 1})
    monkeypatch.setattr(train, "_CHECKPOINT", 3)
    monkeypatch.setattr(train, "_WARM_UP", 1)

    def run(name, *flags):
        train.main([str(store.folder), str(tmp_path / name), "--steps", "5", *flags])
        with np.load(tmp_path / name / "adapter.npz") as arrays:
            return dict(arrays)

    unbroken, learn = run("unbroken"), train.Run._learn

    def dying(self, batch):
        if self.step == 4:
            raise KeyboardInterrupt
        return learn(self, batch)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(train.Run, "_learn", dying)
        run("killed")
    resumed = run("killed")
    assert "Going on from step 3." in capsys.readouterr().out
    assert all(np.array_equal(unbroken[name], resumed[name]) for name in unbroken)
    assert all(values.any() for values in resumed.values())
    assert (tmp_path / "killed" / "adapter.npz").stat().st_size < 3_000_000
    with pytest.raises(RadioError, match="holds a run with other --seed"):
        run("killed", "--seed", "1")
