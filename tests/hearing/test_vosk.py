"""Vosk on real models: a Korean one that installs with the tests, and the English one if present.

The Korean model understands few of eSpeak's words, so its tests show the workings, not accuracy.
"""

import pytest

from harness.synthetic import say
from radio import models
from radio.cli import main
from radio.errors import RadioError
from radio.hearing import Listener
from radio.hearing.ears import EARS, open_engine
from radio.hearing.engines.engine import DOUBTFUL, Match
from radio.language.grammar import Grammar
from radio.language.normalise import words_of
from radio.packs import load_pack
from radio.runtime.vocabulary import vocabulary_notes
from radio.session.script import Script
from tests.hearing.rooms import commands, feed, listening, moments, obeyed, scene

OVER, OUT, TRADE, BRAVO, DELTA = WORDS = ("오버", "아웃", "트레이드", "브라보", "델타")
LOVE, ONE = "사랑", "하나"


@pytest.fixture(scope="module")
def english():
    if not models.installed(EARS["vosk"]):
        pytest.skip(f"needs the English Vosk model: radio models get {EARS['vosk']}")
    return open_engine("vosk", download=False)


@pytest.mark.parametrize("word", [OVER, TRADE, DELTA])
def test_the_grammar_picks_the_word_that_was_said(korean, word):
    assert korean.match(scene(say(word, "ko")), Grammar(WORDS)).words == (word,)


def test_a_word_that_the_free_transcript_bears_out_is_obeyed(korean):
    assert obeyed(listening(korean, WORDS), say("out", "en-gb")) == [OUT]


@pytest.mark.parametrize("word", [LOVE, ONE])
def test_a_match_that_the_grammar_forced_is_refused(korean, word):
    match = korean.match(scene(say(word, "ko")), Grammar(WORDS))
    assert match.words
    assert match.confidence < DOUBTFUL


def test_the_list_may_change_in_the_middle_of_a_word(korean):
    sound = scene(say("out", "en-gb"))
    for before, after, wanted in (([DELTA], WORDS, [OUT]), (WORDS, [DELTA], [])):
        listener = listening(korean, before)
        heard = feed(listener, sound[: len(sound) // 2])
        listener.expect(Grammar(after))
        assert commands(heard + feed(listener, sound[len(sound) // 2 :])) == wanted


def test_unknown_words_are_named_and_do_not_spoil_the_list(korean):
    phrases = [OUT, "zzyzx", f"{BRAVO} zzyzx"]
    assert korean.unhearable(phrases) == phrases[1:]
    assert obeyed(listening(korean, phrases), say("out", "en-gb")) == [OUT]


@pytest.mark.parametrize(("pause", "mark"), [(0.2, ","), (0.6, ".")])
def test_a_pause_is_written_as_punctuation(korean, pause, mark):
    text = korean.transcribe(scene(say("um", "en-gb"), pause, say("out", "en-gb")))
    assert text.endswith(f"{mark} {OUT}")


def test_a_filler_before_a_command_is_skipped(korean, monkeypatch):
    sound = scene(say("um", "en-gb"), 0.2, say("out", "en-gb"))
    assert korean.match(sound, Grammar(WORDS)).confidence < DOUBTFUL
    # Korean has no list of fillers, so it is given whatever the model makes of "um".
    monkeypatch.setattr(korean, "_fillers", frozenset(words_of(korean.transcribe(sound))[:-1]))
    assert korean.match(sound, Grammar(WORDS)) == Match((OUT,), 1.0)


def test_a_model_for_another_language_is_said_to_lack_the_safety_call(korean):
    words, stop = vocabulary_notes(Listener(korean), Script(load_pack(), (BRAVO, "delta")), "")
    assert "cannot hear delta, over, out" in words and "cut cut" in stop


def test_radio_hear_names_a_word_that_the_model_lacks(korean, monkeypatch, capsys):
    monkeypatch.setattr("radio.cli.hear.open_engine", lambda *_, **__: korean)  # loaded once
    assert main(["hear", "any.wav", "--phrases", f"{OUT},zzyzx", "--ears", "vosk"]) == 1
    assert "cannot hear zzyzx" in capsys.readouterr().err


def test_a_model_too_big_to_take_a_grammar_is_explained(tmp_path):
    (tmp_path / "graph").mkdir()
    (tmp_path / "graph" / "HCLG.fst").touch()
    with pytest.raises(RadioError, match="use a small model"):
        open_engine("vosk", model=str(tmp_path))


@pytest.mark.parametrize("phrase", ["over", "no trade", "say again", "trade with charlie"])
def test_english_commands_are_obeyed(english, phrase):
    assert obeyed(listening(english, moments()["offers"]), say(phrase)) == [phrase]


@pytest.mark.parametrize("text", ["it was over", "get out", "I'd trade anything", "good morning"])
def test_english_talk_is_not(english, text):
    assert obeyed(listening(english, moments()["offers"]), say(text)) == []
