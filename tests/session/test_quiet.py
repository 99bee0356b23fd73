"""The books stay out of the fiction: prompts fade and return, and the ending is left silent."""

import re
from random import Random

import pytest

from harness.desk import Desk, pack
from radio.game.state import CODES
from radio.packs.migrate import without_lines
from radio.session import actions as a

ROUND = "transmit, memento, bravo takes delta, out, no trade, alpha is it, guessed right"
TO_A_WINNING_TRADE = (
    "goal is one, transmit, bravo takes alpha, out, transmit, alpha takes delta, out"
)


def played(commands, start="reception", **equipment):
    """Each command waits for the set to finish, and no longer."""
    desk = Desk(start, **equipment)
    for command in commands.split(", "):
        finished(desk).type(command)
    return desk


def finished(desk):
    while desk.playing:
        desk.wait(0.5)
    return desk


def practised(then, **equipment):
    return finished(played(f"{ROUND}, {ROUND}, {then}", **equipment)).forget()


def said(desk, channel=None):
    """A key for each time that a line was begun."""
    return [beat.line.key for beat in desk.beats(channel) if beat.word == 0]


def aids(desk, channel="room"):
    beats = desk.beats(channel)
    return [beat.line.key for beat in beats if beat.word == 0 and beat.line.role == "aid"]


def ordinary_game(seed):
    """Four Fallen, from the first Reception to the sign-off, with every step entered."""
    desk, rng = Desk(), Random(seed)

    def say(command):
        return finished(finished(desk).type(command)).saved.game.state

    while True:
        say("transmit")
        state = say("memento")
        say(f"{rng.choice(state.company)} takes {rng.choice(state.ledger.deck())}")
        if (state := say("out")).winners:
            break
        others = [code for code in state.company if code != state.sergeant]
        partners = [code for code in others if state.sergeant in state.ledger.hand(code)]
        if state.step == "rank":
            say("trade")
        if state.step == "rank" and partners:
            if (state := say(rng.choice(partners))).partner:
                state = say(rng.choice(state.ledger.unattuned(state.sergeant)))
            if state.winners:
                break
            continue
        if state.step == "rank":
            say("no trade")
        say(f"{rng.choice(others)} is it")
        while say(rng.choice(["guessed right", "guessed wrong"])).step == "scapegoat":
            pass
    for command in ("out", "over and out", "confirm"):
        say(command)
    assert desk.session.ended and not desk.reports("refused")
    return desk


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_with_one_speaker_the_books_are_at_most_15_lines_in_100(seed):
    desk = ordinary_game(seed)
    assert len(aids(desk)) <= 0.15 * len(said(desk, "room"))


@pytest.mark.parametrize("headset", [False, True])
def test_a_prompt_is_given_twice_and_then_not_at_all(headset):
    desk = finished(played(", ".join([ROUND] * 4), headset=headset))
    prompts = [key for key in said(desk) if key.startswith(("next_", "brief_"))]
    assert {key: prompts.count(key) for key in prompts} == {
        **dict.fromkeys(("next_whisper", "next_waiting"), 1),
        **dict.fromkeys(("next_story", "next_contest", "next_awarded"), 2),
        **dict.fromkeys(("next_rank", "next_scapegoat", "next_guess"), 2),
    }


def test_a_house_rule_is_not_practice_at_the_step():
    desk = played("goal is three, goal is two", "briefing").forget().type("goal is three")
    assert said(finished(desk)) == ["house_goal", "next_briefing"]


def test_a_question_is_always_asked():
    desk = practised("over and out, cancel, over and out, cancel").type("over and out")
    assert aids(finished(desk)) == ["brief_confirm"]


def test_a_faded_prompt_is_given_when_he_asks():
    assert "next_story" in said(finished(practised("transmit").type("what now")))


def test_hesitation_gets_a_few_words_and_then_the_whole_prompt_and_then_peace():
    desk = practised("transmit, bravo takes alpha")
    assert not said(desk.wait(10))
    assert said(desk.wait(10)) == ["brief_awarded"]
    assert said(desk.wait()) == ["brief_awarded", "next_awarded"]
    assert aids(desk.forget().type("out").wait()) == ["brief_rank", "next_rank"]


@pytest.mark.parametrize("step", ["transmit, memento", "transmit, bravo takes alpha, out"])
def test_nobody_is_prompted_while_the_table_talks(step):
    desk = practised(step)
    for seconds in [3, 8, 120] * 4:
        desk.say(seconds=seconds).wait(15)
    assert not said(desk)
    assert said(desk.wait())


def test_with_no_microphone_a_soldier_may_be_telling_his_story():
    assert not said(practised("transmit, memento", mic=False).wait())
    assert not aids(finished(practised("transmit, memento").device("mic", "lost")).forget().wait())
    assert said(practised("transmit, bravo takes alpha", mic=False).wait())


def test_a_pipe_never_hesitates():
    assert not said(practised("transmit, bravo takes alpha", piped=True).wait())


@pytest.mark.parametrize("signal", ["delta", "charlie"])
def test_the_room_is_never_told_the_code_on_an_awarded_signal(signal):
    desk = finished(played("transmit")).forget()
    finished(desk.type(f"bravo takes {signal}"))
    finished(finished(desk.restart()).type("correction"))
    assert {"award_unattuned", "last_entry_award", "corrected_award"} <= set(said(desk, "room"))
    assert not [beat.text for beat in desk.beats("room") if signal in beat.text.lower()]


