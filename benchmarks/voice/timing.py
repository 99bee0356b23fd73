"""How soon speech starts, and what the worker costs. Run this on a quiet machine."""

import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import psutil

from benchmarks.memory import family, resident, sampling
from benchmarks.voice.script import told
from radio.packs import Pack, Story
from radio.speaking import Speech
from radio.speaking.profiles import Profile
from radio.speaking.renderer import Renderer

SOONER = 10  # the target

_GREETING = Speech("Good evening.")


def measure(stories: Sequence[Story], profile: Profile, pack: Pack) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with (
            Renderer(profile, pack.pronounce, cache=Path(folder)) as renderer,
            sampling(_workers, every=0.05) as sizes,
        ):
            renderer.render(_GREETING).result()
            uncached = time.perf_counter() - began
            times = {story.id: _start_and_whole(story, renderer) for story in stories}
            at_rest = resident(_workers()) / 2**20
        began = time.perf_counter()
        with Renderer(profile, pack.pronounce, cache=Path(folder)) as renderer:
            renderer.render(_GREETING).result()
            cached = time.perf_counter() - began
    starts, wholes = zip(*times.values(), strict=True)
    ratios = {name: whole / start for name, (start, whole) in times.items()}
    worst = min(ratios, key=ratios.__getitem__)
    print(
        f"Start of {len(times)} uncached stories: median {median(starts):.2f} s against "
        f"{median(wholes):.1f} s to render whole; {median(ratios.values()):.0f} times sooner, "
        f"at least {ratios[worst]:.1f} ({worst})"
    )
    print(f"Opening the voice to its first line: {uncached:.2f} s, or {cached:.3f} s if cached")
    most = max(sizes) / 2**20
    print(f"Worker's memory: {most:.0f} MB at most, {at_rest:.0f} MB at rest afterwards")
    return ratios[worst] >= SOONER


def _start_and_whole(story: Story, renderer: Renderer) -> tuple[float, float]:
    began, ready = time.perf_counter(), []
    for said in told(story):
        renderer.render(said.speech).result()
        ready.append(time.perf_counter() - began)
    return ready[0], ready[-1]


def _workers() -> list[psutil.Process]:
    return family()[1:]
