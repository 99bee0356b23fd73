"""An example of an award by touch, in words that the set is sure to understand."""

from collections.abc import Sequence
from itertools import dropwhile

from radio.game import Command
from radio.language.intent_reader import IntentReader
from radio.language.normalise import normal, words_of
from radio.language.places import Situation
from radio.packs.pack import Pack
from radio.packs.wording import Wording

_TRIED = 6  # Mementos; a pack in whose words these all fail has no award by touch


def example_award(
    pack: Pack,
    codes: Sequence[str],
    soldier: str,
    mementos: Sequence[tuple[int, str]],
    among: Sequence[int] | None = None,
) -> str:
    """Gives `soldier` the first Memento that can be named, of the kit or `among` these numbers.

    A card with no object is named by its number. It is empty if the pack has no words for either.
    """
    names, wording = dict(mementos), Wording(pack, codes)
    situation = Situation(("takes",), frozenset(("transmission", "contest")), "", tuple(mementos))
    intent_reader = IntentReader(pack.vocabulary, codes, situation)
    numbers = list(names if among is None else among)
    for number in sorted(numbers, key=lambda number: not names[number])[:_TRIED]:
        key = "award_by_object" if names[number] else "award_by_number"
        worded = pack.features.award_by_object if names[number] else pack.features.award_by_number
        name = _as_the_line_needs(names[number], pack)
        words = wording.line(key, soldier=soldier.title(), memento=name, number=number)
        intent = intent_reader.intent(words)
        if worded and intent and intent.command == Command("takes", soldier, number=number):
            return words
    return ""


def _as_the_line_needs(name: str, pack: Pack) -> str:
    """The name loses its article if the line has one of its own, as in "gets the {memento}"."""
    small, line = pack.paraphrases.small_words, pack.lines["award_by_object"][0].text
    if small.isdisjoint(words_of(line.partition("{memento}")[0])[-1:]):
        return name
    return " ".join(dropwhile(lambda word: normal(word) in small, name.split()))
