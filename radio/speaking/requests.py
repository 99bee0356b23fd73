"""Says what an engine is asked for, to speak a Speech in a voice, and where the result is filed."""

from collections.abc import Callable
from dataclasses import replace

from radio.speaking import processing
from radio.speaking.cache import key_of
from radio.speaking.engines import SynthesisRequest
from radio.speaking.engines.table import ENGINES
from radio.speaking.profiles import Voice
from radio.speaking.speech import Speech


def reworded(speech: Speech, spoken: Callable[[str], str]) -> Speech:
    """The speech with all its text as `spoken` rewrites it for an engine."""
    return replace(speech, text=spoken(speech.text), following=spoken(speech.following))


def request_for(voice: Voice, speech: Speech) -> SynthesisRequest:
    speed = (voice.story if speech.pace == "story" else voice.order) * speech.speed
    # The pitch is shifted by playing the line faster, so it is spoken slower to match.
    speed = round(min(max(speed, 0.4), 2.5) / processing.pitch_ratio(voice.pitch), 3)
    if ENGINES[voice.source.engine].reads_context:
        return SynthesisRequest(
            speech.text, speed, 0.0, voice.speaker, voice.manner, speech.following
        )
    return SynthesisRequest(speech.text, speed, voice.variation, voice.speaker)


def speech_key(fingerprint: str, voice: Voice, speech: Speech) -> str:
    return key_of(fingerprint, request_for(voice, speech))
