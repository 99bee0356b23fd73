"""The devices, ears and voice that the flags ask for."""

from dataclasses import dataclass
from pathlib import Path

from radio.errors import RadioError
from radio.language.normalise import normal
from radio.screen_words import _

LONGEST_CALL_SIGN = 30


@dataclass(frozen=True)
class Config:
    """Holds the value of the command-line flag of each field's name."""

    voice: str | None = None
    room: str | None = None
    headset: str | None = None
    no_headset: bool = False
    record: Path | None = None
    mute: bool = False
    ears: str | None = None
    ears_model: str | None = None
    mic: str | None = None
    listen: Path | None = None
    typed: bool = False
    call_sign: str = ""
    push_to_talk: bool = False
    prompter: bool = False
    story_cues: bool = False

    def __post_init__(self) -> None:
        if self.call_sign and not (
            normal(self.call_sign) and len(self.call_sign) <= LONGEST_CALL_SIGN
        ):
            raise RadioError(_("--call-sign needs one short word, such as sunray."))

    def devices(self) -> dict[str, str]:
        """The real devices that the flags name, for a game to remember. "" means no headset."""
        names = {"mic": self.mic} if self.mic and not self.listen else {}
        if not (self.mute or self.record):
            names |= {"room": self.room} if self.room else {}
            if self.no_headset or self.headset:
                names["headset"] = "" if self.no_headset else self.headset or ""
        return names
