import pytest

from tests.game.playing import Play, any_company

EVENING = ["briefing", "crawl", "slap", "march", "rules", "reception", "transmission", "reception"]


@any_company
def test_out_walks_through_the_evening_in_order(fallen):
    play = Play("briefing", fallen)
    assert [play.phase] + [play.say("out").phase for _ in EVENING[1:]] == EVENING


@any_company
def test_the_briefing_gives_the_codes_and_the_ways_to_stay_safe(fallen):
    play = Play("briefing", fallen)
    for words in ("grief", "touch", "mockery", "seated", "no contact", "cut cut", "leave"):
        assert words in play.room
    assert all(code.title() in play.room for code in play.codes)


@pytest.mark.parametrize("drill", ["crawl", "slap", "march"])
def test_each_drill_opens_by_telling_them_that_they_are_dead(drill):
    assert "dead" in Play(drill).room.partition(".")[0]


@any_company
def test_the_crawl_singles_out_each_soldier_once(fallen):
    play = Play("crawl", fallen)
    hit = [code for _ in play.codes for code in _called(play.say("over"))]
    assert sorted(hit) == sorted(play.codes)
    assert play.phase == "crawl"
    assert play.say("over").phase == "slap"


def test_a_soldier_who_was_pointed_at_dies_only_once():
    play = Play("crawl", 3).say("bravo down")
    assert _called(play) == ["bravo"]
    assert play.refuses("bravo down").startswith("Bravo is already down.")
    assert {*_called(play.say("over")), *_called(play.say("over"))} == {"alpha", "charlie"}


def test_in_the_slap_drill_only_a_right_guess_frees_the_victim():
    play = Play("slap").say("charlie is it")
    assert _called(play) == ["charlie"]
    assert play.say("guessed wrong").state.victim == "charlie"
    assert play.say("guessed right").state.victim != "charlie"
    assert play.phase == "slap"


@any_company
def test_on_the_march_the_last_in_line_becomes_sergeant(fallen):
    play = Play("march", fallen)
    assert play.sergeant == "alpha"
    assert [play.say("over").sergeant for _ in play.codes] == list(reversed(play.codes))


def test_the_operator_can_choose_who_leads_the_march():
    play = Play("march").say("delta is sergeant")
    assert play.sergeant == "delta"
    assert play.say("over").sergeant == "charlie"


def test_out_halts_the_march_and_its_sergeant_keeps_no_rank():
    play = Play("march", goal=3).say("over, out")
    assert "halt" in play.room
    assert "3" in play.room
    assert play.say("over").sergeant is None


def test_the_drills_are_not_held_against_anyone_in_the_debrief():
    play = Play("slap").say("bravo is it, guessed wrong, over and out, confirm, out")
    assert play.phase == "debrief"
    assert "Bravo" not in play.room


def _called(play):
    return [code for code in play.codes if code.title() in play.room]
