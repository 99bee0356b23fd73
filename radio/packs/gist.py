"""The command in a sentence that says more: a reason for it, a slip put right, an odd word.

Only what surely changes nothing is left out, and nothing at all if he may be talking to a player.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING

from radio.packs.pack import Paraphrases
from radio.packs.phrasebook import normal

if TYPE_CHECKING:
    from radio.packs.understanding import Sense

Words = tuple[str, ...]

_BREAK = re.compile(r"[,.;:!?\u2026\u2013\u2014]+| - ")
_DENIALS = ("deny", "cancel")
_ANSWERS = ("affirm", "confirm", *_DENIALS)
_MOST_CLAUSES = 6
_PER_STRAY = 2  # telling words that must be understood for each one that is not


def is_taken_back(words: Words, known: Paraphrases) -> bool:
    """As in "trade with Alpha, no, wait"."""
    last = set(words[-2:])
    return len(last & known.repair_words) == 2 and not last.isdisjoint(known.negations)


@dataclass(frozen=True)
class _Part:
    start: int  # its clauses
    stop: int
    words: Words
    sense: "Sense"


@dataclass(frozen=True)
class Gist:
    paraphrases: Paraphrases
    codes: frozenset[str]  # in every spelling
    numbers: frozenset[str]
    sense: Callable[[Words], "Sense | None"]
    admits: Callable[[Words], bool]

    def of(self, text: str) -> Words:
        """Words that have a sense, or none."""
        clauses = self._repaired([tuple(normal(part).split()) for part in _BREAK.split(text)])
        if self.sense(whole := sum(clauses, ())):
            return whole
        if is_taken_back(whole, self.paraphrases):
            return ()
        if answer := self._answer(clauses):
            return answer
        clauses = [part for clause in clauses for part in self._parted(clause)]
        if len(clauses) > _MOST_CLAUSES:
            return ()
        spans = combinations(range(len(clauses) + 1), 2)
        strays = not any(map(self._is_to_a_player, clauses))
        parts = [part for span in spans for part in self._parts(clauses, *span, strays=strays)]
        parts = [part for part in parts if not part.sense.generic] or parts
        best = max(parts, key=lambda part: self._telling(part.words), default=None)
        if best is None or not self._stands_alone(best, clauses):
            return ()
        rivals = (one for one in parts if one.stop <= best.start or one.start >= best.stop)
        equals = (one for one in parts if self._telling(one.words) == self._telling(best.words))
        agreed = all(one.sense.command == best.sense.command for one in (*rivals, *equals))
        return best.words if agreed else ()

    def _answer(self, clauses: Sequence[Words]) -> Words:
        """As in "Yes, it is on the table". Of "No, five of us" the rest is the answer."""
        for n, clause in enumerate(clauses):
            sense, rest = self.sense(clause), sum(clauses[n + 1 :], ())
            if sense and sense.command.verb in _ANSWERS:
                if (more := self.sense(rest)) and more.command.verb not in _ANSWERS:
                    return rest
                doubts = self.paraphrases.negations | self.paraphrases.joining_words
                sure = sense.command.verb in _DENIALS or doubts.isdisjoint(rest)
                others = {one.command for one in map(self.sense, clauses[n + 1 :]) if one}
                return clause if sure and others <= {sense.command} else ()
            if self._lead(clause):
                break
        return ()

    def _repaired(self, clauses: list[Words]) -> list[Words]:
        """As in "with Alpha, sorry, with Delta", and "wrong, no, wait, he's right"."""
        clauses, small = list(filter(None, clauses)), self.paraphrases.small_words
        for n, clause in reversed(list(enumerate(clauses))):
            lead = next((at for at, word in enumerate(clause) if not self._hedges(word)), None)
            if lead is None or not n:
                continue
            alone = clauses[n - 1] if all(map(self._hedges, clauses[n - 1])) else ()
            if self.paraphrases.repair_words.isdisjoint(alone + clause[:lead]):
                continue
            before = sum((one for one in clauses[:n] if not all(map(self._hedges, one))), ())
            after, rest = clause[lead:], clauses[n + 1 :]
            told = [word for word in after if word not in small and word not in before]
            for kind in (self.codes, self.numbers):
                slips = [at for at, word in enumerate(before) if word in kind]
                if slips and len(told) == 1 and told[0] in kind:
                    return [(*before[: slips[-1]], told[0], *before[slips[-1] + 1 :]), *rest]
            first, second = self.sense(before), self.sense(after)
            if first and second and first.command.verb != second.command.verb:
                return [after, *rest]
        return clauses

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
            sense = self.sense(words)
            if sense and (words == said or self._bears_a_stray(words, sense)):
                yield _Part(start, stop, words, sense)

    def _bears_a_stray(self, words: Words, sense: "Sense") -> bool:
        """A soldier is talked of too much for that: "Delta left her scarf" is no farewell."""
        slight = sense.unknown or sense.shared or sense.generic or self._telling(words) < _PER_STRAY
        return not slight and self.codes.isdisjoint(words) and sense.command.verb != "correction"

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
        lists = (self.codes, self.numbers, known.talk_words, known.negations)
        return any(word in words for words in lists)

    def _stands_alone(self, part: _Part, clauses: Sequence[Words]) -> bool:
        known, sense = self.paraphrases, part.sense
        before, after = clauses[: part.start], clauses[part.stop :]
        asides = [clause for clause in (*before, *after) if self._lead(clause)]
        if not asides:
            return not (sense.exact and (before or after))
        if sense.exact or any(map(self._is_to_a_player, asides)):
            return False
        if not known.talk_words.isdisjoint(part.words[:1]):  # "could you" asks, and "you" tells
            return False
        if not after and part.words[0] in known.joining_words:  # a reason, and "so"
            return True
        others = self.codes.intersection(sum(asides, ()))
        if sense.shared or (others and (sense.command.soldier or sense.command.verb == "trade")):
            return False  # the aside may hold the rest of the command
        # "Go on, have a guess" is two orders to a player. A statement starts as a subject does.
        slight = sense.generic or self._telling(part.words) < 2 or sense.command.soldier
        subjects = (known.small_words - known.asking_words) | known.subjects | self.codes
        return not slight or all(self._lead(clause) in subjects for clause in asides)

    def _is_to_a_player(self, clause: Words) -> bool:
        calls_a_soldier = self._telling(clause) == 1 and not self.codes.isdisjoint(clause)
        return calls_a_soldier or not self.paraphrases.talk_words.isdisjoint(clause)

    def _lead(self, clause: Words) -> str:
        known = self.paraphrases
        if not self._telling(clause) or all(map(self._hedges, clause)):
            return ""
        return next((w for w in clause if w not in known.fillers | known.joining_words), "")

    def _telling(self, words: Words) -> int:
        known = self.paraphrases
        return sum(word not in known.fillers and word not in known.small_words for word in words)
