"""Stories as people type them, through `radio stories` and through a game."""

import json

import numpy as np
import pytest

from radio.cli import main
from radio.hearing.echo.own_voice import OwnVoice
from radio.packs import load_pack
from radio.packs.lint import MOST_CAVEATS, check_pack
from tests.running import events, write_wav


@pytest.fixture(params=["a.txt", "a.md"])
def story(request, tmp_path):
    def write_and_read(text):
        (tmp_path / request.param).write_text(text, "utf-8")
        return load_pack(tmp_path).stories["a"]

    return write_and_read


def stories(capsys, *arguments):
    assert main(["stories", *map(str, arguments)]) == 0
    return capsys.readouterr().out.splitlines()


def warnings(path):
    found = check_pack(path).warnings
    return [(each.path.name, each.line, each.problem) for each in found if each.line]


@pytest.mark.parametrize(
    ("typed", "title", "text"),
    [
        ("THE LONG WAIT\n\nWe sat.", "THE LONG WAIT", "We sat."),
        ("THE LONG WAIT\nWe sat.", "THE LONG WAIT", "We sat."),
        ("**The long wait**\n\nWe sat.", "The long wait", "We sat."),
        ("Title: Mud, again\nWe sat.", "Mud, again", "We sat."),
        ("---\ntitle: Mud\n---\nMUD\n\nWe sat.", "Mud", "We sat."),
        ("---\ntitle: Mud\n---\nNo rain\n\nWe sat.", "Mud", "No rain\n\nWe sat."),
    ],
)
def test_a_title_line_is_not_told(story, typed, title, text):
    read = story(typed)
    assert (read.title, read.text) == (title, text)


@pytest.mark.parametrize(
    "text",
    [
        "We sat.\n\nIt rained.",
        "We sat in the\nRain Hut.",
        "GET DOWN\n\nhe said.",
        "KEEP OFF THE\nGRASS, it said.",
        "Dear Mother,\n\nWe sat.",
        "Only this",
        "We were in hut\n1. It leaked.",
        "It was the spring of\n17. Nobody ate.\n\n18. That was worse.",
        "He knocked (softly) and (he laughed at this) ran.",
        "He ran\n- and fell.",
    ],
)
def test_the_storys_own_words_all_stay(story, text):
    read = story(text)
    assert (read.title, read.text) == ("A", text)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Go. (long pause) No. *sighs* Yes.", "Go. [pause] No. [pause] Yes."),
        ("Go. [Laughs bitterly.] No <beat> yes.", "Go. [pause] No [pause] yes."),
        ("Go. (pause 3 seconds) No.", "Go. [pause 3] No."),
        ("Go. (whispering) No.", "Go. No."),
        ("We did *laugh* at _that_ **old\nmule**.", "We did laugh at that old\nmule."),
        ("I had:\n* rum\n* a tin\n  of jam\n* mud\nSo.", "I had:\nrum,\na tin\nof jam,\nmud.\nSo."),
        ("Rules:\n1) Duck!\n2) Dig\n3) Wait", "Rules:\nDuck!\nDig,\nWait."),
        ("\u2022 rum\n\n\u2022 jam", "rum,\n\njam."),
        ("a) rum\nb) jam", "rum,\njam."),
        ("I had:\nrum\njam\nmud\n\nSo.", "I had:\nrum,\njam,\nmud.\n\nSo."),
    ],
)
def test_directions_emphasis_and_lists(story, typed, text):
    assert story(typed).text == text.replace(",\n", ", [pause 0.5]\n")


def test_a_story_of_directions_alone_is_refused(tmp_path):
    (tmp_path / "a.txt").write_text("(pause) (sighs)")
    [fault] = check_pack(tmp_path).faults
    assert "no words to say" in fault.problem


def test_an_untitled_story_keeps_the_id_that_saved_games_know(tmp_path):
    (tmp_path / "p.yaml").write_text("built_in_stories: no\nstories: [Go. (pause) *Now.*]")
    [read] = load_pack(tmp_path).stories.values()
    assert (read.id, read.text) == ("go-pause-now-8ba51d", "Go. [pause] Now.")


