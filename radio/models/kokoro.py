"""Cuts Kokoro's published graph in two, between reading the text and speaking it.

The reader is cheap, and gives each phoneme its features and its length. The speaker does nearly
all the work. Apart, they let a sentence be read with the next one and then be spoken alone.
"""

import shutil
from pathlib import Path

READER, SPEAKER = "reader.onnx", "speaker.onnx"
# What passes between them, by the names in the published graph. Each has a place for each phoneme.
PROSODY = "/encoder/predictor/text_encoder/Concat_4_output_0"  # on axis 1
SOUNDS = "/encoder/text_encoder/Transpose_2_output_0"  # on axis 2
LENGTHS = "/encoder/Clip_output_0"  # on axis 1


def split(downloads: Path, into: Path) -> None:
    """Write the two graphs, beside the voices and the list of phonemes."""
    import onnx
    from onnx.utils import Extractor

    from radio.models.convolution import speed_up

    shutil.copytree(downloads, into, ignore=shutil.ignore_patterns("onnx"))
    [published] = downloads.glob("onnx/*.onnx")
    whole, between = Extractor(onnx.load(published)), [PROSODY, SOUNDS, LENGTHS]
    onnx.save(whole.extract_model(["input_ids", "style", "speed"], between), into / READER)
    onnx.save(speed_up(whole.extract_model([*between, "style"], ["waveform"])), into / SPEAKER)
