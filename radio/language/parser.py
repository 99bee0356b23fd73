"""Fits words to the templates of a pack, a word at a time.

A sentence is a few clauses, each of which fits a template. Every word must be accounted for, so
talk that merely contains a command is none. The simplest reading wins. If two commands tie, a live
taught phrase has its taught meaning, and anything else has none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from radio.game import Command
from radio.language import patterns
from radio.language.normalise import Words
from radio.language.patterns import Mark, Marks, Pattern, WordTree
from radio.language.places import Situation
from radio.language.slots import ANY_WORD, filled, slots
from radio.language.verbs import Trait
from radio.language.vocabulary import NOTHING, UNCLEAR, Vocabulary

_MOST_CLAUSES = 4
# What each part of a reading costs.
_ENDING, _SKIP, _CLAUSE, _ANY, _NOT_LIVE = 1, 2, 3, 8, 4
_WHILE_UNSURE = (*Trait.QUERY, *Trait.HOLDS_BACK, "say_again", UNCLEAR)


@dataclass(frozen=True)
class Intent:
    """The command that some words give, and how they give it."""

    command: Command  # perhaps only half of one
    shared: bool = field(default=False, compare=False)  # players say these words too
    unknown: bool = False  # he named something that is not known
    generic: bool = field(default=False, compare=False)  # such as "go on"
    exact: bool = field(default=False, compare=False)  # such as "over"
    taught: bool = field(default=False, compare=False)  # in the words of a live taught phrase
    unsure: bool = field(default=False, compare=False)  # he must be asked before it is obeyed

    @property
    def has_a_stand_in(self) -> bool:
        """Whether unknown words stand where an object, a theme or a command could have been.

        Those after "how do I" only finish the sentence, and are no mishearing of anything.
        """
        return self.unknown and self.command.verb in (*Trait.NAMES_A_MEMENTO, "avoid", UNCLEAR)


class _Meaning(NamedTuple):
    verb: str
    shared: bool = False
    generic: bool = False
    exact: bool = False
    taught: bool = False


class _Reading(NamedTuple):
    """One way to read the words so far: the finished clauses, and the one that is under way."""

    rest: Pattern | None = None  # of its template; None between clauses
    marks: Marks = ()
    clauses: tuple[tuple[_Meaning, Marks], ...] = ()
    loose: bool = False  # a small word was skipped


_Readings = dict[_Reading, int]  # each with its cost


class Parser:
    def __init__(
        self, vocabulary: Vocabulary, codes: Sequence[str], situation: Situation, call_sign: str
    ) -> None:
        self._commands, self._known = vocabulary.commands, vocabulary.paraphrases
        self._situation, self._call_sign = situation, call_sign
        self._slots = cache(partial(slots, vocabulary, codes, situation))
        self._tree = lru_cache(maxsize=4096)(self._tree_of)
        self._readings = lru_cache(maxsize=512)(self._read)

    def prepare(self) -> None:
        """Do now what the first sentence would have to wait for, which can take 50 ms."""
        self._tree(None)

    def parse(self, words: Words) -> Intent | None:
        """The intent of the cheapest reading of these words, if there is just one."""
        intents: dict[int, list[Intent]] = {}
        for reading, cost in self._readings(words).items():
            intent = _intent(reading) if reading.rest is None else None
            if intent and self._allows(words, intent.command.verb):
                intents.setdefault(cost, []).append(intent)
        best = intents[min(intents)] if intents else []
        commands = {one.command for one in best if one.taught} or {one.command for one in best}
        if len(commands) != 1:
            return None
        best = [intent for intent in best if intent.command in commands]
        # Of readings that are equally good, that of the later template counts.
        return min(reversed(best), key=lambda intent: (intent.shared, intent.unknown))

    def admits(self, words: Words, begun: str = "") -> bool:
        """Whether a sentence can start with these words, and then these letters."""
        readings = self._readings(words)
        if not (begun and readings):
            return bool(readings)
        if self._readings((*words, begun)):
            return True
        following = (self._tree(rest).words for rest in {one.rest for one in readings})
        return any(
            word.startswith(begun) or word == ANY_WORD
            for known in (self._known.fillers, self._known.small_words, *following)
            for word in known
        )

    def _allows(self, words: Words, verb: str) -> bool:
        """Whether words that wonder ("Do I...") or trail off ("..., hang on") can give the verb."""
        if " ".join(words[:2]) in self._known.wonderings:
            return verb in Trait.QUERY
        endings = tuple(f" {one}" for one in self._known.hesitations)
        return verb in _WHILE_UNSURE or not f" {' '.join(words)}".endswith(endings)

    def _read(self, words: Words) -> _Readings:
        """Every way to read these words as the start of a sentence, each with its least cost."""
        if not words:
            return {_Reading(): 0}
        found: _Readings = {}
        for reading, cost in self._readings(words[:-1]).items():
            for onward, more in self._after(reading, words[-1]):
                for one in (onward, *self._ended(onward)):
                    found[one] = min(cost + more, found.get(one, cost + more))
        return found

    def _after(self, reading: _Reading, word: str) -> Iterator[tuple[_Reading, int]]:
        """Each way in which a reading can take one more word, with what that adds to its cost."""
        paraphrases, opens = self._known, reading.rest is None
        if word in paraphrases.fillers:
            yield reading, _SKIP
        elif word in paraphrases.asking_words and reading == _Reading():
            pass  # "Is Delta back?" is no report
        elif word in paraphrases.small_words:
            yield reading._replace(loose=True), _SKIP
        if opens and len(reading.clauses) == _MOST_CLAUSES:
            return
        following = self._tree(reading.rest).words
        stems = {word.removesuffix(ending): _ENDING for ending in paraphrases.endings}
        for key, cost in (stems | {word: 0, ANY_WORD: _ANY}).items():
            for marks, rest in following.get(key, ()):
                price = sum(mark.value for mark in marks if mark.name == "cost")
                loose = reading.loose or cost == _ENDING
                onward = _Reading(rest, reading.marks + marks, reading.clauses, loose)
                yield onward, cost + price + (_CLAUSE if opens else 0)

    def _ended(self, reading: _Reading) -> Iterator[_Reading]:
        """Each way in which the reading's present clause can end here."""
        for more in self._tree(reading.rest).ends if reading.rest is not None else ():
            first, *marks = (mark for mark in reading.marks + more if mark.name != "cost")
            clause = () if first.value.verb == NOTHING else ((first.value, tuple(marks)),)
            yield _Reading(clauses=reading.clauses + clause, loose=reading.loose)

    def _tree_of(self, rest: Pattern | None) -> WordTree:
        return WordTree(patterns.any_of(self._templates()) if rest is None else rest, self._resolve)

    def _resolve(self, name: str) -> Pattern:
        rules = self._known.rules
        return patterns.parse(rules[name]) if name in rules else self._slots()[name]

    def _templates(self) -> Iterator[Pattern]:
        verbs, places = self._situation.verbs, self._situation.places
        for verb, wordings in self._commands.items():
            # A command out of its place shows that he is talking to the set.
            is_live, is_exact = verb in verbs, verb in Trait.EXACT
            if is_live or not is_exact:
                meaning = Mark("means", _Meaning(verb, exact=is_exact, taught=is_live))
                cost = Mark("cost", 0 if is_live else _NOT_LIVE)
                yield from ((meaning, cost, *patterns.taught(wording)) for wording in wordings)
        for one in self._known.wordings:
            verb = next((verb for verb in one.means if verb in (*verbs, NOTHING, UNCLEAR)), "")
            if verb and (places & one.at or not one.at):
                for shared, templates in ((False, one.say), (True, one.shared)):
                    meaning = Mark("means", _Meaning(verb, shared, one.generic))
                    yield from ((meaning, *patterns.parse(template)) for template in templates)
        if self._call_sign:
            yield (Mark("means", _Meaning(NOTHING)), *patterns.literal(self._call_sign))


def _intent(reading: _Reading) -> Intent | None:
    """The intent on which the clauses agree. A generic "go on" gives way to any other."""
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
    _, shared, generic, exact, taught = map(all, zip(*meanings, strict=True))
    unknown = any(mark.name == "unknown" for mark in marks)
    return Intent(command, shared, unknown, generic, exact, taught)


def _whole(verb: str) -> str:
    """A trade is one command, whether or not a clause says what is given."""
    return "trade_with" if verb == "trade_giving" else verb
