"""Nothing that happens to the program or its files may cost the game."""

import json
import os
import re
import shutil
import signal
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.program import Session
from harness.pulse import wait_until
from radio import paths
from radio.journal import Journal, shelf
from tests.running import patched, play, radio, short_pack

START = ("--new", "--from", "reception")
TWO_AWARDS = "transmit, bravo takes delta, out, transmit, alpha takes alpha"
SAMPLES = Path(__file__).parent / "saved"

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def fields(state):
    return {key: value for key, value in state.items() if key not in ("t", "offered")}


@pytest.fixture
def saved():
    """The file of a game with two awards in it, and that game's last state."""
    state = play(TWO_AWARDS, *START).state
    return shelf.games()[-1], fields(state)


def test_starting_again_goes_on_and_says_where(saved):
    game = play("correction", "--from", "reception")
    assert fields(game[0]) == saved[1]
    assert "Transmission 2" in game.said()
    assert game.state["hands"]["alpha"] == []
    assert fields(play().state) == fields(game.state)


def test_new_leaves_the_old_game_on_disk(saved):
    before = saved[0].read_bytes()
    assert play("", "--new").state["phase"] == "briefing"
    assert (saved[0].read_bytes(), len(shelf.games())) == (before, 2)


def test_flags_for_another_game_do_not_replace_this_one(saved):
    run = radio("--typed", "--mute", "--json", "--fallen", 5)
    assert fields(run.events.state) == saved[1]
    assert "--new" in run.err


def test_a_torn_last_line_is_dropped_with_a_notice(saved):
    with saved[0].open("ab") as file:
        file.write(b'{"n": 99, "command": {"verb": "ou\0\0\0')
    game = play("out")
    assert (fields(game[0]), "trouble_torn" in game.lines()) == (saved[1], True)
    again = play()
    assert (again.state["phase"], "trouble_torn" in again.lines()) == ("reception", False)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: b"\xff\xfe garbage\n",
        lambda line: b"",
        lambda line: line.replace(b'"out"', b'"guessed_right"'),
        lambda line: line.replace(b'"out"', b'["out"]'),
        lambda line: b"[" * 100_000 + b"\n",
        lambda line: re.sub(b'"at": "[^"]*', b'"at": "0001-01-01T00:00:00+23:00', line),
    ],
    ids=["garbage", "missing", "impossible", "wrong type", "nested", "no such date"],
)
def test_damage_keeps_the_file_and_recovers_what_precedes_it(saved, spoil):
    lines = saved[0].read_bytes().splitlines(keepends=True)
    damaged = b"".join(spoil(line) if b'"verb": "out"' in line else line for line in lines)
    saved[0].write_bytes(damaged)
    game = play()
    assert (game.state["hands"]["bravo"], game.state["hands"]["alpha"]) == (["delta"], [])
    assert "trouble_damaged" in game.lines()
    assert saved[0].with_suffix(".damaged").read_bytes() == damaged


@pytest.mark.parametrize("content", [b"", b"not a game\n"])
def test_a_file_with_no_game_in_it_is_kept(saved, content):
    saved[0].write_bytes(content)
    assert "trouble_unreadable" in play().lines()
    assert saved[0].read_bytes() == content


def test_a_newer_format_is_refused_untouched(saved):
    newer = saved[0].read_bytes().replace(b'"version": 2', b'"version": 3') + b"{torn"
    saved[0].write_bytes(newer)
    run = radio("--typed", "--mute", typed="out")
    assert (run.status, "newer" in run.err, saved[0].read_bytes()) == (1, True, newer)
    assert play("", "--new").state["phase"] == "briefing"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_journal_saved_by_an_editor_is_the_same_game(saved, encoding):
    text = saved[0].read_text().replace("\n", "\r\n\r\n").strip()
    saved[0].write_bytes(text.encode(encoding))
    game = play("out")
    assert fields(game[0]) == saved[1]
    assert not [line for line in game.lines() if line.startswith("trouble")]
    assert play().state["phase"] == "reception"


