"""What a model's folder holds, and what happens when part of it is lost."""

import errno
import hashlib
import io
import json
import os
import sys
import zipfile

import pytest

from harness.synthetic import silence
from radio import models
from radio.cli import main
from radio.errors import RadioError
from radio.hearing.ears import open_engine
from radio.models import conversion, inventory
from tests.models import checkpoint

# What release 0.1.0 made of the miniature, with CTranslate2 4.9.4.
FIRST_RELEASE = {
    "model.bin": "ec53c7c39f39cb1ed5657605661625b25fb3acbd91cc399d2b0b77ee88f7124c",
    "vocabulary.json": "051d81aec695e210e6b73a072e3d56836f8b98c061ed2ad42462a5763734b19e",
}
FILES = [
    *(("whisper", name) for name in (*FIRST_RELEASE, "config.json", "tokenizer.json")),
    *(("voice", name) for name in ("voice.onnx", "voice.json")),
    ("archive", "am/final.mdl"),
]


@pytest.fixture(autouse=True)
def three_kinds(hub):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("vosk-0.15/am/final.mdl", "the weights")
    hub.offer("archive", {"ears.zip": packed.getvalue()}, finish="zip")
    hub.offer("whisper", checkpoint.files(), finish="whisper")
    hub.offer("voice", {"voice.onnx": b"the weights", "voice.json": b'{"rate": 1}'})


def test_whisper_is_converted_to_the_first_releases_bytes_without_its_libraries(monkeypatch):
    for library in ("ctranslate2", "safetensors", "tokenizers"):
        monkeypatch.setitem(sys.modules, library, None)
    folder = models.fetch("whisper")
    sums = {
        name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in FIRST_RELEASE
    }
    assert sums == FIRST_RELEASE
    assert not (folder / "model.safetensors").exists()


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_whisper_as_the_first_release_left_it_loads_with_no_network(hub, newline):
    """It wrote the same weights, and its JSON as text with the system's line ends."""
    folder = models.fetch("whisper")
    (folder / inventory.INVENTORY).unlink()
    for name, end in (("vocabulary.json", b""), ("config.json", b"\n")):
        (folder / name).write_bytes(((folder / name).read_bytes() + end).replace(b"\n", newline))
    hub.files.clear()
    assert set(open_engine(model="whisper").transcribe(silence(0.5))) <= set("ab ]")


def test_an_archive_is_unpacked():
    assert (models.fetch("archive") / "am" / "final.mdl").read_text() == "the weights"


@pytest.mark.parametrize(("name", "file"), FILES)
@pytest.mark.parametrize("kept", [None, 0, 0.5, 0.99], ids=["gone", "empty", "half", "nearly"])
def test_a_model_with_a_lost_or_cut_file_is_fetched_again(capsys, name, file, kept):
    path = models.fetch(name) / file
    whole = path.read_bytes()
    path.unlink()
    if kept is not None:
        path.write_bytes(whole[: int(len(whole) * kept)])
    assert not models.installed(name)
    assert main(["models", "get", name]) == 0
    assert "already" not in capsys.readouterr().out
    assert path.read_bytes() == whole and models.installed(name)


def damage(path):
    """Changes one byte in the middle. The time is moved too, as some clocks are coarse."""
    content, was = bytearray(path.read_bytes()), path.stat().st_mtime
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    os.utime(path, (was + 2, was + 2))


@pytest.mark.parametrize(("name", "file"), FILES)
def test_a_model_with_damage_inside_a_file_is_fetched_again(name, file):
    path = models.fetch(name) / file
    whole = path.read_bytes()
    assert models.installed(name)
    damage(path)
    assert not models.installed(name)
    assert (models.fetch(name) / file).read_bytes() == whole


@pytest.mark.parametrize(("name", "file"), FILES)
def test_get_finds_damage_that_left_no_mark_on_the_file(name, file):
    folder = models.fetch(name)
    whole, listed = (folder / file).read_bytes(), folder / inventory.INVENTORY
    damage(folder / file)
    entries = json.loads(listed.read_bytes())
    entries[file][1] = inventory._entry(folder / file).stamp
    listed.write_text(json.dumps(entries))
    assert main(["models", "get", name]) == 0
    assert (folder / file).read_bytes() == whole


@pytest.mark.parametrize("name", ["whisper", "voice", "archive"])
def test_a_copied_folder_is_read_once_and_not_at_every_start(hub, monkeypatch, name):
    folder = models.fetch(name)
    for path in folder.rglob("*"):
        os.utime(path, (1e9, 1e9))
    assert models.installed(name)
    monkeypatch.setattr(inventory, "checksum", lambda path: pytest.fail(f"{path} was read"))
    assert models.installed(name)


@pytest.mark.parametrize("left", [None, "", "[1]", '{"model.bin": 1}'])
@pytest.mark.parametrize(("name", "file"), [FILES[0], ("voice", "voice.onnx"), FILES[-1]])
def test_a_folder_with_no_sound_inventory_is_kept_and_watched_from_then_on(hub, name, file, left):
    """Earlier releases wrote none, and listed the sizes of what an archive held."""
    folder = models.fetch(name)
    (folder / inventory.INVENTORY).unlink()
    if left is not None:
        (folder / inventory.INVENTORY).write_text(left)
    if name == "archive":
        (folder / "sizes.json").write_text(json.dumps({file: len("the weights")}))
    hub.files.clear()
    assert main(["models", "get", name]) == 0
    damage(folder / file)
    assert not models.installed(name)


def test_an_empty_folder_is_not_installed():
    models.folder("whisper").mkdir(parents=True)
    assert not models.installed("whisper")


def test_a_conversion_that_fails_costs_no_second_download(hub, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left")

    with monkeypatch.context() as patch, pytest.raises(RadioError, match="make room"):
        patch.setattr(conversion, "_write", full)
        models.fetch("whisper")
    hub.stop()
    folder = models.fetch("whisper")
    assert sorted(path.name for path in folder.parent.iterdir()) == [".lock", "whisper"]


def test_a_damaged_model_is_kept_until_another_has_come_and_can_be_removed(hub, capsys):
    folder = models.fetch("voice")
    (folder / "voice.json").unlink()
    hub.files.clear()
    with pytest.raises(RadioError, match="404"):
        models.fetch("voice")
    assert (folder / "voice.onnx").exists()
    assert main(["models", "remove", "voice"]) == 0
    assert "Removed" in capsys.readouterr().out and not folder.exists()
