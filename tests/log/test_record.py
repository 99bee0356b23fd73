import json
import subprocess
import sys

import pytest

from radio.journal import Options

TWO_ROUNDS = "transmit, bravo takes alpha, out, transmit, alpha takes charlie, out"
WON = f"{TWO_ROUNDS}, trade with bravo, transmit, alpha takes alpha, out"


def outline(radio_log):
    """The timeline without its times."""
    timeline = json.loads(radio_log("last", "--json"))["timeline"]
    return [" ".join(str(v) for field, v in event.items() if field != "t") for event in timeline]


def test_the_public_json_fields(save, radio_log):
    save(WON)
    game = json.loads(radio_log(1, "--json"))
    assert game.pop("started")[:2] == "20"
    assert game == {
        "number": 1,
        "seconds": 600,
        "finished": True,
        "damaged": False,
        "codes": ["alpha", "bravo", "charlie", "delta"],
        "winners": [{"code": "alpha", "name": "Private alpha"}],
        "hands": {"alpha": ["alpha", "alpha"], "bravo": ["charlie"], "charlie": [], "delta": []},
        "timeline": [
            {"event": "story", "t": 60, "title": "Story 1"},
            {"event": "memento", "t": 120, "soldier": "bravo", "signal": "alpha"},
            {"event": "sergeant", "t": 180, "soldier": "bravo"},
            {"event": "story", "t": 240, "title": "Story 2"},
            {"event": "memento", "t": 300, "soldier": "alpha", "signal": "charlie"},
            {"event": "sergeant", "t": 360, "soldier": "alpha"},
            {
                "event": "trade",
                "t": 420,
                "soldier": "alpha",
                "partner": "bravo",
                "signal": "charlie",
            },
            {"event": "story", "t": 480, "title": "Story 3"},
            {"event": "memento", "t": 540, "soldier": "alpha", "signal": "alpha"},
        ],
    }


def test_the_text_tells_the_evening_in_order(save, radio_log):
    save(WON)
    text = radio_log(1)
    lines = [
        "3 Transmissions in 10 min",
        "0:01  Transmission 1: Story 1",
        "Bravo wins the Memento, but its Signal is Alpha's.",
        "Alpha is Sergeant.",
        "Alpha trades with Bravo, giving Charlie's Signal for his own.",
        "Alpha wins the Memento, and its Signal is Attuned.",
        "Delta holds nothing.",
        "Alpha was Private alpha.",
    ]
    assert sorted(lines, key=text.index) == lines


def test_corrected_entries_do_not_appear_nor_a_name_that_was_taken_back(save, radio_log):
    save("transmit, delta takes delta, out, correction, correction, bravo takes alpha", goal=1)
    assert outline(radio_log) == ["story Story 1", "memento bravo alpha"]
    assert "Private" not in radio_log(1)


def test_a_winner_is_not_given_away_before_the_epilogue(save, radio_log):
    save("transmit, delta takes delta", goal=1)
    game = json.loads(radio_log(1, "--json"))
    assert (game["finished"], game["winners"]) == (False, [])


def test_a_skipped_story_leaves_no_trace(save, radio_log):
    save("skip story, skip story", start="transmission")
    assert outline(radio_log) == ["story Story 3"]


def test_a_forgotten_trade_is_put_in_its_own_reception(save, radio_log):
    save(f"{TWO_ROUNDS}, transmit, delta takes delta, trade with bravo")
    assert outline(radio_log)[-3:-1] == ["trade alpha bravo charlie", "story Story 3"]
    times = [event["t"] for event in json.loads(radio_log(1, "--json"))["timeline"]]
    assert times == sorted(times)


def test_a_sergeant_who_was_overruled_is_dropped_but_one_who_left_is_kept(save, radio_log):
    save(f"{TWO_ROUNDS}, delta is sergeant, roll call, over")
    assert outline(radio_log)[-2:] == ["memento alpha charlie", "sergeant alpha"]
    save(f"{TWO_ROUNDS}, alpha has left")
    assert outline(radio_log)[-2:] == ["sergeant alpha", "sergeant bravo"]


def test_the_drills_and_the_scapegoats_are_left_out(save, radio_log):
    save("over, out, out, transmit, alpha takes bravo, out, delta is it", start="march")
    assert outline(radio_log) == ["story Story 1", "memento alpha bravo", "sergeant alpha"]


def test_a_table_with_no_books_has_its_stories_and_its_name(save, radio_log):
    save("out, out, out, out, over and out, confirm, delta wins")
    assert outline(radio_log) == ["story Story 1", "story Story 2"]
    assert "Delta was Private delta." in radio_log(1)
    assert "holds" not in radio_log(1)


def test_a_name_that_the_operator_spoke_himself_is_not_guessed(save, radio_log):
    save(WON, options=Options(speak_name=True))
    assert "Alpha got his Name back." in radio_log(1)
    save(WON, options=Options(speak_name=True, names={"alpha": "Ugo Neri"}))
    assert "Alpha was Ugo Neri." in radio_log(2)


@pytest.mark.slow
def test_a_game_really_played_shows_the_name_that_was_spoken(radio_log):
    play = "play --new --from transmission --goal 1 --typed --mute --names Ada,Bix,Cy,Dov"
    subprocess.run(
        [sys.executable, "-m", "radio", *play.split()],
        input=b"bravo takes bravo\nout\n",
        capture_output=True,
        check=True,
    )
    assert outline(radio_log)[1:] == ["memento bravo bravo"]
    assert "Bravo was Bix." in radio_log("last")
