"""The operator types in his own words, gives half a command, or names the object in his hand."""

import pytest

from harness.desk import Desk, pack
from radio.language import patterns
from radio.language.slots import SLOTS
from radio.packs import load_pack
from radio.packs.load import read_pack
from radio.programmes.evening.paper import Paper
from radio.session import events as e

KIT = Paper(
    cards={
        1: ("delta", "a mitten"),
        2: ("bravo", "a rubber ball"),
        3: ("alpha", "a ball of wool"),
        21: ("charlie", "a playing card"),
    }
)
CONTEST = "transmit, memento"
RANK = "transmit, bravo takes alpha, out, roll call, alpha holds bravo, bravo is sergeant"


def after(commands, *texts, **equipment):
    desk = Desk(**equipment).wait()
    for command in filter(None, commands.split(", ")):
        desk.type(command).wait()
    desk.forget()
    for text in texts:
        desk.send(e.Typed(text)).wait(10)
    return desk


def hand(desk, soldier="bravo"):
    return desk.replayed().game.state.ledger.hand(soldier)


@pytest.mark.parametrize(
    ("before", "text", "meant"),
    [
        ("", "Okay, transmit please", "transmit"),
        ("", "next", "over"),
        ("", "help", "what now"),
        ("", "pause", "stand by"),
        ("stand by", "continue", "resume"),
        ("transmit", "undo", "correction"),
        (CONTEST, "Bravo takes, um, Delta", "bravo takes delta"),
        (CONTEST, "Alpha, no, sorry, Bravo gets Delta", "bravo takes delta"),
        (CONTEST, "Put Bravo down for a Delta", "bravo takes delta"),
        (CONTEST, "Put a Delta down for Bravo", "bravo takes delta"),
        ("transmit", "What was that last part?", "say again"),
        (RANK, "no deal", "no trade"),
        (RANK, "Bravo wants to trade", "trade"),
        (RANK, "Alpha wants to trade", "trade with alpha"),
        (f"{RANK}, trade", "Let's go with Alpha", "trade with alpha"),
        (RANK, "Alpha trades with Bravo", "trade with alpha"),
        (RANK, "who's the sergeant?", "status"),
        (f"{RANK}, no trade", "Charlie", "charlie is it"),
        (f"{RANK}, no trade, charlie is it", "wrong", "guessed wrong"),
    ],
)
def test_his_own_wording_is_obeyed(before, text, meant):
    desk = after(before, text)
    assert desk.heard() == [meant] and not desk.reports("refused")
    assert desk.reports("heard")[0]["words"]


@pytest.mark.parametrize("text", ["it was over", "do not transmit", "Bravo, over", "get out"])
def test_talk_that_holds_a_command_is_none(text):
    assert not after("", text).heard()


def test_an_award_that_could_be_read_either_way_is_not_made():
    assert not after(CONTEST, "Put Bravo down for Delta").heard()


def test_the_second_miss_gets_the_two_likeliest_things_to_say():
    assert not after("", "blah").lines()
    assert [beat.text for beat in after("", "blah", "blah blah").beats()] == [
        "You could say transmit, or what now."
    ]


def test_half_a_command_waits_for_the_rest():
    desk = after(CONTEST, "give it to Bravo")
    assert desk.lines() == ["ask_signal"] and not hand(desk)
    assert hand(desk.wait(3600).type("status, delta")) == ("delta",)


def test_a_correction_takes_back_the_half_and_no_more():
    desk = after(CONTEST, "Bravo gets it", "correction", "delta")
    assert desk.saved.game.state.step == "contest" and not hand(desk)


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        (["memento", "Bravo gets the mitten"], "delta"),
        (["memento", "Bravo gets the glove"], "delta"),
        (["memento", "give the rubber ball to Bravo"], "bravo"),
        (["memento, the wool", "Bravo gets it"], "alpha"),
        (["memento", "Bravo gets number twenty-one"], "charlie"),
        (["memento", "Bravo gets the ball", "the ball of wool"], "alpha"),
        (["memento, the wool", "Bravo gets the teapot", "1"], "delta"),
    ],
)
def test_the_object_is_enough_for_an_award(texts, code):
    assert hand(after("transmit", *texts, paper=KIT)) == (code,)


