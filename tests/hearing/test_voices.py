"""Whose voice it is, and the operator's own takes, on synthetic speakers across a room."""

import json
import wave
import zlib
from functools import cache

import numpy as np
import pytest

from harness.synthetic import (
    BRYCE,
    CORI,
    ESPEAK,
    JOHN,
    LINDA,
    RATE,
    echoed,
    say,
    silence,
    whispered,
)
from radio.cli import main
from radio.cli.hear import screened
from radio.hearing import OPERATOR, Example, Listener, fitted
from radio.hearing.engines.whisper import adapter
from radio.hearing.speakers.identity import KnownVoices
from radio.hearing.speakers.takes import PRONUNCIATION, Takes
from radio.language.grammar import Grammar
from tests.hearing.rooms import across, commands, feed, listening, scene

PLAYERS = {"alpha": LINDA, "bravo": "en-gb"}
STRANGER = CORI
HIS = ("over", "out", "transmit", "memento", "correction", "no trade")
THEIRS = ("here sir", "present and correct")
LIVE = (*HIS, "status", "bravo takes delta", "cut cut", "stand by")


@cache
def examples(engine):
    takes = [(OPERATOR, text, JOHN, pace) for text in HIS for pace in (0.85, 1.1)]
    takes += [(code, text, voice, 1.0) for code, voice in PLAYERS.items() for text in THEIRS]
    return [
        Example(name, text, Listener(engine).embedding(scene(across(text, voice, pace, place))))
        for place, (name, text, voice, pace) in enumerate(takes, 1)
    ]


def hear(engine, *parts, known=None, **more):
    listener = listening(engine, LIVE, urgent=["stand by"], safety=["cut cut"], **more)
    listener.know(examples(engine) if known is None else known)
    return feed(listener, scene(*parts)) + listener.flush()


@pytest.mark.parametrize("phrase", ["out", "transmit", "status", "bravo takes delta"])
def test_he_is_obeyed_whether_or_not_he_recorded_the_phrase(whisper, phrase):
    [heard] = hear(whisper, across(phrase, JOHN))
    assert (heard.phrase, heard.voice, heard.not_operator) == (phrase, OPERATOR, False)


@pytest.mark.parametrize("code", PLAYERS)
@pytest.mark.parametrize("phrase", ["stand by", "bravo takes delta"])
def test_a_player_is_named_and_his_command_is_not_taken_for_the_operators(whisper, code, phrase):
    [heard] = hear(whisper, across(phrase, PLAYERS[code]))
    assert (heard.phrase, heard.voice, heard.not_operator) == (phrase, code, True)


@pytest.mark.parametrize("talk", ["he begged his uncle to", "lots of diggers were returning"])
def test_his_takes_do_not_make_his_talk_into_a_long_command(whisper, talk):
    awards = ("delta takes charlie", "alpha takes delta")
    takes = [Listener(whisper).embedding(scene(across(text, JOHN))) for text in awards]
    listener = listening(whisper, (*LIVE, *awards, "the deck is open", "new operator"))
    listener.know([*examples(whisper), *map(Example, [OPERATOR] * 2, awards, takes)])
    heard = feed(listener, scene(across(talk, JOHN))) + listener.flush()
    assert heard[0].voice == OPERATOR and max(one.confidence for one in heard) < 0.03


@pytest.mark.parametrize(("him", "player"), [(JOHN, "en-gb"), ("en-us", "en-029+m4")])
def test_a_player_learnt_from_a_sentence_is_not_given_his_long_commands(whisper, him, player):
    command, answer = "trade with alpha giving alpha", "present and still dead sergeant"
    listener = listening(whisper, [command], enrolling=True)
    [sound_off] = feed(listener, scene(across(answer, player, place=7))) + listener.flush()
    takes = [listener.embedding(scene(across(text, him, place=n))) for n, text in enumerate(HIS)]
    theirs = [Example("alpha", None, one) for one in (sound_off.embedding, *sound_off.parts)]
    listener.know([*map(Example, [OPERATOR] * len(HIS), HIS, takes), *theirs])
    listener.expect(Grammar([command]))
    his, others = feed(listener, scene(across(command, him), 2, across(command, player), 2))
    assert (his.phrase, his.voice, his.parts) == (command, OPERATOR, ())
    assert others.not_operator


