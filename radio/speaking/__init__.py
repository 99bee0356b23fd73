"""Turns text into samples, with voice profiles, the engines, radio colour and a cache."""

from typing import TYPE_CHECKING, Any

from radio.speaking.speech import BadRecording, Speech

if TYPE_CHECKING:
    from radio.speaking.renderer import Renderer, open_renderer

__all__ = ["BadRecording", "Renderer", "Speech", "open_renderer"]


def __getattr__(name: str) -> Any:
    # The renderer is imported on first use, so that a game with no sound does not load NumPy.
    if name in __all__:
        from radio.speaking import renderer

        return getattr(renderer, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
