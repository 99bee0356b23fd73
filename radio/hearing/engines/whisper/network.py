"""Runs Whisper's encoder on a sound, and its decoder on rival readings of that sound."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from radio.hearing.engines.whisper import graphs
from radio.hearing.engines.whisper.adapter import adapted
from radio.hearing.engines.whisper.silence import encoder_inputs, stored_silence, with_sound
from radio.hearing.engines.whisper.weights import read_weights
from radio.models.runtime import give_back_memory
from radio.sound.samples import Samples


@dataclass(frozen=True)
class Encoded:
    """An utterance as the encoder leaves it."""

    inputs: dict[str, Samples]  # the decoder's inputs
    last_values: Samples  # what the decoder's last layer reads of it: heads x time x 64


@dataclass(frozen=True)
class Memory:
    """The keys and values of the tokens decoded so far."""

    layers: Sequence[Samples]
    shared: int = 0  # how many of the first are on every path

    def __len__(self) -> int:
        return int(self.layers[0].shape[1])


class Branch(NamedTuple):
    """A token that could come next."""

    token: int
    seen: tuple[int, ...]  # the places in memory that are on its path, after the shared ones


class Network:
    def __init__(self, path: Path, adapter: Path | None = None, tokens: Sequence[int] = ()) -> None:
        """With an `adapter` it knows only these `tokens`, by their places in that list."""
        weights = read_weights(path)
        depth, silence = graphs.depth(weights, "encoder"), stored_silence(weights)
        self._encoder_silence, self._decoder_silence = silence[:depth], silence[depth:]
        self._tokens = np.array(tokens or range(len(weights["decoder/embeddings/weight"])))
        if adapter:
            with np.load(adapter) as changes:
                weights = adapted(weights, changes, tokens)
        self._encoder, self._decoder = graphs.encoder(weights), graphs.decoder(weights)
        # The file is mapped afresh, so that the pages just copied into the graphs are given back.
        self._weights = weights = read_weights(path)
        self.bands, nothing = graphs.bands(weights), graphs.no_keys(weights)
        self.blank = Memory([nothing] * 2 * len(self._decoder_silence))
        give_back_memory()

    def encode(self, spectrogram: Samples) -> Encoded:
        given = encoder_inputs(self._weights, spectrogram, self._encoder_silence)
        outputs, positions = self._encoder.run(None, given), spectrogram.shape[1] // 2
        inputs, own = {}, outputs[2 * len(self._encoder_silence) :]
        for n, silence in enumerate(self._decoder_silence):
            inputs[f"sound_keys{n}"] = np.concatenate([silence.keys, own[2 * n]], axis=1)
            inputs[f"sound_values{n}"] = np.concatenate([silence.values, own[2 * n + 1]], axis=1)
            inputs[f"sound_bias{n}"] = with_sound(silence.bias, positions)
        return Encoded(inputs, outputs[-1])

    def read(self, sound: Encoded, memory: Memory, tokens: Sequence[int]) -> tuple[Samples, Memory]:
        """Decode a run of tokens, and return log-probabilities for the one after the last."""
        seen = np.tri(len(tokens), len(memory) + len(tokens), len(memory), bool)
        rows, layers = self._decode(sound, memory, tokens, seen, [len(tokens) - 1])
        return rows, Memory(layers, shared=len(memory) + len(tokens))

    def extend(
        self, sound: Encoded, memory: Memory, branches: Sequence[Branch]
    ) -> tuple[Samples, Memory]:
        """Decode rival tokens at once, and return log-probabilities for what follows each."""
        seen = np.eye(len(branches), len(memory) + len(branches), len(memory), bool)
        seen[:, : memory.shared] = True
        for row, branch in zip(seen, branches, strict=True):
            row[list(branch.seen)] = True
        tokens = [branch.token for branch in branches]
        rows, layers = self._decode(sound, memory, tokens, seen, range(len(tokens)))
        return rows, Memory(layers, memory.shared)

    def _decode(
        self,
        sound: Encoded,
        memory: Memory,
        tokens: Sequence[int],
        seen: np.ndarray,
        wanted: Sequence[int],
    ) -> tuple[Samples, list[Samples]]:
        """`seen` has a row for each token, which marks what it may attend to."""
        places = self._weights["decoder/position_encodings/encodings"][seen.sum(axis=1) - 1]
        embedded = graphs.floats(self._weights, "decoder/embeddings", self._tokens[list(tokens)])
        inputs = {**sound.inputs, "tokens": embedded + places, "wanted": np.array(wanted, "f4")}
        inputs["mask"] = np.where(seen, np.float32(0), np.float32(-1e9))
        for n in range(len(memory.layers) // 2):
            inputs[f"keys{n}"], inputs[f"values{n}"] = memory.layers[2 * n : 2 * n + 2]
        *layers, scores = self._decoder.run(None, inputs)
        return scores, layers
