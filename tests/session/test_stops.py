"""A stop holds, whatever happens in it, and the operator can always find the way out."""

import pytest

from harness.desk import Desk, pack
from radio.session import actions as a
from radio.session import events as e
from tests.session.table import in_play
from tests.session.test_no_operator import Alone

STOPS = pytest.mark.parametrize("stop", ["cut cut", "stand by"])


def in_a_story(**equipment):
    return Desk(**equipment).type("transmit").until("a middle")


def stories(desk):
    return [key for key in desk.lines() if key in desk.pack.stories]


@STOPS
def test_a_stop_silences_the_room_and_resume_starts_the_sentence_again(stop):
    desk = in_a_story().forget().say(stop).wait()
    assert desk.of(a.Silence) and not desk.sounds("room") and not desk.playing
    desk.say("resume")
    assert (desk.beats()[0].text, desk.static > 0) == ("It has a middle.", True)


@STOPS
def test_a_stop_outlasts_a_restart_which_says_only_how_to_end_it(stop):
    desk = in_a_story().say(stop).forget().restart().wait().restart().wait()
    assert all(play.beat.line.way_out for play in desk.sounds("room"))
    assert [beat.text for beat in desk.beats("room")].count("Say resume to go on.") == 2
    desk.say("resume").wait()
    told = [beat.text for beat in desk.beats() if beat.line.pace == "story"]
    assert told == ["It has a middle.", "It comes to an end."]
    assert "resumed" in desk.forget().restart().lines()


def test_going_on_with_a_cut_game_on_another_day_changes_the_story():
    desk = in_a_story().say("cut cut")
    (cut,) = stories(desk)
    assert not stories(desk.forget().restart(another_sitting=True).wait())
    (told,) = stories(desk.type("resume").wait())
    assert told != cut
    assert "resumed" in desk.forget().restart().lines()


@pytest.mark.parametrize("headset", [False, True])
def test_trouble_in_a_stop_waits_for_resume(headset):
    desk = in_a_story(headset=headset).set_disk("full").forget().say("cut cut", seconds=0.1)
    desk.device("mic", "silent").wait()
    assert not desk.sounds("room") + desk.sounds("headset")
    assert any("Cannot save" in note.text for note in desk.of(a.Note))
    assert desk.say("resume").wait().lines()[:3].count("trouble_saving") == 1
    assert "mic_silent" in desk.lines()


def test_a_notice_that_is_out_of_date_by_then_is_not_said():
    desk = in_a_story().say("stand by").device("mic", "lost").device("mic", "back")
    assert "mic_lost" not in desk.say("resume").wait().lines()


@pytest.mark.parametrize(
    "after",
    [
        "skip story, resume, correction, correction, transmit",
        "skip story, resume, correction, say again, memento, correction",
        "resume, skip story, correction",
        "resume, correction, transmit",
        "resume, out, correction, out, transmit",
        "resume, memento, correction, out, transmit",
        "resume, bravo takes delta, correction, out, transmit",
        "skip story, resume" + ", out, transmit" * 12,
    ],
)
@pytest.mark.parametrize("restarts", [False, True])
def test_a_story_that_was_cut_is_never_told_again(after, restarts):
    desk = in_a_story().say("cut cut")
    (cut,) = stories(desk)
    first, second, *rest = after.split(", ")
    desk.type(first).forget()
    for command in [second, *rest]:
        desk.type(command)
        desk = (desk.restart() if restarts else desk).wait()
    assert desk.heard() == [second, *rest]
    assert stories(desk) and cut not in stories(desk)


def test_a_skip_that_was_a_slip_can_still_be_taken_back():
    desk = in_a_story()
    first = stories(desk)
    assert stories(desk.type("skip story").forget().type("correction").wait()) == first


def test_when_every_story_has_been_cut_none_is_told():
    desk = in_a_story(words=pack(1)).say("cut cut").forget().type("skip story, resume").wait()
    assert ("story_none_left" in desk.lines(), stories(desk)) == (True, [])
    assert desk.restart().type("bravo takes delta").reports("state")[-1]["deck"] == 23


@STOPS
@pytest.mark.parametrize("attempt", ["memento", "what now", "status", None])
def test_with_a_headset_anything_but_resume_gets_the_way_out(stop, attempt):
    desk = in_a_story(headset=True).say(stop).wait().forget().say(attempt).wait()
    assert "Say resume to go on." in [beat.text for beat in desk.beats("headset")]
    assert not desk.sounds("room")


