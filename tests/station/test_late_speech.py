"""What the room hears while a sentence is still being rendered."""

from concurrent.futures import Future
from types import SimpleNamespace

import numpy as np
import pytest

from harness.desk import Desk
from radio.runtime.playout import Playout
from radio.session import actions as a
from radio.session.lines import Beat, Line
from radio.session.output import FAINT
from radio.sound import RATE, Mixer


class Room:
    """A real mixer with no static, and a sentence that is not ready."""

    def __init__(self):
        self.sentence = Future()
        self.rig = SimpleNamespace(room=Mixer(), headset=None, now=0.0, realtime=True)
        self.rig.working = lambda channel: True
        voice = SimpleNamespace(render=lambda speech: self.sentence, notices=list, squelch=False)
        self.playout = Playout(self.rig, voice, pytest.fail)
        self.playout.perform(a.Play(1, Beat(Line("Wait."), "room", "Wait."), FAINT))

    def loudness_after(self, seconds):
        for _ in range(round(10 * seconds)):
            self.playout.progress()
            self.rig.now += 0.1
            block = self.rig.room.render(RATE // 10)
        return block.std()


@pytest.mark.parametrize("ending", ["ready", "cancelled", "stopped"])
def test_static_covers_a_late_sentence_and_goes_when_the_wait_ends(ending):
    room = Room()
    assert room.loudness_after(0.2) == 0
    assert room.loudness_after(2) > 0.001
    if ending == "ready":
        room.sentence.set_result(np.zeros(100, np.float32))
    else:
        room.playout.perform(a.Cancel(1))
    if ending == "stopped":
        room.playout.perform(a.Silence())
    assert room.loudness_after(0.2 if ending == "stopped" else 3) < 1e-5


@pytest.mark.parametrize(("commands", "cover"), [("transmit", FAINT), ("static off, transmit", 0)])
def test_there_is_no_cover_at_a_table_that_has_turned_the_static_off(commands, cover):
    plays = Desk().wait().forget().type(commands).wait().of(a.Play)
    assert {play.cover for play in plays if play.beat.line.pace == "story"} == {cover}
