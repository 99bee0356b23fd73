"""Reads a pack's translations of what is shown on the screen, which are a gettext file."""

import io
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from radio.userfiles import Fault, read_text

FILE = "screen.po"
TEMPLATE = Path(__file__).with_name("screen.pot")


def read_screen(file: Path, language: str) -> NullTranslations:
    from babel import localedata  # which is slow to import, and English needs none of it
    from babel.messages import Catalog, mofile, pofile

    try:
        entries = pofile.read_po(io.StringIO(read_text(file)), abort_invalid=True)
    except pofile.PoFileError as error:
        problem = 'this is not a line of a .po file; each text must stand between " and ".'
        raise Fault(file, error.lineno + 1, problem) from None
    # The file's header is not trusted, so its plural forms are those of the pack's language.
    code = language.partition("-")[0]
    catalog = Catalog(code if localedata.exists(code) else "en", fuzzy=False)
    for entry in entries:
        if entry.id and entry.string and all(entry.string):
            catalog[entry.id] = entry
    compiled = io.BytesIO()
    mofile.write_mo(compiled, catalog)
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def untranslated_texts(translations: NullTranslations) -> tuple[list[str], int]:
    """The texts that have no translation, and how many texts there are in all."""
    from babel.messages import pofile

    entries = pofile.read_po(io.BytesIO(TEMPLATE.read_bytes()))
    texts = [
        entry.id if isinstance(entry.id, str) else entry.id[0] for entry in entries if entry.id
    ]
    known = {
        key[0] if isinstance(key, tuple) else key for key in getattr(translations, "_catalog", ())
    }
    return [text for text in texts if text not in known], len(texts)
