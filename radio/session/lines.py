"""Lines, and the beats that they are played in: where each goes, and in what size of piece."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from radio.game import Audience
from radio.text.sentences import Delivery, Sentence, plain, prompts, sentences

Channel = Literal["room", "headset"]

# The lines whose keys begin like this are barked, as on a parade ground.
_DRILLS = ("crawl_", "slap_", "march_", "sound_off_", "hold_up", "scapegoat")


@dataclass(frozen=True)
class Line:
    """One thing to be played: some words, a sound effect or a silence."""

    text: str = ""
    to: Audience = Audience.ROOM
    key: str = ""  # of the line in the pack, or the story's id
    pace: Delivery = "order"
    recording: Path | None = None
    echo: bool = False
    effect: Literal["sweep", "static_dies", "set_dies"] | None = None
    silence: float = 0.0  # seconds
    only: Channel | None = None  # for testing a device, or telling of another's loss
    cue: int | None = None  # its place among one command's cues, for picking it up after a crash
    skip: int = 0  # words that were heard before one
    way_out: bool = False  # of a stop: the only kind that is said in one, and quietly in the room
    quoted: range = range(0)  # the places of the words that are a Relative's own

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
    following: str = ""  # the sentence that it leads into, in a story

    @property
    def character(self) -> Literal["sergeant", "relative"] | None:
        """Who says it, if it is not the old comrade."""
        line = self.line
        if self.word in line.quoted:
            return "relative"
        return "sergeant" if line.pace == "order" and line.key.startswith(_DRILLS) else None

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
            pieces = [Sentence(phrase, 0.0) for phrase in prompts(line.text, self.language)]
        elif recorded:
            pieces = [Sentence(plain(line.text), 0.5)]
        else:
            pieces = sentences(line.text, line.pace, self.language)
        beats, word = [], 0
        for one in pieces:
            end = word + len(one.text.split())
            if end > line.skip:
                beats.append(
                    Beat(
                        line, channel, one.text, one.pause, word, repeated, recorded, one.following
                    )
                )
            word = end
        if beats and not repeated and not (self.audible and channel):
            # What is only read takes no time, and reads better in one piece.
            text = " ".join(beat.text for beat in beats) if line.skip else plain(line.text)
            return [Beat(line, channel, text, word=beats[0].word)]
        return beats
