"""The default ears: Whisper, fitted to the room and shown which phrases are live."""

from radio.hearing.engines.whisper.recogniser import Whisper

__all__ = ["Whisper"]
