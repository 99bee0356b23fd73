"""`radio stories export`, in the system voice because it is quick."""

import wave
from dataclasses import replace

import av
import numpy as np
import pytest

from radio import paths
from radio.cli.export import export_stories
from radio.errors import RadioError
from radio.packs import Story, load_pack
from radio.sound.audiofile import read_audio


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")


def pack_of(*stories):
    return replace(load_pack(), title="Our Pack", stories={story.id: story for story in stories})


@pytest.mark.slow
def test_each_story_is_a_tagged_file_that_keeps_its_number(tmp_path, capsys):
    with wave.open(str(tmp_path / "told.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((9000 * np.sin(np.arange(80_000))).astype("<i2").tobytes())
    left_out = Story("a", "Left Out", "Nothing.")
    spoken = Story("b", "../Caf\u00e9: who?", "We sat down. [pause 5] We got up.")
    recorded = Story("c", "Told", "Short.", recording=tmp_path / "told.wav")
    pack, folder = pack_of(left_out, spoken, recorded), tmp_path / "new" / "phone"
    export_stories(pack, [spoken, recorded], folder, "system")

    files = sorted(folder.iterdir())
    assert [file.name for file in files] == ["02 .. Caf\u00e9 who.mp3", "03 Told.mp3"]
    with av.open(files[0]) as container:
        tags = container.metadata
    assert (tags["title"], tags["album"], tags["track"]) == (spoken.title, "Our Pack", "2/3")
    first, second = (np.concatenate(list(read_audio(file, 16000))) for file in files)
    assert 9 < len(first) / 16000 < 14
    assert first.std() > 0.02
    assert np.abs(np.fft.rfft(second)).argmax() * 16000 / len(second) == pytest.approx(1273, abs=2)
    out, err = capsys.readouterr()
    assert out == f"Wrote 2 MP3 files to {folder}.\n"
    assert "100%" in err


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    story = Story("a", "A", "Over.")
    with pytest.raises(RadioError, match="choose another folder"):
        export_stories(pack_of(story), [story], tmp_path / "file" / "phone", "system")
