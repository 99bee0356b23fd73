"""Run Whisper on a short sound at the cost of a short sound.

Whisper was trained on 30-second windows. Given less it repeats itself and cannot tell where an
utterance ends. The rest of the window is always silence, though, so its keys and values are
worked out once, merged into a few weighted ones, and offered to every attention layer.
"""

import hashlib
import io
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from radio import paths
from radio.hearing.audio.signal import HOP, log_mel
from radio.hearing.engines.whisper import graphs
from radio.hearing.engines.whisper.weights import read_weights
from radio.models.runtime import give_back_memory
from radio.sound.samples import MIC_RATE, Samples

WINDOW = 3000  # spectrogram columns in Whisper's 30 seconds
_AFTERMATH = 30  # columns of true silence encoded after the sound
_SILENCE_FROM = 150  # encoder positions; those before it are usually taken by the sound
_SILENCE_KEYS = 128
_TOP, _RANGE = 1.1, 8  # the loudest value of a spectrogram, and the powers of ten kept below it


@dataclass(frozen=True)
class Encoded:
    """An utterance as the encoder leaves it."""

    seconds: float
    inputs: dict[str, Samples]  # the decoder's inputs
    values: Sequence[Samples]  # each layer's values, the encoder's first: heads x time x 64


@dataclass(frozen=True)
class Memory:
    """The keys and values of the tokens decoded so far."""

    layers: Sequence[Samples]

    def __len__(self) -> int:
        return int(self.layers[0].shape[1])


class Branch(NamedTuple):
    """A token that could come next."""

    token: int
    seen: tuple[int, ...]  # the places in memory that are on its path


class Run(NamedTuple):
    """Tokens that follow one another."""

    tokens: Sequence[int]
    wanted: int = 1  # how many of the last are asked what comes next
    seen: Sequence[int] = ()  # the places in memory that lead up to them


def scaled(mel: Samples) -> Samples:
    """A spectrogram in the range that Whisper takes, whatever the level of its sound."""
    return np.asarray(np.maximum(mel - mel.max(), -_RANGE) / 4 + _TOP)


