"""What is live in a real game: the lists, and the pack's other wordings."""

from dataclasses import replace
from functools import cache, partial

from benchmarks.hearing.ears import Live
from harness.moments import live_verbs, tour
from radio.hearing import OPERATOR, Heard
from radio.language.intent_reader import IntentReader
from radio.language.normalise import normal, words_of
from radio.language.phrasebook import Phrasebook
from radio.packs import Pack, load_pack
from radio.programmes.evening import situation
from radio.programmes.evening.paper import Paper
from radio.session.guards import Guards, call_sign_prefix
from radio.session.voices import WARM_UP

CODES = ("alpha", "bravo", "charlie", "delta")


@cache
def _pack() -> Pack:
    return load_pack()


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook(_pack().vocabulary, CODES)


@cache
def moments(call_sign: str = "") -> dict[str, Live]:
    guards, lives = Guards(phrasebook(), call_sign), {}
    for name, game in tour(CODES):
        now = replace(situation.of(game.state, Paper()), verbs=live_verbs(game))
        wordings, live = (
            IntentReader(_pack().vocabulary, CODES, now, call_sign),
            guards.expect(now.verbs).grammar,
        )
        # "Cut cut" needs no call sign.
        phrases = [bare if (bare := guards.bare(one)) == "cut cut" else one for one in live.phrases]
        settle = partial(_settled, wordings, call_sign)
        lives[name] = Live(phrases, live.tails, live.urgent, wordings, settle)
    return lives


def _settled(wordings: IntentReader, call_sign: str, heard: Heard) -> Heard:
    """As the phrase that it stands for. Half a command, or one out of its place, is a guess."""
    sense, now = wordings.meaning(words_of(heard.phrase or "")), wordings.situation
    if sense is None:
        return heard
    if (
        sense.shared
        and not call_sign
        and heard.voice != OPERATOR
        and now.places.isdisjoint(WARM_UP)
    ):
        return replace(heard, words="", sure=False)
    book, command = phrasebook(), sense.command
    taught = normal(book.word(command)) if command.verb in now.verbs else ""
    if book.parse(taught) != command:
        return replace(heard, sure=False)
    return replace(heard, words=call_sign_prefix(call_sign * (command.verb != "cut")) + taught)
