"""What the set says about a game's kit: which it is, and whether to take one printed since."""

from collections.abc import Callable

from radio.game import Audience
from radio.journal.kit import KitChoice, PrintedKit
from radio.journal.saved import Saved
from radio.session.actions import Report, Work
from radio.session.lines import Line
from radio.session.script import Script

NewestKit = Callable[[], PrintedKit | None]  # reads the company's latest kit from the disk


def no_newer_kit() -> None:
    return None


class KitWatch:
    """It changes nothing itself. A game's kit changes only by a KitChoice in its journal."""

    def __init__(self, script: Script, saved: Saved, newest_kit: NewestKit) -> None:
        self._script, self._saved, self._newest_kit = script, saved, newest_kit
        self.newest = newest_kit()
        self.offered: PrintedKit | None = None  # while the question waits for a yes or no
        self._asked_unprompted: PrintedKit | None = None

    @property
    def choice(self) -> KitChoice:
        return self._saved.choice or KitChoice()

    @property
    def other(self) -> PrintedKit | None:
        """The company's latest kit, if it is not the game's and the operator could change to it."""
        state = self._saved.game.state
        if state.hosted or state.phase in ("epilogue", "debrief"):
            return None
        return None if not self.newest or self.newest.has_cards_of(self.choice.kit) else self.newest

    def look(self) -> Work:
        return Work("newest_kit", self._newest_kit)

    def should_offer(self) -> bool:
        """A game with no kit is asked about each new print, once in a run of the program."""
        other, asked = self.other, self._asked_unprompted
        if not other or self.choice.kit or (asked and asked.at == other.at):
            return False
        return other.at is not None and other.at != self.choice.declined

    def offer(self) -> list[Line]:
        self.offered = self._asked_unprompted = self.other
        return [self._about("which_kit_offer", self.offered)] if self.offered else []

    def answer(self, *, yes: bool) -> KitChoice:
        """The game's choice once he has answered."""
        offered, self.offered = self.offered, None
        if yes:
            return KitChoice(offered)
        return self.choice if self.choice.kit else KitChoice.without(offered)

    def report(self) -> Report:
        kit = self.choice.kit
        return Report("kit", {"deal": kit and kit.seed, "box": kit and kit.box})

    def which(self) -> list[Line]:
        if kit := self.choice.kit:
            return [self._about("which_kit", kit)]
        return [self._script.line("which_kit_none")]

    def kept(self) -> list[Line]:
        """For a game that is taken up after another kit was printed."""
        kit, other = self.choice.kit, self.other
        if kit and other and other.at and other.at >= self._saved.at:
            return [self._about("which_kit_kept", kit)]
        return []

    def goal_differs(self) -> list[Line]:
        kit, goal = self.choice.kit, self._saved.game.state.goal
        if not kit or kit.goal == goal:
            return []
        line = self._script.line("house_goal_differs", Audience.ROOM, printed=kit.goal, goal=goal)
        return [line]

    def _about(self, key: str, kit: PrintedKit) -> Line:
        return self._script.line(key, seed=kit.seed, box=kit.box)
