"""The answers to the questions before a game, as a vocabulary of their own.

They are listened for only while those questions are asked, so a bare "four" can never clash with a
Code, and the game's own recogniser has no more to listen for.
"""

from collections.abc import Iterable
from dataclasses import replace

from radio.language.normalise import normal
from radio.language.vocabulary import Vocabulary

# Each is a verb, and the key of the line that lists its wordings.
NUMBER, COUNT, SLOT = "set_up_hear_number", "set_up_hear_count", "set_up_hear_minutes"
HEADSET, NO_HEADSET = "set_up_hear_headset", "set_up_hear_no_headset"
OPERATOR, NO_OPERATOR = "set_up_hear_operator", "set_up_hear_no_operator"
OLD_GAME, NEW_GAME = "set_up_hear_old_game", "set_up_hear_new_game"

_EXAMPLES = {NUMBER: 3, COUNT: 4}  # the numbers in the phrases that the screen suggests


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
    for verb, numbers in numbered_phrases(known).items():
        spoken = [phrase for phrase in numbers if not any(map(str.isdigit, phrase))]
        example = [phrase for phrase in spoken if numbers[phrase] == _EXAMPLES.get(verb)][:1]
        listened_for[verb] = tuple(dict.fromkeys(example + spoken)) or ("",)
    # The answers come first, which gives them any wording that a command shares.
    commands = {**answers, **known.commands, **answers}
    return replace(known, commands=commands, listened_for=listened_for)


def numbered_phrases(known: Vocabulary) -> dict[str, dict[str, int]]:
    """For each verb that gives a number, its phrases and their numbers. A SLOT's are minutes."""

    def filled(wordings: Iterable[str], times: int = 1, more: int = 0) -> dict[str, int]:
        return {
            normal(wording.replace("{number}", spelt)): times * number + more
            for wording in wordings
            for number, word in enumerate(known.numbers, 1)
            for spelt in (word, str(number))
            if "{number}" in wording
        }

    bare = known.listed(NUMBER)
    return {
        NUMBER: filled([*bare, *known.commands["goal"]]),
        COUNT: filled([*known.listed(COUNT), *bare]),
        SLOT: {normal(text): int(minutes) for text, minutes in known.valued(SLOT)}
        | filled(known.listed("set_up_hear_hours"), 60)
        | filled(known.listed("set_up_hear_half_hours"), 60, 30)
        | filled(bare, 60),
    }
