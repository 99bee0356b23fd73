"""Parses YAML into a tree of text, lists and mappings that remembers its line numbers.

The tree is built from the parser's events, not by a PyYAML loader. So no tag is ever acted on,
`No` and `1944` stay text, and a file beyond the limits is refused before the rest is parsed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from radio.userfiles.fault import Fault, OverLimit
from radio.userfiles.text import CONTROL_CODE, read_as_typed, straighten

MAX_DEPTH = 20
MAX_VALUES = 200_000
MAX_LETTERS = 30_000_000

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_HARMLESS_TAGS = (None, *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map")))
_CURLY_QUOTED = re.compile("[\u201c\u201e]([^\u201c\u201d]*)\u201d|\u2018([^\u2018]*)\u2019")
CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # comes along when an example is pasted
_NUMBER_SIGN = re.compile(r" #[0-9]")
_BACKSLASH = "a backslash has a meaning inside double quotes; use / or write it twice."
_TOO_DEEP = f"this is nested beyond the limit of {MAX_DEPTH} levels; flatten it."
_QUOTE_IT = 'put the whole text in "straight double quotes"'

OnFault = Callable[[Fault], None]


@dataclass(frozen=True, slots=True)
class Node:
    """A value and where it is written. Under a key, `line` is the key's line."""

    value: "str | list[Node] | dict[str, Node]"
    path: Path
    line: int

    def fault(self, problem: str) -> Fault:
        return Fault(self.path, self.line, problem)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


@dataclass
class Tally:
    """Counts what has been read, with aliases expanded. Files that share one share the limits."""

    values: int = 0
    letters: int = 0
    marks: int = 0  # of Markdown


def read_tree(path: Path, report: OnFault | None = None, tally: Tally | None = None) -> Node:
    """Read a YAML file. Keys are put in lower case, a missing value is "", and an empty file {}.

    If there is a `report`, it is given the faults after which reading can go on.
    """
    return parse_tree(read_as_typed(path), path, report, tally)


def parse_tree(
    typed: str, path: Path, report: OnFault | None = None, tally: Tally | None = None
) -> Node:
    """Like `read_tree`, for YAML that is the first part of the file at `path`."""
    typed, tally = CODE_FENCE.sub("", typed), tally or Tally()
    # Curly quotes are either YAML's own, curled by an editor, or part of the prose. In the second
    # case straightening them breaks the syntax, and the file is read as it was typed.
    before = tally.values, tally.letters
    for text in dict.fromkeys((straighten(typed), typed)):
        tally.values, tally.letters = before
        builder = _Builder(path, text, tally)
        try:
            tree = builder.document()
        except yaml.MarkedYAMLError as error:
            failure = _explain(path, text, error)
            continue
        for fault in builder.faults:
            if report is None:
                raise fault
            report(fault)
        return tree
    raise failure


