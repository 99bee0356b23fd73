"""The whole program on real streams, with a synthetic operator at the microphone."""

import os
import signal

import numpy as np
import pytest

from harness import pulse
from harness.program import Session
from harness.pulse import wait_until
from harness.synthetic import LINDA, say, silence
from radio import settings
from radio.settings import Settings
from tests.running import patched, play, short_pack, steady_voice

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not pulse.available(), reason=pulse.WHY_NOT)]

DEVICES = ("--mic", "mic", "--room", "room")
# Unlike Piper with its randomness on, it gives the same sound each time. It also costs little.
SYSTEM_VOICE = ("--voice", "system")


def speak(card, phrase):
    """The server is given all of it at once, so that a busy machine cannot put a gap into it."""
    card.speak(np.concatenate([say(phrase, LINDA), silence(0.1)]), buffer_ms=3000)


def let_the_echo_be_found(card):
    """A microphone that has just opened takes all of the set's first second of sound for echo."""
    card.speak(silence(1))


def call(card, game, phrase):
    speak(card, phrase)
    return game.wait_for("heard", patience=pulse.PATIENCE, text=phrase)


def tell(card, game, phrase):
    call(card, game, phrase)
    return game.wait_for("state")


def loud(samples):
    return np.abs(samples).max(initial=0) > 0.05


def wait_for_quiet(output):
    """Until the sentence that has begun is over."""
    wait_until(lambda: loud(output.record(0.1)), "speech")
    wait_until(lambda: not loud(output.record(1)), "the end of it")


def wait_for_silence(output):
    wait_until(lambda: not output.record(0.5).any(), "not even static")


def test_a_game_through_portaudio_with_the_speaker_in_the_microphone(tmp_path):
    with pulse.SoundCard(tmp_path / "card", loop=True) as card:
        room, env = card.listen("room"), card.env | {"RADIO_SOUND": "portaudio"}
        flags = ("--from", "transmission", "--goal", 1, "--pack", short_pack(tmp_path))
        flags += ("--seed", 1, "--voice", steady_voice(tmp_path))
        with Session("play", *flags, *DEVICES, env=env) as game:
            game.wait_for("said", line="ladle")
            call(card, game, "cut cut")
            wait_for_silence(room)
            assert not loud(room.record(1))
            tell(card, game, "resume")
            wait_until(lambda: "and say memento." in game.events.said(), "the story's end")
            wait_until(lambda: not loud(room.record(2)), "the end of the prompt")
            tell(card, game, "bravo takes bravo")
            game.wait_for("said", line="next_message")
            wait_for_quiet(room)
            state = tell(card, game, "out")
        assert (state["phase"], state["winners"]) == ("epilogue", ["bravo"])
        assert game.events.texts("heard") == ["cut cut", "resume", "bravo takes bravo", "out"]
        assert loud(room.stop())


def test_lost_devices_are_announced_and_private_lines_wait(tmp_path):
    play("transmit, bravo takes delta, static off", "--from", "reception", "--seed", 1)
    with pulse.SoundCard(tmp_path / "card") as card:
        room = card.listen("room")
        flags = ("--headset", "headset", *SYSTEM_VOICE)
        with Session("play", *DEVICES, *flags, env=card.env) as game:
            # A null sink counts as a silent microphone; let that be said first.
            game.wait_for("said", line="mic_silent")
            game.wait_for("said", line="next_awarded")
            card.remove("headset")
            game.wait_for("said", text="I am holding your lines.", channel="room")
            wait_for_quiet(room)
            tell(card, game, "status")
            wait_for_silence(room)  # after the acknowledgement, which has nowhere else to sound
            assert not loud(room.record(1.5))
            tell(card, game, "stand by")
            card.restore("headset")
            headset = card.listen("headset")
            game.wait_for("device", device="headset", what="back")
            tell(card, game, "resume")
            game.wait_for("said", line="status_hand", channel="headset")
            wait_until(lambda: loud(headset.record(0.1)), "speech in the headset")

            card.remove("mic")
            game.wait_for("said", line="mic_lost", channel="headset")
            card.restore("mic")
            game.wait_for("device", device="mic", what="back")
            game.wait_for("said", line="mic_back")
            let_the_echo_be_found(card)
            assert tell(card, game, "out")["hands"]["bravo"] == ["delta"]

            lost = game.wait_for("said", channel="room")
            card.remove("room")
            game.wait_for("said", line="room_lost", channel="headset")
            card.restore("room")
            game.wait_for("said", channel="room", line=lost["line"])
    assert set(game.events.lines("room")) == {"headset_lost", "mic_back", "reception_opens"}


