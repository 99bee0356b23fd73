"""Take the loudspeaker's sound out of the microphone's. See docs/development/echo.md."""

from radio.hearing.echo.canceller import EchoCanceller

__all__ = ["EchoCanceller"]
