"""Cut sound into utterances, then choose among the live phrases or refuse.

Importing this is cheap: an engine's libraries load when its listener is opened.
"""

from radio.hearing.ears import EARS, open_listener
from radio.hearing.heard import OPERATOR, Example, Heard, Imprint
from radio.hearing.listener import Listener
from radio.hearing.phonemes import sound_alike

__all__ = [
    "EARS",
    "OPERATOR",
    "Example",
    "Heard",
    "Imprint",
    "Listener",
    "open_listener",
    "sound_alike",
]
