"""Reads a pack's lines and commands, and holds their placeholders to the built-in pack's."""

import re
from collections.abc import Collection, Mapping

from radio.language import patterns
from radio.language.patterns import PLACEHOLDER
from radio.packs.migrate import NEWER_VERBS, RETIRED_LINES
from radio.packs.pack import Pack, Variant
from radio.packs.plurals import as_placeholders
from radio.packs.reader import Reader
from radio.text.sentences import speakable
from radio.userfiles import Fault, Node
from radio.userfiles.checks import items, passage, required, suggest, text

_BRACES = re.compile(r"\{[^{}]{0,40}\}|[{}]")


def read_commands(
    nodes: Mapping[str, Node], reader: Reader, built_in: Pack | None, *, translation: bool
) -> dict[str, tuple[str, ...]]:
    """Every command. `built_in` is None only while the built-in pack itself is read."""
    commands = {}
    for verb, node in nodes.items():
        with reader.noting():
            if built_in and verb not in built_in.commands:
                raise node.fault(
                    f"there is no command `{verb}`; {suggest(verb, built_in.commands)}"
                )
            model = built_in.commands[verb][0] if built_in else None
            wordings = []
            for item in items(node) or [node]:
                with reader.noting():
                    wordings.append(_wording(item, verb, model))
            commands[verb] = tuple(dict.fromkeys(wordings))
    inherited = built_in.commands if built_in else {}
    left = {verb: wordings for verb, wordings in inherited.items() if verb not in nodes}
    taken = {_as_heard(wording) for own in commands.values() for wording in own}
    prefix = built_in.lines["command_prefix"][0].text if built_in else ""
    for verb, usual in left.items():
        if translation or verb in NEWER_VERBS:
            left[verb] = _giving_way(usual, taken, prefix)
            if left[verb][0] != usual[0]:
                problem = f"this pack uses `{usual[0]}`, so `{verb}` is now said `{left[verb][0]}`"
                reader.warn(Fault(reader.folder, None, f"{problem}; word it under `commands`."))
    # The game could not tell two commands with one wording apart.
    owners = {_as_heard(wording): verb for verb, wordings in left.items() for wording in wordings}
    for verb, own in commands.items():
        for wording in own:
            if (owner := owners.setdefault(_as_heard(wording), verb)) != verb:
                problem = f"`{wording}` is also the wording of `{owner}`; reword one of the two."
                reader.note(nodes[verb].fault(problem))
    whole = {**inherited, **left, **commands}
    # Players bring the safety call from other games, so it counts in every language.
    if translation and built_in and _as_heard(call := built_in.commands["cut"][0]) not in owners:
        whole["cut"] += (call,)
    return whole


def _giving_way(
    wordings: tuple[str, ...], taken: set[patterns.Pattern], prefix: str
) -> tuple[str, ...]:
    """The built-in wordings that the pack has not `taken`, or else one made up to be free."""
    free = tuple(wording for wording in wordings if _as_heard(wording) not in taken)
    return free or _giving_way((f"{prefix} {wordings[0]}",), taken, prefix)


def _wording(node: Node, verb: str, model: str | None) -> str:
    wording = text(node, f"the command `{verb}`")
    if not speakable(wording):
        raise node.fault(f"`{wording}` cannot be said; give the command `{verb}` some words.")
    if model is None:
        return wording
    if PLACEHOLDER.fullmatch(model) and wording != model:
        raise node.fault(f'`{verb}` is a Code said alone; write it "{model}".')
    wanted = sorted(_BRACES.findall(model))
    if sorted(_BRACES.findall(wording)) != wanted:
        need = f"exactly one {' and one '.join(wanted)}" if wanted else "no placeholder"
        raise node.fault(f'the command `{verb}` takes {need}; word it like "{model}".')
    if "{signals}" in wording and not wording.endswith("{signals}"):
        raise node.fault("{signals} is a run of Codes of any length; move it to the very end.")
    return wording


