"""Turns the session's beats into what the voice is asked for."""

from radio.session.lines import Beat
from radio.speaking import Speech


def speech_of(beat: Beat) -> Speech:
    line, channel = beat.line, beat.channel or "room"
    if beat.repeated:
        return Speech(beat.text, channel, speed=line.speed)
    return Speech(
        beat.text,
        "aid" if beat.soft else channel,
        line.pace,
        line.speed,
        recording=line.recording if beat.recorded else None,
        echo=line.echo,
        character=beat.character,
        following=beat.following,
    )
