"""The packs that come with the program, one for each language.

Wherever a pack's path is kept, a built-in one is written "@it", so that the program can be moved.
"""

from pathlib import Path

from radio import paths

ORIGINAL = "en"  # the language that the others are translated from
NAMES = {ORIGINAL: "white-noise", "it": "rumore-bianco"}


def path_for(language: str) -> Path:
    return Path(f"@{language}")


def language_at(path: Path) -> str:
    """The language whose built-in pack this path stands for, or "" for any other path."""
    return next((language for language in NAMES if path == path_for(language)), "")


def folder_of(language: str = ORIGINAL) -> Path:
    return paths.shipped("stories") / NAMES[language]


def lasting(path: Path) -> str:
    """The path as it is saved, so that it holds from any folder."""
    return str(path if language_at(path) else path.expanduser().resolve())


def flag_for(path: Path | None) -> list[str]:
    """The words that choose this pack on a command line."""
    if language := path and language_at(path):
        return ["--language", language]
    return ["--pack", str(path)] if path else []
