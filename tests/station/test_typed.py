"""The command line and the events, with typed commands."""

import pytest

from radio.game import guidance
from radio.packs import load_pack
from tests.running import events, play, radio

STORIES = load_pack().stories
FROM_RECEPTION = ("--new", "--from", "reception")
A_TRADE_IS_POSSIBLE = (
    "transmit, alpha takes bravo, out, transmit, bravo takes delta, out, "
    "transmit, bravo takes charlie, out"
)


def test_four_attuned_signals_win():
    game = play("transmit, bravo takes bravo, out, " * 4, *FROM_RECEPTION)
    assert (game.state["phase"], game.state["winners"]) == ("epilogue", ["bravo"])
    assert game.state["hands"] == {"alpha": [], "bravo": ["bravo"] * 4, "charlie": [], "delta": []}
    assert game[0]["event"] == "state"
    assert len(game.of("state")) == 1 + len(game.of("heard")) == 13
    assert [event["t"] for event in game] == sorted(event["t"] for event in game)


def test_every_phase_in_order_and_then_the_program_ends():
    game = play(
        "out, " * 5 + "transmit, alpha takes alpha, out, out, over and out, confirm, status",
        *("--goal", 1),
    )
    assert list(dict.fromkeys(state["phase"] for state in game.of("state"))) == [
        *("briefing", "crawl", "slap", "march", "rules"),
        *("reception", "transmission", "epilogue", "debrief"),
    ]
    assert game.texts("heard")[-1] == "confirm"
    assert play().state["phase"] == "briefing"  # a finished game is not resumed


@pytest.mark.parametrize(
    "typed",
    [
        b"  TRANSMIT!\n\nBravo, takes... DELTA.",
        b"\xef\xbb\xbftransmit\r\nbravo takes delta\r\n",
        "transmit\r\nbravo takes delta\r\n".encode("utf-16"),
        b"transmit\n\xff\xfe\x00 it was over\n" + b"x" * 200_000 + b"\nbravo takes delta\n",
    ],
    ids=["punctuation", "notepad", "powershell", "rubbish between"],
)
def test_commands_as_people_type_them(typed):
    assert play(typed, *FROM_RECEPTION).texts("heard") == ["transmit", "bravo takes delta"]


def test_an_impossible_entry_is_refused_aloud_and_changes_nothing():
    game = play(f"{A_TRADE_IS_POSSIBLE}, trade with charlie, memento", *FROM_RECEPTION)
    impossible, untimely = game.of("refused")
    assert impossible["text"] == "trade with charlie"
    assert impossible["reason"].startswith("Charlie holds no Bravo. Give me another Code.")
    assert untimely["text"] == "memento"
    assert "Charlie holds no Bravo." in game.after("trade with charlie").said("room")
    assert not game.after("trade with charlie").of("state")


def test_standing_by_is_deaf_to_all_but_resume():
    game = play("stand by, transmit, status, cut cut, resume, transmit", *FROM_RECEPTION)
    assert game.texts("heard") == ["stand by", "cut cut", "resume", "transmit"]
    assert game.state["phase"] == "transmission"


def test_after_a_safety_stop_the_story_can_be_changed_in_silence():
    game = play("transmit, cut cut, out, skip story", *FROM_RECEPTION)
    assert (game.texts("heard")[-1], game.after("cut cut").said()) == ("skip story", "")
    assert play().lines() == ["stopped"]
    assert "story_skipped" in play("resume").lines()


