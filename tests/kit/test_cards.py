"""What the machine knows of the cards is what is on the paper."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from radio.errors import RadioError
from radio.kit.choice import KitShelf
from radio.packs import load_pack

PACK = load_pack()
CODES = ("alpha", "bravo", "charlie", "delta")
RELEASED = Path(__file__).parents[1] / "released/c8e3263"


def cards_for(pack, codes, seed):
    """The cards that a new game would take."""
    kit = KitShelf().take(codes, seed, pack).kit
    return list(kit.cards) if kit else []


def known(cards):
    return [(card.code.upper(), str(card.number), card.signal.memento) for card in cards]


@pytest.mark.slow
@pytest.mark.parametrize("box", [1, 2])
def test_the_cards_are_those_on_the_paper_and_the_packing_list(radio_print, box):
    pages = radio_print("--box", box, "--seed", 5, "--blanks", 0)
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    cards = cards_for(PACK, CODES[::-1], None)
    assert len(cards) == 24
    for code, number, memento in known(cards):
        assert f"{code} Memento {number} {memento}" in text
        assert re.search(rf"(?<!Memento) {number} {memento}", text)


def test_the_boxes_hold_every_signal_and_the_first_is_the_usual_one(radio_print):
    boxes = []
    for flags in (["--box", 2], ["--seed", 0]):
        radio_print(*flags)
        boxes.append(tuple(card.signal for card in cards_for(PACK, CODES, None)))
    assert boxes[1] == PACK.signals[:24]
    assert {*boxes[0], *boxes[1]} == set(PACK.signals) and len(set(boxes[0])) == 24


@pytest.mark.parametrize("box", [0, 3])
def test_a_box_that_is_not_there_is_refused(radio_print, box):
    with pytest.raises(RadioError, match="--box 1 to 2"):
        radio_print("--box", box)


def test_no_cards_are_known_without_a_readable_kit_for_this_very_company(radio_print, home):
    assert cards_for(PACK, CODES, 0) == []
    radio_print()
    assert cards_for(PACK, CODES, 0)
    assert cards_for(PACK, CODES[:3], 0) == cards_for(PACK, (*CODES, "echo"), 0) == []
    (home / "kits.json").write_text("{")
    assert cards_for(PACK, CODES, 0) == []


def test_the_cards_are_the_printed_ones_whichever_pack_is_played(radio_print):
    radio_print("--pack", RELEASED / "ours")
    assert cards_for(PACK, CODES, None)[0].signal.memento == "a bus ticket"


def test_the_cards_of_a_released_kit_are_dealt_again_from_its_own_pack_only(radio_print, home):
    home.mkdir()
    shutil.copy(RELEASED / "home/kits.json", home)
    radio_print("--seed", 0)  # which writes the old kits down again
    trees = ("oak", "ash", "elm")
    cards = known(cards_for(load_pack(RELEASED / "ours"), trees, None))
    deal = "ELM ELM ASH ELM ELM ASH OAK OAK OAK OAK OAK ELM ASH ASH ASH ASH ELM OAK"
    assert [code for code, _, _ in cards] == deal.split() and cards[0][2] == "a bus ticket"
    assert cards_for(PACK, trees, None) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "first",
    [
        ["--box", 2],
        ["--fallen", 5, "--seed", 3, "--goal", 2],
        ["--codes", "oak,ash,elm", "--pack", RELEASED / "ours"],
        ["--relatives", "--names", "Ann,Bo,Cy,Di"],
    ],
)
def test_a_reprint_is_the_same_kit(radio_print, tmp_path, first):
    radio_print(*first, "--paper", "letter")
    kit, pdf = KitShelf().last, (tmp_path / "kit.pdf").read_bytes()
    radio_print("--blanks", 0)
    assert KitShelf().last == kit
    radio_print("--paper", "letter")
    assert (KitShelf().last, (tmp_path / "kit.pdf").read_bytes()) == (kit, pdf)


def test_a_flag_changes_only_its_own_part_of_a_reprint(radio_print):
    radio_print("--box", 2, "--seed", 3)
    first = KitShelf().last
    radio_print("--fallen", 5, "--seed", 4)
    radio_print("--fallen", 4, "--goal", 3)
    assert KitShelf().last == replace(first, goal=3)


@pytest.mark.slow
def test_a_reprint_keeps_its_cards_until_the_edited_pack_is_named(radio_print, tmp_path):
    pack = shutil.copytree(RELEASED / "ours", tmp_path / "ours")
    radio_print("--pack", pack)
    (pack / "pack.yaml").write_text((pack / "pack.yaml").read_text().replace("a bus", "a tram"))
    for flags, memento in (([], "a bus ticket"), (["--pack", pack], "a tram ticket")):
        radio_print(*flags)
        assert KitShelf().last.cards[0].signal.memento == memento
    shutil.rmtree(pack)
    with pytest.raises(RadioError, match="no longer there"):
        radio_print()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda kit: kit["cards"].pop(4), "card 5 is missing"),
        (lambda kit: kit["cards"].clear(), "card 1 is missing"),
        (lambda kit: kit["cards"][2].update(code="alhpa"), "card 3 has the Code 'alhpa'"),
        (lambda kit: kit["cards"][2].update(number=2), "card 3 is missing"),
        (lambda kit: kit["cards"].append(kit["cards"][0]), "7 cards have the Code"),
        (lambda kit: kit["cards"][0]["signal"].pop("memento"), "`memento` is missing"),
        (lambda kit: kit["names"].pop("delta"), "'delta', which nobody has"),
        (lambda kit: kit["names"].update(alpha=" "), "a Name is missing"),
        (lambda kit: kit.update(goal=0), "its goal is 0"),
    ],
)
def test_a_record_that_no_print_could_have_made_is_damaged(radio_print, home, spoil, cause):
    radio_print()
    record = json.loads((home / "kits.json").read_text())
    spoil(record["kits"][0])
    (home / "kits.json").write_text(json.dumps(record))
    fault = str(KitShelf().fault)
    assert "kits.json, is damaged" in fault and cause in fault
