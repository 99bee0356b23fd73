"""Speaks with Piper, whose voices are neural models in ONNX files."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice

from radio.speaking.engines import SynthesisRequest
from radio.speaking.engines.inference import Inference
from radio.text.espeak_data import espeak_folder

_GAP = 0.3  # seconds between sentences, when a text holds several


class PiperEngine:
    any_thread = True

    def __init__(self, model: str, threads: int) -> None:
        # PiperVoice.load would take every core, and its own run cannot be interrupted.
        self._inference = Inference(threads)
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        session = self._inference.open(Path(model))
        self._voice = PiperVoice(session=session, config=config, espeak_data_dir=espeak_folder())
        self._voice.phonemize("a")  # starts eSpeak, so that it fails now if it is going to

    def speak(self, request: SynthesisRequest) -> tuple[NDArray[np.float32], int]:
        self._inference.begin()
        rate = self._voice.config.sample_rate
        gap = np.zeros(int(_GAP * rate), np.float32)
        parts = [gap]
        for phonemes in self._voice.phonemize(request.text):
            if phonemes:
                parts += [self._sentence(phonemes, request), gap]
        return np.concatenate(parts), rate

    def interrupt(self) -> None:
        self._inference.interrupt()

    def _sentence(self, phonemes: list[str], request: SynthesisRequest) -> NDArray[np.float32]:
        config, ids = self._voice.config, self._voice.phonemes_to_ids(phonemes)
        scales = [
            config.noise_scale * request.variation,
            config.length_scale / request.speed,
            config.noise_w_scale * request.variation,
        ]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        if config.num_speakers > 1:
            inputs["sid"] = np.array([self._speaker(request.speaker)], np.int64)
        return self._inference.run(self._voice.session, inputs)[0].reshape(-1)

    def _speaker(self, name: str) -> int:
        config = self._voice.config
        if name in config.speaker_id_map:
            return config.speaker_id_map[name]
        if not name or (name.isdecimal() and int(name) < config.num_speakers):
            return int(name or 0)
        raise LookupError(f"the model has no speaker {name}")
