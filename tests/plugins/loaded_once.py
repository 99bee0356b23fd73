"""Has each test process make only once what the program makes once an evening.

Hundreds of tests start a game, and each would load the built-in pack and Whisper, and compile the
same wordings again. Whatever is shared here depends only on its arguments, and never changes after
it is made. Any other pack or model is read afresh each time.
"""

from functools import cache, lru_cache

import pytest

from radio import models
from radio.hearing.engines import whisper
from radio.language import intent_reader, normalise
from radio.language.answers import numbers
from radio.packs import load
from radio.session import script


def once_for_the_path(read, usual):
    """Like `read`, but it reads the path `usual` only once."""
    once = cache(read)

    def read_or_recall(path, *more, **options):
        return (once if path == usual else read)(path, *more, **options)

    return read_or_recall


def once_for_each_vocabulary(build):
    """Like `build`, whose first argument is a vocabulary, which can be compared but not hashed."""
    seen = []

    @lru_cache(maxsize=128)
    def once(place, *more):
        return build(seen[place], *more)

    def build_or_recall(vocabulary, *more):
        if vocabulary not in seen:
            seen.append(vocabulary)
        frozen = (tuple(one) if isinstance(one, list) else one for one in more)
        return once(seen.index(vocabulary), *frozen)

    return build_or_recall


def pytest_configure(config):
    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)

    def share(module, name, wrap, *more):
        patch.setattr(module, name, wrap(getattr(module, name), *more))

    share(load, "read_pack", once_for_the_path, load.folder_of())
    share(whisper, "Whisper", once_for_the_path, models.folder("whisper-tiny"))
    share(script, "Phrasebook", once_for_each_vocabulary)
    share(intent_reader, "Parser", once_for_each_vocabulary)
    share(numbers, "Tokeniser", once_for_each_vocabulary)
    share(normalise, "fold", lru_cache(maxsize=100_000))
