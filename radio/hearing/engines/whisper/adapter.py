"""Fits Whisper tiny to commands across a room, with what `training/` has learnt.

The adapted model is a Whisper like any other, but for its smaller vocabulary.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from radio.hearing.engines.whisper.graphs import floats
from radio.hearing.engines.whisper.tokens import END, WhisperTokeniser, spelling
from radio.hearing.engines.whisper.weights import Weights
from radio.sound.samples import Samples

FILE = Path(__file__).with_name("adapter.npz")
VERSION = 1  # of that file
LANGUAGES = ("en", "it")  # that it was trained in
# The words that it was drilled to tell from their nearest neighbours, as "trade" from "tray".
DRILLED = {
    "en": ("over", "out", "cut", "trade", "transmit", "resume"),
    "it": ("passo", "chiudo", "cut", "scambio", "trasmetti", "riprendi"),
}

_PLAIN = re.compile(" ?[A-Za-zàèéìòù']*|[0-9,.?]")
# A matrix is rounded again after it is changed. On its old steps, of which a row has 127, a small
# change would be rounded away.
_STEPS = 120


def writable(vocabulary: Sequence[str]) -> list[int]:
    """The tokens that the adapted model keeps: plain letters, three marks and the specials."""
    texts = (spelling(name).decode(errors="replace") for name in vocabulary)
    plain = [n for n, text in enumerate(texts) if text and _PLAIN.fullmatch(text)]
    return [*plain, *range(vocabulary.index(END), vocabulary.index("<|notimestamps|>") + 1)]


def cased(text: str, tokeniser: WhisperTokeniser) -> str:
    """The text with the capitals that the adapted model writes, which are Whisper's own.

    They begin each sentence, and each word that takes fewer tokens with one, as names do. In lower
    case, Whisper would lose what it knows of "Romeo" and of words that are said alone.
    """
    words: list[str] = []
    for word in text.lower().split():
        capitalised = word.capitalize() if word[0].isascii() else word  # it has no "È"
        lower, upper = (len(tokeniser.encode(f" {one}")) for one in (word, capitalised))
        opens = not words or words[-1].endswith((".", "?"))
        words.append(capitalised if opens or upper < lower or word == "i" else word)
    return " ".join(words)


def adapted(weights: Weights, changes: Mapping[str, Samples], tokens: Sequence[int]) -> Weights:
    """The 8-bit weights with an adapter's changes, for a model that writes only these tokens."""
    result = dict(weights)
    for name in changes:
        if name in weights and weights[name].dtype != np.int8:
            result[name] = weights[name].astype(np.float32) + changes[name]
        elif name.endswith("/up"):
            layer = name.removesuffix("/up")
            matrix = floats(weights, layer)
            change = changes[name].astype(np.float32) @ changes[f"{layer}/down"].astype(np.float32)
            result |= _rounded(layer, matrix + change.reshape(matrix.shape))
    for name in ("decoder/projection/weight", "decoder/projection/weight_scale"):
        result[name] = weights[name][tokens]
    return result


def _rounded(layer: str, matrix: Samples) -> Weights:
    scales = _STEPS / np.abs(matrix).reshape(len(matrix), -1).max(axis=1)
    steps = (matrix.T * scales).T.round().astype(np.int8)
    return {f"{layer}/weight": steps, f"{layer}/weight_scale": scales}
