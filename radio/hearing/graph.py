"""Write a small ONNX graph in memory, which spares users the `onnx` package.

The numbers given to `_field` are the field numbers of onnx.proto.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from radio.models.runtime import open_session

_TYPES = {"float32": 1, "uint8": 2, "int8": 3, "int64": 7}
_IR_VERSION, _OPSET = 8, 17

Operand = str | NDArray[Any] | np.generic


class Graph:
    """Collects the nodes of a graph. Values are known by name, and an array becomes a constant."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def input(self, name: str) -> str:
        self._parts.append(_field(11, _floats(name)))
        return name

    def output(self, value: str) -> None:
        self._parts.append(_field(12, _floats(value)))

    def __call__(self, operator: str, *operands: Operand, **attributes: int | Sequence[int]) -> str:
        """Add a node and name its result. `domain:Operator` reaches the runtime's own set."""
        domain, _, operator = operator.rpartition(":")
        node = b"".join(_field(1, self._name(operand)) for operand in operands)
        result = f"value{len(self._parts)}"
        # ONNX Runtime before 1.22 confuses nodes that have no names.
        node += _field(2, result) + _field(3, result) + _field(4, operator) + _field(7, domain)
        for name, value in attributes.items():
            if isinstance(value, int):
                typed = _field(3, value) + _field(20, 2)
            else:
                typed = b"".join(_field(8, item) for item in value) + _field(20, 7)
            node += _field(5, _field(1, name) + typed)
        self._parts.append(_field(1, node))
        return result

    def session(self) -> Any:
        """Load the finished graph into ONNX Runtime."""
        model = _field(1, _IR_VERSION) + _field(7, b"".join([_field(2, "graph"), *self._parts]))
        model += _field(8, _field(2, _OPSET)) + _field(8, _field(1, "com.microsoft") + _field(2, 1))
        self._parts.clear()
        return open_session(model)

    def _name(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        name = f"constant{len(self._parts)}"
        tensor = b"".join(_field(1, size) for size in operand.shape)
        tensor += _field(2, _TYPES[operand.dtype.name]) + _field(8, name)
        self._parts.append(_field(5, tensor + _field(9, operand.tobytes())))
        return name


def _floats(name: str) -> bytes:
    return _field(1, name) + _field(2, _field(1, _field(1, _TYPES["float32"])))


def _field(number: int, value: int | str | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value % (1 << 64))
    content = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(content)) + content


def _varint(value: int) -> bytes:
    groups = [value >> shift & 0x7F for shift in range(0, max(value.bit_length(), 1), 7)]
    return bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]])