def test_say_again_repeats_the_same_words():
    game = play("transmit, bravo takes delta, say again", *FROM_RECEPTION)
    again = game.after("say again").said()
    assert "Unattuned" in again
    assert game.after("bravo takes delta").said() == f"{again} {again}"
    status = play("status, say again").after("status").texts("said")
    assert status[: len(status) // 2] == status[len(status) // 2 :] != []


def test_what_now_gives_the_next_step_and_the_rest_on_a_second_asking():
    first = play("transmit, memento, what now", *FROM_RECEPTION).after("what now").said()
    assert "takes" in first and "skip story" not in first
    rest = play("what now, what now").after("what now").said()
    assert all(phrase in rest for phrase in ("skip story", "sum up", "correction"))
    assert "no trade" not in rest


def test_a_seed_gives_the_same_evening_and_no_seed_gives_fresh_stories():
    def evening(*flags):
        return play("transmit, out, " * 5, *FROM_RECEPTION, *flags)

    def stories(game):
        return {e["line"] for e in game.of("said") if e["line"] in STORIES}

    first = evening("--seed", 7)
    assert first.said() == evening("--seed", 7).said()
    assert len(stories(first)) == 5
    # Every table is told the chapters that the last day cannot do without.
    assert all(STORIES[key].needed for key in stories(first) & stories(evening()))


def test_with_one_speaker_status_shows_only_what_raised_hands_would():
    game = play("transmit, bravo takes delta, out, status", *FROM_RECEPTION)
    assert "Bravo has one Signal." in game.after("status").said("room")
    assert "Delta," not in game.after("status").said()
    assert not game.said("headset")


def test_with_a_headset_the_room_hears_only_the_fiction():
    typed = f"{A_TRADE_IS_POSSIBLE}, trade with delta, status, what now, time check, correction"
    game = play(typed, *FROM_RECEPTION, "--headset", "ear")
    private = ("next_", "read_back", "refuse_", "status_", "time_", "corrected", "in_")
    assert not [line for line in game.lines("room") if line.startswith(private)]
    assert all(any(line.startswith(kind) for line in game.lines("headset")) for kind in private)
    assert "Bravo holds Delta and Charlie" in game.said("headset")


def test_the_prompter_gets_everything_in_short_phrases():
    game = play("transmit", *FROM_RECEPTION, "--headset", "ear", "--prompter")
    assert not game.said("room")
    fed = [e["text"] for e in game.of("said") if not e["line"].startswith("next_")]
    assert len(fed) > 20
    assert max(len(phrase.split()) for phrase in fed) <= 12


def test_a_story_can_come_as_three_cues():
    game = play("transmit", *FROM_RECEPTION, "--headset", "ear", "--prompter", "--story-cues")
    lines = game.after("transmit").lines()
    assert lines[-5] == "story_cues"
    assert len(set(lines[-4:-1])) == 1


def test_the_name_is_the_printed_one_or_his_own(tmp_path):
    def name(*flags):
        game = play("transmit, bravo takes bravo, out", *FROM_RECEPTION, "--goal", 1, *flags)
        return [event["text"] for event in game.of("said") if event["line"] == "name"]

    printed = radio("print", "--output", tmp_path / "kit.pdf", "--names", "Al,Bo Tree,Cy,Di")
    assert printed.status == 0
    assert name() == ["Bo Tree."]
    assert name("--names", "A, {Zoë} Ash, C, D") == ["{Zoë} Ash."]
    assert name("--speak-name") == []


def test_a_slot_that_cannot_fit_is_said_at_the_start_and_only_in_the_headset():
    assert "time_cannot_fit" in play("", "--new", "--minutes", 60, "--headset", "e").lines(
        "headset"
    )
    assert "time_cannot_fit" not in play("", "--new", "--minutes", 240, "--headset", "e").lines()
    assert "time_cannot_fit" not in play("", "--new", "--minutes", 60).lines()


def test_without_json_the_lines_are_captions():
    run = radio("--from", "reception", "--typed", "--mute", typed="transmit, bravo takes delta")
    assert "> bravo takes delta\n(Bravo takes Delta.)\n" in run.out


def test_a_fault_in_one_command_does_not_end_the_game(monkeypatch, radio_home):
    monkeypatch.setattr(guidance, "status", None)
    run = radio("play", *FROM_RECEPTION, "--typed", "--mute", "--json", typed="status, transmit")
    assert "trouble_command" in run.events.lines()
    assert (run.status, run.events.state["phase"]) == (0, "transmission")
    assert "TypeError" in (radio_home / "faults.log").read_text()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--fallen", "7"], "3 to 6"),
        (["--codes", "a,b,a"], "twice"),
        (["--codes", "over,b,c"], "two things"),
        (["--goal", "9"], "--goal"),
        (["--minutes", "nan"], "--minutes"),
        (["--from", "nowhere"], "reception"),
        (["--names", "one,two"], "2 Names"),
        (["--voice", "nobody"], "nobody"),
        (["--pack", "no/such/pack"], "pack"),
        (["--listen", "no-such.wav"], "no-such.wav"),
        (["--call-sign", "!"], "--call-sign"),
    ],
)
def test_bad_flags_get_one_sentence_and_save_nothing(flags, cause, radio_home):
    run = radio("play", "--typed", "--mute", "--json", *flags)
    assert (bool(run.status), run.out, len(run.err.splitlines())) == (True, "", 1)
    assert cause in run.err
    assert not list(radio_home.glob("games/*.jsonl"))


def test_other_codes_are_spoken_and_reported():
    flags = ("--codes", "Red Fox, Émile ,Oak", "--from", "transmission")
    game = events("play", "--typed", "--mute", *flags, typed="red fox takes ÉMILE")
    assert game.state["hands"] == {"red fox": ["émile"], "émile": [], "oak": []}


def test_a_prompt_does_not_teach_an_entry_that_would_be_refused():
    game = play("transmit, alpha takes alpha, out", *FROM_RECEPTION)
    assert (game.state["sergeant"], "Bravo is it" in game.said()) == ("alpha", True)
