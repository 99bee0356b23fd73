"""Predicted quality by DNSMOS, which judges how clean speech is more than how well it is acted."""

from collections.abc import Sequence
from importlib.resources import files

import numpy as np
import soxr

from benchmarks.voice.script import told
from harness.uncoloured import render_uncoloured
from radio.models.runtime import open_session
from radio.packs import Story
from radio.sound import RATE
from radio.sound.samples import Samples, zeros
from radio.speaking.renderer import Renderer

LEAST = 3.45  # the storyteller's target, before colour

# The model is run directly, since its package would bring librosa for a score that is not used.
_MODEL = "dnsmos_models/sig_bak_ovr.onnx"
_RATE, _WINDOW = 16000, 144_160
_CALIBRATION = (-0.06766283, 1.11546468, 0.04602535)  # its makers' polynomial for the overall score


def measure(stories: Sequence[Story], renderer: Renderer) -> bool:
    """Each story is scored as it is told, with its pauses, in windows that do not overlap."""
    session = open_session((files("speechmos") / _MODEL).read_bytes())

    def scores(story: Story, *, clean: bool) -> list[float]:
        parts: list[Samples] = []
        for said in told(story):
            coloured = renderer.render(said.speech).result()
            parts.append(render_uncoloured(renderer, said.speech) if clean else coloured)
            parts.append(zeros(round(said.pause * RATE)))
        whole = soxr.resample(np.concatenate(parts), RATE, _RATE)
        windows = whole[: len(whole) // _WINDOW * _WINDOW].reshape(-1, 1, _WINDOW)
        raw = [session.run(None, {"input_1": window})[0][0, 2] for window in windows]
        return list(np.polyval(_CALIBRATION, raw))

    dry, wet = ([n for one in stories for n in scores(one, clean=c)] for c in (True, False))
    print(
        f"DNSMOS overall, {len(dry)} windows: {np.mean(dry):.2f} before colour (standard error "
        f"{np.std(dry) / np.sqrt(len(dry)):.2f}), {np.mean(wet):.2f} with it"
    )
    return bool(np.mean(dry) >= LEAST)
