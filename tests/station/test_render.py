"""`radio render`, and the evenings that follow it."""

import shutil
from dataclasses import replace
from difflib import SequenceMatcher
from math import inf

import numpy as np
import pytest

from radio import models, paths
from radio.errors import RadioError
from radio.packs import load_pack
from radio.programmes.evening.foreseeable import story_beats
from radio.runtime import speech_of
from radio.runtime.default_voice import default_voice
from radio.sound.audiofile import read_audio
from radio.speaking.engines.table import KOKORO
from radio.speaking.worker import EngineFailed, Worker
from tests.running import events, radio, short_pack

pytestmark = pytest.mark.slow

STORY = "The cook lost his spoon. He went in after it."


def pack_in(folder):
    folder.mkdir(parents=True)
    (folder / "spoon.txt").write_text(STORY)
    (folder / "pack.yaml").write_text("language: en-GB\nbuilt_in_stories: no\n")
    return folder


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """A pack whose evening is cut down to its story, since a whole one takes an hour."""
    monkeypatch.setattr("radio.programmes.evening.foreseeable._answers", lambda *_: [])
    monkeypatch.setattr(speech_of, "foreseeable_beats", lambda one, *_: story_beats(one.pack))
    return pack_in(tmp_path / "spoon")


@pytest.fixture
def spoken(monkeypatch):
    """The text of each take that an engine makes."""
    texts, speak = [], Worker.speak

    def watched(worker, request, demand=None):
        texts.append(request.text)
        return speak(worker, request, demand)

    monkeypatch.setattr(Worker, "speak", watched)
    return texts


@pytest.fixture
def hummed(kokoro, monkeypatch):
    """The engines hum, for tests of which voice is chosen. It lists each take's speaker."""
    speakers = []

    def hum(worker, request, demand=None):
        speakers.append(request.speaker)
        return np.sin(np.arange(4000, dtype=np.float32) / 20)

    monkeypatch.setattr(Worker, "load", lambda worker: None)
    monkeypatch.setattr(Worker, "speak", hum)
    # The hums must not reach the real cache.
    monkeypatch.setattr("radio.speaking.cache.Cache.put", lambda self, key, samples: samples)
    monkeypatch.setattr("radio.speaking.cache.Cache.get", lambda self, key: None)
    return speakers


def test_a_rendered_story_is_read_and_exported_at_any_speed_with_no_new_take(
    kokoro, whisper, pack, spoken, tmp_path
):
    run = radio("render", "--pack", pack)
    assert "All 2 sentences are ready in the voice of storyteller" in run.out
    assert "100% done" in run.err
    assert sorted(spoken) == ["He went in after it.", "The cook lost his spoon."]

    assert not radio("stories", "export", tmp_path / "phone", "--pack", pack).status
    [file] = (tmp_path / "phone").iterdir()
    heard = whisper.transcribe(np.concatenate(list(read_audio(file))))
    assert SequenceMatcher(None, f"Spoon. {STORY}", heard.strip()).ratio() > 0.9, heard
    events("practice", "--pack", pack, "--typed", "--record", tmp_path / "room", typed="slower")
    assert [text for text in spoken if text in STORY] == spoken[:2]


def test_an_export_finds_every_sentence_of_a_rendered_evening(hummed, tmp_path, monkeypatch):
    monkeypatch.setattr("radio.programmes.evening.foreseeable._Filler.lines", lambda *_: [])
    monkeypatch.setattr("radio.programmes.evening.foreseeable._Filler.epilogues", lambda *_: [])
    pack = pack_in(tmp_path / "spoon")
    radio("render", "--pack", pack)
    hummed.clear()
    assert not radio("stories", "export", tmp_path / "phone", "--pack", pack).status
    assert not hummed


