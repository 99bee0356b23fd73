"""Doubt, the guards, the clicker, the keys and the prompter."""

import pytest

from harness.desk import Desk
from radio.session import actions as a


def waiting(start="reception", **equipment):
    return Desk(start, **equipment).wait().forget()


def asked():
    return waiting().say(guess="transmit").wait(1).say(guess="transmit")


def test_a_doubtful_command_gets_a_tone_and_then_a_question():
    desk = asked()
    assert desk.tones() == [("say_again", "room")]
    assert [doubt["asked"] for doubt in desk.reports("doubt")] == [False, True]
    assert (desk.beats()[0].text, desk.heard()) == ("Did you say transmit?", [])


def test_yes_obeys_it():
    desk = asked().wait(4).say("yes")
    assert desk.heard() == ["yes", "transmit"]
    assert desk.reports("state")[-1]["phase"] == "transmission"


def test_no_changes_nothing_and_is_not_asked_again_at_once():
    desk = asked().wait(4).say("no")
    assert (desk.heard(), desk.reports("state")[-1]["phase"]) == (["no"], "reception")
    assert not desk.forget().say(guess="transmit").say(guess="transmit").say("yes").sounds("room")


def test_the_question_lapses():
    desk = asked()
    assert "yes" in desk.expected.grammar.phrases
    assert "yes" not in desk.wait(20).expected.grammar.phrases


def test_another_command_closes_the_question():
    assert asked().say("status").say("yes").heard() == ["status"]


def test_a_doubtful_stop_is_asked_about_even_over_a_story():
    desk = Desk().type("transmit").until("Story").forget().say(guess="memento", seconds=0.1)
    assert not desk.reports("doubt")
    desk.say(guess="cut cut", seconds=0.1).say(guess="cut cut", seconds=0.1).say("yes")
    assert not desk.forget().wait().sounds("room")


def test_chatter_gets_few_tones():
    desk = waiting()
    for guess in ["out", "over", "trade"] * 20:
        desk.say(guess=guess, seconds=2)
    assert desk.tones() == [("say_again", "room")] * 4


def test_a_call_sign_is_needed_aloud_but_not_typed_or_for_a_safety_stop():
    desk = waiting(call_sign="Sunray").say("transmit").say("sunray transmit").type("memento")
    desk.type("Sunray, status").say("stand by").say("cut cut")
    assert desk.heard() == ["transmit", "memento", "status", "cut cut"]


def test_push_to_talk_takes_one_command_for_one_press():
    desk = waiting(push_to_talk=True).say("status").press("pagedown").say().say("transmit")
    assert desk.say("memento").heard() == ["transmit"]
    assert desk.press("pagedown").wait(7).say("memento").say("cut cut").heard()[1:] == ["cut cut"]
    assert desk.press("pagedown").say("resume").heard()[-1] == "resume"


@pytest.mark.parametrize(
    ("forward", "back"), [("pagedown", "pageup"), ("right", "left"), ("down", "up")]
)
def test_a_clicker_is_over_and_out(forward, back):
    assert waiting("march").press(forward, forward, back).heard() == ["over", "over", "out"]


def test_forward_also_closes_confirms_and_resumes():
    desk = waiting("transmission").press("right").type("stand by").press("right", "right")
    assert desk.heard() == ["over", "stand by", "resume", "out"]
    desk.type("transmit, memento, over and out").press("right")
    assert desk.heard()[-1] == "confirm"


@pytest.mark.parametrize("delay", [0.25, 0.66])
def test_a_button_that_is_held_is_one_command(delay):
    desk = waiting("march").press("pagedown", gap=delay).press(*["pagedown"] * 60, gap=0.03)
    assert desk.heard() == ["over"]
    assert desk.wait(1).press("pagedown").heard() == ["over"] * 2


def test_arrows_edit_a_line_that_is_being_typed():
    desk = waiting("transmission").press(*"bravo taks delta", *["left"] * 7, "up", "e", gap=0.2)
    assert (desk.panel.typed, desk.heard()) == (("bravo take", "s delta"), [])
    desk.press("home", "delete", "B", "end", "x", "c-h", *["right"] * 3, "c-m", gap=0.2)
    assert (desk.panel.typed, desk.heard()) == (("", ""), ["bravo takes delta"])


def test_a_line_is_not_forgotten_while_its_cursor_moves():
    desk = waiting("march").press(*"bravo taks delta", gap=0.1).wait(15).press(*["left"] * 7)
    assert (desk.panel.typed, desk.heard()) == (("bravo tak", "s delta"), [])


def test_a_bumped_key_does_not_disable_the_clicker_for_good():
    desk = waiting("march").press("b", *["right"] * 22)
    assert (desk.panel.typed, desk.heard()[:1]) == (("", ""), ["over"])


def test_the_panel_lists_what_can_be_said():
    desk = waiting("transmission")
    assert "memento" in desk.panel.live and "louder" not in desk.panel.live
    assert desk.type("cut cut").panel.live == [
        *("resume", "cut cut", "what now"),
        *("skip story", "no stories about guns"),
    ]


def test_the_volume_has_limits_and_is_remembered():
    desk = waiting().type(", ".join(["louder"] * 9 + ["softer", "static off"])).forget().restart()
    assert (desk.of(a.SetVolume)[-1].decibels, desk.static) == (6, 0)


def test_the_prompter_waits_for_a_repeat_or_the_key_or_without_a_microphone_a_while():
    desk = Desk("march", headset=True, prompter=True).wait()
    assert len(desk.beats()) == 1
    assert len(desk.say(seconds=3).wait().beats()) == 2
    assert (len(desk.press("right").wait().beats()), desk.heard()) == (3, [])
    assert desk.device("mic", "lost").wait().lines()[-1] == "next_march"
    assert not desk.beats("room")
