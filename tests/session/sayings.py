"""Sentences drawn from every taught phrase and every template of the built-in pack."""

from functools import cache
from random import Random

from harness.desk import pack
from radio.game.state import CODES
from radio.language import patterns
from radio.language.phrasebook import Phrasebook
from radio.language.places import Situation
from radio.language.slots import ANY_WORD, slots

DRAWS = {"resume": 40, "affirm": 40}  # from each template; two from those of any other command


@cache
def every_wording(verb=None):
    """Those of one `verb`, or of all."""
    known, book, rng = pack().paraphrases, Phrasebook(pack().vocabulary, CODES[:4]), Random(0)
    fillings = slots(
        pack().vocabulary, CODES[:4], Situation(sergeant="bravo", mementos=((1, "a mitten"),))
    )

    def draw(pattern):
        for node in pattern:
            match node:
                case patterns.Choice(options):
                    yield from draw(rng.choice(options))
                case patterns.Reference(name) if name in known.rules:
                    yield from draw(patterns.parse(known.rules[name]))
                case patterns.Reference(name):
                    yield from draw(fillings[name])
                case str():
                    yield node.replace(ANY_WORD, "thing")

    texts = [text for one in pack().commands if verb in (None, one) for text in book.phrases([one])]
    for wording in known.wordings:
        if verb in (None, *wording.means):
            for template in (*wording.say, *wording.shared):
                for _ in range(DRAWS.get(wording.means[0], 2)):
                    texts.append(" ".join("".join(draw(patterns.parse(template))).split()))
    return tuple(dict.fromkeys(filter(None, texts)))


def ends_a_safety_stop(text):
    return set(text.split()) - pack().paraphrases.fillers == {"resume"}
