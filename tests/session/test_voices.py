"""Only the operator commands, and he is never locked out."""

from dataclasses import replace

import pytest

from radio.session import actions as a
from radio.session import voices
from tests.session.table import CHECKED, HIM, WARM_UP, Table, in_play


def test_he_is_learnt_from_the_warm_up_and_no_voice_is_doubted_until_it_is_over():
    table = Table("briefing").says(HIM, "over, over, over, out, out")
    assert (table.step, table.known.examples) == ("march", ())
    table.says(HIM, "out").forget().says("ann", "over").says(HIM, "over")
    assert table.reports("heard") == [{"text": "over", "voice": "operator"}]
    assert {one.phrase for one in table.known.examples} == {"over", "out"}


def test_a_warm_up_on_the_clicker_leaves_him_to_be_learnt_from_four_commands():
    table = Table("briefing").type(WARM_UP).says(HIM, "over, transmit, memento")
    assert not table.known.examples
    assert table.says(HIM, "status").forget().says("ann", "out").heard() == []


def test_a_game_from_a_later_phase_withholds_nothing_unless_his_voice_was_saved():
    table = Table().says(HIM, "transmit, out, " * 4 + "transmit").forget().says("ann", "out")
    assert (table.heard(), table.learnt()) == (["out"], [])
    assert Table("briefing", checked=CHECKED).says("ann", "over").heard() == []


def test_what_is_corrected_refused_or_anybodys_teaches_nothing():
    table = in_play().says(HIM, "transmit").says("twin", "memento", voice="operator")
    table.says(HIM, "status").type("bravo takes delta, correction")
    assert table.learnt() == [HIM, "twin", HIM]
    table.restart().type("correction").says("twin", "over and out", voice="operator")
    table.type("cancel, out").says("twin", "trade with alpha, cut cut", voice="operator")
    assert table.reports("refused") and table.learnt() == [HIM, HIM]


def test_his_own_wordings_are_learnt_only_while_he_is_not_recognised():
    table = in_play().says(HIM, "next transmission please", loose=True)
    assert (table.heard(), table.learnt()) == (["transmit"], [])
    assert Table("briefing").says(HIM, "we are ready", loose=True).learnt() == [HIM]


def test_the_examples_are_bounded_and_the_first_ones_stay():
    table = Table("briefing").says(HIM, WARM_UP).type("over")
    for _ in range(8):
        table.says("hoarse", "transmit, over, out", voice="operator")
    assert table.learnt()[:5] == [HIM] * 5
    assert [one.phrase for one in table.known.examples].count("transmit") == voices.A_PHRASE

    table = Table(checked=CHECKED * 7).says(HIM, "transmit, memento, status, out, louder, softer")
    assert (len(table.known.examples), table.known.examples[:56]) == (voices.IN_ALL, CHECKED * 7)
    assert table.known.examples[-1].phrase == "softer"


def test_a_restart_knows_everybody_and_the_epilogue_leaves_nothing_to_keep():
    table = in_play().says(HIM, "transmit").restart().says("bob", "out")
    assert (table.heard(), table.asked()) == (["transmit"], [])
    table.type("over and out, confirm").forget().says("bob", "out")
    assert (table.known.learning, table.heard()) == (voices.Learning(), [])


def test_keys_the_call_sign_and_the_safety_stop_work_whatever_the_voice():
    table = in_play().type("transmit").press("right").says("ann", "cut cut")
    assert table.heard() == ["transmit", "over", "cut cut"]
    table = in_play(call_sign="Sunray").says("ann", "sunray transmit").says(HIM, "sunray out")
    assert (table.heard(), table.learnt()) == (["transmit", "out"], [HIM])
    assert table.known.learning.examples[-1].phrase == "sunray out"
    table = in_play(push_to_talk=True).says("zed", "status").press("right").says("ann", "transmit")
    assert (table.heard(), table.asked(), table.learnt()) == (["transmit"], [], [])


@pytest.mark.parametrize("answerer", ["shout", HIM])
def test_an_unknown_voice_is_asked_at_once_and_learnt(answerer):
    table = in_play().says("shout", "transmit")
    assert (table.beats()[0].text, table.heard()) == ("Did you say transmit?", [])
    table.says("ann", "yes").says(answerer, "yes").says("shout", "memento")
    assert table.heard() == ["yes", "transmit", "memento"]


def test_a_paraphrase_is_asked_about_in_the_taught_words():
    table = in_play().says("shout", "okay next story please", loose=True)
    assert (table.beats()[0].text, table.heard()) == ("Did you say transmit?", [])


def test_an_answer_that_is_unclear_gets_the_tone_and_the_question_stays_open():
    table = in_play().says("zed", "transmit").wait(4).say(guess="yes")
    assert (table.tones(), table.says("zed", "yes").step) == ([("say_again", "room")], "story")


def test_no_teaches_nothing():
    table = in_play().says("zed", "transmit").says(HIM, "no").says("zed", "yes")
    assert (table.heard(), table.learnt()) == (["no"], [])


def test_chatter_is_asked_about_less_and_less_but_twice_always_gets_the_question():
    table = in_play()
    for _ in range(40):
        table.says("zed", "out").wait(14)
    assert (len(table.asked()), table.tones()) == (5, [])
    for _ in range(3):
        assert table.forget().says("zed", "trade, trade").asked() == ["trade"]
        table.says(HIM, "no")


