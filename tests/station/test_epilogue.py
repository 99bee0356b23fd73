"""The Epilogue as the room gets it, and the air on the way there."""

from itertools import groupby

from harness.desk import Desk, pack
from radio.kit.choice import KitShelf
from radio.session import actions as a
from tests.running import play, radio

CODES = ("alpha", "bravo", "charlie", "delta")
FROM_RECEPTION = ("--from", "reception", "--headset", "any")
MISS, WIN = "transmit, alpha takes delta, out, ", "transmit, bravo takes bravo, out"


def ending(game, command="out"):
    return [key for key, _ in groupby(game.after(command).lines("room"))]


def test_the_winner_gets_his_objects_and_a_memory_and_the_others_a_farewell(tmp_path):
    assert radio("print", "--output", tmp_path / "kit.pdf", "--box", 2).status == 0
    game = play(MISS * 3 + WIN, *FROM_RECEPTION, "--goal", 1)
    assert ending(game) == [
        *("epilogue_last_day", "epilogue_opens", "epilogue_mementos", "epilogue_memory"),
        *("epilogue_farewells", "epilogue_farewell", "epilogue_before_name", "name"),
        *("epilogue_name_card", "epilogue_closes"),
    ]
    said = game.after("out").said("room")
    cards = KitShelf().last.cards
    his = [card.signal for card in cards if card.code == "bravo"]
    assert all(signal.memento in said for signal in his)
    assert [card.code for card in cards if card.signal.memory in said] == ["bravo"]
    farewells = [e["text"] for e in game.of("said") if e["line"] == "epilogue_farewell"]
    assert [[c for c in CODES if c.title() in text] for text in farewells] == [
        ["alpha"], ["charlie"], ["delta"]
    ]  # fmt: skip
    assert 300 <= len(said.split()) <= 450  # two or three minutes


def test_a_table_with_relatives_is_read_no_memory_that_nobody_wrote(tmp_path):
    assert radio("print", "--output", tmp_path / "kit.pdf", "--relatives").status == 0
    assert [card.signal for card in KitShelf().last.cards] == [None] * 24
    lines = ending(play(WIN, *FROM_RECEPTION, "--goal", 1))
    assert {"epilogue_own_memory", "name"} <= set(lines) and "epilogue_memory" not in lines


def test_a_game_that_ends_before_the_thread_is_told_how_they_died():
    lines = ending(play(WIN, *FROM_RECEPTION, "--goal", 1))
    assert lines[:2] == ["epilogue_recap", "epilogue_last_day"]
    assert "epilogue_own_memory" in lines  # no kit was printed


def test_a_table_that_avoided_or_stopped_the_thread_hears_nothing_of_it():
    avoided = play(WIN, *FROM_RECEPTION, "--goal", 1, "--avoid", "last-day")
    typed = "transmit, cut cut, skip story, resume, bravo takes bravo, out"
    stopped = play(typed, "--new", *FROM_RECEPTION, "--goal", 1)
    assert ending(avoided)[:2] == ending(stopped)[:2] == ["epilogue_evening", "epilogue_opens"]


def test_with_no_books_everyone_is_still_bidden_farewell():
    game = play("transmit, out, over and out, confirm, over", *FROM_RECEPTION)
    assert ending(game, "over")[0] == "epilogue_farewell_all"
    assert all(code.title() in game.after("over").said("room") for code in CODES)


def test_two_winners_named_in_one_breath_both_get_their_names():
    desk = Desk("epilogue").wait().forget().type("alpha wins, delta wins").wait()
    assert sum(beat.text.startswith("I have your Name") for beat in desk.beats()) == 2
    assert [play.beat.line.effect for play in desk.of(a.Play)].count("set_dies") == 1


def test_each_phase_has_its_air_and_the_line_clears_as_the_end_nears():
    desk = Desk("march", words=pack(8)).type("out, over")
    desk.type(", ".join([WIN] * 4))
    airs = [action.air for action in desk.of(a.SetAir)]
    scenes = [scene for scene, _ in groupby(air.scene for air in airs)]
    assert scenes[:5] == ["drill", "plain", "waiting", "transmission", "reception"]
    clearing = [air.clearing for air in airs]
    assert (clearing == sorted(clearing), clearing[0], clearing[-1]) == (True, 0, 1)
    assert scenes[-1] == "epilogue"
