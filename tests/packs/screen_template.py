"""Lists every text of the screen, for translators. `python -m tests.packs.screen_template`"""

import io

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from radio.packs.screen import TEMPLATE

SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]


def template() -> bytes:
    catalog, output = Catalog(), io.BytesIO()
    found = extract_from_dir(TEMPLATE.parent.parent, SOURCES, comment_tags=["NOTE:"])
    for file, _, text, notes, _ in found:
        texts = tuple(text[:2]) if isinstance(text, tuple) and text[1] else text
        entry = catalog.add(texts[0] if isinstance(texts, tuple) and not texts[1] else texts)
        entry.locations = [*entry.locations, (file.replace("\\", "/"), 0)]
        entry.auto_comments, entry.flags = [*entry.auto_comments, *notes], set()
    pofile.write_po(output, catalog, width=100, omit_header=True, include_lineno=False)
    return b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n' + output.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
