"""Fits words to the templates of a pack, a word at a time.

A sentence is a few clauses, each of which fits a template. Every word must be accounted for, so
talk that merely contains a command is none. The simplest reading wins, and a tie is no reading.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from radio.game import Command
from radio.language import patterns
from radio.language.normalise import Words
from radio.language.patterns import Mark, Marks, Pattern, WordTree
from radio.language.slots import ANY_WORD, filled
from radio.language.verbs import Trait
from radio.language.vocabulary import NOTHING, UNCLEAR, Vocabulary

_MOST_CLAUSES = 4
# What each part of a reading costs.
_ENDING, _SKIP, _CLAUSE, _ANY, _NOT_LIVE = 1, 2, 3, 8, 4
_WHILE_UNSURE = (*Trait.QUERY, *Trait.HOLDS_BACK, "say_again", UNCLEAR)


@dataclass(frozen=True)
class Intent:
    command: Command  # perhaps only half of one
    shared: bool = field(default=False, compare=False)  # players say these words too
    unknown: bool = False  # he named something that is not known
    generic: bool = field(default=False, compare=False)  # such as "go on"
    exact: bool = field(default=False, compare=False)  # such as "over"
    unsure: bool = field(default=False, compare=False)  # he must be asked before it is obeyed


class _Meaning(NamedTuple):
    verb: str
    shared: bool = False
    generic: bool = False
    exact: bool = False


class _Reading(NamedTuple):
    rest: Pattern | None = None  # None between clauses
    marks: Marks = ()
    clauses: tuple[tuple[_Meaning, Marks], ...] = ()
    loose: bool = False  # a small word was skipped


_Readings = dict[_Reading, int]  # each with its cost


class Parser:
    def __init__(
        self,
        pack: Vocabulary,
        verbs: Collection[str],
        places: frozenset[str],
        slots: Callable[[], Mapping[str, Pattern]],
        call_sign: str,
        settled: Callable[[Command], Command],
    ) -> None:
        """`slots` is called once, when the first sentence is read."""
        self._pack, self._verbs, self._places = pack, verbs, places
        self._slots, self._call_sign, self._settled = lru_cache(slots), call_sign, settled
        self._openings = lru_cache(maxsize=4096)(self._open)
        self._readings = lru_cache(maxsize=512)(self._read)

    def parse(self, words: Words) -> Intent | None:
        intents: dict[int, list[Intent]] = {}
        asks = " ".join(words[:2]) in self._pack.paraphrases.wonderings
        allowed = Trait.QUERY if asks else _WHILE_UNSURE if self._falters(words) else None
        for reading, cost in self._readings(words).items():
            intent = _intent(reading) if reading.rest is None else None
            if intent and (allowed is None or intent.command.verb in allowed):
                intent = replace(intent, command=self._settled(intent.command))
                intents.setdefault(cost, []).append(intent)
        best = intents[min(intents)] if intents else []
        if len({intent.command for intent in best}) != 1:
            return None
        # Of readings that are equally good, that of the later template counts.
        return min(reversed(best), key=lambda intent: (intent.shared, intent.unknown))

    def admits(self, words: Words, begun: str = "") -> bool:
        """Whether a sentence can start with these words, and then these letters."""
        readings = self._readings(words)
        if not (begun and readings):
            return bool(readings)
        if self._readings((*words, begun)):
            return True
        following = (self._openings(rest).words for rest in {one.rest for one in readings})
        return any(
            word.startswith(begun) or word == ANY_WORD
            for known in (self._skippable, *following)
            for word in known
        )

    def _falters(self, words: Words) -> bool:
        text = f" {' '.join(words)}"
        return any(text.endswith(f" {one}") for one in self._pack.paraphrases.hesitations)

    def _read(self, words: Words) -> _Readings:
        if not words:
            return {_Reading(): 0}
        found: _Readings = {}
        for reading, cost in self._readings(words[:-1]).items():
            for onward, more in self._after(reading, words[-1]):
                for one in (onward, *self._ended(onward)):
                    found[one] = min(cost + more, found.get(one, cost + more))
        return found

    def _after(self, reading: _Reading, word: str) -> Iterator[tuple[_Reading, int]]:
        paraphrases, opens = self._pack.paraphrases, reading.rest is None
        if word in paraphrases.fillers:
            yield reading, _SKIP
        elif word in paraphrases.asking_words and reading == _Reading():
            pass  # "Is Delta back?" is no report
        elif word in paraphrases.small_words:
            yield reading._replace(loose=True), _SKIP
        if opens and len(reading.clauses) == _MOST_CLAUSES:
            return
        following = self._openings(reading.rest).words
        stems = {word.removesuffix(ending): _ENDING for ending in paraphrases.endings}
        for key, cost in (stems | {word: 0, ANY_WORD: _ANY}).items():
            for marks, rest in following.get(key, ()):
                price = sum(mark.value for mark in marks if mark.name == "cost")
                loose = reading.loose or cost == _ENDING
                onward = _Reading(rest, reading.marks + marks, reading.clauses, loose)
                yield onward, cost + price + _CLAUSE * opens

    def _ended(self, reading: _Reading) -> Iterator[_Reading]:
        for more in self._openings(reading.rest).ends if reading.rest is not None else ():
            first, *marks = (mark for mark in reading.marks + more if mark.name != "cost")
            assert isinstance(first.value, _Meaning)
            clause = ((first.value, tuple(marks)),) * (first.value.verb != NOTHING)
            yield _Reading(clauses=reading.clauses + clause, loose=reading.loose)

    def _open(self, rest: Pattern | None) -> WordTree:
        if rest is None:
            rest = patterns.any_of(self._templates())
        return WordTree(rest, self._resolve)

    def _resolve(self, name: str) -> Pattern:
        rules = self._pack.paraphrases.rules
        return patterns.parse(rules[name]) if name in rules else self._slots()[name]

    def _templates(self) -> Iterator[Pattern]:
        verbs, places = self._verbs, self._places
        for verb, wordings in self._pack.commands.items():
            # A command out of its place shows that he is talking to the set.
            if verb in verbs or verb not in Trait.EXACT:
                meaning = Mark("means", _Meaning(verb, exact=verb in Trait.EXACT))
                cost = Mark("cost", 0 if verb in verbs else _NOT_LIVE)
                yield from ((meaning, cost, *patterns.taught(wording)) for wording in wordings)
        for one in self._pack.paraphrases.wordings:
            verb = next((verb for verb in one.means if verb in (*verbs, NOTHING, UNCLEAR)), "")
            if verb and (places & one.at or not one.at):
                for shared, templates in ((False, one.say), (True, one.shared)):
                    meaning = Mark("means", _Meaning(verb, shared, one.generic))
                    yield from ((meaning, *patterns.parse(template)) for template in templates)
        if self._call_sign:
            yield (Mark("means", _Meaning(NOTHING)), *patterns.literal(self._call_sign))

    @cached_property
    def _skippable(self) -> frozenset[str]:
        return self._pack.paraphrases.fillers | self._pack.paraphrases.small_words


def _intent(reading: _Reading) -> Intent | None:
    """Clauses must agree, though "go on" gives way to anything that says where to."""
    clauses = [one for one in reading.clauses if not one[0].generic] or reading.clauses
    meanings = [meaning for meaning, _ in clauses]
    verbs = {_whole(meaning.verb) for meaning in meanings}
    # "They are ready. Over" says it twice, where "it is over" does not say it at all.
    agreeing = [one for one, _ in reading.clauses if _whole(one.verb) in verbs]
    if len(verbs) != 1 or (reading.loose and all(one.exact or one.shared for one in agreeing)):
        return None
    marks = [mark for _, marks in clauses for mark in marks]
    if (command := filled(verbs.pop(), marks)) is None:
        return None
    if command.verb == "trade_with" and command.signal:
        command = replace(command, verb="trade_giving")
    _, shared, generic, exact = map(all, zip(*meanings, strict=True))
    return Intent(command, shared, any(mark.name == "unknown" for mark in marks), generic, exact)


def _whole(verb: str) -> str:
    return "trade_with" if verb == "trade_giving" else verb
