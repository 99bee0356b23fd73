"""Words a minute, from a story's first word to its last, and how even the level is."""

from collections.abc import Sequence

import numpy as np

from benchmarks.voice.script import told
from radio.packs import Story
from radio.sound import RATE
from radio.speaking.renderer import Renderer

SLOWEST, QUICKEST = 135, 155


def measure(stories: Sequence[Story], renderer: Renderer) -> bool:
    paces, levels, peak = {}, [], 0.0
    for story in stories:
        script = told(story)
        seconds = sum(said.pause for said in script[:-1])
        for said in script:
            samples = renderer.render(said.speech).result()
            seconds += len(samples) / RATE
            levels.append(10 * np.log10(np.square(samples).mean()))
            peak = max(peak, float(np.abs(samples).max()))
        paces[story.id] = 60 * sum(len(said.speech.text.split()) for said in script) / seconds
    outside = {name: pace for name, pace in paces.items() if not SLOWEST <= pace <= QUICKEST}
    print(
        f"Words a minute, {len(paces)} stories: {min(paces.values()):.1f} to "
        f"{max(paces.values()):.1f}, median {np.median(list(paces.values())):.1f}"
    )
    for name, pace in outside.items():
        print(f"  {name} is outside {SLOWEST} to {QUICKEST}: {pace:.1f}")
    print(
        f"Level of {len(levels)} sentences: {min(levels):.1f} to {max(levels):.1f} dBFS RMS, "
        f"highest peak {peak:.2f}"
    )
    return not outside
