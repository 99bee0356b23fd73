import argparse
import errno
import random
import re
import socket
from dataclasses import replace
from multiprocessing.pool import ThreadPool

import pytest
from rich.progress import Progress

from radio import models
from radio.cli import models as command
from radio.errors import RadioError
from radio.models import download

WEIGHTS = random.Random(1).randbytes(600_000)
FILES = {"voice.json": b"{}", "voice.onnx": WEIGHTS}


@pytest.fixture
def voice(hub):
    hub.offer("voice", FILES)
    return hub


def content(folder):
    return {file.name: file.read_bytes() for file in folder.glob("[!.]*")}


def on_disk():
    return [path.name for path in models.folder("voice").parent.iterdir() if path.name != ".lock"]


def radio_models(capsys, *words):
    parser = argparse.ArgumentParser()
    command.configure(parser)
    assert command.run(parser.parse_args(words)) == 0
    return capsys.readouterr().out


def test_a_model_is_fetched_once_and_quietly(voice, capsys, monkeypatch):
    assert content(models.fetch("Voice")) == FILES
    assert on_disk() == ["voice"] and capsys.readouterr().out == ""
    monkeypatch.delattr(socket, "socket")
    assert content(models.fetch("voice")) == FILES


def test_a_terminal_shows_a_progress_bar(voice, capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    models.fetch("voice")
    shown = capsys.readouterr()
    assert "600.0/600.0 kB" in shown.err and shown.out == ""


def test_retraining_upstream_changes_nothing(voice):
    voice.files["/main/voice.onnx"] = b"retrained"
    assert content(models.fetch("voice")) == FILES


@pytest.mark.parametrize("pinned", [None, b"shorter", WEIGHTS[::-1]], ids=["gone", "size", "sum"])
def test_the_next_source_is_tried(voice, pinned):
    del voice.files["/pinned/voice.onnx"]
    if pinned:
        voice.files["/pinned/voice.onnx"] = pinned
    assert content(models.fetch("voice")) == FILES


@pytest.mark.parametrize("ranges", [True, False])
def test_a_dropped_connection_is_taken_up_again(voice, ranges):
    voice.drops, voice.ranges = [2, 300_001, 1_000], ranges
    assert content(models.fetch("voice")) == FILES
    assert (voice.sent == len(WEIGHTS) + 2) == ranges


def serving(weights):
    return lambda hub: hub.files.update({f"/{at}/voice.onnx": weights for at in ("pinned", "main")})


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (serving(WEIGHTS[::-1]), "checksum"),
        (serving(b"<html>Log in to the hotel's network</html>"), "different file.*another network"),
        (lambda hub: hub.files.clear(), "404"),
        (lambda hub: hub.drops.extend([9] + [0] * 99), "kept breaking"),
        (lambda hub: hub.stop(), "connect to the internet"),
    ],
)
def test_an_impossible_download_says_why_and_installs_nothing(voice, mishap, cause):
    mishap(voice)
    with pytest.raises(RadioError, match=cause) as raised:
        models.fetch("voice")
    assert "`radio models get voice`" in str(raised.value)
    assert "voice" not in on_disk()


def test_a_server_that_never_answers_is_given_up_after_one_try(voice, monkeypatch, waits):
    monkeypatch.setattr(download, "TIMEOUT", 0.05)
    voice.shutdown()
    with pytest.raises(RadioError, match="timed out"):
        models.fetch("voice")
    assert waits == []


@pytest.mark.parametrize(
    ("mishap", "raised", "words"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt, None),
        (OSError(errno.ENOSPC, "No space left"), RadioError, "No space left.*make room"),
    ],
)
def test_an_interrupted_download_goes_on_next_time(voice, monkeypatch, mishap, raised, words):
    def halfway(progress, bar, completed=0, **_):
        assert not models.installed("voice")
        if completed > 1000:
            raise mishap

    voice.drops = [2, 5000]
    with monkeypatch.context() as patch, pytest.raises(raised, match=words):
        patch.setattr(Progress, "update", halfway)
        models.fetch("voice")
    assert content(models.fetch("voice")) == FILES
    assert voice.sent < len(WEIGHTS) + 4000 and on_disk() == ["voice"]


@pytest.mark.parametrize(("act", "left"), [(models.fetch, ["voice"]), (models.remove, [])])
def test_what_a_killed_download_left_is_cleared(voice, act, left):
    (models.folder("voice").with_name(".voice.part") / "new").mkdir(parents=True)
    models.folder("voice").with_name(".voice.download").mkdir()
    act("voice")
    assert on_disk() == left


def test_two_at_once_download_it_once(voice):
    with ThreadPool(2) as pool:
        folders = pool.map_async(models.fetch, ["voice"] * 2).get(timeout=60)
    assert list(map(content, folders)) == [FILES] * 2
    assert len(voice.asked) == len(FILES)


def test_a_mirror_can_stand_in_for_the_hub(voice, monkeypatch):
    monkeypatch.setattr(download, "HUB", f"{voice.url}/hub")
    voice.catalogue["voice"] = replace(voice.catalogue["voice"], sources=(f"{download.HUB}/main/",))
    monkeypatch.setenv("HF_ENDPOINT", f"{voice.url}/")
    assert content(models.fetch("voice")) == FILES


def test_a_mirror_that_is_no_address_is_named(voice, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "mirror")
    with pytest.raises(RadioError, match="HF_ENDPOINT is mirror"):
        models.fetch("voice")


def test_list_get_and_remove(voice, capsys, monkeypatch):
    monkeypatch.setattr(models, "DEFAULTS", ["voice"])
    listed = radio_models(capsys)
    assert re.search(r"voice +no +1 MB +MIT", listed) and "models get" in listed
    with pytest.raises(RadioError, match="no model called vioce; choose from voice"):
        radio_models(capsys, "get", "voice", "vioce")
    assert voice.asked == []
    assert "Installed" in radio_models(capsys, "get")
    assert "already" in radio_models(capsys, "get", "voice")
    assert re.search(r"voice +yes", radio_models(capsys, "list"))
    assert "Removed" in radio_models(capsys, "remove", "voice")
    assert "not installed" in radio_models(capsys, "remove", "voice")
    assert on_disk() == []


def test_the_real_catalogue_pins_every_file():
    assert set(models.DEFAULTS) <= models.catalogue().keys()
    for model in models.catalogue().values():
        assert all(re.fullmatch("[0-9a-f]{64}", file.sha256) for file in model.files)
        assert all(re.fullmatch("https://.*/", source) for source in model.sources)
        if model.sources[0].startswith(download.HUB):
            assert re.search("/resolve/[0-9a-f]{40}/", model.sources[0])
