"""Quick, seeded versions of benchmarks/pacing.py, and the advice that rests on the forecast."""

from random import Random

import pytest

from harness import pacing
from radio.game import Audience
from radio.programmes.evening import timekeeper
from radio.programmes.evening.timekeeper import Timekeeper
from tests.game.playing import Play, emptied

# Six Transmissions that leave Alpha with two Attuned Signals.
AWARDS = [
    *["alpha takes alpha"] * 2,
    "bravo takes bravo",
    "charlie takes delta",
    "delta takes bravo",
    "charlie takes charlie",
]


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    monkeypatch.setattr(timekeeper, "GAMES", 60)


def played(cycles):
    """In the Reception after the last Transmission, which opened a moment ago."""
    play = Play()
    for award, minutes in zip(AWARDS, [0, *cycles], strict=True):
        play.minutes += minutes
        play.win(award)
    return play


def keys(cues):
    asked = cues and cues[0].key == "time_elapsed"  # only a time check begins so
    assert all(cue.to is (Audience.OPERATOR if asked else Audience.PRIVATE) for cue in cues)
    for cue in cues:
        Play().wording.say(cue)
    return [cue.key for cue in cues]


def forecast(play):
    return Timekeeper(None, 0).forecast(play.game, play.state, play.minutes)


@pytest.mark.slow
@pytest.mark.parametrize(("fallen", "goal", "expected"), [(3, 4, (7, 11, 14)), (4, 2, (3, 6, 11))])
def test_games_run_as_long_as_expected(fallen, goal, expected):
    assert pacing.lengths(fallen, goal, 120, Random(1)) == pytest.approx(expected, abs=1)


@pytest.mark.slow
def test_the_interval_holds_about_four_endings_in_five():
    shares = pacing.coverage("during 7", ["clockwork", "erratic"], 32, 4, Random(1))
    assert list(shares.values()) == pytest.approx([0.8, 0.8], abs=0.08)  # a small sample


def test_the_forecast_follows_this_tables_pace():
    slow, quick = forecast(played([16] * 5)), forecast(played([4] * 5))
    assert slow.likely / quick.likely == pytest.approx(4, rel=0.1)
    assert quick.early < quick.likely < quick.late


@pytest.mark.parametrize("odd", [0.1, 1, 45])
def test_one_slip_or_break_does_not_throw_the_forecast(odd):
    steady, upset = forecast(played([8] * 5)), forecast(played([8, 8, odd, 8, 8]))
    assert upset.late == pytest.approx(steady.late, rel=0.1)


def test_a_transmission_taken_back_is_no_cycle():
    play = played([8] * 5)
    before = forecast(play)
    assert forecast(play.say("transmit, correction")) == before


def test_the_forecast_knows_the_hands_and_the_house_rules():
    plain = forecast(played([10] * 5))
    assert forecast(played([10] * 5).say("goal is three")).likely < 0.75 * plain.likely
    assert forecast(played([10] * 5).say("last transmission")).late < 22
    assert forecast(emptied()).late < 15


def test_mementos_that_were_never_entered_still_bring_the_end_nearer():
    unbooked = Play().say(", ".join(["out"] * 20))
    assert forecast(unbooked).likely < forecast(Play()).likely / 2


@pytest.mark.parametrize(
    ("slot", "advice"),
    [
        (None, []),
        (240, []),
        (145, ["time_cannot_fit", "remedy_contests"]),
        (90, ["time_cannot_fit", "remedy_goal"]),
        (10, ["time_cannot_fit"]),
    ],
)
def test_at_the_start_it_says_if_the_slot_cannot_fit_the_goal(slot, advice):
    assert keys(Timekeeper(slot, 0).at_the_start(Play("briefing").game)) == advice


def test_the_goal_suggested_for_ninety_minutes_is_two():
    *_, remedy = Timekeeper(90, 0).at_the_start(Play("briefing").game)
    assert remedy.values["command"].number == 2


def test_unasked_it_speaks_only_when_the_slot_is_at_risk_and_does_not_nag():
    game = played([10] * 5).game
    assert keys(Timekeeper(240, 0).watch(game, 57)) == []
    keeper = Timekeeper(70, 0)
    assert keys(keeper.watch(game, 57)) == ["time_short", "time_forecast", "remedy_last"]
    assert keys(keeper.watch(game, 67)) == []
    assert keys(keeper.watch(game, 80))[0] == "time_up"


def test_it_keeps_quiet_once_the_last_transmission_is_called():
    game = played([10] * 5).say("last transmission").game
    assert keys(Timekeeper(55, 0).watch(game, 57)) == []


def test_a_time_check_is_answered_with_or_without_a_slot_and_changes_nothing():
    play = played([10] * 5)
    before = play.state
    assert keys(Timekeeper(None, 0).time_check(play.game, 57)) == ["time_elapsed", "time_forecast"]
    assert keys(Timekeeper(240, 0).time_check(play.game, 57))[-1] == "time_fits"
    assert play.state == before
    play.say("goal is two")
    assert keys(Timekeeper(50, 0).time_check(play.game, 57)) == ["time_elapsed", "hint_has_won"]
