"""Finds out whether this computer is quick enough for the storyteller with nothing rendered."""

import time
from contextlib import closing, suppress
from pathlib import Path

from radio import models, paths
from radio.errors import explained
from radio.screen_words import _
from radio.speaking.profiles import STORYTELLER, load_profile
from radio.speaking.requests import request_for
from radio.speaking.speech import Speech
from radio.speaking.worker import EngineFailed, Worker

# It lasts nearly four seconds, so a computer that is this quick also keeps ahead of a story.
_SENTENCE = Speech("We carried him down to the river before it got light.", pace="story")
_LONGEST_WAIT = 2.0  # seconds, with loading, since the engine does not stay loaded in a game


def keeps_ahead() -> bool:
    """What the last trial found. There is none at the start of a game, which should not wait."""
    return _marker().exists()


def run_trial() -> bool:
    """Speak one sentence as a game would, and remember whether it came soon enough."""
    voice, quick = load_profile(STORYTELLER).voices["room"], False
    worker = Worker(voice.source.engine, str(models.folder(voice.source.model)))
    with closing(worker), suppress(EngineFailed):
        began = time.monotonic()
        worker.load()
        worker.speak(request_for(voice, _SENTENCE))
        quick = time.monotonic() - began < _LONGEST_WAIT
    with explained(
        _("Cannot save {file}", file=_marker()), _("set RADIO_HOME to a folder you can write to")
    ):
        if quick:
            paths.write_whole(_marker(), b"")
        else:
            _marker().unlink(missing_ok=True)
    return quick


def _marker() -> Path:
    return paths.home() / "live-storyteller"
