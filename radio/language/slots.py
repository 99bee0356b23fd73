"""What can fill each {slot} of a template: the company's Codes, the kit's Mementos, numbers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from radio.game import Command
from radio.language.normalise import normal, words_of
from radio.language.patterns import GAP, Mark, Pattern, Reference, any_of, literal
from radio.language.places import Situation
from radio.language.vocabulary import Paraphrases, Vocabulary

SLOTS = (
    *("{soldier}", "{signal}", "{signals}", "{held}", "{times}", "{own}", "{number}"),
    *("{memento}", "{sergeant}", "{other}", "{anything}", "{theme}", "{story}"),
)
ANY_WORD = "*"

_OWN = "*"  # in place of a Code: that of the soldier whom the sentence is about
_MOST_UNKNOWN = 7  # words in {anything}
# If Bravo is the Sergeant, "Bravo wants to trade" calls for offers, and names no partner.
_PREFERRED = Mark("cost", -1)
_HAND = (GAP, Reference("{held}"), *any_of([(), (Reference("{signals}"),)]))


def taught_slots(
    vocabulary: Vocabulary, codes: Sequence[str], *, listing: bool = False
) -> dict[str, Pattern]:
    """The slots of a taught phrase.

    `listing` is for a recogniser's list of phrases, which must be short. It leaves out digits, runs
    of Codes, themes and titles. Those last two are heard as a paraphrase is.
    """
    names = vocabulary.names_of(codes)
    return {
        "{soldier}": _code("soldier", names),
        "{signal}": _code("signal", names[: len(codes)] if listing else names),
        "{held}": _code("held", names),
        "{signals}": () if listing else _HAND,
        "{number}": _number("number", vocabulary.numbers, digits=not listing),
        "{theme}": any_of([] if listing else _themes(vocabulary)),
        "{story}": any_of([] if listing else _titles(vocabulary)),
    }


def slots(vocabulary: Vocabulary, codes: Sequence[str], situation: Situation) -> dict[str, Pattern]:
    """The slots of a paraphrase, in which a Code may be possessive, as in "Bravo's"."""
    anything: Pattern = (ANY_WORD,)
    for _ in range(_MOST_UNKNOWN - 1):
        anything = (ANY_WORD, GAP, *any_of([(), anything]))
    few, names = vocabulary.numbers, vocabulary.names_of(codes)
    ending = any_of([(), *((one,) for one in sorted(vocabulary.paraphrases.endings))])
    sergeant = vocabulary.names_of([situation.sergeant] if situation.sergeant else [])
    return {
        **{f"{{{name}}}": _code(name, names) + ending for name in ("soldier", "signal", "held")},
        "{signals}": _HAND,
        "{other}": any_of(literal(said) for _, said in names) + ending,
        "{sergeant}": (_PREFERRED, *any_of(literal(said) for _, said in sergeant), *ending),
        "{own}": (Mark("own", True),),
        "{times}": _number("times", few),
        "{number}": _number("number", [*few, *vocabulary.paraphrases.numbers[len(few) :]]),
        "{memento}": any_of(_mementos(vocabulary.paraphrases, situation.mementos)),
        "{anything}": (Mark("unknown", True), *anything),
        "{theme}": any_of(_themes(vocabulary)),
        "{story}": any_of(_titles(vocabulary)),
    }


def filled(verb: str, marks: Iterable[Mark]) -> Command | None:
    """The command with the values that its slots gave, or None if two of them disagree."""
    fields: dict[str, Any] = {}
    hand, times = [], 1
    for name, value in marks:
        if name == "times":
            times = value
        elif name == "held" or (name == "own" and verb == "holds"):
            hand += [value if name == "held" else _OWN] * times
            times = 1
        elif name != "unknown":
            key, filling = ("signal", _OWN) if name == "own" else (name, value)
            if fields.setdefault(key, filling) != filling:
                return None
    soldier = fields.get("soldier", "")
    if fields.get("signal") == _OWN:
        fields["signal"] = soldier
    signals = tuple(filter(None, (soldier if code == _OWN else code for code in hand)))
    return Command(verb, signals=signals, **fields)


def _code(name: str, names: Iterable[tuple[str, str]]) -> Pattern:
    return any_of((Mark(name, code), *literal(said)) for code, said in names)


def _themes(vocabulary: Vocabulary) -> Iterator[Pattern]:
    own = set(vocabulary.themes.values())
    for theme, taught in vocabulary.themes.items():
        others = vocabulary.paraphrases.themes.get(normal(theme), ())
        for name in filter(None, (taught, *(other for other in others if other not in own))):
            yield (Mark("subject", theme), *literal(name))


def _titles(vocabulary: Vocabulary) -> Iterator[Pattern]:
    """A title may go without its first word, if that is a small one. The pack's own come last."""
    stories = {}
    for story, title in vocabulary.titles.items():
        words = words_of(title)
        stories[words] = story
        if words[1:] and words[0] in vocabulary.paraphrases.small_words:
            stories.setdefault(words[1:], story)
    for words in filter(None, stories):
        yield (Mark("subject", stories[words]), *literal(" ".join(words)))


def _number(name: str, words: Sequence[str], *, digits: bool = True) -> Pattern:
    spellings = list(enumerate(words, 1))
    if digits:
        spellings += [(number, str(number)) for number, _ in spellings]
    return any_of((Mark(name, number), *literal(text)) for number, text in spellings)


def _mementos(paraphrases: Paraphrases, mementos: Sequence[tuple[int, str]]) -> Iterator[Pattern]:
    """A Memento is named in full or by any part of its name. A name that fits two is unknown."""
    full: dict[str, set[int]] = {}
    short: dict[str, set[int]] = {}
    for number, memento in mementos:
        words = words_of(memento)
        telling = [n for n, word in enumerate(words) if word not in paraphrases.small_words]
        name = " ".join(words[telling[0] :]) if telling else ""
        full.setdefault(name, set()).add(number)
        parts = (" ".join(words[a : b + 1]) for a in telling for b in telling if a <= b)
        for part in (*parts, *paraphrases.objects.get(name, ())):
            for spelt in (part, part.replace(" ", "")):
                short.setdefault(spelt, set()).add(number)
    for name, numbers in (short | full).items():
        mark = Mark("number", min(numbers)) if len(numbers) == 1 else Mark("unknown", True)
        # Where "the card" could be a playing card, it is the Signal.
        cost = Mark("cost", 0 if name in full else 1)
        if name:
            yield (cost, mark, *literal(name))
