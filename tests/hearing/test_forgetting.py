"""How long the room's sound stays in memory. The tests search everything that can be reached."""

import gc
import types

import numpy as np
import pytest

from harness.desk import Desk, pack
from harness.synthetic import RATE, say
from radio.heard import Heard
from radio.hearing import Listener
from radio.hearing.audio.tape import Tape
from radio.programmes.practice.retelling import Retelling
from radio.programmes.questions.answering import no_ears
from radio.runtime.listening import HELD, Ears
from radio.session import actions as a
from radio.session.script import Script
from radio.sound import Tick
from tests.hearing.rooms import scene
from tests.session.test_sound_check import DRILL, check

BLOCK = RATE // 10
SECRET = "I have never told anybody this before."
CHATTER = "We walked all night by the river and nobody knew the way"


@pytest.fixture(autouse=True)
def no_transcripts(monkeypatch):
    """The desk's own transcriber takes words for sound."""
    monkeypatch.setattr("harness.desk.transcribe", no_ears)


def play(desk, ears, sound, static=0.0):
    """Sound goes through real ears to the desk's session, and its actions go back to them."""
    noise = np.random.default_rng(1)
    for block in np.split(sound, range(BLOCK, len(sound), BLOCK)):
        for hold in desk.of(a.Hold)[-1:]:
            ears.hold(hold.seconds)
        live = desk.expected
        ears.listener.expect(live.grammar, live.paraphrases)
        played = noise.normal(0, static, len(block)).astype(np.float32)
        desk.send(*ears.hear(Tick(block.copy(), played), desk.wait(len(block) / RATE).now))


def holds(speech, *roots):
    """Whether the loudest moment of `speech` is in any array that the roots lead to."""
    peak = np.abs(speech).argmax()
    shape = np.diff(speech[peak - 8 : peak + 8])  # the listener takes away a constant
    seen, found = set(), list(roots)
    while found:
        one = found.pop()
        if id(one) in seen or isinstance(one, type | types.ModuleType):
            continue
        seen.add(id(one))
        if isinstance(one, types.FunctionType):
            found += one.__closure__ or ()
        elif not isinstance(one, np.ndarray):
            found += gc.get_referents(one)
        elif isinstance(one.base, np.ndarray):
            found.append(one.base)
        elif one.dtype == np.float32 and _contains(np.diff(one.ravel()), shape):
            return True
    return False


def _contains(steps, shape):
    places = np.flatnonzero(np.abs(steps[: -len(shape)] - shape[0]) < 1e-3)
    for n, step in enumerate(shape):
        places = places[np.abs(steps[places + n] - step) < 1e-3]
    return len(places) > 0


def unbroken(seconds):
    """Talk with no pause that would end an utterance."""
    return np.resize(say(CHATTER, "en-us"), round(seconds * RATE))


def test_a_cut_is_erased_as_its_sound_leaves_the_tape():
    tape = Tape(4, unit=2)
    tape.add(np.arange(1, 8, dtype=np.float32))
    cut, early = tape.cut(1, 3), tape.cut(-1, 1)
    assert (cut.tolist(), early.tolist()) == ([3, 4, 5, 6], [0, 0, 1, 2])
    tape.add(np.arange(8, 12, dtype=np.float32))
    assert (cut.tolist(), early.tolist()) == ([0, 4, 5, 6], [0, 0, 0, 0])
    late = tape.cut(0, 9)
    assert late.tolist() == list(range(4, 12))
    tape.erase()
    assert not (cut.any() or late.any() or len(tape.cut(0, 9)))


@pytest.mark.parametrize("static", [0.0, 0.01])
def test_talk_is_gone_after_half_a_minute_of_quiet(whisper, static):
    desk, ears, secret = Desk().type("transmit").wait(), Ears(Listener(whisper)), say(SECRET)
    play(desk, ears, scene(secret), static)
    assert holds(secret, desk, ears)
    play(desk, ears, scene(HELD))
    assert not holds(secret, desk, ears)


def test_it_is_gone_as_soon_in_talk_that_never_pauses(whisper):
    desk, ears = Desk().type("transmit").wait(), Ears(Listener(whisper))
    secret = say(SECRET, "en-us")
    play(desk, ears, np.concatenate([scene()[: RATE // 2], secret, unbroken(HELD)]))
    assert ears.talking and not holds(secret, desk, ears)


def test_a_lost_microphone_leaves_nothing_behind(whisper):
    desk, ears, secret = Desk().type("transmit").wait(), Ears(Listener(whisper)), scene(say(SECRET))
    play(desk, ears, secret)
    ears.restart()
    assert not holds(secret, desk, ears)


def test_a_retelling_is_held_whole_through_a_stop_until_it_is_assessed(whisper):
    ears, secret, told = Ears(Listener(whisper)), say(SECRET, "en-us"), []

    def transcribe(talk):
        told.append(holds(say(SECRET, "en-us"), talk))
        return "Story."

    desk = Desk().run(Retelling(Script(pack()), pack().stories["s0"], transcribe)).wait()
    play(desk, ears, scene(np.concatenate([secret, unbroken(HELD)]), 1.0, hiss=1e-4))
    aside = scene(say("Is anybody hurt?"))
    play(desk.type("stand by"), ears, np.concatenate([aside, scene(HELD)]))
    desk.type("resume, out")
    assert told == [True] and not holds(secret, desk, ears)


def test_the_sound_check_has_its_own_copy_of_each_take(monkeypatch):
    sounds = []

    def say_it(desk, words):
        sounds.append(np.ones(4, np.float32))
        return desk.send(Heard(desk.now, desk.now, words, sure=True, sound=sounds[-1]))

    monkeypatch.setattr(Desk, "say", say_it)
    _, takes, _ = check(DRILL[:10], realtime=False)
    for sound in sounds:
        sound[:] = 0
    assert len(takes) == 10 and all(take.said.sound.all() for take in takes)