def test_a_long_talk_in_a_stop_is_not_nagged():
    desk = in_a_story(headset=True).say("cut cut").forget()
    for _ in range(200):
        desk.say(seconds=3)
    assert 2 <= sum(beat.word == 0 for beat in desk.beats()) <= 8
    assert desk.wait(20).forget().say("carry on").wait().beats("headset")


@STOPS
@pytest.mark.parametrize("lost", [False, True], ids=["one speaker", "a lost headset"])
def test_with_one_speaker_only_what_now_gets_an_answer(stop, lost):
    desk = in_a_story(headset=lost).say(stop)
    if lost:
        desk.device("headset", "lost")
    desk.wait().forget().say("memento").say().type("status, nonsense").press("left").wait()
    assert not desk.sounds("room")
    desk.say("what now").wait()
    assert all(play.beat.line.way_out for play in desk.sounds("room"))
    assert len(desk.lines("room")) == 1
    assert "Say resume to go on." in [beat.text for beat in desk.beats("room")]


def test_a_stop_does_not_wait_for_the_disk_and_is_not_undone_by_an_earlier_resume():
    desk = in_a_story().set_disk("hung").type("stand by, resume, memento").forget()
    desk.type("cut cut")
    assert desk.of(a.Silence) and not desk.playing
    desk.wait().set_disk("ok").wait()
    assert not desk.sounds("room")
    assert desk.replayed().options.mode == "cut"


def test_a_command_that_a_stop_overtakes_is_reported_as_refused():
    desk = in_a_story().set_disk("hung").forget().type("memento, bravo takes delta, stand by")
    desk.wait(1).set_disk("ok").wait()
    assert desk.heard() == ["memento", "stand by"]
    assert [fields["text"] for fields in desk.reports("refused")] == ["bravo takes delta"]


@pytest.mark.parametrize("text", ["All right, resume.", "Sunray, resume please", "resume, resume!"])
def test_a_filler_or_the_call_sign_may_go_with_the_word_that_ends_a_safety_stop(text):
    desk = in_a_story(call_sign="sunray").type("cut cut").forget()
    assert desk.send(e.Typed(text)).heard() == ["resume"]


def test_a_safety_stop_counts_at_the_end_of_a_line_of_any_length():
    line = "this is not all right " * 60 + "cut cut"
    assert in_a_story().forget().send(e.Typed(line)).heard() == ["cut cut"]
    assert in_a_story().forget().press(*line, "c-m", gap=0).heard() == ["cut cut"]


def test_only_a_plain_yes_confirms_a_strangers_resume_after_a_safety_stop():
    desk = in_play().type("transmit, cut cut").forget().says("zed", "resume")
    assert not desk.says("zed", "okay, go ahead, sure, yes?", loose=True).heard()
    assert desk.says("zed", "yes").heard() == ["yes", "resume"]


def test_a_break_that_is_still_being_saved_does_not_soften_a_safety_stop():
    desk = in_a_story().set_disk("hung").type("memento, stand by, cut cut").forget()
    desk.set_disk("ok").type("carry on").wait()
    assert not desk.sounds("room")
    assert not any("standing_by" in record for _, record in desk.on_disk)


def test_a_muted_microphone_pauses_a_game_that_the_set_runs_until_it_is_back():
    desk = Alone().at("turns")
    first = desk.speaker()
    assert desk.device("mic", "silent").wait(3600).lines("room") == ["mic_silent_pause"]
    assert desk.speaker() == first
    assert desk.device("mic", "back").wait(45).speaker() != first


def test_the_set_does_not_take_over_the_room_with_a_microphone_that_is_already_muted():
    desk = in_play().device("mic", "silent").wait().forget().type("going out").wait()
    assert desk.lines("room") == ["mic_silent_pause"]
    assert desk.session.lost == [e.DeviceChanged("mic", "silent")]
    assert desk.forget().type("resume").wait().lines("room")


@pytest.mark.parametrize("fault", ["lost", "silent"])
def test_a_safety_stop_while_the_pause_is_being_saved_outlasts_the_microphones_return(fault):
    desk = Alone().at("turns").set_disk("hung").device("mic", fault).type("cut cut").forget()
    assert not desk.set_disk("ok").device("mic", "back").wait().sounds("room")
