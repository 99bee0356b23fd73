"""Games that did not record their kit take the one that their release would have used."""

import json
import shutil
from pathlib import Path

import pytest

from tests.running import play, radio

HOME = Path(__file__).parent / "baf0750/home"
ENDING = "resume, over and out, bravo wins, confirm"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "hand", "deal", "name"),
    [
        pytest.param(1, ["bravo"], 1, "Leon Kessler.", id="no operator: the kit at its start"),
        pytest.param(2, ["alpha"], 2, "Simon Tanaka.", id="stopped: the latest kit"),
        pytest.param(3, ["alpha"], 1, "Leon Kessler.", id="the kit of its seed"),
        pytest.param(4, ["alpha"], None, "Simon Tanaka.", id="the Names of another company's"),
    ],
)
def test_a_game_takes_its_kit_once_and_keeps_it(radio_home, tmp_path, number, hand, deal, name):
    """The Names are those that baf0750 spoke when it went on with these games."""
    shutil.copytree(HOME, radio_home, dirs_exist_ok=True)
    log = radio("log", number, "--json").out
    opened = play("", "--game", number)
    assert (opened.state["hands"]["bravo"], opened.of("kit")[0]["deal"]) == (hand, deal)
    assert radio("log", number, "--json").out == log
    assert radio("print", "--seed", 9, "--fallen", 3, "--output", tmp_path / "kit.pdf").status == 0
    said = play(ENDING, "--game", number).of("said")
    assert [event["text"] for event in said if event["line"] == "name"] == [name]
    assert not list(radio_home.glob("games/*.damaged"))


def test_a_reprint_of_a_released_kit_has_its_cards(radio_home, tmp_path):
    shutil.copy(HOME / "kits.json", radio_home)
    assert radio("print", "--output", tmp_path / "kit.pdf").status == 0
    was = json.loads((HOME / "kits.json").read_bytes())["kits"]
    *kept, reprint = json.loads((radio_home / "kits.json").read_bytes())["kits"]
    assert [old.items() <= new.items() for old, new in zip(was, kept, strict=True)] == [True] * 2
    assert all(reprint[key] == was[-1][key] for key in ("names", "cards", "box", "goal"))
