"""The one way to a sound. The mode is checked here, and nowhere else needs to."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from radio.air import Tone
from radio.mode import Mode
from radio.session.actions import Action, OffAir, Play, PlayTone, SetStatic, SetVolume, Silence
from radio.session.lines import Beat, Equipment

FAINT = 0.3  # the static, while the line is open
DYING = 2.5  # seconds that the static takes to die


@dataclass(frozen=True)
class Knobs:
    """What the operator sets by voice."""

    mode: Mode = Mode.RUNNING
    volume: float = 0.0  # dB
    static: bool = True


class Output:
    def __init__(
        self,
        equipment: Equipment,
        knobs: Knobs,
        emit: Callable[[Action], None],
        attended: Callable[[], bool],
    ) -> None:
        self.wired, self.knobs, self.emit, self.attended = equipment, knobs, emit, attended
        self.lost: set[str] = set()  # devices
        self._static = 0.0
        self._tickets = 0
        self._on_air = False

    @property
    def equipment(self) -> Equipment:
        """The equipment in use. With the operator gone, there is no headset and no prompter."""
        wired = self.wired
        return wired if self.attended() else replace(wired, headset=False, prompter=False)

    @property
    def running(self) -> bool:
        return self.knobs.mode is Mode.RUNNING

    @property
    def private(self) -> bool:
        """Whether the operator can be told something that the room does not hear."""
        return self.equipment.headset and "headset" not in self.lost

    def turn(self, knobs: Knobs) -> None:
        before, self.knobs = self.knobs, knobs
        if not self.running:
            self._on_air = False
            self.emit(Silence())
        self.emit(SetVolume(knobs.volume, "room"))
        if self.wired.prompter:  # the headset follows only where it carries the whole script
            self.emit(SetVolume(knobs.volume, "headset"))
        if (before.mode, before.static) != (knobs.mode, knobs.static):
            self.static(self._static, 0.4 if before.mode is knobs.mode else 1.0)

    def static(self, level: float, fade: float = 1.0) -> None:
        self._static = level
        if self.running:
            self.emit(SetStatic(level if self.knobs.static else 0.0, fade))

    def tone(self, tone: Tone) -> None:
        if self.private or self.running:
            self.emit(PlayTone(tone, "headset" if self.private else "room"))

    def can_play(self, beat: Beat) -> bool:
        return beat.channel not in self.lost and (self.running or beat.line.way_out)

    def play(self, beat: Beat) -> int | None:
        """Start a beat, and give the ticket that its progress will carry; None if it must wait."""
        if not self.can_play(beat):
            return None
        if beat.line.effect == "static_dies":
            self.static(0.0, DYING)
        self._on_air |= self.running and beat.channel == "room"
        self._tickets += 1
        covered = self.running and self.knobs.static and beat.channel == "room" and not beat.soft
        self.emit(Play(self._tickets, beat, FAINT if covered else 0.0))
        return self._tickets

    def off_air(self) -> None:
        if self._on_air:
            self._on_air = False
            self.emit(OffAir())
