import json

import pytest

from radio.packs import load_pack
from tests.running import events, play, radio, short_pack, steady_voice

STORIES = sorted(load_pack().repertoire, key=lambda story: story.chapter)
LOOSE = sum(not story.chapter for story in STORIES)


def practise(typed, *flags):
    return events("practice", "--typed", "--mute", *flags, typed=typed)


def read(run):
    ids = [story.id for story in STORIES]
    return [ids.index(event["id"]) for event in run.of("story")]


def test_the_spoken_controls():
    run = practise("over, over, go back, say again, stand by, over, resume, out, over")
    assert read(run) == [0, 1, 2, 1, 1]
    assert STORIES[2].text.split()[-1] in run.said()


def test_it_picks_up_where_it_stopped_and_leaves_the_game_alone(radio_home):
    play("over")
    games = {path: path.read_bytes() for path in radio_home.glob("games/*.jsonl")}
    practise("over, out")
    assert read(practise("")) == [2]
    assert {path: path.read_bytes() for path in radio_home.glob("games/*.jsonl")} == games


def test_a_bookmark_of_version_one_opens_at_its_sentence(radio_home):
    bookmark = {"version": 1, "story": STORIES[3].id, "word": 100, "speed": 1.0}
    (radio_home / "practice.json").write_text(json.dumps(bookmark))
    told = next(e["text"] for e in practise("").of("said") if e["line"] == STORIES[3].id)
    assert told.split()[-1] == STORIES[3].text.split()[-1]
    assert 70 <= len(STORIES[3].text.split()) - len(told.split()) <= 105


def test_a_story_is_chosen_by_id_title_or_theme():
    assert read(practise("over", "--story", STORIES[5].id)) == [5, 6]
    assert read(practise("", *STORIES[7].title.upper().split())) == [7]
    guilty = [place for place, story in enumerate(STORIES) if "guilt" in story.themes]
    assert sorted(read(practise("over, " * len(guilty), "--theme", "guilt"))) == guilty
    assert "no-such" in radio("practice", "no-such", "--mute").err


@pytest.mark.slow
def test_with_no_microphone_it_reads_straight_through(no_sound_card):
    assert read(events("practice", "--mute")) == list(range(LOOSE))


@pytest.mark.slow
def test_with_no_sound_card_it_shows_one_story_at_a_time(no_sound_card):
    assert read(events("practice")) == [0]
    assert read(events("practice", typed="over")) == [1, 2]


def test_the_last_day_comes_last_and_only_after_a_warning():
    last = ("--story", STORIES[LOOSE - 1].id)
    warned = practise("over, story notes, say again, skip story", *last)
    assert read(warned) == [LOOSE - 1] and warned.lines()[-1] == "practice_last_day"
    assert not any(story.title in warned.said() for story in STORIES[LOOSE:])
    assert read(practise("over, over, over", *last)) == [LOOSE - 1, LOOSE, LOOSE + 1]


def test_chapters_that_are_asked_for_need_no_warning():
    assert read(practise("over", "last-day")) == [LOOSE, LOOSE + 1]


@pytest.mark.slow
def test_slower_and_faster_change_the_pace(tmp_path):
    flags = ("--pack", short_pack(tmp_path), "--record", tmp_path, "--typed", "--story", "ladle")
    flags += ("--voice", steady_voice(tmp_path))
    run = events(
        "practice", *flags, typed="slower, slower, say again, " + "faster, " * 4 + "say again"
    )
    starts = [event["t"] for event in run.of("said") if event["line"] == "ladle"]
    usual, slow, fast = (starts[n + 3] - starts[n] for n in (0, 4, 8))
    assert fast < usual < slow