def test_a_folder_that_cannot_be_written_warns_once(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RADIO_HOME", str(tmp_path / "file" / "home"))
    game = play(TWO_AWARDS, *START)
    assert game.lines().count("trouble_saving") == 1
    assert game.state["hands"]["alpha"] == ["alpha"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="changes a running program's limits")
def test_a_full_disk_warns_once_and_catches_up_when_there_is_room(saved):
    import resource

    with Session("play", "--typed", "--mute") as game:
        game.wait_for("said", line="next_message")
        unlimited = resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE)
        full = (saved[0].stat().st_size + 20, unlimited[1])
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, full)
        for command in ("out", "transmit"):
            game.type(command)
            game.wait_for("state")
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, unlimited)
        game.type("delta takes bravo")
        last = game.wait_for("state")
    assert game.events.lines().count("trouble_saving") == 1
    assert fields(play()[0]) == fields(last)


@pytest.mark.slow
def test_a_second_copy_is_refused(saved):
    with Session("play", "--typed", "--mute") as first:
        first.wait_for("state")
        second = radio("--typed", "--mute", typed="out")
        assert (second.status, "already open" in second.err) == (1, True)
    assert fields(play().state) == saved[1]


@pytest.mark.slow
@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_being_stopped_is_quiet(name):
    with Session("play", *START, "--typed", "--mute") as game:
        game.type("transmit")
        game.wait_for("state", phase="transmission")
        game.process.send_signal(getattr(signal, name))
        assert (game.process.wait(60), game.process.stderr.read()) == (0, b"")
    assert play().state["phase"] == "transmission"


def test_a_game_resumes_after_its_pack_is_edited_or_moved(tmp_path):
    pack = short_pack(tmp_path)
    state = fields(play(TWO_AWARDS, *START, "--pack", pack).state)
    for story in pack.iterdir():
        story.unlink()
    (pack / "new.txt").write_text("A story written in the interval.")
    edited = play("out, transmit")
    assert (fields(edited[0]), "in the interval" in edited.said()) == (state, True)
    moved = pack.rename(tmp_path / "moved")
    lost = play()
    assert (fields(lost.state), "trouble_pack" in lost.lines()) == (fields(edited.state), True)
    play("", "--pack", moved)
    assert "in the interval" in play("skip story").said()


def make_old(path, by=timedelta(days=2)):
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    for line in lines[1:]:
        line["at"] = (datetime.fromisoformat(line["at"]) - by).isoformat()
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_a_game_from_another_day_is_offered(saved):
    make_old(saved[0])
    before = saved[0].read_bytes()
    ignored = play("out")
    assert (ignored.state["offered"], "offer_old_game" in ignored.lines()) == (True, True)
    assert saved[0].read_bytes() == before
    taken = play("resume, out")
    assert (taken.state["phase"], taken.state["hands"]) == ("reception", saved[1]["hands"])


def test_an_offer_can_be_declined(saved):
    make_old(saved[0])
    before = saved[0].read_bytes()
    assert play("no, over").state["phase"] == "crawl"
    assert saved[0].read_bytes() == before


def leave_for(path, hours):
    os.utime(path, (time.time() - 3600 * hours,) * 2)


def test_a_short_break_is_the_same_sitting_and_counts_against_the_slot(saved):
    leave_for(saved[0], 1)
    game = play("time check", "--headset", "ear")
    assert ("offered" in game.state, "You have played 60 minutes." in game.said()) == (False, True)
    leave_for(saved[0], 5)
    assert "earlier_game" in play().lines()


def test_a_trial_launch_in_the_afternoon_does_not_cost_the_briefing():
    play()
    leave_for(shelf.games()[-1], 2)
    assert play().lines()[0] == "briefing"


def test_a_game_that_new_set_aside_can_be_taken_up_again(saved):
    assert "--game 1" in radio("--typed", "--mute", "--new", "--json").err
    assert fields(play("", "--game", 1).state) == fields(play().state) == saved[1]
    play("over", "--new")
    assert play().state["phase"] == "crawl"
    assert "no game 9" in radio("--typed", "--mute", "--game", 9).err


