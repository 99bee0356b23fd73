"""A command that is taken back, mended or only asked about is not obeyed."""

import pytest

from radio.heard import Heard
from tests.session.table import in_play
from tests.session.test_no_operator import Alone
from tests.session.test_wordings import CONTEST, KIT, RANK, after, hand

ROLL_CALL = "transmit, bravo takes alpha, out, roll call"
GUESS = f"{RANK}, no trade, charlie is it"


def asked(desk):
    return [beat.text for beat in desk.beats() if beat.text.startswith("Did you say")]


@pytest.mark.parametrize(
    "ending",
    [
        *("actually no", "no", "never mind", "not yet", "scratch that", "oops", "or not"),
        *("I changed my mind", "just kidding", "on second thoughts no", "no I take that back"),
    ],
)
@pytest.mark.parametrize("comma", [",", ""])
def test_a_command_that_is_taken_back_does_nothing(ending, comma):
    desk = after(CONTEST, *(f"{text}{comma} {ending}" for text in ("bravo takes delta", "out")))
    assert not desk.heard() and not asked(desk)


@pytest.mark.parametrize(
    ("before", "text", "meant"),
    [
        (RANK, "trade with alpha, sorry, no trade", ["no trade"]),
        (RANK, "trade with alpha sorry no deal", ["no trade"]),
        (RANK, "no trade, I mean, trade with alpha", ["trade with alpha"]),
        (RANK, "No, no trade", ["no trade"]),
        (RANK, "No, trade with Alpha", ["trade with alpha"]),
        (RANK, "no trade with Alpha", []),
        (RANK, "trade with delta, actually alpha", ["trade with alpha"]),
        (RANK, "trade with alpha, not alpha", []),
        (CONTEST, "Bravo takes Delta, sorry, Charlie takes Delta", ["charlie takes delta"]),
        (CONTEST, "Bravo gets the mitten, sorry, the rubber ball", ["bravo gets number two"]),
        (CONTEST, "Bravo actually gets the mitten", ["bravo gets number one"]),
        (ROLL_CALL, "alpha holds bravo sorry charlie", ["alpha holds charlie"]),
        (ROLL_CALL, "alpha has no cards", ["alpha holds nothing"]),
        (GUESS, "guessed wrong, sorry, right", ["guessed right"]),
        ("", "transmit, sorry", ["transmit"]),
        ("", "We're ready for the next story", ["transmit"]),
        ("", "stop, no, wait", ["stand by"]),
    ],
)
def test_only_the_mended_command_is_obeyed(before, text, meant):
    assert after(before, text, paper=KIT).heard() == meant


@pytest.mark.parametrize(
    ("before", "text", "meant"),
    [
        (CONTEST, "bravo takes delta?", "bravo takes delta"),
        (CONTEST, "Bravo gets the mitten, right?", "bravo gets number one"),
        ("", "shall we transmit", "transmit"),
        (RANK, "so did he trade with alpha", "trade with alpha"),
        (RANK, "didn't they trade", "no trade"),
        ("", "transmit\uff1f", "transmit"),
        ("", "transmit, on reflection perhaps later", "transmit"),
        (ROLL_CALL, "alpha holds nothing, sorry, bravo", "bravo holds nothing"),
    ],
)
def test_a_command_in_doubt_waits_for_a_yes(before, text, meant):
    desk = after(before, text, paper=KIT)
    assert not desk.heard() and len(asked(desk)) == 1
    assert desk.type("yes?, yes").heard() == ["yes", meant]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("What now?", "what now"),
        ("Can you say that again?", "say again"),
        ("Could you start the next story?", "transmit"),
        ("Ready? Transmit.", "transmit"),
    ],
)
def test_a_query_or_a_polite_order_may_have_a_question_mark(text, meant):
    assert after("", text).heard() == [meant]


@pytest.mark.parametrize(
    "texts",
    [
        ["alpha, give the mitten to bravo"],
        ["alpha give the mitten to bravo"],
        ["Alpha hands Bravo the mitten"],
        ["Give the mitten to Bravo, Alpha."],
        ["Alpha, could you give the glove to Bravo?"],
        ["Bravo gets the mitten from Alpha"],
        ["memento, the mitten", "Alpha, it goes to Bravo"],
        ["memento, the mitten", "give it to Bravo, Alpha"],
        ["Alpha, give it to Bravo", "the mitten"],
        ["memento", "the mitten goes to Bravo, marked Alpha", "yes"],
    ],
)
def test_a_soldier_who_is_addressed_or_gives_is_not_the_signals_code(texts):
    assert hand(after("transmit", *texts, paper=KIT)) == ("delta",)


def spoken(desk, *utterances, pause=0.3, voice=None):
    """The first is a command, and the second is the listener's transcript of what followed it."""
    for text in utterances:
        start = desk.wait(pause).now
        desk.send(Heard(start, desk.wait(1).now, text, sure=True, voice=voice, loose=True))
    return desk


@pytest.mark.parametrize(
    ("afterthought", "hands"),
    [
        ("Actually, no.", {}),
        ("Sorry, Charlie takes Alpha.", {"charlie": ("alpha",)}),
        ("Sorry, Charlie.", {}),
        ("Sorry, however takes Delta.", {}),
        ("Sorry, Bravo, bad luck.", {"bravo": ("delta",)}),
        ("Right?", {}),
        ("No grabbing.", {"bravo": ("delta",)}),
        ("Hang on, lads.", {"bravo": ("delta",)}),
    ],
)
def test_an_afterthought_undoes_a_command_that_was_answered_early(afterthought, hands):
    desk = spoken(after(CONTEST), "bravo takes delta", afterthought)
    held = desk.replayed().game.state.ledger.hands
    assert {soldier: cards for soldier, cards in held.items() if cards} == hands


def test_a_mend_that_hangs_on_a_transcripts_comma_is_asked_about():
    desk = spoken(after(RANK), "trade with alpha", "Sorry. No, trade.")
    assert desk.heard() == ["trade with alpha", "correction"] and len(asked(desk)) == 1
    intent_reader = after(RANK).expected.paraphrases
    assert (
        intent_reader.checked("trade with alpha", "Trade with Alpha. Sorry. No, trade.") == "trade?"
    )


def test_an_afterthought_never_undoes_an_earlier_entry():
    awarded = f"{CONTEST}, bravo takes delta, out"
    for command in ("status", "trade with bravo"):  # the second is refused
        desk = spoken(after(awarded), command, "No, wait.")
        assert "correction" not in desk.heard() and desk.saved.game.state.phase == "reception"
    assert spoken(after(""), "transmit", "Never mind.", pause=5).heard() == ["transmit"]


def test_an_afterthought_drops_half_a_command():
    desk = spoken(after(CONTEST), "give it to bravo", "Sorry, Charlie.")
    assert not hand(desk.type("delta"))


def test_a_cry_of_no_that_may_be_a_players_is_asked_about():
    desk = spoken(after(CONTEST), "bravo takes delta", "No!", pause=1)
    assert hand(desk) and asked(desk) == ["Did you say correction?"]
    his = spoken(in_play().type(CONTEST), "bravo takes delta", "No!", pause=1, voice="operator")
    assert not hand(his)
    alone = spoken(Alone().at("vote"), "bravo gets it", "No way!", pause=1)
    assert hand(alone) and asked(alone) == ["Did you say correction?"]
