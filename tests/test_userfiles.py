import codecs
import os
import unicodedata

import pytest
import yaml

from radio.userfiles import Fault, read_text, read_tree, tree
from radio.userfiles.text import MAX_BYTES

CLEAN = """\
title: No
year: 1944
order: "{soldier} down: now"
words: ["aye, aye", yes]
text: |
  He said, "Don't." Then the café.
"""
READ = {
    "title": "No",
    "year": "1944",
    "order": "{soldier} down: now",
    "words": ["aye, aye", "yes"],
    "text": 'He said, "Don\'t." Then the café.\n',
}


def read_yaml(path):
    return read_tree(path).plain()


def curled(text):
    pieces = text.replace("'", "\u2019").split('"')
    return "".join(piece + "\u201c\u201d"[n % 2] for n, piece in enumerate(pieces))[:-1]


SAVED = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-le-bare": CLEAN.encode("utf-16-le"),
    "utf-16-be-bare": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "curly": curled(CLEAN).encode(),
    "curly-windows-1252": curled(CLEAN).encode("cp1252"),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
    "hard-spaces": CLEAN.replace(" ", "\xa0").encode(),
}


@pytest.fixture(params=["CBaseLoader", "BaseLoader"])
def save(request, tmp_path, monkeypatch):
    """Writes a file. Each test runs on both of PyYAML's parsers, as users have either."""
    monkeypatch.setattr(tree, "_PARSER", getattr(yaml, request.param, yaml.BaseLoader))

    def write(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(save, form):
    path = save(SAVED[form])
    assert read_text(path) == CLEAN
    assert read_yaml(path) == READ


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["café", "Hyvää päivää", "«Sì», disse.", "£5 and 3°", "a · b · c", ""]
)
def test_a_short_text_is_not_taken_for_another_encoding(save, text, encoding):
    assert read_text(save(text.encode(encoding))) == text


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Title: A\nTEXT : B", {"title": "A", "text": "B"}),
        ("a:\nb: null\nc: 1:30\nd: 010", {"a": "", "b": "null", "c": "1:30", "d": "010"}),
        ("# only a comment", {}),
        ("---\na: b\n---\n", {"a": "b"}),
        ("```yaml\na: b\n```\n", {"a": "b"}),
        ("a: &x [b]\nc: *x", {"a": ["b"], "c": ["b"]}),
        ("a: b # 4 of them", {"a": "b"}),
        ("a: \u201cGo,\u201d he said.\nb: \u201cNo\u201d", {"a": '"Go," he said.', "b": "No"}),
        ("a: 'It\u2019s \u201cfine\u201d'", {"a": 'It\'s "fine"'}),
    ],
)
def test_yaml_is_read_as_its_writer_meant(save, written, read):
    assert read_yaml(save(written)) == read


def laughs(levels):
    rows = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, levels)]
    return "\n".join(["k0: &k0 ha", *rows])


@pytest.mark.parametrize(
    ("written", "line", "cause"),
    [
        ("a: 1\nb: 2\nA: 3", 3, "already on line 1"),
        ("a:\n\tb: 2", 2, "tab"),
        ("a: 1\nb: He said: go", 2, "second colon"),
        ("a: 1\nb: {soldier} down", 2, "double quotes"),
        ('a: 1\nb: "open\nc: 2', 2, "never closed"),
        ('a: 1\nb: "Go," he said', 2, "quotes"),
        ("a: |\n  one\ntwo\nb: 1", 3, "no key"),
        ('a: "sounds\\x.wav"', 1, "backslash"),
        ('a: "sounds\\alpha.wav"', 1, "backslash"),
        ("a: 1\nb: Café on Hill #4 at dawn", 2, "comment"),
        ("a: *Star", 1, "double quotes"),
        ("a: &x [*x]", 1, "repeats nothing"),
        ("a: !!python/name:os.getcwd", 1, "tag"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        pytest.param("a: " + "[" * 100_000, 1, "20 levels", id="deep"),
        pytest.param(
            "a: &a " + "[" * 15 + "]" * 15 + "\nb: [[[[[[[*a]]]]]]]",
            2,
            "20 levels",
            id="deep-alias",
        ),
        pytest.param(laughs(12), 7, "aliases", id="many-values"),
        pytest.param(f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 1600}]", 2, "aliases", id="much-text"),
        (b"a: 1\nb: \x01", 2, "not text"),
        (b"{\\rtf1 hello}", None, "formatted document"),
        (codecs.BOM_UTF16_LE + b"a\x00b", None, "cut off"),
        ("a: 1\nb: солдаты шли домой".encode("cp1251"), None, "UTF-8"),
    ],
)
def test_a_fault_names_its_line_and_cause(save, written, line, cause):
    path = save(written)
    with pytest.raises(Fault, match=cause) as raised:
        read_yaml(path)
    assert raised.value.line == line
    assert str(raised.value).startswith(str(path))


def test_reading_can_go_on_after_duplicate_keys(save):
    faults = []
    node = read_tree(save("a: 1\na: 2\nb:\n  - x\nb: 4"), faults.append)
    assert [fault.line for fault in faults] == [2, 5]
    assert (node.value["b"].line, node.value["b"].value[0].line) == (3, 4)


def test_only_ordinary_files_within_the_limit_are_read(tmp_path):
    big = tmp_path / "big.txt"
    big.touch()
    os.truncate(big, MAX_BYTES + 1)
    for path, cause in ((big, "10 MB"), (tmp_path, "ordinary"), (tmp_path / "no", "no such")):
        with pytest.raises(Fault, match=cause):
            read_text(path)
