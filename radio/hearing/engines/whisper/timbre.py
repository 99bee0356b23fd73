"""Measures a voice with the first two layers of Whisper tiny. Later ones know less of the speaker.

Saved voices were measured with the stock weights, so these layers never have the adapter.
"""

from pathlib import Path

from radio.hearing.engines.whisper import graphs
from radio.hearing.engines.whisper.silence import encoder_inputs, stored_silence
from radio.hearing.engines.whisper.weights import read_weights
from radio.sound.samples import Samples


class Timbre:
    def __init__(self, path: Path) -> None:
        self._graph = graphs.first_layers(read_weights(path))
        self._weights = read_weights(path)
        self._silence = stored_silence(self._weights)[:1]

    def values(self, spectrogram: Samples) -> list[Samples]:
        """The attention values of each layer: heads x time x 64."""
        inputs = encoder_inputs(self._weights, spectrogram, self._silence)
        _, first, second = self._graph.run(None, inputs)
        return [first[:, -second.shape[1] :], second]
