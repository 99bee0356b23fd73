"""`radio models get --from`, and the order of a model's downloads."""

import pytest

from radio import models
from radio.errors import RadioError
from tests.running import radio

FILES = {"onnx/large.onnx": b"weights" * 100, "voices/small.bin": b"a voice"}


def installed():
    return {name: (models.folder("model") / name).read_bytes() for name in FILES}


def test_files_are_found_by_their_content_and_the_rest_are_downloaded(hub, tmp_path):
    hub.offer("model", FILES)
    (stick := tmp_path / "my stick" / "deep").mkdir(parents=True)
    (stick / "small (1).bin").write_bytes(FILES["voices/small.bin"])
    (stick / "large.onnx").write_bytes(FILES["onnx/large.onnx"].upper())
    assert radio("models", "get", "model", "--from", stick.parent).status == 0
    assert installed() == FILES
    assert hub.asked == ["/pinned/onnx/large.onnx"]
    assert (stick / "small (1).bin").exists()


def test_with_every_file_in_the_folder_nothing_is_asked_of_the_network(hub, tmp_path):
    hub.offer("model", FILES)
    (stick := tmp_path / "stick").mkdir()
    for number, content in enumerate(FILES.values()):
        (stick / str(number)).write_bytes(content)
    models.fetch("model", copies=stick)
    assert (installed(), hub.asked) == (FILES, [])


def test_a_folder_that_is_not_there_is_refused_before_any_download(hub, tmp_path):
    hub.offer("model", FILES)
    run = radio("models", "get", "model", "--from", tmp_path / "absent")
    assert run.status == 1 and "absent is not a folder" in run.err
    assert hub.asked == []


def test_a_missing_small_file_is_found_out_before_the_large_download(hub):
    hub.offer("model", FILES)
    hub.files = {name: content for name, content in hub.files.items() if "small" not in name}
    with pytest.raises(RadioError, match="404"):
        models.fetch("model")
    assert hub.sent == 0
