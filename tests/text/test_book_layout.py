"""A book's numerals, verse, split words and blanks are said as a reader would say them."""

import textwrap

import pytest

from radio.packs.built_in import folder_of
from radio.text.book import story_only
from radio.text.habits import as_told
from radio.text.pronunciation import Pronunciation
from radio.text.sentences import sentences
from radio.userfiles import read_tree

PROSE = (
    "When the lorries had gone I walked down to the canal with Harris and Captain Moss, and we "
    'sat on the lock gate until it was dark. Harris said, "The French will be here on Monday." '
    "I told him that I had heard the same in Arras, in Albert and in Amiens, and that I would "
    "believe it when I saw General Foch himself on the towpath with a bucket."
)


@pytest.mark.parametrize(
    "form",
    [
        "{}\n\n",
        "      {}.\n\n",
        "{}\n",
        "({})\n\n",
        "## {}\n\n",
        "**{}.**\n",
        "{}. ",
        "\u2014 {} \u2014\n",
    ],
)
@pytest.mark.parametrize("numerals", [("I", "II"), ("i", "ii"), ("IV", "V"), ("XLIX", "L")])
def test_a_roman_numeral_over_a_stanza_is_a_number(spoken, form, numerals):
    first, second = map(form.format, numerals)
    said = {"I": "One Two", "IV": "Four Five", "XLIX": "Forty-nine Fifty"}[numerals[0].upper()]
    expected = "{}.\n\nWe swam.\n\n{}.\n\nI sank.".format(*said.split())
    assert spoken(f"{first}We swam.\n\n{second}I sank.") == expected


def test_a_first_heading_needs_no_second(spoken):
    assert spoken("We sang.\n\nI.\n\nIt rained.") == "We sang.\n\nOne.\n\nIt rained."
    assert spoken("I. THE FERRY\n\nIt rained.") == "One.\n\nThe ferry.\n\nIt rained."


@pytest.mark.parametrize(
    "typed",
    [
        "Who was left?\n\nI.\n\nNobody else.",
        "He swam, and so did\nI.\n\nIt was cold.",
        "It was cold.\nI\nswam.",
        "Nobody swam but one.\n\nI.",
        '"I."\n\nHe stood up.',
        "We swam.\n\nI--\n\nNo matter.",
        "I. Moss swam first.",
        "Write soon.\n\nX\n\nThat was all.",
    ],
)
def test_the_pronoun_an_initial_and_a_kiss_are_no_numbers(story, typed):
    assert story(typed).text == typed


@pytest.mark.parametrize(
    "poem",
    [
        "The mule went up the duckboards\nThe mule came down again\nHe never asked the reason",
        "  Harris had a bucket\n    Moss had a spade",
        "Bully beef for breakfast,\nBiscuit for our tea.",
        "Seven days we waited on the far side of the river for a boat\n"
        "Nothing on the water but the rain and half a sodden overcoat\n"
        "Harris said he heard it coming, Harris always said he heard\n"
        "Morning came and evening came and neither brought a word.",
        "rain on the tin\nand the candle going\nnobody\nsays a word about the morning.",
        "we had no boots to march in\nwe had no bread to share\nwe had no map to go by",
        "The mule went up the line\n  with water for the men\nAnd when the moon was down\n"
        "  he plodded home again\nThe same old way.",
        "We gave the mule our bread\nand then we gave it jam,\n"
        "and when it had been fed\nit went and ate the ham.",
        "I walked all night\nI walked all day\nI lost my boots\nI lost my way.",
        '"Halt!" said the sentry\n"Friend," said the mule\nAnd on he went.',
    ],
)
def test_verse_has_a_pause_at_each_lines_end(story, poem):
    breaths = sentences(story(f"{poem}\n").text, "story")
    ends = [breath.text.split()[-1].strip(",") for breath in breaths if breath.pause >= 0.5]
    assert [end for end in ends if end != '"Halt!"'] == [
        line.split()[-1].strip(",") for line in poem.split("\n")
    ]


def test_the_built_in_stories_are_prose_and_lose_nothing():
    for file in folder_of().glob("*.yaml"):
        for typed in read_tree(file).plain().get("stories", []):
            assert as_told(story_only(typed["text"]), "en") == typed["text"].strip(), typed["id"]


def test_double_spacing_neither_cuts_prose_nor_costs_a_poem_its_first_line(story):
    prose = "When the lorries had gone we walked down to the canal, and we\nsat on the gate."
    assert story(prose.replace("\n", "\n\n")).text == prose
    poem = "The mule went up the line\n\nThe mule came down again"
    assert story(poem).text == poem


def test_verse_is_found_between_paragraphs_of_prose(story):
    prose = textwrap.fill(PROSE, 70)
    told = story(
        f"{prose}\n\n  Row the boat        5\n  Row it home\n  Row it far\n  Alone.\n\n{prose}"
    )
    verse = "Row the boat, [pause 0.5]\nRow it home, [pause 0.5]\nRow it far, [pause 0.5]\nAlone."
    assert told.text == f"{prose}\n\n{verse}\n\n{prose}"


def test_prose_runs_on_at_whatever_width_it_was_wrapped(story):
    wrapped = [textwrap.fill(PROSE, width, initial_indent="  ") for width in range(26, 100, 6)]
    for prose in wrapped:
        assert story(prose).text == prose.strip()
        assert "[pause" not in story(f"{PROSE}\n\n{prose}").text


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("the bat-\ntalion", "the battalion"),
        ("the stretcher-\n   bearer", "the stretcher-bearer"),
        ("the barbed-\nwire", "the barbed-wire"),
        ("the head-\nquarters", "the headquarters"),
        ("twenty-\nfive", "twenty-five"),
        ("his brother-\nin-law", "his brother-in-law"),
        ("his brother-in-\nlaw", "his brother-in-law"),
        ("his bro-\nther-in-law", "his brother-in-law"),
        ("a thous-\nand men", "a thousand men"),
        ("two-\nand three-inch", "two-\nand three-inch"),
        ("two- and three-inch", "two- and three-inch"),
        ("Anglo-\nFrench", "Anglo-French"),
        ("Zonne-\nbeke", "Zonnebeke"),
        ("our neigh-\nbours", "our neighbours"),
        ("the harbour-\nlights", "the harbour-lights"),
        ("an 18-\npounder", "an 18-pounder"),
        ("BAT-\nTALION", "BATTALION"),
        ("a dug-out, a dug-\nout", "a dug-out, a dug-out"),
        ("the bat- talion", "the battalion"),
        ("the bat\u00ad\ntalion", "the battalion"),
        ("the bat\u00ac\ntalion", "the battalion"),
        ("him--\nno", "him--\nno"),
    ],
)
def test_a_split_word_is_joined_and_a_compound_keeps_its_hyphen(story, typed, told):
    assert story(f"We saw {typed} there.").text == f"We saw {told} there."


def test_an_italian_book_is_read_with_italian_words(story):
    typed = "Il capitano R—— fece 2½ miglia col batta-\nglione nord-\nfrancese.[1]\n\n[Nota 1: No.]"
    told = Pronunciation({}, "it").told(story(typed, "it").text)
    assert told == "Il capitano R fece 2 e mezzo miglia col battaglione nord-francese."


def test_blanks_are_said_from_every_kind_of_file_and_shown_as_written(story):
    typed = "Major T*** and Major R___ were d****d cold, d**n it, in the ----th."
    read = story(typed)
    assert read.text == typed
    told = "Major T blank and Major R blank were blank cold, blank it, in the blank."
    assert Pronunciation({}).told(read.text) == told
