"""A game takes its kit once, and nothing that is printed later changes it unless he asks."""

import json
import sys

import pytest

from harness.program import Session
from radio.kit.choice import KitShelf
from tests.running import events, play, radio
from tests.station.test_first_questions import BRIEFING, QUIET, converse, started
from tests.station.test_spoken import spoken

START = ("--from", "reception", "--goal", 1)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")


@pytest.fixture
def print_kit(tmp_path):
    def run(*flags):
        assert radio("print", "--output", tmp_path / "kit.pdf", *flags).status == 0
        return KitShelf().last

    return run


def win(kit):
    """The words by which Bravo wins a card of his own, by its number."""
    number = next(card.number for card in kit.cards if card.code == "bravo")
    return f"transmit, bravo gets number {number}, out"


def names(game):
    return [event["text"].rstrip(".") for event in game.of("said") if event["line"] == "name"]


@pytest.mark.slow
def test_a_later_print_changes_neither_the_cards_nor_the_name(print_kit, radio_home):
    kit = print_kit("--seed", 1)
    first = play("transmit, alpha takes delta, out", *START)
    assert "deal 1, box 1" in first.said() and first.of("kit")[0]["deal"] == 1
    other = print_kit("--seed", 7)
    assert win(other) != win(kit) and other.names["bravo"] != kit.names["bravo"]
    assert "we keep to deal 1" in play().said()
    (radio_home / "kits.json").write_text("{")
    assert names(play(win(kit))) == [kit.names["bravo"]]


@pytest.mark.slow
def test_a_spoken_game_outlasts_a_stop_a_print_and_a_restart(print_kit, tmp_path):
    kit = print_kit("--seed", 1, "--goal", 1)
    his = next(card.number for card in kit.cards if card.code == "bravo")
    commands = ["over", "out", "out", "out", "over", "transmit", "cut cut"]
    asking = ["are you all right?", "can you go on?", "shall we resume?"]
    before = spoken(tmp_path / "before.wav", [*commands, *asking])
    first = events("play", "--goal", 1, "--mute", "--listen", before)
    assert first.texts("heard") == commands and not first.after("cut cut").lines()

    assert print_kit("--seed", 7).names["bravo"] != kit.names["bravo"]
    rest = ["okay to continue?", "resume", f"bravo gets number {his}", "out"]
    second = events("play", "--mute", "--listen", spoken(tmp_path / "after.wav", rest))
    resumed = second.index(second.of("heard")[0])
    assert [event["line"] for event in second[:resumed] if "line" in event] == ["stopped"]
    assert second.texts("heard")[0] == "resume" and names(second) == [kit.names["bravo"]]


@pytest.mark.slow
def test_a_kit_is_changed_when_he_asks_and_says_yes(print_kit):
    print_kit("--seed", 1)
    assert play("new kit", *START).texts("refused") == ["new kit"]
    other = print_kit("--seed", 7)
    assert [kit["deal"] for kit in play("new kit, no").of("kit")] == [1, 1]
    assert [kit["deal"] for kit in play("new kit, yes").of("kit")] == [1, 7]
    assert names(play(win(other))) == [other.names["bravo"]]


def test_the_kit_of_a_seed_is_announced(print_kit):
    older, _ = print_kit("--seed", 1), print_kit("--seed", 2)
    game = play(win(older), *START, "--seed", 1)
    assert "deal 1, box 1" in game.said() and names(game) == [older.names["bravo"]]


@pytest.mark.slow
@pytest.mark.parametrize(("printed", "flags"), [(5, ["--fallen", 4]), (4, ["--no-kit"])])
def test_a_game_with_no_kit_speaks_no_name_of_one(print_kit, printed, flags):
    print_kit("--fallen", printed)
    game = play("transmit, bravo takes bravo, out", *START, *flags)
    assert game.lines()[0] == "which_kit_none" and "which_kit_offer" not in game.lines()
    assert "epilogue_own_name" in game.lines() and not names(game)


@pytest.mark.slow
@posix
def test_a_table_that_declines_the_kit_has_none_until_one_is_printed(print_kit):
    print_kit()
    with started(*QUIET) as terminal:
        converse(terminal, "printed last", "no", "How many", "four", "How long", "over", BRIEFING)
    game = play("out, out, out, out, out, transmit, bravo gets number 1")
    assert game.lines()[-1] == "ask_signal" and "which_kit_offer" not in game.lines()
    print_kit()
    assert play().lines()[-1] == "which_kit_offer"


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["yes", "no", "status"])
def test_a_kit_printed_during_a_game_with_none_is_offered(print_kit, answer):
    with Session("play", *START, "--typed", "--mute") as game:
        game.wait_for("said", line="next_whisper")
        kit = print_kit("--seed", 7, "--goal", 1)
        game.type("transmit")
        game.wait_for("said", line="which_kit_offer")
        game.type(answer)
        game.wait_for("heard", text=answer)
        game.wait_for("state")
    assert game.events.lines().index("which_kit_offer") > game.events.lines().index("questions")
    rest = play("bravo takes bravo, out")
    assert ("which_kit_offer" in rest.lines()) == (answer == "status")
    assert names(rest) == ([kit.names["bravo"]] if answer == "yes" else [])


@pytest.mark.slow
@pytest.mark.parametrize("more", [(), ("--no-operator",)])
def test_the_players_are_told_when_the_goal_is_not_the_one_on_their_sheets(print_kit, more):
    print_kit()
    told = "They say 4 Attuned Signals. Tonight, by a house rule, the number is 2."
    assert told in play("", "--new", "--from", "rules", "--goal", 2, *more).said("room")
    assert told in play("", "--new", "--from", "reception", "--goal", 2, *more).said("room")
    assert "house_goal_differs" not in play("", "--new", "--from", "rules", *more).lines()


def test_a_damaged_record_is_named_at_the_start(print_kit, radio_home):
    print_kit()
    record = json.loads((radio_home / "kits.json").read_text())
    del record["kits"][0]["cards"][0]
    (radio_home / "kits.json").write_text(json.dumps(record))
    run = radio(*START, *QUIET, "--json", typed="transmit, bravo takes bravo, out")
    assert "is damaged (card 1 is missing)" in run.err
    assert run.events.lines()[0] == "trouble_kits" and not names(run.events)
    alone = radio("--new", "--no-operator", *QUIET)
    assert alone.status == 1 and "is damaged (card 1 is missing)" in alone.err
