"""Cut sound into utterances, then choose among the live phrases or refuse.

Importing this is cheap: an engine's libraries load when its listener is opened.
"""

from radio.heard import OPERATOR, Embedding, Example, Heard
from radio.hearing.ears import EARS, open_listener
from radio.hearing.engines.phonemes import sound_alike
from radio.hearing.listener import Listener

__all__ = [
    "EARS",
    "OPERATOR",
    "Embedding",
    "Example",
    "Heard",
    "Listener",
    "open_listener",
    "sound_alike",
]
