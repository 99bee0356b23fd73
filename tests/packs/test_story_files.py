"""A story in a file of its own: its header and its Markdown."""

import pytest

from radio.packs import load_pack
from radio.packs.lint import check_pack
from radio.text import prose


@pytest.fixture
def story(tmp_path):
    def write_and_read(text, name="a.md"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return load_pack(tmp_path).stories["a"]

    return write_and_read


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize(
    "header",
    [
        "\n---\nthemes: [fear]\n---",
        "---\n\nthemes: [fear]\n---",
        " \n\t\n--- \n \n\nThemes : fear\n\n---\t\n",
        "---\n\nDate: today\nthemes:\n  - fear\n---",
        "---\n# for --avoid\nthemes: fear\n---",
        "```yaml\n---\nthemes: fear\n---\n```",
        "-----\nthemes: fear\n----",
        "\u2014\nthemes: fear\n\u2014",
    ],
)
def test_a_header_is_read_however_it_is_spaced(story, header, name):
    read = story(f"{header}\n# Mud\nDeep.", name)
    assert (read.title, read.themes, read.text) == ("Mud", ("fear",), "Deep.")


def test_a_story_pasted_with_its_indentation_keeps_its_header(story):
    assert story("    ---\n    themes: fear\n    ---\n    Deep.").themes == ("fear",)


def test_a_rule_over_the_first_paragraph_is_no_header(story):
    assert story("---\n\nSergeant: Go.\n\n---\nWe went.").text == "Sergeant: Go.\n\nWe went."


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\n\n---\n\nthemes: fear\nweight: 9\n---\nDeep.", 6, "1 (light)"),
        ("\n---\n\ntitle: He said: go\n---\nDeep.", 4, "second colon"),
        ("\n---\nthemes: fear\n\nDeep.", 2, "never closed"),
        pytest.param("word " * 20_001, None, "100,000 letters", id="long"),
        pytest.param("![" * 5_001, None, "10,000 marks", id="marks"),
        pytest.param(">" * 30 + " Deep.", None, "nested", id="nested"),
    ],
)
def test_a_fault_has_its_line_and_cause(tmp_path, text, line, cause):
    (tmp_path / "a.md").write_text(text)
    [fault] = check_pack(tmp_path).faults
    assert fault.line == line
    assert cause in fault.problem


def test_marks_are_limited_across_the_whole_pack(tmp_path, monkeypatch):
    monkeypatch.setattr(prose, "MAX_MARKS", 10)
    for name in "abcd":
        (tmp_path / f"{name}.md").write_text("**Deep.**")
    [fault] = check_pack(tmp_path).faults
    assert fault.path.name == "c.md" and "split the pack" in fault.problem


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        (
            "We had:\n- rum\n- mud\n\n1. Go\n2. Stop",
            "We had:\nrum, [pause 0.5]\nmud.\n\nGo, [pause 0.5]\nStop.",
        ),
        ("One.\n## Later\nTwo.\n* * *\nThree.", "One.\n\nLater\n\nTwo.\n\nThree."),
        ("A **careless ** man.[^1]", "A careless man."),
        ("See [it](my map.png)![a](b c.png) [so][1].\n\n[1]: http://a.b", "See it so."),
        ("<div>\nOne<br>*two* <static noise>\n</div>", "One\ntwo <static noise>"),
        ("One <!-- a\n\nb --> two.\n\n    Three.", "One two.\n\nThree."),
    ],
)
def test_marks_are_not_spoken(story, written, spoken):
    assert story(written).text == spoken


@pytest.mark.parametrize(
    "text",
    [
        "1944. We marched.",
        "It was the winter of\n44. We had no coal.",
        "3.\n\n2.\n\n1.",
        "Wait. [pause](twice) Go.",
        "[Radio]: Hello\n\n[Ada]: Who (whispering)",
    ],
)
def test_words_that_look_like_marks_are_spoken(story, text):
    assert story(text).text == text
