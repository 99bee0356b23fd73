"""Recovers the options, a safety stop and the kit from the lines after a journal's damage.

Their commands cannot be replayed, since each depends on the one before. But a stop must outlast
the damage, even if the damaged line is the stop itself.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace

from radio.journal import records
from radio.journal.records import Options, Record
from radio.mode import Mode


@dataclass
class Salvage:
    options: Options
    cut: set[str] = field(default_factory=set)  # stories that a safety stop was called in
    kit: Record | None = None  # the last line that changed it

    def options_record(self) -> Record:
        return {"options": asdict(self.options), "cut": sorted(self.cut)}


def salvage(lines: Iterable[bytes], options: Options) -> Salvage:
    """Search these lines for what can be kept. `options` are the game's before them."""
    found, story, maybe_stopped = Salvage(options), "", False
    for line in lines:
        record: Record = {}
        with suppress(ValueError):
            record = records.parse(line)
        if "kit" in record:
            found.kit = record
        if "command" in record or record.get("speaking"):
            story = record["story"] if isinstance(record.get("story"), str) else story
            maybe_stopped = maybe_stopped and not _shows_play(record)
        elif changed := _options(record):
            found.options, maybe_stopped = changed, False
            if changed.mode is Mode.CUT and story:
                found.cut.add(story)
        elif _may_be_a_stop(line):
            maybe_stopped = True
    if maybe_stopped:
        found.options = replace(found.options, mode=Mode.CUT)
    return found


def _options(record: Record) -> Options | None:
    with suppress(ValueError):
        return records.read_options(records.need(record, "options", dict))
    return None


def _shows_play(record: Record) -> bool:
    """Whether the record shows the game running. Only "skip story" is entered during a stop."""
    return record.get("command") != {"verb": "skip_story"}


def _may_be_a_stop(line: bytes) -> bool:
    """Whether too little is left of a line to show that it was something else."""
    if b'"options"' in line:
        return True
    return not any(key in line for key in (b'"command"', b'"speaking"', b'"kit"'))
