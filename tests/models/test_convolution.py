"""A rewritten convolution gives what ONNX Runtime's own gives."""

import numpy as np
import pytest
from onnx import numpy_helper, parser

from radio.models.convolution import speed_up
from radio.models.runtime import open_session


def convolution(taps, dilation=1, stride=1, outputs=4):
    pads, rng = [taps // 2 * dilation] * 2, np.random.default_rng(taps)
    model = parser.parse_model(f"""
        <ir_version: 9, opset_import: ["": 20]>
        one (float[1, 4, T] x) => (float[1, {outputs}, U] y) {{
            y = Conv <strides = [{stride}], dilations = [{dilation}], pads = {pads}> (x, w, b)
        }}
    """)
    for name, shape in (("w", (outputs, 4, taps)), ("b", outputs)):
        weights = rng.standard_normal(shape, np.float32)
        model.graph.initializer.append(numpy_helper.from_array(weights, name))
    return model


@pytest.mark.parametrize("dilation", [1, 3, 5])
@pytest.mark.parametrize("taps", [7, 11])
def test_the_result_is_the_same_for_a_signal_of_any_length(taps, dilation):
    model = convolution(taps, dilation)
    quick = speed_up(model)
    assert "w" not in [one.name for one in quick.graph.initializer]
    sessions = [open_session(one.SerializeToString()) for one in (model, quick)]
    for length in range(1, 200):
        signal = np.random.default_rng(length).standard_normal((1, 4, length), np.float32)
        usual, rewritten = (session.run(None, {"x": signal})[0] for session in sessions)
        np.testing.assert_allclose(rewritten, usual, atol=1e-4)


@pytest.mark.parametrize(
    "model", [convolution(3), convolution(7, stride=2), convolution(7, outputs=2), convolution(8)]
)
def test_a_convolution_that_is_short_or_changes_the_shape_is_left_alone(model):
    assert speed_up(model).graph.node == model.graph.node
