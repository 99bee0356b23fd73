"""Speaks with Kokoro, a larger neural model than Piper's that is too slow to wait for."""

import json
import textwrap
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from radio.models.kokoro import LENGTHS, PROSODY, READER, SOUNDS, SPEAKER
from radio.speaking.engines import SynthesisRequest
from radio.speaking.engines.inference import Inference
from radio.speaking.engines.kokoro_phonemes import ACCENTS, Phonemiser

_RATE = 24000
_EDGE = 0  # the token at both ends of every input, which is spoken as silence
# In phonemes. The model takes 510 at once, and its memory grows with what it speaks.
_LONGEST, _LONGEST_CONTEXT = 200, 80
# Frames of 25 ms. Slow speech would lengthen the opening silence too, and fill it with an "uh".
_LONGEST_LEAD = 11
# Each sound comes 50 ms ahead of its phoneme's place, so the last 50 ms of a take belong to no
# phoneme. Kokoro may put a click there, which passes for a "t". This gain fades out before them.
_ENDING = np.pad(np.linspace(1, 0, _RATE // 100, dtype=np.float32), (0, _RATE // 20))
# A style has this many numbers for the sound of a voice, and as many again for its manner.
_TIMBRE = 128


class KokoroEngine:
    any_thread = True

    def __init__(self, model: str, threads: int) -> None:
        self._folder, self._inference = Path(model), Inference(threads)
        self._reader = self._inference.open(self._folder / READER)
        self._speaker = self._inference.open(self._folder / SPEAKER)
        self._tokens = json.loads((self._folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        self._phonemiser = Phonemiser()

    def speak(self, request: SynthesisRequest) -> tuple[NDArray[np.float32], int]:
        self._inference.begin()
        text = self._phonemiser.phonemes(request.text, request.speaker)
        # Kokoro draws out the last sound of its input, which turns "Out!" into "Outer!". So it is
        # always given something more to read.
        more = request.following or ACCENTS[request.speaker[0]].more_to_come
        following = self._phonemiser.phonemes(more, request.speaker)
        pieces = pairwise([*textwrap.wrap(text, _LONGEST), following[:_LONGEST_CONTEXT]])
        parts = [self._piece(piece, rest, request) for piece, rest in pieces]
        return np.concatenate([np.zeros(0, np.float32), *parts]), _RATE

    def interrupt(self) -> None:
        self._inference.interrupt()

    def _piece(self, piece: str, rest: str, request: SynthesisRequest) -> NDArray[np.float32]:
        """Read the phonemes of `piece` together with the `rest`, and speak only its own.

        What came before is not read, because the opening silence holds the start of the first
        word that is.
        """
        own = [_EDGE, *self._ids(piece)]
        ids = [*own, *self._ids(f" {rest}"), _EDGE]
        timbre = self._style(request.speaker, len(ids))[:_TIMBRE]
        manner = self._style(request.manner or request.speaker, len(ids))[_TIMBRE:]
        style = {"style": np.concatenate([timbre, manner])[np.newaxis]}
        speed = np.array([request.speed], np.float32)
        text = {"input_ids": np.array([ids], np.int64), "speed": speed}
        prosody, sounds, lengths = self._inference.run(self._reader, text | style)
        lengths[0, 0] = min(lengths[0, 0], _LONGEST_LEAD)
        said = [*range(len(own)), len(ids) - 1]
        read = {PROSODY: prosody[:, said], SOUNDS: sounds[:, :, said], LENGTHS: lengths[:, said]}
        samples = self._inference.run(self._speaker, read | style)[0].reshape(-1)
        samples[-len(_ENDING) :] *= _ENDING
        return samples

    def _ids(self, phonemes: str) -> list[int]:
        return [self._tokens[one] for one in phonemes if one in self._tokens]

    def _style(self, blend: str, tokens: int) -> NDArray[np.float32]:
        """The mean style of the voices that "+" joins. Each has one for every length of input."""
        files = (self._folder / "voices" / f"{name}.bin" for name in blend.split("+"))
        styles = [np.fromfile(file, "<f4").reshape(-1, 2 * _TIMBRE)[tokens - 3] for file in files]
        return np.asarray(np.mean(styles, axis=0), np.float32)
