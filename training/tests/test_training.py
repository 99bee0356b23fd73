"""The model in PyTorch, and a few steps of real training."""

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer

from harness.synthetic import RATE, say
from radio import models
from radio.errors import RadioError
from training import train
from training.batches import NO_TARGET, Batch, Vocabulary, batch_of, spectrogram
from training.mixing import Example
from training.model import AdaptedWhisper


@pytest.fixture(scope="module")
def folder():
    return models.fetch("whisper-tiny")


@pytest.fixture(scope="module")
def vocabulary(folder):
    return Vocabulary(folder)


def test_with_an_empty_adapter_it_is_whisper(folder, vocabulary):
    tokeniser = Tokenizer.from_file(str(folder / "tokenizer.json"))
    text = " We walked down to the river."
    wanted = tokeniser.encode(text, add_special_tokens=False).ids
    sound = say(text.strip())
    window = spectrogram(np.pad(sound, (0, 30 * RATE - len(sound))))[None]
    tokens = torch.tensor([[*vocabulary.opening, *wanted[:-1]]])
    targets = torch.tensor([[NO_TARGET] * 3 + wanted])
    model = AdaptedWhisper(folder, range(tokeniser.token_to_id("<|endoftext|>")), seed=0)
    with torch.no_grad():
        scores = model.scores(Batch(window, torch.tensor([3000]), tokens, targets))
    assert tokeniser.decode(scores.argmax(-1).tolist()) == text


@pytest.mark.parametrize("extra", [0, 160])  # samples, for an even and an odd number of columns
def test_a_longer_example_in_the_batch_changes_nothing(folder, vocabulary, extra):
    short = Example(np.pad(say("over"), (0, extra)), "over")
    long = Example(say("bravo takes delta"), "bravo takes delta")
    model = AdaptedWhisper(folder, vocabulary.tokens, seed=0)
    with torch.no_grad():
        alone, beside = (
            model.scores(batch_of(one, vocabulary)) for one in ([short], [short, long])
        )
    assert torch.allclose(alone, beside[: len(alone)], atol=0.01)


@pytest.mark.parametrize("text", ["", "he's over", "zzyzx ggf ich nicht"])
def test_the_vocabulary_spells_any_text_in_plain_letters(vocabulary, text):
    assert vocabulary.text(vocabulary.places(vocabulary.spelt(text))) == text


def test_a_killed_run_ends_as_an_unbroken_one_does(store, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("training.batches._SORTED", 2)  # so it goes on from inside a later group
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
