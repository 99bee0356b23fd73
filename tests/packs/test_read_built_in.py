"""The built-in pack holds enough for the longest game, in lengths that suit the ear and a card."""

from collections import Counter

from radio.packs import load_pack
from radio.packs.built_in import folder_of
from radio.packs.lint import check_pack
from radio.text.sentences import plain

PACK = load_pack()
WAR_STORIES = [story for story in PACK.repertoire if not story.chapter]
RETIRED = {"hiccups", "the-hand", "the-interpreter", "the-pot", "the-siding"}
RECURRING = ("reception_opens", "promotion", "scapegoat", "camaraderie", "transmission_opens")


def test_it_has_no_fault_and_no_warning():
    findings = check_pack(folder_of())
    assert [str(each) for each in findings.faults + findings.warnings] == []


def test_war_stories():
    assert len({story.title for story in PACK.stories.values()}) == len(PACK.stories)
    assert len(WAR_STORIES) >= 42
    for story in WAR_STORIES:
        assert story.themes and len(story.cues) == 3, story.id
    themes = {theme for story in WAR_STORIES for theme in story.themes}
    assert themes >= {"farce", "boredom", "tenderness", "cowardice", "luck", "guilt", "fear"}


def test_there_are_enough_of_each_weight_for_an_arc():
    weights = Counter(story.weight for story in WAR_STORIES)
    assert min(weights[weight] for weight in (1, 2, 3)) >= 12


def test_war_stories_do_not_all_sound_alike():
    texts = [plain(story.text) for story in WAR_STORIES]
    lengths = sorted(len(text.split()) for text in texts)
    assert lengths[0] >= 90 and lengths[-1] <= 400
    assert lengths[5] < 150 and lengths[-5] > 300
    assert sum("Then" in text.split() for text in texts) <= 10


def test_retired_stories_still_resolve_and_take_no_theme_with_them():
    retired = [story for story in PACK.stories.values() if story.retired]
    assert {story.id for story in retired} == RETIRED
    themes = {theme for story in WAR_STORIES for theme in story.themes}
    assert themes >= {theme for story in retired for theme in story.themes}


def test_every_story_has_five_questions_in_several_wordings():
    for story in PACK.stories.values():
        assert len(story.questions) >= 5, story.id
        assert all(len(question.asks) >= 3 for question in story.questions), story.id
        asks = [ask for question in story.questions for ask in question.asks]
        assert len(set(asks)) == len(asks), story.id


def test_the_thread_can_be_cut_to_three_chapters_and_avoided_as_one():
    chapters = [story for story in PACK.repertoire if story.chapter]
    assert [story.chapter for story in chapters] == [1, 2, 3, 4, 5, 6, 7]
    assert [story.weight for story in chapters if story.needed] == [1, 2, 3]
    assert all("last-day" in story.themes and len(story.cues) == 3 for story in chapters)


def test_signals_and_names():
    assert len({signal.memento for signal in PACK.signals}) == len(PACK.signals) >= 36
    for signal in PACK.signals:
        assert 30 <= len(signal.memory.split()) <= 60, signal.memento
    assert {signal.voice for signal in PACK.signals} == {"parent", "spouse", "sibling", "child"}
    assert len(PACK.names) >= 12


def test_lines_that_recur_have_six_variants():
    for key in RECURRING:
        assert len(set(PACK.lines[key])) >= 6, key
