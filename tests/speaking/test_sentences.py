"""Cutting text into sentences, pauses and prompts, and wording it for an engine."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from radio.text.pronunciation import Pronunciation
from radio.text.sentences import LONGEST_SENTENCE, plain, prompts, sentences

WORDS = st.lists(
    st.sampled_from(["he", "and", "ran,", "home.", "Sgt.", "Why?", "the"]), max_size=80
)


@pytest.mark.parametrize(
    "pieces",
    [
        ["Over.", "Bravo, get to the front."],
        ["Sgt. Brown met Mr. J. Smith at No. 4.", "So did I.", "We left."],
        ['"Who goes there?" he said.', "It was 5.30."],
        ["We had walked all night and most of the day before it,", "and not one of us had eaten."],
    ],
)
def test_where_text_is_cut(pieces):
    assert [sentence.text for sentence in sentences(" ".join(pieces))] == pieces


def test_pauses():
    text = (
        "[pause 9] One. Two.\r\n\r\nThree. [pause 2,5] Four. [PAUSE] [pause 3s] Five. [pause 999]"
    )
    assert [s.pause for s in sentences(text)] == [0.35, 0.8, 2.5, 4.0, 60]
    assert plain(text) == "One. Two.\n\nThree. Four. Five."


@pytest.mark.slow
@settings(derandomize=True, deadline=None, database=None, max_examples=50)
@given(WORDS)
def test_no_word_is_lost_and_no_piece_is_too_long(words):
    text = " ".join(words)
    for pieces, longest in (
        ([s.text for s in sentences(text)], LONGEST_SENTENCE),
        (prompts(text), 12),
    ):
        assert " ".join(pieces) == text
        assert all(len(piece.split()) <= longest for piece in pieces)


def test_prompts_break_at_a_breath_and_keep_scraps_together():
    text = "Over. Stand up. When I call your Code you are hit, and you drop where you are."
    assert prompts(text) == [
        "Over. Stand up.",
        "When I call your Code you are hit,",
        "and you drop where you are.",
    ]


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("To Le Havre, then LE Mans", "To luh ahv, then luh Mans."),
        ("Leave the ale.", "Leave the ale."),
        ("Don\u2019t, Don.", "Don't, dawn."),
        ("*Go*\u2014now (please) [[k]] <b>!", "Go, now, please, k b!"),
        ("- ... -", ""),
    ],
)
def test_pronunciation(written, spoken):
    assert (
        Pronunciation({"le": "luh", "le havre": "luh ahv", "don": "dawn"}).spoken(written) == spoken
    )


def test_a_storys_pauses_make_up_for_its_words_but_a_timed_one_is_kept():
    def pauses(sentence, pace="story"):
        text = f"{sentence} [pause 3] " + f"{sentence} {sentence}\n\n" * 8
        return [each.pause for each in sentences(text, pace)[:3]]

    short, long = "He sat on a log by the old hut.", "Several soldiers gathered beneath the bridge."
    quick, slow = pauses(short), pauses(long)
    assert quick[0] == slow[0] == 3
    assert quick[1] > slow[1]
    assert slow[2] >= 2 * slow[1] > 0.9
    assert pauses(short, "order") == pauses(long, "order")
