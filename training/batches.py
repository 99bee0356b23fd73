"""Turns examples into the tensors that the model takes."""

from collections.abc import Iterator, Mapping, Sequence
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
from training.store import Store
from training.words import lexicon

SIZE = 16  # examples in a batch
NO_TARGET = -100  # in a place that is not scored
# The batches of each language in a group. A group's examples are sorted by length, so that little
# is padded.
_GROUP = {"en": 14, "it": 2}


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
    store: Store, tokenisers: Mapping[str, WhisperTokeniser], seed: int, step: int
) -> Iterator[Batch]:
    """The batches of a run, from this step on."""
    mixers = {language: Mixer(store, lexicon(language)) for language in _GROUP}

    def of_group(group: int) -> Iterator[Batch]:
        draw, parts = np.random.default_rng([seed, group]), []
        for language, batches in _GROUP.items():
            examples = [mixers[language].example(draw) for _ in range(batches * SIZE)]
            examples.sort(key=lambda one: len(one.samples))
            parts += [(language, examples[n * SIZE :][:SIZE]) for n in range(batches)]
        for language, some in (parts[n] for n in draw.permutation(len(parts))):
            entries = list_for([one.text for one in some], lexicon(language), draw)
            yield batch_of(some, entries, tokenisers[language])

    first, done = divmod(step, sum(_GROUP.values()))
    return islice((batch for group in count(first) for batch in of_group(group)), done, None)


def _padded(sounds: Sequence[Samples]) -> tuple[Tensor, Tensor]:
    """The sounds' spectrograms, and which of the encoder's positions each one fills."""
    columns = [torch.from_numpy(spectrogram(sound).T) for sound in sounds]
    filled = [torch.ones(len(one) // 2, dtype=torch.bool) for one in columns]
    return pad_sequence(columns, batch_first=True).mT, pad_sequence(filled, batch_first=True)
