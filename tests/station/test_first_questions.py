"""Starting a game at a real terminal, and what a restart remembers."""

import sys
from contextlib import closing, contextmanager
from unittest.mock import patch

import numpy as np
import pytest

from harness import pulse
from harness.desk import Desk
from harness.synthetic import JOHN, LINDA, say, silence
from radio import settings
from radio.hearing import open_listener
from radio.journal.replay import read
from radio.packs import load_pack
from radio.programmes.set_up.dialogue import SetUpQuestions
from tests.running import brisk_voice, events, play, radio, write_wav
from tests.station.test_console import Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")

QUIET = ("--typed", "--mute")
BRIEFING = "Briefing ─"


@contextmanager
def started(*flags):
    with closing(Terminal(*flags)) as terminal:
        yield terminal


def converse(terminal, *turns):
    """Questions and their answers in turn, and then what should follow."""
    for question, answer in zip(turns[::2], turns[1::2], strict=False):
        terminal.wait_for(question)
        terminal.press(answer + "\r")
    terminal.wait_for(turns[-1])


def first_words(*flags):
    """What the program says before anything is typed, when it believes that it has a terminal."""
    with patch("os.isatty", lambda handle: handle in (0, 1)):
        return radio("play", *flags, *QUIET).out


def games(home):
    return [read(path) for path in sorted(home.glob("games/*.jsonl"))]


def print_kit(folder, *flags):
    """Gives the flags of the start command that it ends with."""
    run = radio("print", "--output", folder / "kit.pdf", *flags)
    return run.out.rpartition(" play")[2].split()


@pytest.mark.slow
def test_bare_radio_asks_what_a_game_needs(no_sound_card, radio_home):
    with started() as terminal:
        converse(
            terminal,
            *("How many soldiers", "a dozen", "three to six soldiers", "five of us"),
            *("How long", "an hour and a half", "Shall we play to", "yes"),
            *("5 soldiers, 90 minutes", "yes", BRIEFING),
        )
    (game,) = games(radio_home)
    assert (len(game.header.table.codes), game.options.minutes) == (5, 90)
    assert game.header.table.goal < 4


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_kit_last_printed_is_offered_with_its_goal(tmp_path, radio_home, answer):
    print_kit(tmp_path, "--codes", "oak,ash,elm", "--goal", 3)
    with started(*QUIET) as terminal:
        converse(terminal, "Oak, Ash", "yes", "play the radio operator", answer, "How long")
        converse(terminal, "How long", "all night", "right?", "yes", BRIEFING)
    table = games(radio_home)[0].header.table
    assert (table.codes, table.goal, table.no_operator) == (
        ("oak", "ash", "elm"),
        3,
        answer == "no",
    )


@pytest.mark.slow
def test_other_flags_get_a_choice_and_neither_answer_loses_the_game(radio_home):
    play("transmit, bravo takes delta", "--from", "reception")
    with started("--fallen", "5", *QUIET) as terminal:
        converse(terminal, "for 4 soldiers", "carry on", "last entry was", "out", "(Sergeant)")
    assert len(games(radio_home)) == 1
    with started("--fallen", "5", *QUIET) as terminal:
        converse(terminal, "for 4 soldiers", "hm", "old game or new game", "new game", BRIEFING)
    assert [len(game.header.table.codes) for game in games(radio_home)] == [4, 5]
    assert play("", "--game", 1).state["hands"]["bravo"] == ["delta"]


@pytest.mark.slow
@pytest.mark.parametrize("company", [(), ("--fallen", "5")])
@pytest.mark.parametrize("printed_first", [True, False])
def test_the_kits_command_does_not_drop_him_into_a_trial(company, printed_first, tmp_path):
    if printed_first:
        flags = print_kit(tmp_path, *company)
        play("transmit", *company, "--from", "reception")
    else:
        play("over", *company)
        flags = print_kit(tmp_path, *company)
    assert "There is an unfinished game" in first_words(*flags)


def test_a_game_with_the_kit_goes_straight_on_after_a_crash(tmp_path):
    print_kit(tmp_path)
    play("over", "--goal", 2, "--minutes", 90)
    assert "The saved game goes on" in first_words()


@pytest.mark.slow
def test_a_pipe_json_and_a_file_are_asked_nothing(tmp_path, radio_home):
    assert "How many" not in radio(*QUIET, typed="over").out
    assert games(radio_home)[0].game.entries
    assert "offered" not in play("", "--fallen", 5).of("state")[0]
    with started("--new", "--json", *QUIET) as terminal:
        terminal.wait_for('"phase": "briefing"')
    with started("--new", "--mute", "--listen", write_wav(tmp_path / "a.wav", silence(1))) as ended:
        pulse.wait_until(lambda: ended.rows() and ended.process.poll() is not None)
    assert len(games(radio_home)) == 3


@pytest.mark.slow
def test_a_translation_without_the_questions_is_not_asked_them(tmp_path):
    (tmp_path / "pack.yaml").write_text("language: it\n")
    with started("--pack", tmp_path, *QUIET) as terminal:
        terminal.wait_for(BRIEFING)


@pytest.mark.slow
def test_the_call_sign_is_remembered_until_it_is_dropped(tmp_path):
    play("transmit", "--from", "reception", "--call-sign", "sunray")
    parts = silence(1), say("status", LINDA), silence(3), say("sunray memento", LINDA), silence(3)
    heard = events("play", "--mute", "--listen", write_wav(tmp_path / "a.wav", *parts))
    assert heard.texts("heard") == ["memento"]
    assert "sunray" in play("what now").said()
    play("", "--no-guards")
    assert "sunray" not in play("what now").said()


def test_the_prompter_and_push_to_talk_are_remembered(radio_home):
    play("", "--from", "reception", "--prompter", "--push-to-talk")
    run = radio("play", "--json", *QUIET, typed="transmit")
    assert {event["channel"] for event in run.events.of("said")} == {"headset"}
    assert "Page Down" in run.err
    assert play("memento", "--no-prompter").lines("room")


@pytest.mark.slow
@pytest.mark.parametrize("voice", [JOHN, LINDA])
def test_spoken_answers_get_through_the_real_ears(voice):
    questions = SetUpQuestions(load_pack(), None, headset=True, check=False)
    desk, listener = Desk().run(questions), open_listener("whisper")
    for answer in ("five of us", "an hour and a half", "yes", "no headset", "that's right"):
        live = desk.expected
        listener.expect(live.grammar, live.paraphrases)
        sound = np.concatenate([silence(1), say(answer, voice), silence(2)])
        (heard,) = listener.feed(sound)
        desk.say(heard.phrase).wait(3)
    plan = questions.plan
    assert (questions.finished, len(plan.table.codes)) == (True, 5)
    assert (plan.minutes, plan.headset) == (90, False)


@pytest.mark.slow
@pytest.mark.skipif(not pulse.available(), reason=pulse.WHY_NOT)
@pytest.mark.parametrize("checked", [False, True])
def test_the_sound_check_comes_only_if_there_has_been_none(checked, tmp_path, monkeypatch):
    if checked:
        settings.save(settings.Settings(level=-20.0))
    check = () if checked else ("a sound check?", "yes")
    with pulse.SoundCard(tmp_path / "card") as card:
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        with started("--voice", brisk_voice(tmp_path)) as terminal:
            converse(
                terminal,
                *("How many", "4", "How long", "no limit", "wear a headset", "no headset", *check),
                *("Is that right", "yes", BRIEFING if checked else "Say: transmit."),
            )