class _Builder:
    def __init__(self, path: Path, text: str, tally: Tally) -> None:
        self.faults: list[Fault] = []
        self._path = path
        self._lines = text.split("\n")
        self._events: Iterator[Any] = yaml.parse(text, Loader=_PARSER)
        self._anchors: dict[str, Node] = {}
        self._tally = tally

    def document(self) -> Node:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), depth=0)
                if node.value != "":
                    documents.append(node)
                if len(documents) > 1:
                    raise node.fault("a `---` above this starts a second document; remove it.")
        return documents[0] if documents else Node({}, self._path, 1)

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line, depth)
        if event.tag not in _HARMLESS_TAGS:
            problem = f"`!` starts a YAML tag, which is not allowed; if it is text, {_QUOTE_IT}."
            raise Fault(self._path, line, problem)
        self._count(line, getattr(event, "value", ""), depth)
        node = Node(self._value(event, depth), self._path, line)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _value(self, event: Any, depth: int) -> str | list[Node] | dict[str, Node]:
        if isinstance(event, yaml.SequenceStartEvent):
            return list(self._children(depth))
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(depth)
        return self._text(event)

    def _text(self, event: Any) -> str:
        text, end = str(event.value), event.end_mark
        if event.style == '"' and CONTROL_CODE.search(text):
            raise Fault(self._path, event.start_mark.line + 1, _BACKSLASH)
        if text and not event.style:
            # "We took Hill #4 at dawn" would lose its ending without a word.
            if _NUMBER_SIGN.match(self._lines[end.line], end.column):
                problem = f"`#` starts a comment, so the rest would be lost; {_QUOTE_IT}."
                self.faults.append(Fault(self._path, end.line + 1, problem))
            if _CURLY_QUOTED.fullmatch(text):
                text = text[1:-1]
        return straighten(text)

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        children = self._children(depth)
        for key, node in zip(children, children, strict=True):
            if not isinstance(key.value, str):
                raise key.fault(f"brackets or braces stand where a key should; {_QUOTE_IT}.")
            name = key.value.strip().lower()
            if name in mapping:
                problem = f"the key `{name}` is already on line {mapping[name].line}"
                self.faults.append(key.fault(f"{problem}; remove or rename one of them."))
            else:
                mapping[name] = node if node.line == key.line else replace(node, line=key.line)
        return mapping

    def _alias(self, name: str, line: int, depth: int) -> Node:
        anchor = self._anchors.get(name)
        if anchor is None:
            problem = f"`*{name}` repeats nothing that is finished above it; if it is text"
            raise Fault(self._path, line, f"{problem}, {_QUOTE_IT}.")
        self._count(line, anchor.value, depth)
        return replace(anchor, line=line)

    def _count(self, line: int, value: str | list[Node] | dict[str, Node], depth: int) -> None:
        """Count a value and all that is in it. The limits also bound the time that this takes."""
        self._tally.values += 1
        if isinstance(value, str):
            self._tally.letters += len(value)
        elif isinstance(value, list):
            for node in value:
                self._count(line, node.value, depth + 1)
        else:
            for key, node in value.items():
                self._count(line, key, depth + 1)
                self._count(line, node.value, depth + 1)
        if depth > MAX_DEPTH:
            raise Fault(self._path, line, _TOO_DEEP)
        if self._tally.values > MAX_VALUES or self._tally.letters > MAX_LETTERS:
            problem = (
                f"with aliases written out, this passes the limit of {MAX_VALUES:,} values or "
                f"{MAX_LETTERS:,} letters in all; use fewer aliases, or leave some of it out."
            )
            raise OverLimit(self._path, line, problem)


def _explain(path: Path, text: str, error: yaml.MarkedYAMLError) -> Fault:
    """Turn the parser's complaint into the slip that usually causes it."""
    context = error.context or ""
    began_earlier = "quoted scalar" in context or "simple key" in context or "flow" in context
    mark = error.context_mark if began_earlier else error.problem_mark
    lines = text.split("\n")
    number = min(mark.line if mark else 0, len(lines) - 1)
    written = lines[number]
    if re.match(r"[ -]*\t", written):
        problem = "this line is indented with a tab; use spaces."
    elif "nesting" in (error.problem or ""):  # the C parser looks ahead, and meets its own limit
        problem = _TOO_DEEP
    elif re.search("escape|hex", error.problem or ""):
        problem = _BACKSLASH
    elif "quoted scalar" in context:
        problem = "a quote opens here and is never closed; close it."
    elif "simple key" in context:
        problem = "this line has no key; indent it like the text above, or write `key: value`."
    elif re.search(r"""(^\s*-|:) +["']""", written):
        problem = (
            "the quotes or the indentation here are wrong; line it up with its neighbours, "
            "and write text that holds quotes on the lines below a `|`."
        )
    elif "flow" in context or re.search(r"(^\s*-|:) +[\[{*&@`%]", written):
        problem = (
            f"a bracket or sign here is read as YAML; close it or, if it is text, {_QUOTE_IT}."
        )
    elif re.search(r": .*:( |$)", written):
        problem = f"a second colon on the line is read as another key; {_QUOTE_IT}."
    else:
        problem = (
            "this line does not fit under the one above; line it up with its neighbours, "
            "and put a space after each key's colon."
        )
    return Fault(path, number + 1, problem)
