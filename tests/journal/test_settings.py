import shutil
from pathlib import Path

import pytest

from radio import settings
from radio.errors import RadioError
from radio.settings import Settings
from tests.running import radio

SAMPLE = Path(__file__).parent / "saved" / "settings-1.json"


def test_version_one_opens_whole():
    shutil.copy(SAMPLE, settings.path())
    expected = Settings("Desk", "Hall", "Écouteur", "operator", "whisper", "whisper-base", -27.5)
    assert settings.load() == expected
    settings.save(expected)
    assert settings.load() == expected


@pytest.mark.slow
def test_a_remembered_voice_or_headset_that_has_gone_is_done_without(no_sound_card):
    settings.save(Settings(voice="gone.yaml", headset="Gone"))
    run = radio("--typed", "--json")
    assert (run.status, "gone.yaml" in run.err) == (0, True)
    assert run.events.lines()[0] == "trouble_no_headset"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_an_editor_saves_them(encoding):
    text = '{"Version": 1,\r\n"Headset": "Écouteur"}'
    settings.path().write_bytes(text.encode(encoding))
    assert settings.load() == Settings(headset="Écouteur")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 1,\n"mic": }', "line 2"),
        ("[]", "no version"),
        ('{"version": 2}', "newer"),
        ('{"version": 1, "level": "loud"}', "level"),
        ('{"version": 1, "level": NaN}', "level"),
    ],
)
def test_faulty_settings_name_the_cause_and_do_not_stop_a_game(content, cause):
    settings.path().write_text(content)
    with pytest.raises(RadioError, match=cause):
        settings.load()
    run = radio("--typed", "--mute", "--json")
    assert (run.status, cause in run.err, settings.path().read_text()) == (0, True, content)