def test_the_room_never_hears_the_code_of_an_award_by_touch():
    desk = after(CONTEST, "Bravo gets the mitten", "correction", paper=KIT).wait()
    said = " ".join(beat.text for beat in desk.beats())
    assert "number one" in said and "Delta" not in said


@pytest.mark.parametrize(
    ("named", "why"), [("the mitten", "won already"), ("number 9", "no number")]
)
def test_an_object_that_cannot_be_won_is_refused(named, why):
    before = f"{CONTEST}, bravo gets the mitten, out, {CONTEST}"
    desk = after(before, f"Alpha gets {named}", paper=KIT)
    assert why in desk.reports("refused")[0]["reason"] and not hand(desk, "alpha")


def test_every_built_in_template_is_sound():
    built_in = load_pack().paraphrases
    said = [template for one in built_in.wordings for template in (*one.say, *one.shared)]
    for template in (*built_in.rules.values(), *said):
        assert set(patterns.references(patterns.parse(template))) <= {*SLOTS, *built_in.rules}


def test_a_pack_adds_wordings_of_its_own(tmp_path):
    own = "paraphrases:\n  wordings:\n    - means: transmit\n      say: wake the (dead|fallen)\n"
    (tmp_path / "pack.yaml").write_text(own)
    desk = after("", "Okay, wake the dead", words=load_pack(tmp_path))
    assert desk.heard() == ["transmit"]


@pytest.mark.parametrize(
    ("section", "fault"),
    [
        ("wordings: [{means: transmit, say: wake (the}]", "bracket"),
        ("wordings: [{means: transmitt, say: wake}]", "did you mean `transmit`"),
        ("wordings: [{means: transmit, say: wake <ded>}]", "is no rule"),
        ("rules: {card: <coded>}", "leads back to itself"),
    ],
)
def test_a_faulty_paraphrase_is_named(tmp_path, section, fault):
    (tmp_path / "pack.yaml").write_text(f"paraphrases:\n  {section}\n")
    pack, reader = read_pack(tmp_path)
    assert pack is None and fault in str(reader.faults[0])


@pytest.mark.parametrize(
    ("before", "text", "meant"),
    [
        ("", "They were laughing, so repeat that, please.", ["say again"]),
        (CONTEST, "Bravo takes Alpha, sorry, Delta", ["bravo takes delta"]),
        (RANK, "Go on, have a guess.", []),
        (RANK, "Delta left her scarf", []),
        (RANK, "If you like, transmit", []),
        (RANK, "Trade with Alpha, no, wait", []),
        (RANK, "trade hang on", []),
        (CONTEST, "Bravo takes Delta, hold on", []),
        (CONTEST, "Hold on, Bravo takes Delta", ["bravo takes delta"]),
        (RANK, "undo that, hang on", ["correction"]),
        (RANK, "hang on", ["stand by"]),
        (f"{RANK}, trade", "Bravo takes, no, wait", []),
        (RANK, "We had to go back for him.", []),
        ("transmit", "Do I show the object now?", ["what now"]),
        ("transmit", "it was not that they were", []),
        ("transmit", "not this one", ["skip story"]),
    ],
)
def test_a_reason_or_a_slip_is_left_out_but_talk_is_not_trimmed(before, text, meant):
    assert after(before, text).heard() == meant


def test_a_report_may_end_with_over():
    assert after("", "Okay, they're all lying down. Over.", start="briefing").heard() == ["over"]
    assert after("", "It is all over.", start="briefing").heard() == []


def test_a_command_takes_the_step_that_it_implies():
    awarded = f"{CONTEST}, bravo takes delta"
    desk = after(awarded, "no trade")
    assert not desk.reports("refused") and desk.replayed().game.state.phase == "reception"
    assert after(awarded, "no trade", "correction").replayed().game.state.step == "awarded"


@pytest.mark.parametrize(
    ("language", "transmit", "claim", "order"),
    [
        ("en", "transmit", "That is my memento.", "That is the memento."),
        ("it", "trasmetti", "Quello è il mio ricordo.", "Quello è il ricordo."),
    ],
)
def test_a_claim_to_the_memento_is_no_order_to_show_it(language, transmit, claim, order):
    desk = Desk("reception", pack(language=language)).wait().type(transmit).wait().forget()
    assert desk.send(e.Typed(claim)).wait(10).heard() == []
    assert desk.send(e.Typed(order)).wait(10).heard() == ["memento"]
