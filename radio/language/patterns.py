"""Sentence templates in hassil's syntax, followed a word at a time.

hassil matches only whole sentences. A recogniser must also be told which word can come next.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from radio.language.normalise import normal

if TYPE_CHECKING:
    from hassil import Expression

GAP = " "  # between words. Text that has none between is one word, as in "trade[s]".


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple["Pattern", ...]


@dataclass(frozen=True)
class Reference:
    name: str  # as it is written: <rule> or {slot}


class Mark(NamedTuple):
    """What passing this point shows. It stands for no word."""

    name: str
    value: object


Pattern = tuple[str | Choice | Reference | Mark, ...]
Marks = tuple[Mark, ...]


@dataclass
class Openings:
    """How a pattern can go on, each way with the marks that it passes."""

    words: dict[str, list[tuple[Marks, Pattern]]] = field(default_factory=dict)
    ends: list[Marks] = field(default_factory=list)


@cache
def parse(template: str) -> Pattern:
    """Raises ValueError if it is not a template."""
    from hassil import parse_sentence  # a tenth of a second, which most launches are spared
    from hassil.parser import ParseError

    try:
        return _convert(parse_sentence(template).expression)
    except (ParseError, AssertionError, RecursionError):  # it asserts that a group is not empty
        raise ValueError("a bracket has no partner, or holds nothing") from None


def literal(text: str) -> Pattern:
    return tuple(part for word in normal(text).split() for part in (GAP, word))[1:]


def references(pattern: Pattern) -> Iterator[str]:
    for node in pattern:
        if isinstance(node, Reference):
            yield node.name
        elif isinstance(node, Choice):
            for option in node.options:
                yield from references(option)


def openings(pattern: Pattern, resolve: Callable[[str], Pattern]) -> Openings:
    found = Openings()
    ahead: list[tuple[Pattern, str, Marks]] = [(pattern, "", ())]
    seen = set()
    while ahead:
        if (place := ahead.pop()) in seen:
            continue
        seen.add(place)
        rest, word, marks = place
        if word and (not rest or rest[0] == GAP):
            found.words.setdefault(word, []).append((marks, rest[1:]))
            continue
        match rest[:1]:
            case ():
                found.ends.append(marks)
            case (Choice(options),):
                ahead += [(option + rest[1:], word, marks) for option in options]
            case (Reference(name),):
                ahead.append((resolve(name) + rest[1:], word, marks))
            case (Mark() as mark,):
                ahead.append((rest[1:], word, (*marks, mark)))
            case (str() as text,):
                ahead.append((rest[1:], word + text.strip(), marks))
    return found


def _convert(expression: "Expression") -> Pattern:
    import hassil

    match expression:
        case hassil.TextChunk(text=text):
            before, after = text[:1].isspace(), text[-1:].isspace()
            return (GAP,) * before + literal(text) + (GAP,) * after
        case hassil.Sequence(items=items):
            return tuple(node for item in items for node in _convert(item))
        case hassil.Alternative(items=items):
            return (Choice(tuple(map(_convert, items))),)
        case hassil.RuleReference(rule_name=name):
            return (Reference(f"<{name}>"),)
        case hassil.ListReference(list_name=name):
            return (Reference(f"{{{name}}}"),)
    raise ValueError("`;` cannot be used, so write out each order")
