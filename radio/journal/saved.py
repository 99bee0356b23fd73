"""A game, as built from its records. Live play and replay both change it only through `apply`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from radio.game import Command, Cue, Game, Name, Tell, storytelling
from radio.game.turn import Draw
from radio.journal import migrate, records
from radio.journal.kit import KitChoice, choice_record, read_choice
from radio.journal.records import Header, Record
from radio.mode import Mode
from radio.packs.draw import StoryDraw
from radio.packs.pack import Pack


@dataclass(frozen=True)
class Played:
    """The cues that the game's opening, or one accepted command, gave."""

    cues: list[Cue]
    t: float
    cut_in: tuple[int, int] | None = None  # the place that the speech before it had reached


class Saved:
    def __init__(self, opening: Record) -> None:
        self.header = records.read_header(opening)
        self.game = Game(self.header.table, _drawn(opening))
        self.options = self.header.options
        self.choice = migrate.recorded_choice(opening, self.header.table.codes)
        self.played: list[Played] = []
        self.in_passing: list[Cue] = []  # the cues of the last command that let the speech go on
        self.t = 0.0
        # Which of the last command's cues is being said, and at which word; None after them all.
        self.place: tuple[int, int] | None = None
        self.untold: dict[str, int] = {}  # stories broken off, and at which word
        self.cut: set[str] = set()  # stories in whose Transmission a safety stop was called
        self.titles: dict[str, str] = {}
        self.names: dict[str, str] = {}  # as the Epilogue spoke them
        self._note(opening, self.game.opening, 0.0)
        # The rest describes the file that it was read from.
        self.at = self.header.started  # when the last line was written
        self.lines: list[bytes] = []  # the undamaged lines
        self.fault: Literal["torn", "damaged"] | None = None
        self.salvaged: list[Record] = []  # records from beyond the fault, not yet written again

    @property
    def unplayed(self) -> bool:
        return len(self.played) == 1 and not self.fault

    @property
    def story_in_hand(self) -> str | None:
        """The story that the room should be hearing now, if it has not heard it to the end."""
        state = self.game.state
        if state.step != "story" or state.confirming or state.partner or state.award_asked:
            return None
        return state.told[-1] if state.told[-1] in self.untold else None

    @property
    def told(self) -> list[str]:
        """Every story that was begun, even if it was then skipped or taken back."""
        return [cue.story for turn in self.played for cue in turn.cues if isinstance(cue, Tell)]

    def apply(self, t: float, record: Record) -> None:
        """Apply a record, or raise ValueError or Refusal if no game could have written it."""
        state = self.game.state
        if "command" in record:
            fields = records.need(record, "command", dict)
            command = records.read_command(fields, self.header.table.codes)
            cues = self.game.play(command, _drawn(record), t, judged=True)
            if storytelling.is_in_passing(command):
                self.in_passing = cues
            else:
                self._note(record, cues, t)
            left = command.verb == "skip_story" or command.skips or self.game.state.step != "story"
            if state.step == "story" and left and state.told[-1] in self.cut:
                self.untold.pop(state.told[-1], None)  # or a correction would bring it back
        elif "speaking" in record:
            place = records.mapping(record, "speaking", int)
            self.place = (place.get("cue", 0), place.get("word", 0)) if place else None
            if (story := self.story_in_hand) and not place:
                del self.untold[story]
            elif story and place.get("story"):
                self.untold[story] = place.get("word", 0)
        elif "kit" in record:
            self.choice = read_choice(record, self.header.table.codes)
            self.game.change_kit(self.choice.signals_a_code)
        else:
            before = self.options.mode
            self.options = records.read_options(records.need(record, "options", dict))
            if before != self.options.mode == Mode.CUT and state.phase == "transmission":
                self.cut.add(state.told[-1])
            self.cut.update(records.words(record, "cut"))
        self.t = t

    def _note(self, record: Record, cues: list[Cue], t: float) -> None:
        if story := records.maybe(record, "story", str, ""):
            self.titles[story] = records.maybe(record, "title", str, story)
            self.untold[story] = 0
        self.names |= records.mapping(record, "names", str)
        self.played.append(Played(cues, t, self.place))
        self.place = (0, 0)


def opening_record(header: Header, choice: KitChoice, pack: Pack) -> Record:
    game = Game(header.table, StoryDraw(pack, header.seed, header.heard))
    return records.header_record(header) | choice_record(choice) | _outcomes(game.opening, pack, {})


def judge(game: Game, command: Command, draw: Draw, pack: Pack, names: Mapping[str, str]) -> Record:
    """Build a command's record without changing the game, or raise Refusal if it is not allowed."""
    cues = game.copy().play(command, draw)
    return {"command": records.command_record(command)} | _outcomes(cues, pack, names)


def _outcomes(cues: Sequence[Cue], pack: Pack, names: Mapping[str, str]) -> Record:
    """Record the story drawn and the Names given, so that editing a pack cannot change the game."""
    record: Record = {}
    for cue in cues:
        if isinstance(cue, Tell):
            title = pack.stories[cue.story].title if cue.story else ""
            record |= {"story": cue.story, "title": title}
        elif isinstance(cue, Name) and cue.soldier in names:
            record.setdefault("names", {})[cue.soldier] = names[cue.soldier]
    return record


def _drawn(record: Record) -> Draw:
    return lambda state: records.need(record, "story", str)
