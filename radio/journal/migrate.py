"""Opens journals that earlier releases wrote.

Version 1 differs from version 2 only in that its first line has no kit. `radio.kit.migrate` works
out which kit such a game had. Commands that older rules allowed need no migration, because replay
does not judge a command again (see `Turn.refuse`).
"""

import json

from radio.journal import records
from radio.journal.kit import KitChoice, choice_record, read_choice
from radio.journal.records import Record

READABLE_VERSIONS = (1, records.VERSION)


def recorded_choice(opening: Record, codes: tuple[str, ...]) -> KitChoice | None:
    """The kit in a journal's first line, or None if that version did not record one."""
    return read_choice(opening, codes) if opening["version"] > 1 else None


def upgraded_opening(line: bytes, choice: KitChoice) -> bytes:
    """Rewrite a first line of version 1 in the current version, with this kit."""
    opening = records.parse(line) | {"version": records.VERSION}
    return json.dumps(opening | choice_record(choice)).encode()
