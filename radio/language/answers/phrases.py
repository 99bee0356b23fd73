"""The answers to the questions before a game, as a vocabulary of their own.

They are listened for only while those questions are asked, so a bare "four" can never clash with a
Code, and the game's own recogniser has no more to listen for.
"""

from collections.abc import Iterable
from dataclasses import replace

from radio.language.normalise import normal
from radio.language.patterns import PLACEHOLDER, Mark, Marks, WordTree, any_of, taught
from radio.language.slots import taught_slots
from radio.language.vocabulary import Vocabulary

# Each is a verb, and the key of the line that lists its wordings.
NUMBER, COUNT, SLOT = "set_up_hear_number", "set_up_hear_count", "set_up_hear_minutes"
HEADSET, NO_HEADSET = "set_up_hear_headset", "set_up_hear_no_headset"
OPERATOR, NO_OPERATOR = "set_up_hear_operator", "set_up_hear_no_operator"
OLD_GAME, NEW_GAME = "set_up_hear_old_game", "set_up_hear_new_game"

_EXAMPLES = {NUMBER: 3, COUNT: 4, SLOT: 2}  # the numbers in the phrases that the screen suggests
_Scale = tuple[int, int]  # what a wording's {number} is multiplied by, and what is then added


def with_answers(known: Vocabulary) -> Vocabulary:
    """The vocabulary with the answers added. Those with a number are only listened for.

    A recogniser chooses the nearest phrase, and a command may be cut out of a longer sentence.
    Either would make "two hours" of "two hours and a quarter", so such answers are read whole.
    """
    verbs = HEADSET, NO_HEADSET, OLD_GAME, NEW_GAME, OPERATOR, NO_OPERATOR
    answers = {verb: known.listed(verb) or (verb,) for verb in verbs}
    for verb in ("affirm", "deny"):
        answers[verb] = (*known.commands[verb], *known.listed(f"set_up_hear_{verb}"))
    listened_for = {}
    for verb, wordings in _numbered(known).items():
        spoken = [text for text in wordings if not any(map(str.isdigit, text))] or [""]
        example = spoken[0].replace("{number}", known.numbers[: _EXAMPLES[verb]][-1])
        listened_for[verb] = (normal(example), *spoken)
    # The answers come first, which gives them any wording that a command shares.
    commands = {**answers, **known.commands, **answers}
    return replace(known, commands=commands, listened_for=listened_for)


def numbered_trees(known: Vocabulary) -> dict[str, WordTree]:
    """The phrases of each verb that gives a number. `number_in` reads it from their marks."""
    slots, trees = taught_slots(known, ()), {}
    for verb, wordings in _numbered(known).items():
        options = [(Mark("scale", scale), *taught(text)) for text, scale in wordings.items()]
        # Where two wordings have the same words, the later one counts.
        trees[verb] = WordTree(any_of(reversed(options)), slots.__getitem__)
    return trees


def number_in(marks: Marks) -> int:
    values = dict(marks)
    times, more = values["scale"]
    return int(times * values.get("number", 0) + more)


def _numbered(known: Vocabulary) -> dict[str, dict[str, _Scale]]:
    """The wordings of each verb that gives a number. A SLOT's number is in minutes."""

    def scaled(wordings: Iterable[str], times: int = 1, more: int = 0) -> dict[str, _Scale]:
        return {text: (times, more) for text in wordings if PLACEHOLDER.findall(text) == ["number"]}

    bare = known.listed(NUMBER)
    return {
        NUMBER: scaled([*bare, *known.commands["goal"]]),
        COUNT: scaled([*known.listed(COUNT), *bare]),
        SLOT: {normal(text): (0, int(minutes)) for text, minutes in known.valued(SLOT)}
        | scaled(known.listed("set_up_hear_hours"), 60)
        | scaled(known.listed("set_up_hear_half_hours"), 60, 30)
        | scaled(bare, 60),
    }
