"""Finding and reading voice profiles."""

import pytest

from radio.errors import RadioError
from radio.speaking.profiles import Colour, VoiceModel, load_profile, profile_files

KOKORO = "version: 1\nengine: kokoro\n"
OWN = "version: 1\nengine: pyttsx3\nmodel: Daniel\npace: 0.9\ncolour:\n  high: 3000\n"


@pytest.fixture
def read(tmp_path):
    def save_and_read(content):
        (tmp_path / "own.yaml").write_bytes(content.encode() if type(content) is str else content)
        return load_profile(str(tmp_path / "own.yaml"))

    return save_and_read


def test_every_shipped_profile_has_a_quicker_and_different_headset():
    profiles = [load_profile(name) for name in profile_files()]
    assert len(profiles) >= 3
    for profile in profiles:
        assert profile.about
        room, headset = profile.voices["room"], profile.voices["headset"]
        assert headset.order > room.order > room.story
        assert abs(headset.pitch - room.pitch) >= 3


def test_the_sergeant_is_the_storyteller_in_another_manner_and_the_relative_is_someone_else():
    voices = load_profile("storyteller").voices
    room, sergeant = voices["room"], voices["sergeant"]
    assert sergeant.speaker == room.speaker != voices["relative"].speaker
    assert sergeant.manner != room.manner
    assert voices["aid"] == voices["headset"] and voices["aid"].source.engine == "piper"
    usual = load_profile().voices
    assert usual["sergeant"] == usual["relative"] == usual["room"]


def test_a_profile_in_the_users_folder_has_a_name_and_hides_a_shipped_one(home):
    (home / "voices").mkdir(parents=True)
    for name in ("Grandad.YML", "operator.yaml"):
        (home / "voices" / name).write_text(OWN)
    assert load_profile("grandad").voices["room"] == load_profile().voices["room"]
    assert load_profile().voices["room"].source == VoiceModel("pyttsx3", "Daniel")


def test_a_model_is_found_beside_its_profile(read, tmp_path):
    (tmp_path / "mine.onnx").touch()
    with pytest.raises(RadioError, match=r"mine\.onnx\.json is missing"):
        read("version: 1\nmodel: mine.onnx")
    (tmp_path / "mine.onnx.json").touch()
    assert read("version: 1\nmodel: mine.onnx").voices["room"].source.model == str(
        tmp_path / "mine.onnx"
    )


def test_the_headset_can_have_an_engine_of_its_own(read):
    profile = read("version: 1\nmodel: en_us-john-medium\nheadset:\n  engine: pyttsx3\n")
    assert profile.voices["room"].source == VoiceModel("piper", "en_US-john-medium")
    assert (profile.voices["headset"].source, profile.voices["headset"].pitch) == (
        VoiceModel("pyttsx3"),
        0,
    )


@pytest.mark.parametrize(
    "content",
    [
        OWN,
        OWN.encode("utf-8-sig"),
        OWN.replace("\n", "\r\n").encode("utf-16"),
        OWN.replace("0.9", "0,9"),
        OWN.replace("colour", "Color"),
        OWN.replace("pyttsx3", "PyTTSx3") + "headset:\n",
    ],
)
def test_files_as_people_save_them(read, content):
    profile = read(content)
    assert profile.voices["room"].source == VoiceModel("pyttsx3", "Daniel")
    assert (profile.voices["room"].order, profile.voices["room"].story) == (0.9, 0.9)
    assert profile.colour == Colour(high=3000)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("engine: pyttsx3", "starts with `version: 1`"),
        (OWN.replace("version: 1", "version: 2"), "line 1.*update the program"),
        (OWN.replace("pace", "pase"), "line 4.*did you mean `pace`"),
        (OWN.replace("0.9", "150"), "line 4.*from 0.5 to 2"),
        (OWN.replace("3000", "3,000"), "line 6.*plain number"),
        (OWN.replace("pyttsx3", "siri"), "line 2.*piper, kokoro, pyttsx3"),
        ("version: 1\nmodel: whisper-tiny", "no Piper model.*en_US-john-medium"),
        ("version: 1", "needs a `model:`"),
        (KOKORO, "needs a `speaker:`.*bm_george"),
        (KOKORO + "speaker: bm_george+../nobody", "line 3.*no speaker `bm_george.../nobody`"),
        (KOKORO + "speaker: bm_george\nrelative: {manner: x}", "line 4.*no speaker `x`"),
        (KOKORO + "model: en_US-john-medium", "line 3.*no Kokoro model"),
    ],
)
def test_a_fault_is_named_with_its_cure(read, content, message):
    with pytest.raises(RadioError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("voice", "message"), [("nobody", "choose from .*operator"), ("a.onnx", "is a model, not a")]
)
def test_a_wrong_choice_is_explained(voice, message):
    with pytest.raises(RadioError, match=message):
        load_profile(voice)
