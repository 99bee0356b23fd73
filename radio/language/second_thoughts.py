"""Finds where a speaker takes back or mends what he has just said, and works out what is left.

A second thought is a run of words such as "no, wait" or "sorry, I mean" that follows a command or
the beginning of one. What comes before it is never obeyed as it stands.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from radio.language.normalise import Words
from radio.language.parser import Intent
from radio.language.phrasebook import ASK
from radio.language.verbs import Trait
from radio.language.vocabulary import Paraphrases

_NEAR = 3  # words on each side of a "no" that can make it part of a command


@dataclass(frozen=True)
class Turn:
    """A sentence, divided at a second thought."""

    before: Words
    after: Words
    withdraws: bool  # "no" takes the command back, while "sorry" only announces a change
    unsure: bool = False  # what comes after could be read in another way


@dataclass(frozen=True)
class SecondThoughts:
    paraphrases: Paraphrases
    kinds: tuple[frozenset[str], ...]  # of words that replace each other: Codes, numbers, objects
    parse: Callable[[Words], Intent | None]  # by the templates alone
    admits: Callable[[Words], bool]

    def find(self, words: Words, breaks: Collection[int] = ()) -> Turn | None:
        """The first second thought. `breaks` are the places of the words that follow a comma."""
        for start, stop, withdraws in self._runs(words, breaks):
            before, after = words[:start], words[stop:]
            if (withdraws or after) and self._is_open_to_change(before, words):
                return Turn(before, after, withdraws)
        return None

    def opening(self, words: Words, breaks: Collection[int] = ()) -> Turn | None:
        """The second thought with which these words begin, about something that was said before."""
        for start, stop, withdraws in self._runs(words, breaks):
            if self.says_nothing(words[:start]):
                return Turn((), words[stop:], withdraws)
        return None

    def ends_withdrawn(self, words: Words) -> bool:
        """Whether the last words are such as "no, wait", whatever came before them."""
        runs = self._runs(words, ())
        return any(start and out and self.says_nothing(words[stop:]) for start, stop, out in runs)

    def has_marker(self, words: Words) -> bool:
        return any(self._marker_at(words, place) for place in range(len(words)))

    def withdraws(self, words: Words) -> bool:
        """Whether a word such as "no" is among these, and is not part of a command."""
        return any(withdraws for _, _, withdraws in self._runs(words, ()))

    def casts_doubt(self, words: Words) -> bool:
        """Whether these words, coming after a command, may be meant to undo it."""
        return self.has_marker(words) or not self.paraphrases.negations.isdisjoint(words)

    def mended(self, turn: Turn) -> Words:
        """What he meant in the end. It is empty if that is nothing, and ends with ASK if unsure."""
        before, after = turn.before, turn.after
        if self.says_nothing(after) and not self.parse(after):
            return () if turn.withdraws else before
        if swapped := self._swapped(before, after):
            # In "Alpha holds nothing, sorry, Bravo" the Code could replace either end.
            rival = self.parse(before[:-1] + after) if swapped[-1] == before[-1] else None
            return (*swapped, ASK) if rival and not rival.unknown else swapped
        if self.parse(after) or self.find(after):
            return after
        if spliced := self._spliced(before, after):
            return spliced
        return () if turn.withdraws else (*before, ASK)

    def is_replacement(self, words: Words) -> bool:
        """Whether this is one Code, number or object, with at most some small words."""
        telling = self._telling(words)
        return len(telling) == 1 and any(telling[0] in kind for kind in self.kinds)

    def repeats(self, turn: Turn) -> bool:
        """Whether he says part of it again, as people do when they put a slip right.

        A Code does not count, since "Sorry, Bravo" may be said to the soldier.
        """
        shared = set(self._telling(turn.before)) & set(turn.after)
        return bool(shared.difference(*self.kinds))

    def _swapped(self, before: Words, after: Words) -> Words:
        """A Code or a number by itself replaces the last one, as in "Alpha, sorry, Delta"."""
        if not self.is_replacement(after):
            return ()
        [new] = self._telling(after)
        kind = next(kind for kind in self.kinds if new in kind)
        for place in reversed(range(len(before))):
            if before[place] in kind:
                swapped = (*before[:place], new, *before[place + 1 :])
                intent = self.parse(swapped)
                return swapped if intent and not intent.unknown else ()
        return ()

    def _spliced(self, before: Words, after: Words) -> Words:
        """He says the end again, as in "Bravo gets the mitten, sorry, the key"."""
        if not self.paraphrases.negations.isdisjoint(after):
            return ()
        tries = [before[:place] + after for place in range(len(before), 0, -1)]
        intents = [(words, intent) for words in tries if (intent := self.parse(words))]
        intents = [(words, intent) for words, intent in intents if not intent.unknown] or intents[
            -1:
        ]
        return intents[0][0] if len({intent.command for _, intent in intents}) == 1 else ()

    def _is_open_to_change(self, before: Words, whole: Words) -> bool:
        if intent := self.parse(before):
            refusing = intent.command.verb in Trait.HOLDS_BACK
            return not (refusing and (rest := self.parse(whole)) and rest.command == intent.command)
        return bool(self._telling(before)) and self.admits(before) and not self.parse(whole)

    def _runs(self, words: Words, breaks: Collection[int]) -> Iterator[tuple[int, int, bool]]:
        """Where each run of markers starts and stops, and whether it withdraws what came before."""
        place = 0
        while place < len(words):
            start, markers = place, []
            while place < len(words):
                marker = self._marker_at(words, place)
                if marker and not self._is_part_of_a_command(words, place, len(marker), breaks):
                    markers.append(marker)
                    place += len(marker)
                elif not marker and self._is_padding(words, place):
                    place += 1
                else:
                    break
            if markers:
                yield start, place, any(marker in self._retractions for marker in markers)
            else:
                place += 1

    def _is_padding(self, words: Words, place: int) -> bool:
        """A filler is, and so is the "I" of "I mean"."""
        known, word = self.paraphrases, words[place]
        leads_on = word in known.repair_words and bool(self._marker_at(words, place + 1))
        is_the_answer = place == len(words) - 1 and self.parse((word,))  # as "right" is, to a guess
        return (word in known.fillers and not is_the_answer) or leads_on

    def _marker_at(self, words: Words, place: int) -> Words:
        found = (one for one in self._markers if words[place : place + len(one)] == one)
        return max(found, key=len, default=())

    def _is_part_of_a_command(
        self, words: Words, place: int, length: int, breaks: Collection[int]
    ) -> bool:
        """The "no" of "no trade" is, since the words round it mean something else without it."""
        end = place + length
        first = max([place - _NEAR, 0, *(at for at in breaks if at <= place)])
        last = min([end + _NEAR, len(words), *(at for at in breaks if at >= end)])
        for start in range(first, place + 1):
            for stop in range(end, last + 1):
                others = words[start:place] + words[end:stop]
                intent = self.parse(words[start:stop]) if self._telling(others) else None
                if intent and not intent.unknown:
                    without = self.parse(others)
                    if not without or without.command != intent.command:
                        return True
        return False

    def says_nothing(self, words: Words) -> bool:
        return not self._telling(words)

    def _telling(self, words: Words) -> list[str]:
        known = self.paraphrases
        skipped = known.fillers, known.small_words, known.repair_words
        return [word for word in words if not any(word in some for some in skipped)]

    @cached_property
    def _retractions(self) -> frozenset[Words]:
        known = self.paraphrases
        refusals = known.negations & known.repair_words
        phrases = (*known.retractions, *known.hesitations, *refusals)
        return frozenset(tuple(phrase.split()) for phrase in phrases)

    @cached_property
    def _markers(self) -> frozenset[Words]:
        known = self.paraphrases
        return self._retractions | {(word,) for word in known.repair_words - known.small_words}
