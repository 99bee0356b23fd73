"""The questions before a new game."""

import pytest

from harness.desk import Desk, pack
from radio.game import Table
from radio.packs import load_pack
from radio.programmes.set_up.dialogue import Plan, SetUpQuestions
from radio.programmes.set_up.offer import GameOffer
from radio.session.events import Typed

KIT = Table(("oak", "ash", "elm"), goal=3)


def asking(kit=None, headset=False, check=False, operator=False):
    questions = SetUpQuestions(pack(), kit, headset=headset, check=check, operator=operator)
    return Desk().forget().run(questions), questions


def answer_aloud(desk, *answers):
    for answer in answers:
        desk.say(answer).wait(3)
    return desk


@pytest.mark.parametrize(
    ("answer", "minutes"),
    [
        *[("An hour and a half", 90), ("two and a half hours", 150), ("3", 180), ("100", 100)],
        *[("1h30", 90), ("1 hour 45 minutes", 105), ("2 hours", 120), ("90 minutes", 90)],
        *[("100 min", 100), ("2.5 hours", 150), ("1:30", 90), ("8h", 480), ("no limit", None)],
        *[("We've only got about half an hour.", 30), ("Um two hours tops", 120)],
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
    answer_aloud(desk, "four players", "ninety minutes", answer, "yes")
    assert (questions.finished, questions.plan.table.goal) == (True, goal)


def test_over_takes_the_kit_and_correction_goes_back_past_it():
    desk, questions = asking(KIT)
    desk.type("no, six, correction, correction, over")
    assert (questions.finished, questions.plan.table) == (True, KIT)


@pytest.mark.parametrize("answer", ["0", "5 minutes", "3 days", "9999", "yes", "four of us"])
def test_what_is_no_slot_gets_examples_of_one(answer):
    desk, questions = asking()
    desk.type("four").wait(10).forget().type(answer).wait(15)
    assert (questions.plan.asking, desk.lines()[-1]) == ("slot", "set_up_slot_help")


@pytest.mark.parametrize(
    ("answer", "headset"),
    [("yes", True), ("i have a headset", True), ("no headset", False), ("nope", False)],
)
def test_the_headset_is_answered_in_his_own_words(answer, headset):
    desk, questions = asking(headset=True)
    answer_aloud(desk, "four of us", "all night", answer, "thats right")
    assert (questions.finished, questions.plan.headset) == (True, headset)


@pytest.mark.parametrize(("answer", "count"), [("we are", 3), ("three of us", 3), ("5 players", 5)])
def test_the_kit_is_kept_unless_he_gives_another_count(answer, count):
    desk, questions = asking(KIT)
    desk.type(answer)
    table = questions.plan.table
    assert (len(table.codes), table == KIT, questions.plan.asking) == (count, count == 3, "slot")


def test_each_miss_gets_more_help_and_chatter_is_not_answered_for_ever():
    desk, _ = asking()
    assert desk.wait(12).forget().type("9").wait(12).lines() == ["set_up_count_help"]
    assert desk.forget().say(guess="four").wait(15).lines() == ["set_up_count_help", "set_up_stuck"]
    assert desk.reports("doubt") == []
    desk.forget()
    for _ in range(200):
        desk.say().wait(2.4)
    assert 2 < sum(beat.text.startswith("I can take") for beat in desk.beats()) < 9
    assert desk.wait().forget().type("say again").wait().lines() == ["set_up_count"]


def choosing():
    desk = Desk()
    choice = GameOffer(pack(), desk.saved.game.state, "set_up_other_game", helpful=True)
    return desk.forget().run(choice), choice


@pytest.mark.parametrize(
    ("answer", "taken"),
    [("resume", True), ("carry on", True), ("no", False), ("start a new one", False)],
)
def test_an_unfinished_game_is_taken_or_left_in_his_own_words(answer, taken):
    desk, choice = choosing()
    desk.say(answer)
    assert (choice.finished, choice.taken) == (True, taken)


def test_a_missed_choice_is_asked_in_other_words():
    desk, choice = choosing()
    assert desk.wait(19).forget().say().wait(10).lines() == ["set_up_offer_help"]
    assert not choice.finished


@pytest.mark.parametrize(
    ("answer", "asked", "company"),
    [
        ("Yes, they're on the table.", "slot", 3),
        ("No, we made our own.", "count", 4),
        ("No, five of us", "slot", 5),
        ("Yes, but not today", "kit", 3),
    ],
)
def test_an_answer_may_have_a_remark_after_it(answer, asked, company):
    desk, questions = asking(KIT)
    desk.send(Typed(answer))
    assert (questions.plan.asking, len(questions.plan.table.codes)) == (asked, company)


def test_two_words_of_one_answer_do_not_answer_two_questions():
    desk, questions = asking(headset=True)
    answer_aloud(desk, "four players", "ninety minutes").say("okay").wait(0.4).say("sure").wait(3)
    assert questions.plan.asking == "headset"


@pytest.mark.parametrize(("answer", "warned"), [("no", True), ("yes", False)])
def test_he_is_told_of_a_missing_kit_and_how_to_end_a_game_that_cannot_fit(answer, warned):
    desk, _ = asking()
    desk.wait(30).type("four, ninety minutes").type(answer).wait(30)
    assert "set_up_no_kit" in desk.lines() and ("set_up_overrun" in desk.lines()) == warned
    assert "set_up_no_kit" not in asking(KIT)[0].wait(30).lines()


@pytest.mark.parametrize(("answer", "alone"), [("yes", False), ("no", True), ("you do it", True)])
def test_a_table_with_a_kit_may_do_without_an_operator_and_his_questions(answer, alone):
    desk, questions = asking(KIT, headset=True, check=True, operator=True)
    desk.type(f"yes, {answer}, no limit")
    assert questions.plan.table.no_operator == alone
    assert questions.plan.asking == ("ready" if alone else "headset")


def test_with_no_kit_it_says_how_to_get_one():
    desk, questions = asking(operator=True)
    assert desk.forget().type("no operator").wait(12).lines()[0] == "set_up_needs_a_kit"
    assert questions.plan.asking == "count"


@pytest.mark.parametrize("slot", ["half an hour", "an hour", "ninety minutes"])
def test_a_short_slot_is_never_offered_a_goal_of_one(slot):
    desk, questions = asking()
    desk.type(f"five, {slot}, yes").wait(30)
    assert questions.plan.table.goal == 2 and "set_up_short" in desk.lines()


def test_it_invites_a_subject_to_be_left_out_at_any_question():
    questions = SetUpQuestions(load_pack(), None, headset=False, check=False)
    desk = Desk().forget().run(questions).wait(60)
    assert "set_up_themes" in desk.lines()
    desk.type("avoid drowning, four, no stories about fire, correction, no limit, yes")
    assert (questions.finished, questions.plan.avoid) == (True, ("drowning",))


def test_a_prepared_evening_needs_one_answer_and_a_no_brings_the_usual_questions():
    def answered(answer):
        prepared = Plan(Table(goal=2), with_kit=True, minutes=120)
        questions = SetUpQuestions(pack(), KIT, headset=True, check=True, prepared=prepared)
        assert Desk().forget().run(questions).wait(15).type(answer).lines()[0] == "set_up_prepared"
        return questions.plan

    assert (answered("yes").asking, answered("yes").minutes) == ("", 120)
    assert answered("no").asking == "kit"
