import argparse
import json
import wave

import pytest

from radio.cli import stories
from radio.errors import RadioError
from radio.packs import folder, load_pack
from radio.packs.lint import check_pack


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setenv("RADIO_HOME", str(tmp_path / "home"))
    (tmp_path / "pack").mkdir()
    return tmp_path / "pack"


def check(pack, text):
    (pack / "pack.yaml").write_text(text, encoding="utf-8")
    return check_pack(pack)


def radio_stories(*words):
    parser = argparse.ArgumentParser()
    stories.configure(parser)
    return stories.run(parser.parse_args([str(word) for word in words]))


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ("title: A\nstorys: []", 2, "did you mean `stories`"),
        ("novelty: 1\nversion: 2", 2, "update the program"),
        ("version: new", 1, "`version: 1`"),
        ("extends: ../other", 1, "`rumore-bianco` or `none`"),
        ("language: Italian", 1, "`it`"),
        ("stories:\n- text: '[pause 2] ...'", 2, "no words"),
        ("built_in_stories: no", 1, "no story"),
        ("- a\n- b", 1, "key: value"),
        ("# nothing yet", None, "nothing in this pack"),
        ("lines:\n  kit_signl: A", 2, "did you mean `kit_signal`"),
        ("lines:\n  kit_signal: A\n  kit signal: B", 3, "already on line 2"),
        ("lines:\n  kit_signal:", 2, "empty"),
        ("lines:\n  kit_signal:\n    - Listen: now", 3, "double quotes"),
        ("lines:\n  kit_fold:\n    - A {number}\n    - B {numbr}", 4, "did you mean `{number}`"),
        ("lines:\n  kit_fold: A {number.__class__}", 2, "not a placeholder"),
        ("lines:\n  kit_fold: A {number", 2, "no partner"),
        ("lines:\n  kit_signal: A {soldier}", 2, "no placeholder"),
        ("lines:\n  kit_signal: Say {say_ovr}", 2, "did you mean `{say_over}`"),
        ("lines:\n  numbers: uno, due", 2, "a word for each"),
        ("commands:\n  transmitt: go", 2, "did you mean `transmit`"),
        ("commands:\n  takes: '{soldier} wins it'", 2, "one {signal}"),
        ("commands:\n  over: '{soldier} next'", 2, "no placeholder"),
        ("commands:\n  over: '...'", 2, "some words"),
        ("commands:\n  answer: 'with {soldier}'", 2, "said alone"),
        ("commands:\n  holds: '{soldier} {signals} has'", 2, "very end"),
        ("commands:\n  over: Out!", 2, "wording of `out`"),
        ("stories:\n- title: A", 2, "add `text:`"),
        ("stories:\n- text: A\n  titel: B", 3, "did you mean `title`"),
        ("stories:\n- text: A\n  weight: 4", 3, "1 (light), 2 or 3"),
        ("stories:\n- {id: a, text: A}\n- {id: A, text: B}", 3, "already on line 2"),
        ("stories:\n- text: A\n  questions:\n  - ask: Why", 4, "add `answer:`"),
        ("stories:\n- text: A\n  recording: gone.wav", 3, "not there"),
        ("stories:\n- text: A\n  recording: pack.yaml", 3, ".wav"),
        ("signals:\n- memento: a hen", 2, "add `memory:`"),
        ("names:\n- Ann\n- Ann", 3, "already on line 2"),
    ],
)
def test_a_fault_has_its_line_and_cure(pack, text, line, cure):
    findings = check(pack, text)
    assert findings.pack is None
    [fault] = findings.faults
    assert fault.line == line
    assert cure in fault.problem


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("built_in_stories: no\nstories: [One.]", "this has 1"),
        ("stories:\n- Wait [pasue] here [pause 2].", "`[pasue]` will be read aloud"),
        (f"stories:\n- {'word ' * 700}", "5 minutes"),
        ("stories:\n- {title: Pay Parade, text: A}", "replaces the built-in"),
        ("lines:\n  kit_fold: Fold", "leaves out {number}"),
        (f"language: it\nbuilt_in_stories: no\nstories: {list(range(24))}", "lines are still"),
        ("names: [Ann]", "only 1"),
    ],
    ids=lambda text: text[:30],
)
def test_a_doubtful_pack_is_played_with_a_warning(pack, text, warning):
    findings = check(pack, text)
    assert findings.pack is not None
    [found] = findings.warnings
    assert warning in found.problem


def test_two_commands_may_swap_their_wordings(pack):
    assert check(pack, "commands: {over: out, out: over}").pack.commands["over"] == ("out",)


def test_a_pack_cannot_reach_outside_its_folder(pack):
    outside = pack.parent / "outside.wav"
    outside.write_text("Private.")
    try:
        for name in ("link.wav", "link.txt", "link.yaml"):
            (pack / name).symlink_to(outside)
    except OSError:
        pytest.skip("this account cannot make links")
    ways = [outside, "../outside.wav", "..\\outside.wav", "C:\\outside.wav", "link.wav"]
    rows = [f"- {{text: Story {n}, recording: '{way}'}}\n" for n, way in enumerate(ways)]
    faults = check(pack, "stories:\n" + "".join(rows)).faults
    assert len(faults) == 7
    assert all("the pack's folder" in fault.problem for fault in faults)


