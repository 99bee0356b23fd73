"""Each kind of file that c8e3263 made opens whole. The expected values are the ones it gave."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import yaml

from harness.program import PATIENCE
from tests.running import Track, events, play, radio

SAMPLES = Path(__file__).parent / "c8e3263"
OURS, ITALIANO = SAMPLES / "ours", SAMPLES / "italiano"


@pytest.fixture
def restore(radio_home):
    """Puts a sample where the program keeps such a file."""

    def copy(name):
        (radio_home / name).parent.mkdir(exist_ok=True)
        text = (SAMPLES / "home" / name).read_text(encoding="utf-8")
        text = text.replace('"PACK-FOLDER"', json.dumps(str(OURS)))
        (radio_home / name).write_text(text, encoding="utf-8")
        return radio_home / name

    return copy


def said(run, *lines):
    return [event["text"] for event in run.of("said") if event["line"] in lines]


def has(record, **fields):
    return {key: record.get(key) for key in fields} == fields


def test_a_games_voices_open(restore):
    kept = restore("games/0001-2026-12-26.jsonl").with_suffix(".npz")
    shutil.copy(SAMPLES.parent / "voices-1.npz", kept)
    assert events("check", "--forget").of("forgot")[0]["files"] == [str(kept)]
    assert kept.exists()  # with the player in it; one that cannot be read is deleted


def test_a_game_killed_in_a_story_goes_on_there_with_its_options(restore):
    journal = restore("games/0001-2026-12-26.jsonl")
    game = play("static on, oak takes oak, out", "--game", 1)
    hands = {"oak": [], "ash": ["oak"], "elm": []}
    assert has(game.of("state")[0], phase="transmission", hands=hands, sergeant="ash", goal=3)
    assert said(game, "the-well") == [
        "The bucket came up full of sand. We marched on holding our trousers."
    ]
    assert has(game.state, phase="reception", sergeant="oak", deck=16)
    # Any change writes all the options down again, which shows what was read.
    records = map(json.loads, journal.read_bytes().splitlines())
    assert has(
        [record["options"] for record in records if "options" in record][-1],
        pack=str(OURS),
        avoid=["animals"],
        minutes=90,
        names={"oak": "Ann Lee", "ash": "Niccolò", "elm": "Cy Dee"},
        speak_name=True,
        volume=-6,
        static=True,
        devices={"room": "Loft", "headset": "Earpiece"},
    )


@pytest.mark.slow
def test_the_settings_name_their_devices(restore, no_sound_card):
    restore("settings.json")
    restore("voices/sergeant.yaml")
    run = radio("play", "--json")
    assert run.status == 0
    assert all(f'"{device}"' in run.err for device in ("mic", "Hall", "Jabra"))


@pytest.mark.slow
def test_a_sound_check_that_changes_the_voice_keeps_every_other_setting(restore):
    settings = restore("settings.json")
    was = json.loads(settings.read_bytes())
    assert None not in was.values()
    del was["version"]
    events("check", "--typed", "--mute", "--voice", "clear")
    assert has(json.loads(settings.read_bytes()), **was | {"voice": "clear"})


def test_practice_goes_on_from_its_sentence_at_its_speed(restore):
    bookmark = restore("practice.json")
    run = events("practice", "--pack", OURS, "--typed", "--mute", typed="faster")
    assert said(run, "mule")[0].startswith("It ate before we did")
    assert json.loads(bookmark.read_bytes())["speed"] == 0.9


@pytest.mark.parametrize(
    ("flags", "typed", "names"),
    [
        ([], "delta wins, alpha wins", ["Łucja Wrona.", "Zoë Marsh."]),
        (["--codes", "oak,ash,elm"], "elm wins, oak wins", ["Nils Okafor.", "Ivo Marsh."]),
    ],
)
def test_the_epilogue_speaks_the_names_of_a_printed_kit(restore, flags, typed, names):
    restore("kits.json")
    assert said(play(typed, "--from", "epilogue", *flags), "name") == names


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler's pdftotext")
@pytest.mark.parametrize("remembered", [True, False], ids=["reprint", "another computer"])
def test_a_kit_is_dealt_the_same_cards(restore, tmp_path, remembered):
    if remembered:
        restore("kits.json")
    pdf, seed = tmp_path / "kit.pdf", [] if remembered else ["--seed", 11]
    run = radio("print", "--pack", OURS, "--codes", "oak,ash,elm", "--output", pdf, *seed)
    assert run.status == 0
    text = subprocess.check_output(["pdftotext", "-raw", pdf, "-"], timeout=PATIENCE).decode()
    text = " ".join(text.split())
    deal = "ELM ELM ASH ELM ELM ASH OAK OAK OAK OAK OAK ELM ASH ASH ASH ASH ELM OAK"
    cards = re.findall(r"Card ([A-Z]+) Keepsake (\d+)", text)
    assert cards == [(code, str(number)) for number, code in enumerate(deal.split(), 1)]
    for words in (
        "Oak was called Ivo Marsh",
        "Ash was called Ada Brandt",
        "Elm was called Nils Okafor",
        "Keepsake 1 a bus ticket You rode to the end of the line to see what was there",
        "sibling",
        "You fell at the river, and your Name went downstream.",
    ):
        assert words in text


def test_a_pack_has_its_stories_with_their_headers():
    listed = {
        story["id"]: story for story in radio("stories", "list", "--pack", OURS, "--json").events
    }
    reported = map(json.loads, (SAMPLES / "ours-listed.jsonl").read_bytes().splitlines())
    assert [has(listed.pop(story["id"]), **story) for story in reported] == [True] * 3
    assert not listed


def test_a_pack_plays_with_its_own_words():
    flags = ("--from", "reception", "--avoid", "animals,boredom", "--story-cues")
    typed = "send it, story notes, bravo takes alpha, out, transmit"
    game = play(typed, "--pack", OURS, "--headset", "any", *flags)
    assert game.texts("heard") == typed.split(", ") and not game.of("refused")
    assert said(game, "reception_first") == ["Wait for the tone."]
    assert said(game, "promotion") in (
        ["Bravo, you have the stripes."],
        ["Sergeant Bravo. God help us."],
    )
    for words in ("The Dry Well", "A well with no rope", "How deep was it?", "Eleven belts."):
        assert words in game.said()


def test_a_whole_translation_plays_in_its_own_words():
    typed = (
        "passo, bravo a terra, chiudo, tocca a alpha, ha sbagliato, ha indovinato, chiudo, "
        "delta è sergente, chiudo, passo, trasmetti, salta la storia, appunti, ricordo, "
        "alpha va a bravo, chiudo, nessuno scambio, trasmetti, bravo va a alpha, chiudo, "
        "scambio, bravo, correzione, scambio con bravo dando bravo, appello, "
        "delta tiene charlie, delta non ha niente, passo, delta se ne va, delta ritorna, "
        "obiettivo tre, ultima trasmissione, ripeti, e adesso, situazione, che ore sono, "
        "attendi, riprendi, taglia taglia, riprendi, togli il fruscio, metti il fruscio, "
        "passo e chiudo, annulla, passo e chiudo, vince bravo, chiudo, passo e chiudo, confermo"
    )
    game = play(typed, "--pack", ITALIANO, "--headset", "any", "--names", "A,Niccolò,C,D")
    assert game.texts("heard") == typed.split(", ") and not game.of("refused")
    hands = {"alpha": ["alpha"], "bravo": ["bravo"], "charlie": [], "delta": []}
    assert has(game.state, phase="debrief", hands=hands, winners=["bravo"], goal=3)
    for words in (
        "I vostri Codici sono Alpha, Bravo, Charlie e Delta. Per fermare tutto dite taglia taglia.",
        "Bepi perse il mestolo nella minestra, si tuffò a cercarlo e tornò su con uno stivale.",
        "Di chi era lo stivale?",
        "Alpha e Bravo, scambiatevi i Segnali.",
        "Un passo avanti, Bravo. So chi sei. Niccolò.",
        "La stazione chiude. Buonanotte.",
    ):
        assert words in game.said()
    # Most of its lines are only the word Riga. Lines that it lacks may be said in English.
    files = (yaml.safe_load(file.read_bytes()) for file in ITALIANO.glob("lines-*.yaml"))
    marked = [key for file in files for key, text in file["lines"].items() if "Riga" in text]
    assert {text[:4] for text in said(game, *marked)} == {"Riga"}


def measured(run, track, line):
    """A line's length in seconds, its pitch, and the band that holds 90% of its power, in Hz."""
    starts = [event["t"] for event in run.of("said")] + [len(track.samples) / track.rate]
    first, parts = run.lines().index(line), run.lines().count(line)
    sound = track.between(starts[first], starts[first + parts])
    loud = np.flatnonzero(abs(sound) > abs(sound).max() / 3)
    sound = sound[loud[0] : loud[-1]]
    power = np.cumsum(abs(np.fft.rfft(sound)) ** 2)
    band = np.searchsorted(power / power[-1], [0.05, 0.95]) * track.rate / len(sound)
    # The radio's band has no fundamental, so the pitch is taken from how the sound repeats.
    size, shortest = track.rate // 20, track.rate // 400
    frames = np.lib.stride_tricks.sliding_window_view(sound, size)[:: size // 10]
    echoes = np.fft.irfft(abs(np.fft.rfft(frames, 2 * size)) ** 2)
    repeats = echoes[:, shortest : size // 2]
    voiced = repeats.max(axis=1) > 0.5 * echoes[:, 0]
    pitch = track.rate / (shortest + np.median(repeats[voiced].argmax(axis=1)))
    return [len(sound) / track.rate, pitch, *band]


@pytest.mark.slow
def test_a_voice_profile_sounds_as_it_did(restore, tmp_path):
    restore("voices/sergeant.yaml")
    flags = ("--voice", "sergeant", "--pack", ITALIANO, "--from", "transmission")
    run = events("play", "--typed", "--record", tmp_path, "--headset", "any", *flags)
    room, headset = Track(tmp_path / "room.wav"), Track(tmp_path / "headset.wav")
    # With `variation: 0` Piper is not random, and a recording has a clock of its own.
    for track, line, was in (
        (room, "transmission_opens", [3.30, 98, 477, 2033]),
        (room, "la-minestra", [10.54, 96, 476, 1954]),
        (headset, "next_story", [5.07, 266, 300, 6763]),
    ):
        assert measured(run, track, line) == pytest.approx(was, rel=0.1), line
