"""Whisper's encoder and decoder as ONNX graphs, on the int8 weights of a CTranslate2 model.

CTranslate2 can neither score a tree of tokens in one pass nor attend to stored keys, and the
engine's speed comes from both. Every attention here takes earlier keys and values as inputs.
Keys and values are heads x positions x 64.
"""

from typing import Any

import numpy as np

from radio.hearing.engines.whisper.weights import Weights
from radio.hearing.graph import Graph

HEAD = 64  # the width of an attention head, in every size of Whisper


def depth(weights: Weights, side: str) -> int:
    return sum(name.startswith(side) and name.endswith("ffn/linear_0/bias") for name in weights)


def bands(weights: Weights) -> int:
    return int(weights["encoder/conv1/weight"].shape[1])


def no_keys(weights: Weights) -> Any:
    return np.zeros((len(weights["decoder/layer_norm/beta"]) // HEAD, 0, HEAD), np.float32)


def floats(weights: Weights, name: str, rows: Any = slice(None)) -> Any:
    values = weights[f"{name}/weight"][rows].astype(np.float32)
    if f"{name}/weight_scale" in weights:
        values = (values.T / weights[f"{name}/weight_scale"][rows]).T
    return values


def encoder(weights: Weights) -> Any:
    """Build the encoder. It gives keys and values for its own layers, then for the decoder's."""
    layers = _Layers(weights)
    add = layers.graph
    x = layers.convolved()
    for n in range(depth(weights, "encoder")):
        x = layers.attend_to_self(x, f"encoder/layer_{n}", n, add.input(f"bias{n}"))
        x = layers.feed_forward(x, f"encoder/layer_{n}")
    x = layers.norm(x, "encoder")
    for n in range(depth(weights, "decoder")):
        for part in layers.heads(layers.linear(x, f"decoder/layer_{n}/attention/linear_1"), 2):
            add.output(part)
    return add.session()


def first_layers(weights: Weights) -> Any:
    """Build the start of the encoder. It gives one layer's keys, and two layers' values."""
    layers = _Layers(weights)
    add, name = layers.graph, "encoder/layer_1/self_attention"
    x = layers.attend_to_self(layers.convolved(), "encoder/layer_0", 0, add.input("bias0"))
    x = layers.norm(layers.feed_forward(x, "encoder/layer_0"), name)
    add.output(layers.heads(layers.linear(x, f"{name}/linear_0"), 3)[-1])
    return add.session()


def decoder(weights: Weights) -> Any:
    """Build the decoder. It gives each layer's keys and values, its last states, and the scores.

    There is a state and a row of scores for each row of `blend`, which weighs the `wanted` tokens.
    """
    layers = _Layers(weights)
    add = layers.graph
    x, mask = add.input("tokens"), add.input("mask")
    for n in range(count := depth(weights, "decoder")):
        x = layers.attend_to_self(x, f"decoder/layer_{n}", n, mask)
        if n == count - 1:  # the other rows have given all their keys and values
            x = add("Gather", x, add("Cast", add.input("wanted"), to=7))
        x = layers.attend_to_sound(x, f"decoder/layer_{n}", n)
        x = layers.feed_forward(x, f"decoder/layer_{n}")
    x = add("MatMul", add.input("blend"), layers.norm(x, "decoder"))
    add.output(x)
    add.output(add("LogSoftmax", layers.linear(x, "decoder/projection")))
    return add.session()


class _Layers:
    def __init__(self, weights: Weights) -> None:
        self.graph = Graph()
        self._weights = weights

    def constant(self, name: str) -> Any:
        return self._weights[name].astype(np.float32)

    def convolved(self) -> str:
        """The spectrogram as the encoder's first layer takes it."""
        add = self.graph
        x = add.input("mel")
        for stride in (1, 2):
            name = f"encoder/conv{stride}"
            kernel, bias = floats(self._weights, name), self.constant(f"{name}/bias")
            x = add("Conv", x, kernel, bias, pads=[1, 1], strides=[stride])
            x = add("com.microsoft:Gelu", x)
        x = add("Transpose", add("Squeeze", x, _ints(0)), perm=[1, 0])
        return add("Add", x, add.input("positions"))

    def linear(self, x: str, name: str) -> str:
        add, matrix = self.graph, self._weights[f"{name}/weight"]
        if matrix.dtype == np.int8:
            # Each row of x gets its own scale, as Whisper has a few huge activations. Both sides
            # are unsigned, since the signed product saturates on processors without VNNI.
            step, middle = np.float32(1 / 127), np.uint8(128)
            peak = add("ReduceMax", add("Abs", x), axes=[-1])
            rounded = add("QuantizeLinear", add("Div", x, peak), step, middle)
            unsigned = (matrix.view(np.uint8) ^ middle).T
            scales = 1 / self.constant(f"{name}/weight_scale")
            operands = (rounded, unsigned, step, scales, middle, middle)
            y = add("Mul", add("com.microsoft:MatMulIntegerToFloat", *operands), peak)
        else:
            y = add("MatMul", x, floats(self._weights, name).T)
        bias = f"{name}/bias"
        return add("Add", y, self.constant(bias)) if bias in self._weights else y

    def norm(self, x: str, name: str) -> str:
        gain, offset = (self.constant(f"{name}/layer_norm/{part}") for part in ("gamma", "beta"))
        return self.graph("LayerNormalization", x, gain, offset)

    def heads(self, x: str, parts: int) -> list[str]:
        add = self.graph
        x = add("Transpose", add("Reshape", x, _ints(0, parts, -1, HEAD)), perm=[1, 2, 0, 3])
        return [add("Gather", x, np.int64(part)) for part in range(parts)]

    def attend_to_self(self, x: str, layer: str, n: int, bias: str) -> str:
        add, name = self.graph, f"{layer}/self_attention"
        queries, keys, values = self.heads(self.linear(self.norm(x, name), f"{name}/linear_0"), 3)
        keys = add("Concat", add.input(f"keys{n}"), keys, axis=1)
        values = add("Concat", add.input(f"values{n}"), values, axis=1)
        add.output(keys)
        add.output(values)
        mixed = self._attend(queries, keys, values, bias)
        return add("Add", x, self.linear(mixed, f"{name}/linear_1"))

    def attend_to_sound(self, x: str, layer: str, n: int) -> str:
        add, name = self.graph, f"{layer}/attention"
        [queries] = self.heads(self.linear(self.norm(x, name), f"{name}/linear_0"), 1)
        sound = (add.input(f"sound_{part}{n}") for part in ("keys", "values", "bias"))
        return add("Add", x, self.linear(self._attend(queries, *sound), f"{name}/linear_2"))

    def feed_forward(self, x: str, layer: str) -> str:
        add, name = self.graph, f"{layer}/ffn"
        wide = add("com.microsoft:Gelu", self.linear(self.norm(x, name), f"{name}/linear_0"))
        return add("Add", x, self.linear(wide, f"{name}/linear_1"))

    def _attend(self, queries: str, keys: str, values: str, bias: str) -> str:
        add = self.graph
        queries = add("Mul", queries, np.float32(HEAD**-0.5))
        scores = add("Add", add("com.microsoft:FusedMatMul", queries, keys, transB=1), bias)
        mixed = add("MatMul", add("Softmax", scores), values)
        return add("Reshape", add("Transpose", mixed, perm=[1, 0, 2]), _ints(0, -1))


def _ints(*values: int) -> Any:
    return np.array(values, np.int64)
