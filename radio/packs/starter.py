"""Starts a pack for someone to fill in."""

from pathlib import Path

from radio.errors import RadioError, explained
from radio.packs import screen
from radio.packs.built_in import NAMES, ORIGINAL, folder_of
from radio.packs.load import TEMPLATE
from radio.packs.translation import record_the_original


def start_pack(folder: Path, translation: bool = False, language: str = ORIGINAL) -> None:
    """Write a small example or, to be translated, a copy of a whole built-in pack."""
    files = {"pack.yaml": TEMPLATE.read_bytes()}
    if translation:
        files = {file.name: file.read_bytes() for file in folder_of(language).glob("*.yaml")}
        source = screen.TEMPLATE if language == ORIGINAL else folder_of(language) / screen.FILE
        files[screen.FILE] = source.read_bytes()
    elif language != ORIGINAL:
        files["pack.yaml"] += f"\nextends: {NAMES[language]}\n".encode()
    with explained(f"A pack cannot be started in {folder}", "name another folder"):
        if folder.is_dir() and any(not file.name.startswith(".") for file in folder.iterdir()):
            raise RadioError(f"{folder} already holds files; name a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    if translation:
        record_the_original(folder)
