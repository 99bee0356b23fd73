"""Synthetic voices, through the real recogniser."""

import numpy as np
import pytest

from harness.program import launch
from harness.synthetic import JOHN, LINDA, RATE, say, silence
from radio import settings
from radio.game.state import CODES
from radio.hearing import open_listener
from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.packs import load_pack
from radio.programmes.sound_check.drill import commands_for
from radio.sound.audiofile import read_audio
from tests.running import (
    SHORT_STORY,
    Track,
    events,
    radio,
    short_pack,
    steady_voice,
    terse_pack,
    write_wav,
)

pytestmark = pytest.mark.slow

FROM_RECEPTION = ("--new", "--from", "reception")


def spoken(path, phrases, others=()):
    """The operator says all but the `others`."""
    voices = [LINDA if phrase in others else JOHN for phrase in phrases]
    sounds = map(say, phrases, voices)
    return write_wav(path, *(part for one in sounds for part in (silence(1.3), one)), silence(1))


def timed(path, seconds, phrases, voice="en-us"):
    """Each phrase starts at its time."""
    sound = silence(seconds)
    for start, phrase in phrases.items():
        words = say(phrase, voice)
        sound[round(start * RATE) :][: len(words)] = words
    return write_wav(path, sound)


def test_a_whole_game_by_voice_with_talk_between(tmp_path):
    commands = [
        *("over", "over", "delta down", "out", "guessed right", "out", "over", "out", "over"),
        *("transmit", "memento", "alpha takes bravo", "out", "no trade", "charlie is it"),
        *("guessed wrong", "transmit", "bravo takes charlie", "correction", "bravo takes delta"),
        *("out", "trade with alpha", "status"),
        *("transmit", "bravo takes bravo", "out") * 3,
    ]
    talk = ["and then it was over", "get out", "I would trade anything", "we ran out of ammo"]
    phrases = list(commands)
    for place, words in zip((30, 21, 13, 11), talk, strict=True):
        phrases.insert(place, words)
    game = events("play", "--mute", "--listen", spoken(tmp_path / "game.wav", phrases, talk))
    assert game.texts("heard") == commands
    assert (game.state["phase"], game.state["winners"]) == ("epilogue", ["bravo"])


def test_a_call_sign_is_needed_for_all_but_the_safety_stop(tmp_path):
    phrases = ["transmit", "sunray transmit", "out", "cut cut", "resume", "sunray resume"]
    file = spoken(tmp_path / "hall.wav", phrases)
    game = events("play", *FROM_RECEPTION, "--mute", "--listen", file, "--call-sign", "Sunray")
    assert game.texts("heard") == ["transmit", "cut cut", "resume"]
    assert game.of("heard")[0]["t"] > 3
    assert "say Sunray transmit" in game.said()


def test_push_to_talk_ignores_all_but_the_safety_stop_until_the_key(tmp_path):
    file = spoken(tmp_path / "hall.wav", ["transmit", "cut cut"])
    game = events("play", *FROM_RECEPTION, "--mute", "--listen", file, "--push-to-talk")
    assert game.texts("heard") == ["cut cut"]


@pytest.mark.parametrize("stop", ["cut cut", "stand by"])
def test_a_stop_ends_all_sound_and_resume_starts_the_sentence_again(tmp_path, stop):
    file = timed(tmp_path / "mic.wav", 17, {10: stop, 14: "resume"})
    flags = ("--from", "transmission", "--pack", short_pack(tmp_path), "--seed", 1)
    flags += ("--voice", steady_voice(tmp_path))
    game = events("play", *flags, "--listen", file, "--record", tmp_path, "--headset", "ear")
    stopped, resumed = (event["t"] for event in game.of("heard"))
    room = Track(tmp_path / "room.wav")
    assert room.level(stopped - 2, stopped) > -40
    assert not room.between(stopped + 0.15, resumed).any()
    if stop == "cut cut":
        assert not Track(tmp_path / "headset.wav").between(stopped + 0.15, resumed).any()
    said = [event for event in game.of("said") if event["channel"] == "room"]
    before = [event["text"] for event in said if event["t"] < stopped]
    after = [event["text"] for event in said if event["t"] >= resumed]
    assert after[0] == before[-1]


