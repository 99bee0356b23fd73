"""The room's voice without its radio colour, to compare with the voice as it is played."""

from dataclasses import replace

from radio.sound.samples import Samples
from radio.speaking import Speech
from radio.speaking.renderer import Renderer


def render_uncoloured(renderer: Renderer, speech: Speech) -> Samples:
    """Render the same take that `renderer` would play. Nothing else may be using it meanwhile."""
    profile, renderer.profile = renderer.profile, replace(renderer.profile, colour=None)
    try:
        return renderer.render(speech).result(120)
    finally:
        renderer.profile = profile
