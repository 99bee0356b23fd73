"""Near words that are listened for beside a live command, so that they are not taken for it.

The adapted model hears a word that it is shown in one that differs only by its last sound, but it
has learnt to choose well between two words that it is shown together.
"""

from dataclasses import replace
from functools import lru_cache

from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper.meanings import Interpret, Meant
from radio.hearing.engines.whisper.search import Reading
from radio.language.grammar import Grammar

Decoys = tuple[tuple[str, str], ...]  # each command, with its decoy

# Of the benchmark's near words, these two were obeyed by far the most often. Other neighbours,
# such as "trait", have no decoy.
DECOYS: dict[str, Decoys] = {"en": (("out", "ouch"), ("trade", "tray"))}


def with_decoys(expected: Expected, decoys: Decoys) -> Expected:
    """What is searched for, which includes the decoy of each command that is live by itself."""
    return expected._replace(grammar=_widened(expected.grammar, decoys))


def or_a_decoy(interpret: Interpret, decoys: Decoys) -> Interpret:
    def either(reading: Reading) -> Meant | None:
        words = reading.words
        is_a_decoy = any(words == (decoy,) for _, decoy in decoys)
        return interpret(reading) or (Meant(words, words, decoy=True) if is_a_decoy else None)

    return either


@lru_cache(maxsize=6)
def _widened(grammar: Grammar, decoys: Decoys) -> Grammar:
    live = [decoy for command, decoy in decoys if grammar.phrase((command,))]
    return replace(grammar, phrases=[*grammar.phrases, *live]) if live else grammar