@pytest.mark.parametrize("place", [0, 5, 12])
@pytest.mark.parametrize("player", [LINDA, STRANGER])
def test_one_take_by_a_player_does_not_make_her_the_operator(whisper, player, place):
    known = [one for one in examples(whisper) if one.voice == OPERATOR]
    stray = Listener(whisper).embedding(scene(across("memento", player)))
    known.insert(place, Example(OPERATOR, "memento", stray))
    said = (across("transmit", player), 2, across("memento", player), 2, across("status", JOHN))
    assert [one.voice for one in hear(whisper, *said, known=known)] == [None, None, OPERATOR]


def test_his_long_sentences_do_not_make_everybodys_his(whisper):
    loose = (
        *("could you say all of that again please", "let us turn the static off for a while"),
        *("what are we supposed to do now then", "we can have the static back on now"),
        "I would like to skip this story please",
    )
    embedding = Listener(whisper).embedding
    known = [one for one in examples(whisper) if one.voice == OPERATOR]
    known += [Example(OPERATOR, None, embedding(scene(across(text, JOHN)))) for text in loose]
    voices = KnownVoices(known)
    talk = ("can we make it a little bit louder", "I think it is time for the memento now")

    def named(voice):
        return {voices.who(embedding(scene(across(text, voice)))) for text in talk}

    assert named(JOHN) == {OPERATOR}
    passing = {voice for voice in (LINDA, CORI, BRYCE, *ESPEAK) if OPERATOR in named(voice)}
    assert passing <= {BRYCE}  # a known miss: this man's voice is the nearest to his


def test_a_stranger_gets_at_most_a_question(whisper):
    known = [one for one in examples(whisper) if one.voice == OPERATOR]
    [heard] = hear(whisper, across("correction", STRANGER), known=known)
    shown = screened(heard, ())
    assert (shown.phrase, shown.guess, shown.voice) == (None, "correction", None)


def test_with_only_players_known_nobody_is_ruled_out(whisper):
    known = [one for one in examples(whisper) if one.voice != OPERATOR]
    [heard] = hear(whisper, across("stand by", LINDA), known=known)
    assert (heard.phrase, heard.voice, heard.not_operator) == ("stand by", "alpha", False)


@pytest.mark.parametrize("voice", [LINDA, STRANGER])
def test_anyone_may_cut(whisper, voice):
    assert commands(hear(whisper, across("cut cut", voice))) == ["cut cut"]


def test_a_whisper_is_asked_about_at_worst_and_then_learnt(whisper):
    [first] = hear(whisper, whispered(say("correction")))
    assert "correction" in (first.phrase, first.guess)
    known = [*examples(whisper), Example(OPERATOR, "correction", first.embedding)]
    assert commands(hear(whisper, whispered(say("transmit"), seed=1), known=known)) == ["transmit"]
    assert commands(hear(whisper, across("transmit", JOHN), known=known)) == ["transmit"]


def test_his_voice_outranks_his_level(whisper):
    assert commands(hear(whisper, across("transmit", JOHN) * 0.2, level=-5.0)) == ["transmit"]


def test_he_may_speak_on_the_heels_of_a_player_but_not_of_himself(whisper):
    for voice, obeyed in ((LINDA, ["out"]), (JOHN, [])):
        talk = say("We thought that they would let us", voice) * 0.3
        assert commands(hear(whisper, talk, 0.4, across("out", JOHN))) == obeyed


def test_an_utterance_is_most_like_his_takes_of_the_same_phrase(whisper):
    takes = Takes(examples(whisper))
    for phrase in HIS:
        found = takes.likenesses(Listener(whisper).embedding(scene(across(phrase, JOHN))))
        assert " ".join(max(found, key=lambda words: found[words])) == phrase


def test_vosk_tells_the_voices_apart_even_from_whispers_examples(whisper, korean):
    for known in (examples(korean), examples(whisper)):
        listener = listening(korean, ["아웃"])
        listener.know(known)
        sounds = (across("the road was white", voice) for voice in (JOHN, LINDA))
        heard = [feed(listener, scene(sound, 1.5))[0] for sound in sounds]
        assert [one.voice for one in heard] == [OPERATOR, "alpha"]


