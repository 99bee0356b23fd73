import pytest

from radio.game import Tell, guidance, prompts
from tests.game.playing import Play, any_company


def test_a_transmission_is_one_story_and_then_questions():
    play = Play().say("transmit")
    assert len(play.stories) == 1
    after = play.cues[play.cues.index(Tell(play.stories[0])) + 1]
    assert after.key == "questions"


@pytest.mark.parametrize("phrase", ["memento", "over"])
def test_over_is_not_a_command_once_they_compete(phrase):
    play = Play("transmission").say(phrase)
    assert "Memento" in play.room
    assert not play.listens_for("over")
    play.refuses("over")


@any_company
@pytest.mark.parametrize("before", ["transmit", "transmit, memento"])
def test_an_award_is_entered_at_any_point_and_read_back(fallen, before):
    play = Play(fallen=fallen).say(before)
    last = play.codes[-1]
    assert play.say(f"{last} takes bravo").hands == {last: ["bravo"]}
    assert f"{last.title()} takes Bravo." in play.hints
    assert play.state.deck == 6 * fallen - 1


def test_an_attuned_signal_is_read_and_answered_with_a_message():
    play = Play("transmission").say("bravo takes bravo")
    assert "Message" in play.room
    assert "Unattuned" not in play.room


def test_an_unattuned_signal_stays_shut_and_the_memento_comes_back():
    play = Play("transmission").say("bravo takes delta")
    assert "Unattuned" in play.room
    assert "Memento" in play.room
    assert "Message" not in play.room + play.operator


def test_a_transmission_has_one_memento():
    play = Play("transmission").say("bravo takes delta")
    assert "Bravo" in play.refuses("alpha takes alpha")


@any_company
def test_a_code_has_six_signals(fallen):
    play = Play(fallen=fallen).win(*["alpha takes bravo"] * 3, *["charlie takes bravo"] * 3)
    assert "All the Bravo" in play.say("transmit").refuses("bravo takes bravo")


@pytest.mark.parametrize("before", ["transmit", "transmit, memento"])
def test_skip_story_tells_another_in_the_same_transmission(before):
    play = Play().say(before)
    skipped = play.state.told[-1]
    assert play.say("skip story").stories not in ([], [skipped])
    assert play.state.transmissions == 1


def test_whoever_has_clearly_won_least_is_named_privately_before_the_contest():
    play = Play().win("alpha takes bravo", "bravo takes alpha", "charlie takes alpha")
    assert play.say("transmit, memento").hints == ""
    play.say("alpha takes delta, out, transmit, memento")
    assert [code for code in play.codes if code.title() in play.hints] == ["delta"]
    assert "Delta" not in play.room + play.operator


def test_nobody_is_said_to_be_behind_on_books_that_were_given_up():
    play = Play().win(*["alpha takes bravo"] * 3).say("out, out, " * 4 + "transmit, memento")
    assert play.hints == ""


def test_a_prompt_is_given_twice_and_then_left_out():
    play, given = Play(), []
    for _ in range(3):
        given.append([cue.key for cue in prompts.unasked(play.say("transmit").game)])
        play.say("out")
    assert given == [["next_story"], ["next_story"], []]
    assert "memento" in play.wording.say(guidance.brief(play.say("transmit").state)).text
