import pytest

from radio.errors import RadioError
from radio.game import Command
from radio.language.phrasebook import Phrasebook
from radio.packs import Question, load_pack, with_themes_avoided
from radio.packs.wording import Wording

BUILT_IN = load_pack()


@pytest.fixture
def load(tmp_path):
    def write_and_load(files):
        for name, text in ({"pack.yaml": files} if isinstance(files, str) else files).items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        return load_pack(tmp_path)

    return write_and_load


def test_a_pack_replaces_lines_and_commands_by_key_and_inherits_the_rest(load):
    pack = load("Lines:\n  Kit-Signal: [Post, Letter]\ncommands:\n  transmit: [send it, go]")
    assert [variant.text for variant in pack.lines["kit_signal"]] == ["Post", "Letter"]
    assert pack.commands == {**BUILT_IN.commands, "transmit": ("send it", "go")}
    assert pack.lines["kit_name"] == BUILT_IN.lines["kit_name"]
    assert (pack.stories, pack.names) == (BUILT_IN.stories, BUILT_IN.names)


def test_stories_are_added_and_the_same_id_replaces(load):
    old = next(iter(BUILT_IN.stories))
    pack = load(f"stories:\n- id: {old}\n  text: New.\n- title: No\n  text: A {{brace}} }}.")
    assert list(pack.stories) == [*BUILT_IN.stories, "no"]
    assert pack.stories[old].text == "New."
    assert (pack.stories["no"].title, pack.stories["no"].text) == ("No", "A {brace} }.")


def test_every_field_of_a_story_is_read(load, tmp_path):
    (tmp_path / "sound").mkdir()
    (tmp_path / "sound" / "a.wav").touch()
    story = load(
        "stories:\n- {id: The Mud, title: 1944, themes: 'Farce, luck', weight: 3, text: Mud.,\n"
        "   cues: one, questions: {ask: Why, answer: Rain}, recording: sound\\a.wav}"
    ).stories["the-mud"]
    assert (story.title, story.themes, story.weight) == ("1944", ("farce", "luck"), 3)
    assert (story.cues, story.questions) == (("one",), (Question(("Why",), ("Rain",)),))
    assert story.recording == (tmp_path / "sound" / "a.wav").resolve()


def test_stories_with_only_text_keep_their_ids_when_reordered(load):
    one, two = "- We had a man who sang.\n", "- text: We had a man who wept.\n"
    first = load(f"built_in_stories: no\nstories:\n{one}{two}").stories
    assert len(first) == 2
    assert load(f"built_in_stories: no\nstories:\n{two}{one}").stories == first


def test_files_are_merged_by_top_level_key(load):
    pack = load({"a.yaml": "version: 1\nnames: [Ann]", "B.YML": "version: 1\nnames: [Bo]"})
    assert pack.names == ("Ann", "Bo")


def test_a_single_file_is_a_pack_without_its_neighbours(tmp_path):
    (tmp_path / "one.yaml").write_text("title: One")
    (tmp_path / "other.yaml").write_text("nonsense: [")
    assert load_pack(tmp_path / "one.yaml").title == "One"


def test_a_bare_folder_of_stories_tells_only_its_own(load):
    junk = ["README.md", "readme.it.md", "LICENCE.txt", ".a.txt", "._a.md", "~$a.txt", "a.txt~"]
    stories = {"10 mud.txt": "Two * three.", "2_the_licence.TXT": "One."}
    pack = load(stories | dict.fromkeys(junk, "Not a story."))
    assert [(story.title, story.text) for story in pack.stories.values()] == [
        ("2 the licence", "One."),
        ("10 mud", "Two * three."),
    ]
    assert pack.lines == BUILT_IN.lines
    assert len(load("title: Ours").stories) == len(BUILT_IN.stories) + 2


def test_markdown_marks_are_not_spoken(load):
    story = load(
        {
            "a.md": "<!-- draft -->\n# The *Long* Walk #\n\n> He was **very** _tired_ &amp; `cold`."
            "\n\n---\n\n- See [the map](map.html).![photo](a.png) [pause 2] my_file {x}\\!"
        }
    ).stories["a"]
    assert story.title == "The Long Walk"
    assert story.text == "He was very tired & cold.\n\nSee the map. [pause 2] my_file {x}!"


def test_front_matter_gives_a_story_file_its_themes(load):
    story = load({"a.md": "---\nthemes: [fear]\ndate: today\n---\nMud\n===\nDeep."}).stories["a"]
    assert (story.title, story.themes, story.text) == ("Mud", ("fear",), "Deep.")


def test_own_signals_come_first_and_own_names_replace(load):
    pack = load("signals:\n- {memento: a hen, memory: You.}\nnames: [Ann]\npronounce: {St Ives: x}")
    assert pack.signals[0].memento == "a hen"
    assert pack.signals[1:] == BUILT_IN.signals
    assert (pack.names, pack.spare_names) == (("Ann",), BUILT_IN.names)
    assert pack.pronounce["st ives"] == "x"


def test_loading_tells_the_first_fault_and_where_to_find_the_rest(load):
    with pytest.raises(RadioError, match=r"pack\.yaml, line 2.*radio stories check") as raised:
        load("title: A\nstorys: []\nnaems: []")
    assert "naems" not in str(raised.value)


def test_avoiding_themes(load):
    pack = load(
        "built_in_stories: no\nstories: [{id: a, text: A, themes: fear}, "
        "{id: b, text: B, themes: luck}]"
    )
    assert list(with_themes_avoided(pack, ["Fear"]).stories) == ["b"]
    with pytest.raises(RadioError, match=r"'faer'.*fear, guns, luck"):
        with_themes_avoided(pack, ["faer"])
    with pytest.raises(RadioError, match=r"no story.*fear, guns, luck"):
        with_themes_avoided(pack, ["fear,luck"])


ITALIAN = """\
Language: IT
Built in stories: No
Commands:
  Over: passo
  Takes: "{signal} è per {soldier}"
Lines:
  kit_fold: "Piega {number}, poi di' «{say_takes}»"
Stories:
  - Title: 1944
    Text: Un caffè {amaro}.
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_translation_needs_no_code(tmp_path, encoding):
    (tmp_path / "pack.yaml").write_text(ITALIAN, encoding=encoding, newline="\r\n")
    (tmp_path / "No.txt").write_text("```\nL\u2019ho già detto.\n```", encoding=encoding)
    pack, codes = load_pack(tmp_path), ("ancona", "bari", "como")
    assert pack.language == "it"
    assert {story.title: story.text for story in pack.stories.values()} == {
        "1944": "Un caffè {amaro}.",
        "No": "L'ho già detto.",
    }
    book = Phrasebook(pack.vocabulary, codes)
    assert book.parse("Como è per Bari!") == Command("takes", "bari", "como")
    assert (book.parse("passo"), book.parse("over")) == (Command("over"), None)
    said = Wording(pack, codes).line("kit_fold", number=1)
    assert said == "Piega 1, poi di' «Bari è per Ancona»"