class Network:
    def __init__(self, path: Path) -> None:
        weights = read_weights(path)
        self._encoder = graphs.encoder(weights)
        self._decoder = graphs.decoder(weights)
        # The file is mapped afresh, so that the pages just copied into the graphs are given back.
        self._weights = weights = read_weights(path)
        self._bands = weights["encoder/conv1/weight"].shape[1]
        self._depth = graphs.depth(weights, "encoder")
        heads = len(weights["decoder/layer_norm/beta"]) // graphs.HEAD
        self._nothing = np.zeros((heads, 0, graphs.HEAD), np.float32)
        self.blank = Memory([self._nothing] * 2 * graphs.depth(weights, "decoder"))
        first = weights["encoder/layer_0/ffn/linear_0/weight"].tobytes()
        self.digest = hashlib.sha256(first).hexdigest()[:8]  # tells one model from another
        self._silence = self._stored_silence()
        give_back_memory()

    def encode(self, samples: Samples) -> Encoded:
        """Run the encoder on a sound, whose level makes no difference."""
        columns = min(WINDOW, (len(samples) // HOP + _AFTERMATH) // 2 * 2)
        mel = log_mel(np.pad(samples, (0, (_AFTERMATH + 2) * HOP)), self._bands)[:, :columns]
        found = self._run_encoder(scaled(mel), self._silence)
        sound = {}
        for n, layer in enumerate(range(self._depth, len(found) // 2)):
            keys, stored, bias = self._silence[3 * layer : 3 * layer + 3]
            sound[f"sound_keys{n}"] = np.concatenate([keys, found[2 * layer]], axis=1)
            sound[f"sound_values{n}"] = np.concatenate([stored, found[2 * layer + 1]], axis=1)
            sound[f"sound_bias{n}"] = np.pad(bias, ((0, 0), (0, 0), (0, columns // 2)))
        values = [
            part[:, -(columns // 2) :][:, : len(samples) // (2 * HOP)] for part in found[1::2]
        ]
        return Encoded(len(samples) / MIC_RATE, sound, values)

    def read(self, sound: Encoded, memory: Memory, tokens: Sequence[int]) -> tuple[Samples, Memory]:
        """Decode a run of tokens, and return log-probabilities for the one after the last."""
        paths = [range(len(memory) + n + 1) for n in range(len(tokens))]
        return self._run_decoder(sound, memory, tokens, paths, [len(tokens) - 1])

    def follow(
        self, sound: Encoded, memory: Memory, runs: Sequence[Run]
    ) -> tuple[list[Samples], Memory, list[tuple[int, ...]]]:
        """Decode rival runs at once, and return their wanted rows, the memory and their places."""
        tokens: list[int] = []
        wanted: list[int] = []
        paths, ends = [], []
        for run in runs:
            first = len(memory) + len(tokens)
            paths += [(*run.seen, *range(first, first + n + 1)) for n in range(len(run.tokens))]
            tokens += run.tokens
            wanted += range(len(tokens) - run.wanted, len(tokens))
            ends.append(paths[-1])
        rows, memory = self._run_decoder(sound, memory, tokens, paths, wanted)
        return np.split(rows, np.cumsum([run.wanted for run in runs[:-1]], dtype=int)), memory, ends

    def extend(
        self, sound: Encoded, memory: Memory, branches: Sequence[Branch]
    ) -> tuple[Samples, Memory]:
        """Decode rival tokens at once, and return log-probabilities for what follows each."""
        paths = [[*branch.seen, len(memory) + n] for n, branch in enumerate(branches)]
        return self._run_decoder(
            sound, memory, [b.token for b in branches], paths, range(len(branches))
        )

    def _run_decoder(
        self,
        sound: Encoded,
        memory: Memory,
        tokens: Sequence[int],
        paths: Sequence[Sequence[int]],
        wanted: Sequence[int],
    ) -> tuple[Samples, Memory]:
        mask = np.full((len(tokens), len(memory) + len(tokens)), -1e9, np.float32)
        for row, path in zip(mask, paths, strict=True):
            row[list(path)] = 0
        places = [len(path) - 1 for path in paths]
        embedded = graphs.floats(self._weights, "decoder/embeddings", list(tokens))
        embedded = embedded + self._weights["decoder/position_encodings/encodings"][places]
        inputs = {**sound.inputs, "tokens": embedded, "mask": mask}
        inputs["wanted"] = np.array(wanted, np.float32)
        for n in range(len(memory.layers) // 2):
            inputs[f"keys{n}"], inputs[f"values{n}"] = memory.layers[2 * n : 2 * n + 2]
        *layers, scores = self._decoder.run(None, inputs)
        return scores, Memory(layers)

    def _run_encoder(self, mel: Samples, silence: Sequence[Samples]) -> list[Samples]:
        count = mel.shape[1] // 2
        positions = self._weights["encoder/position_encodings/encodings"][:count]
        inputs = {"mel": mel[None], "positions": positions.astype(np.float32)}
        for n in range(self._depth):
            inputs[f"keys{n}"], inputs[f"values{n}"], bias = silence[3 * n : 3 * n + 3]
            inputs[f"bias{n}"] = np.pad(bias, ((0, 0), (0, 0), (0, count)))
        return list(self._encoder.run(None, inputs))

    def _stored_silence(self) -> list[Samples]:
        """Compute the silence's keys, values and bias for each layer, or read them from disk."""
        recipe = repr((_SILENCE_FROM, _SILENCE_KEYS, _TOP, _RANGE)).encode()
        model = self._weights["encoder/layer_0/ffn/linear_0/weight"].tobytes()
        model += self._weights["decoder/layer_0/attention/linear_1/weight"].tobytes()
        path = paths.cache() / "hearing" / f"{hashlib.sha256(recipe + model).hexdigest()[:16]}.npz"
        with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), np.load(path) as stored:
            return list(stored.values())
        quiet = np.full((self._bands, WINDOW), _TOP - _RANGE / 4, np.float32)
        none = [self._nothing, self._nothing, self._nothing[:, None, :, 0]] * self._depth
        found = [part[:, _SILENCE_FROM:] for part in self._run_encoder(quiet, none)]
        silence = [
            np.array(part, np.float32)
            for keys, values in zip(found[::2], found[1::2], strict=True)
            for part in zip(*map(_merge, keys, values), strict=True)
        ]
        with suppress(OSError):
            np.savez(packed := io.BytesIO(), *silence)
            paths.write_whole(path, packed.getvalue())
        return silence


def _merge(keys: Samples, values: Samples) -> tuple[Samples, Samples, Samples]:
    """Cluster one head's keys. A bias of log(size) gives each cluster its members' attention."""
    centres = keys[np.linspace(0, len(keys) - 1, _SILENCE_KEYS).astype(int)]
    for _ in range(6):
        nearest = (np.square(centres).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)
        members = np.eye(_SILENCE_KEYS, dtype=np.float32)[nearest].T
        sizes = members.sum(axis=1, keepdims=True) + 1e-9
        centres = members @ keys / sizes
    return centres, members @ values / sizes, np.log(sizes).T
