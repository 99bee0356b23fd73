"""Keeps the speech that was rendered ahead. It is compressed, and nothing is ever evicted."""

import io

import numpy as np

from radio import paths
from radio.errors import explained
from radio.screen_words import _
from radio.sound.encoding import OPUS, encode
from radio.sound.samples import Samples
from radio.speaking import processing
from radio.speaking.cache import read_sealed, sealed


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

        with av.open(io.BytesIO(content), "r", format=OPUS.container) as container:
            blocks = [frame.to_ndarray()[0] for frame in container.decode(audio=0)]
        return processing.resample(np.concatenate(blocks, dtype=np.float32), OPUS.rate)

    def put(self, key: str, samples: Samples) -> None:
        cure = _("make room there or make it writable, and run `radio render` again")
        with explained(_("Speech cannot be stored in {folder}", folder=self.folder), cure):
            paths.write_whole(self.folder / key, sealed(key, encode(samples, OPUS)))
