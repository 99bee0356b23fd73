"""What each language's rules make of a sentence."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from radio.hearing.engines.phonemes import Phonemes
from radio.packs import load_pack
from radio.text.pronunciation import Pronunciation
from radio.text.sentences import plain, prompts, sentences

READINGS = [
    line
    for line in Path(__file__).with_name("readings.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
]
SCRAPS = (
    "0 1 2 6 12 00 1916 999999999999 , . : / - ' £ $ € ½ % ° s d th m ft I V X L A Sgt St No Dec "
    "MAY Mon ETC Henry Corps hours am at a 😂 ... ( ) \u0130 \u017f \u0663 ²"
)


def said(text, language="en", **pronounce):
    voice = Pronunciation(pronounce, language)
    return " | ".join(voice.spoken(each.text) for each in sentences(text, language=language))


@pytest.mark.parametrize("reading", READINGS, ids=lambda reading: reading[:30])
def test_english(reading):
    written, _, meant = reading.partition(" => ")
    assert said(written) == (meant or written)
    if not re.search("Shhh|🎉|XXX", written):
        assert list(Pronunciation({}).caveats(written)) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written", "sounds"),
    [("LET US BY", "let us by"), ("the MO", "the em oh"), ("Plan A failed", "plan eigh failed")],
)
def test_espeak_makes_the_sounds_that_were_meant(written, sounds):
    phonemes = Phonemes()
    assert phonemes.distance(said(written), sounds) < 0.1


def test_italian_has_its_own_words_and_sentence_ends():
    written = "Il Ten. Riva, della II Armata, partì alle 05:30 con 2 kg. APRITE!"
    meant = "Il tenente Riva, della seconda Armata, partì alle 5 e 30 con 2 chili. | Aprite!"
    assert said(written, "it-ch") == meant
    assert said("Ten. Nine.") == "Ten. | Nine."


def test_a_language_with_no_rules_gets_no_english_word():
    written = "Dr. Roth & Karl XII kamen 1917 um 05:30 mit £3 und 1/2 Brot"
    assert said(f"{written} 😂... HALT!", "de") == f"{written}, | HALT!"


def test_the_packs_own_way_outranks_every_rule():
    ways = {
        "lt": "LOO-tenant",
        "1916": "that year",
        "iii corps": "3 Corps",
        "orr": "Oar",
        "🔥": "fire",
    }
    written = "Lt. Fry and Col. Orr: III Corps, 1916-1917, 🔥."
    meant = "LOO-tenant Fry and Colonel Oar: 3 Corps, that year-nineteen seventeen, fire."
    assert said(written, **ways) == meant


def test_a_long_sentence_is_not_cut_inside_a_figure():
    for before in range(3, 20):
        text = "we " * before + "met Henry VIII at 1800 hours near 5 km " + "we " * 12
        for pieces in (prompts(text), [each.text for each in sentences(text)]):
            for figure in ("Henry VIII", "1800 hours", "5 km"):
                assert any(figure in piece for piece in pieces), pieces


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(st.sampled_from([*SCRAPS.split(), *" " * 12]), max_size=12).map("".join))
def test_any_jumble_is_worded_and_no_digit_is_left(text):
    assert not re.search(r"[0-9\ue000-\uf8ff]", said(text, henry="Harry"))
    said(text, "it")


def test_the_built_in_stories_are_said_word_for_word():
    pack, words = load_pack(), re.compile(r"\w+").findall
    voice = Pronunciation({}, pack.language)
    for story in pack.stories.values():
        assert words(voice.told(story.text).lower()) == words(plain(story.text).lower()), story.id
