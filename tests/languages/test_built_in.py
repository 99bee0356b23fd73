"""Every built-in language is whole, and a translator is told how far another has come."""

import json
import re

import pytest
from babel.messages import pofile

from radio.language.normalise import words_of
from radio.packs import load_pack, screen, translation
from radio.packs.built_in import NAMES, ORIGINAL, folder_of
from radio.packs.lint import check_pack
from radio.packs.load import built_in_pack
from radio.packs.plurals import chosen
from radio.packs.starter import start_pack
from tests.packs.screen_template import template
from tests.running import play, radio

TRANSLATIONS = [language for language in NAMES if language != ORIGINAL]


@pytest.mark.slow
def test_the_translators_template_has_every_text_of_the_screen():
    assert screen.TEMPLATE.read_bytes() == template(), "run python -m tests.packs.screen_template"


@pytest.mark.slow
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_it_lacks_nothing_and_is_up_to_date_with_the_english(language):
    findings = check_pack(folder_of(language))
    assert (findings.faults, findings.warnings) == ([], [])
    assert [part for part in translation.progress(findings.pack) if part.done < part.whole] == []
    assert (folder_of(language) / translation.RECORD).is_file()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_its_stories_and_themes_are_those_of_the_original(language):
    def shapes(pack):
        return {s.id: (s.themes, s.weight, s.chapter, s.needed) for s in pack.repertoire}

    pack, original = built_in_pack(language), built_in_pack()
    assert shapes(pack) == shapes(original) and sorted(pack.theme_names) == original.themes
    assert len(pack.signals) == len(original.signals)
    assert len({words_of(story.title) for story in pack.repertoire}) == len(pack.repertoire)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_its_screen_keeps_every_placeholder(language):
    with (folder_of(language) / screen.FILE).open("rb") as file:
        entries = [entry for entry in pofile.read_po(file) if entry.id]
    for entry in entries:
        texts = (*entry.id, *entry.string) if entry.pluralizable else (entry.id, entry.string)
        assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in texts}) == 1, entry.id


@pytest.mark.parametrize(
    ("language", "count", "said"),
    [("it", 1, "a"), ("it", 0, "b"), ("pl", 3, "b"), ("pl", 5, "{n} c"), ("xx", 1, "a")],
)
def test_a_number_chooses_its_form_by_the_rules_of_the_language(language, count, said):
    assert chosen("{n:a|b|# c}", {"n": str(count)}, language) == said


def test_an_elision_parts_two_words_and_a_contraction_does_not():
    assert words_of("Dell\u2019elmetto, c'è? We're Bravo's") == (
        *("dell", "elmetto", "c", "è", "were", "bravos"),
    )


@pytest.mark.slow
def test_a_translator_is_told_what_is_done_and_what_has_changed_since(tmp_path):
    start_pack(tmp_path, translation=True)
    settings = tmp_path / "pack.yaml"
    settings.write_text(settings.read_text().replace("language: en", "language: fr"))
    kit = tmp_path / "kit.yaml"
    kit.write_text(kit.read_text().replace("kit_cut: Cut", "kit_cut: Couper"))
    po = tmp_path / screen.FILE
    po.write_text(po.read_text().replace('"Date"\nmsgstr ""', '"Date"\nmsgstr "Jour"'), "utf-16")
    record = json.loads((tmp_path / translation.RECORD).read_text())
    record["checksums"]["line rules"] = "0"
    (tmp_path / translation.RECORD).write_text(json.dumps(record))
    said = radio("stories", "check", tmp_path).out
    assert "has changed in line rules;" in said and "0 of 49 stories" in said
    assert re.search(r"\b1 of \d+ texts", said)
    assert "has changed" not in radio("stories", "check", tmp_path, "--reviewed").out


def test_a_fault_in_the_screens_file_is_named_with_its_line(tmp_path):
    (tmp_path / "story.txt").write_text("He fell.")
    (tmp_path / screen.FILE).write_text('msgid "Date"\nmsgstr "Jour"\nJour\n')
    assert "screen.po" in (said := radio("stories", "check", tmp_path).out) and "line 3" in said


def test_the_safety_call_counts_in_a_language_that_has_its_own(tmp_path):
    (tmp_path / "pack.yaml").write_text("language: fr\ncommands:\n  cut: coupez")
    assert load_pack(tmp_path).commands["cut"] == ("coupez", "cut cut")
    assert play("cut cut, over", "--pack", tmp_path).texts("heard") == ["cut cut"]
