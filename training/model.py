"""Whisper in PyTorch, frozen, with an adapter that can be trained.

It starts from the 8-bit weights that users have installed, and keeps their names. The adapter adds
a product of two thin matrices to each large matrix (LoRA), and a whole change to each small array.
"""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from radio import paths
from radio.hearing.engines.whisper.graphs import HEAD, depth, floats
from radio.hearing.engines.whisper.weights import read_weights
from training.batches import NO_TARGET, Batch

VERSION = 1  # of the adapter's file
_SMALL = ("/bias", "/gamma", "/beta", "conv1/weight")


def _rank(name: str) -> int:
    """The room changes the sound and not the language, so the encoder gets most of the adapter."""
    if name.startswith("encoder"):
        return 32
    return 16 if "/attention/" in name else 8


class AdaptedWhisper:
    def __init__(self, model: Path, vocabulary: Sequence[int], seed: int) -> None:
        weights, draw = read_weights(model / "model.bin"), torch.Generator().manual_seed(seed)
        self._depths = {side: depth(weights, side) for side in ("encoder", "decoder")}
        self._frozen: dict[str, Tensor] = {}
        self.adapter: dict[str, Tensor] = {}
        for name, array in weights.items():
            layer, is_matrix = name.removesuffix("/weight"), name.endswith("/weight")
            values = floats(weights, layer) if is_matrix else array.astype(np.float32)
            self._frozen[name] = frozen = torch.from_numpy(np.ascontiguousarray(values))
            if name.endswith(_SMALL):
                self.adapter[name] = torch.zeros_like(frozen)
            elif is_matrix and ("linear" in name or "conv" in name):
                inputs = frozen[0].numel()
                down = torch.randn(_rank(name), inputs, generator=draw) * inputs**-0.5
                self.adapter[f"{layer}/down"] = down
                self.adapter[f"{layer}/up"] = torch.zeros(len(frozen), _rank(name))
        for values in self.adapter.values():
            values.requires_grad_()
        self._vocabulary = list(vocabulary)
        self._output = self._frozen["decoder/embeddings/weight"][self._vocabulary]

    def scores(self, batch: Batch) -> Tensor:
        """The vocabulary's log-probabilities, at each place of the batch that has a target."""
        sound, audible = self._encode(batch.spectrograms, batch.columns)
        places = self._frozen["decoder/position_encodings/encodings"][: batch.tokens.shape[1]]
        x = self._frozen["decoder/embeddings/weight"][batch.tokens] + places
        earlier = torch.ones(len(places), len(places), dtype=torch.bool).tril()
        for n in range(self._depths["decoder"]):
            x = x + self._attend_to_self(x, f"decoder/layer_{n}/self_attention", earlier)
            x = x + self._attend_to_sound(x, f"decoder/layer_{n}/attention", sound, audible)
            x = x + self._feed_forward(x, f"decoder/layer_{n}/ffn")
        x = self._norm(x[batch.targets != NO_TARGET], "decoder")
        return functional.linear(x, self._output).log_softmax(-1)

    def save(self, path: Path) -> None:
        """Write the adapter as 16-bit floats, with the tokens that it can write."""
        arrays = {name: one.detach().numpy().astype("f2") for name, one in self.adapter.items()}
        about = {"version": np.array(VERSION), "vocabulary": np.array(self._vocabulary, np.uint16)}
        np.savez_compressed(packed := io.BytesIO(), allow_pickle=False, **arrays, **about)
        paths.write_whole(path, packed.getvalue())

    def _encode(self, spectrograms: Tensor, columns: Tensor) -> tuple[Tensor, Tensor]:
        """The encoder's output, and which of its positions are not padding."""
        x = self._convolve(spectrograms, self._small("encoder/conv1/weight"), "encoder/conv1", 1)
        x = x * (torch.arange(x.shape[2]) < columns[:, None, None])
        kernel = self._frozen["encoder/conv2/weight"]
        change = self.adapter["encoder/conv2/up"] @ self.adapter["encoder/conv2/down"]
        x = self._convolve(x, kernel + change.view_as(kernel), "encoder/conv2", 2).transpose(1, 2)
        x = x + self._frozen["encoder/position_encodings/encodings"][: x.shape[1]]
        audible = 2 * torch.arange(x.shape[1]) < columns[:, None, None, None]
        for n in range(self._depths["encoder"]):
            x = x + self._attend_to_self(x, f"encoder/layer_{n}/self_attention", audible)
            x = x + self._feed_forward(x, f"encoder/layer_{n}/ffn")
        return self._norm(x, "encoder"), audible

    def _convolve(self, x: Tensor, kernel: Tensor, name: str, stride: int) -> Tensor:
        return functional.gelu(functional.conv1d(x, kernel, self._small(f"{name}/bias"), stride, 1))

    def _attend_to_self(self, x: Tensor, name: str, seen: Tensor) -> Tensor:
        queries, keys, values = self._linear(self._norm(x, name), f"{name}/linear_0").chunk(3, -1)
        return self._linear(_attend(queries, keys, values, seen), f"{name}/linear_1")

    def _attend_to_sound(self, x: Tensor, name: str, sound: Tensor, seen: Tensor) -> Tensor:
        queries = self._linear(self._norm(x, name), f"{name}/linear_0")
        keys, values = self._linear(sound, f"{name}/linear_1").chunk(2, -1)
        return self._linear(_attend(queries, keys, values, seen), f"{name}/linear_2")

    def _feed_forward(self, x: Tensor, name: str) -> Tensor:
        wide = functional.gelu(self._linear(self._norm(x, name), f"{name}/linear_0"))
        return self._linear(wide, f"{name}/linear_1")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        rows = x.flatten(0, -2)
        frozen = functional.linear(
            rows, self._frozen[f"{name}/weight"], self._small(f"{name}/bias")
        )
        thin = functional.linear(rows, self.adapter[f"{name}/down"])
        return frozen.addmm_(thin, self.adapter[f"{name}/up"].T).unflatten(0, x.shape[:-1])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        gain, offset = (self._small(f"{name}/layer_norm/{part}") for part in ("gamma", "beta"))
        return functional.layer_norm(x, gain.shape, gain, offset)

    def _small(self, name: str) -> Tensor:
        return self._frozen[name] + self.adapter[name]


def _attend(queries: Tensor, keys: Tensor, values: Tensor, seen: Tensor) -> Tensor:
    def heads(x: Tensor) -> Tensor:
        return x.unflatten(-1, (-1, HEAD)).transpose(1, 2)

    mixed = functional.scaled_dot_product_attention(
        heads(queries), heads(keys), heads(values), seen
    )
    return mixed.transpose(1, 2).flatten(2)
