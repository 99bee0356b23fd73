import pytest

from radio.game import guidance
from tests.game.playing import Play, any_company, can_trade

ANY_POINT = [
    "no trade",
    "trade",
    "over, over",
    "charlie is it",
    "charlie is it, guessed right",
    "trade with bravo",
    "roll call",
]


def test_the_first_reception_has_whispers_and_no_sergeant():
    play = Play()
    assert "whisper" in play.room
    assert play.sergeant is None
    for phrase in ("trade", "no trade", "trade with bravo", "bravo is it"):
        assert "no Sergeant" in play.refuses(phrase)


def test_a_later_reception_with_empty_hands_is_like_the_first():
    play = Play().win("alpha takes bravo").say("roll call, alpha holds nothing, over")
    assert play.sergeant is None
    assert "whisper" in play.room


@any_company
def test_whoever_holds_most_signals_is_sergeant_attuned_or_not(fallen):
    play = Play(fallen=fallen).win(
        "charlie takes alpha", "charlie takes bravo", "alpha takes alpha"
    )
    assert play.sergeant == "charlie"
    assert "Charlie" in play.room


@any_company
def test_a_tie_goes_to_the_one_among_them_who_got_a_signal_last(fallen):
    play = Play(fallen=fallen)
    for code in reversed(play.codes):
        assert play.win(f"{code} takes {code}").sergeant == code
    play = Play(fallen=fallen).win(*["bravo takes alpha"] * 2, *["alpha takes bravo"] * 2)
    assert play.win("charlie takes charlie").sergeant == "alpha"


def test_of_two_traders_the_sergeant_got_his_signal_later():
    play = Play().win("alpha takes delta", "alpha takes delta", "bravo takes alpha")
    play.win("bravo takes delta").say("alpha is sergeant, trade with bravo")
    assert play.win("charlie takes charlie").sergeant == "alpha"


def test_a_trade_counts_as_getting_a_signal():
    play = Play().win("bravo takes alpha", "alpha takes delta", "charlie takes delta")
    play.say("alpha is sergeant, trade with bravo, roll call, alpha holds nothing")
    assert play.say("transmit, out").sergeant == "bravo"


@any_company
def test_a_trade_swaps_two_signals_and_leads_to_camaraderie(fallen):
    play = can_trade(fallen).say("trade with bravo")
    assert play.hands == {"alpha": ["alpha"], "bravo": ["charlie"]}
    assert "Alpha trades with Bravo, giving Charlie." in play.hints
    assert "last story" in play.room
    assert "trade_both_attuned" not in play.keys


def test_a_partner_who_gets_his_own_code_reads_it():
    play = Play().win("bravo takes alpha", "alpha takes bravo").say("trade with bravo")
    assert play.hands == {"alpha": ["alpha"], "bravo": ["bravo"]}
    assert "trade_both_attuned" in play.keys


def test_trade_orders_the_offers_and_a_bare_code_answers():
    play = can_trade()
    assert not play.listens_for("bravo")
    assert "offer" in play.say("trade").room
    assert "With whom" in play.operator
    assert play.say("bravo").hands["alpha"] == ["alpha"]


@pytest.mark.parametrize(
    "phrases",
    ["trade, bravo, delta", "trade with bravo, delta", "trade with bravo giving delta"],
)
def test_the_sergeant_chooses_which_signal_to_give(phrases):
    play = can_trade().win("alpha takes delta").say(phrases)
    assert play.hands == {"alpha": ["alpha", "charlie"], "bravo": ["delta"]}


def test_which_signal_is_asked_only_when_it_is_unclear():
    play = can_trade().win("alpha takes charlie", "alpha takes alpha")
    assert play.say("trade with bravo").hands["bravo"] == ["charlie"]
    play = can_trade().win("alpha takes delta").say("trade with bravo")
    assert "Which Signal" in play.operator
    assert play.refuses("bravo").startswith("Alpha holds no Bravo.")
    assert play.say("charlie").hands["bravo"] == ["charlie"]


def test_the_sergeant_chooses_among_several_offers():
    play = can_trade().win("delta takes alpha", "alpha takes charlie").say("trade with delta")
    assert (play.hands["bravo"], play.hands["delta"]) == (["alpha"], ["charlie"])


@pytest.mark.parametrize(
    ("phrase", "reason"),
    [
        ("trade with charlie", "Charlie holds no Alpha."),
        ("trade with bravo giving delta", "Alpha holds no Delta."),
        ("trade with bravo giving alpha", "Attuned"),
        ("trade with alpha", "Alpha is the Sergeant"),
    ],
)
def test_an_impossible_trade_is_refused_and_not_bent(phrase, reason):
    assert reason in can_trade().win("alpha takes alpha").refuses(phrase)


