"""Lines, and the beats that they are played in: where each goes, and in what size of piece."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from radio.game import Audience
from radio.text.sentences import Delivery, plain, prompts, sentences

Channel = Literal["room", "headset"]


@dataclass(frozen=True)
class Line:
    """One thing to be played: some words, a sound effect or a silence."""

    text: str = ""
    to: Audience = Audience.ROOM
    key: str = ""  # of the line in the pack, or the story's id
    pace: Delivery = "order"
    speed: float = 1.0
    recording: Path | None = None
    echo: bool = False
    effect: Literal["sweep", "static_dies", "set_dies"] | None = None
    silence: float = 0.0  # seconds
    only: Channel | None = None  # for testing a device, or telling of another's loss
    cue: int | None = None  # its place among one command's cues, for picking it up after a crash
    skip: int = 0  # words that were heard before one
    way_out: bool = False  # of a stop: the only kind that is said in one, and quietly in the room

    @property
    def role(self) -> Literal["fiction", "aid"]:
        # The storyteller's answer to a question goes to the operator if he speaks the lines.
        answer = self.key.partition("_")[0] == "answer"
        return "fiction" if self.to is Audience.ROOM or answer else "aid"


@dataclass(frozen=True)
class Beat:
    """The piece of a Line that is played in one go: a sentence, or a prompter's phrase."""

    line: Line
    channel: Channel | None  # None is the screen
    text: str = ""
    pause: float = 0.0
    word: int = 0  # how many of the line's words come before it
    repeated: bool = False  # the operator says it after the machine
    recorded: bool = False  # the line's recording is played for it

    @property
    def soft(self) -> bool:
        """Whether it is an aid that the room overhears. The speaker is tested at full strength."""
        return self.channel == "room" and self.line.role == "aid" and self.line.key != "check_room"


@dataclass(frozen=True)
class Equipment:
    """What a session has to speak and listen with."""

    audible: bool = True
    headset: bool = False
    prompter: bool = False
    mic: bool = False
    realtime: bool = True  # False when files stand in for every device
    piped: bool = False  # the commands come from a pipe, so nobody can be hesitating
    call_sign: str = ""
    push_to_talk: bool = False
    language: str = "en"  # whose abbreviations end no sentence

    def channel(self, line: Line) -> Channel | None:
        if line.only:
            return line.only
        if line.to is Audience.ROOM:
            return "headset" if self.prompter and line.text else "room"
        if self.headset:
            return "headset"
        return "room" if line.to is Audience.OPERATOR else None

    def beats(self, line: Line) -> list[Beat]:
        channel = self.channel(line)
        if not line.text:
            return [Beat(line, channel, pause=line.silence)]
        repeated = self.prompter and line.to is Audience.ROOM
        recorded = bool(line.recording) and self.audible and not repeated
        if repeated:
            pieces = [(phrase, 0.0) for phrase in prompts(line.text, self.language)]
        elif recorded:
            pieces = [(plain(line.text), 0.5)]
        else:
            cut = sentences(line.text, line.pace, self.language)
            pieces = [(one.text, one.pause) for one in cut]
        beats, word = [], 0
        for text, pause in pieces:
            after = word + len(text.split())
            if after > line.skip:
                beats.append(Beat(line, channel, text, pause, word, repeated, recorded))
            word = after
        if beats and not repeated and not (self.audible and channel):
            # What is only read takes no time, and reads better in one piece.
            text = " ".join(beat.text for beat in beats) if line.skip else plain(line.text)
            return [Beat(line, channel, text, word=beats[0].word)]
        return beats
