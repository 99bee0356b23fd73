"""How a programme keeps sound that the runtime would erase after half a minute."""

from copy import copy
from dataclasses import replace

from radio.heard import Heard


def kept(heard: Heard) -> Heard:
    """The utterance with a copy of its sound, which lasts as long as the programme holds it."""
    return replace(heard, sound=copy(heard.sound))