def test_a_question_in_the_headset_leaves_the_story_running(tmp_path):
    file = timed(tmp_path / "mic.wav", 13, {9: "time check", 11.5: "say again"})
    flags = ("--from", "transmission", "--pack", short_pack(tmp_path), "--seed", 1)
    flags += ("--voice", steady_voice(tmp_path))
    game = events("play", *flags, "--listen", file, "--record", tmp_path, "--headset", "ear")
    story = [event["text"] for event in game.of("said") if event["line"] == "ladle"]
    assert " ".join(story) == SHORT_STORY
    assert game.after("say again").lines("headset")[0] == "time_begun"
    assert game.after("say again").lines().index("time_begun") < game.after(
        "say again"
    ).lines().index("ladle")


@pytest.mark.parametrize(
    "slips",
    [
        {11: "last transmission"},
        {11: "memento", 14: "correction"},
        {11: "over and out", 16: "cancel"},
    ],
    ids=["an entry", "a slip", "a question"],
)
def test_a_story_that_is_broken_off_is_picked_up(tmp_path, slips):
    flags = ("--from", "transmission", "--pack", short_pack(tmp_path), "--seed", 1)
    file = timed(tmp_path / "mic.wav", 18, slips, JOHN)
    game = events("play", *flags, "--listen", file, "--record", tmp_path, "--voice", "system")
    assert game.texts("heard") == list(slips.values())
    story = [event["text"] for event in game.of("said") if event["line"] == "ladle"]
    assert " ".join(dict.fromkeys(story)) == SHORT_STORY
    assert len(story) == 5  # one sentence twice


def test_the_safety_stop_is_never_taken_for_a_repeat(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "version: 1\nlines:\n  crawl_opens: He cut the loaf. Crawl."
    )
    flags = ("--from", "crawl", "--pack", tmp_path / "pack.yaml", "--prompter", "--mute")
    game = events("play", *flags, "--listen", spoken(tmp_path / "mic.wav", ["cut cut"]))
    assert game.texts("heard") == ["cut cut"]


def test_the_prompter_waits_for_each_phrase_and_a_repeat_is_no_command(tmp_path):
    flags = ("--from", "march", "--seed", 1, "--prompter", "--headset", "ear", "--mute")
    fed = events("play", *flags, "--typed", typed="over").after("over").texts("said")
    assert fed[0].startswith("Over.")
    rest = fed[0].removeprefix("Over.")
    file = timed(tmp_path / "mic.wav", 20, {5: "over", 10: "over", 11: rest})
    game = events("play", "--new", *flags, "--listen", file)
    assert game.texts("heard") == ["over"]
    times = [event["t"] for event in game.of("said")]
    assert sum(t < 5 for t in times) == sum(5 < t < 12 for t in times) == 1
    assert game.after("over").texts("said")[:2] == fed[:2]


def test_the_room_and_the_headset_each_get_their_own_sound(tmp_path):
    pack = terse_pack(tmp_path)
    typed = "static off, static on, softer, transmit, bravo takes bravo, out"
    flags = (*FROM_RECEPTION, "--goal", 1, "--pack", pack, "--names", "A,Tom Baker,C,D")
    flags += ("--seed", 1, "--voice", steady_voice(tmp_path))
    game = events("play", *flags, "--typed", "--record", tmp_path, "--headset", "e", typed=typed)
    ears = open_listener()
    heard = {
        name: ears.transcribe(np.concatenate(list(read_audio(tmp_path / f"{name}.wav")))).lower()
        for name in ("room", "headset")
    }
    # Both the voice and the transcriber slip now and then, so no one word is relied on.
    said = {name: set(normal(game.said(name)).split()) for name in heard}
    for name, other in [("room", "headset"), ("headset", "room")]:
        own = said[name] - said[other]
        assert len(own) > 12
        assert len(own & set(normal(heard[name]).split())) > 0.6 * len(own)
        assert len(own & set(normal(heard[other]).split())) < 0.2 * len(own)

    room, when = Track(tmp_path / "room.wav"), {e["line"]: e["t"] for e in game.of("said")}
    assert room.level(when["next_whisper"] - 0.5, when["next_whisper"]) > -50  # static
    assert not room.between(when["next_message"], when["next_message"] + 1).any()
    assert not room.between(when["name"] - 0.8, when["name"] - 0.05).any()
    assert room.level(when["name"], when["name"] + 0.8) > -30
    assert np.abs(room.samples).max() < 0.99


