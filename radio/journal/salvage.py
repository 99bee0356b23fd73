"""Recovers the options, avoided themes, a stop and the kit from the lines after a journal's damage.

Their commands cannot be replayed, since each depends on the one before. But a stop must outlast
the damage, even if the damaged line is the stop itself.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace

from radio.journal import records
from radio.journal.records import Options, Record
from radio.mode import Mode


def salvage(lines: Iterable[bytes], before: Options) -> tuple[Mode, list[Record]]:
    """Find the mode that these lines leave a game in, and the records that can be kept of them."""
    options, story, maybe_stopped = before, "", False
    cut: set[str] = set()  # stories that a safety stop was called in
    avoided: list[str] = []
    kept: list[Record] = []
    for line in lines:
        record: Record = {}
        with suppress(ValueError):
            record = records.parse(line)
        if "kit" in record:  # only the last change of kit counts
            kept = [{key: value for key, value in record.items() if key not in ("n", "t", "at")}]
        match record:
            case {"command": {"verb": "avoid", "subject": str(theme)}}:
                avoided.append(theme)
        if "command" in record or record.get("speaking"):
            story = record["story"] if isinstance(record.get("story"), str) else story
            maybe_stopped = maybe_stopped and not _shows_play(record)
        elif changed := _options(record):
            options, maybe_stopped = changed, False
            if changed.mode is Mode.CUT and story:
                cut.add(story)
        elif _may_be_a_stop(line):
            maybe_stopped = True
    options = options.leaving_out(avoided)
    if maybe_stopped:
        options = replace(options, mode=Mode.CUT)
    if options != before or cut:
        kept.append({"options": asdict(options), "cut": sorted(cut)})
    return options.mode, kept


def _options(record: Record) -> Options | None:
    with suppress(ValueError):
        return records.read_options(records.need(record, "options", dict))
    return None


def _shows_play(record: Record) -> bool:
    """Whether the record shows the game running. Two commands are entered during a stop too."""
    command = record.get("command")
    return not (isinstance(command, dict) and command.get("verb") in ("skip_story", "avoid"))


def _may_be_a_stop(line: bytes) -> bool:
    """Whether too little is left of a line to show that it was something else."""
    if b'"options"' in line:
        return True
    return not any(key in line for key in (b'"command"', b'"speaking"', b'"kit"'))
