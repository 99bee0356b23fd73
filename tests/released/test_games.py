"""A released version's games replay as they were played, whatever the rules are now."""

import json
import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from tests.running import play, radio

GAMES = {
    report.with_name(name): reported
    for report in sorted(Path(__file__).parent.glob("*/games/reported.json"))
    for name, reported in json.loads(report.read_bytes()).items()
}
UNFINISHED = [journal for journal, reported in GAMES.items() if not reported["log"]["finished"]]


def label(journal):
    return f"{journal.parents[1].name}-{journal.stem}"


def cut_down(new, old):
    """`new` without the fields that later releases have added to `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: cut_down(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(cut_down, new, old))
    return new


def test_every_journal_has_its_report():
    assert UNFINISHED and set(GAMES) == set(Path(__file__).parent.glob("*/games/*.jsonl"))


@pytest.mark.parametrize("journal", GAMES, ids=label)
def test_the_log_is_as_it_was(journal):
    log, was = json.loads(radio("log", journal, "--json").out), dict(GAMES[journal]["log"])
    assert log["damaged"] is False
    # It is given in the reader's time zone.
    assert datetime.fromisoformat(log["started"]) == datetime.fromisoformat(was.pop("started"))
    assert list(log["hands"]) == list(was["hands"])
    kinds = ("story", "memento", "sergeant", "trade")  # later releases may add others
    log["timeline"] = [event for event in log["timeline"] if event["event"] in kinds]
    assert cut_down(log, was) == was


@pytest.mark.parametrize("journal", UNFINISHED, ids=label)
def test_an_unfinished_game_goes_on_from_its_state(journal, radio_home):
    (radio_home / "games").mkdir()
    shutil.copy(journal, radio_home / "games" / "0001-2026-12-26.jsonl")
    game, was = play("", "--game", 1), GAMES[journal]["state"]
    assert {key: game.state[key] for key in was} == was
    assert not list(radio_home.glob("games/*.damaged"))


def test_a_game_goes_on_in_the_voice_that_it_had(radio_home):
    (radio_home / "games").mkdir()
    journal = radio_home / "games" / "0001-2027-01-01.jsonl"
    sample = (Path(__file__).parent / "9154444/games/01.jsonl").read_text("utf-8")
    now = datetime.now().astimezone().isoformat(timespec="seconds")  # the same sitting
    journal.write_text(re.sub(r'2027-01-01T[^"]+', now, sample), "utf-8")
    play("static on")  # any change writes all the options down again
    records = map(json.loads, journal.read_bytes().splitlines())
    latest = [record["options"] for record in records if "options" in record][-1]
    assert (latest["static"], latest["voice"]) == (True, "storyteller")
