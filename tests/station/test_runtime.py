"""The runtime's own duties: slow and failing speech, and sound on either side of a loss."""

from dataclasses import replace

import numpy as np
import pytest

from harness.synthetic import RATE, say, silence
from radio.journal import Journal
from radio.packs import load_pack
from radio.programmes.practice.rehearsal import Rehearsal
from radio.runtime.config import Config
from radio.runtime.display import Display, Screen
from radio.runtime.station import Station
from radio.session.actions import Report
from radio.sound import Notice, Tick
from radio.sound.files import FileInput, FileRig
from tests.running import Track, events, patched, radio, short_pack, write_wav


class Unplugged(FileRig):
    """The microphone goes and comes back at `when`, and misses nothing that is in the file."""

    def __init__(self, path, when):
        super().__init__(FileInput(path), None)
        self._when = when

    def tick(self, hold=False):
        tick = super().tick()
        if self.now < self._when:
            return tick
        self._when = np.inf
        return Tick(tick.mic, None, (Notice("mic", "lost"), Notice("mic", "back")))


class Heard(Display, list):
    def show(self, item, t):
        if isinstance(item, Report) and item.kind == "heard":
            self.append(item.fields["text"])


@pytest.mark.slow
def test_a_command_from_before_a_lost_microphone_is_not_obeyed_after_it(tmp_path):
    first = say("status")
    file = write_wav(tmp_path / "mic.wav", silence(1), first, silence(2), say("over"), silence(1))

    def heard(lost_at):
        config, shown = Config(mute=True, listen=file), Heard()
        with (
            Screen(shown) as screen,
            Station(config, screen, stand_in=lambda wiring: Unplugged(file, lost_at)) as station,
        ):
            station.run(Rehearsal(load_pack(), 1, ""), Journal(None))
        return shown

    assert heard(np.inf) == ["status", "over"]
    assert heard(1 + len(first) / RATE - 0.05) == ["over"]


@pytest.mark.slow
def test_a_device_that_one_programme_lost_is_still_lost_for_the_next(tmp_path):
    class Gone(FileRig):
        notices = (Notice("mic", "lost"),)

        def tick(self, hold=False):
            notices, self.notices = self.notices, ()
            return replace(super().tick(), notices=notices)

    class Devices(Display, list):
        def show(self, item, t):
            if isinstance(item, Report) and item.kind == "device":
                self.append(item.fields["what"])

    file, shown = write_wav(tmp_path / "mic.wav", silence(1)), Devices()
    config, rig = Config(mute=True, listen=file), Gone(FileInput(file), None)
    with Screen(shown) as screen, Station(config, screen, stand_in=lambda wiring: rig) as station:
        for _ in range(2):
            station.run(Rehearsal(load_pack(), 1, ""))
    assert shown == ["lost", "lost"]


@pytest.mark.slow
def test_any_fault_in_speaking_is_logged_and_play_goes_on(tmp_path, monkeypatch, radio_home):
    monkeypatch.setattr("radio.speaking.processing.finish", None)
    flags = ("--from", "reception", "--typed", "--record", tmp_path, "--pack", short_pack(tmp_path))
    game = events("play", *flags, "--voice", "system", typed="transmit, bravo takes delta")
    assert (game.state["hands"]["bravo"], "ladle" in game.lines()) == (["delta"], True)
    assert "TypeError" in (radio_home / "faults.log").read_text()


@pytest.mark.slow
def test_a_recording_is_decoded_once_and_never_on_the_listening_thread(tmp_path, monkeypatch):
    code = """
        import sys, threading
        from radio.sound import audiofile
        def read_audio(*args, read=audiofile.read_audio):
            print("decoded on", threading.current_thread().name, file=sys.stderr)
            return read(*args)
        audiofile.read_audio = read_audio
    """
    patched(tmp_path, monkeypatch, code)
    pack = short_pack(tmp_path)
    write_wav(pack / "ladle.wav", say("The cook lost his ladle.", "en-us"))
    (pack / "ladle.txt").write_text("---\nrecording: ladle.wav\n---\nThe cook lost his ladle.")
    flags = ("--from", "transmission", "--pack", pack, "--voice", "system", "--record", tmp_path)
    run = radio("play", *flags, "--typed", "--json")
    assert (run.err.count("decoded on"), "MainThread" in run.err) == (1, False)
    assert run.events.lines().count("ladle") == 1


@pytest.mark.slow
def test_the_way_out_is_quieter_than_the_story_and_alone_in_the_room(tmp_path):
    flags = ("--from", "transmission", "--pack", short_pack(tmp_path), "--record", tmp_path)
    game = events("play", *flags, "--typed", "--voice", "system", typed="cut cut, out, what now")
    room, story = Track(tmp_path / "room.wav"), game.of("said")[game.lines().index("ladle")]["t"]
    way_out = game.after("what now").of("said")
    assert {event["line"] for event in way_out} == {"stopped"}
    began = way_out[1]["t"]
    assert -40 < room.level(began, began + 1) < room.level(story, story + 1) - 6
    assert not room.between(began - 0.1, began - 0.05).any()  # no static between its sentences
