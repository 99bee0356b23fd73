"""A whole translation that was copied before a release added lines and commands."""

from dataclasses import astuple

import pytest
import yaml

from radio.cli import main
from radio.game import Command
from radio.game.state import CODES
from radio.language.phrasebook import Phrasebook
from radio.packs import load_pack
from radio.packs.lint import check_pack
from radio.packs.migrate import without_lines
from radio.packs.pack import BLANK, Features
from radio.packs.starter import start_pack
from radio.packs.wording import Wording
from radio.userfiles import read_tree

BUILT_IN = load_pack()


@pytest.fixture
def copy(tmp_path):
    def copy_and_edit(without=(), **wordings):
        start_pack(tmp_path, translation=True)
        for file in tmp_path.glob("*.yaml"):
            tree = read_tree(file).plain()
            for section in tree.keys() & {"lines", "commands"}:
                tree[section] = {k: v for k, v in tree[section].items() if k not in without}
            tree.get("commands", {}).update(wordings)
            file.write_text(yaml.safe_dump(tree))
        return tmp_path

    return copy_and_edit


def test_a_fresh_copy_is_the_built_in_pack(tmp_path):
    start_pack(tmp_path, translation=True)
    findings = check_pack(tmp_path)
    assert (findings.pack, findings.warnings) == (BUILT_IN, [])


def test_a_missing_line_is_left_blank_or_takes_its_feature_with_it(copy):
    pack = load_pack(copy(without=("kit_guide_note", "kit_relative_safety")))
    assert pack.lines == {**BUILT_IN.lines, "kit_guide_note": BLANK}
    assert pack.features == Features(relative_page=False)


def test_every_feature_needs_a_line_that_exists():
    assert not any(astuple(without_lines(BUILT_IN, BUILT_IN.lines).features))


@pytest.mark.slow
def test_the_built_in_words_stand_in_and_check_lists_them(copy, capsys):
    folder = copy(without=("kit_credit", "kit_fold", "go_back", "holds_nothing"), over="passo")
    pack = load_pack(folder)
    assert pack.lines == BUILT_IN.lines
    assert pack.commands == {**BUILT_IN.commands, "over": ("passo",)}
    assert main(["stories", "check", str(folder)]) == 0
    commands, lines, verdict = capsys.readouterr().out.splitlines()
    assert 'holds_nothing ("{soldier} holds nothing"), go_back ("go back")' in commands
    assert "kit_credit" in lines and "kit_fold" in lines and "kit_signal" not in lines
    assert "ready to play" in verdict


@pytest.mark.slow
@pytest.mark.parametrize(
    ("new", "own", "taught"),
    [
        ("deny", {"cancel": "No!"}, "negative"),
        ("status", {"what_now": "status"}, "command status"),
        ("status", {"what_now": ["status", "command status"]}, "command command status"),
        ("wins", {"down": "{soldier} wins"}, "command Alpha wins"),
    ],
)
def test_a_new_command_gives_way_to_the_translators_words(copy, new, own, taught):
    pack = load_pack(copy(without=[new], **own))
    book, [verb] = Phrasebook(pack.vocabulary, CODES), own
    assert book.clashes == []
    assert Wording(pack, CODES).taught(new) == taught
    assert book.parse(taught).verb == new
    assert book.parse(book.word(Command(verb, "alpha"))).verb == verb


def test_so_it_does_in_a_translation_that_extends(tmp_path):
    (tmp_path / "pack.yaml").write_text("language: it\ncommands: {cancel: 'no'}")
    assert load_pack(tmp_path).commands["deny"] == ("negative",)
    assert "`deny` is now said `negative`" in check_pack(tmp_path).warnings[0].problem


def test_and_in_an_english_pack_that_had_the_words_first(tmp_path):
    (tmp_path / "pack.yaml").write_text("commands: {roll_call: sound off}")
    assert load_pack(tmp_path).commands["sound_off"] == ("command sound off",)


def test_two_of_the_translators_own_wordings_still_must_differ(copy):
    [fault] = check_pack(copy(over="passo", out="Passo!")).faults
    assert "is also the wording of" in fault.problem
