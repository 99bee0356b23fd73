"""Turns the session's beats into what the voice is asked for."""

from collections.abc import Mapping
from dataclasses import replace

from radio.game import Table
from radio.game.state import GOAL
from radio.journal.kit import KitChoice
from radio.journal.shelf import stories_heard
from radio.packs import Pack
from radio.programmes.evening.foreseeable import foreseeable_beats
from radio.programmes.evening.paper import Paper
from radio.session.lines import Beat
from radio.session.script import Script
from radio.speaking import Speech


def speech_of(beat: Beat, speed: float = 1.0) -> Speech:
    line, channel = beat.line, beat.channel or "room"
    if beat.repeated:
        return Speech(beat.text, channel, speed=speed)
    return Speech(
        beat.text,
        "aid" if beat.soft else channel,
        line.pace,
        speed,
        recording=line.recording if beat.recorded else None,
        echo=line.echo,
        character=beat.character,
        following=beat.following,
    )


def foreseeable_speech(
    pack: Pack,
    codes: tuple[str, ...],
    choice: KitChoice,
    names: Mapping[str, str],
    call_sign: str = "",
) -> list[Speech]:
    """All that an evening with this kit and these Names can be known to say."""
    script, paper = Script(pack, codes, call_sign=call_sign), replace(Paper.of(choice), names=names)
    table = Table(codes, max(GOAL, choice.kit.goal) if choice.kit else GOAL)
    beats = foreseeable_beats(script, table, paper, choice.kit, stories_heard())
    return list(dict.fromkeys(map(speech_of, beats)))
