"""Keeps the speech that was rendered ahead. It is compressed, and nothing is ever evicted."""

import io

import numpy as np

from radio import paths
from radio.errors import explained
from radio.sound.samples import RATE, Samples
from radio.speaking import processing
from radio.speaking.cache import read_sealed, sealed

_BITS_A_SECOND = 48_000
_OPUS_RATE = 48_000


class RenderedSpeech:
    """Stores each take in a file, as Opus. PyAV is imported only when there is one to handle."""

    def __init__(self) -> None:
        self.folder = paths.rendered()

    def __contains__(self, key: str) -> bool:
        """Whether the take is there and undamaged."""
        return read_sealed(self.folder / key) is not None

    def get(self, key: str) -> Samples | None:
        if (content := read_sealed(self.folder / key)) is None:
            return None
        import av

        with av.open(io.BytesIO(content), "r", format="ogg") as container:
            blocks = [frame.to_ndarray()[0] for frame in container.decode(audio=0)]
        return processing.resample(np.concatenate(blocks, dtype=np.float32), _OPUS_RATE)

    def put(self, key: str, samples: Samples) -> None:
        import av

        content = io.BytesIO()
        with av.open(content, "w", format="ogg") as container:
            stream = container.add_stream("libopus", rate=_OPUS_RATE, layout="mono")
            stream.bit_rate = _BITS_A_SECOND
            frame = av.AudioFrame.from_ndarray(samples[np.newaxis], format="fltp", layout="mono")
            frame.sample_rate, frame.pts = RATE, 0
            container.mux([*stream.encode(frame), *stream.encode(None)])
        cure = "make room there or make it writable, and run `radio render` again"
        with explained(f"Speech cannot be stored in {self.folder}", cure):
            paths.write_whole(self.folder / key, sealed(key, content.getvalue()))
