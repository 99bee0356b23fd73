"""Turn Whisper's published checkpoint into a folder in CTranslate2's format, with 8-bit weights.

faster-whisper reads the same format, so the stock engine can be run on the very same folder.
"""

import json
import shutil
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_Arrays = dict[str, NDArray[Any]]

_TYPE_IDS = {"float32": 0, "int8": 1, "int16": 2}
# How CTranslate2 is to run the decoder. Activation 3 is GELU.
_SWITCHES = {"activation": 3, "pre_norm": 1, "scale_embeddings": 0, "start_from_zero_embedding": 0}
_SWITCHES |= {"alibi": 0, "alibi_use_positive_positions": 0, "scale_alibi": 0}


def convert(published: Path, into: Path) -> None:
    """Write the converted model. The published files are kept, so a failed run can be repeated."""
    config = json.loads((published / "config.json").read_bytes())
    _write(into / "model.bin", _arrays(_checkpoint(published / "model.safetensors"), config))

    shutil.copyfile(published / "tokenizer.json", into / "tokenizer.json")
    tokenizer = json.loads((published / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    tokens += [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    settings = {
        "suppress_ids": config["suppress_tokens"],
        "suppress_ids_begin": config["begin_suppress_tokens"],
        "lang_ids": list(range(ids["<|startoftranscript|>"] + 1, ids["<|translate|>"])),
    }
    for name, content in (("vocabulary.json", tokens), ("config.json", settings)):
        (into / name).write_bytes(json.dumps(content, indent=2).encode())


def _checkpoint(path: Path) -> _Arrays:
    """Read a safetensors file of 32-bit floats: the index's length, the index, the numbers."""
    with path.open("rb") as file:
        index = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        numbers = np.fromfile(file, np.uint8)
    index.pop("__metadata__", None)
    arrays = {}
    for name, entry in index.items():
        values = numbers[slice(*entry["data_offsets"])].view("<f4")
        arrays[name.removeprefix("model.")] = values.reshape(entry["shape"])
    return arrays


def _arrays(checkpoint: _Arrays, config: dict[str, Any]) -> _Arrays:
    """Quantise the checkpoint's arrays, and give them CTranslate2's names."""
    arrays = {f"decoder/{name}": np.array(value, np.int8) for name, value in _SWITCHES.items()}
    arrays["decoder/alignment_heads"] = np.array(1, np.int16)
    arrays["decoder/alignment_layer"] = np.array(-1, np.int16)
    arrays |= _quantised("decoder/embeddings", checkpoint["decoder.embed_tokens.weight"])
    for side in ("encoder", "decoder"):
        arrays[f"{side}/num_heads"] = np.array(config[f"{side}_attention_heads"], np.int16)
        positions = checkpoint[f"{side}.embed_positions.weight"]
        arrays[f"{side}/position_encodings/encodings"] = positions
        for name, *sources in _parts(side, config[f"{side}_layers"]):
            parts = [checkpoint[f"{source}.weight"] for source in sources]
            # Whisper's key projections have no bias.
            none = np.zeros(len(parts[0]), np.float32)
            bias = np.concatenate([checkpoint.get(f"{source}.bias", none) for source in sources])
            if name.endswith("layer_norm"):
                arrays |= {f"{name}/gamma": parts[0], f"{name}/beta": bias}
            else:
                arrays |= {f"{name}/bias": bias, **_quantised(name, np.concatenate(parts))}
    return arrays


def _parts(side: str, layers: int) -> Iterator[tuple[str, ...]]:
    """Yield each part's name, then the names of the checkpoint's parts that are stacked in it."""
    attentions = [("self_attention", "self_attn", "q k v,out")]
    yield f"{side}/layer_norm", f"{side}.layer_norm"
    if side == "encoder":
        yield from ((f"encoder/conv{n}", f"encoder.conv{n}") for n in (1, 2))
    else:
        attentions.append(("attention", "encoder_attn", "q,k v,out"))
    for layer in range(layers):
        new, old = f"{side}/layer_{layer}", f"{side}.layers.{layer}"
        yield f"{new}/ffn/layer_norm", f"{old}.final_layer_norm"
        yield from ((f"{new}/ffn/linear_{n}", f"{old}.fc{n + 1}") for n in (0, 1))
        for ours, theirs, stacks in attentions:
            yield f"{new}/{ours}/layer_norm", f"{old}.{theirs}_layer_norm"
            for n, stack in enumerate(stacks.split(",")):
                yield (
                    f"{new}/{ours}/linear_{n}",
                    *(f"{old}.{theirs}.{p}_proj" for p in stack.split()),
                )


def _quantised(name: str, weight: NDArray[Any]) -> _Arrays:
    """Round a matrix to 8 bits, with each row scaled so that its largest value is 127."""
    rows = weight.reshape(len(weight), -1)
    peaks = np.abs(rows).max(axis=1)
    scale = 127 / np.where(peaks > 0, peaks, np.float32(127))
    rounded = np.rint(rows * scale[:, None]).astype(np.int8).reshape(weight.shape)
    return {f"{name}/weight": rounded, f"{name}/weight_scale": scale}


def _write(path: Path, arrays: _Arrays) -> None:
    """Write version 6 of CTranslate2's file, with revision 3 of its Whisper layout."""
    with path.open("wb") as file:
        file.write(struct.pack("<I", 6) + _text("WhisperSpec") + struct.pack("<II", 3, len(arrays)))
        for name, array in sorted(arrays.items()):
            header = (array.ndim, *array.shape, _TYPE_IDS[array.dtype.name], array.nbytes)
            file.write(_text(name) + struct.pack(f"<B{array.ndim}IBI", *header) + array.tobytes())
        alias = _text("decoder/projection/weight") + _text("decoder/embeddings/weight")
        file.write(struct.pack("<I", 1) + alias)


def _text(text: str) -> bytes:
    return struct.pack("<H", len(text) + 1) + text.encode() + b"\0"
