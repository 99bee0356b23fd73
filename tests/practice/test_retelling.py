import pytest

from harness.synthetic import LINDA, say, silence
from radio.packs import load_pack
from radio.programmes.practice.coverage import left_out
from radio.text.sentences import plain
from tests.running import events, radio, write_wav

STORIES = load_pack().stories


def missed(story, told):
    return left_out(story, STORIES.values(), told)


@pytest.mark.slow
def test_a_story_told_as_written_or_from_its_cues_leaves_nothing_out():
    for story in STORIES.values():
        assert missed(story, plain(story.text)) == missed(story, " ".join(story.cues)) == []


def test_a_cue_that_is_skipped_is_the_one_reported():
    for story in STORIES.values():
        assert missed(story, f"{story.cues[0]} {story.cues[2]}") == [story.cues[1]], story.id


@pytest.mark.slow
def test_stopping_early_or_telling_another_story_is_nearly_always_noticed():
    stories = list(STORIES.values())
    early = [
        story.cues[2] in missed(story, story.text[: len(story.text) // 3]) for story in stories
    ]
    other = [len(missed(story, stories[n - 1].text)) for n, story in enumerate(stories)]
    assert sum(early) >= 0.9 * len(stories)
    assert sum(other) >= 0.9 * 3 * len(stories)


@pytest.mark.slow
def test_a_spoken_retelling_is_timed_and_its_missing_cue_is_named(tmp_path, radio_home):
    sentences = [
        "Three of his friends had gone to a dance.",
        "He said he would answer for them in the queue for pay.",
        "In the hut there was a doctor with a big needle.",
        "So he went round again in disguises, with a limp and a deep voice.",
    ]
    parts = [part for text in sentences for part in (say(text, LINDA), silence(0.6))]
    telling = write_wav(
        tmp_path / "told.wav", silence(1), *parts, silence(1), say("out"), silence(1)
    )
    run = events("practice", "retell", "pay-parade", "--mute", "--listen", telling)
    (report,) = run.of("retold")
    seconds = sum(map(len, parts)) / 16000 - 0.6
    assert report["seconds"] == pytest.approx(seconds, abs=1)
    words = len(" ".join(sentences).split())
    assert report["words_a_minute"] == pytest.approx(60 * words / seconds, rel=0.1)
    assert report["left_out"] == [STORIES["pay-parade"].cues[2]]
    assert report["left_out"][0] in run.texts("said")[-1]
    assert not list(radio_home.rglob("*.wav"))


@pytest.mark.slow
def test_retelling_needs_a_microphone(no_sound_card):
    run = radio("practice", "retell", "--mute", "--json")
    assert (run.status, "--listen" in run.err) == (1, True)
