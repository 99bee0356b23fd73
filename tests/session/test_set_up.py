"""The questions before a new game."""

import pytest

from radio.game import Table
from radio.programmes.set_up import SetUpQuestions
from tests.session.desk import Desk, pack

KIT = Table(("oak", "ash", "elm"), goal=3)


def asking(kit=None, headset=False, check=False):
    questions = SetUpQuestions(pack(), kit, headset=headset, check=check)
    return Desk().forget().run(questions), questions


@pytest.mark.parametrize(
    ("answer", "minutes"),
    [
        *[("An hour and a half", 90), ("two and a half hours", 150), ("3", 180), ("100", 100)],
        *[("100 min", 100), ("2.5 hours", 150), ("1:30", 90), ("8h", 480), ("no limit", None)],
    ],
)
def test_a_slot_is_taken_as_people_give_it(answer, minutes):
    desk, questions = asking()
    desk.type(f"there are 5 of us, {answer}")
    assert (len(questions.plan.table.codes), questions.plan.minutes) == (5, minutes)
    assert questions.plan.asking != "slot"


@pytest.mark.parametrize(("answer", "goal"), [("yes", 2), ("no", 4), ("three", 3), ("over", 2)])
def test_a_short_slot_gets_a_lower_goal_if_he_agrees(answer, goal):
    desk, questions = asking()
    desk.say("four players").say("ninety minutes").say(answer).say("yes")
    assert (questions.finished, questions.plan.table.goal) == (True, goal)


def test_over_takes_the_kit_and_correction_goes_back_past_it():
    desk, questions = asking(KIT)
    desk.type("no, six, correction, correction, over")
    assert (questions.finished, questions.plan.table) == (True, KIT)


def test_each_miss_gets_more_help_and_chatter_is_not_answered_for_ever():
    desk, questions = asking()
    assert desk.wait(12).forget().type("9").wait(12).lines() == ["set_up_count_help"]
    assert desk.forget().say().wait().lines() == ["set_up_count_help", "set_up_stuck"]
    assert desk.forget().say().wait().lines() == []
    assert desk.type("say again").wait().lines() == ["set_up_count"]