def test_a_stop_is_heard_while_the_disk_and_the_screen_are_blocked(tmp_path, monkeypatch):
    blocker = tmp_path / "blocked"
    code = f"""
        import builtins, os, time
        def held(function):
            def wait(*args, **options):
                while os.path.exists({str(blocker)!r}):
                    time.sleep(0.05)
                return function(*args, **options)
            return wait
        from radio.journal import Journal
        Journal.add, builtins.print = held(Journal.add), held(print)
    """
    patched(tmp_path, monkeypatch, code)
    with pulse.SoundCard(tmp_path / "card") as card:
        room = card.listen("room")
        flags = ("--from", "reception", "--seed", 1, *DEVICES, *SYSTEM_VOICE)
        with Session("play", *flags, env=card.env) as game:
            game.wait_for("said")
            let_the_echo_be_found(card)
            blocker.touch()
            # A Reception's static never pauses, so nothing but the stop can silence the room.
            speak(card, "cut cut")
            wait_for_silence(room)
            assert not game.events.of("heard")
            blocker.unlink()
            game.wait_for("heard", text="cut cut")


def test_a_sentence_that_sleep_breaks_off_starts_again(tmp_path):
    flags = ("--from", "transmission", "--pack", short_pack(tmp_path), "--typed", *SYSTEM_VOICE)
    with pulse.SoundCard(tmp_path / "card") as card, Session("play", *flags, env=card.env) as game:
        room = card.listen("room")
        game.wait_for("said", line="ladle")
        os.kill(game.process.pid, signal.SIGSTOP)
        room.record(3)
        os.kill(game.process.pid, signal.SIGCONT)
        back = game.wait_for("device", device="room", what="back")
        *_, broken = (e for e in game.events[: game.events.index(back)] if e.get("line") == "ladle")
        assert game.wait_for("said", line="ladle")["text"] == broken["text"]


def test_a_microphone_that_falls_silent_while_the_models_load_is_reported(tmp_path, monkeypatch):
    code = """
        import time
        from radio.runtime.station import Station
        def load(self, pack, load=Station.load):
            while not self.rig._notices:
                time.sleep(0.05)
            load(self, pack)
        Station.load = load
    """
    patched(tmp_path, monkeypatch, code)
    with (
        pulse.SoundCard(tmp_path / "card") as card,
        Session("play", "--mute", env=card.env) as game,
    ):
        assert game.wait_for("device")["what"] == "silent"


def test_a_level_is_kept_to_the_microphone_that_it_was_learnt_on(tmp_path):
    settings.save(Settings(level=10.0))  # so loud that nobody at its microphone is obeyed
    with pulse.SoundCard(tmp_path / "card") as card:
        with Session("play", "--mute", env=card.env) as game:
            game.wait_for("said")
        assert settings.load() == Settings(mic="mic.monitor", level=10.0)
        settings.save(Settings(mic="Unplugged", level=10.0))
        with Session("play", "--mute", env=card.env) as game:
            game.wait_for("said")
            assert tell(card, game, "status")["phase"] == "briefing"


def test_a_killed_game_picks_its_story_up_at_the_sentence(tmp_path):
    pack = short_pack(tmp_path)
    flags = ("--from", "transmission", "--pack", pack, "--typed", *SYSTEM_VOICE)
    with pulse.SoundCard(tmp_path / "card") as card, Session("play", *flags, env=card.env) as game:
        game.wait_for("said", text="He dived in after it.")
        game.kill()
    last = [event["text"] for event in game.events.of("said")][-1]
    resumed = play()
    assert resumed.lines()[:3] == ["resumed", "in_transmission", "ladle"]
    assert resumed.texts("said")[2].startswith(last)
    assert "ladle" not in play().lines()


def test_the_sound_check_finds_the_outputs_by_voice_and_remembers_them(tmp_path):
    # Not "yes", which may fall on the machine's own and be taken for its echo.
    right = [("check_is_room", "room"), ("check_is_headset", "headset")]
    answers = dict.fromkeys(right, "affirmative")
    with pulse.SoundCard(tmp_path / "card") as card:
        with Session("check", *SYSTEM_VOICE, env=card.env) as check:
            while (said := check.wait_for("said"))["line"] != "check_opens":
                if said["text"].startswith("This is Test-"):
                    asked = said["line"], said["text"].removeprefix("This is Test-").rstrip(".")
                    let_the_echo_be_found(card)
                    speak(card, answers.get(asked, "negative"))
        assert (settings.load().room, settings.load().headset) == ("room", "headset")
        play("over")
        with Session("play", "--typed", env=card.env) as game:
            assert game.wait_for("said", line="resumed")["channel"] == "headset"