def test_only_a_computer_that_passes_the_trial_has_the_storyteller_with_nothing_rendered(
    kokoro, pack, monkeypatch
):
    monkeypatch.setattr("radio.speaking.live._LONGEST_WAIT", inf)
    assert "quick enough" in radio("models", "get", KOKORO).out
    assert default_voice(load_pack(pack)) == "storyteller"
    assert default_voice(replace(load_pack(pack), language="de")) == "system"
    monkeypatch.setattr("radio.speaking.live._LONGEST_WAIT", 0)
    assert "render` beforehand" in radio("models", "get", KOKORO).out
    assert default_voice(load_pack(pack)) == "operator"


def test_it_goes_on_where_it_was_stopped(hummed, pack, monkeypatch):
    hum = Worker.speak

    def stopped_at_the_second(worker, request):
        if "cook" not in request.text:
            raise KeyboardInterrupt
        return hum(worker, request)

    with monkeypatch.context() as patch:
        patch.setattr(Worker, "speak", stopped_at_the_second)
        assert radio("render", "--pack", pack).status == 130
    assert default_voice(load_pack(pack)) == "operator"
    assert "Rendering 1 of 2 sentences" in radio("render", "--pack", pack).out
    assert "Rendering" not in radio("render", "--pack", pack).out
    assert len(hummed) == 2
    assert default_voice(load_pack(pack)) == "storyteller"


def test_a_sentence_that_fails_is_named_and_does_not_hold_up_the_rest(hummed, pack, monkeypatch):
    hum = Worker.speak

    def dumb_at_the_first(worker, request):
        if "cook" in request.text:
            raise EngineFailed("it made no sound")
        return hum(worker, request)

    monkeypatch.setattr(Worker, "speak", dumb_at_the_first)
    run = radio("render", "--pack", pack)
    assert run.status == 1 and 'failed at "The cook lost his spoon." (it made no sound)' in run.err
    assert len(list(paths.rendered().iterdir())) == 1


def test_another_packs_stories_or_a_missing_model_leave_piper_as_the_default(
    hummed, pack, tmp_path, monkeypatch
):
    radio("render", "--pack", pack)
    assert default_voice(load_pack(short_pack(tmp_path))) == "operator"
    monkeypatch.setattr(models, "installed", lambda name: name != KOKORO)
    assert default_voice(load_pack(pack)) == "operator"


def test_a_game_keeps_the_voice_that_it_began_in(hummed, pack, tmp_path):
    def storyteller_speaks(*flags):
        hummed.clear()
        flags = "--pack", pack, "--typed", "--record", tmp_path / "room", *flags
        run = radio("play", "--from", "reception", *flags, typed="transmit, out")
        return any(hummed), "radio render" in run.out

    assert storyteller_speaks() == (False, True)
    radio("render", "--pack", pack)
    assert storyteller_speaks() == (False, False)
    assert storyteller_speaks("--new") == (True, False)
    shutil.rmtree(paths.rendered())
    assert storyteller_speaks() == (True, False)


def test_without_its_files_nothing_is_rendered_and_a_game_runs_on_piper(
    pack, tmp_path, monkeypatch
):
    fetch = models.fetch

    def all_but_kokoro(name):
        if name == KOKORO:
            raise RadioError("Could not download kokoro-82m.")
        return fetch(name)

    monkeypatch.setattr(models, "fetch", all_but_kokoro)
    run = radio("render", "--pack", pack)
    assert (run.status, run.err) == (1, "Could not download kokoro-82m.\n")
    flags = "--pack", pack, "--voice", "storyteller", "--typed", "--record", tmp_path
    assert "The Piper voice stands in: Could not download" in radio("practice", *flags).out
    assert np.concatenate(list(read_audio(tmp_path / "room.wav"))).std() > 0.02


def test_a_pack_in_another_language_is_refused_before_any_work(pack):
    (pack / "pack.yaml").write_text("language: de\n")
    run = radio("render", "--pack", pack)
    assert run.status == 1 and "No storyteller speaks" in run.err
    assert not paths.rendered().exists()
