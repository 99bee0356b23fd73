"""A prepared evening, its kit and its game open whole."""

import json
import shutil
from pathlib import Path

import pytest

from radio.journal import shelf
from radio.journal.replay import read
from tests.running import play

HOME = Path(__file__).parent / "ff83554/home"


@pytest.fixture(autouse=True)
def restored(radio_home):
    shutil.copytree(HOME, radio_home, dirs_exist_ok=True)
    for file in (radio_home / "kits.json", *radio_home.glob("games/*.jsonl")):
        pack = json.dumps(str(radio_home / "our-pack")).encode()
        file.write_bytes(file.read_bytes().replace(b'"PACK-FOLDER"', pack))


def test_a_new_game_is_the_one_that_was_prepared():
    opened = play("", "--new").state
    game = read(shelf.current())
    assert (len(opened["hands"]), opened["goal"], opened["deck"]) == (5, 2, 15)
    options = game.options
    assert (options.avoid, options.tell, options.skip) == (
        ("fire",),
        ("the-shop",),
        ("pay-parade",),
    )
    assert (options.players, options.minutes) == ({"bravo": "Anna"}, 120)
    assert game.choice.kit.without == ("a comb",)


def test_its_game_goes_on_with_what_the_table_asked_for():
    game = play("resume, tell wool, tell the boots, transmit", "--game", 1)
    assert game.texts("refused")[-1] == "tell wool" and "the-boots-2" in game.lines()
    assert len(game.state["hands"]["bravo"]) == 1
    assert read(shelf.current()).game.state.speed == 0.9
