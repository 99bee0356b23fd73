"""What a book prints round its story is left out, and the story is not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from radio.packs import load_pack
from radio.packs.lint import check_pack
from radio.text.book import story_only
from radio.text.habits import as_told

FERRY = "We found the ferry sunk. The rope was cut."
TWO_PARAGRAPHS = "We found the ferry sunk.\n\nThe rope was cut."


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
)
def test_what_only_looks_like_a_note_is_told(spoken, typed, told):
    assert spoken(typed) == (told or "We swam.\n\nRow the boat, And row it home.")


MARKS = "I II V [1] [ ] * ** \u2020 \u00b9 - ---- . : 1 a A _ (1)"
SCRAPS = ["\n", "\n\n", " ", "    ", *MARKS.split()]


@pytest.mark.slow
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
