"""The synthetic phrases, near misses and coughs that are fitted on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

import numpy as np
import soxr

from benchmarks.hearing import phrases, safety
from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.ears import Live
from benchmarks.hearing.fit.specimen import CLEAR, Specimen, whispered
from benchmarks.hearing.moments import CODES, moments, phrasebook
from benchmarks.hearing.voices import Voices
from benchmarks.wordings.__main__ import Case, cases
from harness import synthetic
from harness.desk import Desk, pack
from radio.language.normalise import words_of
from radio.programmes.evening.paper import Paper
from radio.sound.samples import MIC_RATE, Samples

_NEAR_WORDS = (
    "rover, Dover, oval, ever, offer, odour, owner, open, oh, or, lower, sober, owl, oat, art, "
    "at, doubt, ow, ought, aunt, how, wow, and, a, are, all, it, up, train, trait, grade, raid, "
    "trader, treat, tried, trail, transmitter, transmute, transfer, transport, admit, moment, "
    "momentum, statue, stairs, presume, assume, collection, connection, ladder, loud, sofa, "
    "bravely, shelter, Charles, alpine, cuckoo, cut it, tut tut, good God, come on, what, yeah, "
    "okay, hm, haha, sorry"
)
# Each is a word away from a phrase. Without them, every long phrase seems safe to obey.
_NEAR_SENTENCES = (
    "alpha has it, bravo did it, delta is out, Charlie is in, alpha is tired, bravo is serious, "
    "delta takes ages, he takes alpha, Charlie hates bravo, alpha takes after delta, trade with "
    "me, play with Charlie, come again, say when, stand still, sad story, what noise, no thanks, "
    "all right, went wrong, phone call, over and over, down and out, bravo knows nothing"
)
# Codes that a table might choose, each with a word that is like it. Whisper does not expect them.
_OWN_CODES = (
    "magpie magnet, kestrel castle, osprey spray, heron herring, stoat stout, pangolin pangs, "
    "Kowalski cowardly, Ivanov even, Moreau more, Okafor October, Yusuf yourself, Bianchi blanket, "
    "Tobruk rebuke, Verdun burden, Anzio answer, Narvik narrow, zephyr seven, ochre poker, "
    "mauve move, cobalt cobble, sorrel sorry, tansy fancy, yarrow arrow, Orion onion"
)
_OTHER_WORDS = (
    "the my his we they had not never here home bread rain mud boots mother letter cold dark "
    "early morning river horse water money luck gone found lost keep wants"
)
_AWARDS = (
    "{0} gets the {1}.",
    "Give the {1} to {0}.",
    "The {1} goes to {0}.",
    "{0} takes the {1}.",
)
_PLAYERS = ("Marco", "Anna", "Priya", "Tom", "Kenji", "Olga", "Femi", "Sam", "Lucia", "Dmitri")
_OBJECTS = 17  # those of a kit, and one more
_COMMONEST = ("over", "out", "trade", "transmit", "memento", "correction", "cut cut", "status")
_BEGINNINGS = ("bravo takes", "trade with", "alpha", "delta is", "skip", "over and", "cut", "time")


def one_word_changed(voices: Voices) -> Iterator[Specimen]:
    """Phrases of several words, as they are and with one word that has nothing to do with them."""
    longer = (phrasebook().phrases([verb]) for verb in sorted(phrasebook().vocabulary.commands))
    lives = {phrase: live for live in moments().values() for phrase in live.phrases}
    kinds = [some for all_ in longer if (some := [p for p in all_ if " " in p and p in lives])]
    for voice in voices.names:
        draw = seeded("changed", voice)
        for n, kind in enumerate(kinds):
            words = (phrase := str(draw.choice(kind))).split()
            words[draw.integers(len(words))] = draw.choice(_OTHER_WORDS.split())
            for text in (phrase, " ".join(words))[n % 2 :]:
                sound, sitting = partial(_varied, voices, text, voice, n), draw.choice([0, 1, 3, 4])
                yield Specimen("changed", voice, text, str(n), sitting, sound, lives[phrase])


def calls(voices: Voices) -> Iterator[Specimen]:
    """The safety call among other words, and talk that is like it. No comma cuts them in two."""
    for voice in voices.names:
        for n, text in enumerate((*safety.CALLS["tune"][:-1], *safety.OTHERS["tune"])):
            sound = partial(voices.say, text := text.replace(",", ""), voice)
            for sitting in (0, (1, 3, 4, 6)[n % 4]):
                yield Specimen("call", voice, text, str(n), sitting, sound, moments()["story"])


def own_codes(voices: Voices) -> Iterator[Specimen]:
    pairs = [pair.lower().split() for pair in _OWN_CODES.split(", ")]
    lives = [Live(["over", "out", "trade", *(code for code, _ in pairs[n::4])]) for n in range(4)]
    for voice in voices.names:
        draw = seeded("own codes", voice)
        for n, (code, like) in enumerate(pairs):
            for group, text in (("code", code), ("near", like)):
                sound, sitting = partial(_varied, voices, text, voice, n), draw.choice([0, 1, 4, 6])
                yield Specimen(group, voice, text, f"code {n}", sitting, sound, lives[n % 4])


def wordings(voices: Voices) -> Iterator[Specimen]:
    """Commands in an operator's own words, and his talk to the players."""
    for n, case in enumerate(list(cases("tune"))[::3]):
        voice, sitting = voices.names[n % len(voices.names)], (0, 0, 1, 3, 6)[n // 10 % 5]
        sound = partial(voices.say, case.text, voice)
        yield Specimen("wording", voice, case.text, str(n), sitting, sound, _live_at(case.moment))


def awards(voices: Voices) -> Iterator[Specimen]:
    """Awards by the object in his hand. Some name one that is not in the kit, or none at all."""
    objects = [signal.memento for signal in pack().signals]
    for voice in voices.names:
        draw = seeded("awards", voice)
        *packed, unpacked = map(str, draw.permutation(objects)[:_OBJECTS])
        players = dict(zip(CODES, map(str, draw.permutation(_PLAYERS)), strict=False))
        paper = Paper(cards={n: (CODES[n % 4], one) for n, one in enumerate(packed, 1)})
        desk = Desk(words=replace(pack(), players=players), paper=paper)
        live = _listened_for(desk.wait().type("transmit").wait().type("memento").wait())
        for n, memento in enumerate([*packed, unpacked, "a memento"] * 2):
            soldier = draw.choice([*CODES, *players.values()])
            text = draw.choice(_AWARDS).format(soldier, memento.partition(" ")[2])
            sound = partial(_varied, voices, text, voice, n)
            yield Specimen("award", voice, text, str(n), draw.choice([0, 0, 1, 3, 6]), sound, live)


@cache
def _live_at(moment: str) -> Live:
    return _listened_for(Case(moment, (), "").desk())


def _listened_for(desk: Desk) -> Live:
    live = desk.expected
    return Live(live.grammar.phrases, live.grammar.tails, live.grammar.urgent, live.paraphrases)


def commands(voices: Voices) -> Iterator[Specimen]:
    near = [*_NEAR_WORDS.split(", "), *_NEAR_SENTENCES.split(", ")]
    near += [*phrases.NEAR_MISSES, *phrases.MORE_MISSES["tune"]]
    for voice in voices.names:
        draw, book = seeded("synthetic", voice), phrasebook()
        verbs = [verb for verb in phrases.VERBS if verb != "holds"]
        said = [str(draw.choice(book.phrases([verb]))) for verb in verbs * 2]
        said += [*_COMMONEST * 4, *draw.choice(book.phrases(["takes"]), 8), *_BEGINNINGS]
        said += [" ".join(["alpha holds", *draw.choice(CODES, n)]) for n in (1, 2, 3, 4)]
        # A comma makes two pieces that really are commands; it is the listener that refuses those.
        texts = [*map(str, said), *(text for text in near if "," not in text)]
        for n, text in enumerate(texts):
            sign = "sunray" if n < len(verbs) and n % 4 == 0 and text != "cut cut" else ""
            text = f"{sign} {text}".strip()
            lives = [live for live in moments(sign).values() if text in live.phrases]
            lives = lives or [moments()["roll_call"] if " holds " in text else _nearest(text)]
            sound = partial(_varied, voices, text, voice, n)
            group, sitting = "phrase" if n < len(said) else "near", draw.choice([0, 0, 1, 3, 4, 6])
            if group == "phrase" and n % 12 == 0 and voice in synthetic.PIPER:
                group, sound = "whisper", partial(whispered, sound)
            live = lives[draw.integers(len(lives))]
            yield Specimen(group, voice, text, str(n), sitting, sound, live)


def _nearest(text: str) -> Live:
    """The moment at which most of the text's words are in one live phrase, or else the offers."""
    said = set(words_of(text))

    def shared(live: Live) -> int:
        return max(len(said.intersection(phrase.split())) for phrase in live.phrases)

    return max([moments()["offers"], *moments().values()], key=shared)


def clear_words(voices: Voices) -> Iterator[Specimen]:
    """Close and quiet, where a small difference from a command is a real one."""
    for voice in voices.names:
        said = [*_COMMONEST * 3, "resume", "louder", "softer", *CODES]
        for n, text in enumerate([*said, *_NEAR_WORDS.split(", ")], 1000):
            live = moments()["offers"] if n % 2 else Live([*dict.fromkeys(said)][: 4 + n % 12])
            live = (
                live if text in live.phrases or text not in said else Live([*dict.fromkeys(said)])
            )
            sound = partial(_varied, voices, text, voice, n)
            yield Specimen(
                "phrase" if text in said else "near", voice, text, str(n), CLEAR, sound, live
            )


def coughs() -> Iterator[Specimen]:
    for n in range(160):
        sound = partial(synthetic.coughs, (2, 2, 1, 3)[n % 4], 1000 + n)
        yield Specimen(
            "cough", f"cough {n}", "", "", (0, 0, 1, 6, 0)[n % 5], sound, moments()["story"]
        )


def _varied(voices: Voices, text: str, voice: str, number: int) -> Samples:
    """A synthesiser says the same thing the same way, which no operator does."""
    draw = seeded(text, voice, number)
    pace, halting = float(draw.choice([0.75, 0.9, 1.0, 1.0, 1.15])), draw.random() < 0.15
    sound = voices.say(text, voice, pace, 0.064 * halting)  # as the listener joins such words
    return np.asarray(soxr.resample(sound, MIC_RATE, MIC_RATE * draw.uniform(0.95, 1.05)))
