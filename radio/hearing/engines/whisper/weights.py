"""Read the weights of a Whisper model in CTranslate2's format."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

Weights = dict[str, NDArray[Any]]

_TYPES = ("float32", "int8", "int16", "int32", "float16")  # in the order of CTranslate2's ids
_FILE_VERSION = 6


def read_weights(path: Path) -> Weights:
    """The arrays in a CTranslate2 `model.bin`, mapped from disk. ValueError if it is not one."""
    weights: Weights = {}
    whole = np.memmap(path, np.uint8, "r")
    try:
        with path.open("rb") as file:
            if _number(file, "I") != _FILE_VERSION or _text(file) != "WhisperSpec":
                raise ValueError("not a Whisper model in CTranslate2's format")
            _number(file, "I")  # revision
            for _ in range(_number(file, "I")):
                name = _text(file)
                shape = [_number(file, "I") for _ in range(_number(file, "B"))]
                kind, size = _TYPES[_number(file, "B")], _number(file, "I")
                weights[name] = np.frombuffer(whole[file.tell() :][:size], kind).reshape(shape)
                file.seek(size, 1)
            for _ in range(_number(file, "I")):
                alias, name = _text(file), _text(file)
                weights[alias] = weights[name]
                if f"{name}_scale" in weights:
                    weights[f"{alias}_scale"] = weights[f"{name}_scale"]
    except (struct.error, LookupError) as error:
        raise ValueError("damaged, or of an unknown number type") from error
    return weights


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