@pytest.mark.parametrize("phrases", ["trade, transmit", "over, over, over", "out"])
def test_a_possible_trade_is_never_assumed(phrases):
    play = can_trade()
    before = play.hands
    assert play.say(phrases).phase == "transmission"
    assert play.hands == before


def test_a_reception_has_one_trade_and_then_no_scapegoat():
    play = can_trade().win("bravo takes alpha", "alpha takes charlie").say("trade with bravo")
    for phrase in ("trade", "trade with bravo", "no trade", "charlie is it"):
        assert "had its trade" in play.refuses(phrase)
    assert play.win("delta takes delta").say("trade with bravo").hands["alpha"] == ["alpha"] * 2


def test_a_sergeant_with_no_unattuned_signal_picks_a_scapegoat():
    play = Play().win("bravo takes alpha", "alpha takes alpha")
    assert "scapegoat" in play.room
    for phrase in ("trade", "trade with bravo"):
        assert play.refuses(phrase).startswith("Alpha holds no Unattuned Signal.")


@pytest.mark.parametrize("phrases", ["no trade", "trade, no trade"])
def test_a_sergeant_who_declines_picks_a_scapegoat(phrases):
    assert "scapegoat" in can_trade().say(phrases).room


def test_no_trade_said_late_keeps_the_scapegoat_already_named():
    assert "Bravo" in can_trade().say("bravo is it, no trade").room


def test_the_sergeant_is_never_the_scapegoat():
    assert "cannot be the scapegoat" in can_trade().say("no trade").refuses("alpha is it")


def test_a_right_guess_ends_the_slapping():
    play = can_trade().say("no trade, bravo is it, guessed right")
    assert "scapegoat_right" in play.keys
    assert not play.listens_for("guessed wrong")


def test_a_wrong_guess_has_an_attuned_signal_mocked_and_given_back():
    play = Play().win("bravo takes bravo", "alpha takes charlie")
    before = play.hands
    play.say("no trade, bravo is it, guessed wrong")
    assert "Attuned Signal" in play.room
    assert "Bravo" in play.room
    assert play.hands == before
    assert not play.listens_for("guessed wrong")


@pytest.mark.parametrize("each_round", ["guessed wrong", "bravo is it, guessed wrong"])
def test_with_nothing_to_mock_he_goes_again_until_the_operator_is_nudged(each_round):
    play = can_trade().say("no trade, bravo is it")
    for _ in range(2):
        assert "nother round" in play.say(each_round).room
        assert play.hints == ""
    assert "move on" in play.say(each_round).hints
    assert play.listens_for("guessed wrong")


def test_the_operator_is_warned_of_a_player_who_keeps_being_scapegoat():
    play = can_trade()
    for victim in ("bravo", "delta", "bravo"):
        assert play.say(f"{victim} is it").hints == ""
        play.win("alpha takes delta")
    assert "Bravo was the scapegoat 3 times" in play.say("bravo is it").hints


def test_a_slip_of_the_tongue_is_no_scapegoat_but_a_round_played_is():
    assert can_trade().say("bravo is it, delta is it").state.scapegoats == ("delta",)
    played = can_trade().say("bravo is it, guessed wrong, delta is it")
    assert played.state.scapegoats == ("bravo", "delta")


def test_the_operator_can_set_the_sergeant_for_one_reception():
    play = can_trade().say("bravo is sergeant")
    assert play.sergeant == "bravo"
    assert play.refuses("trade with alpha").startswith("Alpha holds no Bravo.")
    assert play.win("alpha takes alpha").sergeant == "alpha"


@pytest.mark.parametrize("phrase", ["transmit", "out"])
@pytest.mark.parametrize("point", ANY_POINT)
def test_every_step_of_a_reception_is_optional(point, phrase):
    play = can_trade().say(point).say(phrase)
    assert play.phase == "transmission"
    assert len(play.stories) == 1


def test_status_gives_codes_in_private_and_only_counts_in_the_room():
    play = can_trade()

    def status(private):
        cues = guidance.status(play.state, private=private)
        return " ".join(play.wording.say(cue).text for cue in cues)

    assert "Bravo holds Alpha" in status(True)
    assert "Bravo has one Signal" in status(False)
    assert "Bravo holds" not in status(False)
