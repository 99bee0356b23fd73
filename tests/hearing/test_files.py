"""`radio hear` and the audio reader, on files as people have them."""

import json
import tracemalloc
import wave

import av
import numpy as np
import pytest
import soxr

from harness.synthetic import RATE, say
from radio.cli import main
from radio.errors import RadioError
from radio.hearing.audio.signal import level
from radio.sound.audiofile import read_audio
from tests.hearing.rooms import listening, scene

FORMS = [  # name, codec, rate, and the gain of each channel
    ("8 bits.wav", "pcm_u8", 11025, [1]),
    ("telephone.wav", "pcm_mulaw", 8000, [1]),
    ("left only.wav", "pcm_s16le", 44100, [1, 0]),
    ("right only.WAV", "pcm_s24le", 48000, [0, 1]),
    ("opposed.wav", "pcm_s32le", 96000, [1, -1]),
    ("floats.wav", "pcm_f32le", 22050, [1]),
    ("übung.flac", "flac", 44100, [1, 1]),
    ("a.mp3", "libmp3lame", 44100, [0, 1]),
    ("a.ogg", "libopus", 48000, [1]),
    ("a.m4a", "aac", 44100, [1, 1]),
]


def speech():
    return scene(say("bravo takes delta"), 1.0, say("get out"))


def write(path, codec="pcm_s16le", rate=RATE, gains=(1,)):
    channels = np.outer(gains, soxr.resample(speech(), RATE, rate)).astype(np.float32)
    layout = "mono" if len(gains) == 1 else "stereo"
    frame = av.AudioFrame.from_ndarray(channels, format="fltp", layout=layout)
    frame.sample_rate, frame.pts = rate, 0
    with av.open(path, "w") as file:
        stream = file.add_stream(codec, rate, layout=layout)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


@pytest.fixture
def hear(capsys, monkeypatch, whisper):
    monkeypatch.setattr("radio.cli.hear.open_engine", lambda *_, **__: whisper)  # loaded once

    def run(*files, phrases="over, out,bravo takes delta"):
        status = main(["hear", *map(str, files), "--phrases", phrases])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.mark.parametrize(("name", "codec", "rate", "gains"), FORMS)
def test_every_form_is_heard_alike(tmp_path, hear, name, codec, rate, gains):
    path = write(tmp_path / name, codec, rate, gains)
    samples = np.concatenate(list(read_audio(path)))
    assert len(samples) == pytest.approx(len(speech()), abs=RATE // 10)
    assert level(samples) == pytest.approx(level(speech()), abs=1.5)
    status, lines, _ = hear(path)
    assert status == 0
    assert [line["phrase"] for line in lines] == ["bravo takes delta", None]
    assert lines[0]["file"] == str(path)
    assert lines[0]["start"] == pytest.approx(0.4, abs=0.1)
    assert lines[0]["confidence"] > lines[1]["confidence"]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "codec", "rate", "gains"), [FORMS[2], *FORMS[6:]])
def test_a_cut_off_file_is_called_so(tmp_path, name, codec, rate, gains):
    path = write(tmp_path / name, codec, rate, gains)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(RadioError, match="cut off"):
        list(read_audio(path))


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (b"over, out\n" * 50, "is not audio"), (None, "Could not read")],
)
def test_a_faulty_file_is_explained_and_the_next_is_still_heard(tmp_path, hear, content, message):
    faulty = tmp_path / "faulty.wav"
    if content is not None:
        faulty.write_bytes(content)
    status, lines, err = hear(faulty, write(tmp_path / "good.wav"))
    assert status == 1
    assert message in err
    assert "faulty.wav" in err
    assert lines[0]["phrase"] == "bravo takes delta"


def test_what_comes_before_a_cut_is_still_heard(tmp_path, hear):
    path = write(tmp_path / "cut.wav")
    path.write_bytes(path.read_bytes()[: -2 * RATE])
    status, lines, err = hear(path)
    assert (status, lines[0]["phrase"]) == (1, "bravo takes delta")
    assert "cut off" in err


@pytest.mark.parametrize(
    ("phrases", "message"), [(" , ", "nothing to listen"), ("?", "cannot hear")]
)
def test_phrases_without_words_are_refused(tmp_path, hear, phrases, message):
    status, lines, err = hear(write(tmp_path / "a.wav"), phrases=phrases)
    assert (status, lines) == (1, [])
    assert message in err


def test_memory_does_not_grow_with_the_length_of_a_file(tmp_path, whisper):
    path, minutes = tmp_path / "long.wav", 2.5
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        noise = np.random.default_rng(0).normal(0, 30, round(minutes * 60 * RATE))
        file.writeframes(noise.astype("<i2").tobytes())
    listener, held = listening(whisper), []
    tracemalloc.start()
    try:
        for block in read_audio(path):
            listener.feed(block)
            held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    # The later two thirds of the file are 6 MB as samples.
    assert max(held) < 8e6
    assert held[-1] - held[len(held) // 3] < 3e5
