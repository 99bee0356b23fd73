""" "Cut cut" counts among any other words, and nothing else is taken for it."""

from dataclasses import replace

import pytest

from harness.synthetic import CORI, JOHN, LINDA, RATE, coughs, say, whispered
from radio.hearing.audio.piece import loudest, pieces_of
from radio.hearing.commands.matcher import Matcher
from radio.hearing.commands.phrasing import Phrasing
from radio.hearing.engines.engine import Expected
from radio.language.grammar import Grammar
from tests.hearing.rooms import commands, feed, listening, moments, obeyed, scene


def guarded(engine):
    return listening(engine, moments()["story"], safety=["cut cut"])


@pytest.mark.parametrize("voice", [JOHN, LINDA, "en-us"])
@pytest.mark.parametrize("text", ["cut cut please", "no, cut cut", "stop, cut cut, sorry"])
def test_it_counts_among_other_words(whisper, text, voice):
    assert obeyed(guarded(whisper), say(text, voice)) == ["cut cut"]


def test_it_does_not_wait_for_a_long_speech_to_end(whisper):
    talk = say(
        "I do not want to hear this one so cut cut and let us all go outside for a minute "
        "and get some air and perhaps a glass of water before we think of going on"
    )
    assert commands(feed(guarded(whisper), scene(talk)[: 6 * RATE])) == ["cut cut"]
    assert len(talk) > 6 * RATE


def test_it_may_be_whispered(whisper):
    assert obeyed(guarded(whisper), whispered(say("cut cut"))) == ["cut cut"]


@pytest.mark.parametrize("voice", [JOHN, CORI])
@pytest.mark.parametrize("text", ["They cut the wire.", "Cut it out.", "The cat got out."])
def test_other_cutting_does_not_count(whisper, text, voice):
    assert obeyed(guarded(whisper), say(text, voice)) == []


@pytest.mark.parametrize("seed", range(500, 508))
def test_a_cough_does_not_count(whisper, seed):
    assert obeyed(guarded(whisper), coughs(2, seed)) == []


@pytest.mark.parametrize(("voiced", "heard"), [(True, ["cut cut"]), (False, [])])
def test_only_the_voice_detector_can_tell_some_coughs_from_a_whispered_call(whisper, voiced, heard):
    piece, matcher = loudest(pieces_of(scene(whispered(say("cut cut"))))), Matcher(whisper)
    matcher.expect(Expected(Grammar(safety=["cut cut"])), anyone=True)
    piece = replace(piece, span=replace(piece.span, voiced=voiced))
    assert [one.words for one in Phrasing(matcher, lambda *_: False).add(piece)] == heard
