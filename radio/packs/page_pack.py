"""The pack that the page writes, whose language follows the page's even after a game has begun."""

from pathlib import Path

from radio import paths
from radio.packs import built_in


def folder() -> Path:
    return paths.home() / "our-pack"


def language_then(pack: str | None, language: str) -> str:
    """The built-in language that the page's pack added to, for a kit or a game.

    `pack` and `language` were saved with them. For any other pack the result is "".
    """
    is_the_pages = pack == built_in.lasting(folder())
    return language if is_the_pages and language in built_in.NAMES else ""
