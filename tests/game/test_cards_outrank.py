"""When the table and the ledger disagree, the table is right."""

import pytest

from radio.game import guidance
from tests.game.playing import Play, any_company, can_trade, emptied


def test_roll_call_replaces_only_the_hands_that_are_given():
    play = can_trade().say("roll call, delta holds delta bravo bravo")
    assert "Delta holds Delta, Bravo, Bravo." in play.operator
    play.say("alpha holds nothing, over")
    assert play.hands == {"bravo": ["alpha"], "delta": ["bravo", "bravo", "delta"]}
    assert (play.sergeant, play.state.deck) == ("delta", 20)


def test_roll_call_refuses_a_seventh_signal_and_says_where_the_others_are():
    play = emptied().say("roll call")
    assert "Alpha" in play.refuses("charlie holds bravo")
    assert "7 Delta" in play.refuses("charlie holds" + " delta" * 7)
    assert play.say("alpha holds nothing, charlie holds bravo").hands["charlie"] == ["bravo"]


def test_roll_call_can_find_one_winner_or_two_and_unfind_them():
    play = Play(goal=2).say("roll call, alpha holds alpha alpha, bravo holds bravo bravo")
    assert play.say("over").named == {"alpha", "bravo"}
    assert play.say("correction, alpha holds alpha, over").named == {"bravo"}
    assert play.say("correction, bravo holds bravo, over").phase == "reception"


def test_roll_call_after_a_trade_does_not_allow_another():
    play = can_trade().say("trade with bravo, roll call, bravo holds alpha alpha, over")
    assert play.sergeant == "alpha"
    play.refuses("trade with bravo")


def test_a_scapegoat_whom_roll_call_makes_sergeant_is_let_off():
    play = can_trade().say("delta is it, roll call, delta holds delta delta, over")
    assert (play.sergeant, play.state.victim) == ("delta", None)


def test_a_full_roll_call_puts_back_mementos_that_were_never_given():
    play = Play(fallen=3).win("alpha takes bravo").say("transmit, out, transmit, out")
    assert (play.sergeant, play.state.deck) == (None, 15)
    play.say("roll call, alpha holds bravo, bravo holds nothing, charlie holds nothing, over")
    assert (play.sergeant, play.state.deck) == ("alpha", 17)


def test_each_forgotten_award_is_pointed_out_even_with_no_headset():
    play = can_trade()
    assert "No Memento was entered" in play.say("transmit, out").operator
    assert "No Memento was entered" not in play.say("transmit, out").operator
    play.win("delta takes delta")
    assert "No Memento was entered" in play.say("transmit, out").operator
    assert play.say("correction, bravo takes bravo").hands["bravo"] == ["alpha", "bravo"]


def test_correction_says_what_it_undid():
    play = Play("transmission").say("bravo takes delta, correction")
    assert "Bravo takes Delta" in play.operator
    assert play.hands == {}
    assert "nothing to take back" in play.refuses("correction")


def test_correction_steps_back_from_the_debrief_to_the_briefing():
    play = Play("briefing", goal=1)
    phrases = ["out"] * 6 + ["alpha takes bravo", "out", "transmit", "bravo takes bravo"]
    states = [play.state] + [play.say(phrase).state for phrase in (*phrases, "out", "out")]
    assert states.pop().phase == "debrief"
    while states:
        assert play.say("correction").state == states.pop()


def test_a_win_by_mistake_is_taken_back_and_play_goes_on():
    play = Play(goal=1).win("alpha takes alpha").say("correction, correction")
    play.say("alpha takes bravo, out")
    assert (play.phase, play.state.winners) == ("reception", ())


def test_a_trade_entered_by_questions_is_taken_back_whole():
    play = can_trade().win("alpha takes delta")
    before = play.state
    assert play.say("trade, bravo, delta, correction").state == before
    assert "Trade with Bravo giving Delta" in play.operator


@pytest.mark.parametrize(
    "late",
    [
        "trade with bravo, alpha takes delta",
        "memento, trade with bravo, alpha takes delta",
        "alpha takes delta, trade with bravo",
    ],
)
def test_a_forgotten_trade_leaves_the_books_as_if_it_had_been_on_time(late):
    on_time = can_trade().say("trade with bravo").win("alpha takes delta")
    play = can_trade().say("transmit").say(late)
    assert (play.phase, play.stories) == ("transmission", [])
    assert play.say("out").state.ledger == on_time.state.ledger


def test_a_forgotten_trade_can_be_asked_about_and_entered_only_once():
    play = can_trade().win("alpha takes delta").say("transmit, trade with bravo")
    assert "Which Signal" in play.operator
    assert play.say("delta").hands["bravo"] == ["delta"]
    assert play.room == ""
    assert not play.listens_for("trade with bravo")


