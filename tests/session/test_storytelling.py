"""What a table may ask for in play: which stories, how fast, and how the evening fits its time."""

from dataclasses import replace

import pytest

from harness.desk import Desk
from radio.game.state import CODES
from radio.journal import shelf
from radio.packs import load_pack
from radio.programmes.evening.paper import Paper
from radio.session import actions as a
from tests.running import play, radio
from tests.session.test_no_operator import CARDS, Alone

PACK = load_pack()
IN_PLAY = ("--from", "reception", "--seed", 1)
ROUND = "transmit, out, "
ENDING = "over and out, alpha wins"


def stories(game):
    return [PACK.stories[key] for key in dict.fromkeys(game.lines()) if key in PACK.stories]


def state(desk):
    return desk.replayed().game.state


@pytest.mark.parametrize(
    ("words", "theme"),
    [
        ("No stories about children.", "children"),
        ("avoid drowning", "drowning"),
        ("no more stories about kids please", "children"),
        ("leave out the animal stories", "animals"),
        ("avoid the last day", "last-day"),
    ],
)
def test_a_theme_is_dropped_saved_and_brought_back_by_a_correction(words, theme):
    desk = Desk(words=PACK).type(words)
    assert state(desk).avoided == (theme,)
    assert state(desk.restart().type("correction")).avoided == ()


def test_no_story_on_a_dropped_theme_is_told_however_long_the_game():
    play("avoid death", *IN_PLAY)
    told = stories(play("transmit, " + "skip story, " * 45))
    assert len(told) > 20 and not any("death" in story.themes for story in told)


@pytest.mark.parametrize("typed", ["avoid drowning", "cut cut, avoid drowning, resume"])
def test_the_story_that_is_being_told_goes_at_once_and_leaves_no_trace(typed):
    game = play(f"tell the drain, transmit, {typed}, out", *IN_PLAY)
    assert [story.title == "The Drain" for story in stories(game)] == [True, False]
    assert "The Drain" not in radio("log", "last").out


def test_a_subject_that_is_no_theme_is_asked_for_and_never_passed_over():
    desk = Desk(words=PACK).wait().forget().type("no stories about spiders").wait()
    assert desk.lines()[0] == "ask_theme" and state(desk).avoided == ()
    assert state(desk.type("animals")).avoided == ("animals",)


def test_avoiding_guns_takes_them_out_of_the_static():
    assert not Desk(words=PACK).type("avoid gunfire").of(a.SetAir)[-1].air.guns


@pytest.mark.parametrize("words", ["avoid drowning", "slower", "tell the shop"])
def test_a_request_in_a_speech_loses_none_of_it_even_after_a_crash(words):
    desk = Desk("briefing", words=PACK).until("There is mockery").type(words)
    desk.until("Every part can be played seated").forget().restart().wait()
    said = " ".join(beat.text for beat in desk.beats())
    assert "Good evening" not in said and "played seated" in said and "shut your eyes" in said


def test_a_story_is_chosen_by_its_title_unless_it_has_been_left_out():
    game = play("Tell The Major's Bath, transmit, avoid drowning, tell the drain", *IN_PLAY)
    assert stories(game)[0].title == "The Major's Bath"
    assert game.texts("refused") == ["tell the drain"]
    undone = play("tell the major's bath, correction, transmit", "--new", *IN_PLAY)
    assert stories(undone)[0].title != "The Major's Bath"


def test_flags_mark_stories_for_a_game_and_it_remembers_them():
    play("", *IN_PLAY, "--tell", "the-shop", "--tell", "Wool", "--skip", "pay-parade")
    titles = [story.title for story in stories(play("transmit, " + "skip story, " * 50))]
    assert titles[:2] == ["The Shop", "Wool"] and "Pay Parade" not in titles
    assert "left out" in radio("play", "--tell", "The Drain", "--avoid", "drowning").err
    assert "No story has the id" in radio("play", "--tell", "nothing").err


def test_skipping_an_optional_chapter_skips_only_that():
    game = play(f"tell five kings, transmit, skip story, out, {ROUND * 20}", *IN_PLAY)
    assert "thread_ends" not in game.lines() and "one-tune" in game.lines()