def test_a_spoken_question_gets_its_answer_and_leaves_no_trace(tmp_path, radio_home):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        "built_in_stories: no\nstories:\n- text: The cook lost his ladle.\n  questions:\n"
        "  - {ask: What was in the soup?, answer: Mostly boots.}\n"
        "  - {ask: Did the cook get a new ladle?, answer: He used his helmet.}\n"
    )
    said = ["transmit", "Did the cook ever get a new one?", "oh", "answer that"]
    flags = (*FROM_RECEPTION, "--mute", "--pack", pack)
    game = events("play", *flags, "--listen", spoken(tmp_path / "mic.wav", said))
    assert game.after("answer that").said("room") == "He used his helmet."
    (journal,) = (path for path in radio_home.rglob("*") if path.is_file() and path.stat().st_size)
    assert "new one" not in journal.read_text()


def test_with_no_sound_card_it_plays_on_the_keyboard(no_sound_card):
    run = radio(*FROM_RECEPTION, typed="transmit")
    assert (run.status, "no sound card" in run.out, "> transmit" in run.out) == (0, True, True)


def test_with_no_models_and_no_network_the_system_voice_speaks(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_ENDPOINT", (tmp_path / "no-hub").as_uri())
    run = launch(*FROM_RECEPTION, "--typed", "--record", tmp_path, "--json", typed="static off")
    assert (run.status, "system voice" in run.err) == (0, True)
    first = run.events.of("said")[0]["t"]
    assert Track(tmp_path / "room.wav").level(first, first + 1.5) > -30


def test_the_demo_plays_a_whole_game_and_saves_none(radio_home):
    game = events("demo", "--mute")
    assert (game.state["phase"], game.state["winners"]) == ("debrief", ["alpha"])
    assert {"contest_opens", "promotion", "trade_made", "name"} <= set(game.lines())
    assert not list(radio_home.glob("games/*"))


def test_cut_cut_as_the_last_of_the_ten_commands_does_not_stop_the_sound_check(tmp_path):
    book = Phrasebook(load_pack().vocabulary, CODES[:4])
    file = spoken(tmp_path / "check.wav", [book.word(one) for one in commands_for(CODES[:4])])
    check = events("check", "--listen", file, "--mute", "--ears-model", "whisper-tiny")
    after = check.after("cut cut")
    assert len(after.of("checked")) == 10
    assert after.lines()[-1] == "check_saved"


def test_the_sound_check_reports_warns_and_learns_his_level(tmp_path):
    asked = ["transmit", "over", "memento", "bravo takes delta", "out", "trade with charlie"]
    file = spoken(tmp_path / "check.wav", [*asked, "good evening everybody"])
    flags = ("--mute", "--ears-model", "whisper-tiny", "--keep", tmp_path / "kept")
    check = events(
        "check", "--listen", file, "--codes", "alpha,bravo,charlie,delta,mike,bike", *flags
    )
    assert [event["heard"] for event in check.of("checked")] == [*asked, None]
    assert check.of("compared")[0]["right"] == 6
    assert "I heard 6 of 7" in check.said()
    assert "Mike and Bike sound alike" in check.said()
    assert len(list((tmp_path / "kept").iterdir())) == 7
    assert settings.load().ears_model == "whisper-tiny"

    events("check", "--forget")  # the level is for when his voice is not known
    far, near = 0.05 * say("transmit"), say("transmit")
    file = write_wav(tmp_path / "room.wav", silence(1), far, silence(3), near, silence(1))
    (heard,) = events("play", *FROM_RECEPTION, "--mute", "--listen", file).of("heard")
    assert heard["t"] > 4