def _as_heard(wording: str) -> patterns.Pattern:
    """The words and slots of a wording. One slot for a Code sounds the same as another."""
    with_codes = re.sub(r"\{(soldier|signals?)\}", "{code}", wording)
    return tuple(node for node in patterns.taught(with_codes) if node != patterns.GAP)


def read_lines(
    nodes: Mapping[str, Node], reader: Reader, built_in: Pack | None, verbs: Collection[str]
) -> dict[str, tuple[Variant, ...]]:
    """The pack's own lines. Any of them may teach one of `verbs` with {say_VERB}."""
    taught = {f"say_{verb}" for verb in verbs}
    lines = {}
    for key, node in nodes.items():
        if key in RETIRED_LINES:
            continue
        with reader.noting():
            if built_in and key not in built_in.lines:
                raise node.fault(f"there is no line `{key}`; {suggest(key, built_in.lines)}")
            models = (
                [_filled_in(each.text, taught) for each in built_in.lines[key]] if built_in else []
            )
            variants = []
            for item in items(node) or [node]:
                with reader.noting():
                    variant = _variant(item, key, reader)
                    _check_placeholders(variant, item, taught, models, reader)
                    if key in ("numbers", "codes") and built_in:
                        _check_list(key, variant, built_in.lines[key][0], item)
                    variants.append(variant)
            lines[key] = tuple(variants)
    return lines


def _variant(node: Node, key: str, reader: Reader) -> Variant:
    what = f"the line `{key}`"
    # `Listen: go` and `{soldier}` are mappings to YAML, but their writer meant text.
    if not isinstance(node.value, dict) or node.value.keys().isdisjoint(("text", "recording")):
        return Variant(passage(node, what))
    fields = reader.fields(node, "a line", ("text", "recording"))
    recording = reader.recording(fields.get("recording"))
    return Variant(passage(required(fields, "text", node, what), what), recording)


def _check_list(key: str, variant: Variant, model: Variant, node: Node) -> None:
    """Checks that it has a word for each of the model's, since they are taken by their place."""
    words = [word.strip() for word in variant.text.split(",")]
    if len(set(words) - {""}) != len(words) or len(words) != len(model.text.split(",")):
        raise node.fault(f"`{key}` is one text with a word for each of: {model.text}.")


def _filled_in(template: str, taught: set[str]) -> set[str]:
    """The placeholders whose values come from the game."""
    return set(PLACEHOLDER.findall(as_placeholders(template))) - taught


def _check_placeholders(
    variant: Variant, node: Node, taught: set[str], models: list[set[str]], reader: Reader
) -> None:
    """Checks a variant against `models`, the placeholders of each of the built-in variants."""
    used = _filled_in(variant.text, taught)
    allowed = set().union(*models) if models else {n for n in used if not n.startswith("say_")}
    for braces in dict.fromkeys(_BRACES.findall(as_placeholders(variant.text))):
        name = braces[1:-1]
        if name in allowed or name in taught:
            continue
        if len(braces) == 1:
            problem = "a brace has no partner; close the placeholder or remove the brace."
        elif name.lower().startswith("say"):
            choice = suggest(braces.lower(), [f"{{{each}}}" for each in sorted(taught)])
            problem = f"`{braces}` names no command; {choice}"
        elif allowed:
            choice = suggest(braces.lower(), [f"{{{each}}}" for each in sorted(allowed)])
            problem = f"`{braces}` is not a placeholder of this line; {choice}"
        else:
            problem = f"`{braces}` cannot be filled in, as this line has no placeholder; remove it."
        reader.note(node.fault(problem))
    if models and used <= allowed and (dropped := set.intersection(*models) - used):
        reader.warn(node.fault(f"this leaves out {{{min(dropped)}}}; add it, unless you mean to."))
    if variant.recording and used:
        problem = (
            f"a recording cannot fill in {{{min(used)}}}; record only lines that never change."
        )
        reader.warn(node.fault(problem))
