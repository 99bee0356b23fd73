"""Sentence templates, and the tree of words by which they are followed a word at a time.

The templates are in hassil's syntax, and hassil parses them. It matches only whole sentences,
whereas a recogniser must also be told which word can come next.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from radio.language.normalise import Words, fold

if TYPE_CHECKING:
    from hassil import Expression

GAP = " "  # between words. Text that has none between is one word, as in "trade[s]".
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple["Pattern", ...]


@dataclass(frozen=True)
class Reference:
    name: str  # as it is written: <rule> or {slot}


class Mark(NamedTuple):
    """A value that a sentence picks up by passing this point. It stands for no word."""

    name: str
    value: Any


Pattern = tuple[str | Choice | Reference | Mark, ...]
Marks = tuple[Mark, ...]


def any_of(options: Iterable[Pattern]) -> Pattern:
    """A pattern that fits whatever one of the options fits. With no options it fits nothing."""
    return (Choice(tuple(options)),)


def literal(text: str) -> Pattern:
    """A pattern that fits just these words."""
    return tuple(part.strip() or GAP for part in re.findall(r"\s+|\S+", fold(text)))


def taught(wording: str) -> Pattern:
    """The pattern of a taught phrase, in which only a {placeholder} is special."""
    pattern: Pattern = ()
    for place, part in enumerate(PLACEHOLDER.split(wording)):
        pattern += (Reference(f"{{{part}}}"),) if place % 2 else literal(part)
    return pattern


@cache
def parse(template: str) -> Pattern:
    """The pattern of a template in hassil's syntax. Raises ValueError if it is not one."""
    from hassil import parse_sentence  # a tenth of a second, which most launches are spared
    from hassil.parser import ParseError

    try:
        return _convert(parse_sentence(template).expression)
    except (ParseError, AssertionError, RecursionError):  # it asserts that a group is not empty
        raise ValueError("a bracket has no partner, or holds nothing") from None


def references(pattern: Pattern) -> Iterator[str]:
    """The names of the rules and slots that the pattern uses."""
    for node in pattern:
        if isinstance(node, Reference):
            yield node.name
        elif isinstance(node, Choice):
            for option in node.options:
                yield from references(option)


class WordTree:
    """The sentences that fit a pattern. Each branch is made when it is first followed."""

    def __init__(
        self, pattern: Pattern, resolve: Callable[[str], Pattern] = lambda name: any_of([])
    ) -> None:
        """`resolve` gives the pattern of a rule or a slot. By default nothing fits one."""
        # For each word that can come first: the marks up to it, and the pattern that is left.
        self.words: dict[str, list[tuple[Marks, Pattern]]] = {}
        self.ends: list[Marks] = []  # the marks of each way to end with no more words
        self._resolve, self._branches = resolve, dict[str, WordTree]()
        ahead: list[tuple[Pattern, str, Marks]] = [(pattern, "", ())]
        seen = set()
        while ahead:
            if (place := ahead.pop()) in seen:
                continue
            seen.add(place)
            rest, word, marks = place
            if word and (not rest or rest[0] == GAP):
                self.words.setdefault(word, []).append((marks, rest[1:]))
                continue
            match rest[:1]:
                case ():
                    self.ends.append(marks)
                case (Choice(options),):
                    ahead += [(option + rest[1:], word, marks) for option in reversed(options)]
                case (Reference(name),):
                    ahead.append((resolve(name) + rest[1:], word, marks))
                case (Mark() as mark,):
                    ahead.append((rest[1:], word, (*marks, mark)))
                case (str() as text,):
                    ahead.append((rest[1:], word + text.strip(), marks))

    def after(self, words: Iterable[str]) -> "WordTree":
        """The tree of what can follow these words. It is empty if no sentence starts with them."""
        tree = self
        for word in words:
            if word not in tree.words:
                return _EMPTY
            if word not in tree._branches:
                ways = any_of(marks + rest for marks, rest in tree.words[word])
                tree._branches[word] = WordTree(ways, self._resolve)
            tree = tree._branches[word]
        return tree

    def beginnings(self, parts: Iterable[str]) -> Iterator[tuple[int, Marks]]:
        """The sentences with which these parts of a text begin, the shortest first.

        Each is given as the number of parts that it takes, and the marks of its first reading.
        """
        tree = self
        for taken, part in enumerate(parts, 1):
            tree = tree.after(part.split(GAP))
            if tree.ends:
                yield taken, tree.ends[0]

    def sentences(self) -> Iterator[tuple[Words, Marks]]:
        """Every sentence in the tree, with its marks."""
        yield from (((), marks) for marks in self.ends)
        for word in self.words:
            yield from (((word, *more), marks) for more, marks in self.after([word]).sentences())


_EMPTY = WordTree(any_of([]))


def _convert(expression: "Expression") -> Pattern:
    import hassil

    match expression:
        case hassil.TextChunk(text=text):
            return literal(text)
        case hassil.Sequence(items=items):
            return tuple(node for item in items for node in _convert(item))
        case hassil.Alternative(items=items):
            return any_of(map(_convert, items))
        case hassil.RuleReference(rule_name=name):
            return (Reference(f"<{name}>"),)
        case hassil.ListReference(list_name=name):
            return (Reference(f"{{{name}}}"),)
    raise ValueError("`;` cannot be used, so write out each order")
