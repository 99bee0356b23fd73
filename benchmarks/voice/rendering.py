"""How long `radio render` takes, and how much it stores. Run this on a quiet machine."""

import time
from collections.abc import Sequence

from benchmarks.memory import family, sampling
from radio import paths
from radio.sound import RATE
from radio.speaking import Speech
from radio.speaking.batch import BatchRenderer
from radio.speaking.rendered import RenderedSpeech

MOST = 0.5  # seconds for each second of speech, which is the target on two cores


def measure(speeches: Sequence[Speech], batch: BatchRenderer) -> bool | None:
    """Render what an earlier run has not, loading included. It gives None if that is nothing."""
    if not (jobs := batch.missing(batch.jobs(speeches))):
        return None
    began = time.perf_counter()
    with sampling(family, every=0.5) as sizes:
        batch.render(jobs, lambda job: None)
    took = time.perf_counter() - began
    seconds = sum(len(RenderedSpeech().get(job.key)) for job in jobs) / RATE
    size = sum((paths.rendered() / job.key).stat().st_size for job in jobs)
    print(
        f"Rendering {len(jobs)} sentences, {seconds / 60:.1f} minutes without their pauses: "
        f"{took / seconds:.2f} s for each second, {size / seconds * 3600 / 1e6:.0f} MB an hour, "
        f"{max(sizes) / 1e6:.0f} MB of memory at most"
    )
    return took / seconds <= MOST
