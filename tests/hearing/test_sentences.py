"""The operator speaks in his own words: synthetic speech, through the real ears, to a session."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from harness.desk import pack
from harness.synthetic import JOHN, LINDA, RATE, say
from radio.hearing import OPERATOR, Example, Listener
from radio.hearing.audio.segmenter import spans
from radio.runtime.listening import Ears
from radio.sound import Tick
from tests.hearing.rooms import across, commands, feed, scene
from tests.session.test_no_operator import Alone
from tests.session.test_wordings import CONTEST, KIT, RANK, after, hand

BLOCK = RATE // 50


@cache
def sound_check(engine):
    texts = ("over", "out", "transmit", "memento", "trade", "bravo takes delta")
    embedding = Listener(engine).embedding
    return tuple(Example(OPERATOR, text, embedding(scene(say(text)))) for text in texts)


def spoken(engine, before, *parts, known=True, **equipment):
    """The desk, once it has heard these sounds and pauses."""
    desk = after(before, checked=sound_check(engine) if known else (), **equipment)
    ears = Ears(Listener(engine))
    ears.listener.know(desk.known.examples)
    sound = scene(*parts, 1.5)
    for block in np.split(sound, range(BLOCK, len(sound), BLOCK)):
        live = desk.expected
        ears.listener.expect(live.grammar, live.paraphrases)
        desk.send(*ears.hear(Tick(block, np.zeros_like(block)), desk.wait(0.02).now))
    return desk


@pytest.mark.parametrize(
    ("before", "text", "meant"),
    [
        ("", "Okay, next story please.", "transmit"),
        (RANK, "Bravo trades with Alpha.", "trade with alpha"),
        ("", "Okay, I've got one in my pocket. Transmit.", "transmit"),
        (RANK, "Who's the sergeant?", "status"),
        (CONTEST, "Bravo's card goes to Delta.", "delta takes bravo"),
        ("transmit", "Mute the hiss.", "static off"),
        (RANK, "How do I start?", "what now"),
        (RANK, "How do I do this?", "what now"),
        (CONTEST, "Sorry, I didn't mean to say that.", "correction"),
    ],
)
def test_an_ordinary_wording_is_obeyed(whisper, before, text, meant):
    assert spoken(whisper, before, say(text)).heard() == [meant]


@pytest.mark.parametrize(("pace", "place"), [(1.0, 0), (1.1, 2), (0.8, 3)])
def test_an_award_that_he_breaks_off_is_not_taken_for_one_that_he_has_said(whisper, pace, place):
    live, listener = after(CONTEST).expected, Listener(whisper)
    listener.expect(live.grammar, live.paraphrases)
    texts = ("over", "out", "bravo takes alpha")
    takes = [listener.embedding(scene(across(text, JOHN, place=place))) for text in texts]
    listener.know([*map(Example, [OPERATOR] * 3, texts, takes)])
    for text, meant in (("bravo takes, no, wait", []), (texts[2], [texts[2]])):
        sound = scene(across(text, JOHN, pace, place), 1.5, hiss=4e-3)
        # After a long enough pause, "bravo takes" is heard as half a command, and taken back.
        awards = [one for one in commands(feed(listener, sound)) if one.startswith("bravo takes ")]
        assert awards == meant


@pytest.mark.parametrize(
    ("text", "ending"),
    [("So give it here. Over and out.", "and out"), ("He rolled over and over.", "and over")],
)
def test_the_last_words_of_a_turn_are_heard_across_a_room(whisper, text, ending):
    live, listener = Alone().at("turns").expected, Listener(whisper)
    listener.expect(live.grammar, anyone=live.anyone)
    *_, last = feed(listener, scene(across(text, "en-us", place=2), 1.5, hiss=4e-3))
    assert last.last_words.endswith(ending)


def test_an_award_by_touch_is_heard(whisper):
    assert hand(spoken(whisper, CONTEST, say("Bravo gets the mitten."), paper=KIT)) == ("delta",)


@pytest.mark.parametrize("name", ["Priya", "Tadeusz", "Anna Maria"])
def test_an_award_to_a_player_by_name_is_not_lost_among_its_mishearings(whisper, name):
    words = replace(pack(), players={"bravo": name})
    desk = spoken(whisper, CONTEST, say(f"{name} gets the mitten."), paper=KIT, words=words)
    assert hand(desk) == ("delta",)


def test_an_object_that_is_not_in_the_kit_is_asked_about(whisper):
    desk = spoken(whisper, CONTEST, say("Bravo gets the trumpet."), paper=KIT)
    assert "ask_memento_again" in desk.lines() and hand(desk) == ()


def test_half_a_command_waits_for_the_rest(whisper):
    desk = spoken(whisper, CONTEST, say("Give it to Bravo."), 25, say("The mitten."), paper=KIT)
    assert "ask_memento" in desk.lines() and hand(desk) == ("delta",)


def test_a_word_of_the_fiction_counts_only_in_his_voice(whisper):
    assert spoken(whisper, CONTEST, say("Help me.", JOHN)).heard() == ["what now"]
    desk = spoken(whisper, CONTEST, say("Help me.", LINDA))
    assert not (desk.heard() or desk.tones() or desk.lines())


@pytest.mark.parametrize("text", ["And then it was over.", "Tell us about the mud, soldier."])
def test_his_talk_in_character_gets_nothing(whisper, text):
    desk = spoken(whisper, CONTEST, say(text))
    assert not (desk.heard() or desk.tones() or desk.lines())


@pytest.mark.parametrize(
    ("text", "voice", "pace", "meant"),
    [
        ("it is over", "en-us", 0.9, []),
        ("it was a brother", "en-us+f2", 0.75, []),
        ("it was over", "en-us+f2", 1.0, []),
        ("It is Alpha.", JOHN, 1.0, ["trade with alpha"]),
    ],
)
def test_a_stranger_is_not_obeyed_for_what_only_the_primer_suggests(
    whisper, text, voice, pace, meant
):
    desk = spoken(whisper, f"{RANK}, trade", 0.1, say(text, voice, pace), known=False)
    assert desk.heard() == meant


def test_a_paraphrase_needs_the_call_sign_too(whisper):
    wordings = ("Next story, please.", "Sunray, next story, please.")
    heard = [spoken(whisper, "", say(text), call_sign="sunray").heard() for text in wordings]
    assert heard == [[], ["transmit"]]


@pytest.mark.parametrize("pause", [0.18, 0.2, 0.22, 0.24])
def test_a_pause_that_nearly_ends_an_utterance_loses_neither_half(pause):
    first, second = (say(text, "en-us") for text in ("That is enough", "next transmission"))
    assert spans(scene(first, pause, second))[0].start == spans(scene(first))[0].start


@pytest.mark.parametrize("parts", [["Transmit, actually no."], ["Transmit.", 1.0, "Never mind."]])
def test_a_command_that_he_takes_back_aloud_leaves_the_game_where_it_was(whisper, parts):
    desk = spoken(whisper, "", *(say(part) if isinstance(part, str) else part for part in parts))
    assert desk.saved.game.state.phase == "reception"


@pytest.mark.parametrize("pause", [0.1, 0.16])
@pytest.mark.parametrize(
    ("start", "rest", "meant"),
    [
        ("Charlie has left", "his jumper.", ["charlie has left", "correction"]),
        ("Charlie has left", "the game.", ["charlie has left"]),
        ("Transmit.", "Listen to this, lads.", ["transmit"]),
        ("Transmit", "please.", ["transmit"]),
        ("Say again", "that you love her.", ["say again"]),
    ],
)
def test_an_early_answer_is_undone_if_it_only_began_a_remark(whisper, pause, start, rest, meant):
    assert spoken(whisper, RANK, say(start), pause, say(rest)).heard() == meant


def test_a_command_that_he_mends_after_a_pause_is_replaced(whisper):
    parts = say("Bravo takes Delta."), 0.4, say("Sorry, Charlie takes Delta.")
    desk = spoken(whisper, CONTEST, *parts)
    assert (hand(desk), hand(desk, "charlie")) == ((), ("delta",))


def test_a_mend_is_heard_with_the_games_own_words(whisper):
    desk = spoken(
        whisper,
        RANK,
        say("No trade,", "en-us"),
        0.4,
        say("sorry, trade with Alpha.", "en-us"),
        known=False,
    )
    assert desk.heard() == ["no trade", "correction", "trade with alpha"]


def test_a_retraction_that_whisper_would_not_expect_is_heard(whisper):
    parts = say("Transmit,", "en-us"), 0.35, say("scratch that.", "en-us")
    assert spoken(whisper, "", *parts, known=False).heard() == ["transmit", "correction"]


@pytest.mark.parametrize(
    ("before", "parts", "voice", "why", "command"),
    [
        ("transmit, cut cut", ["Resume?"], "en-us", "not_an_order", "resume"),
        (
            "transmit, cut cut",
            ["Resume.", "When you feel ready."],
            "en-us",
            "in_a_remark",
            "resume",
        ),
        (RANK, ["Trade.", "That was his word."], JOHN, "in_a_remark", "trade"),
    ],
)
def test_a_command_that_proves_to_be_talk_is_reported(whisper, before, parts, voice, why, command):
    sounds = [one for text in parts for one in (say(text, voice), 0.4)]
    desk = spoken(whisper, before, *sounds, known=False)
    assert desk.reports("ignored") == [{"why": why, "command": command}]
    assert not (desk.heard() or desk.tones() or desk.reports("doubt"))


def test_what_he_goes_on_to_tell_the_players_takes_nothing_back(whisper):
    desk = spoken(whisper, "", say("Transmit."), 0.5, say("No talking, lads."))
    assert desk.heard() == ["transmit"]


@pytest.mark.parametrize(
    ("stop", "text", "voice", "meant"),
    [
        ("cut cut", "Resume.", "en-us", ["resume"]),
        ("cut cut", "Okay, resume.", JOHN, ["resume"]),
        ("cut cut", "Resume?", "en-us", []),
        ("cut cut", "Shall we resume?", LINDA, []),
        ("cut cut", "Resume, or do you need a minute?", JOHN, []),
        ("cut cut", "Carry on, please.", LINDA, []),
        ("stand by", "Carry on, please.", LINDA, ["resume"]),
        ("stand by", "Okay to continue?", JOHN, []),
    ],
)
def test_a_stop_is_not_ended_by_a_spoken_question(whisper, stop, text, voice, meant):
    assert spoken(whisper, f"transmit, {stop}", say(text, voice), known=False).heard() == meant
