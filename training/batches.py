"""Turns examples into the tensors that the model takes."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from radio.hearing.engines.whisper import prompts
from radio.hearing.engines.whisper.adapter import cased
from radio.hearing.engines.whisper.silence import spectrogram
from radio.hearing.engines.whisper.tokens import WhisperTokeniser
from radio.sound.samples import Samples
from training.lists import list_for
from training.mixing import Example, Mixer

SIZE = 16  # examples in a batch
NO_TARGET = -100  # in a place that is not scored
_SORTED = 8  # batches whose examples are sorted by length together, so that little is padded


class Batch(NamedTuple):
    spectrograms: Tensor  # examples x bands x columns, padded with zeros
    dry: Tensor  # the same, of the voices alone
    audible: Tensor  # examples x encoder positions: which are not padding
    prompt: Tensor  # the tokens of one list, which every example is shown
    tokens: Tensor  # examples x places
    targets: Tensor  # the token that follows each


def batch_of(
    examples: Sequence[Example], entries: Sequence[str], tokeniser: WhisperTokeniser
) -> Batch:
    """A batch of these examples, with a list of the `entries` as their prompt."""
    spectrograms, audible = _padded([one.samples for one in examples])
    opening = tokeniser.opening
    spelt = [tokeniser.encode(f" {cased(one.text, tokeniser)}") for one in examples]
    tokens = [torch.tensor([*opening, *one]) for one in spelt]
    unscored = [NO_TARGET] * (len(opening) - 1)
    targets = [torch.tensor([*unscored, *one, tokeniser.end]) for one in spelt]
    return Batch(
        spectrograms,
        _padded([one.dry for one in examples])[0],
        audible,
        torch.tensor(prompts.prompt(tokeniser, cased(prompts.listed(entries), tokeniser))),
        pad_sequence(tokens, batch_first=True),
        pad_sequence(targets, batch_first=True, padding_value=NO_TARGET),
    )


def training_batches(
    mixer: Mixer, tokeniser: WhisperTokeniser, seed: int, step: int
) -> Iterator[Batch]:
    """The batches of a run, from this step on."""

    def of_group(group: int) -> Iterator[Batch]:
        draw = np.random.default_rng([seed, group])
        examples = [mixer.example(draw) for _ in range(_SORTED * SIZE)]
        examples.sort(key=lambda one: len(one.samples))
        for first in draw.permutation(_SORTED) * SIZE:
            some = examples[first : first + SIZE]
            yield batch_of(some, list_for([one.text for one in some], draw), tokeniser)

    batches = (batch for group in count(step // _SORTED) for batch in of_group(group))
    return islice(batches, step % _SORTED, None)


def _padded(sounds: Sequence[Samples]) -> tuple[Tensor, Tensor]:
    """The sounds' spectrograms, and which of the encoder's positions each one fills."""
    columns = [torch.from_numpy(spectrogram(sound).T) for sound in sounds]
    filled = [torch.ones(len(one) // 2, dtype=torch.bool) for one in columns]
    return pad_sequence(columns, batch_first=True).mT, pad_sequence(filled, batch_first=True)
