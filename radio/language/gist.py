"""The command in a sentence that says more: a reason for it, a slip put right, an odd word.

Only what surely changes nothing is left out, and nothing at all if he may be talking to a player.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations

from radio.language.normalise import Words, words_of
from radio.language.parser import Intent
from radio.language.phrasebook import ASK
from radio.language.second_thoughts import SecondThoughts
from radio.language.verbs import Trait
from radio.language.vocabulary import Paraphrases

_BREAK = re.compile(r"[,.;:!?\u2026\u2013\u2014]+| - ")
_ANSWERS = (*Trait.AGREES, *Trait.DECLINES)
_MOST_CLAUSES = 6
_PER_STRAY = 2  # telling words that must be understood for each one that is not


def clauses_of(text: str) -> list[Words]:
    return [words for part in _BREAK.split(text) if (words := words_of(part))]


def breaks_in(clauses: Sequence[Words]) -> list[int]:
    """The place among all the words at which each clause ends."""
    return list(accumulate(map(len, clauses)))


@dataclass(frozen=True)
class _Part:
    start: int  # its clauses
    stop: int
    words: Words
    intent: Intent


@dataclass(frozen=True)
class Gist:
    paraphrases: Paraphrases
    codes: frozenset[str]  # in every spelling
    numbers: frozenset[str]
    objects: frozenset[str]  # the words in the names of the kit's Mementos
    thoughts: SecondThoughts
    intent: Callable[[Words], Intent | None]
    admits: Callable[[Words], bool]

    def of(self, clauses: list[Words]) -> Words:
        """Words that have an intent, or none. They end with ASK if he went on to say more."""
        whole, breaks = sum(clauses, ()), breaks_in(clauses)
        if turn := self.thoughts.find(whole, breaks):
            mended = self.thoughts.mended(turn)
            if ASK not in mended:
                return self.of([mended]) if mended else ()
            return mended if self.intent(mended[:-1]) else ()
        if award := self.without_address(clauses):
            return award
        if self.intent(whole):
            return whole
        # "No, trade with Delta" has a comma where "no trade with Delta" has none.
        if (turn := self.thoughts.opening(whole, breaks)) and self.intent(turn.after):
            return turn.after
        if self.thoughts.ends_withdrawn(whole):
            return ()
        if answer := self._answer(clauses):
            return answer
        clauses = [part for clause in clauses for part in self._parted(clause)]
        if len(clauses) > _MOST_CLAUSES:
            return ()
        spans = combinations(range(len(clauses) + 1), 2)
        strays = not any(map(self._is_to_a_player, clauses))
        parts = [part for span in spans for part in self._parts(clauses, *span, strays=strays)]
        parts = [part for part in parts if not part.intent.generic] or parts
        best = max(parts, key=lambda part: self._telling(part.words), default=None)
        if best is None or not self._stands_alone(best, clauses):
            return ()
        rivals = (one for one in parts if one.stop <= best.start or one.start >= best.stop)
        equals = (one for one in parts if self._telling(one.words) == self._telling(best.words))
        agreed = all(one.intent.command == best.intent.command for one in (*rivals, *equals))
        if not agreed:
            return ()
        # There are too many ways to take a command back to list them, so any remark may be one.
        afterwards = sum(clauses[best.stop :], ())
        return (*best.words, ASK) if self._telling(afterwards) else best.words

    def without_address(self, clauses: Sequence[Words]) -> Words:
        """The award in "Alpha, it goes to Bravo", where Alpha is only being addressed."""
        if len(clauses) < 2:
            return ()
        for call, others in ((clauses[0], clauses[1:]), (clauses[-1], clauses[:-1])):
            rest = sum(others, ())
            intent = self.intent(rest) if self._calls_a_soldier(call) else None
            if intent and intent.command.verb == "takes" and intent.command.soldier:
                # In "Bravo takes, um, Delta" he has only paused before the Signal's Code.
                said = [word for word in rest if word not in self.paraphrases.fillers]
                ends = (
                    intent.command.number or said[-1] in self.codes | self.paraphrases.small_words
                )
                if call is clauses[0] or ends:
                    return rest
        return ()

    def _answer(self, clauses: Sequence[Words]) -> Words:
        """As in "Yes, it is on the table". Of "No, five of us" the rest is the answer."""
        for n, clause in enumerate(clauses):
            intent, rest = self.intent(clause), sum(clauses[n + 1 :], ())
            if intent and intent.command.verb in _ANSWERS:
                if (more := self.intent(rest)) and more.command.verb not in _ANSWERS:
                    return rest
                doubts = self.paraphrases.negations | self.paraphrases.joining_words
                sure = intent.command.verb in Trait.DECLINES or doubts.isdisjoint(rest)
                others = {one.command for one in map(self.intent, clauses[n + 1 :]) if one}
                return clause if sure and others <= {intent.command} else ()
            if self._lead(clause):
                break
        return ()

    def _hedges(self, word: str) -> bool:
        return word in self.paraphrases.repair_words or word in self.paraphrases.fillers

    def _parted(self, clause: Words) -> Iterator[Words]:
        joins = [n for n, word in enumerate(clause) if n and word in self.paraphrases.joining_words]
        for start, stop in zip([0, *joins], [*joins, len(clause)], strict=True):
            yield clause[start:stop]

    def _parts(
        self, clauses: Sequence[Words], start: int, stop: int, *, strays: bool
    ) -> Iterator[_Part]:
        said = sum(clauses[start:stop], ())
        most = self._telling(said) // (_PER_STRAY + 1) if strays and stop - start == 1 else 0
        for words in self._thinned((), said, most):
            intent = self.intent(words)
            if intent and (words == said or self._bears_a_stray(words, intent)):
                yield _Part(start, stop, words, intent)

    def _bears_a_stray(self, words: Words, intent: Intent) -> bool:
        """A soldier is talked of too much for that: "Delta left her scarf" is no farewell."""
        slight = (
            intent.unknown or intent.shared or intent.generic or self._telling(words) < _PER_STRAY
        )
        return not slight and self.codes.isdisjoint(words) and intent.command.verb != "correction"

    def _thinned(self, kept: Words, rest: Words, strays: int) -> Iterator[Words]:
        if not rest:
            yield kept
            return
        if self.admits((*kept, rest[0])):
            yield from self._thinned((*kept, rest[0]), rest[1:], strays)
        if strays and self._telling(rest[:1]) and not self._matters(rest[0]):
            yield from self._thinned(kept, rest[1:], strays - 1)

    def _matters(self, word: str) -> bool:
        known = self.paraphrases
        lists = (self.codes, self.numbers, self.objects, known.talk_words, known.negations)
        return any(word in words for words in lists) or self.thoughts.has_marker((word,))

    def _stands_alone(self, part: _Part, clauses: Sequence[Words]) -> bool:
        known, intent = self.paraphrases, part.intent
        before, after = clauses[: part.start], clauses[part.stop :]
        asides = [clause for clause in (*before, *after) if self._lead(clause)]
        if not asides:
            return not (intent.exact and (before or after))
        if intent.exact or any(map(self._is_to_a_player, asides)):
            return False
        if intent.command.verb == "takes" and not self.objects.isdisjoint(sum(asides, ())):
            return False  # the aside may name what is won
        if not known.talk_words.isdisjoint(part.words[:1]):  # "could you" asks, and "you" tells
            return False
        if not after and part.words[0] in known.joining_words:  # a reason, and "so"
            return True
        others = self.codes.intersection(sum(asides, ()))
        if intent.shared or (others and (intent.command.soldier or intent.command.verb == "trade")):
            return False  # the aside may hold the rest of the command
        # "Go on, have a guess" is two orders to a player. A statement starts as a subject does.
        slight = intent.generic or self._telling(part.words) < 2 or intent.command.soldier
        subjects = (known.small_words - known.asking_words) | known.subjects | self.codes
        return not slight or all(self._lead(clause) in subjects for clause in asides)

    def _is_to_a_player(self, clause: Words) -> bool:
        named = self._telling(clause) == 1 and not self.codes.isdisjoint(clause)
        return named or not self.paraphrases.talk_words.isdisjoint(clause)

    def _calls_a_soldier(self, clause: Words) -> bool:
        said = [word for word in clause if word not in self.paraphrases.fillers]
        return len(said) == 1 and said[0] in self.codes

    def _lead(self, clause: Words) -> str:
        known = self.paraphrases
        if not self._telling(clause) or all(map(self._hedges, clause)):
            return ""
        return next((w for w in clause if w not in known.fillers | known.joining_words), "")

    def _telling(self, words: Words) -> int:
        known = self.paraphrases
        return sum(word not in known.fillers and word not in known.small_words for word in words)
