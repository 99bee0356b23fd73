"""Renders a whole story as one piece of sound, to be listened to outside a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from radio.packs import Story
from radio.runtime.speech_of import speech_of
from radio.session.lines import Beat, Equipment
from radio.session.script import Script
from radio.sound.samples import RATE, Samples, zeros
from radio.speaking import BadRecording
from radio.speaking.renderer import Renderer

_LEAD_IN = 0.5  # seconds; Bluetooth earphones lose the start of a track
_AFTER_TITLE = 1.5


def story_audio(
    story: Story,
    script: Script,
    renderer: Renderer,
    advance: Callable[[float], object],
    notify: Callable[[str], object],
) -> Samples:
    """The title and the story. `advance` is given the share that is done, after each sentence."""
    parts = [_silence(_LEAD_IN)]
    for samples, share in _parts(story, script, renderer, notify):
        parts.append(samples)
        advance(share)
        for notice in renderer.notices():  # at once, so that nobody waits for the wrong voice
            notify(notice)
    return np.concatenate(parts)


def _parts(
    story: Story, script: Script, renderer: Renderer, notify: Callable[[str], object]
) -> Iterator[tuple[Samples, float]]:
    def said(beat: Beat, pause: float) -> Samples:
        return np.concatenate([renderer.render(speech_of(beat)).result(), _silence(pause)])

    # The lines are cut as in a game, so that what `radio render` made is found.
    beats, line = Equipment(language=script.pack.language).beats, script.story(story)
    for beat in beats(script.title(story)):
        yield said(beat, _AFTER_TITLE), 0
    if line.recording:
        try:
            yield said(beats(line)[0], _LEAD_IN), 1
            return
        except BadRecording as notice:
            notify(str(notice))
    told = beats(replace(line, recording=None))
    for place, beat in enumerate(told, 1):
        yield said(beat, beat.pause), place / len(told)


def _silence(seconds: float) -> Samples:
    return zeros(int(seconds * RATE))