def test_files_that_would_be_misread_or_passed_over_are_named(pack):
    (pack / "more").mkdir()
    for name in ("pack.yaml.txt", "story.docx", "more/story.txt"):
        (pack / name).write_text("title: A")
    findings = check(pack, "title: A")
    assert [fault.path.name for fault in findings.faults] == ["pack.yaml.txt"]
    assert [warning.path.name for warning in findings.warnings] == ["more", "story.docx"]


@pytest.mark.parametrize(
    ("files", "size"), [(folder.MAX_FILES, 0), (4, folder.MAX_PACK_BYTES // 4)]
)
def test_a_folder_over_the_limit_is_refused_unread(pack, files, size):
    for number in range(files):
        with (pack / f"{number}.txt").open("wb") as file:
            file.truncate(size)
    [fault] = check(pack, "title: A").faults
    assert "over the limit of 5,000 files or 30 MB" in fault.problem


def test_aliases_are_limited_across_the_whole_pack(pack):
    for name in "abcdef":
        (pack / f"{name}.yaml").write_text(f"names: [&a [{'x,' * 299}], {'*a,' * 299}]")
    [fault] = check_pack(pack).faults
    assert fault.path.name == "c.yaml" and "fewer aliases" in fault.problem


def test_check_names_a_silent_recording_that_the_game_would_not_play(pack, capsys):
    with wave.open(str(pack / "mute.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(16000))
    check(pack, "stories:\n- {text: A, recording: mute.wav}")
    assert radio_stories("check", pack) == 1
    assert "is silent" in capsys.readouterr().out


def test_check_plays_the_recordings_through(pack, capsys):
    with wave.open(str(pack / "good.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes([0, 32] * 10 + [0, 224] * 10) * 400)
    (pack / "cut.wav").write_bytes((pack / "good.wav").read_bytes()[:9000])
    (pack / "list.mp3").write_text("ffconcat version 1.0\nfile good.wav\n")
    check(pack, "lines:\n  kit_name: {text: Name, recording: good.wav}")
    assert radio_stories("check", pack) == 0
    assert load_pack(pack).lines["kit_name"][0].recording == (pack / "good.wav").resolve()
    check(pack, "stories:\n- {text: A, recording: cut.wav}\n- {text: B, recording: list.mp3}")
    capsys.readouterr()
    assert radio_stories("check", pack) == 1
    cut, playlist, _ = capsys.readouterr().out.splitlines()
    assert "line 2" in cut and "cut off" in cut
    assert "line 3" in playlist and "not audio" in playlist


def test_a_translation_is_warned_of_stories_left_in_english(pack):
    assert "stories are still" in check(pack, "language: it").warnings[0].problem
    assert check(pack, "language: EN_gb.").warnings == []


def test_check_prints_every_fault_of_every_file_and_exits_1(pack, capsys):
    (pack / "a.yaml").write_text("title: A\ntitle: B\nstories:\n- {id: x, text: A, weight: 9}")
    (pack / "b.yaml").write_text("lines: [")
    (pack / "x.txt").write_text("Again.")
    assert radio_stories("check", pack) == 1
    out = capsys.readouterr().out
    for place in ("a.yaml, line 2", "a.yaml, line 4", "b.yaml, line", "x.txt, line 1", "4 faults"):
        assert place in out


def test_a_new_pack_passes_with_all_its_examples_switched_on(pack):
    assert radio_stories("new", pack) == 0
    assert radio_stories("check", pack) == 0
    with pytest.raises(RadioError, match="already holds files"):
        radio_stories("new", pack)
    head, _, examples = (pack / "pack.yaml").read_text().partition("\nstories:")
    rows = [
        row[2:] if row.startswith("# ") and not row[2].isupper() else row
        for row in examples.split("\n")
    ]
    findings = check(pack, head + "\nstories:" + "\n".join(rows))
    assert (findings.faults, findings.warnings) == ([], [])
    assert findings.pack.commands["transmit"][0] == "send it"


def test_list_gives_one_json_object_a_story_without_pause_marks(pack, capsys):
    (pack / "a.md").write_text("---\nthemes: luck\n---\n# No\nOne. [pause] Two.")
    (pack / "b.md").write_text("---\nthemes: fear\n---\nThree.")
    assert radio_stories("list", "--json", "--pack", pack, "--avoid", "fear") == 0
    story = json.loads(capsys.readouterr().out)
    assert story == {
        **{"id": "a", "title": "No", "text": "One. Two.", "spoken": "One. Two."},
        **{"themes": ["luck"], "weight": 2, "chapter": 0, "retired": False},
    }


def test_export_is_given_the_chosen_stories(pack, monkeypatch):
    given = []
    monkeypatch.setattr("radio.cli.export.export_stories", lambda *values: given.extend(values))
    assert radio_stories("export", pack, "--story", "Pay Parade", "--voice", "system") == 0
    assert ([story.id for story in given[1]], *given[2:]) == (["pay-parade"], pack, "system")
    with pytest.raises(RadioError, match="radio stories list"):
        radio_stories("export", pack, "--story", "no such")


def test_a_story_that_ousts_the_thread_is_warned_of(pack):
    story = "stories:\n- {id: the-footbridge, text: We crossed."
    (warning,) = check(pack, story + "}").warnings
    assert "`chapter: 4`" in str(warning)
    assert not check(pack, story + ", chapter: 4, needed: yes}").warnings
