"""Checks the players' first names, which stand for their Codes in commands."""

from collections.abc import Mapping
from dataclasses import replace

from radio.errors import RadioError
from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.language.vocabulary import Vocabulary

LONGEST_NAME = 30


def players_named(given: Mapping[str, str], vocabulary: Vocabulary) -> dict[str, str]:
    """The names that are not blank, by Code. Raises RadioError for one that cannot stand for it."""
    players = {code: " ".join(name.split()) for code, name in given.items() if name.strip()}
    taken = [*map(normal, given), *map(normal, players.values())]
    for code, name in players.items():
        if len(name) > LONGEST_NAME or not normal(name) or not name.isprintable():
            raise RadioError(f"{name[:LONGEST_NAME]!r} cannot be said as a name; use a short one.")
        if taken.count(normal(name)) > 1:
            raise RadioError(f"{name} would stand for two soldiers; give one of them a nickname.")
        if clashes := Phrasebook(replace(vocabulary, players={code: name}), list(given)).clashes:
            raise RadioError(f'With that name "{clashes[0]}" would mean two things; use another.')
    return players
