"""What happened in a game, as it stands after every correction."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from radio import journal
from radio.game import Entry, State
from radio.journal import Saved, Unreadable
from radio.screen_words import _

ENDED = ("epilogue", "debrief")


@dataclass(frozen=True)
class Milestone:
    event: Literal["story", "memento", "sergeant", "trade"]
    t: int  # seconds into the evening
    title: str | None = None
    soldier: str | None = None
    partner: str | None = None
    signal: str | None = None  # the Signal that he won, or that he gave his partner
    story: str | None = None  # its id, which is not public


@dataclass(frozen=True)
class Winner:
    code: str
    name: str | None  # None if the machine did not know it


@dataclass(frozen=True)
class GameRecord:
    started: datetime
    seconds: int
    finished: bool
    damaged: bool  # the journal is damaged, so the record stops short
    begun: bool  # False if it was opened and never played
    codes: tuple[str, ...]
    hands: dict[str, tuple[str, ...]]
    winners: tuple[Winner, ...]
    timeline: tuple[Milestone, ...]
    saved: Saved

    @property
    def transmissions(self) -> int:
        return sum(event.event == "story" for event in self.timeline)

    def summary(self) -> dict[str, object]:
        """The game's main facts as JSON. These fields, and those of `whole`, are public."""
        return {
            "started": self.started.isoformat(),
            "seconds": self.seconds,
            "finished": self.finished,
            "damaged": self.damaged,
            "codes": self.codes,
            "winners": [{"code": one.code, "name": one.name} for one in self.winners],
        }

    def whole(self) -> dict[str, object]:
        timeline = [
            {
                key: value
                for key, value in vars(event).items()
                if value is not None and key != "story"
            }
            for event in self.timeline
        ]
        return self.summary() | {"hands": self.hands, "timeline": timeline}


def read_record(path: Path) -> GameRecord:
    """Read a journal's record, or raise RadioError if no game can be read there."""
    try:
        saved = journal.read(path)
    except OverflowError:
        raise Unreadable(
            _("{file} has an impossible date in it; mend that line.", file=path)
        ) from None
    state = saved.game.state
    finished = state.phase in ENDED
    return GameRecord(
        started=saved.header.started,
        seconds=round(saved.played[-1].t),
        finished=finished,
        damaged=saved.fault == "damaged",
        begun=len(saved.played) > 1,
        codes=state.table.codes,
        hands=dict(state.ledger.hands),
        winners=tuple(Winner(code, _name(saved, code)) for code in state.winners if finished),
        timeline=tuple(_timeline(saved)),
        saved=saved,
    )


def _name(saved: Saved, code: str) -> str | None:
    if saved.options.speak_name:  # he may have said one that is not the pack's
        return saved.options.names.get(code)
    return saved.names.get(code)


def _timeline(saved: Saved) -> list[Milestone]:
    first = saved.game.first
    events = [_story(saved, first, 0)] if first.told else []
    for entry in saved.game.entries:
        command, before, after, t = entry.command, entry.before, entry.after, round(entry.t)
        if command.verb == "skip_story" or command.skips:
            # It may have been skipped because it hurt somebody, so it leaves no trace.
            place = _latest_story(events)
            events[place] = _story(saved, after, events[place].t)
        elif after.transmissions > before.transmissions:
            events.append(_story(saved, after, t))
        elif command.verb == "takes":
            events.append(Milestone("memento", t, soldier=command.soldier, signal=command.signal))
        elif command.verb == "trade_giving":
            # A forgotten trade goes back into its own Reception.
            place = _latest_story(events) if before.phase == "transmission" else len(events)
            t = min(t, events[place].t) if events[place:] else t
            sergeant, partner = before.sergeant, command.soldier
            trade = Milestone("trade", t, soldier=sergeant, partner=partner, signal=command.signal)
            events.insert(place, trade)
        elif after.phase == "reception":
            _rank(events, entry)
    return events


def _rank(events: list[Milestone], entry: Entry) -> None:
    before, after = entry.before, entry.after
    opened = before.phase != "reception" or (before.traded and not after.traded)
    if not opened and after.sergeant == before.sergeant:
        return
    # Unless he left, a Sergeant who is replaced within a Reception was a mistake in the books.
    mistaken = not opened and before.sergeant in after.company
    if mistaken and events and events[-1].event == "sergeant":
        events.pop()
    if after.sergeant:
        events.append(Milestone("sergeant", round(entry.t), soldier=after.sergeant))


def _story(saved: Saved, state: State, t: int) -> Milestone:
    story = state.told[-1]
    return Milestone("story", t, title=saved.titles.get(story, story), story=story)


def _latest_story(events: list[Milestone]) -> int:
    return max(place for place, event in enumerate(events) if event.event == "story")