@pytest.mark.parametrize(
    ("typed", "told", "close"),
    [
        ("tell anything that rattles, transmit, skip story", "thread_ends", "epilogue_recap"),
        ("tell one tune, transmit, skip story", "thread_ends", "epilogue_recap"),
        ("avoid killing", "thread_ends_untold", "epilogue_evening"),
        ("no stories about the last day", "thread_ends_untold", "epilogue_evening"),
    ],
)
def test_he_is_told_when_the_thread_goes_and_the_epilogue_keeps_what_it_may(typed, told, close):
    game = play(f"{typed}, {ENDING}", *IN_PLAY)
    assert told in game.lines() and game.after("alpha wins").lines("room")[1] == close


def test_slower_and_faster_are_saved_and_undone_and_have_limits():
    desk = Desk().type("slower, a bit slower please")
    assert desk.forget().restart().of(a.SetSpeed)[-1].speed == 0.8
    assert desk.type("correction").of(a.SetSpeed)[-1].speed == 0.9
    desk.type(", ".join(["faster"] * 6))
    assert desk.of(a.SetSpeed)[-1].speed == 1.4 and len(desk.reports("refused")) == 1


def test_sum_up_gives_three_sentences_of_the_last_story(tmp_path):
    assert {len(story.gist) for story in PACK.repertoire} == {3}
    game = play("transmit, out, sum up", *IN_PLAY)
    assert game.after("sum up").said("room") == " ".join(stories(game)[0].gist)
    (tmp_path / "a.txt").write_text("He came. He sat. He ate all the plums. He slept. He left.")
    own = play("transmit, sum up", "--new", *IN_PLAY, "--pack", tmp_path)
    assert own.after("sum up").said() == "He came. He ate all the plums. He left."


def test_a_story_that_caused_a_stop_is_not_summed_up():
    game = play("transmit, cut cut, resume, out, sum up", *IN_PLAY)
    assert game.texts("refused") == ["sum up"] and "gist" not in game.lines()


def test_a_first_name_stands_for_its_code_and_is_never_said():
    pack = replace(PACK, players={"alpha": "Marco", "bravo": "Anna Maria"})
    desk = Desk("transmission", words=pack, paper=Paper(cards=CARDS))
    desk.type("Marco gets the key?").wait(9).type("yes").wait()
    assert state(desk).won == ("alpha",)
    assert state(desk.type("no sorry Anna Maria").wait()).won == ("bravo",)
    desk.type("out").wait().say("marco is it").wait().type("status, what now").wait()
    assert state(desk).victim == "alpha" and "alpha is it" in desk.heard()
    assert not any(name in beat.text.lower() for beat in desk.beats() for name in ("marco", "anna"))


@pytest.mark.parametrize("names", ["Ann,ann", "Bravo", "Over", "a,b,c,d,e", "!"])
def test_a_first_name_that_would_mean_two_things_is_refused(names):
    run = radio("play", "--players", names, "--mute")
    assert run.status == 1 and len(run.err.splitlines()) == 1


def test_no_sorry_changes_nothing_if_the_other_soldier_will_not_do():
    desk = Desk("crawl").type("charlie and delta down, alpha down, no sorry delta")
    assert state(desk).file == ("bravo",) and len(desk.reports("refused")) == 1


def test_no_sorry_only_takes_back_an_award_that_had_two_codes():
    assert state(Desk("transmission").type("alpha takes delta, no sorry bravo")).won == ()


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_out_of_time_offers_the_last_transmission_to_an_operator_or_a_table(answer):
    attended = Desk().wait().say("were out of time").wait(9).say(answer)
    alone = Alone().at("story").says("ann", "were out of time").wait(9).says("bob", answer)
    assert state(attended).last_transmission == state(alone).last_transmission == (answer == "yes")


def test_pass_gives_up_a_turn_but_not_in_the_middle_of_a_story():
    desk = Alone().at("turns")
    first = desk.speaker()
    assert desk.talks("it was my grandmother's").says("bob", "pass").speaker() == first
    assert desk.wait(4).says("bob", "pass").speaker() != first and "turn_passed" in desk.lines()


