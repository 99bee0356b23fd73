"""Stands in for the rest of Whisper's window, so that a short sound costs little.

Whisper was trained on 30-second windows. Given less it repeats itself and cannot tell where an
utterance ends. The rest of the window is always silence, though, so its keys and values are
worked out once, merged into a few weighted ones, and offered to every attention layer.
"""

import hashlib
import io
import zipfile
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from radio import paths
from radio.hearing.audio.signal import HOP, log_mel
from radio.hearing.engines.whisper import graphs
from radio.hearing.engines.whisper.weights import Weights
from radio.sound.samples import Samples

WINDOW = 3000  # spectrogram columns in Whisper's 30 seconds
_AFTERMATH = 30  # columns of true silence that are encoded after a sound
_FROM = 150  # encoder positions; those before it are usually taken by the sound
_KEYS = 128
_TOP, _RANGE = 1.1, 8  # the loudest value of a spectrogram, and the powers of ten kept below it


class Silence(NamedTuple):
    """What one attention layer sees of the silence. Each array has a row for each head."""

    keys: Samples
    values: Samples
    bias: Samples


def spectrogram(samples: Samples, bands: int = 80) -> Samples:
    """Whisper's input, as far as a little after the sound. The level makes no difference."""
    columns = min(WINDOW, (len(samples) // HOP + _AFTERMATH) // 2 * 2)
    mel = log_mel(np.pad(samples, (0, (_AFTERMATH + 2) * HOP)), bands)[:, :columns]
    return np.asarray(np.maximum(mel - mel.max(), -_RANGE) / 4 + _TOP)


def stored_silence(weights: Weights) -> list[Silence]:
    """The silence for each layer of the encoder and then of the decoder. It is kept on disk."""
    recipe = repr((_FROM, _KEYS, _TOP, _RANGE)).encode()
    model = weights["encoder/layer_0/ffn/linear_0/weight"].tobytes()
    model += weights["decoder/layer_0/attention/linear_1/weight"].tobytes()
    path = paths.cache() / "hearing" / f"{hashlib.sha256(recipe + model).hexdigest()[:16]}.npz"
    with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), np.load(path) as stored:
        parts = list(stored.values())
        return list(map(Silence, parts[::3], parts[1::3], parts[2::3]))
    silence = _worked_out(weights)
    with suppress(OSError):
        np.savez(packed := io.BytesIO(), *(part for layer in silence for part in layer))
        paths.write_whole(path, packed.getvalue())
    return silence


def encoder_inputs(weights: Weights, mel: Samples, silence: list[Silence]) -> dict[str, Samples]:
    """The inputs of a graph that has as many encoder layers as there is silence for."""
    count = mel.shape[1] // 2
    positions = weights["encoder/position_encodings/encodings"][:count]
    inputs = {"mel": mel[None], "positions": positions.astype(np.float32)}
    for n, layer in enumerate(silence):
        inputs[f"keys{n}"], inputs[f"values{n}"] = layer.keys, layer.values
        inputs[f"bias{n}"] = with_sound(layer.bias, count)
    return inputs


def with_sound(bias: Samples, positions: int) -> Samples:
    """The bias for the silence's keys, and then for those of a sound."""
    return np.concatenate([bias, np.zeros((len(bias), 1, positions), np.float32)], axis=2)


def _worked_out(weights: Weights) -> list[Silence]:
    quiet = np.full((graphs.bands(weights), WINDOW), _TOP - _RANGE / 4, np.float32)
    nothing = graphs.no_keys(weights)
    none = [Silence(nothing, nothing, nothing[:, None, :, 0])] * graphs.depth(weights, "encoder")
    outputs = graphs.encoder(weights).run(None, encoder_inputs(weights, quiet, none))
    found = [part[:, _FROM:] for part in outputs]
    return [
        Silence(
            *(np.array(part, np.float32) for part in zip(*map(_merge, keys, values), strict=True))
        )
        for keys, values in zip(found[::2], found[1::2], strict=True)
    ]


def _merge(keys: Samples, values: Samples) -> tuple[Samples, Samples, Samples]:
    """Cluster one head's keys. A bias of log(size) gives each cluster its members' attention."""
    centres = keys[np.linspace(0, len(keys) - 1, _KEYS).astype(int)]
    for _ in range(6):
        nearest = (np.square(centres).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)
        members = np.eye(_KEYS, dtype=np.float32)[nearest].T
        sizes = members.sum(axis=1, keepdims=True) + 1e-9
        centres = members @ keys / sizes
    return centres, members @ values / sizes, np.log(sizes).T