def test_flags_for_the_new_game_are_not_held_to_the_offered_one(saved):
    make_old(saved[0])
    assert len(play("no", "--fallen", 5, "--names", "a,b,c,d,e").state["hands"]) == 5


def test_a_damaged_record_of_kits_leaves_the_name_to_the_card(radio_home):
    (radio_home / "kits.json").write_text('{"version": 1, "kits": [')
    run = radio(*START, "--goal", 1, "--typed", "--mute", "--json", typed=TWO_AWARDS + ", out")
    assert ("kits.json" in run.err, "name" in run.events.lines()) == (True, False)
    assert "epilogue_own_name" in run.events.lines()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_game_of_each_format_version_opens_whole(sample):
    shelf.folder().mkdir()
    shutil.copy(sample, shelf.folder() / "0001-sample.jsonl")
    game = play("resume")  # it is offered, being from another day
    expected = json.loads(sample.with_suffix(".json").read_text())
    assert expected.items() <= game.state.items()
    assert not [line for line in game.lines() if line.startswith("trouble")]


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["cut cut", "stand by"])
def test_a_killed_game_is_still_stopped(stop):
    with Session("play", "--from", "transmission", "--typed", "--mute") as game:
        game.type(stop)
        game.wait_for("heard")
        game.wait_for("state")
    way_out = ["stopped" if stop == "cut cut" else "standing_by"]
    assert play("out").lines() == way_out
    assert play("what now").after("what now").lines() == way_out
    assert play("resume, out").state["phase"] == "reception"


@pytest.mark.parametrize("before", ["", "bravo takes bravo, out, "], ids=["unplayed", "won"])
def test_a_stopped_game_is_never_taken_for_abandoned(before):
    play(f"{before}cut cut", "--from", "transmission", "--goal", 1)
    leave_for(shelf.games()[-1], 1)
    assert play().lines() in (["stopped"], ["standing_by"])


@pytest.mark.slow
def test_a_disk_that_recovers_is_written_to_with_no_further_command(saved):
    folder, away = saved[0].parent, saved[0].parent.with_name("away")
    with Session("play", "--typed", "--mute") as game:
        game.wait_for("said", line="next_message")
        folder.rename(away)
        folder.touch()
        game.type("out")
        last = game.wait_for("state")
        game.wait_for("said", line="next_scapegoat")
        folder.unlink()
        wait_until(saved[0].exists, "the journal")
    assert fields(play()[0]) == fields(last)


def test_a_clock_that_is_put_back_is_no_time_played(saved):
    make_old(saved[0], timedelta(hours=-2))
    leave_for(saved[0], -2)
    assert "time_begun" in play("time check", "--headset", "ear").lines()


@pytest.mark.parametrize("copy", ["{} - Copy", "{} (1)", "{}.sync-conflict-1", "0001-old"])
def test_a_stale_copy_of_a_journal_is_not_the_game(saved, copy):
    shutil.copy(saved[0], saved[0].with_stem(copy.format(saved[0].stem)))
    state = fields(play("out").state)
    assert state != saved[1]
    assert fields(play("", "--game", 1).state) == fields(play().state) == state


@pytest.mark.slow
def test_a_game_replays_as_it_was_played_under_a_stricter_rule(tmp_path, monkeypatch):
    state = fields(play("delta has left, charlie has left", *START).state)
    stricter = "from radio.game import amendments; amendments.FEWEST_PLAYERS = 4"
    patched(tmp_path, monkeypatch, stricter)
    game = play("charlie is back, charlie has left")
    assert (fields(game[0]), "trouble_damaged" in game.lines()) == (state, False)
    assert game.texts("refused") == ["charlie has left"]


def test_on_a_mac_a_command_is_flushed_from_the_drive_too(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda file, command: asked.append(command))
    journal = Journal(tmp_path / "0001-game.jsonl")
    journal.begin({})
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="darwin"))
    journal.add(0, {"speaking": None}, durable=False)
    journal.add(0, {"command": {"verb": "over"}})
    assert asked == [51]
