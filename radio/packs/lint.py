"""Everything that is wrong with a pack, and what is allowed but may disappoint on the night."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from radio.errors import RadioError
from radio.packs import translation
from radio.packs.load import built_in_pack, read_pack
from radio.packs.pack import Pack
from radio.text.language import rules_for
from radio.text.pronunciation import Pronunciation
from radio.text.sentences import plain
from radio.userfiles import Fault, Node, read_text

USUAL_FALLEN = 4
USUAL_DECK = 24  # Signals for four Fallen, and so the most Transmissions that they can have
MOST_CAVEATS = 20  # told of in one story
LONGEST_CHECKED = 100_000  # letters; a longer story takes hours, and is warned of for that


@dataclass(frozen=True)
class Findings:
    pack: Pack | None  # None if there are faults
    faults: list[Fault]
    warnings: list[Fault]


def check_pack(path: Path, listen: Callable[[Path], None] | None = None) -> Findings:
    """Reads and checks a pack. `listen` raises RadioError for a recording that cannot play."""
    pack, reader = read_pack(path)
    for recording, node in reader.recordings.items():
        try:
            if listen:
                listen(recording)
        except RadioError as error:
            reader.faults.append(node.fault(str(error)))
            pack = None
    unsayable = _unsayable(reader.spoken, pack) if pack else []
    warnings = _in_reading_order([*reader.warnings, *unsayable])
    if pack is not None:
        warnings += [Fault(path, None, problem) for problem in _shortfalls(pack)]
        with reader.noting():
            if changed := translation.outdated(path):
                problem = (
                    f"the English has changed in {', '.join(changed)}; compare them with a fresh "
                    "`radio stories new --translation`, and then check with --reviewed."
                )
                warnings.append(Fault(path, None, problem))
    return Findings(None if reader.faults else pack, _in_reading_order(reader.faults), warnings)


def _in_reading_order(faults: list[Fault]) -> list[Fault]:
    return sorted(faults, key=lambda fault: (fault.path, fault.line or 0))


def _unsayable(passages: Sequence[Node], pack: Pack) -> Iterator[Fault]:
    voice = Pronunciation(pack.pronounce, pack.language)
    lines_of = lru_cache(1)(lambda path: read_text(path).split("\n"))

    def located(passage: Node, written: str, problem: str) -> Fault:
        # A passage has been unwrapped and has lost its marks, so its words are sought in the file.
        lines, sought = lines_of(passage.path), _alone(written)
        numbers = range(passage.line, len(lines) + 1)
        line = next((n for n in numbers if sought.search(lines[n - 1])), passage.line)
        return Fault(passage.path, line, f"`{written[:60]}` {problem}.")

    for passage in passages:
        for caveat in islice(voice.caveats(str(passage.value)[:LONGEST_CHECKED]), MOST_CAVEATS):
            yield located(passage, caveat.written, caveat.warning)
    if not rules_for(pack.language).code:
        for passage in passages:
            if number := re.search(r"\d+|\w+\*{2,}\w*", plain(str(passage.value))):
                problem = (
                    f"is left to the voice, as there are no reading rules for `{pack.language}`; "
                    "write years, times, abbreviations and blanks in words"
                )
                yield located(passage, number[0], problem)


def _alone(written: str) -> re.Pattern[str]:
    """A regular expression that finds this text, but not as part of a longer word."""
    before, after = (r"\b" if written[end].isalnum() else "" for end in (0, -1))
    return re.compile(before + re.escape(written) + after)


def _shortfalls(pack: Pack) -> Iterator[str]:
    if len(pack.repertoire) < USUAL_DECK:
        yield (
            f"four Fallen can use {USUAL_DECK} stories and this has {len(pack.repertoire)}, "
            "so some may be told twice; add more, or write `built_in_stories: yes` in pack.yaml."
        )
    if len(pack.signals) < USUAL_DECK:
        yield (
            f"four Fallen need {USUAL_DECK} Signals and this has {len(pack.signals)}, "
            "so some will print blank; add more under `signals`."
        )
    if len(pack.names) < USUAL_FALLEN:
        fate = (
            "built-in ones will make up the number" if pack.spare_names else "some will have none"
        )
        yield f"it has Names for only {len(pack.names)} of the Fallen, so {fate}; add more."
    built_in = built_in_pack()
    if not any(story.chapter for story in pack.repertoire):
        for old in (story for story in built_in.repertoire if story.needed):
            if (new := pack.stories.get(old.id)) and not new.chapter:
                yield (
                    f"`{old.id}` replaces a needed chapter, so the last day will not be told; "
                    f"to keep it, give the story `chapter: {old.chapter}` and `needed: yes`."
                )
    if pack.language.partition("-")[0] != built_in.language:
        if told := sum(story == built_in.stories.get(key) for key, story in pack.stories.items()):
            yield (
                f"its language is `{pack.language}`, but {told} stories are still the built-in "
                "ones; translate them, or leave them out with `built_in_stories: no`."
            )
        if left := translation.untranslated_lines(pack):
            yield (
                f"its language is `{pack.language}`, but {len(left)} lines are still the built-in "
                f"ones, such as `{left[0]}`; translate them under `lines`."
            )
