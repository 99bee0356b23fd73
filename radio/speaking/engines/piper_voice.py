"""Speaks with Piper, whose voices are neural models in ONNX files."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice

from radio.models.runtime import load_runtime
from radio.speaking.engines import Interrupted, SynthesisRequest
from radio.text.espeak_data import espeak_folder

_GAP = 0.3  # seconds between sentences, when a text holds several


class PiperEngine:
    any_thread = True

    def __init__(self, model: str) -> None:
        onnxruntime = load_runtime()
        # PiperVoice.load would take every core, and its own run cannot be interrupted.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # no two sentences are the same length
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._voice = PiperVoice(session=session, config=config, espeak_data_dir=espeak_folder())
        self._voice.phonemize("a")  # starts eSpeak, so that it fails now if it is going to
        self._run = onnxruntime.RunOptions()
        # Otherwise the arena stays as large as the longest sentence ever made it.
        self._run.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")

    def speak(self, request: SynthesisRequest) -> tuple[NDArray[np.float32], int]:
        self._run.terminate = False
        rate = self._voice.config.sample_rate
        gap = np.zeros(int(_GAP * rate), np.float32)
        parts = [gap]
        for phonemes in self._voice.phonemize(request.text):
            if phonemes:
                parts += [self._sentence(phonemes, request), gap]
        return np.concatenate(parts), rate

    def interrupt(self) -> None:
        self._run.terminate = True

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
        try:
            return np.asarray(self._voice.session.run(None, inputs, self._run)[0]).reshape(-1)
        except Exception as error:  # onnxruntime's errors share no narrower base
            if self._run.terminate:
                raise Interrupted from error
            raise

    def _speaker(self, name: str) -> int:
        config = self._voice.config
        if name in config.speaker_id_map:
            return config.speaker_id_map[name]
        if not name or (name.isdecimal() and int(name) < config.num_speakers):
            return int(name or 0)
        raise LookupError(f"the model has no speaker {name}")
