"""What waits for what. The engine is a stand-in, held at gates that the tests open."""

import threading
import wave
from collections import defaultdict
from queue import SimpleQueue

import numpy as np
import pytest

from radio.errors import RadioError
from radio.sound import audiofile
from radio.sound.samples import RATE
from radio.speaking import BadRecording, Speech, processing
from radio.speaking.cache import Cache
from radio.speaking.pool import VoicePool
from radio.speaking.worker import Worker
from radio.text.pronunciation import Pronunciation

DEADLINE = 60
OVER, OUT = Speech("Over."), Speech("Out.")


class Gates:
    """Every step passes, unless a test holds it."""

    def __init__(self):
        self._held = {}
        self._reached = defaultdict(threading.Event)
        self.spoken = SimpleQueue()

    def hold(self, step):
        self._held[step], self._reached[step] = threading.Event(), threading.Event()

    def reach(self, step):
        self._reached[step].set()
        if step in self._held:
            self._held[step].wait(2 * DEADLINE)

    def reached(self, step):
        return self._reached[step].wait(DEADLINE)

    def open(self):
        for gate in self._held.values():
            gate.set()


@pytest.fixture
def gates(voice, monkeypatch):
    gates = Gates()

    def speak(worker, order, demand):
        gates.reach(order.text)
        gates.spoken.put(order.text)
        return np.sin(np.arange(RATE // 4, dtype=np.float32) / 4)

    monkeypatch.setattr(Worker, "load", lambda worker: gates.reach("load"))
    monkeypatch.setattr(Worker, "speak", speak)
    yield gates
    gates.open()


@pytest.fixture
def recorded(tmp_path):
    tone = 300 * np.sin(2 * np.pi * 1000 * np.arange(44100) / 44100)
    with wave.open(str(tmp_path / "quiet.wav"), "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(tone.astype("<i2").tobytes())
    return Speech("Recorded.", recording=tmp_path / "quiet.wav")


def watch(monkeypatch, owner, name, before):
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *a, **k: (before(), real(*a, **k))[1])


def test_no_work_is_done_on_the_callers_thread(gates, voice, recorded, monkeypatch):
    threads = defaultdict(list)
    work = {"spoken": Pronunciation, "get": Cache, "finish": processing, "read_audio": audiofile}
    for name, owner in work.items():
        watch(monkeypatch, owner, name, lambda n=name: threads[n].append(threading.get_ident()))
    renderer = voice("system")
    renderer.prepare([OUT, recorded])
    for speech in (OVER, OVER, recorded):
        renderer.render(speech).result(DEADLINE)
    assert threads.keys() == work.keys()
    assert not any(threading.get_ident() in used for used in threads.values())
    assert len(threads["read_audio"]) == 1


@pytest.mark.parametrize("step", ["load", "Out.", "decode"])
def test_a_cached_line_waits_for_nothing_else(gates, voice, recorded, monkeypatch, step):
    first = voice("system").render(OVER).result(DEADLINE)
    watch(monkeypatch, audiofile, "read_audio", lambda: gates.reach("decode"))
    gates.hold(step)
    renderer = voice("system")
    slow = renderer.render(recorded if step == "decode" else OUT)
    assert gates.reached(step)
    assert np.array_equal(renderer.render(OVER).result(DEADLINE), first)
    assert not slow.done()


def test_lines_are_synthesised_in_the_order_asked_and_a_cancelled_one_is_not(gates, voice):
    gates.hold("load")
    renderer = voice("system")
    futures = [renderer.render(Speech(text)) for text in ("One.", "Two.", "Three.")]
    assert futures[1].cancel()
    gates.open()
    futures[2].result(DEADLINE)
    assert [gates.spoken.get_nowait() for _ in range(2)] == ["One.", "Three."]


def test_a_recording_is_levelled_and_waits_for_no_model(gates, voice, recorded):
    gates.hold("load")
    samples = voice("system").render(recorded).result(DEADLINE)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 1000
    assert samples.std() == pytest.approx(0.1, rel=0.1)


@pytest.mark.parametrize("fault", ["not audio", "cut off", "silent", "Could not read"])
def test_a_recording_that_cannot_be_played_fails_with_the_notice(gates, voice, recorded, fault):
    file, whole = recorded.recording, recorded.recording.read_bytes()
    damaged = {
        "not audio": b"not sound",
        "cut off": whole[:9000],
        "silent": whole[:44].ljust(len(whole), b"\0"),
    }
    file.unlink()
    if fault in damaged:
        file.write_bytes(damaged[fault])
    renderer = voice("system")
    with pytest.raises(BadRecording, match=f"The voice stands in.*{fault}") as raised:
        renderer.render(recorded).result(DEADLINE)
    assert file.name in str(raised.value)
    assert renderer.notices() == []


def test_an_error_fails_its_own_line_and_no_other(gates, voice, monkeypatch):
    renderer = voice("system")
    with monkeypatch.context() as patch:
        patch.setattr(Cache, "get", lambda cache, key: 1 / 0)
        assert isinstance(renderer.render(OVER).exception(DEADLINE), ZeroDivisionError)
    assert len(renderer.render(OVER).result(DEADLINE))


def test_closing_settles_every_line_wherever_it_is(gates, voice, recorded, monkeypatch):
    watch(monkeypatch, audiofile, "read_audio", lambda: gates.reach("decode"))
    gates.hold("decode")
    gates.hold("Over.")
    renderer = voice("system")
    waiting = [renderer.render(speech) for speech in (recorded, OVER)]
    assert gates.reached("Over.")
    watch(monkeypatch, Cache, "get", lambda: gates.reach("disk"))
    gates.hold("disk")
    waiting += [renderer.render(OUT) for _ in range(2)]
    renderer.close()
    assert all(future.cancelled() for future in waiting)
    with pytest.raises(RadioError, match="closed"):
        renderer.render(OVER).result(DEADLINE)


def test_lines_that_were_rendered_ahead_do_not_keep_a_heavy_voice_loaded(
    kokoro, gates, voice, monkeypatch
):
    stopped = threading.Event()
    monkeypatch.setattr(VoicePool, "is_rendered", lambda pool, speech: True)
    monkeypatch.setattr(Worker, "stop", lambda worker: stopped.set())
    monkeypatch.setattr("radio.speaking.renderer.IDLE", 10 * DEADLINE)  # no lull is that long
    voice("storyteller").prepare([OVER])
    assert stopped.wait(DEADLINE)


def test_a_heavy_voice_is_loaded_only_for_a_line_and_gives_its_memory_back(
    kokoro, gates, voice, monkeypatch
):
    steps = SimpleQueue()
    monkeypatch.setattr("radio.speaking.renderer.IDLE", 0.01)
    monkeypatch.setattr(Worker, "load", lambda worker: steps.put("load"))
    monkeypatch.setattr(Worker, "stop", lambda worker: steps.put("stop"))
    renderer = voice("storyteller")
    assert steps.get(timeout=DEADLINE) == "stop"
    renderer.render(OVER).result(DEADLINE)
    assert "load" in iter(lambda: steps.get(timeout=DEADLINE), None)
    assert steps.get(timeout=DEADLINE) == "stop"


@pytest.mark.parametrize(
    ("speeches", "guesses", "first"),
    [
        ([OVER], [], "load"),
        ([], [OVER], "stop"),
        ([], [Speech("It rained.", pace="story")], "load"),
    ],
)
def test_a_heavy_voice_is_loaded_for_a_coming_line_or_a_story_but_for_no_other_guess(
    kokoro, gates, voice, monkeypatch, speeches, guesses, first
):
    steps = SimpleQueue()
    monkeypatch.setattr("radio.speaking.renderer.IDLE", 10 * DEADLINE)
    monkeypatch.setattr(Worker, "load", lambda worker: steps.put("load"))
    monkeypatch.setattr(Worker, "stop", lambda worker: steps.put("stop"))
    voice("storyteller").prepare(speeches, guesses)
    assert steps.get(timeout=DEADLINE) == first
