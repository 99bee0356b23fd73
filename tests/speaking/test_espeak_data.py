"""Piper installed where its eSpeak cannot read its own data."""

import os
import subprocess
import sys
from pathlib import Path

import piper.phonemize_espeak
import pytest

import radio
from radio import paths
from radio.speaking import Speech
from radio.text import espeak_data

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="needs links, and any bytes as names"),
]

PIPER = Path(piper.__file__).parent
LONG = Path(*["a long name " * 8] * 4)
MISENCODED = os.fsdecode("Niccolò".encode("cp1252"))
# Only eSpeak knows that the first two sound the same, and spelling is enough for the last two.
ALIKE = """
from radio.hearing.engines.phonemes import sound_alike
print(*(first for first, _ in sound_alike(["eight", "ate", "red", "fred"])))
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts Piper in a folder, for the processes that the test starts."""

    def install_in(folder, without=""):
        package = tmp_path / folder / "piper"
        package.mkdir(parents=True)
        for entry in PIPER.iterdir():
            if entry.name not in ("__pycache__", without):
                (package / entry.name).symlink_to(entry)
        found_in = (package.parent, Path(radio.__file__).parents[1])
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, found_in)))
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        monkeypatch.setenv("TMPDIR", str(tmp_path))

    return install_in


@pytest.fixture
def profile(john, tmp_path):
    (tmp_path / "own.yaml").write_text(f"version: 1\nmodel: {john}\n")
    return tmp_path / "own.yaml"


def alike():
    run = subprocess.run([sys.executable, "-c", ALIKE], capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout.split()


@pytest.mark.parametrize("folder", [LONG, MISENCODED], ids=["long", "misencoded"])
def test_espeak_works_wherever_piper_is_installed(profile, install, voice, folder, tmp_path):
    install(folder)
    assert alike() == ["eight", "red"]
    assert list((tmp_path / "cache").rglob("phontab"))  # Linux alone could do with the long path
    renderer = voice(profile)
    assert len(renderer.render(Speech("Over.")).result(120))
    assert renderer.notices() == []


def test_with_its_data_gone_espeak_ends_nothing_but_a_worker(profile, install, voice):
    install("here", without="espeak-ng-data")
    assert alike() == ["red"]
    renderer = voice(profile)
    assert len(renderer.render(Speech("Over.")).result(120))
    [notice] = renderer.notices()
    assert "the system voice takes over" in notice


def test_with_no_onnxruntime_words_are_compared_by_their_spelling(install, tmp_path):
    install("here")
    (tmp_path / "here" / "onnxruntime.py").write_text("raise ImportError('DLL load failed')")
    assert alike() == ["red"]


def test_on_windows_the_copy_avoids_the_users_name_and_is_mended(tmp_path, monkeypatch):
    home = tmp_path / "Niccolò"
    (home / "data" / "lang").mkdir(parents=True)
    for name in ("phontab", "lang/it"):
        (home / "data" / name).write_text(name)
    monkeypatch.setattr(piper.phonemize_espeak, "ESPEAK_DATA_DIR", home / "data")
    assert espeak_data.espeak_folder() == home / "data"

    monkeypatch.setattr(espeak_data, "_ENCODING", "ascii")
    monkeypatch.setattr(espeak_data, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(espeak_data.tempfile, "tempdir", str(home / "Temp"))
    monkeypatch.setattr(paths, "cache", lambda: home / "cache")
    monkeypatch.setenv("PUBLIC", str(tmp_path / "Public"))
    copy = espeak_data.espeak_folder()
    assert copy.parent == tmp_path / "Public"
    (copy / "phontab").write_text("damaged")
    (copy / "lang" / "it").unlink()
    assert espeak_data.espeak_folder() == copy
    assert [(copy / name).read_text() for name in ("phontab", "lang/it")] == ["phontab", "lang/it"]
