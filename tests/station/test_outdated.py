"""When an unfinished game is offered at a terminal, although no flag contradicts it."""

from datetime import timedelta

import pytest

from radio.game import Table
from radio.journal import Header, Options, Saved, records
from radio.journal.kit import KitChoice, PrintedKit
from radio.journal.saved import opening_record
from radio.packs import load_pack
from radio.runtime.outdated import is_outdated

NOW, USUAL = records.now(), Table()


def saved_game(table=USUAL, minutes=None, kit=None, begun=True):
    header = Header(table, 1, NOW, Options(minutes=minutes))
    saved = Saved(opening_record(header, KitChoice(), load_pack()))
    saved.choice = KitChoice(kit)
    if begun:
        saved.played.append(saved.played[0])
    return saved


def kit(hours_ago):
    return PrintedKit(7, dict.fromkeys(USUAL.codes, "Tom"), at=NOW - timedelta(hours=hours_ago))


@pytest.mark.parametrize(
    ("game", "last", "set_up", "outdated"),
    [
        pytest.param({}, None, False, False, id="no kit"),
        pytest.param({}, kit(-1), False, True, id="a kit printed since"),
        pytest.param({"kit": kit(2)}, kit(-1), False, False, id="its own kit printed again"),
        pytest.param({"begun": False}, None, False, True, id="never begun"),
        pytest.param({"begun": False}, None, True, False, id="never begun, and asked for again"),
        pytest.param({}, kit(1), False, False, id="the kit's game"),
        pytest.param({"table": Table(start="reception")}, kit(1), False, True, id="a trial"),
        pytest.param({"table": Table(goal=2)}, kit(1), False, True, id="another goal"),
        pytest.param({"table": Table(goal=2), "minutes": 90}, kit(1), False, False, id="a slot"),
    ],
)
def test_a_game_that_is_not_the_kits_is_outdated(game, last, set_up, outdated):
    assert is_outdated(saved_game(**game), last, USUAL, set_up=set_up) == outdated
