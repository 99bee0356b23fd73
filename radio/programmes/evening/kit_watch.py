"""What the set says about a game's kit: which it is, and whether to take one printed since."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace

from radio.game import Audience
from radio.journal.kit import KitChoice, PrintedKit, choice_record
from radio.journal.records import Record
from radio.journal.saved import Saved
from radio.language.verbs import Trait
from radio.session.actions import Note, Report, Work, Write
from radio.session.lines import Line
from radio.session.programme import Aside, Request, Requests
from radio.session.script import Script
from radio.text.sentences import plain

NewestKit = Callable[[], PrintedKit | None]  # reads the company's latest kit from the disk


def no_newer_kit() -> None:
    return None


class KitWatch:
    def __init__(
        self,
        script: Script,
        saved: Saved,
        newest_kit: NewestKit,
        record: Callable[[Record], Write],
    ) -> None:
        """`record` writes a line to the journal, which is the only way that a kit changes."""
        self._script, self._saved = script, saved
        self._newest_kit, self._record = newest_kit, record
        self._newest = newest_kit()
        self._offered: PrintedKit | None = None  # while the question waits for a yes or no
        self._last_offered: PrintedKit | None = None

    @property
    def choice(self) -> KitChoice:
        return self._saved.choice or KitChoice()

    def verbs(self) -> Sequence[str]:
        if self._offered:
            return tuple(Trait.YES_OR_NO)
        return ("new_kit",) if self._other() else ()

    def begin(self, *, is_news: bool) -> Generator[Request, None, list[Line]]:
        """Gives the lines to open with: which kit it is, if that `is_news` or may be in doubt."""
        yield from self._drop_spare_names()
        yield self._report()
        kit, other = self.choice.kit, self._other()
        if is_news:
            line = self._which()
        elif kit and other and other.at and other.at >= self._saved.at:
            line = self._about("which_kit_kept", kit)
        else:
            return []
        if not self._script.pack.features.kit_announcement:
            yield Note(plain(line.text))
            return []
        return [line]

    def look(self) -> Work:
        """Reads the record of kits on another thread. Its result is for `found`."""
        return Work("newest_kit", self._newest_kit)

    def found(self, newest: PrintedKit | None) -> Requests:
        self._newest = newest
        yield from self._drop_spare_names()

    def offer_if_due(self) -> Requests:
        if self._offer_is_due():
            yield from self.offer()

    def offer(self) -> Requests:
        if not (kit := self._other()):
            return
        self._last_offered, state = kit, self._saved.game.state
        if state.goal > kit.signals_a_code and not state.ledger.open_deck:
            line = self._script.line("refuse_goal_beyond_the_kit", count=kit.signals_a_code)
            yield Aside([line])
        else:
            self._offered = kit
            yield Aside([self._about("which_kit_offer", kit)])

    def answer(self, *, yes: bool) -> Requests:
        offered, self._offered = self._offered, None
        if yes:
            yield self._record(choice_record(KitChoice(offered)))
        elif not self.choice.kit:
            yield self._record(choice_record(KitChoice.without(offered)))
        yield self._report()
        lines = [self._which()]
        if yes and self._saved.game.state.gone:  # their Codes came from the other kit
            lines.append(self._script.line("which_kit_recount"))
        yield Aside([*lines, *self.goal_differs()] if yes else lines)

    def moved_on(self) -> None:
        """Withdraw the offer of a kit, since a later "yes" would answer something else."""
        self._offered = None

    def goal_differs(self) -> list[Line]:
        """What the players are told if their sheets give another goal than the game's."""
        kit, goal = self.choice.kit, self._saved.game.state.goal
        if not kit or kit.goal == goal:
            return []
        return [self._script.line("house_goal_differs", Audience.ROOM, printed=kit.goal, goal=goal)]

    def with_the_goal(self, lines: list[Line]) -> list[Line]:
        """The lines, with `goal_differs` after any talk on the rules."""
        for place, line in enumerate(lines):
            if line.key in ("rules", "rules_no_operator"):
                # It counts as part of the next cue, so that a restart in the rules keeps all of it.
                told = [replace(one, cue=(line.cue or 0) + 1) for one in self.goal_differs()]
                return [*lines[: place + 1], *told, *lines[place + 1 :]]
        return lines

    def _other(self) -> PrintedKit | None:
        """The company's latest kit, if it is not the game's and the operator could change to it."""
        state, newest = self._saved.game.state, self._newest
        if not newest or state.hosted or state.phase in ("epilogue", "debrief"):
            return None
        return None if newest.has_cards_of(self.choice.kit) else newest

    def _offer_is_due(self) -> bool:
        """Whether a game with no kit has yet to be asked, in this run, about the latest print."""
        other, last = self._other(), self._last_offered
        if not other or self.choice.kit or (last and last.at == other.at):
            return False
        return other.at != self.choice.declined

    def _drop_spare_names(self) -> Requests:
        """Forget the made-up Names once a kit is printed, as they may differ from its cards."""
        if self.choice.spare_names and self._offer_is_due():
            yield self._record(choice_record(KitChoice()))

    def _report(self) -> Report:
        kit = self.choice.kit
        return Report("kit", {"deal": kit and kit.seed, "box": kit and kit.box})

    def _which(self) -> Line:
        kit = self.choice.kit
        return self._about("which_kit", kit) if kit else self._script.line("which_kit_none")

    def _about(self, key: str, kit: PrintedKit) -> Line:
        return self._script.line(key, seed=kit.seed, box=kit.box)
