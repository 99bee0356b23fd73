"""Takes a value of the expected shape out of a YAML tree, or raises a Fault that says why not."""

import difflib
import re
import unicodedata
from collections.abc import Collection

from radio.userfiles.fault import Fault
from radio.userfiles.tree import Node


def as_key(written: str) -> str:
    return re.sub(r"[\s-]+", "_", written)


def passage(node: Node, what: str) -> str:
    """Return the node's text with its line breaks. Anything else, or no text, is a fault."""
    if isinstance(node.value, dict):
        raise node.fault(
            f"{what} should be text, but a colon or a brace makes it a mapping; "
            'put the whole text in "straight double quotes".'
        )
    if isinstance(node.value, list):
        raise node.fault(f"{what} should be one text, not a list; if it starts with [, quote it.")
    if not node.value.strip():
        raise node.fault(f"{what} is empty; write it or remove it.")
    lines = (" ".join(line.split()) for line in node.value.strip().split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


def text(node: Node, what: str) -> str:
    """Return the node's text on one line. Anything else, or no text, is a fault."""
    return passage(node, what).replace("\n\n", " ").replace("\n", " ")


def keyword(node: Node, key: str) -> str:
    return unicodedata.normalize("NFKC", text(node, f"`{key}`")).lower().rstrip(".")


def items(node: Node | None) -> list[Node]:
    """Return the node's items. One value standing alone is a list of one."""
    if node is None or node.value == "":
        return []
    return node.value if isinstance(node.value, list) else [node]


def mapping(node: Node, what: str) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        found = "a list" if isinstance(node.value, list) else "plain text"
        raise node.fault(
            f"{what} should be lines of `key: value`, but this is {found}; "
            "check the dashes, the indentation and the space after each colon."
        )
    return node.value


def required(fields: dict[str, Node], key: str, node: Node, what: str) -> Node:
    if key not in fields:
        raise node.fault(f"{what} has no `{key}`; add `{key}:` and its words.")
    return fields[key]


def suggest(word: str, known: Collection[str]) -> str:
    if close := difflib.get_close_matches(word[:100], known, n=1):
        return f"did you mean `{close[0]}`?"
    if len(known) <= 12:
        return f"use one of {', '.join(known)}."
    return "remove it, or see `radio stories new --translation` for all there are."


def twice(what: str, second: Node, first: Node) -> Fault:
    place = f"on line {first.line}" + (
        "" if first.path == second.path else f" of {first.path.name}"
    )
    return second.fault(f"{what} is already {place}; remove or change one of them.")