def test_the_headset_still_reads_back_the_code():
    desk = finished(played("transmit, bravo takes delta, correction", headset=True))
    assert sum("Bravo takes Delta." in beat.text for beat in desk.beats("headset")) == 2


def test_a_late_trade_is_read_back_since_the_fiction_says_nothing_of_it():
    awards = TO_A_WINNING_TRADE.partition(", ")[2]
    assert "trade_read_back" not in aids(finished(played(f"{awards}, trade with bravo")))
    assert "trade_read_back" in aids(finished(played(f"{awards}, transmit, trade with bravo")))


def test_each_line_has_its_role_and_only_aids_in_the_room_are_soft():
    for headset in (False, True):
        desk = finished(played("transmit, answer that", headset=headset))
        roles = {fields["line"]: fields["role"] for fields in desk.reports("said")}
        assert (roles["questions"], roles["answer_no_question"]) == ("fiction", "fiction")
        assert roles["next_story"] == "aid"
        soft = {beat.line.key for beat in desk.beats() if beat.soft}
        assert soft == (set() if headset else {"next_whisper", "next_story"})


@pytest.mark.parametrize(("asked", "answer"), [("time check", "time_"), ("story notes", "story_")])
def test_with_one_speaker_what_he_asks_for_is_said(asked, answer):
    desk = finished(finished(played("transmit")).forget().type(asked))
    assert said(desk, "room") == said(desk) != []
    assert all(key.startswith(answer) for key in said(desk))


@pytest.mark.parametrize("headset", [False, True])
@pytest.mark.parametrize("restarts", [False, True])
def test_nothing_follows_the_epilogue_so_he_is_told_before_it(headset, restarts):
    desk = played("goal is one, transmit, bravo takes bravo", headset=headset)
    desk.forget().type("out").until("Somebody is answering")
    lines = said((desk.forget().restart() if restarts else desk).wait(3600))
    assert lines[-1] == "epilogue_closes"
    assert lines.index("before_epilogue") < lines.index("epilogue_farewells")
    assert "next_epilogue" in said(desk.type("what now").wait())


def reading(**equipment):
    desk = finished(played(TO_A_WINNING_TRADE, **equipment)).forget().type("trade with bravo")
    while "trade_reading" not in said(desk):
        desk.wait(1)
    return desk


def in_the_epilogue(desk):
    return any(key.startswith("epilogue_") for key in said(desk))


def test_after_a_winning_trade_the_epilogue_leaves_time_to_read():
    desk = reading()
    assert "when_read" in said(desk) and not in_the_epilogue(desk.wait(50))
    assert said(desk.wait())[-1] == "epilogue_closes"
    assert desk.type("over").saved.game.state.phase == "debrief"


@pytest.mark.parametrize("restarts", [False, True])
def test_over_says_that_the_memory_has_been_read(restarts):
    desk = reading().wait(20)
    desk = (desk.restart() if restarts else desk).type("over").wait(10)
    assert in_the_epilogue(desk) and desk.saved.game.state.phase == "epilogue"
    assert desk.type("over").saved.game.state.phase == "debrief"


def test_a_translation_gets_no_english_round_its_epilogue():
    words = without_lines(pack(), ["when_read", "before_epilogue"])
    desk = reading(words=words).wait()
    assert in_the_epilogue(desk) and not aids(desk)


@pytest.mark.parametrize("at", ["I have not forgotten", "We always said", None])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_second_winner_adds_his_name_and_the_close_is_heard_once(at, restarts):
    desk = Desk("epilogue").wait().forget().type("alpha wins")
    (desk.until(at) if at else desk.wait()).type("delta wins")
    texts = [beat.text for beat in (desk.restart() if restarts else desk).wait().beats()]
    for once in ("Hush, now.", "That is enough to find", "Good night, company."):
        assert sum(text.startswith(once) for text in texts) == 1
    assert said(desk).count("epilogue_own_name") == said(desk).count("epilogue_own_memory") == 2
    effects = [play.beat.line.effect for play in desk.of(a.Play) if play.beat.line.effect]
    assert (effects, desk.static) == (["static_dies", "set_dies"], 0)


def test_a_winner_who_replaces_one_taken_back_gets_the_whole_epilogue():
    desk = Desk("epilogue").wait().type("alpha wins").wait().type("correction").wait().forget()
    assert said(desk.type("delta wins").wait())[-1] == "epilogue_closes"


def test_the_briefing_teaches_the_two_ways_out_of_trouble():
    text = " ".join(beat.text for beat in Desk("briefing").wait().beats())
    assert "what now" in text and "say correction" in text


def test_every_refusal_names_something_to_say():
    # The lesson follows its own with the words that it wanted.
    keys = [key for key in pack().lines if key.startswith("refuse_") and key != "refuse_lesson"]
    silent = [key for key in keys for one in pack().lines[key] if "{say_" not in one.text]
    assert keys and not silent


def test_what_a_refusal_suggests_for_a_man_who_left_is_obeyed():
    desk = played("delta has left, transmit, delta takes alpha")
    (phrase,) = re.findall(r"say (.*)\.$", desk.reports("refused")[0]["reason"])
    assert desk.type(phrase).saved.game.state.company == CODES[:4]
