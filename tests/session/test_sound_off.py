"""The set calls each Code, and learns who answers."""

import pytest

from harness.desk import pack
from radio.packs.migrate import without_lines
from tests.session.table import CHECKED, HIM, PLAYERS, WARM_UP, Table

RULES = ["rules", "next_rules", "brief_rules"]  # and then he hesitates


def halted(**equipment):
    table = Table("briefing", **{"live": True, **equipment}).says(HIM, "over, over, out, out")
    return table.forget().says(HIM, "out")


def players(table):
    return {code: table.learnt(code) for code in PLAYERS if table.learnt(code)}


def calls(table):
    return [b.text.split()[-1][:-1] for b in table.beats() if b.line.key == "sound_off_call"]


def test_it_comes_between_the_halt_and_the_rules_and_adds_no_entry():
    table = halted().sound_off()
    assert table.lines("room") == [
        *("march_halts", "sound_off_opens", "sound_off_call", "sound_off_closes"),
        *RULES,
    ]
    assert players(table) == {code: [who] for code, who in PLAYERS.items()}
    assert len(table.replayed().game.entries) == 5
    unprompted = halted(piped=True).sound_off().forget()
    assert unprompted.says(HIM, "say again").lines() == ["rules"]


def test_a_long_answer_is_learnt_whole_and_in_parts():
    table = halted().called("alpha").says("ann", parts=2).called("bravo")
    assert table.learnt("alpha") == ["ann"] * 3
    assert not table.says(HIM, "over", 0.5).wait().expected.enrolling


def test_it_does_not_start_by_itself_where_it_would_be_in_the_way():
    italian = without_lines(pack(), ["sound_off_call"])
    tables = [
        Table("briefing"),
        Table("briefing", live=True, mic=False),
        Table("briefing", live=True, headset=True, prompter=True),
        Table("briefing", italian, live=True),
    ]
    for table in tables:
        assert not calls(table.type(WARM_UP).press(*["right"] * 3).wait())
    assert not calls(Table("march", live=True).type("out").wait())


def test_silence_moves_on_and_a_soldier_who_has_left_is_not_called():
    table = Table("briefing", live=True).type(f"bravo has left, {WARM_UP}").wait(45)
    assert calls(table) == ["Alpha", "Charlie", "Delta"]
    assert table.lines()[-2:] == ["sound_off_unanswered", "rules"]


@pytest.mark.parametrize("skip", ["over", "out", "right", "left"])
def test_he_can_skip_it_and_the_rules_still_follow(skip):
    table = halted().called("alpha").says("ann").forget()
    (table.says(HIM, skip, 0.5) if skip in ("over", "out") else table.press(skip)).wait()
    assert (table.lines(), players(table)) == (RULES, {"alpha": ["ann"]})


def test_an_answer_is_never_a_command():
    table = halted().called("alpha").says("ann", "over").called("bravo").says("bob", "correction")
    table.called("charlie").says("cy", "stand by").called("delta")
    assert (table.heard(), table.reports("doubt"), players(table)) == (["out"], [], {})


def test_where_he_is_not_known_only_an_over_that_ends_no_answer_skips_it():
    table = (
        Table("rules").type("sound off").forget().called("alpha").says("ann").says("ann", "over")
    )
    table.called("bravo").says("bob", "louder").called("charlie")
    assert (table.heard(), table.says(HIM, "over").heard()) == ([], ["over"])
    assert (table.step, players(table)) == ("rules", {"alpha": ["ann"]})


def test_if_he_shouts_he_is_asked_the_second_time_and_is_not_taken_for_a_player():
    table = halted().called("alpha").says("shout", "over, over").wait(4).says("shout", "yes").wait()
    assert (table.heard()[1:], players(table)) == (["yes", "over"], {})
    assert table.lines()[-3:] == RULES


def test_neither_his_voice_nor_the_sets_is_learnt_as_a_player():
    table = halted().until("Now I count").says("set").until(", Alpha.").says("set", seconds=1.4)
    table.says(HIM, "come on").says("ann").called("bravo").says("cough", seconds=0.2).wait()
    assert (players(table), "sound_off_again" in table.lines()) == ({"alpha": ["ann"]}, False)


def test_a_player_who_sounds_like_him_is_called_again_and_learnt():
    table = halted()
    for _ in range(2):
        table.called("alpha").says("ann", voice="operator").forget()
    table.called("bravo").says(HIM, "come on").forget().called("bravo").wait()
    assert players(table) == {"alpha": ["ann"]}


def test_one_who_talks_over_the_call_is_called_once_more():
    table = halted().until(", Alpha.").says("both", seconds=3).called("alpha").says("ann")
    for _ in range(2):
        table.until(", Bravo.").says("both", seconds=3)
    assert players(table.called("charlie")) == {"alpha": ["ann"]}


def test_endless_talk_does_not_hold_it_up():
    table = halted().called("alpha")
    for _ in range(40):
        table.says("crowd", seconds=2)
    assert "rules" in table.lines()


def test_a_stop_freezes_it_and_the_soldier_is_called_again():
    table = halted().called("alpha").says("ann").called("bravo").says("cy", "cut cut").forget()
    assert not table.says("cy").wait().sounds("room")
    table.says(HIM, "resume").called("bravo").says("bob").wait()
    assert players(table) == {"alpha": ["ann"], "bravo": ["bob"]}


def test_after_a_crash_the_rest_are_called_and_the_rules_are_not_lost():
    table = halted().called("alpha").says("ann").called("bravo").forget().restart().wait()
    assert calls(table) == ["Bravo", "Charlie", "Delta"]
    assert table.lines()[-3:] == RULES
    assert not calls(table.forget().restart().wait())


def test_a_correction_goes_back_to_the_march_or_only_ends_one_that_he_asked_for():
    table = halted().called("alpha").says(HIM, "correction").forget().wait()
    assert (table.step, calls(table)) == ("march", [])
    table.type("out, over, over, sound off, correction").forget().wait()
    assert (table.step, calls(table)) == ("rank", [])


def test_on_demand_it_learns_a_soldier_again_and_the_speech_goes_on_after_it():
    table = Table("rules", checked=CHECKED).until("Each time").says(HIM, "sound off", 0.1).forget()
    rules = [beat.text for beat in table.sound_off().beats() if beat.line.key == "rules"]
    assert rules[0].startswith("Each time")
    table.type("over, sound off").called("alpha")
    assert table.static < 1 and table.type("what now").wait(5).lines()[-1] == "in_sound_off"
    table.says("amy").wait()
    assert (table.learnt("alpha"), table.learnt("bravo"), table.static) == (["amy"], ["bob"], 1)


@pytest.mark.parametrize(("start", "mic"), [("transmission", True), ("rules", False)])
def test_elsewhere_it_is_refused(start, mic):
    assert Table(start, mic=mic).type("sound off").reports("refused")


def test_the_prompter_explains_itself_before_the_first_phrase():
    table = Table("briefing", live=True, headset=True, prompter=True).wait()
    assert table.lines()[0] == "prompter_opens" and table.beats()[-1].repeated
    assert not table.beats("room")
