"""Rewrites a graph's long convolutions so that they give the same result with less arithmetic.

ONNX Runtime multiplies every sample by every tap of a kernel, and most of Kokoro's time goes on
that. Here the signal is cut into overlapping blocks, and each is multiplied by the kernel as a
spectrum. This is the overlap-save method. It takes a quarter as many multiplications for 11 taps.
"""

from functools import cache

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import compose, helper, numpy_helper, parser

_BLOCK = 24  # samples; longer blocks need larger kernels, and were no quicker
_FEWEST_TAPS = 7  # with fewer, the transforms cost more than they save

# The comments give shapes, for C channels, T samples and S numbers in a spectrum. A convolution
# with a dilation of D is D separate ones, over every Dth sample.
_BY_BLOCKS = """
by_blocks (signal) => (result) {{
    channels = Reshape(signal, to_channels)                               # C, 1, T
    blocks = Conv <strides = [{step}], pads = {pads}> (channels, forward) # C, S * D, blocks
    rows = Reshape(blocks, to_rows)                                       # C, S, D * blocks
    spectra = Transpose <perm = [1, 0, 2]> (rows)                         # S, C, D * blocks
    products = MatMul(kernel, spectra)
    columns = Reshape(products, to_columns)                               # S, C * D * blocks
    samples = Gemm <transA = 1> (columns, inverse)
    phases = Reshape(samples, to_phases)                                  # C, D, T / D
    in_order = Transpose <perm = [0, 2, 1]> (phases)
    too_long = Reshape(in_order, to_signal)                               # 1, C, whole blocks
    length = Shape <start = 2> (signal)
    unbiased = Slice(too_long, start, length, time_axis)
    result = Add(unbiased, bias)
}}
"""


def speed_up(model: onnx.ModelProto) -> onnx.ModelProto:
    """A copy of the model, with each convolution rewritten that is long and keeps its shape."""
    graph = model.graph
    weights, nodes = {one.name: one for one in graph.initializer}, []
    for node in graph.node:
        if not _is_suitable(node, weights):
            nodes.append(node)
            continue
        kernel, bias = (numpy_helper.to_array(weights[name]) for name in node.input[1:])
        [dilation] = helper.get_node_attr_value(node, "dilations")
        part = compose.add_prefix_graph(_by_blocks(kernel, bias, dilation), f"{node.output[0]}/")
        weights |= {one.name: one for one in part.initializer}
        nodes.append(helper.make_node("Identity", [node.input[0]], [part.input[0].name]))
        nodes.extend(part.node)
        nodes.append(helper.make_node("Identity", [part.output[0].name], node.output))
    used = {name for node in nodes for name in node.input}
    kept = [one for name, one in weights.items() if name in used]
    rewritten = helper.make_graph(nodes, graph.name, graph.input, graph.output, kept)
    return helper.make_model(
        rewritten, opset_imports=model.opset_import, ir_version=model.ir_version
    )


def _is_suitable(node: onnx.NodeProto, weights: dict[str, onnx.TensorProto]) -> bool:
    if node.op_type != "Conv" or len(node.input) < 3 or node.input[1] not in weights:
        return False
    outputs, inputs, taps = weights[node.input[1]].dims
    strides, [dilation], pads = (
        helper.get_node_attr_value(node, name) for name in ("strides", "dilations", "pads")
    )
    centred = taps % 2 == 1 and pads == [taps // 2 * dilation] * 2
    return bool(centred and outputs == inputs and strides == [1] and taps >= _FEWEST_TAPS)


def _by_blocks(
    kernel: NDArray[np.float32], bias: NDArray[np.float32], dilation: int
) -> onnx.GraphProto:
    channels, _, taps = kernel.shape
    of_block, of_kernel, inverse = _transforms(taps)
    step, pad, size = (_BLOCK - taps + 1) * dilation, taps // 2 * dilation, len(of_block)
    graph = parser.parse_graph(_BY_BLOCKS.format(step=step, pads=[pad, pad + step - 1]))
    numbers = {
        "forward": np.kron(of_block, np.eye(dilation))[:, np.newaxis],
        "kernel": np.moveaxis(kernel @ of_kernel.T, 2, 0),
        "inverse": inverse,
        "bias": bias[:, np.newaxis],
    }
    shapes = {
        "to_channels": [channels, 1, -1],
        "to_rows": [channels, size, -1],
        "to_columns": [size, -1],
        "to_phases": [channels, dilation, -1],
        "to_signal": [1, channels, -1],
        "start": [0],
        "time_axis": [2],
    }
    for name, array in numbers.items():
        graph.initializer.append(numpy_helper.from_array(array.astype(np.float32), name))
    for name, shape in shapes.items():
        graph.initializer.append(numpy_helper.from_array(np.array(shape, np.int64), name))
    return graph


@cache
def _transforms(taps: int) -> tuple[NDArray[np.float64], ...]:
    """The matrices that make a block's spectrum, a kernel's, and samples of their product.

    ONNX has no complex numbers. One complex product follows from three real ones, so a spectrum
    holds each real part, each imaginary part and their sum.
    """
    fourier = np.fft.rfft(np.eye(_BLOCK), axis=0)
    # The first and last frequencies have no imaginary part.
    of_block = np.vstack([fourier.real, fourier.imag[1:-1], (fourier.real + fourier.imag)[1:-1]])
    of_kernel = np.vstack([fourier.real, -fourier.imag[1:-1], (fourier.real - fourier.imag)[1:-1]])
    of_kernel = of_kernel[:, :taps]
    # Solve for the sums of products in which output n gets tap k times sample n + k, and no more.
    products = np.stack([np.outer(*rows).ravel() for rows in zip(of_kernel, of_block, strict=True)])
    outputs = np.stack([np.eye(taps, _BLOCK, n).ravel() for n in range(_BLOCK - taps + 1)])
    return of_block, of_kernel, np.linalg.lstsq(products.T, outputs.T, rcond=None)[0]
