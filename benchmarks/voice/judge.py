"""Whisper small as the listener, and the comparison of what it heard with what was written."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import soxr
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from radio import models, paths
from radio.sound import RATE
from radio.sound.samples import Samples

_PROMPT = ("<|startoftranscript|>", "<|{language}|>", "<|transcribe|>", "<|notimestamps|>")
_RATE, _SECONDS = 16000, 30
# Whisper spells as an American. These apply to both texts, so they need not give real words.
_SPELLINGS = (
    (r"(?<=\w{3})our(?=(s|ed|ing|ite|ites|able)?\b)", "or"),
    (r"(?<=\w{2})tre(?=s?\b)", "ter"),
    (r"(?<=\w{3})is(?=(e|es|ed|ing)\b)", "iz"),
    (r"(?<=\w{3})ll(?=(ed|ing|er)\b)", "l"),
    (r"\bgrey", "gray"),
)


class Judge:
    """Greedy, with no prompt and no memory of the clip before. Transcripts are kept on disk."""

    def __init__(self, folder: Path, threads: int, language: str) -> None:
        model = models.fetch("whisper-small")
        self._folder, self._prompt = folder, [one.format(language=language) for one in _PROMPT]
        self._model = ctranslate2.models.Whisper(
            str(model), compute_type="int8", intra_threads=threads
        )
        self._tokens = Tokenizer.from_file(str(model / "tokenizer.json"))
        # The pack writes its numbers as words, so Whisper is made to as well.
        self._digits = [
            number
            for token, number in self._tokens.get_vocab(with_added_tokens=False).items()
            if re.search("[0-9]", token)
        ]

    def hear(self, clips: Sequence[Samples]) -> list[str]:
        """Each clip is at most 30 seconds long. Several at once are decoded faster."""
        files = [self._folder / hashlib.sha256(clip.tobytes()).hexdigest() for clip in clips]
        new = {file: clip for file, clip in zip(files, clips, strict=True) if not file.exists()}
        if new:
            features = np.stack([_features(clip) for clip in new.values()])
            results = self._model.generate(
                ctranslate2.StorageView.from_array(features),
                [self._prompt] * len(new),
                beam_size=1,
                suppress_tokens=[-1, *self._digits],
            )
            for file, result in zip(new, results, strict=True):
                paths.write_whole(file, self._tokens.decode(result.sequences_ids[0]).encode())
        return [file.read_text("utf-8") for file in files]


def words(text: str) -> list[str]:
    """Without case, punctuation or British spelling. Homophones still count as errors."""
    text = re.sub("['\u2019]", "", text.lower())
    for british, american in _SPELLINGS:
        text = re.sub(british, american, text)
    return re.findall(r"\w+", text)


def _features(clip: Samples) -> Samples:
    samples = soxr.resample(clip, RATE, _RATE)
    samples = np.pad(samples, (0, _SECONDS * _RATE - len(samples)))
    return np.ascontiguousarray(FeatureExtractor()(samples)[:, : _SECONDS * 100], np.float32)
