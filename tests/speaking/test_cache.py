"""The speech cache: its keys, its limit and its faults."""

import os
from dataclasses import replace

import numpy as np
import pytest

from radio.speaking import Speech
from radio.speaking.cache import Cache
from radio.speaking.pool import VoicePool
from radio.speaking.profiles import load_profile
from radio.speaking.worker import Worker

TAKE = np.sin(np.arange(500, dtype=np.float32))  # 1004 bytes on disk


def test_a_take_comes_back_as_it_was_returned(tmp_path):
    stored = Cache(tmp_path, pytest.fail).put("a", TAKE)
    assert np.allclose(stored, TAKE, atol=1e-4)
    assert np.array_equal(Cache(tmp_path, pytest.fail).get("a"), stored)


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:501], lambda b: b[:99] + bytes([b[99] ^ 1]) + b[100:]],
    ids=["emptied", "cut short", "one bit"],
)
def test_a_damaged_entry_is_a_miss_and_is_replaced(tmp_path, damage):
    cache = Cache(tmp_path, pytest.fail)
    cache.put("a", TAKE)
    (tmp_path / "a").write_bytes(damage((tmp_path / "a").read_bytes()))
    assert cache.get("a") is None
    cache.put("a", TAKE)
    assert len(cache.get("a")) == len(TAKE)


def test_the_longest_unused_go_when_it_is_full(tmp_path):
    cache = Cache(tmp_path, pytest.fail, limit=4500)
    for age, key in enumerate("abcd"):
        cache.put(key, TAKE)
        os.utime(tmp_path / key, (age, age))
    cache.get("a")
    cache.put("e", TAKE)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a", "c", "d", "e"]


def test_an_unwritable_folder_gives_one_notice_and_takes_stay_in_memory(tmp_path):
    (tmp_path / "file").touch()  # permissions would not stop root
    notices = []
    cache = Cache(tmp_path / "file" / "speech", notices.append)
    for key in "ab":
        cache.put(key, TAKE)
    assert len(cache.get("a")) == len(TAKE)
    assert len(notices) == 1
    assert "make it writable" in notices[0]


def test_the_key_is_the_text_the_voice_and_the_models_content(tmp_path, monkeypatch):
    monkeypatch.setattr(Worker, "load", lambda self: None)
    monkeypatch.setattr(Worker, "speak", lambda self, order, demand: TAKE)

    def pool(name="a", weights=b"one", config="{}", settings=""):
        (tmp_path / f"{name}.onnx").write_bytes(weights)
        (tmp_path / f"{name}.onnx.json").write_text(config)
        (tmp_path / "own.yaml").write_text(f"version: 1\nmodel: {name}.onnx\n{settings}")
        profile = load_profile(str(tmp_path / "own.yaml"))
        return VoicePool(profile, Cache(tmp_path / "speech", pytest.fail), pytest.fail)

    over = Speech("Over.")
    pool().speak(over)
    assert pool(name="renamed").cached(over)
    assert pool(settings="colour: no").cached(over)
    assert not pool().cached(Speech("Out."))
    assert not pool().cached(replace(over, channel="headset"))
    assert not pool(settings="pace: 1.2").cached(over)
    assert not pool(settings="variation: 1").cached(over)
    assert not pool(weights=b"retrained").cached(over)
    assert not pool(config='{"new": 1}').cached(over)


@pytest.mark.slow
def test_a_take_is_kept_under_its_spoken_words_so_that_new_rules_never_get_an_old_one(voice):
    def take(text, language):
        return voice("system", language=language).render(Speech(text)).result(120)

    unworded, worded = take("In 1917.", "de"), take("In 1917.", "en")
    assert len(worded) < 0.9 * len(unworded)
    assert np.array_equal(worded, take("In nineteen seventeen.", "en"))
