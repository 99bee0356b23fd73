"""Every sentence of an evening that can be known the day before, with the likeliest first.

The pack's lines are filled with each value that this table could give them. A sentence that needs
any other value, such as the time, is left out.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import filter as matching
from itertools import combinations, permutations, product

from radio.game import Audience, Command, LastDay, Name, Table
from radio.game.ledger import SIGNALS_A_CODE
from radio.journal.kit import PrintedKit
from radio.language.patterns import PLACEHOLDER
from radio.packs import Pack, Story
from radio.packs.plurals import as_placeholders
from radio.packs.touch import example_award
from radio.programmes.evening import waits
from radio.programmes.evening.narrator import Narrator, one_by_one
from radio.programmes.evening.paper import Paper
from radio.session.lines import Beat, Equipment, Line
from radio.session.script import Script

# The keys of the lines that are said to the room. A key that is in none of these is an aid.
_EVERY_EVENING = """
    briefing crawl_* slap_* march_* sound_off_* rules check_room reception_* transmission_*
    questions contest_opens award_attuned award_unattuned promotion hold_up offers nothing_to_offer
    either_outcome trade_made trade_both_attuned trade_reading camaraderie scapegoat scapegoat_named
    scapegoat_right scapegoat_mocked scapegoat_again epilogue_* debrief* sign_off
"""
_SOME_EVENINGS = """
    answer_* story_skipped takes_over rank_* roll_call deck_empty scapegoat_wrong_unbooked house_*
    rules_short
"""
_WITH_THE_SET_AS_HOST = """
    away_opens away_holds *_host_* host_call_sign host_fetch_by_number briefing_no_operator
    rules_no_operator award_*_no_operator offers_unanswered scapegoat_unanswered scapegoat_let_off
    questions_close turns_* turn_ends turn_lapses nudge_* propose_* proposal_lapses tie_to_*
    message_taken turn_passed memento_redrawn
"""
# These are printed, listened for, or only part of other lines.
NEVER_SAID = """
    kit_* log_* set_up_hear_* set_up_minutes question_* turn_endings turn_goes_on
    numbers codes command_prefix any_code list award_by_*
"""
_IN_PRACTICE = "lesson_* retell_* practice_*"
_BUILT_BY_THE_NARRATOR = """
    name epilogue_mementos epilogue_memory epilogue_evening epilogue_recap epilogue_last_day
    epilogue_name_card
"""
_UNKNOWN = "unforeseeable"  # stands for such a value, and marks its sentence
_MOST_TRANSMISSIONS = 40

Values = dict[str, str]


def foreseeable_beats(
    script: Script, table: Table, paper: Paper, kit: PrintedKit | None, heard: Mapping[str, int]
) -> list[Beat]:
    """`heard` counts each story's tellings in earlier games, which makes it less likely now."""
    pack, filler = script.pack, _Filler(script, table, paper, kit)
    apart = line_keys(pack, f"{NEVER_SAID} {_IN_PRACTICE} {_BUILT_BY_THE_NARRATOR}")
    usual, rare, hosted = (
        [key for key in line_keys(pack, group) if key not in apart]
        for group in (_EVERY_EVENING, _SOME_EVENINGS, _WITH_THE_SET_AS_HOST)
    )
    aids = [key for key in pack.lines if key not in {*apart, *usual, *rare, *hosted}]
    stories = sorted(
        pack.repertoire,
        key=lambda one: (not (one.needed or one.own or one.marked), heard.get(one.id, 0)),
    )
    lines = [
        *filler.lines(usual, Audience.ROOM),
        *filler.epilogues(),
        *map(script.story, stories),
        *filler.lines(aids, Audience.OPERATOR),
        *filler.lines([*rare, *hosted], Audience.ROOM),
        *map(script.title, stories),
        *(line for story in stories for line in script.gist(story)),
        *_answers(pack, stories),
    ]
    return _beats(lines, pack)


def story_beats(pack: Pack) -> list[Beat]:
    """The stories and their answers, which are the same for every table."""
    return _beats(
        [*map(Script(pack).story, pack.repertoire), *_answers(pack, pack.repertoire)], pack
    )


def line_keys(pack: Pack, patterns: str) -> list[str]:
    return [key for pattern in patterns.split() for key in matching(pack.lines, pattern)]


def _answers(pack: Pack, stories: Iterable[Story]) -> list[Line]:
    questions = [*pack.questions, *(one for story in stories for one in story.questions)]
    return [Line(answer, key="answer") for one in questions for answer in one.answers]


