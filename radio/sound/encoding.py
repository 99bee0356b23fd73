"""Compresses mono sound into the bytes of an audio file."""

import gc
import io
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from radio.sound.samples import RATE, Samples


class Encoding(NamedTuple):
    container: str
    codec: str
    rate: int
    bits_a_second: int
    options: Mapping[str, str]


OPUS = Encoding("ogg", "libopus", 48_000, 48_000, {})
# More players read ID3 2.3 than FFmpeg's default of 2.4.
MP3 = Encoding("mp3", "mp3", RATE, 64_000, {"id3v2_version": "3"})


def encode(samples: Samples, encoding: Encoding, **tags: str) -> bytes:
    import av  # it is slow to import, and a game never encodes

    # PyAV leaves 2 MB in a cycle of a few objects, too few to set off a collection for a long time.
    gc.collect(1)
    file = io.BytesIO()
    with av.open(file, "w", format=encoding.container, options=dict(encoding.options)) as container:
        container.metadata.update(tags)
        stream = container.add_stream(encoding.codec, rate=encoding.rate, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = encoding.bits_a_second
        frame = av.AudioFrame.from_ndarray(samples[np.newaxis], format="fltp", layout="mono")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
