"""A Reception that the set runs while the operator is out of the room."""

import pytest

from tests.session.table import CHECKED, HIM, Table, in_play

CAN_TRADE = "transmit, bravo takes alpha, out, transmit, alpha takes charlie"


def away(**equipment):
    """Alpha, who is Ann, is Sergeant and has just been asked about a trade."""
    desk = in_play(**equipment).type(CAN_TRADE).wait(30).forget().says(HIM, "going out")
    return desk.until("tell me who you trade with").wait(6)


def hands(desk):
    return desk.saved.game.state.ledger.hands


def test_the_fallen_trade_in_their_own_voices_and_are_then_held():
    desk = away().says("ann", "trade with bravo").wait(3600)
    assert hands(desk)["alpha"] == ("alpha",)
    assert desk.lines()[-2:] == ["camaraderie", "away_holds"]
    assert (desk.step, desk.static) == ("waiting", 1.0)
    assert desk.learnt() == [HIM]


@pytest.mark.parametrize(
    ("words", "step"),
    [
        ("no deal", "scapegoat"),
        ("ill trade with bravo", "waiting"),
        ("nothing", "offers"),
        ("lets move on", "offers"),
    ],
)
def test_an_answer_may_be_in_their_own_words_and_haggling_is_none(words, step):
    assert away().says("ann", words, loose=True).step == step


def test_the_slapping_goes_by_a_bare_code_and_right_or_wrong():
    desk = away().says("ann", "no trade").wait(12).says("ann", "delta", loose=True).wait(15)
    desk.says("bob", "wrong", loose=True).wait(10).says("cy", "right", loose=True).wait(60)
    assert desk.heard()[-3:] == ["delta is it", "guessed wrong", "guessed right"]
    assert desk.lines()[-1] == "away_holds"


@pytest.mark.parametrize(
    "words", ["transmit", "out", "roll call", "louder", "new operator", "status"]
)
@pytest.mark.parametrize("who", ["bob", "a stranger"])
def test_nothing_else_of_theirs_counts_however_they_insist(who, words):
    desk = away().forget().says(who, f"{words}, {words}, yes").says(who, words, loose=True)
    assert not desk.heard() and not desk.asked() and desk.step == "offers"


def test_silence_gets_one_nudge_and_books_nothing():
    desk = away()
    before = hands(desk)
    assert desk.forget().wait(3600).lines() == [
        "next_host_offers",
        "offers_unanswered",
        "away_holds",
    ]
    assert hands(desk) == before and not desk.heard()
    assert desk.says("cy", "correction").step == "offers"


def test_any_of_them_can_stop_it_and_go_on():
    desk = away().says("bob", "stand by").forget().wait(3600)
    assert not desk.sounds("room") and desk.step == "offers"
    assert desk.says("di", "resume").wait(600).step == "waiting"


@pytest.mark.parametrize("equipment", [{"headset": True}, {"headset": True, "prompter": True}])
def test_the_headset_is_his_alone_and_the_room_hears_all_that_is_theirs(equipment):
    desk = Table(checked=CHECKED, **equipment).type("transmit, alpha takes alpha")
    desk.wait(30).forget().says(HIM, "going out").wait(20)
    assert desk.lines("headset") == ["away_message", "away_leaving"]
    desk.until("his Code").wait(4).forget().says("ann", "alpha is it").wait(10)
    assert desk.lines("room") == ["refuse_sergeant_scapegoat"] and not desk.sounds("headset")
    desk.wait(600).forget().says(HIM, "im back").wait(10)
    assert desk.lines("headset") == ["account_no_trade", "account_waited"]
    assert not desk.lines("room")


def test_his_transmit_brings_him_back_with_the_account():
    desk = away().wait(600).forget().says(HIM, "transmit").wait(20)
    assert desk.lines()[:3] == ["account_no_answer", "account_waited", "transmission_opens"]


def test_he_is_asked_if_his_voice_is_not_recognised_and_a_player_is_not():
    desk = away().wait(600).forget().says("bob", "im back")
    assert not desk.asked()
    desk.wait(20).says("hoarse", "im back").wait(5).says("bob", "yes")
    assert desk.saved.game.state.away
    assert not desk.says("hoarse", "yes").saved.game.state.away


def test_with_no_voice_to_go_by_only_his_return_lets_a_transmission_open():
    desk = Table().type(CAN_TRADE).says(HIM, "going out").wait(600).says("bob", "transmit")
    assert desk.step == "waiting"
    assert desk.says(HIM, "im back, transmit").step == "story"


def test_the_fallen_need_no_key_when_he_has_taken_it():
    desk = Table(push_to_talk=True).type(f"{CAN_TRADE}, going out").until("who you trade").wait(6)
    assert desk.says("ann", "no trade").step == "scapegoat"


def test_a_crash_comes_back_to_the_same_question():
    desk = away().says("ann", "no trade").wait(12).forget().restart().wait(12)
    assert desk.lines() == ["resumed", "in_reception", "next_host_scapegoat"]
    assert desk.says("ann", "delta is it").heard() == ["delta is it"]


def test_half_an_answer_is_dropped_with_its_question():
    desk = away().forget().says("ann", "he gave a charlie", loose=True).wait(600)
    assert desk.lines()[0] == "ask_partner"
    assert desk.says("ann", "correction").step == "offers"


@pytest.mark.parametrize("words", ["bravo", "it was bravo"])
def test_a_bare_code_books_a_trade_after_a_lull_and_is_asked_about_amid_haggling(words):
    loose = " " in words
    assert away().says("ann", words, loose=loose).step == "waiting"
    desk = away().says("cy").says("ann", words, loose=loose).wait(4)
    assert (desk.step, desk.asked()) == ("offers", [words])
    assert hands(desk.says("ann", "yes"))["alpha"] == ("alpha",)


@pytest.mark.parametrize(("level", "heard"), [(-40, []), (-28, ["what now"])])
def test_loose_words_from_far_off_are_no_question_to_the_set(level, heard):
    desk = away().says("ann", "no trade", level=-22).wait(12).forget()
    assert desk.says("a stranger", "what do we do now", loose=True, level=level).heard() == heard


def test_a_scapegoat_is_named_by_a_bare_code_even_amid_talk():
    desk = away().says("ann", "no trade").wait(12).says("cy").says("ann", "delta", loose=True)
    assert desk.heard()[-1] == "delta is it"


@pytest.mark.parametrize("words", ["alpha", "bravo", "what now"])
def test_the_over_that_closes_an_answer_or_a_query_does_not_end_the_wait(words):
    """Alpha cannot trade with himself, and Bravo is asked about amid haggling."""
    desk = away().says("cy").says("ann", words).wait(0.4).says("ann", "over", 0.4).wait(6)
    assert desk.step == "offers" and "over" not in desk.heard()
    assert desk.wait(20).says("ann", "over").wait(2).step != "offers"
