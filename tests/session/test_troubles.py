"""The disk, the devices and the program itself going wrong."""

from dataclasses import replace
from pathlib import Path

from harness.desk import Desk, pack
from radio.game import guidance
from radio.session import actions as a
from radio.session import events as e


def test_nothing_answers_a_command_until_it_is_saved():
    desk = Desk().wait().set_disk("hung").forget().type("transmit, memento").wait(1)
    assert (desk.heard(), desk.reports("state"), desk.sounds("room")) == (["transmit"], [], [])
    desk.set_disk("ok")
    assert (len(desk.reports("state")), desk.tones()) == (2, [("accepted", "room")] * 2)


def test_a_disk_that_does_not_answer_is_given_up_on_aloud_and_play_goes_on():
    desk = Desk().wait().set_disk("hung").forget().type("transmit").wait(20).type("memento")
    assert [tone for tone, _ in desk.tones()] == ["trouble", "accepted", "accepted"]
    assert desk.wait().lines()[0] == "trouble_saving"
    assert desk.set_disk("ok").replayed().game.state.step == "contest"


def test_a_disk_that_comes_and_goes_is_spoken_of_seldom():
    desk = Desk("march")
    for _ in range(5):
        desk.set_disk("full").type("over").wait(30).set_disk("ok")
    assert [tone for tone, _ in desk.tones()].count("trouble") == 1
    assert sum("Cannot save" in note.text for note in desk.of(a.Note)) == 5


def test_a_warning_outlasts_the_commands_that_follow_it():
    assert "trouble_saving" in Desk("march").set_disk("full").type("over, over, out").wait().lines()


def test_a_story_waits_for_its_speaker_and_starts_the_sentence_again():
    desk = Desk(headset=True).type("transmit").until("a middle").device("room", "lost")
    assert not desk.forget().wait().sounds("room")
    assert desk.device("room", "back").wait().beats("room")[0].text == "It has a middle."


def test_private_lines_wait_for_the_headset_and_its_loss_is_told_in_the_room():
    desk = Desk(headset=True).type("transmit, bravo takes delta").wait().device("mic", "silent")
    desk.forget().device("headset", "lost").type("status").wait()
    assert (desk.lines("room"), desk.lines("headset")) == (["mic_silent", "headset_lost"], [])
    assert "status_hand" in desk.device("headset", "back").wait().lines("headset")


def test_the_voice_stands_in_for_a_recording_that_cannot_be_played():
    story = replace(pack().stories["s0"], recording=Path("s0.mp3"))
    desk = Desk(words=replace(pack(), stories={"s0": story}))
    desk.bad_recordings.add(story.recording)
    desk.type("transmit").wait()
    said = [fields["text"] for fields in desk.reports("said") if fields["line"] == "s0"]
    assert said == ["Story 0 begins.", "It has a middle.", "It comes to an end."]


def test_a_fault_in_a_command_is_logged_and_the_next_is_obeyed(monkeypatch):
    monkeypatch.setattr(guidance, "status", None)
    desk = Desk().type("status, transmit").wait()
    assert [type(log.error) for log in desk.of(a.Log)] == [TypeError]
    assert ("trouble_command" in desk.lines(), desk.saved.game.state.step) == (True, "story")


def test_a_fault_that_keeps_coming_back_is_told_once_a_minute():
    desk = Desk()
    for _ in range(100):
        desk.send(e.Failed(ValueError())).wait(1)
    assert len(desk.of(a.Log)) == 2


def test_a_question_during_the_last_words_is_no_fault():
    desk = Desk("debrief").type("over and out, confirm, what now").wait()
    assert (desk.of(a.Log), desk.session.ended) == ([], True)


def test_a_sentence_that_went_with_the_old_outputs_is_not_waited_for():
    desk = Desk().wait().device("mic", "silent").until("silent").forget()
    desk.playing.clear()
    assert desk.send(e.Rewired(desk.equipment)).wait().session.idle
    assert desk.lines() == ["mic_silent"]
