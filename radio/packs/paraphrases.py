"""Reads a pack's paraphrases: the other ways in which an operator may word a command."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from radio.language import patterns
from radio.language.normalise import normal
from radio.language.places import PLACES
from radio.language.slots import SLOTS
from radio.language.vocabulary import NOTHING, UNCLEAR, Paraphrase, Paraphrases
from radio.packs.folder import Contents
from radio.packs.reader import YES_OR_NO, Reader
from radio.userfiles import Node
from radio.userfiles.checks import as_key, items, mapping, required, suggest, text

LONGEST = 600  # letters in a template

_LISTS = (
    *("fillers", "small_words", "asking_words", "subjects", "endings"),
    *("joining_words", "repair_words", "negations", "talk_words"),
)
_PHRASES = ("wonderings", "questions", "requests", "hesitations", "retractions")
_KEYS = (
    *(*_LISTS, *_PHRASES, "numbers", "primers", "turn_primers"),
    *("objects", "themes", "rules", "wordings"),
)


def read_paraphrases(
    contents: Contents, reader: Reader, verbs: Collection[str], base: Paraphrases, *, check: bool
) -> Paraphrases:
    """`base` with the pack's own added. The built-in templates are left to the tests to `check`."""
    for section in contents.keys["paraphrases"]:
        with reader.noting():
            base = _Section(reader, verbs, base, check).read(section)
    return base


def without(paraphrases: Paraphrases, verbs: Collection[str]) -> Paraphrases:
    """Drops the paraphrases of verbs that a pack has reworded, perhaps to be rid of them."""
    kept = (one for one in paraphrases.wordings if set(one.means).isdisjoint(verbs))
    return replace(paraphrases, wordings=tuple(kept))


class _Section:
    def __init__(
        self, reader: Reader, verbs: Collection[str], base: Paraphrases, check: bool
    ) -> None:
        self._reader, self._base, self._check = reader, base, check
        self._verbs, self._rules = (*verbs, NOTHING, UNCLEAR), dict(base.rules)

    def read(self, section: Node) -> Paraphrases:
        base, fields = self._base, self._reader.fields(section, "`paraphrases`", _KEYS)
        objects = {**base.objects, **self._other_names(fields, "objects", "an object's name")}
        themes = {**base.themes, **self._other_names(fields, "themes", "a theme's name")}
        wordings = list(base.wordings)
        self._define({f"<{name}>": node for name, node in self._entries(fields, "rules")})
        for node in items(fields.get("wordings")):
            with self._reader.noting():
                wordings.append(self._wording(node))
        return Paraphrases(
            **{key: getattr(base, key) | set(_words(fields.get(key), key)) for key in _LISTS},
            **{key: getattr(base, key) + _phrases(fields.get(key), key) for key in _PHRASES},
            numbers=_listed(fields.get("numbers"), "a number") or base.numbers,
            primers=_primers(fields.get("primers")) or base.primers,
            turn_primers=_primers(fields.get("turn_primers")) or base.turn_primers,
            objects=objects,
            themes=themes,
            rules=self._rules,
            wordings=tuple(wordings),
        )

    def _other_names(
        self, fields: Mapping[str, Node], key: str, what: str
    ) -> dict[str, tuple[str, ...]]:
        names = {}
        for name, node in self._entries(fields, key):
            with self._reader.noting():
                names[normal(name)] = _listed(node, what)
        return names

    def _entries(self, fields: Mapping[str, Node], key: str) -> list[tuple[str, Node]]:
        return list(mapping(fields[key], f"`{key}`").items()) if key in fields else []

    def _define(self, nodes: Mapping[str, Node]) -> None:
        self._rules |= dict.fromkeys(nodes, "")
        for name, node in nodes.items():
            with self._reader.noting():
                self._rules[name] = self._template(node)
        if self._check and nodes:
            written = {name: rule for name, rule in self._rules.items() if rule}
            uses = {name: patterns.references(patterns.parse(written[name])) for name in written}
            try:
                TopologicalSorter(uses).prepare()
            except CycleError as error:
                name = next(name for name in error.args[1] if name in nodes)
                raise nodes[name].fault(f"`{name}` leads back to itself; write it out.") from None

    def _wording(self, node: Node) -> Paraphrase:
        reader, what = self._reader, "a paraphrase"
        fields = reader.fields(node, what, ("means", "at", "generic", "say", "shared"))
        said, shared = (
            tuple(self._template(item) for item in items(fields.get(key)))
            for key in ("say", "shared")
        )
        if not shared:
            required(fields, "say", node, what)
        return Paraphrase(
            means=_among(required(fields, "means", node, what), "command", self._verbs),
            at=frozenset(_among(fields.get("at"), "step", PLACES)),
            generic=reader.choice(fields.get("generic"), "generic", YES_OR_NO, False),
            say=said,
            shared=shared,
        )

    def _template(self, node: Node) -> str:
        template = text(node, "a template")
        if len(template) > LONGEST:
            raise node.fault(f"this template has over {LONGEST} letters; split it into several.")
        try:
            used = list(patterns.references(patterns.parse(template))) if self._check else []
        except ValueError as error:
            raise node.fault(f"`{template}` is not a template: {error}.") from None
        for name in used:
            known, kind = (SLOTS, "slot") if name[0] == "{" else (self._rules, "rule")
            if name not in known:
                raise node.fault(f"`{name}` is no {kind}; {suggest(name, known)}")
        return template


def _primers(node: Node | None) -> tuple[str, ...]:
    return tuple(text(one, "a primer") for one in items(node))


def _listed(node: Node | None, what: str) -> tuple[str, ...]:
    """The normalised items of a list, or of a text with commas."""
    parts = (normal(part) for item in items(node) for part in text(item, what).split(","))
    return tuple(filter(None, parts))


def _phrases(node: Node | None, key: str) -> tuple[str, ...]:
    return _listed(node, f"each of `{key}`")


def _words(node: Node | None, key: str) -> tuple[str, ...]:
    words = _phrases(node, key)
    if node and (several := next((one for one in words if " " in one), None)):
        cure = f"give `{several}` a wording that means `nothing`"
        raise node.fault(f"each of `{key}` is one word; {cure}.")
    return words


def _among(node: Node | None, what: str, known: Sequence[str]) -> tuple[str, ...]:
    names = tuple(map(as_key, _listed(node, f"a {what}")))
    if node and (wrong := next((name for name in names if name not in known), None)):
        raise node.fault(f"there is no {what} `{wrong}`; {suggest(wrong, known)}")
    return names
