"""Finds the command in a sentence that also has a reason for it, a corrected slip or an odd word.

Only what surely changes nothing is left out, and nothing at all if he may be talking to a player.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise

from radio.language.normalise import Words, words_of
from radio.language.parser import Intent
from radio.language.phrasebook import ASK
from radio.language.repairs import Entities, RepairFinder
from radio.language.verbs import Trait
from radio.language.vocabulary import Paraphrases

_BREAK = re.compile(r"[,.;:!?\u2026\u2013\u2014]+| - ")
_ANSWERS = (*Trait.AGREES, *Trait.DECLINES)
_MOST_CLAUSES = 6
_PER_SKIP = 2  # content words that must be understood for each one that is skipped


def clauses_of(text: str) -> list[Words]:
    """The words of the text, divided at its punctuation."""
    return [words for part in _BREAK.split(text) if (words := words_of(part))]


def breaks_in(clauses: Sequence[Words]) -> list[int]:
    """The place among all the words at which each clause ends."""
    return list(accumulate(map(len, clauses)))


@dataclass(frozen=True)
class _Candidate:
    """A run of clauses that gives a command, perhaps with some of its words skipped."""

    start: int
    stop: int
    words: Words
    intent: Intent
    size: int  # its content words


@dataclass(frozen=True)
class CommandExtractor:
    known: Paraphrases
    entities: Entities
    repairs: RepairFinder
    intent: Callable[[Words], Intent | None]  # of words that are a live command as they stand
    admits: Callable[[Words], bool]  # whether a command can start with these words

    def extract(self, clauses: list[Words]) -> Words:
        """The words that give a command, if any. They end with ASK if he went on to say more."""
        whole, breaks = sum(clauses, ()), breaks_in(clauses)
        if repair := self.repairs.find(whole, breaks):
            meant = self.repairs.apply(repair)
            if ASK not in meant:
                return self.extract([meant]) if meant else ()
            return meant if self.intent(meant[:-1]) else ()
        if award := self.without_address(clauses):
            return award
        if self.intent(whole):
            return whole
        # "No, trade with Delta" has a comma where "no trade with Delta" has none.
        if (repair := self.repairs.opening(whole, breaks)) and self.intent(repair.after):
            return repair.after
        if self.repairs.ends_withdrawn(whole):
            return ()
        return self._yes_or_no(clauses) or self._best_candidate(clauses)

    def without_address(self, clauses: Sequence[Words]) -> Words:
        """The award in "Alpha, it goes to Bravo", where Alpha is only being addressed."""
        if len(clauses) < 2:
            return ()
        for call, others in ((clauses[0], clauses[1:]), (clauses[-1], clauses[:-1])):
            name, rest = self._unhesitating(call), sum(others, ())
            intent = self.intent(rest) if len(name) == 1 and self._has_code(name) else None
            if intent and intent.command.verb == "takes" and intent.command.soldier:
                # In "Bravo takes, um, Delta" he has only paused before the Signal's Code.
                ends = self._unhesitating(rest)[-1] in self.entities.codes | self.known.small_words
                if call is clauses[0] or intent.command.number or ends:
                    return rest
        return ()

    def _yes_or_no(self, clauses: Sequence[Words]) -> Words:
        """The "yes" of "Yes, it is on the table". In "No, five of us" the answer is the rest."""
        for n, clause in enumerate(clauses):
            intent, rest = self.intent(clause), sum(clauses[n + 1 :], ())
            if intent and intent.command.verb in _ANSWERS:
                if (more := self.intent(rest)) and more.command.verb not in _ANSWERS:
                    return rest
                doubts = self.known.negations | self.known.joining_words
                sure = intent.command.verb in Trait.DECLINES or doubts.isdisjoint(rest)
                others = {one.command for one in map(self.intent, clauses[n + 1 :]) if one}
                return clause if sure and others <= {intent.command} else ()
            if self._first_word(clause):
                break
        return ()

    def _best_candidate(self, clauses: Sequence[Words]) -> Words:
        """The longest command among the clauses, unless another part of the sentence disagrees."""
        clauses = [part for clause in clauses for part in self._split_at_joins(clause)]
        found = list(self._candidates(clauses)) if len(clauses) <= _MOST_CLAUSES else []
        found = [one for one in found if not one.intent.generic] or found
        best = max(found, key=lambda one: one.size, default=None)
        if best is None or not self._stands_alone(best, clauses):
            return ()
        for one in found:
            is_rival = one.stop <= best.start or one.start >= best.stop or one.size == best.size
            if is_rival and one.intent.command != best.intent.command:
                return ()
        # There are too many ways to take a command back to list them, so any remark may be one.
        afterwards = sum(clauses[best.stop :], ())
        return (*best.words, ASK) if self.known.content(afterwards) else best.words

    def _split_at_joins(self, clause: Words) -> list[Words]:
        joins = [n for n, word in enumerate(clause) if n and word in self.known.joining_words]
        return [clause[start:stop] for start, stop in pairwise([0, *joins, len(clause)])]

    def _candidates(self, clauses: Sequence[Words]) -> Iterator[_Candidate]:
        to_a_player = any(map(self._is_to_a_player, clauses))
        for start, stop in combinations(range(len(clauses) + 1), 2):
            said, skips = sum(clauses[start:stop], ()), 0
            if stop - start == 1 and not to_a_player:
                skips = len(self.known.content(said)) // (_PER_SKIP + 1)
            for words in self._skipping((), said, skips):
                if intent := self.intent(words):
                    one = _Candidate(start, stop, words, intent, len(self.known.content(words)))
                    if words == said or self._allows_a_skip(one):
                        yield one

    def _skipping(self, kept: Words, rest: Words, skips: int) -> Iterator[Words]:
        """Each way to start a command with these words, leaving out at most `skips` of them."""
        if not rest:
            yield kept
            return
        if self.admits((*kept, rest[0])):
            yield from self._skipping((*kept, rest[0]), rest[1:], skips)
        if skips and self._can_be_skipped(rest[0]):
            yield from self._skipping(kept, rest[1:], skips - 1)

    def _can_be_skipped(self, word: str) -> bool:
        lists = (*self.entities, self.known.talk_words, self.known.negations)
        matters = any(word in words for words in lists) or self.repairs.has_marker((word,))
        return bool(self.known.content((word,))) and not matters

    def _allows_a_skip(self, one: _Candidate) -> bool:
        """A command about a soldier allows none, since "Delta left her scarf" is no farewell."""
        intent = one.intent
        weak = intent.unknown or intent.shared or intent.generic or one.size < _PER_SKIP
        return not (weak or self._has_code(one.words) or intent.command.verb == "correction")

    def _stands_alone(self, one: _Candidate, clauses: Sequence[Words]) -> bool:
        """Whether the other clauses are only asides, which do not change the candidate's sense."""
        known, intent, command = self.known, one.intent, one.intent.command
        before, after = clauses[: one.start], clauses[one.stop :]
        asides = [clause for clause in (*before, *after) if self._first_word(clause)]
        if not asides:
            return not (intent.exact and (before or after))
        if intent.exact or any(map(self._is_to_a_player, asides)):
            return False
        if command.verb == "takes" and not self.entities.objects.isdisjoint(sum(asides, ())):
            return False  # the aside may name what is won
        if one.words[0] in known.talk_words:  # "could you" asks, and "you" tells
            return False
        if not after and one.words[0] in known.joining_words:  # a reason, and then "so"
            return True
        needs_a_code = command.soldier or command.verb == "trade"
        if intent.shared or (needs_a_code and any(map(self._has_code, asides))):
            return False  # the aside may hold the rest of the command
        # "Go on, have a guess" is two orders to a player. A statement starts as a subject does.
        weak = intent.generic or one.size < 2 or command.soldier
        subjects = (known.small_words - known.asking_words) | known.subjects | self.entities.codes
        return not weak or all(self._first_word(clause) in subjects for clause in asides)

    def _is_to_a_player(self, clause: Words) -> bool:
        named = len(self.known.content(clause)) == 1 and self._has_code(clause)
        return named or not self.known.talk_words.isdisjoint(clause)

    def _has_code(self, words: Words) -> bool:
        return not self.entities.codes.isdisjoint(words)

    def _unhesitating(self, words: Words) -> Words:
        return tuple(word for word in words if word not in self.known.fillers)

    def _first_word(self, clause: Words) -> str:
        """The first word after any fillers and joins. It is empty if the clause says nothing."""
        known, words = self.known, self._unhesitating(clause)
        if not known.content(words) or known.repair_words.issuperset(words):
            return ""
        return next((word for word in words if word not in known.joining_words), "")
