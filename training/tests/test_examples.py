"""What training hears, and what is kept from it."""

from difflib import get_close_matches

import numpy as np
import pytest

from benchmarks.hearing.corpus import Corpus
from harness.synthetic import JOHN, RATE, say
from radio.errors import RadioError
from radio.game.state import CODES
from radio.hearing.engines.whisper.adapter import LANGUAGES
from training.examples import synthetic
from training.examples.__main__ import main
from training.examples.texts import Texts
from training.lists import list_for
from training.mixing import Mixer
from training.store import NOISE, SYNTHETIC, TALK, Store, marked, written
from training.words import lexicon

SPEAKERS = [f"{accent}_{name}" for accent in ("af", "bm", "if", "zf") for name in "pqrstu"]
ENGLISH = lexicon("en")


def test_text_is_written_in_lower_case_with_only_its_apostrophes():
    assert written("'He\u2019s over,' she said - twenty-one!") == "he's over she said twenty one"


@pytest.mark.parametrize(
    ("text", "label"),
    [("No! Wait; over.", "no. wait, over"), ('"Resume?"', "resume?"), ("Out,", "out"), ("", "")],
)
def test_a_label_keeps_its_inner_marks_and_a_question_mark(text, label):
    assert marked(text) == label


def test_a_list_has_some_of_what_was_said_and_some_near_misses_but_no_untrained_word():
    said = ["ridge", "", "no, trade"]
    lists = [list_for(said, ENGLISH, np.random.default_rng(n)) for n in range(200)]
    assert 50 < sum("ridge" in entries for entries in lists) < 120
    assert sum(not set(ENGLISH.neighbours("ridge")).isdisjoint(one) for one in lists) > 25
    assert 25 < lists.count([]) < 65
    assert all(ENGLISH.may_be_trained(entry) for entries in lists for entry in entries)


def test_none_of_the_games_words_is_kept_from_training_but_other_codes_and_words_are():
    untrained = ENGLISH.untrained
    assert untrained.isdisjoint([*ENGLISH.command_words, *CODES, "nineteen", "handkerchief"])
    assert 500 < len(untrained & set(list(ENGLISH.frequencies)[:10000])) < 1500
    others = ["Tango takes Bravo", "X-ray", "Mike's", "12 men", "caf\u00e9", ""]
    assert not any(map(ENGLISH.may_be_trained, others))


def test_a_commands_neighbours_sound_like_it_and_not_the_same():
    assert {"our", "doubt", "shout"} <= set(ENGLISH.neighbours("out"))
    assert "know" not in ENGLISH.neighbours("no")
    assert {"basso", "sasso"} <= set(lexicon("it").neighbours("passo"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_more_takes_keep_the_earlier_ones_and_none_has_a_tuning_voice_or_word(language):
    texts = Texts(lexicon(language))
    training, tuning = (synthetic.speakers_for(part, SPEAKERS) for part in ("training", "tuning"))
    few, more = (synthetic.training_takes(texts, training, count) for count in (30, 100))
    assert set(few) < set(more) and len(more) == round(100 * sum(texts.shares.values()))
    voices = {speaker for take in more for speaker in (*take.voice.split("+"), take.manner)}
    assert tuning and voices.isdisjoint([*tuning, JOHN])
    assert all(texts.lexicon.untrained.isdisjoint(written(take.text).split()) for take in more)


def test_nothing_that_the_benchmark_reports_on_is_among_the_examples(store, corpus):
    names = {clip.name for clip in store.clips("training") if clip.group in (TALK, NOISE)}
    tuning = {f"{TALK}-{clip.path.stem}" for clip in Corpus(corpus).spoken("talk", "tune")}
    assert {"noise-rain"} < names <= {"noise-rain", *tuning}


def test_a_sentence_is_aligned_or_else_left_out(store):
    clips = {clip.name: clip for clip in store.clips("training")}
    assert "sentences-cut-off" not in clips
    assert clips["sentences-known"].spans == ((0, 6400), (6400, 12800))
    (start, _), (second, _) = np.array(clips["sentences-plain"].spans) / RATE
    assert (start, second) == pytest.approx((0.5, 1 + len(say("morning")) / RATE), abs=0.12)


def test_talk_is_written_down_and_takes_say_their_texts(store, whisper):
    clips = store.clips("training")
    assert {clip.text.split()[-1] for clip in clips if clip.group == TALK} == {"up"}
    takes = [clip for clip in clips if (clip.group, clip.language) == (SYNTHETIC, "en")]
    heard = [written(whisper.transcribe(store.load(clip.name))) for clip in takes]
    texts = [written(clip.text) for clip in takes]
    nearest = [get_close_matches(text, texts, 1, 0)[0] for text in heard]
    # Whisper misspells words, and writes "eight" as a digit. By chance, one of the 8 would match.
    assert sum(one == other for one, other in zip(nearest, texts, strict=True)) >= 5


def test_untrained_words_are_scored_apart(store):
    clips = store.clips("tuning")
    assert {one.text for one in clips if one.group == "real untrained words in quiet"} == {"tango"}
    assert {one.text for one in clips if one.group == "real words in quiet"} <= {"stop", "yes"}


def test_an_example_depends_only_on_its_seed_and_is_always_a_sound(store):
    first, again = Mixer(store, ENGLISH), Mixer(store, ENGLISH)
    examples = [first.example(np.random.default_rng(seed)) for seed in range(300)]
    assert all(np.isfinite(one.samples).all() and one.samples.std() for one in examples)
    assert 0 < sum(not one.text for one in examples) < 40
    assert np.array_equal(again.example(np.random.default_rng(7)).samples, examples[7].samples)


def test_a_missing_folder_is_named(corpus, tmp_path):
    with pytest.raises(RadioError, match="should hold Kokoro's voices"):
        main([str(corpus), str(tmp_path), str(tmp_path / "examples")])
    with pytest.raises(RadioError, match=r"training\.jsonl cannot be read"):
        Mixer(Store(tmp_path), ENGLISH)
