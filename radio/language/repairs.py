"""Finds where a speaker takes back or corrects what he has just said, and works out what is left.

Such a repair is a run of markers, such as "no, wait" or "sorry, I mean", that follows a command or
the beginning of one. What comes before it is never obeyed as it stands.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from radio.language.normalise import Words
from radio.language.parser import Parser
from radio.language.phrasebook import ASK
from radio.language.verbs import Trait
from radio.language.vocabulary import Paraphrases

_NEAR = 3  # words on each side of a "no" that can make it part of a command


class Entities(NamedTuple):
    """The words that name things. In a repair, each can replace another of its own kind."""

    codes: frozenset[str]  # in every spelling
    numbers: frozenset[str]
    objects: frozenset[str]  # the words in the names of the kit's Mementos


@dataclass(frozen=True)
class Repair:
    """The words on either side of a run of markers."""

    before: Words
    after: Words
    withdraws: bool  # "no" takes the command back, while "sorry" only announces a change
    unsure: bool = False  # what comes after could be read in another way


class RepairFinder:
    """Its methods that take `breaks` are told by them the places of words that follow a comma."""

    def __init__(self, known: Paraphrases, entities: Entities, parser: Parser) -> None:
        self._known, self._entities = known, entities
        self._parse, self._admits = parser.parse, parser.admits
        phrases = *known.retractions, *known.hesitations, *(known.negations & known.repair_words)
        self._retractions = {tuple(phrase.split()) for phrase in phrases}
        self._markers = self._retractions | {(w,) for w in known.repair_words - known.small_words}

    def find(self, words: Words, breaks: Collection[int] = ()) -> Repair | None:
        """The first repair of a command that is itself among these words."""
        for repair in self._candidates(words, breaks):
            if (repair.withdraws or repair.after) and self._can_be_repaired(repair.before, words):
                return repair
        return None

    def opening(self, words: Words, breaks: Collection[int] = ()) -> Repair | None:
        """The repair with which these words begin, of something that was said earlier."""
        for repair in self._candidates(words, breaks):
            if self.says_nothing(repair.before):
                return Repair((), repair.after, repair.withdraws)
        return None

    def ends_withdrawn(self, words: Words) -> bool:
        """Whether the last words are such as "no, wait", whatever came before them."""
        repairs = self._candidates(words)
        return any(one.before and one.withdraws and self.says_nothing(one.after) for one in repairs)

    def has_marker(self, words: Words) -> bool:
        return any(self._marker_at(words, place) for place in range(len(words)))

    def withdraws(self, words: Words) -> bool:
        """Whether a word such as "no" is among these, and is not part of a command."""
        return any(repair.withdraws for repair in self._candidates(words))

    def casts_doubt(self, words: Words) -> bool:
        """Whether these words, coming after a command, may be meant to undo it."""
        return self.has_marker(words) or not self._known.negations.isdisjoint(words)

    def apply(self, repair: Repair) -> Words:
        """The words that he meant in the end, if any. They end with ASK if that is not sure."""
        before, after = repair.before, repair.after
        if self.says_nothing(after) and not self._parse(after):
            return () if repair.withdraws else before
        if swapped := self._swapped(before, after):
            # In "Alpha holds nothing, sorry, Bravo" the Code could replace either end.
            rival = self._parse(before[:-1] + after) if swapped[-1] == before[-1] else None
            return (*swapped, ASK) if rival and not rival.unknown else swapped
        if self._parse(after) or self.find(after):
            return after
        if spliced := self._spliced(before, after):
            return spliced
        return () if repair.withdraws else (*before, ASK)

    def is_replacement(self, words: Words) -> bool:
        """Whether this is one Code, number or object, with at most some small words."""
        content = self._content(words)
        return len(content) == 1 and any(content[0] in kind for kind in self._entities)

    def repeats(self, repair: Repair) -> bool:
        """Whether he says part of the command again, as people do when they put a slip right.

        A Code does not count, since "Sorry, Bravo" may be said to the soldier.
        """
        shared = set(self._content(repair.before)) & set(repair.after)
        return bool(shared.difference(*self._entities))

    def says_nothing(self, words: Words) -> bool:
        return not self._content(words)

    def _content(self, words: Words) -> list[str]:
        return [one for one in self._known.content(words) if one not in self._known.repair_words]

    def _swapped(self, before: Words, after: Words) -> Words:
        """Puts a lone Code or number in place of the last one, as in "Alpha, sorry, Delta"."""
        if not self.is_replacement(after):
            return ()
        [new] = self._content(after)
        kind = next(kind for kind in self._entities if new in kind)
        for place in reversed(range(len(before))):
            if before[place] in kind:
                swapped = (*before[:place], new, *before[place + 1 :])
                intent = self._parse(swapped)
                return swapped if intent and not intent.unknown else ()
        return ()

    def _spliced(self, before: Words, after: Words) -> Words:
        """Gives the command a new end, as in "Bravo gets the mitten, sorry, the key"."""
        if not self._known.negations.isdisjoint(after):
            return ()
        tries = [before[:place] + after for place in range(len(before), 0, -1)]
        fits = [(words, intent) for words in tries if (intent := self._parse(words))]
        fits = [(words, intent) for words, intent in fits if not intent.unknown] or fits[-1:]
        return fits[0][0] if len({intent.command for _, intent in fits}) == 1 else ()

    def _can_be_repaired(self, before: Words, whole: Words) -> bool:
        """Whether the words before some markers are a command, or the start of one."""
        if intent := self._parse(before):
            if intent.command.verb not in Trait.HOLDS_BACK:
                return True
            return not (rest := self._parse(whole)) or rest.command != intent.command
        return bool(self._content(before)) and self._admits(before) and not self._parse(whole)

    def _candidates(self, words: Words, breaks: Collection[int] = ()) -> Iterator[Repair]:
        """Divides the words at each run of markers in turn."""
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
                withdraws = not self._retractions.isdisjoint(markers)
                yield Repair(words[:start], words[place:], withdraws)
            else:
                place += 1

    def _is_padding(self, words: Words, place: int) -> bool:
        """Whether a word may stand among markers, as a filler or the "I" of "I mean" may."""
        known, word = self._known, words[place]
        leads_on = word in known.repair_words and bool(self._marker_at(words, place + 1))
        is_the_answer = place == len(words) - 1 and self._parse((word,))  # as "right" is to a guess
        return (word in known.fillers and not is_the_answer) or leads_on

    def _marker_at(self, words: Words, place: int) -> Words:
        found = (one for one in self._markers if words[place : place + len(one)] == one)
        return max(found, key=len, default=())

    def _is_part_of_a_command(
        self, words: Words, place: int, length: int, breaks: Collection[int]
    ) -> bool:
        """Whether the words round a marker mean something else without it, as in "no trade"."""
        end = place + length
        first = max([place - _NEAR, 0, *(at for at in breaks if at <= place)])
        last = min([end + _NEAR, len(words), *(at for at in breaks if at >= end)])
        for start in range(first, place + 1):
            for stop in range(end, last + 1):
                others = words[start:place] + words[end:stop]
                intent = self._parse(words[start:stop]) if self._content(others) else None
                if intent and not intent.unknown:
                    without = self._parse(others)
                    if not without or without.command != intent.command:
                        return True
        return False
