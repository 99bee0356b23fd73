"""What the game makes of Vosk's English output. The decoders are faked, and the rest is real."""

from dataclasses import replace

import numpy as np
import pytest

from harness.desk import pack
from harness.synthetic import say
from radio.heard import Heard
from radio.hearing import Listener
from radio.hearing.ears import open_engine
from radio.hearing.engines.engine import DOUBTFUL, SURE, Expected
from radio.language.grammar import Grammar
from radio.programmes.evening.last_word import LastWord
from radio.programmes.questions.answering import Questions
from radio.runtime.listening import Ears
from radio.runtime.vocabulary import vocabulary_notes
from radio.session.script import Script
from tests.hearing.fake_vosk import FakeVosk
from tests.hearing.rooms import CODES, commands, feed, listening, obeyed, scene
from tests.session.test_wordings import after

pytestmark = pytest.mark.slow  # eSpeak is tried in a second Python

SCRIPT = Script(pack(), CODES)
TAUGHT = " ".join(text for wordings in pack().commands.values() for text in wordings)
WORDS = {*TAUGHT.lower().split(), *CODES, *pack().vocabulary.numbers}
GRAMMAR = Grammar(["over", "out", "trade", "no trade", "trade with alpha", "trade with delta"])


@pytest.fixture
def vosk(monkeypatch):
    monkeypatch.setattr("radio.hearing.engines.vosk.vosk", fake := FakeVosk(WORDS))
    return fake


@pytest.fixture
def engine(vosk, tmp_path):
    return open_engine("vosk", model=str(tmp_path))


def speech(text="some words that are not listened to"):
    return scene(say(text, "en-us"), 1.0)


def match(vosk, engine, bound, *free):
    vosk.bound, vosk.free = bound, free
    return engine.match(np.ones(800, np.float32), GRAMMAR)


@pytest.mark.parametrize(
    ("written", "ending"),
    [
        ("that's all 0.4 over", "clear"),
        ("and now that's all over", None),
        ("it is mine and that's all 0.35 over", "clear"),
        ("she gave it to me 0.15 over", "clear"),
        ("so that is how it was 0.5 over", "clear"),
        ("it is mine 0.3 over [noise]", "clear"),
        ("that is my story over", "likely"),
        ("and then it was all over", None),
        ("and then it was 0.15 over", None),
        ("we went 0.4 over 0.4 the top", None),
        ("", None),
    ],
)
def test_a_pause_sets_the_last_word_apart(vosk, engine, written, ending):
    vosk.free = [written]
    written = engine.analyse(speech(), speech(), Expected()).written
    assert LastWord(SCRIPT).ending(written) == ending


@pytest.mark.parametrize(
    ("bound", "free", "meant"),
    [
        ("over", "huh over", "over"),
        ("[unk] over", "um 0.2 over", "over"),
        ("out over", "ah over", "over"),
        ("out [unk]", "out please", "out"),
        ("[unk] out", "[laughter] out", "out"),
        ("trade with [unk] alpha", "trade with uh alfa", "trade with alpha"),
        ("trade with delta", "trade with delt ah", "trade with delta"),
    ],
)
def test_a_filler_costs_a_command_nothing(vosk, engine, bound, free, meant):
    found = match(vosk, engine, bound, free)
    assert " ".join(found.words) == meant and found.confidence > 0.8


@pytest.mark.parametrize(
    ("bound", "free"),
    [
        ("out", "get out"),
        ("[unk] over", "um it was over"),
        ("[unk] over", "[unk] over"),
        ("[unk] trade with alpha", "don't trade with alfa"),
        ("trade with alpha", "trade not with alpha"),
        ("out", "huh"),
        ("over", ""),
    ],
)
def test_any_other_word_still_spoils_it(vosk, engine, bound, free):
    assert match(vosk, engine, bound, free, bound).confidence < SURE


def test_when_the_two_decoders_find_different_commands_it_is_only_a_guess(vosk, engine):
    assert DOUBTFUL < match(vosk, engine, "no trade", "oh trade").confidence < SURE


def test_a_filler_that_is_a_code_is_not_skipped(vosk, engine):
    vosk.words |= {"okay"}
    vosk.bound, vosk.free = "over", ["okay over"]
    assert engine.match(speech(), Grammar(["over", "okay down"])).confidence < DOUBTFUL


@pytest.mark.parametrize("spelling", ["that's all", "i'm back", "po' più"])
def test_the_grammar_has_the_apostrophes_that_the_phrasebook_drops(vosk, engine, spelling):
    vosk.words |= set(spelling.split())
    vosk.bound, vosk.free = spelling, [spelling]
    phrase = spelling.replace("'", "")
    assert obeyed(listening(engine, [phrase]), say("all right", "en-us")) == [phrase]
    assert spelling in vosk.grammars[-1] and not engine.unhearable([phrase, spelling])


def test_every_word_of_every_command_is_checked_at_the_start(vosk, engine):
    listener = Listener(engine)
    assert vocabulary_notes(listener, SCRIPT, "") == []
    commands = {**pack().commands, "cut": ("kutt kutt",), "holds": ("{soldier} hath {signals}",)}
    script = Script(replace(pack(), commands=commands), ("alpha", "zorba"))
    words, stop = vocabulary_notes(listener, script, "sunray")
    assert "cannot hear sunray, zorba, kutt, hath;" in words and '"kutt kutt"' in stop


def heard_in_a_reception(engine, *, thorough):
    live = after("").expected
    analysis = engine.analyse(speech(), speech(), Expected(live.grammar, live.paraphrases))
    found = analysis.understand(thorough=thorough)
    intent = found.confidence >= SURE and live.paraphrases.meaning(found.words)
    return intent.command.verb if intent else None


def test_the_gist_will_do_when_it_is_the_operator(vosk, engine):
    vosk.free = ["okay 0.2 i've got one in my pocket 0.4 transmit"]
    assert heard_in_a_reception(engine, thorough=True) == "transmit"
    assert heard_in_a_reception(engine, thorough=False) is None


@pytest.mark.parametrize(
    "written", ["if you transmit 0.3 they will find us", "transmit 0.3 no wait"]
)
def test_talk_has_no_gist(vosk, engine, written):
    vosk.free = [written]
    assert heard_in_a_reception(engine, thorough=True) is None


@pytest.mark.parametrize(
    ("bound", "free", "meant"),
    [("over", "good morning to you", []), ("roll call", "role coal", ["roll call"])],
)
def test_no_sound_is_decoded_twice_in_the_same_way(vosk, engine, bound, free, meant):
    vosk.bound, vosk.free = bound, [free]
    live, listener = after("").expected, Listener(engine)
    listener.expect(live.grammar, live.paraphrases)
    assert commands(feed(listener, speech("good morning to you"))) == meant
    assert {way for way, _ in vosk.decoded} == {"bound", "free"}
    assert set(vosk.decoded.values()) == {1}


@pytest.mark.parametrize("written", ["who died", "who died 0.6 yeah i was wondering that too"])
def test_two_words_with_no_question_mark_are_a_question(vosk, engine, written):
    vosk.free = [written]
    questions = Questions(SCRIPT, Ears(Listener(engine)).transcribe)
    asked = questions.understand([Heard(0, 3, sound=speech())], None)
    assert asked.is_question and asked.text.rstrip(".") == "who died"
