"""Spoken counts, lengths and goals, through the real ears and in synthetic voices."""

from functools import cache

import numpy as np
import pytest

from harness.desk import Desk, pack
from harness.synthetic import BRYCE, RATE, coughs, say, silence
from radio.hearing import open_listener
from radio.programmes.set_up.dialogue import SetUpQuestions
from radio.runtime.listening import Ears
from radio.sound import Tick

pytestmark = pytest.mark.slow

BLOCK = RATE // 10


@cache
def listener():
    return open_listener("whisper")


def answered(typed, *sounds, call_sign=""):
    """The plan after some typed answers, and then these sounds."""
    ears = Ears(listener())
    ears.restart()
    questions = SetUpQuestions(
        pack(), None, headset=False, check=False, call_sign=call_sign, transcribe=ears.transcribe
    )
    desk = Desk(call_sign=call_sign).run(questions).type(typed).wait(16)
    sound = np.concatenate([silence(1), *sounds, silence(3)])
    for start in range(0, len(sound), BLOCK):
        live = desk.wait(BLOCK / RATE).expected
        ears.listener.expect(live.grammar, live.paraphrases)
        desk.send(*ears.hear(Tick(sound[start : start + BLOCK], None), desk.now))
    return questions.plan


@pytest.mark.parametrize(
    ("answer", "minutes"),
    [
        ("two hours", 120),
        ("a hundred and twenty minutes", 120),
        ("two hours and a quarter", 135),
        ("one hour forty five", 105),
        ("three or four hours", 180),
        ("until ten", None),
        ("two days", None),
    ],
)
def test_a_length_is_heard_whole(answer, minutes):
    plan = answered("four", say(answer, BRYCE))
    assert (plan.minutes, plan.asking == "slot") == (minutes, minutes is None)


def test_a_pause_does_not_end_a_length():
    sounds = say("two hours", BRYCE), silence(0.7), say("and a half", BRYCE)
    assert answered("four", *sounds).minutes == 150


def test_a_no_waits_for_the_goal_that_follows_it():
    sounds = say("no", BRYCE), silence(0.6), say("make it three", BRYCE)
    assert answered("four, 90", *sounds).table.goal == 3


def test_a_cough_is_no_length():
    assert answered("four", coughs(2)).asking == "slot"
