"""Turns examples into the tensors that the model takes."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from radio.hearing.audio.signal import log_mel
from radio.hearing.engines.whisper.network import scaled
from radio.sound.samples import Samples
from training.mixing import Example, Mixer
from training.words import frequencies

SIZE = 16  # examples in a batch
NO_TARGET = -100  # in a place that is not scored
_SORTED = 8  # batches whose examples are sorted by length together, so that little is padded
_OPENING = "<|startoftranscript|><|en|><|transcribe|><|notimestamps|>"
_SPELT_WHOLE = 40000  # the commonest words, whose tokens make the vocabulary


class Batch(NamedTuple):
    spectrograms: Tensor  # examples x bands x columns, padded with zeros
    columns: Tensor  # how many each example really has
    tokens: Tensor  # examples x places, by Whisper's numbers
    targets: Tensor  # the token that follows each, by its place in the vocabulary


class Vocabulary:
    """The tokens that the adapted model can write. They spell English in lower case.

    They are two fifths of Whisper's, which makes each step of decoding that much cheaper.
    """

    def __init__(self, model: Path) -> None:
        self._tokeniser = Tokenizer.from_file(str(model / "tokenizer.json"))
        self.opening = self._encoded(_OPENING)
        [self._end] = self._encoded("<|endoftext|>")
        words = [f" {word}" for word in (*islice(frequencies(), _SPELT_WHOLE), *ascii_lowercase)]
        pieces = [*words, *ascii_lowercase, "'", "'s", "'t", "'d", "'m", "'re", "'ve", "'ll"]
        found = self._tokeniser.encode_batch(pieces, add_special_tokens=False)
        self.tokens: list[int] = sorted({self._end, *(token for one in found for token in one.ids)})
        self._places = {token: place for place, token in enumerate(self.tokens)}

    def spelt(self, text: str) -> list[int]:
        """The text's tokens and the end. One outside the vocabulary goes letter by letter."""
        tokens = []
        for token in self._encoded(f" {text}".rstrip()):
            if token in self._places:
                tokens.append(token)
            else:
                letters = self._tokeniser.decode([token])
                first = 2 if letters.startswith(" ") else 1
                tokens += [self._encoded(one)[0] for one in (letters[:first], *letters[first:])]
        return [*tokens, self._end]

    def places(self, tokens: Sequence[int]) -> list[int]:
        return [self._places[token] for token in tokens]

    def text(self, places: Sequence[int]) -> str:
        return str(self._tokeniser.decode([self.tokens[place] for place in places])).strip()

    def _encoded(self, text: str) -> list[int]:
        return list(self._tokeniser.encode(text, add_special_tokens=False).ids)


def spectrogram(samples: Samples) -> Tensor:
    """Whisper's input, but no longer than the sound."""
    return torch.from_numpy(scaled(log_mel(samples)))


def batch_of(examples: Sequence[Example], vocabulary: Vocabulary) -> Batch:
    sounds = [spectrogram(one.samples).T for one in examples]
    opening, spelt = vocabulary.opening, [vocabulary.spelt(one.text) for one in examples]
    tokens = [torch.tensor([*opening, *one[:-1]]) for one in spelt]
    unscored = [NO_TARGET] * (len(opening) - 1)
    targets = [torch.tensor([*unscored, *vocabulary.places(one)]) for one in spelt]
    return Batch(
        pad_sequence(sounds, batch_first=True).transpose(1, 2),
        torch.tensor([len(sound) for sound in sounds]),
        pad_sequence(tokens, batch_first=True),
        pad_sequence(targets, batch_first=True, padding_value=NO_TARGET),
    )


def training_batches(mixer: Mixer, vocabulary: Vocabulary, seed: int, step: int) -> Iterator[Batch]:
    """The batches of a run, from this step on."""

    def of_group(group: int) -> Iterator[Batch]:
        draw = np.random.default_rng([seed, group])
        examples = [mixer.example(draw) for _ in range(_SORTED * SIZE)]
        examples.sort(key=lambda one: len(one.samples))
        for first in draw.permutation(_SORTED) * SIZE:
            yield batch_of(examples[first : first + SIZE], vocabulary)

    batches = (batch for group in count(step // _SORTED) for batch in of_group(group))
    return islice(batches, step % _SORTED, None)
