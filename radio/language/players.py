"""Checks the players' first names, which stand for their Codes in commands."""

from collections.abc import Mapping
from dataclasses import replace

from radio.errors import RadioError
from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.language.vocabulary import Vocabulary
from radio.screen_words import _

LONGEST_NAME = 30


def players_named(given: Mapping[str, str], vocabulary: Vocabulary) -> dict[str, str]:
    """The names that are not blank, by Code. Raises RadioError for one that cannot stand for it."""
    players = {code: " ".join(name.split()) for code, name in given.items() if name.strip()}
    taken = [*map(normal, given), *map(normal, players.values())]
    for code, name in players.items():
        if len(name) > LONGEST_NAME or not normal(name) or not name.isprintable():
            raise RadioError(
                _(
                    "{name} cannot be said as a name; use a short one.",
                    name=repr(name[:LONGEST_NAME]),
                )
            )
        if taken.count(normal(name)) > 1:
            raise RadioError(
                _("{name} would stand for two soldiers; give one of them a nickname.", name=name)
            )
        if clashes := Phrasebook(replace(vocabulary, players={code: name}), list(given)).clashes:
            raise RadioError(
                _('With that name "{words}" would mean two things; use another.', words=clashes[0])
            )
    return players
