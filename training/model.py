"""Whisper in PyTorch, frozen, with an adapter that can be trained.

It starts from the 8-bit weights that users have installed, and keeps their names. The adapter adds
a product of two thin matrices to each large matrix (LoRA), and a whole change to each small array.
It runs as the radio's graphs do: every attention to a sound sees the stored silence too.
"""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from radio import paths
from radio.hearing.engines.whisper import prompts
from radio.hearing.engines.whisper.adapter import VERSION
from radio.hearing.engines.whisper.graphs import HEAD, depth, floats
from radio.hearing.engines.whisper.silence import spectrogram, stored_silence
from radio.hearing.engines.whisper.weights import read_weights
from training.batches import NO_TARGET, Batch

Adapter = dict[str, Tensor]
Memory = list[tuple[Tensor, Tensor]]  # the keys and values of some tokens, for each layer

SMALL = ("/bias", "/gamma", "/beta")


class Whisper:
    """It is the stock model until it is given an adapter, and writes only the `tokens`."""

    def __init__(self, model: Path, tokens: Sequence[int]) -> None:
        weights = read_weights(model / "model.bin")
        self._depths = {side: depth(weights, side) for side in ("encoder", "decoder")}
        self._silence = [tuple(map(torch.from_numpy, one)) for one in stored_silence(weights)]
        self._frozen: dict[str, Tensor] = {}
        for name, array in weights.items():
            layer, is_matrix = name.removesuffix("/weight"), name.endswith("/weight")
            values = floats(weights, layer) if is_matrix else array.astype(np.float32)
            self._frozen[name] = torch.from_numpy(np.ascontiguousarray(values))
        self._embeddings = self._frozen["decoder/embeddings/weight"][list(tokens)]
        self._hiss = torch.from_numpy(spectrogram(prompts.hiss()))[None]
        self.adapter: Adapter = {}

    def begin_an_adapter(self, seed: int) -> None:
        """Add one that changes nothing yet."""
        draw = torch.Generator().manual_seed(seed)
        for name, frozen in self._frozen.items():
            layer, inputs = name.removesuffix("/weight"), frozen.shape[1:].numel()
            if name.endswith(SMALL):
                self.adapter[name] = torch.zeros_like(frozen)
            elif name.endswith("/weight") and ("linear" in name or "conv" in name):
                down = torch.randn(_rank(name), inputs, generator=draw) * inputs**-0.5
                self.adapter[f"{layer}/down"] = down
                self.adapter[f"{layer}/up"] = torch.zeros(len(frozen), _rank(name))
        for values in self.adapter.values():
            values.requires_grad_()

    def save(self, path: Path) -> None:
        arrays = {name: one.detach().numpy().astype("f2") for name, one in self.adapter.items()}
        np.savez_compressed(packed := io.BytesIO(), allow_pickle=False, version=VERSION, **arrays)
        paths.write_whole(path, packed.getvalue())

    def encode(self, spectrograms: Tensor, audible: Tensor) -> Tensor:
        """The encoder's output. `audible` tells which of its positions are not padding."""
        x = self._convolve(spectrograms, "encoder/conv1", 1)
        x = x * audible.repeat_interleave(2, dim=1)[:, None]
        x = self._convolve(x, "encoder/conv2", 2).transpose(1, 2)
        x = x + self._frozen["encoder/position_encodings/encodings"][: x.shape[1]]
        for n in range(self._depths["encoder"]):
            name = f"encoder/layer_{n}/self_attention"
            queries, keys, values = self._heads(self._norm(x, name), f"{name}/linear_0", 3)
            mixed = self._attend_to_sound(queries, keys, values, audible, n)
            x = x + self._linear(mixed, f"{name}/linear_1")
            x = x + self._feed_forward(x, f"encoder/layer_{n}/ffn")
        return self._norm(x, "encoder")

    def scores(self, batch: Batch, sound: Tensor) -> Tensor:
        """The vocabulary's log-probabilities, at each place of the batch that has a target."""
        memory = self._read(batch.prompt) if len(batch.prompt) else []
        x, _ = self._decode(batch.tokens, memory, sound, batch.audible)
        x = self._norm(x[batch.targets != NO_TARGET], "decoder")
        return functional.linear(x, self._embeddings).log_softmax(-1)

    def _read(self, prompt: Tensor) -> Memory:
        all_of_it = torch.ones(1, self._hiss.shape[2] // 2, dtype=torch.bool)
        with torch.no_grad():
            hiss = self.encode(self._hiss, all_of_it)
        return self._decode(prompt[None], [], hiss, all_of_it)[1]

    def _decode(
        self, tokens: Tensor, memory: Memory, sound: Tensor, audible: Tensor
    ) -> tuple[Tensor, Memory]:
        first, count = memory[0][0].shape[2] if memory else 0, tokens.shape[1]
        places = self._frozen["decoder/position_encodings/encodings"][first : first + count]
        x, read = self._embeddings[tokens] + places, []
        earlier = torch.ones(count, first + count, dtype=torch.bool).tril(first)
        for n in range(self._depths["decoder"]):
            name = f"decoder/layer_{n}/self_attention"
            queries, keys, values = self._heads(self._norm(x, name), f"{name}/linear_0", 3)
            read.append((keys, values))
            if memory:
                keys, values = _after(memory[n][0], keys), _after(memory[n][1], values)
            x = x + self._linear(_attend(queries, keys, values, earlier), f"{name}/linear_1")

            name = f"decoder/layer_{n}/attention"
            [queries] = self._heads(self._norm(x, name), f"{name}/linear_0", 1)
            keys, values = self._heads(sound, f"{name}/linear_1", 2)
            layer = self._depths["encoder"] + n
            mixed = self._attend_to_sound(queries, keys, values, audible, layer)
            x = x + self._linear(mixed, f"{name}/linear_2")
            x = x + self._feed_forward(x, f"decoder/layer_{n}/ffn")
        return x, read

    def _attend_to_sound(
        self, queries: Tensor, keys: Tensor, values: Tensor, audible: Tensor, layer: int
    ) -> Tensor:
        silent_keys, silent_values, bias = self._silence[layer]
        own = torch.where(audible, 0.0, -1e9)[:, None, None].expand(-1, len(bias), -1, -1)
        bias = torch.cat([bias.expand(len(own), -1, -1, -1), own], -1)
        return _attend(queries, _after(silent_keys, keys), _after(silent_values, values), bias)

    def _convolve(self, x: Tensor, name: str, stride: int) -> Tensor:
        kernel = self._frozen[f"{name}/weight"]
        if self.adapter:
            change = self.adapter[f"{name}/up"] @ self.adapter[f"{name}/down"]
            kernel = kernel + change.view_as(kernel)
        return functional.gelu(functional.conv1d(x, kernel, self._small(f"{name}/bias"), stride, 1))

    def _heads(self, x: Tensor, name: str, parts: int) -> list[Tensor]:
        """A layer's output in so many parts, each as examples x heads x positions x 64."""
        rows = self._linear(x, name).chunk(parts, -1)
        return [one.unflatten(-1, (one.shape[-1] // HEAD, HEAD)).transpose(1, 2) for one in rows]

    def _feed_forward(self, x: Tensor, name: str) -> Tensor:
        wide = functional.gelu(self._linear(self._norm(x, name), f"{name}/linear_0"))
        return self._linear(wide, f"{name}/linear_1")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        rows = x.flatten(0, -2)
        y = functional.linear(rows, self._frozen[f"{name}/weight"], self._small(f"{name}/bias"))
        if self.adapter:
            thin = functional.linear(rows, self.adapter[f"{name}/down"])
            y = y.addmm_(thin, self.adapter[f"{name}/up"].T)
        return y.unflatten(0, x.shape[:-1])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        gain, offset = (self._small(f"{name}/layer_norm/{part}") for part in ("gamma", "beta"))
        return functional.layer_norm(x, gain.shape, gain, offset)

    def _small(self, name: str) -> Tensor:
        return self._frozen[name] + self.adapter[name] if self.adapter else self._frozen[name]


def _rank(name: str) -> int:
    """The room changes the sound and not the language, so the encoder gets most of the adapter."""
    if name.startswith("encoder"):
        return 32
    return 16 if "/attention/" in name else 8


def _after(shared: Tensor, own: Tensor) -> Tensor:
    """Each example's own keys or values, after some that all of them have."""
    return torch.cat([shared.expand(len(own), -1, -1, -1), own], 2)


def _attend(queries: Tensor, keys: Tensor, values: Tensor, seen: Tensor) -> Tensor:
    mixed = functional.scaled_dot_product_attention(queries, keys, values, seen)
    return mixed.transpose(1, 2).flatten(2)