@pytest.mark.parametrize("words", ["another memento", "we don't have that one"])
def test_another_memento_is_drawn_and_the_first_stays_in_the_box(words):
    desk = Alone().at("contest")
    first, deck = desk.state.in_hand, desk.state.deck
    second = desk.says("ann", words, loose=" " in words[8:]).state.in_hand
    assert desk.type("another memento").state.in_hand not in (first, second)
    assert desk.state.deck == deck and desk.type("correction, correction").state.in_hand == first


def test_anybody_may_drop_a_theme_when_the_set_runs_the_room():
    desk = Alone(words=PACK).at("story").says("cy", "no stories about children", loose=True)
    assert desk.state.avoided == ("children",)


def test_a_short_slot_has_one_drill_and_the_clock_calls_the_last_transmission():
    game = play("over, out, over, transmit, alpha takes bravo, out", "--minutes", 15)
    phases = list(dict.fromkeys(event["phase"] for event in game.of("state")))
    assert phases == ["briefing", "slap", "rules", "reception", "transmission", "epilogue"]
    assert {"rules_short", "transmission_last"} <= set(game.lines())
    overruled = play("correction, correction, correction, transmit, alpha takes bravo, out")
    assert overruled.state["phase"] == "reception"


def test_the_clock_leaves_a_short_slot_alone_while_there_is_time():
    game = play("transmit, alpha takes bravo, out", *IN_PLAY, "--minutes", 60)
    assert game.state["phase"] == "reception" and list(game.state["hands"]) == list(CODES[:4])


def test_the_storyteller_says_again_what_the_story_itself_holds():
    asked = "Why did the soldier take the name tags?"
    game = play(f"tell anything that rattles, transmit, {asked}, answer that", *IN_PLAY)
    assert game.after("answer that").lines() == ["answer"]
    assert "neck" in game.after("answer that").said() or "clink" in game.after("answer that").said()


def test_in_a_stop_the_question_of_which_subject_can_be_answered():
    desk = Desk(words=PACK).type("cut cut").type("no stories about dead children")
    assert state(desk.type("children")).avoided == ("children",)
    assert desk.saved.options.mode == "cut"


def test_no_stories_about_shooting_drops_those_in_which_somebody_is_shot():
    game = play("no stories about shooting, tell sixty paces", *IN_PLAY)
    assert game.texts("refused") == ["tell sixty paces"]


@pytest.mark.parametrize("typed", ["avoid killing, transmit", "transmit, skip story"])
def test_a_marked_chapter_does_not_bring_back_a_thread_that_has_ended(typed):
    game = play(typed + ", skip story" * 3, *IN_PLAY, "--tell", "the-scale")
    later = game.lines()[[line.startswith("thread_ends") for line in game.lines()].index(True) :]
    assert [PACK.stories[key].chapter for key in later if key in PACK.stories][-3:] == [0] * 3
    assert "the-scale" not in later


def test_an_avoided_theme_outlasts_damage_to_the_saved_game():
    play("transmit, avoid children, out", *IN_PLAY)
    lines = shelf.current().read_bytes().splitlines(keepends=True)
    shelf.current().write_bytes(b"".join([lines[0], b'{"command"\n', *lines[2:]]))
    assert "children" not in {t for s in stories(play(ROUND * 45)) for t in s.themes}
    assert play("tell wool").texts("refused") == ["tell wool"]


def test_correction_withdraws_the_offer_of_a_last_round_and_nothing_else():
    game = play("transmit, we're out of time, correction, yes", *IN_PLAY)
    assert game.state["phase"] == "transmission" and "last transmission" not in game.texts("heard")


@pytest.mark.parametrize(("name", "typed"), [("Zoë", "zoe"), ("D'Arcy", "darcy")])
def test_a_first_name_counts_without_its_accents_or_apostrophes(name, typed):
    game = play(f"transmit, {typed} takes bravo", *IN_PLAY, "--players", name)
    assert game.state["hands"]["alpha"] == ["bravo"]
