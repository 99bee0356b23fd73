"""The evening's books: every change to the game is written to the journal before it is answered."""

from dataclasses import replace
from functools import partial

from radio.game import Audience, Command, State
from radio.game.turn import Draw
from radio.journal.kit import KitChoice
from radio.journal.records import Record
from radio.journal.saved import Saved, judge
from radio.packs import Pack
from radio.packs.draw import StoryDraw
from radio.programmes.evening.paper import Paper
from radio.session.actions import Report, Write
from radio.session.lines import Beat
from radio.session.programme import Requests


class Books:
    def __init__(self, saved: Saved, pack: Pack) -> None:
        self.saved, self.game, self._pack = saved, saved.game, pack
        self.t = saved.t  # seconds of play, which do not count the time between two runs
        self._stories = StoryDraw(pack, saved.header.seed, saved.header.heard)

    @property
    def state(self) -> State:
        return self.game.state

    def enter(self, command: Command) -> Write:
        """Play a command, or raise Refusal and change nothing."""
        return self.record(judge(self.game, command, self.draw(), self._pack, self.paper().names))

    def record(self, record: Record, *, durable: bool = True) -> Write:
        """Change the game by one record, and give the request that saves it."""
        self.saved.apply(self.t, record)
        return Write(self.t, record, durable)

    def mark(self, beat: Beat | None) -> Requests:
        """Keep the place that the fiction has reached, so that a restart can pick it up."""
        place, record = None, None
        if beat:
            line = beat.line
            if line.cue is None or line.to is not Audience.ROOM or not line.text:
                return
            place, story = (line.cue, beat.word), line.pace == "story" and not line.echo
            record = {"cue": line.cue, "word": beat.word, "story": story}
        if place != self.saved.place:
            yield self.record({"speaking": record}, durable=False)

    def paper(self) -> Paper:
        paper = Paper.of(self.saved.choice or KitChoice())
        return replace(paper, names={**paper.names, **self.saved.names, **self.saved.options.names})

    def minutes_left(self) -> float | None:
        """What was left of the slot at the last entry.

        It does not run down between entries, so the story that was rendered ahead is the one drawn.
        """
        slot = self.saved.options.minutes
        return slot and slot - self.saved.played[-1].t / 60

    def draw(self) -> Draw:
        return partial(self._stories, cut=set(self.saved.cut), minutes_left=self.minutes_left())


def state_report(state: State, **more: object) -> Report:
    fields = {
        "phase": state.phase,
        "hands": {soldier: list(hand) for soldier, hand in state.ledger.hands.items()},
        "sergeant": state.sergeant,
        "winners": list(state.winners),
        "left": list(state.left),
        "goal": state.goal,
        "deck": None if state.ledger.open_deck else state.deck,
        "hosted": state.hosted,
    }
    return Report("state", fields | more)
