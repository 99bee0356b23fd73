"""Applies one control of the page to the choices.

A request changes only what its own control stands for, so an outdated tab undoes nothing else.
"""

from collections.abc import Container
from dataclasses import replace

from radio.errors import RadioError
from radio.language.players import players_named
from radio.packs import Pack, built_in
from radio.packs.themes import chosen_stories
from radio.prepared.choices import Choices
from radio.screen_words import _


def changed(choices: Choices, pack: Pack, control: str, value: str) -> Choices:
    """`control` is its name on the page, as in "minutes" or "avoid:drowning"."""
    field, item = control.partition(":")[::2]
    match field:
        case "language":
            _require(value, built_in.NAMES)
            return choices.in_language(value)
        case "fallen":
            return replace(choices, fallen=_whole_number(value))
        case "minutes":
            return replace(choices, minutes=_whole_number(value) if value.strip() else None)
        case "cast":
            return replace(choices, cast=value)
        case "paper":
            return replace(choices, paper=value)
        case "deal":
            return replace(choices, seed=choices.seed + 1)
        case "player":
            _require(item, pack.codes)
            names = dict.fromkeys(pack.codes, "") | dict(choices.players) | {item: value}
            return replace(choices, players=players_named(names, pack.vocabulary))
        case "has":
            _require(item, [signal.memento for signal in pack.signals])
            return replace(choices, without=_listing(choices.without, item, listed=not value))
        case "avoid":
            _require(item, pack.themes)
            choices = replace(choices, avoid=_listing(choices.avoid, item, listed=bool(value)))
        case "story":
            _require(item, pack.stories)
            tell = _listing(choices.tell, item, listed=value == "tell")
            skip = _listing(choices.skip, item, listed=value == "skip")
            choices = replace(choices, tell=tell, skip=skip)
        case _:
            _require(control, ())
    if not chosen_stories(pack, choices.avoid, choices.tell, choices.skip).repertoire:
        raise RadioError(_("That would leave no story to tell."))
    return choices


def _listing(items: tuple[str, ...], item: str, *, listed: bool) -> tuple[str, ...]:
    others = tuple(other for other in items if other != item)
    return (*others, item) if listed else others


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise RadioError(_("That needs a whole number, such as 120.")) from None


def _require(item: str, known: Container[str]) -> None:
    if item not in known:
        raise RadioError(_("There is no '{item}' any more; reload the page.", item=item))
