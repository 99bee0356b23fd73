"""Several synthetic voices round the real listener, and what is left of them on disk."""

import numpy as np
import pytest

from harness.synthetic import JOHN, LINDA, say, silence
from radio.errors import RadioError
from radio.game.state import CODES
from radio.heard import Example
from radio.language.phrasebook import Phrasebook
from radio.packs import load_pack
from radio.programmes.sound_check.drill import FURTHER, commands_for
from radio.runtime import saved_voices
from radio.session.voices import Learning
from tests.running import events, play, radio, write_wav

PLAYERS = dict(zip(CODES, [LINDA, "en-us", "en-us+f3", "en-gb-scotland+m2"], strict=False))
EMBEDDING = {
    "some/model": np.arange(6, dtype=np.float32).reshape(2, 3),
    "mel": np.ones(4, np.float32),
}
LEARNING = Learning(
    (Example("operator", "over", EMBEDDING, 3, True), Example("alpha", None, EMBEDDING)),
    {"bravo": 2},
    True,
)


def talk(folder, *turns):
    """Each turn is a voice, and its phrases."""
    sounds = (say(phrase, voice) for voice, phrases in turns for phrase in phrases.split(", "))
    parts = (part for sound in sounds for part in (silence(1.5), sound))
    return "--mute", "--listen", write_wav(folder / "talk.wav", *parts, silence(1.5))


def commands(game):
    return [(event["text"], event.get("voice")) for event in game.of("heard")]


def voices_in(path):
    return {one.voice for one in saved_voices.read(path).examples}


@pytest.mark.slow
def test_after_the_check_only_he_is_obeyed_until_he_is_forgotten(tmp_path, radio_home):
    drill = list(
        map(
            Phrasebook(load_pack().vocabulary, CODES[:4]).word, [*commands_for(CODES[:4]), *FURTHER]
        )
    )
    flags = talk(tmp_path, (JOHN, ", ".join(drill)))
    check = events("check", *flags, "--ears-model", "whisper-tiny")
    assert (
        len(check.of("checked"))
        == len(saved_voices.read(saved_voices.operator_path()).examples)
        == 18
    )

    turns = (JOHN, "transmit"), (LINDA, "say again, cut cut"), (JOHN, "resume")
    game = events("play", "--from", "reception", *talk(tmp_path, *turns))
    assert game.texts("heard") == ["transmit", "cut cut", "resume"]
    assert (commands(game)[0][1], game.texts("doubt")) == ("operator", ["say again"])

    assert len(events("check", "--forget").of("forgot")[0]["files"]) == 2
    assert not list(radio_home.rglob("*.npz"))


@pytest.mark.slow
def test_a_game_learns_everybody_and_knows_them_when_it_is_resumed(tmp_path, radio_home):
    answers = ((voice, "present and still dead Sergeant") for voice in PLAYERS.values())
    warm_up = "over, over, delta down, out, guessed right, out, over, out"
    turns = (JOHN, f"{warm_up}, sound off"), *answers, (JOHN, "over")
    game = events("play", *talk(tmp_path, *turns))
    assert (game.lines().count("sound_off_call"), game.state["phase"]) == (4, "reception")
    (kept,) = radio_home.glob("games/*.npz")
    assert voices_in(kept) == {"operator", *PLAYERS}

    turns = (LINDA, "roll call"), (JOHN, "transmit"), (LINDA, "skip story, skip story, affirmative")
    game = events("play", *talk(tmp_path, *turns))
    assert game.texts("heard") == ["transmit", "affirmative", "skip story"]
    play("over and out, confirm")
    assert not list(radio_home.rglob("*.npz"))


def test_what_is_written_is_read(tmp_path):
    saved_voices.write(path := tmp_path / "some.npz", LEARNING)
    read = saved_voices.read(path)
    assert (read.stand_ins, read.afresh) == (LEARNING.stand_ins, True)
    np.testing.assert_equal(*([vars(one) for one in each.examples] for each in (read, LEARNING)))


def test_damage_anywhere_is_a_plain_fault_or_does_no_harm(tmp_path):
    saved_voices.write(path := tmp_path / "some.npz", LEARNING)
    whole = path.read_bytes()
    for place in range(0, len(whole), 7):
        for rest in (b"", b"\xff" + whole[place + 1 :]):
            path.write_bytes(whole[:place] + rest)
            try:
                examples = saved_voices.read(path).examples
            except RadioError as error:
                assert "is damaged" in str(error)
            else:
                np.testing.assert_equal([one.embedding for one in examples], [EMBEDDING] * 2)


@pytest.mark.slow
def test_files_that_cannot_be_used_do_not_stop_a_game(tmp_path, radio_home):
    play("over")
    (journal,) = radio_home.glob("games/*.jsonl")
    journal.with_suffix(".npz").write_text("rubbish")
    np.savez(saved_voices.operator_path(), index=np.frombuffer(b'{"version": 2}', np.uint8))
    run = radio("play", "--json", *talk(tmp_path, (JOHN, "over")))
    assert (run.status, run.events.texts("heard")) == (0, ["over"])
    assert "is damaged" in run.err and "newer release" in run.err
    with pytest.raises(saved_voices.NewerVoices):
        saved_voices.save_operator(LEARNING.examples)


def test_forget_leaves_the_players_and_a_new_game_leaves_nobody(radio_home):
    assert "was not saved" in radio("check", "--forget").out
    play("over")
    kept = next(radio_home.glob("games/*.jsonl")).with_suffix(".npz")
    saved_voices.write(kept, LEARNING)
    saved_voices.operator_path().write_text("rubbish")
    assert "Deleted your voice" in radio("check", "--forget", "--mic", "no such thing").out
    assert (voices_in(kept), saved_voices.operator_path().exists()) == ({"alpha"}, False)
    kept.with_name(".0123.part").write_bytes(kept.read_bytes()[:99])  # as a crash leaves it
    play("", "--new")
    assert {path.suffix for path in kept.parent.iterdir() if path.is_file()} == {".jsonl"}
