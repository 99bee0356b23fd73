"""Turns text into samples, with voice profiles, the engines, radio colour and a cache.

`renderer` is not imported here, so that a game with no sound does not load it.
"""

from radio.speaking.speech import BadRecording, Speech

__all__ = ["BadRecording", "Speech"]
