"""Reads a pack's translations of what is shown on the screen, which are a gettext file."""

import io
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from radio.packs.built_in import ORIGINAL, folder_of
from radio.userfiles import Fault
from radio.userfiles.text import read_as_typed

FILE = "screen.po"
TEMPLATE = Path(__file__).with_name("screen.pot")


def read_screen(file: Path) -> NullTranslations:
    from babel.messages import mofile, pofile  # which is slow to import, and English needs none

    try:
        catalog = pofile.read_po(io.StringIO(read_as_typed(file)), abort_invalid=True)
        catalog.charset = "utf-8"
        for entry in [one for one in catalog if one.pluralizable and not all(one.string or ())]:
            del catalog[entry.id]
        mofile.write_mo(compiled := io.BytesIO(), catalog)
        return GNUTranslations(io.BytesIO(compiled.getvalue()))
    except pofile.PoFileError as error:
        problem = 'this is not a line of a .po file; each text must stand between " and ".'
        raise Fault(file, error.lineno + 1, problem) from None
    except (ValueError, LookupError) as error:
        raise Fault(file, None, f"its header is wrong ({error}); mend it or delete it.") from None


def built_in_screen(language: str) -> NullTranslations:
    """A built-in language's texts, which are far quicker to read than its whole pack."""
    return NullTranslations() if language == ORIGINAL else read_screen(folder_of(language) / FILE)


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
