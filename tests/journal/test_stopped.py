"""Whatever happens between two runs, a stopped game lets the room hear only the one quiet line."""

import json
import sys

import pytest

from radio.journal import Unreadable, read, shelf
from radio.mode import Mode
from tests.journal.test_resuming import START, TWO_AWARDS, leave_for
from tests.running import play, radio
from tests.station.test_first_questions import QUIET, started

WAYS_OUT = (["stopped"], ["standing_by"])
SPOILERS = {
    "garbage": lambda line: b"\xff garbage\n",
    "cut short": lambda line: line[: len(line) // 3] + b"\n",
    "misspelt": lambda line: line.replace(b"mode", b"mxde").replace(b'"n"', b'"m"'),
    "misspelt field": lambda line: line.replace(b"mode", b"mxde").replace(b"verb", b"vxrb"),
}


def spoilt(path, spoil):
    """The journal with each of its lines damaged in turn, and the mode that is read from it."""
    lines = path.read_bytes().splitlines(keepends=True)
    for place, line in enumerate(lines):
        path.write_bytes(b"".join([*lines[:place], spoil(line), *lines[place + 1 :]]))
        try:
            yield line, read(path).options.mode
        except Unreadable as error:
            yield line, error.mode


@pytest.mark.slow
@pytest.mark.parametrize("then", ["", ", skip story"])
def test_no_damaged_line_ends_a_stop(then):
    play(f"{TWO_AWARDS}, stand by, resume, out, transmit, cut cut{then}", *START)
    path = shelf.games()[-1]
    whole = path.read_bytes()
    for spoil in SPOILERS.values():
        path.write_bytes(whole)
        assert {mode for _, mode in spoilt(path, spoil)} == {Mode.CUT}


def test_damage_stops_no_game_that_is_seen_to_have_run_on():
    play("transmit, cut cut, resume, bravo takes delta, out", *START)
    found = list(spoilt(shelf.games()[-1], SPOILERS["garbage"]))
    last_entry = max(place for place, (line, _) in enumerate(found) if b'"command"' in line)
    # If it is the "resume" that cannot be read, the stop stands.
    stopped = [line for line, mode in found[1:last_entry] if mode is not Mode.RUNNING]
    assert [json.loads(line)["options"]["mode"] for line in stopped] == ["running"]


@pytest.mark.parametrize("place", [0, 2])
def test_a_damaged_game_is_silent_until_resume_and_never_tells_that_story_again(place):
    first = play(f"{TWO_AWARDS}, out, transmit, cut cut", *START, "--seed", 1)
    path = shelf.games()[-1]
    story = read(path).game.state.told[-1]
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:place], b"garbage\n", *lines[place + 1 :]]))
    for _ in range(2):
        assert play("yes, transmit").lines() in WAYS_OUT
    rest = play("resume" + ", transmit, alpha takes bravo, out" * 4)
    assert len(rest.lines()) > 1 and story in first.lines()
    assert place == 0 or (rest.state["hands"]["alpha"] and story not in rest.lines())


@pytest.mark.parametrize("played", ["", "over, "])
def test_other_flags_do_not_end_a_stop(played):
    play(f"{played}cut cut")
    assert play("yes, no", "--fallen", 5, "--goal", 2, "--from", "march").lines() in WAYS_OUT


def test_on_another_day_a_cut_game_is_still_stopped_and_then_tells_another_story():
    play("transmit, cut cut", *START)
    story = read(shelf.games()[-1]).game.state.told[-1]
    leave_for(shelf.games()[-1], 30)
    assert play("yes, no").lines() in WAYS_OUT
    assert story not in (rest := play("resume")).lines() and rest.state["phase"] == "transmission"


def test_on_another_day_a_break_is_over_and_the_game_is_offered():
    play("transmit, stand by", *START)
    leave_for(shelf.games()[-1], 30)
    assert "offer_old_game" in (game := play("resume, out")).lines()
    assert game.state["phase"] == "reception"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
@pytest.mark.parametrize("flags", [(), ("--goal", "3")])
def test_at_a_terminal_a_print_brings_no_offer_into_a_stop(tmp_path, flags):
    play("transmit, cut cut", *START)
    radio("print", "--goal", 3, "--output", tmp_path / "kit.pdf")
    with started(*flags, *QUIET) as terminal:
        terminal.wait_for("Stopped.")
        terminal.press("yes\rwhat now\r")
        terminal.wait_for("> what now")
        assert "unfinished" not in " ".join(terminal.rows())
    assert read(shelf.games()[-1]).options.mode is Mode.CUT
