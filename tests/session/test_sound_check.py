"""The sound check's drill, and the takes that it hands over to be learnt."""

from unittest.mock import Mock

from harness.desk import Desk, pack
from radio.game.state import CODES
from radio.programmes.sound_check.dialogue import Choices, SoundCheck
from radio.programmes.sound_check.drill import FURTHER, Score, commands_for
from radio.session import actions as a
from radio.session import events as e
from radio.session.script import Script

SCRIPT = Script(pack(), CODES[:4])
DRILL = [SCRIPT.book.word(one).lower() for one in (*commands_for(CODES[:4]), *FURTHER)]


def check(said, wait=0.5, **equipment):
    bench = Mock(**{"alike.return_value": [], "save_voice.return_value": a.Note("")})
    bench.compare.return_value = [Score("whisper", "tiny", 1, 0, 0.1, ())], []
    choices = Choices(a.Rewire(None, None), None, None, [], test=False)
    desk = Desk(**equipment).forget().run(SoundCheck(SCRIPT, CODES[:4], choices, bench))
    for words in said:
        while desk.playing:
            desk.wait(0.1)
        if not bench.compare.called:
            desk.wait(wait).say(words)
    seconds = desk.now
    desk.send(e.InputEnded()).wait()
    return desk, bench.save_voice.call_args.args[1], seconds


def test_a_missed_take_keeps_its_label_and_another_command_does_not():
    _, takes, _ = check(["mumble", "out", *DRILL[2:]])
    assert [take.label for take in takes] == ["transmit", None, *DRILL[2:]]
    assert all(DRILL.count(word) == 2 for word in ("over", "out", "transmit", "trade"))


def test_a_slow_operator_is_asked_for_fewer():
    _, takes, seconds = check(DRILL, wait=6)
    assert 10 < len(takes) < len(DRILL) and seconds < 125  # on the desk's own clock


def test_a_file_of_the_first_ten_is_asked_for_no_more():
    desk, takes, _ = check(DRILL[:10], realtime=False)
    assert len(takes) == sum(beat.line.key == "check_say" for beat in desk.beats()) == 10
    assert "check_further" not in desk.lines()


def short_check(**choices):
    bench = Mock(**{"alike.return_value": [], "compare.return_value": ([], [])})
    choices = Choices(a.Rewire(None, None), "room", None, test=False, short=True, **choices)
    return Desk().forget().run(SoundCheck(SCRIPT, CODES[:4], choices, bench))


def test_the_short_check_gives_up_on_silence():
    desk = short_check(candidates=[], outputs=False).wait()
    assert (len(desk.reports("checked")), desk.lines()[-1]) == (3, "check_nothing")


def test_the_short_check_asks_again_about_an_output_that_he_answered():
    desk = short_check(candidates=[("usb", "USB")], ears=False)
    desk.send(e.Rewired(desk.equipment, "")).wait(6).say().until("did not understand").say("yes")
    assert desk.of(a.Rewire)[-1] == a.Rewire("room", "usb")


def test_an_output_for_the_room_only_is_not_offered_as_the_headset():
    outputs = [("socket", "Socket"), ("usb", "USB")]
    desk = short_check(candidates=outputs, room_only=["socket"], ears=False)
    desk.send(e.Rewired(desk.equipment, "")).wait(6).say("yes")
    assert desk.of(a.Rewire) == [a.Rewire("usb", None), a.Rewire("room", "usb")]