def test_embeddings_of_another_shape_lock_nobody_out(whisper):
    [first, *_] = examples(whisper)
    odd = {name: np.ones(3, np.float32) for name in first.embedding}
    heard = hear(whisper, across("stand by", LINDA), known=[Example(OPERATOR, "out", odd)])
    assert commands(heard) == ["stand by"]


def test_the_weights_are_small_and_saved_takes_are_named_for_the_adapter_that_measured_them():
    assert fitted.FILE.stat().st_size < 500_000 and adapter.FILE.stat().st_size < 3_000_000
    assert (PRONUNCIATION, zlib.crc32(adapter.FILE.read_bytes())) == ("pronunciation2", 1249931977)


def save(path, sound):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((sound * 32767).astype("<i2").tobytes())
    return path


@pytest.fixture
def radio_hear(capsys, monkeypatch, whisper, tmp_path):
    monkeypatch.setattr("radio.cli.hear.open_engine", lambda *_, **__: whisper)  # loaded once
    monkeypatch.chdir(tmp_path)
    parts = (across("transmit", JOHN), 1.0, across("stand by", LINDA), 1.0)
    save(tmp_path / "table.wav", scene(*parts, across("no, cut cut", LINDA)))

    def run(*flags, file="table.wav"):
        status = main(["hear", file, "--phrases", ",".join(LIVE), *flags])
        out, err = capsys.readouterr()
        rows = map(json.loads, out.splitlines())
        return status, [(row["phrase"], row["voice"]) for row in rows], err

    return run


def test_radio_hear_learns_from_folders_as_people_keep_them(radio_hear, tmp_path):
    names = ("01 over.wav", "02 out.WAV", "3_transmit.wav", "memento (2).wav", "05 correction.wav")
    for name, text in zip(names, HIS, strict=False):
        save(tmp_path / "me" / name, scene(across(text, JOHN, 0.9, 1)))
    for junk in ("._01 over.wav", "Thumbs.db", "notes.txt"):
        (tmp_path / "me" / junk).write_bytes(b"junk")
    for text in THEIRS:
        save(tmp_path / "them" / "Alpha" / f"01 {text}.wav", across(text, LINDA, place=2))
    assert radio_hear()[1] == [("transmit", None), ("stand by", None), ("cut cut", None)]
    status, rows, _ = radio_hear("--operator", "me", "--players", "them")
    assert (status, rows) == (0, [("transmit", OPERATOR), (None, "alpha"), ("cut cut", "alpha")])
    save(tmp_path / "me" / "06 status.wav", silence(1))
    status, rows, err = radio_hear("--operator", "me")
    assert (status, rows[:2]) == (1, [("transmit", OPERATOR), (None, None)])
    assert "06 status.wav holds no speech" in err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--operator absent", "Could not read the folder absent"),
        ("--operator table.wav", "Could not read the folder table.wav"),
        ("--operator empty", "empty holds no takes"),
        ("--players empty", "empty holds no folders"),
        ("--operator long", "over 60 seconds"),
        ("--players odd", "needs a Code of its own"),
        ("--played absent.wav", "Could not read absent.wav"),
    ],
)
def test_radio_hear_names_what_is_wrong_with_a_flag(radio_hear, tmp_path, flags, cause):
    (tmp_path / "empty").mkdir()
    (tmp_path / "odd" / "Operator").mkdir(parents=True)
    save(tmp_path / "long" / "01 over.wav", silence(61))
    status, rows, err = radio_hear(*flags.split())
    assert (status, rows) == (1, [])
    assert cause in err


def test_radio_hear_leaves_out_what_the_loudspeaker_was_sent(radio_hear, tmp_path):
    played = scene(say("We dug in below the ridge."), 1.0, say("Stand by."), hiss=0)
    mic = np.append(echoed(played) * 0.4, scene(0.5, say("transmit", LINDA) * 0.4))
    save(tmp_path / "mic.wav", scene(mic)[round(0.4 * RATE) :])
    save(tmp_path / "sent.wav", played)
    for flags, obeyed in (((), ["stand by", "transmit"]), (("--played", "sent.wav"), ["transmit"])):
        _, rows, _ = radio_hear(*flags, file="mic.wav")
        assert [phrase for phrase, _ in rows if phrase] == obeyed