def test_a_forgotten_trade_cannot_use_the_signal_won_since():
    play = can_trade().say("transmit, delta takes alpha")
    assert play.refuses("trade with delta").startswith("Delta holds no Alpha.")


def test_a_forgotten_trade_that_won_comes_before_the_award_that_won():
    play = Play(goal=1).win("bravo takes alpha", "alpha takes charlie")
    assert play.say("transmit, delta takes delta, trade with bravo, out").named == {"alpha"}


def test_a_forgotten_trade_and_the_award_can_win_together():
    play = can_trade().say("goal is two, transmit, alpha takes alpha, trade with bravo")
    assert play.say("out").named == {"alpha"}


def test_a_player_leaves_and_the_operator_is_told_what_to_do_with_the_signals():
    play = can_trade().win("alpha takes bravo").say("bravo has left")
    assert "Set aside every Signal marked Bravo" in play.operator
    assert play.hands == {"alpha": ["bravo", "charlie"]}
    assert play.state.deck == 17
    for phrase in ("bravo is it", "bravo is sergeant", "trade with bravo", "bravo has left"):
        assert play.refuses(phrase).startswith("Bravo is no longer playing.")
    play.say("transmit").refuses("bravo takes alpha")


@pytest.mark.parametrize("point", ["trade", "no trade", "bravo is it"])
def test_when_the_sergeant_leaves_the_next_in_rank_starts_afresh(point):
    play = can_trade().say(point).say("alpha has left")
    assert (play.sergeant, play.state.victim) == ("bravo", None)
    assert "Bravo" in play.room
    assert "no trade" in play.operator


def test_when_the_only_holder_leaves_nobody_is_asked_for_a_scapegoat():
    play = Play().win("alpha takes alpha").say("alpha has left")
    assert play.sergeant is None
    assert "is it" not in play.operator


def test_a_winner_who_leaves_is_not_named():
    play = Play(goal=1).say("transmit, alpha takes alpha, alpha has left")
    assert "Message" not in play.operator
    assert play.say("out").phase == "reception"


def test_the_drills_go_on_without_a_player_who_left():
    play = Play("crawl").say("alpha has left")
    assert "Alpha" not in "".join(play.say("over").room for _ in range(5))
    assert (play.phase, play.sergeant) == ("march", "bravo")
    assert play.say("bravo has left").sergeant == "charlie"


def test_a_player_comes_back_with_an_empty_hand():
    play = can_trade().say("bravo has left")
    assert play.refuses("delta is back").startswith("Delta never left.")
    play.say("bravo is back")
    assert (play.state.company, play.state.deck) == (play.codes, 23)
    assert "bravo" not in play.hands


def test_two_soldiers_must_stay():
    assert "two soldiers" in Play(fallen=3).say("alpha has left").refuses("bravo has left")


@any_company
def test_a_table_with_no_books_runs_on_over_and_out_alone(fallen):
    play, stories = Play("briefing", fallen), []
    for _ in range(50 * fallen):
        drilling = play.phase == "march"
        play.say("over" if play.listens_for("over") and not drilling else "out")
        stories += play.stories
        if play.phase == "epilogue":
            break
        assert play.phase != "reception" or play.sergeant is None
    assert len(stories) == 6 * fallen
    assert (play.phase, play.named) == ("epilogue", set())
    assert play.say("charlie wins").named == {"charlie"}


def test_with_no_books_a_reception_gives_the_rule_and_both_outcomes():
    play = Play("transmission").say("out")
    assert "Sergeant" in play.room
    assert "offer" in play.say("over").room
    assert "roll call" in play.refuses("trade with bravo")
    room = play.say("over").room
    assert "scapegoat" in room
    assert "last story" in room


def test_with_no_books_the_winners_are_whoever_the_operator_says():
    play = Play("transmission").say("out, over and out, confirm")
    assert play.say("bravo").named == {"bravo"}
    assert play.say("delta wins").state.winners == ("bravo", "delta")


def test_books_that_were_given_up_name_no_sergeant_and_no_winner():
    play = Play().win("alpha takes alpha").say("transmit, out, transmit, out")
    assert play.sergeant is None
    assert "is it" not in play.operator
    assert "offer" in play.say("over").room
    assert play.say("over and out, confirm").named == set()


def test_with_no_books_the_machine_does_not_claim_that_hands_are_empty():
    play = Play("transmission").say("out, charlie is sergeant")
    assert "trade" not in play.operator
    assert "roll call" in play.refuses("trade with alpha")
    keys = [cue.key for cue in guidance.status(play.state, private=True)]
    assert "status_unbooked" in keys
    assert "status_nothing" not in keys