def test_check_names_the_line_of_what_cannot_be_said(tmp_path):
    (tmp_path / "a.md").write_text(
        "---\nweight: 1\n---\n# Cold\n\nThe *Grr*.\nOn 3/4/1917 we\nsaw the Wksp 🙂 twice 🙂.",
        "utf-8",
    )
    (tmp_path / "p.yaml").write_text(
        "pronounce: {Bks: barracks}\nstories:\n- text: One § two.\n- text: |\n    The Bks.\n"
        "    Two § three.\n  questions:\n  - ask: Where?\n    answer: At www.example.org now.",
        "utf-8",
    )
    found = [(name, line, problem.split("`")[1]) for name, line, problem in warnings(tmp_path)]
    assert found == [
        *(("a.md", 6, "Grr"), ("a.md", 7, "3/4/1917"), ("a.md", 8, "🙂"), ("a.md", 8, "Wksp")),
        *(("p.yaml", 3, "§"), ("p.yaml", 6, "§"), ("p.yaml", 9, "www.example.org")),
    ]


def test_one_story_cannot_flood_the_warnings(tmp_path):
    (tmp_path / "a.txt").write_text(" ".join(f"Then {n}/97." for n in range(99)))
    assert len(warnings(tmp_path)) == MOST_CAVEATS


def test_check_says_when_a_language_has_no_rules_for_its_numbers(tmp_path):
    (tmp_path / "p.yaml").write_text("language: de\nstories:\n- Es war kalt.\n- Es war 1917.")
    [(_, line, problem)] = warnings(tmp_path)
    assert line == 4 and "`1917`" in problem and "no reading rules for `de`" in problem


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "p.yaml").write_text(
        "built_in_stories: no\npronounce: {Orr: Oar}\nstories:\n"
        '- {id: a, themes: mud, text: "Sgt. Orr had $2. [pause] So.\\n\\nBye"}\n'
        "- {id: b, themes: [mud, rain], chapter: 1, needed: yes, text: B.}\n"
        "- {id: c, chapter: 2, text: C.}\n"
        "- {id: d, themes: mud, retired: yes, text: D.}\n"
    )
    return tmp_path


def test_list_gives_the_spoken_text_and_marks_chapters_and_retired_stories(pack, capsys):
    a, b, _, d = map(json.loads, stories(capsys, "list", "--json", "--pack", pack))
    assert a["text"] == "Sgt. Orr had $2. So.\n\nBye"
    assert a["spoken"] == "Sergeant Oar had two dollars. So.\n\nBye."
    assert [(s["chapter"], s["retired"]) for s in (a, b, d)] == [(0, False), (1, False), (0, True)]
    rows = [row.split(maxsplit=2)[2] for row in stories(capsys, "list", "--pack", pack)]
    assert rows == ["mud", "mud, rain (chapter 1)", "(chapter 2)", "mud (retired)"]


def test_themes_counts_the_stories_that_carry_each_and_those_that_go_with_them(pack, capsys):
    assert list(map(json.loads, stories(capsys, "themes", "--json", "--pack", pack))) == [
        {"theme": "guns", "stories": 0, "left_out": 0},
        {"theme": "mud", "stories": 2, "left_out": 3},
        {"theme": "rain", "stories": 1, "left_out": 2},
    ]
    guns, _, rain = stories(capsys, "themes", "--pack", pack)
    assert "gunfire" in guns and rain.startswith("rain  1 story; 2 with")


@pytest.mark.slow
def test_a_game_shows_the_written_words_and_guards_against_both(tmp_path, monkeypatch):
    (folder := tmp_path / "pack").mkdir()
    (folder / "p.yaml").write_text("language: it\nlines: {reception_first: Ecco il Ten. Riva.}")
    guarded, speaking = set(), OwnVoice.speaking

    def noted(self, text, now):
        guarded.add(text)
        speaking(self, text, now)

    monkeypatch.setattr(OwnVoice, "speaking", noted)
    files = ("--listen", write_wav(tmp_path / "in.wav", np.zeros(16000 * 8)))
    files += ("--record", tmp_path / "out.wav", "--voice", "system")
    game = events("play", "--new", "--from", "reception", "--pack", folder, *files)
    assert "Ecco il Ten. Riva." in game.texts("said")
    assert "Ecco il Ten. Riva.. Ecco il tenente Riva." in guarded
