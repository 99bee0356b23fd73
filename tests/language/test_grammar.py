"""The normaliser, and the tree of words that the recognisers and the phrasebook share."""

import pytest

from radio.language.grammar import LONGEST_TAIL, Grammar
from radio.language.normalise import letters, signs_between, words_of

GRAMMAR = Grammar(
    ["Over", "over and out", "alpha holds nothing"],
    {"alpha holds": ["bravo", "red fox"]},
    safety=["cut cut"],
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Bravo,over", "bravo over"),
        ("X-ray's down!", "x rays down"),
        ("it\u00b4s  \uff2f\uff36\uff25\uff32", "its over"),
        ("Cosi\u0300\u2026", "cos\u00ec"),
    ],
)
def test_words_are_compared_without_case_or_punctuation(text, words):
    assert words_of(text) == tuple(words.split())
    assert letters(text) == words.replace(" ", "")


def test_the_signs_between_words_can_still_be_had():
    assert signs_between("That's it... Over, and out.") == ["", "...", ",", ""]


@pytest.mark.parametrize(
    ("said", "phrase", "following"),
    [
        ("over", "Over", ["and"]),
        ("over and", None, ["out"]),
        ("over there", None, []),
        ("alpha holds", None, ["nothing", "bravo", "red"]),
        ("alpha holds red", None, ["fox"]),
        ("alpha holds red fox bravo", "alpha holds red fox bravo", ["bravo", "red"]),
        ("cut cut cut", "cut cut", ["cut"]),
    ],
)
def test_a_phrase_is_followed_a_word_at_a_time(said, phrase, following):
    words = words_of(said)
    assert (GRAMMAR.phrase(words), GRAMMAR.following(words)) == (phrase, following)


def test_the_same_lists_make_the_same_grammar():
    prepared = {Grammar(["over", "out"], safety=["cut cut"])}
    assert Grammar(["over", "out"], safety=["cut cut"]) in prepared
    assert Grammar(["over", "out"]) not in prepared


def test_a_tail_has_an_end():
    longest = ("alpha", "holds", *["bravo"] * LONGEST_TAIL)
    assert GRAMMAR.phrase(longest) and not GRAMMAR.ways_on(longest)


def test_spellings_that_differ_only_in_accents_are_one_phrase():
    grammar = Grammar(["sì", "si", "più forte"])
    assert grammar.spelt("si") == grammar.spelt("sì") != ()
    assert grammar.spelt("piuforte") == ("più", "forte") and grammar.can_begin_with("piuf")
