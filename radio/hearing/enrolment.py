"""Learn a player from a sentence, when the operator is known by single words.

Embeddings of a like length are alike, whoever spoke. With only his whole sentence to go by, a
player is the nearest voice to the operator's own long commands.
"""

import numpy as np

from radio.heard import Embedding
from radio.hearing.engines.engine import Engine, Expected
from radio.sound.samples import MIC_RATE, Samples

_A_WORD = round(0.7 * MIC_RATE)
_MOST_PARTS = 5


def parts(engine: Engine, sound: Samples) -> tuple[Embedding, ...]:
    """The embedding of each word-long stretch of a sound, if it is long enough to have two."""
    if len(sound) < 2 * _A_WORD:
        return ()
    stretches = np.array_split(sound, round(len(sound) / _A_WORD))[:_MOST_PARTS]
    return tuple(engine.analyse(one, one, Expected()).embedding for one in stretches)
