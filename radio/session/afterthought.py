"""The last spoken command, for as long as its speaker may go on to take it back.

A clear command is obeyed at the first pause, so the "actually, no" of "transmit, actually, no" can
arrive after the game has moved on.
"""

from dataclasses import dataclass

from radio.game import Command
from radio.heard import OPERATOR, Heard
from radio.language.intent_reader import NEVER_UNDONE
from radio.session.actions import Write
from radio.session.programme import Requests

WITHIN = 2.0  # seconds. The listener allows a little less, and its clock can lag behind ours.
SAME_BREATH = 0.5  # seconds, in which nobody else could have answered the command


@dataclass
class LastCommand:
    words: str
    end: float
    entered: bool = False  # it went into the journal, so a correction would take back this one

    @classmethod
    def of(cls, command: Command, words: str, heard: Heard | None) -> "LastCommand | None":
        """The record of a command, or None if it was typed or no correction would undo it."""
        if heard is None or command.verb in NEVER_UNDONE:
            return None
        return cls(words, heard.end)

    def watch(self, requests: Requests) -> Requests:
        """Pass on the programme's answer to the command, and note whether it is saved."""
        for request in requests:
            self.entered |= isinstance(request, Write)
            yield request

    def is_followed_by(self, heard: Heard) -> bool:
        return heard.loose and heard.start - self.end <= WITHIN

    def is_surely_followed_by(self, heard: Heard, *, anybody: bool) -> bool:
        """Whether it is the same speaker, and not a player who cries "No!" at an award.

        `anybody` says that commands are being taken from any voice.
        """
        if heard.voice == OPERATOR or heard.start - self.end <= SAME_BREATH:
            return True
        return not (anybody or heard.not_operator) and len(heard.words.split()) > 1
