"""The real program with the operator away or with none, typed and through the real recogniser."""

import json

import numpy as np
import pytest

from harness import pulse
from harness.program import Session
from harness.synthetic import JOHN, LINDA, say, silence
from tests.running import events, play, radio, short_pack, write_wav
from tests.station.test_on_a_sound_card import DEVICES, SYSTEM_VOICE, let_the_echo_be_found, tell

ALONE = ("--no-operator", "--seed", "1")


def print_kit(folder, *flags):
    assert radio("print", "--output", folder / "kit.pdf", *flags).status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fallen", "a_round"), [(3, "over, bravo gets it, "), (6, "over, " * 14 + "bravo gets it, ")]
)
def test_over_and_an_award_take_a_piped_game_to_the_epilogue(tmp_path, radio_home, fallen, a_round):
    print_kit(tmp_path, "--fallen", fallen)
    game = play(a_round * (320 if fallen == 3 else 40), *ALONE)
    phases = list(dict.fromkeys(state["phase"] for state in game.of("state")))
    assert phases[:5] == ["briefing", "crawl", "slap", "march", "rules"]
    assert phases[5:] == ["reception", "transmission", "epilogue", "debrief"]
    assert game.state["winners"] == ["bravo"] and game.state["hands"]["bravo"].count("bravo") == 4
    [kit] = json.loads((radio_home / "kits.json").read_text())["kits"]
    assert kit["names"]["bravo"] in game.said()
    # The cards that were named are the cards that were booked.
    asked = [one["text"] for one in game.of("said") if one["line"].endswith("_host_contest")]
    cards = [
        card["code"]
        for text in asked
        for card in kit["cards"]
        if f"number {card['number']}." in text or f"number {card['number']}," in text
    ]
    assert cards == game.state["hands"]["bravo"]
    assert json.loads(radio("log", 1, "--json").out)["hands"] == game.state["hands"]


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ((), "print --fallen 4"),
        (("--codes", "oak,ash,elm"), '--codes "oak,ash,elm"'),
        (("--prompter",), "--prompter needs an operator"),
    ],
)
def test_what_cannot_be_played_alone_is_refused_before_a_game_is_made(radio_home, flags, advice):
    run = radio("play", "--no-operator", "--typed", "--mute", *flags)
    assert run.status == 1 and advice in run.err
    assert not list(radio_home.glob("games/*"))


@pytest.mark.slow
def test_a_killed_game_resumes_at_the_same_turn_without_its_flag(tmp_path):
    print_kit(tmp_path)
    with Session("play", *ALONE, "--from", "transmission", "--typed", "--mute") as game:
        for _ in range(3):
            game.type("over")
        game.wait_for("said", line="turn_ends")
        called = game.wait_for("said", line="next_host_turns")["text"]
    assert play().of("said")[-1]["text"] == called


@pytest.mark.slow
@pytest.mark.parametrize("another", [("--seed", 7, "--box", 2), ("--fallen", 5)])
def test_a_game_keeps_to_its_kit_when_another_is_printed(tmp_path, radio_home, another):
    print_kit(tmp_path)
    asked = play("over", "--no-operator", "--from", "transmission").of("said")[-1]["text"]
    print_kit(tmp_path, *another)
    record = json.loads((radio_home / "kits.json").read_text())
    record["kits"][-1]["at"] = "2099-01-01T00:00:00+00:00"  # and not within the same second
    (radio_home / "kits.json").write_text(json.dumps(record))
    assert play().of("said")[-1]["text"] == asked


def test_an_open_deck_is_saved_and_the_forecast_says_what_it_assumes():
    game = play("transmit, alpha takes bravo, " * 7, "--from", "reception", "--open-deck")
    assert not game.of("refused")
    game = play("alpha takes bravo, correction, alpha takes bravo, time check")
    assert (game.state["deck"], game.state["hands"]["alpha"]) == (None, ["bravo"] * 7)
    assert "time_open_deck" in game.lines()


@pytest.mark.slow
def test_soldiers_tell_their_stories_and_judge_by_voice(tmp_path):
    print_kit(tmp_path, "--fallen", 3)
    play("over, over", *ALONE, "--from", "transmission", "--pack", short_pack(tmp_path))
    talk = [
        (LINDA, "I carried it all through the winter. And then it was over.", 3),
        (LINDA, "We went over the river. So it has to be mine. Over.", 4),
        ("en-us", "My mother gave it to me at the station, over.", 5),
        (JOHN, "Bravo gets it.", 2),
        (JOHN, "Over.", 3),
        (LINDA, "Okay, it goes to Charlie.", 3),
    ]
    parts = (part for voice, text, gap in talk for part in (say(text, voice), silence(gap)))
    game = events("play", "--mute", "--listen", write_wav(tmp_path / "a.wav", silence(1), *parts))
    assert game.texts("heard")[:3] == ["over"] * 3 and game.of("heard")[0]["t"] > 10
    assert [code for code, hand in game.state["hands"].items() if hand] == ["charlie"]


@pytest.mark.slow
def test_the_fallen_answer_while_he_is_away_and_cannot_open_the_line(tmp_path):
    talk = [
        *((JOHN, words, 1.5) for words in ("over", "out", "out", "out", "over", "transmit")),
        *((JOHN, words, 1.5) for words in ("alpha takes bravo", "going out")),
        *((LINDA, words, 2) for words in ("no trade", "Charlie is the scapegoat.", "transmit")),
        (LINDA, "He guessed right.", 30),
        (LINDA, "transmit", 2),
        (JOHN, "I'm back", 2),
    ]
    parts = (part for voice, text, gap in talk for part in (say(text, voice), silence(gap)))
    game = events("play", "--mute", "--listen", write_wav(tmp_path / "a.wav", silence(1), *parts))
    assert game.after("going out").texts("heard") == [
        "no trade",
        "charlie is it",
        "guessed right",
        "im back",
    ]
    assert game.lines()[-3:] == ["away_holds", "account_no_trade", "account_right"]


@pytest.mark.slow
@pytest.mark.skipif(not pulse.available(), reason=pulse.WHY_NOT)
def test_on_real_streams_a_silent_or_lost_microphone_pauses_it_until_it_is_back(tmp_path):
    print_kit(tmp_path, "--fallen", 3)
    play("over, " * 5, *ALONE, "--from", "transmission")
    with (
        pulse.SoundCard(tmp_path / "card") as card,
        Session("play", *DEVICES, *SYSTEM_VOICE, env=card.env) as game,
    ):
        game.wait_for("said", line="mic_silent_pause", channel="room")
        card.speak(np.random.default_rng(0).normal(0, 0.001, pulse.RATE))
        game.wait_for("said", line="mic_back")
        card.remove("mic")
        game.wait_for("said", line="mic_lost_pause", channel="room")
        card.restore("mic")
        game.wait_for("said", line="mic_back")
        let_the_echo_be_found(card)
        assert tell(card, game, "bravo gets it")["hands"]["bravo"] not in ([], ["bravo"])
        game.wait_for("state", phase="reception", sergeant="bravo")
    assert game.events.texts("heard") == ["bravo gets it"]
