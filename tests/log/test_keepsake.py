"""The stories and memories on the page, from games that were really played."""

import html
import json
import shutil
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from radio.journal.kit import PrintedKit
from radio.journal.records import now
from radio.kit.deal import deal_cards
from radio.kit.printed import remember
from radio.packs import load_pack
from radio.packs.pack import Signal
from tests.running import play

PACK = load_pack()
CODES = ("alpha", "bravo", "charlie", "delta")
NAMES = {code: f"Private {code}" for code in CODES}
ONE = "transmit, alpha takes alpha, out"
WON = f"{ONE}, {ONE}"


@pytest.fixture
def page(radio_log):
    def source():
        radio_log("--html", "a.html")
        return Path("a.html").read_text(encoding="utf-8")

    return source


def print_kit(box=1, days=-1, names=NAMES, signals=None):
    cards = deal_cards(replace(PACK, signals=signals or PACK.signals), CODES, 0, box)
    remember(PrintedKit(0, names, True, box, tuple(cards), now() + timedelta(days=days)))
    return cards


def shown(page):
    text = html.unescape(page())
    return [signal for signal in PACK.signals if signal.memory in text]


def test_each_soldier_has_the_memories_of_his_own_code(save, page):
    cards = print_kit(box=2)
    save(WON)
    _, *soldiers = html.unescape(page()).split("Personal effects")
    for code, part in zip(CODES, soldiers, strict=True):
        assert f"What {code.title()}'s people kept" in part
        his = [card for card in cards if card.signal.memory in part]
        assert [card.code for card in his] == [code] * 6
        assert all(card.signal.memento in part for card in his)
        assert ("Two of these reached him" in part) == (code == "alpha")
        assert "Private" not in part


def test_the_memories_outlast_the_record_of_kits(save, page, home):
    print_kit()
    save(WON)
    (home / "kits.json").unlink()
    assert shown(page) == list(PACK.signals[:24])


def test_an_unfinished_game_gives_nothing_away(save, page):
    print_kit()
    save(ONE)
    assert not shown(page) and "Private" not in page()


@pytest.mark.parametrize("version", [1, 2])
def test_a_kit_printed_after_the_game_is_not_its_kit(save, page, version):
    save(WON, version=version)
    print_kit(box=2, days=1)
    assert not shown(page)


@pytest.mark.parametrize("version", [1, 2])
def test_later_printing_does_not_displace_the_games_kit(save, page, version):
    print_kit()
    save(WON, version=version)
    for box in (1, 2, 1, 2):
        print_kit(box, days=1)
    assert shown(page) == list(PACK.signals[:24])


@pytest.mark.parametrize(("name", "count"), [("Private alpha", 24), ("Somebody else", 0)])
def test_an_undated_kit_is_told_by_its_names(save, page, home, name, count):
    save(WON, version=1)
    kit = {"seed": 3, "names": NAMES | {"alpha": name}, "own_names": True}
    (home / "kits.json").write_text(json.dumps({"version": 1, "kits": [kit]}))
    assert len(shown(page)) == count


def test_markup_in_a_signal_stays_text(save, page):
    print_kit(signals=(Signal("<img>", "<img>\x1b", "<img>"),))
    save(WON)
    assert page().count("&lt;img&gt;") == 3 and "<img" not in page() and "\x1b" not in page()


def test_stories_are_printed_unless_cut_skipped_or_gone(page, radio_log, tmp_path):
    folder = tmp_path / "ours"
    folder.mkdir()
    for word in ("ant", "bee", "cat", "dog"):
        (folder / f"{word}.txt").write_text(f"The <{word}> came. [pause 2] It left.\n\nSo did we.")
    typed = f"transmit, cut cut, resume, bravo takes alpha, out, transmit, skip story, out, {ONE}"
    play(typed, "--pack", folder, "--from", "reception")
    timeline = json.loads(radio_log("last", "--json"))["timeline"]
    _, *told = (event["title"].lower() for event in timeline if event["event"] == "story")
    source = page()
    assert len(told) == 2 and source.count("<h2>") == source.count("<p>So did we.</p>") == 2
    assert all(f"<p>The &lt;{word}&gt; came. It left.</p>" in source for word in told)

    shutil.rmtree(folder)
    assert "pack cannot be read" in radio_log("--html")
    assert "So did we" not in page() and page().count("<h2>") == 2