def _beats(lines: Iterable[Line], pack: Pack) -> list[Beat]:
    """Cut the lines as they would be played, both with a headset and without."""
    both = [Equipment(headset=headset, language=pack.language) for headset in (False, True)]
    return [
        beat
        for line in dict.fromkeys(lines)
        for equipment in (both[:1] if line.to is Audience.ROOM else both)
        for beat in equipment.beats(line)
        if beat.text and _UNKNOWN not in beat.text
    ]


class _Filler:
    def __init__(self, script: Script, table: Table, paper: Paper, kit: PrintedKit | None) -> None:
        self._script, self._table, self._paper = script, table, paper
        self._codes = codes = [code.title() for code in table.codes]
        book, wording = script.book, script.wording
        commands = list(filter(None, map(book.parse, book.phrases(script.pack.commands))))
        by_touch = (
            Command("takes", soldier, code, number=number)
            for soldier, (number, (code, _)) in product(table.codes, paper.cards.items())
        )
        awards = (
            example_award(script.pack, table.codes, soldier, paper.mementos, [number])
            for soldier, number in product(table.codes[:2], paper.cards)
        )
        self._choices: dict[str, Sequence[object]] = {
            **dict.fromkeys(("soldier", "partner", "signal"), codes),
            **dict.fromkeys(("goal", "printed"), range(1, table.goal + 1)),
            "soldiers": [*codes, *map(wording.listed, combinations(codes, 2))],
            "count": range(SIGNALS_A_CODE + 1),
            "seconds": range(round(waits.SHORTEST * waits.TURN), round(waits.TURN), 5),
            "number": list(paper.cards),
            "entry": list(dict.fromkeys(map(wording.spelt, (*commands, *by_touch)))),
            "phrase": list(dict.fromkeys(map(book.word, commands))),
            "award": [wording.addressed(award) for award in awards if award],
            "call_sign": wording.addressed("").split(),
            "theme": list(script.pack.vocabulary.themes.values()),
            "story": [story.title for story in script.pack.repertoire],
            "seed": [kit.seed] if kit else [],
            "box": [kit.box] if kit else [],
        }
        company = {"soldiers": [wording.listed(codes)]}
        # Where one key takes other values than the rest.
        self._own_choices: dict[str, Mapping[str, Sequence[object]]] = {
            **dict.fromkeys(("briefing", "briefing_no_operator", "epilogue_farewell_all"), company),
            "march_opens": {"soldiers": [one_by_one([code, *codes, code]) for code in codes]},
            "epilogue_opens": {"soldiers": codes},
            "epilogue_opens_two": {"soldiers": list(map(wording.listed, permutations(codes, 2)))},
            "in_transmission": {"count": range(1, _MOST_TRANSMISSIONS)},
            "status_deck": {"count": range(SIGNALS_A_CODE * len(codes) + 1)},
        }

    def lines(self, keys: Iterable[str], to: Audience) -> Iterator[Line]:
        wording, codes = self._script.wording, self._table.codes
        for key in keys:
            # An example of a command names the first two soldiers who are not the Sergeant.
            for values, sergeant in product(list(self._values(key)), codes[:3]):
                wording.examples = tuple(code for code in codes if code != sergeant)
                for _ in self._script.pack.lines[key]:  # each variant in turn
                    yield self._script.line(key, to, **values)

    def epilogues(self) -> Iterator[Line]:
        """The lines that the narrator builds from the thread, and from each soldier's cards."""
        pack, paper = self._script.pack, self._paper
        narrator = Narrator(self._script, lambda: paper)
        yield from narrator.lines([LastDay(()), LastDay((), tuple(pack.themes))])
        for soldier in self._table.codes:
            yield from narrator.lines([Name(soldier)])
            signals = paper.signals.get(soldier, ())
            for signal in signals:
                for _ in (*pack.lines["epilogue_mementos"], *pack.lines["epilogue_memory"]):
                    yield from narrator.remembrance(soldier, signals, signal)

    def _values(self, key: str) -> Iterator[Values]:
        """Each way to fill the line's placeholders."""
        texts = (variant.text for variant in self._script.pack.lines[key])
        names = {name for text in texts for name in PLACEHOLDER.findall(as_placeholders(text))}
        names = {name for name in names if not name.startswith("say_")}
        if "memento" in names:  # which goes with its number
            cards = self._paper.mementos
            yield from ({"number": str(n), "memento": memento} for n, memento in cards if memento)
            return
        choices = {**self._choices, **self._own_choices.get(key, {})}
        for chosen in product(*(choices.get(name) or [_UNKNOWN] for name in sorted(names))):
            values = dict(zip(sorted(names), map(str, chosen), strict=True))
            if "partner" not in values or values["partner"] != values.get("soldier"):
                yield values
