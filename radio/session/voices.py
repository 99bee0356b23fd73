"""Whose voice is whose: the examples that a game learns, and those that the listener is given."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from radio.game import Game
from radio.heard import OPERATOR, Embedding, Example, Heard
from radio.language.verbs import Trait

FEWEST = 4  # examples of him, before anybody is doubted
A_PHRASE, IN_ALL = 4, 60  # the most that are kept of him
QUESTIONS = 2  # answered "yes" in a row, after which it is the examples that are doubted

WARM_UP = ("briefing", "crawl", "slap", "march")  # where the players are silent


@dataclass(frozen=True)
class Learning:
    """All that one game has learnt."""

    examples: tuple[Example, ...] = ()
    stand_ins: Mapping[str, int] = field(default_factory=dict)  # Codes, and since which entry
    afresh: bool = False  # the sound check's operator has been replaced


class Voices:
    def __init__(
        self, game: Game, checked: Sequence[Example], learning: Learning, prefix: str = ""
    ) -> None:
        """`checked` is from the sound check. `prefix` is what every command starts with."""
        self._game, self._checked, self._learning, self._prefix = game, checked, learning, prefix
        self.unrecognised = 0  # commands that he has had to confirm since he was last recognised
        self._commander: str | None = None  # whose the last spoken command was

    @property
    def known(self) -> bool:
        """Whether the operator's voice is known well enough to doubt any other."""
        if len(self._saved) >= FEWEST:
            return True
        return len(self._operator) >= FEWEST and self._game.state.phase not in WARM_UP

    @property
    def trusting(self) -> bool:
        """Whether an unknown voice is taken for his, since he no longer sounds like himself."""
        return self.unrecognised >= QUESTIONS

    @property
    def players(self) -> set[str]:
        return {one.voice for one in self._learning.examples} - {OPERATOR}

    def examples(self) -> tuple[Example, ...]:
        """The examples by which the listener is to recognise voices now."""
        players = self.players - self._learning.stand_ins.keys()
        theirs = (one for one in self._learning.examples if one.voice in players)
        return (*self._operator, *theirs) if self.known else tuple(theirs)

    def to_keep(self) -> Learning:
        """What is to be saved. It is nothing from the Epilogue on, as many a game is not closed."""
        over = self._game.state.phase in ("epilogue", "debrief")
        return Learning() if over else self._learning

    def learn_player(self, code: str, embeddings: Sequence[Embedding]) -> None:
        if embeddings and code != OPERATOR:
            was = self._learning
            others = (one for one in was.examples if one.voice != code)
            examples = (*others, *(Example(code, None, embedding) for embedding in embeddings))
            stand_ins = {other: n for other, n in was.stand_ins.items() if other != code}
            self._learning = replace(was, examples=examples, stand_ins=stand_ins)

    def start_afresh(self, successor: str | None) -> None:
        theirs = tuple(one for one in self._learning.examples if one.voice != OPERATOR)
        self._learning = Learning(theirs, dict.fromkeys(self.players & {successor}, 0), afresh=True)
        self.unrecognised = 0

    @contextmanager
    def obeying(
        self, verb: str, text: str, heard: Heard | None, *, confirmed: bool, learn: bool
    ) -> Iterator[None]:
        """Learn from a command, unless it is refused."""
        known, state = self.known, self._game.state
        yield
        entries = len(self._game.entries) + self._game.state.confirming
        if verb in Trait.UNDOES:
            self._take_back(entries)
        if not heard or verb in Trait.ANONYMOUS:
            return
        is_operator = self._is_operator(heard.voice, known, confirmed)
        # A loose wording is no take, and a long example makes other voices seem more like his.
        teaches_nothing = heard.loose and heard.voice == OPERATOR
        if learn and is_operator and not teaches_nothing and heard.embedding is not None:
            entry = entries if self._game.state is not state and verb not in Trait.UNDOES else 0
            phrase = None if heard.loose else self._prefix + text
            self._add(Example(OPERATOR, phrase, heard.embedding, entry, not known))
            if heard.voice in self.players:
                stand_ins = {heard.voice: entry, **self._learning.stand_ins}
                self._learning = replace(self._learning, stand_ins=stand_ins)
        self._commander = heard.voice
        if heard.voice == OPERATOR:
            self.unrecognised = 0
        elif confirmed and heard.sure and heard.not_operator:
            self.unrecognised += 1

    @property
    def _saved(self) -> Sequence[Example]:
        return () if self._learning.afresh else self._checked

    @property
    def _operator(self) -> tuple[Example, ...]:
        return (*self._saved, *(one for one in self._learning.examples if one.voice == OPERATOR))

    def _is_operator(self, voice: str | None, known: bool, confirmed: bool) -> bool:
        if known:
            return confirmed or voice == OPERATOR or (voice is None and self.trusting)
        if self._game.state.table.start not in WARM_UP and not self._learning.afresh:
            return False  # there has been no time at which only he spoke
        # A player who gives two commands running has the set.
        return confirmed or voice is None or voice == self._commander

    def _add(self, new: Example) -> None:
        """Keep a new example. It never pushes out an early one, so mistakes cannot add up."""
        examples, takes = [*self._learning.examples, new], Counter[tuple[str | None, bool]]()
        room = IN_ALL - len(self._saved)
        for one in sorted(examples, key=lambda one: one.early)[::-1]:
            if one.voice == OPERATOR:
                takes[one.phrase, one.early] += 1
                if takes[one.phrase, one.early] > A_PHRASE or room <= 0:
                    examples.remove(one)
                else:
                    room -= 1
        self._learning = replace(self._learning, examples=tuple(examples))

    def _take_back(self, entries: int) -> None:
        was = self._learning
        examples = tuple(one for one in was.examples if one.entry <= entries)
        stand_ins = {code: n for code, n in was.stand_ins.items() if n <= entries}
        self._learning = replace(was, examples=examples, stand_ins=stand_ins)
        self.unrecognised = min(self.unrecognised, QUESTIONS - 1)
