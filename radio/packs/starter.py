"""Starts a pack for someone to fill in."""

from pathlib import Path

from radio.errors import RadioError, explained
from radio.packs.load import TEMPLATE, built_in_folder


def start_pack(folder: Path, translation: bool = False) -> None:
    """Write a small example or, to be translated, a copy of the whole built-in pack."""
    sources = {"pack.yaml": TEMPLATE}
    if translation:
        sources = {file.name: file for file in built_in_folder().glob("*.yaml")}
    with explained(f"A pack cannot be started in {folder}", "name another folder"):
        if folder.is_dir() and any(not file.name.startswith(".") for file in folder.iterdir()):
            raise RadioError(f"{folder} already holds files; name a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name, source in sources.items():
            (folder / name).write_bytes(source.read_bytes())
