"""What each {slot} of a paraphrase can be: the company's Codes, the kit's Mementos, numbers."""

from collections.abc import Iterable, Iterator, Sequence

from radio.language.normalise import normal
from radio.language.patterns import GAP, Choice, Mark, Pattern, Reference, literal
from radio.language.vocabulary import Paraphrases, Vocabulary

SLOTS = (
    *("{soldier}", "{signal}", "{signals}", "{held}", "{times}", "{own}", "{number}"),
    *("{memento}", "{sergeant}", "{other}", "{anything}"),
)
ANY_WORD = "*"
OWN = "*"  # in place of a Code: that of the soldier whom the sentence is about
_MOST_UNKNOWN = 7  # words


def slots(
    pack: Vocabulary, codes: Sequence[str], sergeant: str, mementos: Sequence[tuple[int, str]]
) -> dict[str, Pattern]:
    def code(name: str, among: Iterable[str] = codes) -> Pattern:
        # "Bravo's" has lost its apostrophe by now.
        marks = {one: (Mark(name, one),) * bool(name) for one in among}
        return _any((*marks[one], *literal(one + end)) for one in marks for end in ("", "s"))

    def number(name: str, words: Sequence[str]) -> Pattern:
        spellings = ((n, said) for n, word in enumerate(words, 1) for said in (word, str(n)))
        return _any((Mark(name, n), *literal(said)) for n, said in spellings)

    anything: Pattern = (ANY_WORD,)
    for _ in range(_MOST_UNKNOWN - 1):
        anything = (ANY_WORD, GAP, *_any([(), anything]))
    few = pack.numbers
    return {
        "{soldier}": code("soldier"),
        "{signal}": code("signal"),
        "{held}": code("held"),
        "{signals}": (Reference("{held}"), GAP, *_any([(), (Reference("{signals}"),)])),
        "{other}": code(""),
        "{sergeant}": code("", filter(None, [sergeant])),
        "{own}": (Mark("own", True),),
        "{times}": number("times", few),
        "{number}": number("number", [*few, *pack.paraphrases.numbers[len(few) :]]),
        "{memento}": _any(_mementos(pack.paraphrases, mementos)),
        "{anything}": (Mark("unknown", True), *anything),
    }


def _any(options: Iterable[Pattern]) -> Pattern:
    return (Choice(tuple(options)),)


def _mementos(paraphrases: Paraphrases, mementos: Sequence[tuple[int, str]]) -> Iterator[Pattern]:
    """By its full name, or any part of it. A name that fits several is an unknown one."""
    full: dict[str, set[int]] = {}
    short: dict[str, set[int]] = {}
    for number, memento in mementos:
        words = normal(memento).split()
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
        price = (Mark("cost", 1),) * (name not in full)
        if name:
            yield (*price, mark, *literal(name))
