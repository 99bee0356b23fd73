"""The pack that the page writes, whose language follows the page's even after a game has begun."""

from collections.abc import Container
from pathlib import Path

from radio import paths
from radio.packs import built_in
from radio.packs.load import built_in_pack


def folder() -> Path:
    return paths.home() / "our-pack"


def language_then(pack: str | None, codes: Container[str]) -> str:
    """The language that the page's pack had for a kit or a game, as its Codes show.

    `pack` is the path that was saved with them. For any other pack the result is "".
    """
    if pack != built_in.lasting(folder()):
        return ""
    return next((one for one in built_in.NAMES if built_in_pack(one).codes[0] in codes), "")
