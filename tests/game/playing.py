"""A game played in the operator's own phrases, and answered in the built-in pack's words."""

from functools import cache

import pytest

from radio.game import Audience, Game, Name, Refusal, Say, Table, Tell, guidance
from radio.language.phrasebook import Phrasebook
from radio.packs import load_pack
from radio.packs.draw import StoryDraw
from radio.packs.wording import Wording

CODES = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")
any_company = pytest.mark.parametrize("fallen", [3, 4, 5, 6])

pack = cache(load_pack)


@cache
def phrasebook(fallen):
    return Phrasebook(pack().vocabulary, CODES[:fallen])


class Play:
    def __init__(self, start="reception", fallen=4, goal=4, seed=0, **table):
        self.codes = CODES[:fallen]
        self.book = phrasebook(fallen)
        self.draw = StoryDraw(pack(), seed, {})
        self.game = Game(Table(self.codes, goal, start, **table), self.draw)
        self.wording = Wording(pack(), self.codes, seed)
        self.minutes = 0.0
        self.cues = [*self.game.opening, guidance.prompt(self.game.state)]

    def say(self, phrases):
        """Commands with commas between them. `cues` then has the last answer and its prompt."""
        for phrase in phrases.split(","):
            command = self.book.parse(phrase)
            assert command, f"{phrase!r} is no command"
            self.cues = self.game.play(command, self.draw, self.minutes * 60)
            if self.state.step != "closed":
                self.cues.append(guidance.prompt(self.state))
        return self

    def win(self, *awards):
        """A whole Transmission for each "alpha takes bravo"."""
        for award in awards:
            self.say(f"transmit, {award}, out")
        return self

    def refuses(self, phrase):
        """The reason, as it is spoken."""
        before = self.state, list(self.game.entries)
        with pytest.raises(Refusal) as refusal:
            self.say(phrase)
        assert (self.state, self.game.entries) == before
        return self.wording.say(refusal.value.reason).text

    def listens_for(self, phrase):
        return self.book.parse(phrase).verb in self.game.live()

    def words(self, *audiences):
        lines = (cue for cue in self.cues if isinstance(cue, Say) and cue.to in audiences)
        return " ".join(self.wording.say(cue, peek=True).text for cue in lines)

    @property
    def room(self):
        return self.words(Audience.ROOM)

    @property
    def operator(self):
        return self.words(Audience.OPERATOR)

    @property
    def hints(self):
        return self.words(Audience.PRIVATE)

    @property
    def keys(self):
        return [cue.key for cue in self.cues if isinstance(cue, Say)]

    @property
    def stories(self):
        return [cue.story for cue in self.cues if isinstance(cue, Tell)]

    @property
    def named(self):
        return {cue.soldier for cue in self.cues if isinstance(cue, Name)}

    @property
    def state(self):
        return self.game.state

    @property
    def phase(self):
        return self.state.phase

    @property
    def sergeant(self):
        return self.state.sergeant

    @property
    def hands(self):
        """Those that hold anything."""
        return {code: sorted(hand) for code, hand in self.state.ledger.hands.items() if hand}


def can_trade(fallen=4):
    """Alpha is Sergeant with a Charlie to give, and Bravo holds an Alpha."""
    return Play(fallen=fallen).win("bravo takes alpha", "alpha takes charlie")


def emptied(fallen=4):
    """Each soldier has won the six Signals of the next, the last soldier last."""
    play = Play(fallen=fallen)
    for soldier, signal in zip(play.codes, play.codes[1:] + play.codes[:1], strict=True):
        play.win(*[f"{soldier} takes {signal}"] * 6)
    return play
