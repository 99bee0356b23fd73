"""A kit that is cut down to a slot, to the objects in the house, and to the pages needed."""

from collections import Counter

import pytest

from harness.slots import outcomes
from radio.errors import RadioError
from radio.game import slot
from radio.game.state import CODES
from radio.kit.order import KitOrder, kit_for
from radio.kit.pdf import count_pages
from radio.kit.printed import printed_kits
from radio.packs import load_pack
from tests.running import play, radio


def text_of(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def mementos():
    return [card.signal and card.signal.memento for card in printed_kits()[-1].cards]


@pytest.mark.parametrize(
    ("fallen", "minutes", "goal", "objects"),
    [(5, 120, 2, 15), (5, 20, 2, 15), (4, 125, 3, 16), (4, 124, 2, 12), (3, 1440, 4, 15)],
)
def test_a_slot_decides_the_goal_and_the_cards_for_good(
    radio_print, fallen, minutes, goal, objects
):
    radio_print("--fallen", fallen, "--minutes", minutes)
    [kit] = printed_kits()
    assert (kit.goal, len(kit.cards)) == (goal, objects)
    assert set(Counter(card.code for card in kit.cards).values()) == {objects // fallen}


@pytest.mark.parametrize(("fallen", "minutes"), [(5, 120), (4, 150)])
def test_such_a_game_can_be_won_by_any_code_in_about_the_time_foretold(fallen, minutes):
    table, won, transmissions, wins = outcomes(fallen, minutes, games=100)
    assert won >= 0.95 and min(wins[code] for code in table.codes) > 50 / fallen
    assert abs(25 + 10 * transmissions[50] - slot.usual_minutes(fallen, table.goal)) <= 10


def test_a_missing_object_gives_its_place_to_a_spare_and_no_other_card_changes(radio_print):
    radio_print("--minutes", 120)
    before = mementos()
    radio_print("--without", "Glove", "--without", "the key")
    changed = {was: now for was, now in zip(before, mementos(), strict=True) if was != now}
    assert changed == {"a mitten": "a tape measure", "a door key": "a cork"}
    assert [card.code for card in printed_kits()[0].cards] == [
        card.code for card in printed_kits()[1].cards
    ]
    radio_print("--without", "cork")
    assert {"a door key", "a mitten", "a cork"}.isdisjoint(mementos()) and len(mementos()) == 12


@pytest.mark.parametrize(
    ("words", "fault"), [("piano", "No Memento"), ("tea", "could be"), ("", "No")]
)
def test_an_object_that_is_not_one_memento_is_refused(radio_print, words, fault):
    with pytest.raises(RadioError, match=fault):
        radio_print("--without", words)
    assert printed_kits() == []


def test_the_command_on_page_one_deals_the_same_cards_anywhere(radio_print, home):
    text = text_of(radio_print("--fallen", 5, "--minutes", 120, "--without", "comb")[:1])
    again = '--fallen 5 --goal 2 --minutes 120 --seed 0 --without "a comb"'
    assert f"radio print {again}" in text
    [first] = printed_kits()
    (home / "kits.json").unlink()
    radio_print(*again.split()[:-2], "a comb")
    assert printed_kits() == [first]


@pytest.mark.parametrize(
    ("order", "flags", "pages", "has"),
    [
        ({}, (), 18, {"WHAT TO SAY"}),
        ({"no_operator": True}, ("--no-operator",), 16, set()),
        ({"relatives": True}, ("--relatives",), 24, {"WHAT TO SAY", "NEXT OF KIN", "Memento:"}),
        ({"blanks": 3}, ("--blanks", 3), 20, {"WHAT TO SAY", "NEXT OF KIN", "Memento:"}),
    ],
)
def test_only_the_pages_that_the_table_needs_are_printed(radio_print, order, flags, pages, has):
    printed = radio_print("--minutes", 120, *flags)
    text = text_of(printed)
    assert {one for one in ("WHAT TO SAY", "NEXT OF KIN", "Memento:") if one in text} == has
    assert "torch for reading" in text and "your Name is" not in text_of(printed[-1:])
    kit = kit_for(KitOrder(CODES[:4], minutes=120, **order), load_pack(), [])
    assert len(printed) == sum(count_pages(kit)) == pages


def test_a_game_knows_how_few_cards_its_kit_has(radio_print):
    radio_print("--fallen", 3, "--minutes", 90)
    typed = "transmit, alpha takes bravo, out, " * 4 + "goal is four"
    game = play(typed, "--fallen", 3, "--from", "reception")
    assert (game.of("state")[0]["deck"], game.state["goal"]) == (9, 2)
    assert game.texts("refused") == ["alpha takes bravo", "goal is four"]
    assert "only 3 Signals" in radio("play", "--new", "--fallen", 3, "--goal", 4, "--mute").err


def test_the_deck_follows_a_change_of_kit_even_through_a_correction(radio_print):
    radio_print("--fallen", 3)
    assert play("transmit", "--fallen", 3, "--from", "reception", "--goal", 3).state["deck"] == 18
    radio_print("--minutes", 90)
    assert play("resume, new kit, yes, correction").state["deck"] == 9
    assert play("", "--no-kit").state["deck"] == 18


def test_one_more_missing_object_changes_one_more_card(radio_print):
    radio_print("--fallen", 5, "--minutes", 120, "--without", "sock")
    before = mementos()
    radio_print("--without", "door key")
    assert sum(old != new for old, new in zip(before, mementos(), strict=True)) == 1


def test_a_game_does_not_change_to_a_kit_with_too_few_cards_for_its_goal(radio_print):
    radio_print("--fallen", 4)
    play("transmit, out", "--from", "reception")
    radio_print("--minutes", 90)
    assert "refuse_goal_beyond_the_kit" in play("new kit").lines()
    assert play("goal is two, new kit, yes, transmit").state["deck"] <= 12


def test_a_kit_with_no_operator_tells_no_soldier_of_one(radio_print):
    pages = radio_print("--no-operator", "--minutes", 60)
    assert "operator" not in text_of(pages).lower().replace("--no-operator", "")