def test_a_player_gets_nothing_unless_he_says_it_again():
    table = in_play().says("ann", "out").says("bob", "out").wait(11).says("bob", "out, trade")
    assert not table.sounds("room")
    assert table.says("ann", "status").says("bob", "out").asked() == ["out"]


def test_a_player_who_stands_in_stops_being_a_player_unless_that_is_corrected():
    table = in_play().says("bob", "transmit, transmit, yes")
    assert "bravo" not in {one.voice for one in table.known.examples}
    assert table.restart().forget().says("bob", "memento").heard() == ["memento"]
    table.says(HIM, "correction, correction").forget().says("bob", "transmit")
    assert (table.heard(), table.asked()) == ([], [])


def test_his_yes_to_a_players_command_does_not_hand_over_the_set():
    table = in_play().says("bob", "transmit, transmit").says(HIM, "yes")
    assert (table.step, table.learnt()) == ("story", [])


def test_a_new_microphone_costs_two_questions_at_most():
    table = in_play()
    for command in ("transmit, yes", "memento, yes", "out", "transmit", "status"):
        table.says("tinny", command, voice=None)
    assert (table.asked(), len(table.heard())) == (["transmit", "memento"], 7)
    assert not table.forget().says("ann", "out").heard()
    assert table.says("tinny", "memento").says("zed", "out").heard() == ["memento"]


@pytest.mark.parametrize("stop", ["cut cut", "stand by"])
@pytest.mark.parametrize(
    ("who", "words"),
    [("zed", "resume, yes"), ("zed", "resume, resume"), ("bob", "resume, resume, resume")],
)
def test_another_voice_can_end_a_stop_and_the_room_is_silent_until_then(stop, who, words):
    table = in_play().type(f"transmit, {stop}").forget()
    *first, last = words.split(", ")
    table.says(who, ", ".join(["memento", "memento", *first])).wait(3)
    assert not table.sounds("room") and "Did you say resume?" in table.of(a.Note)[-1].text
    assert table.says(who, last).sounds("room") and table.learnt() == [who]


def test_in_a_stop_the_question_goes_to_the_headset_and_lapses():
    table = in_play(headset=True).type("transmit, cut cut").wait().forget()
    table.says("zed", "resume").wait(20)
    assert table.lines("headset") == ["did_you_say"]
    table.says("zed", "yes, resume, no, skip story, yes").wait()
    assert (table.heard(), table.sounds("room")) == (["no", "yes", "skip story"], [])


def test_an_unknown_voice_may_ask_the_way_out_of_a_stop():
    table = in_play().type("cut cut").forget().says("ann", "what now")
    assert not table.sounds("room")
    assert (table.says("zed", "what now").lines(), table.learnt()) == (["standing_by"], [])


@pytest.mark.parametrize(("asker", "successor"), [("zed", "zed"), ("bob", "bob"), (HIM, "bob")])
def test_a_new_operator_is_learnt_afresh(asker, successor):
    table = in_play().says(asker, "new operator").says("ann", "yes").says(asker, "no")
    assert CHECKED[0] in table.known.examples
    table.says(asker, "new operator, yes").restart().forget()
    table.says(successor, "transmit, memento, out, transmit, memento")
    assert (len(table.heard()), table.asked(), set(table.learnt())) == (5, [], {successor})
    assert table.forget().says(HIM, "out").says("ann", "status").heard() == []


def test_what_he_repeats_after_the_prompter_is_not_asked_about_in_any_voice():
    table = Table("march", checked=CHECKED, headset=True, prompter=True).type("over").wait(3)
    assert table.says("shout", "over").asked() == []
    assert table.says("shout", "status").asked() == ["status"]


def test_what_now_offers_the_new_commands_when_they_would_help():
    def offered(table):
        return " ".join(beat.text for beat in table.forget().type("what now").wait(60).beats())

    assert "sound off" in offered(Table("rules"))
    assert "sound off" not in offered(Table("rules", mic=False))
    assert "new operator" not in offered(table := in_play())
    assert "new operator" in offered(table.says("zed", "status, yes"))


def test_a_doubtful_command_that_he_confirms_is_one_of_his_takes():
    table = in_play()
    unsure = replace(table.utterance(HIM, "transmit", table.now), sure=False)
    table.send(unsure, unsure).says(HIM, "yes")
    assert (table.step, table.known.examples[len(CHECKED)].phrase) == ("story", "transmit")


@pytest.mark.parametrize(
    ("words", "confidence", "pause", "obeyed"),
    [
        ("status", 0.6, 1, False),
        ("stand by", 0.6, 1, False),
        ("status", 0.9, 1, True),
        ("status", 0.6, 4, True),
        ("transmit", 0.6, 1, True),
        ("cut cut", 0.6, 1, True),
    ],
)
def test_amid_talk_a_query_or_a_break_must_be_heard_clearly(words, confidence, pause, obeyed):
    table = in_play().says("ann").wait(pause).forget().says(HIM, words, confidence=confidence)
    assert table.heard() == [words] * obeyed
    assert [one["text"] for one in table.reports("doubt")] == [words] * (not obeyed)


@pytest.mark.parametrize(
    ("words", "pause", "learnt"),
    [
        ("stand by", 1, False),
        ("status", 1, False),
        ("louder", 1, False),
        ("stand by", 4, True),
        ("transmit", 1, True),
    ],
)
def test_amid_talk_only_what_he_could_correct_is_learnt(words, pause, learnt):
    table = in_play().says("ann").wait(pause).forget().says("twin", words, voice="operator")
    assert (table.heard(), table.learnt()) == ([words], ["twin"] * learnt)
