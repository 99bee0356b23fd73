"""Each card is won once, a missing award is asked about, and a tie is explained."""

import pytest

from harness.desk import Desk
from radio.game import Command
from radio.programmes.evening.paper import Paper
from tests.game.playing import Play
from tests.session.test_no_operator import CARDS, Alone

KIT = Paper(cards={1: ("charlie", "a mitten"), 2: ("delta", "a comb"), 3: ("alpha", "a key")})
BOOKED = "transmit, bravo takes delta, out, transmit"


def state(desk):
    return desk.saved.game.state


def refusals(desk):
    return [fields["reason"] for fields in desk.reports("refused")]


@pytest.mark.parametrize(
    "typed",
    [
        "bravo gets the mitten, out, delta has left",
        "bravo gets the mitten, out, charlie has left, charlie is back",
        "bravo gets the mitten, out, transmit, delta takes charlie, out, delta has left",
        "memento the mitten, bravo takes charlie, out",
        "memento the mitten, out, out",
        "charlie gets the mitten, out, charlie has left",
    ],
)
def test_a_card_that_is_out_of_the_box_is_refused(typed):
    desk = Desk("transmission", paper=KIT).type(f"{typed}, transmit").restart().forget()
    hands = state(desk).ledger.hands
    desk.type("alpha gets the mitten")
    assert state(desk).ledger.hands == hands
    assert "has been won already" in refusals(desk)[0]


@pytest.mark.parametrize(
    "typed",
    [
        "delta gets the mitten, out, delta has left",
        "charlie gets the mitten, out, charlie has left, charlie is back",
        "delta takes bravo, out, transmit, bravo gets the mitten, out, trade with delta, "
        "delta has left",
        "memento the mitten, out, nobody",
    ],
)
def test_a_card_that_went_back_in_the_box_is_won_again(typed):
    desk = Desk("transmission", paper=KIT).type(f"{typed}, transmit, alpha gets the mitten")
    assert not refusals(desk) and state(desk).ledger.hands["alpha"] == ("charlie",)


def test_with_no_operator_only_the_card_that_was_drawn_is_won_and_only_once():
    desk = Alone().at("vote")
    number = state(desk).in_hand
    code = CARDS[number][0]
    other = next(n for n, card in CARDS.items() if card[0] != code)
    twin = next(n for n, card in CARDS.items() if card[0] == code and n != number)
    desk.type(f"bravo takes {CARDS[other][0]}, bravo gets number {twin}")
    assert len(refusals(desk)) == 2 and desk.step == "vote"
    desk.type(f"bravo takes {code}").at("vote")
    assert state(desk).gone == (number,) and state(desk).in_hand != number


def test_a_saved_award_of_another_card_at_the_vote_replays_as_it_was_booked():
    play = Play("transmission", no_operator=True)
    while play.state.step != "vote":
        play.game.play(Command("over", signal="alpha", number=7), play.draw)
    play.game.play(Command("takes", "bravo", "delta"), play.draw, judged=True)
    assert (play.hands, play.state.gone) == ({"bravo": ["delta"]}, ())


@pytest.mark.parametrize(
    ("answer", "hand", "unbooked"),
    [
        ("alpha gets the key, out", ("alpha",), 0),
        ("alpha takes charlie, out", ("charlie",), 0),
        ("alpha did, the key, out", ("alpha",), 0),
        ("nobody", (), 0),
        ("it wasn't given", (), 0),
        ("out", (), 1),
        ("no trade", (), 1),
    ],
)
@pytest.mark.parametrize("before", ["", ", memento"])
def test_out_with_no_award_asks_who_got_it(before, answer, hand, unbooked):
    desk = Desk(paper=KIT).type(BOOKED + before).forget().type("out").wait(60)
    assert desk.lines()[0] == "next_missing_award" and state(desk).phase == "transmission"
    after = state(desk.restart().type(answer))
    assert (after.phase, after.ledger.hands["alpha"]) == ("reception", hand)
    assert after.unbooked == unbooked and after == desk.replayed().game.state


def test_a_table_that_keeps_no_books_is_not_asked():
    desk = Desk().type("transmit, out, transmit, memento, out").wait()
    assert (state(desk).phase, state(desk).unbooked) == ("reception", 2)
    desk = Desk().type(f"{BOOKED}, out, out, transmit").forget().type("out").wait()
    assert "next_missing_award" not in desk.lines() and state(desk).phase == "reception"


def test_with_nobody_awarded_the_last_transmission_goes_to_the_leader():
    assert state(Desk().type(f"{BOOKED}, last transmission, out, nobody")).winners == ("bravo",)


@pytest.mark.parametrize(
    ("awards", "winner", "why"),
    [
        (["alpha takes alpha", "bravo takes bravo", "delta takes delta"], "Delta", "came through"),
        (["alpha takes alpha", "alpha takes delta", "bravo takes bravo"], "Alpha", "most Signals"),
    ],
)
def test_a_winner_among_equals_is_told_why(awards, winner, why):
    play = Play().win(*awards[:-1]).say("last transmission").win(awards[-1])
    assert "Alpha" in play.room and "are level on Attuned Signals" in play.room
    assert why in play.room and f"and that is {winner}." in play.room


def test_a_clear_winner_hears_of_no_tie():
    play = Play().win("alpha takes delta").say("last transmission").win("bravo takes bravo")
    assert play.named == {"bravo"} and "level" not in play.room
