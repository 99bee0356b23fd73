import gc

import av
import numpy as np

from radio.sound.encoding import OPUS, encode


def test_encoding_many_takes_does_not_pile_up_the_encoders_filters():
    gc.collect()
    gc.disable()
    try:
        for _ in range(10):
            encode(np.zeros(2000, np.float32), OPUS)
        left = [one for one in gc.get_objects() if type(one) is av.filter.Graph]
    finally:
        gc.enable()
    assert len(left) <= 1
