"""Whether the microphone works. The set must not run a room in which no stop could be heard."""

from typing import Literal

from radio.session.output import Output


class MicrophoneState:
    def __init__(self) -> None:
        self.fault: Literal["lost", "silent"] | None = None
        self._accepted = False  # the game has been stopped since, so going on is their own choice

    def change(self, what: Literal["lost", "silent", "back"]) -> None:
        self.fault = None if what == "back" else what
        self._accepted = False

    def reason_to_pause(self, output: Output) -> str | None:
        """The key of the line that says why the game must pause now. It is given once a fault."""
        if not self.fault or self._accepted or output.attended():
            return None
        self._accepted = True
        return f"mic_{self.fault}_pause" if output.running else None
