"""Text as it comes out of a book, in each kind of file that a story can be written in."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from radio.packs import load_pack
from radio.packs.lint import check_pack
from radio.text.book import story_only
from radio.text.habits import as_told
from radio.text.pronunciation import Pronunciation
from radio.text.sentences import sentences

FERRY = "We found the ferry sunk. The rope was cut."
TWO_PARAGRAPHS = "We found the ferry sunk.\n\nThe rope was cut."
PROSE = (
    "When the lorries had gone I walked down to the canal with Harris and Captain Moss, and we "
    'sat on the lock gate until it was dark. Harris said, "The French will be here on Monday." '
    "I told him that I had heard the same in Arras, in Albert and in Amiens, and that I would "
    "believe it when I saw General Foch himself on the towpath with a bucket."
)


@pytest.fixture(params=["txt", "md", "yaml"])
def story(request, tmp_path):
    def write_and_read(text, language="en"):
        settings = f"language: {language}\nbuilt_in_stories: no\n"
        if request.param == "yaml":
            settings += f"stories:\n- id: a\n  text: |2\n{textwrap.indent(text, '    ')}"
        else:
            (tmp_path / f"a.{request.param}").write_text(text, "utf-8")
        (tmp_path / "pack.yaml").write_text(settings, "utf-8")
        return load_pack(tmp_path).stories["a"]

    return write_and_read


@pytest.fixture
def spoken(story):
    return lambda text: Pronunciation({}).told(story(text).text)


@pytest.fixture
def markdown(tmp_path):
    def write_and_read(text):
        (tmp_path / "a.md").write_text(text, "utf-8")
        return Pronunciation({}).told(load_pack(tmp_path).stories["a"].text)

    return write_and_read


def short(text):
    return ascii(text)[1:40] if isinstance(text, str) else None


@pytest.mark.parametrize(
    ("above", "below"),
    [
        (
            "The Project Gutenberg eBook of Ferries\n\nWho may copy it.\n\nTitle: Ferries\n\n"
            "*** START OF THE PROJECT GUTENBERG EBOOK FERRIES ***",
            "*** END OF THE PROJECT GUTENBERG EBOOK FERRIES ***\n\nThe licence.",
        ),
        (
            "Who may copy it.\n\n***START OF THIS PROJECT GUTENBERG EBOOK FERRIES, FORDS AND\n"
            "BRIDGES***\n\n\nE-text prepared by Ann Lee\nand Cy Dee\n\n"
            "Note: Project Gutenberg also has\n      this book with its pictures.",
            "End of the Project Gutenberg EBook of Ferries\n\n"
            "***END OF THIS PROJECT GUTENBERG EBOOK FERRIES***\n\nThe licence.",
        ),
        (
            "Send money.\n\n***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\nLaw."
            "\n\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n\n"
            "This etext was scanned by Ann Lee.",
            "End of Project Gutenberg's Ferries, by Cy Dee",
        ),
        (
            "Send money.\n\n*** START OF THE PROJECT GUTENBERG EBOOK, FERRIES ***\nTyped by Ann.",
            "*** END OF THE PROJECT GUTENBERG EBOOK, FERRIES ***\n\nLaw.\n\n*END THE SMALL PRINT!*",
        ),
        ("\\*\\*\\* START OF THE PROJECT GUTENBERG EBOOK 12 \\*\\*\\*", ""),
        ("", "*** END OF THE PROJECT GUTENBERG EBOOK 12 ***\n\nThe licence."),
        ("", "*** START: FULL LICENSE ***\n\nThe licence."),
        ("Project Gutenberg's Ferries, by Cy Dee\n\nTitle: Ferries\n\nLanguage: English", ""),
        ("A Project Gutenberg of Australia eBook\n\nTitle: Ferries\nAuthor: Cy Dee", ""),
        ("Produced by Ann Lee and the Online Distributed\nProofreading Team", ""),
    ],
    ids=short,
)
def test_only_the_book_inside_its_wrapper_is_told(spoken, above, below):
    assert spoken(f"{above}\n\n{FERRY}\n\n{below}\n") == FERRY


def test_a_wrapped_book_keeps_its_title_and_the_header_that_was_put_over_it(tmp_path):
    (tmp_path / "pg12.txt").write_text(
        "---\nthemes: water\n---\nTitle: Ferries\n\n"
        f"*** START OF THE PROJECT GUTENBERG EBOOK 12 ***\n{FERRY}"
    )
    story = load_pack(tmp_path).stories["pg12"]
    assert (story.title, story.themes, story.text) == ("Ferries", ("water",), FERRY)


@pytest.mark.parametrize(
    ("mark", "note"),
    [
        ("[1]", "[Footnote 1: It was raised in May.]"),
        ("[A]", "[Footnote A: It was raised [so they say].\n\nIt sank again.]"),
        ("[12]", "[Footnote 12: It was raised\nin May."),
        ("[Footnote 1]", "[Footnote 1] It was raised."),
        ("[1]", "Footnote 1:\n\n  It was raised.\n\n  It sank again."),
        ("[1]", "FOOTNOTES:\n\n[Footnote 1: It was raised.]"),
        ("[1][2]", "FOOTNOTES:\n\n[1] It was raised.\n\nIt sank again.\n\n[2] Twice."),
        ("[1][2]", "Notes\n\n1. It was raised.\n2. Twice."),
        ("[1]", "NOTES\n[1] It was raised."),
        (" [3]", "    [3] It was raised\n    in May.\n\n    It sank again."),
        ("[1]", "[1]: It was raised."),
        ("[a]", "[a] It was raised."),
        ("[*]", "[*] It was raised."),
        ("{1}", "{1} It was raised."),
        ("(1)", "(1) It was raised."),
        (" (1)", "(1) It was raised."),
        ("\u00b9", "\u00b9 It was raised."),
        ("\u00b2\u00b3", "23. It was raised."),
        ("^1", "^1 It was raised."),
        ("4", "4 It was raised."),
        ("*", "* It was raised."),
        ("*", "*It was raised."),
        ("\\*", "\\* It was raised."),
        ("**", "** It was raised."),
        ("*\u2020", "* It was raised.\n\u2020 Twice."),
        ("\u2021", "\u2021 It was raised."),
        ("[^ferry]", "[^ferry]: It was raised\nin May.\n\n    It sank again."),
        ("^[It was raised [in May].]", ""),
        (" [Footnote: It was raised.]", ""),
        (" (Footnote: It was raised (twice).)", ""),
        (" [It was raised.--ED.]", ""),
        (" [sic]", ""),
        ("[7]", ""),
        (" [Note 1]", "Note 1. It was raised."),
    ],
    ids=short,
)
def test_a_footnote_and_its_mark_are_silent(spoken, mark, note):
    told = spoken(f"We found the ferry sunk.{mark} The rope was cut.\n\n{note}\n\nSo we swam.")
    assert told == f"{FERRY}\n\nSo we swam."


@pytest.mark.parametrize("mark", ["[1]", " [1]", "[B]", "\u00b9", "*", "\u2020", "{2}", "[^1]"])
def test_a_mark_inside_a_sentence_leaves_no_trace(story, mark):
    typed = f"The ferry{mark} was sunk{mark}, so we swam{mark}."
    assert story(typed).text == "The ferry was sunk, so we swam."


def test_a_note_may_hang_on_its_paragraph_and_marks_may_start_again(spoken):
    typed = "We found the ferry sunk.[1]\n[1] In May.\n\nThe rope was cut.[1]\n\n[1] In June."
    assert spoken(typed) == TWO_PARAGRAPHS


@pytest.mark.parametrize(
    "insert",
    [
        "[Illustration]",
        "[Illustration: THE FERRY.\n\n_From a sketch [by Moss]._]",
        "[_Illustration_: The ferry]",
        "[Picture: The ferry]",
        "[Photograph of the ferry]",
        "[Illustration]\nTHE FERRY.",
        "[Plate IV. The ferry]",
        "{Illustration: The ferry}",
        "(Illustration: The ferry)",
        "Illustration: The ferry",
        "FIG. 3.--THE FERRY.",
        "Figure 3. The ferry, from the east.",
        "[Sidenote: The ferry.]",
        "[Pg 12]",
        "[Page xiv]",
        "{12}",
        "- 12 -",
        "[Blank Page]",
        "[Transcriber's Note: A page is missing.\n\nSo is the next.]",
        "Transcriber's note: A page is missing.",
        "TRANSCRIBER'S NOTES\n\n  A page is missing.\n\n  So is the next.",
        "Transcriber's Notes:\n\nA page is missing.\n\nPage 4: 'fery' changed to 'ferry'.",
        "+---------------------+\n| Transcriber's Note: |\n| A page is missing.  |\n+--------+",
        "*       *       *       *       *",
        "----------",
    ],
    ids=short,
)
def test_pictures_page_marks_and_editors_notes_are_silent(spoken, insert):
    assert spoken(f"We found the ferry sunk.\n\n{insert}\n\nThe rope was cut.") == TWO_PARAGRAPHS
    assert spoken(f"{insert}\n\n{FERRY}\n\n{insert}") == FERRY


@pytest.mark.parametrize(
    "typed",
    [
        "We found the fer[Pg 9]ry sunk.[Pg 10]The rope was cut.",
        "We found the\n\n[Illustration: A FERRY.]\n\nferry sunk. The rope was cut.",
        "We found the fer-\n\n[Pg 9]\n\nry sunk. The rope was cut.",
        "We found the ferry sunk. The rope\n\n9\n\nwas cut.",
        "We found the ferry sunk. The rope\n\n10     FERRIES AND FORDS\n\nwas cut.",
        "We found [Sidenote: 1916] the ferry\n[Pg 9]\nsunk. The rope was cut.",
        "We found the fer-\n\nry sunk. The rope was cut.",
        "[Illustration: W]e found the ferry sunk. The rope was cut.",
        "We found the ferr[y] sunk. [T]he rope was cut.",
    ],
    ids=short,
)
def test_a_sentence_that_was_interrupted_runs_on(spoken, typed):
    assert spoken(typed) == FERRY


@pytest.mark.parametrize(
    "typed",
    [
        "We found the ferry sunk.<sup>1</sup> The rope was cut.\n\n<sup>1</sup> It was raised.",
        "We found the ferry sunk.[[1]](#n1) The rope was cut.\n\n[1] It was raised.",
        "We found the ferry sunk.\\[1\\] The rope was cut.\n\n\\[Illustration: A FERRY\\]",
        f"{FERRY}[^1]\n\n[^1]: It was raised.\n\n    Row, row\n    Your boat\n\n    - Twice",
        f"![A ferry](a.png)\n*The ferry as we found it*\n\n{FERRY}",
        f"{FERRY}\n\n![](a.png)\n\n_The ferry, looking east._",
        f"{FERRY}\n\n<figure>\n<img src='a.png'>\n<figcaption>A ferry</figcaption>\n</figure>",
        'We found the <span class="pagenum">9</span>ferry sunk. The rope was cut.',
        "We found *the ferry* sunk.* The rope **was** cut.\n\n* It was raised.",
    ],
    ids=short,
)
def test_markdowns_own_notes_and_captions_are_silent(markdown, typed):
    assert markdown(typed) == FERRY


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("**So did I** and **you** too.", "So did I and you too."),
        ("***Not I*** but *a* man.", "Not I but a man."),
        ("**It was d**n cold.**", "It was blank cold."),
        ("It was d\\*\\*\\*d cold.", "It was blank cold."),
        ("![](a.png)\n\n*We never saw it again.*", "We never saw it again."),
        ("no rum  \nno jam\\\nno post<br>\nat all.", "no rum, no jam, no post, at all."),
    ],
    ids=short,
)
def test_markdowns_marks_are_told_from_a_books(markdown, typed, told):
    assert markdown(typed) == told


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("We saw the inn*** burn.\n\n*** In May.", "We saw the inn burn."),
        ("Note 1. Dig.", "Note one. Dig."),
        ("We lost [40] men and [a] mule.", "We lost forty men and a mule."),
        ("[I] went [to Arras] on foot.", "I went to Arras on foot."),
        ("[Picture this] a mule.", "Picture this a mule."),
        ("[1] We swam.\n\n[2] We sank.", "We swam.\n\nWe sank."),
        ("Two rules.\n\n(1) Dig.\n\n(2) Wait.", "Two rules.\n\none, Dig.\n\ntwo, Wait."),
        ("We had *this*:\n\n* rum\n* jam", "We had this:\n\nrum, jam."),
        ("We had this.*\n\n* rum\n* jam", "We had this.\n\nrum, jam."),
        ("We swam.[1]\n\n1. Dig.\n2. Wait.", "We swam.\n\nDig. Wait."),
        ("We swam.\u00b9\n\n1 man sank.", "We swam.\n\nOne man sank."),
        ("We swam.[1]\n\n1 Platoon sank.", "We swam.\n\nOne Platoon sank."),
        ("We swam.[1]\n\n[1] In May.\n\n  Row the boat\n  And row it home.", None),
        ("Map 3 was wrong.\n\nPage 4 was gone.", "Map three was wrong.\n\nPage four was gone."),
        ("Notes.\n\nWe kept none.", "Notes.\n\nWe kept none."),
        ("Produced by hand, it broke.", "Produced by hand, it broke."),
        ("He read Project Gutenberg books.", "He read Project Gutenberg books."),
        (
            "Transcriber's note: Torn.\n\nWe swam.\n\nHis spelling was bad.",
            "We swam.\n\nHis spelling was bad.",
        ),
    ],
    ids=short,
)
def test_what_only_looks_like_a_note_is_told(spoken, typed, told):
    assert spoken(typed) == (told or "We swam.\n\nRow the boat, And row it home.")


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
    ids=short,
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
    ids=short,
)
def test_verse_has_a_pause_at_each_lines_end(story, poem):
    breaths = sentences(story(f"{poem}\n").text, "story")
    ends = [breath.text.split()[-1].strip(",") for breath in breaths if breath.pause >= 0.5]
    assert [end for end in ends if end != '"Halt!"'] == [
        line.split()[-1].strip(",") for line in poem.split("\n")
    ]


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
    ids=short,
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


SCRAPS = [
    "\n",
    "\n\n",
    " ",
    "    ",
    *[
        "I",
        "II",
        "V",
        "[1]",
        "[",
        "]",
        "*",
        "**",
        "†",
        "¹",
        "-",
        "----",
        ".",
        ":",
        "1",
        "a",
        "A",
        "_",
        "(1)",
    ],
]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(SCRAPS), max_size=14).map("".join))
def test_no_jumble_of_marks_costs_the_paragraphs_round_it(jumble):
    told = as_told(story_only(f"We swam.\n\n{jumble}\n\nThen we sank."), "en")
    assert told.startswith("We swam.") and told.endswith("Then we sank.")
    assert told.replace("\n", "").isprintable()


def test_a_page_of_a_book_draws_no_warning(tmp_path):
    (tmp_path / "a.txt").write_text(
        "[Illustration: A FERRY]\n\nIt was d****d wet[1] for 2-1/2 days.\u2020\n\n[1] In May.",
        "utf-8",
    )
    assert [warning for warning in check_pack(tmp_path).warnings if warning.line] == []


def test_a_file_with_nothing_but_wrapper_and_pictures_is_refused(tmp_path):
    (tmp_path / "a.txt").write_text(
        "*** START OF THE PROJECT GUTENBERG EBOOK 1 ***\n[Illustration]"
    )
    [fault] = check_pack(tmp_path).faults
    assert "is empty" in fault.problem
