"""The arc of an evening, and the thread that runs along it."""

from dataclasses import replace
from functools import cache

import pytest

from harness.arc import evening, runs_three, well_shaped
from radio.errors import RadioError
from radio.game import Command, Game, Table
from radio.packs import load_pack, with_themes_avoided
from radio.packs.draw import StoryDraw
from radio.packs.starter import start_pack
from radio.packs.themes import themes_of
from tests.game.playing import Play

pytestmark = pytest.mark.slow

PACK = load_pack()
NEEDED = [story for story in PACK.repertoire if story.needed]


@cache
def evenings(fallen=4, goal=4, avoid=""):
    pack = with_themes_avoided(PACK, [avoid])
    return [evening(pack, seed, fallen, goal) for seed in range(40)]


@pytest.mark.parametrize("table", [(4, 4), (3, 4), (6, 4), (4, 2), (4, 4, "last-day")])
def test_it_opens_light_turns_grave_by_the_fourth_and_ends_graver_than_it_began(table):
    for told in evenings(*table):
        weights = [story.weight for story in told]
        assert (weights[0], runs_three(told), len(set(told))) == (1, False, len(told))
        assert 3 in weights[:4] or len(told) < 4
        assert not any(story.retired for story in told)
    long = [well_shaped(told) for told in evenings(*table) if len(told) >= 9]
    assert sum(long) >= 0.95 * len(long) > 0


@pytest.mark.parametrize("goal", [2, 3, 4])
def test_the_thread_is_told_in_order_and_nearly_always_to_its_end(goal):
    for told in evenings(4, goal):
        numbers = [story.chapter for story in told if story.chapter]
        assert numbers == sorted(numbers)
        assert all(one in told for one in NEEDED if one.chapter < max(numbers))
    assert sum(NEEDED[-1] in told for told in evenings(4, goal)) >= (32 if goal == 2 else 36)


def test_a_short_game_does_not_start_with_its_end_or_follow_it_with_a_farce():
    for told in (told for told in evenings(4, 2) if NEEDED[-1] in told):
        end = told.index(NEEDED[-1])
        assert end >= 3 and all(story.weight > 1 for story in told[end:])


@pytest.mark.parametrize("theme", ["animals", "farce", "luck", "tenderness"])
def test_a_mild_theme_does_not_cost_the_thread(theme):
    assert set(NEEDED) <= set(with_themes_avoided(PACK, [theme]).repertoire)


def test_a_table_that_keeps_no_books_hears_the_thread_to_its_end():
    play = Play().say(", ".join(["transmit, out"] * 13))
    assert all(story.id in play.state.told for story in NEEDED)


def test_a_short_slot_brings_the_thread_forward():
    def told(minutes):
        game, draw = Game(Table(start="reception"), lambda state: ""), StoryDraw(PACK, 1, {})
        for left in range(minutes, minutes - 50, -10):
            game.play(Command("transmit"), lambda state, left=left: draw(state, minutes_left=left))
            game.play(Command("out"), draw)
        return game.state.told

    assert (NEEDED[-1].id in told(55), NEEDED[-1].id in told(240)) == (True, False)


def test_a_second_evening_repeats_only_the_needed_chapters():
    for seed in range(20):
        first = evening(PACK, seed)
        second = evening(PACK, seed + 100, heard={story.id: 1 for story in first})
        again = [story for story in second if story in first and not story.needed]
        assert not again or len(first) + len(second) > 26  # by then a weight can run out


@pytest.mark.parametrize("theme", ["last-day", "killing"])
def test_avoiding_a_needed_chapter_leaves_the_whole_thread_out(theme):
    assert not any(story.chapter for told in evenings(4, 4, theme) for story in told)
    assert themes_of(PACK)[theme] >= 7


def test_avoiding_another_chapter_leaves_the_rest():
    told = {story for told in evenings(4, 4, "drowning") for story in told}
    assert set(NEEDED) <= told and not any("drowning" in story.themes for story in told)


def test_skipping_a_needed_chapter_ends_the_thread():
    play = Play(goal=1).say("transmit")
    assert play.stories == [NEEDED[0].id]
    play.say("skip story, out, transmit, out, transmit, out, transmit")
    assert not any(PACK.stories[key].chapter for key in play.state.told[1:])


def test_a_pack_with_its_own_thread_has_that_in_place_of_ours(tmp_path):
    path = tmp_path / "pack.yaml"
    path.write_text(
        "stories:\n- {id: b, text: Dusk., chapter: 2, needed: yes}\n"
        "- {id: a, text: Dawn., chapter: 1, needed: yes}\n"
    )
    assert [story.id for story in evening(load_pack(path), 1) if story.chapter] == ["a", "b"]


def test_a_pack_of_nothing_but_chapters_is_told_in_order_and_then_again():
    pack = replace(PACK, stories={story.id: replace(story, needed=False) for story in NEEDED})
    assert [story.chapter for story in evening(pack, 1)][:4] == [1, 4, 7, 1]


@pytest.mark.parametrize("wrong", ["chapter: first", "chapter: 0", "needed: maybe", "retired: []"])
def test_a_wrong_thread_key_is_named(tmp_path, wrong):
    path = tmp_path / "pack.yaml"
    path.write_text(f"stories:\n- text: Mud.\n  {wrong}\n")
    with pytest.raises(RadioError, match=f"3.*`{wrong.partition(':')[0]}`"):
        load_pack(path)


def test_a_tables_own_stories_are_told_early_and_the_templates_sample_never(tmp_path):
    start_pack(tmp_path)
    for name in ("boots", "kettle"):
        (tmp_path / f"{name}.txt").write_text(f"One of ours lost the {name}.")
    pack = load_pack(tmp_path)
    games = [[story.id for story in evening(pack, seed, 5, 2)] for seed in range(40)]
    assert all({"boots", "kettle"} <= set(told[:5]) for told in games if len(told) >= 5)
    assert "the-gate" not in {story.id for story in pack.repertoire}
    template = tmp_path / "pack.yaml"
    template.write_text(template.read_text().replace("guard a gate", "guard a stile"))
    assert "the-gate" in {story.id for story in load_pack(tmp_path).repertoire}
