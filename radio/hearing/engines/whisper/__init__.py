"""The default ears: Whisper, asked how likely each live phrase is rather than for a transcript."""

from radio.hearing.engines.whisper.recogniser import Whisper

__all__ = ["Whisper"]
