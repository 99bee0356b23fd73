"""Downloads from a busy server, over a line that keeps failing."""

import random

import pytest

from radio import models
from radio.errors import RadioError
from radio.models import download

WEIGHTS = random.Random(2).randbytes(300_000)
PART = 100_000
PAGE = b"<html>Log in to the hotel's network</html>"
BACK_OFF = [2, 4, 8, 16, 30]


@pytest.fixture(autouse=True)
def voice(hub):
    hub.offer("voice", {"voice.onnx": WEIGHTS})


def answer(status, headers=(), body=b""):
    def give(handler):
        handler.send_response(status)
        for name, value in dict(headers).items():
            handler.send_header(name, str(value))
        handler.end_headers()
        handler.wfile.write(body)

    return give


def hang_up(handler):
    """The connection closes with no answer at all."""


def fetched():
    return (models.fetch("voice") / "voice.onnx").read_bytes()


def fail_part_way(hub, mishap=hang_up):
    hub.drops, hub.mishaps = [PART], [None, *[mishap] * 99]
    with pytest.raises(RadioError, match="go on from where it stopped") as raised:
        fetched()
    hub.mishaps.clear()
    return str(raised.value)


def test_a_line_that_drops_again_and_again_finishes_if_it_makes_progress(hub):
    hub.drops = [5000, 0, 0, 0] * 59
    assert fetched() == WEIGHTS
    assert hub.sent == len(WEIGHTS)


@pytest.mark.parametrize("mishap", [hang_up, answer(500), answer(502), answer(503), answer(429)])
def test_an_outage_is_waited_out_with_longer_and_longer_waits(hub, waits, mishap):
    hub.drops, hub.mishaps = [PART], [None, *[mishap] * 5]
    assert fetched() == WEIGHTS
    assert waits == BACK_OFF and hub.sent == len(WEIGHTS)


def test_a_server_that_goes_silent_is_asked_again_for_the_rest(hub, monkeypatch):
    def stall(handler):
        answer(200, {"Content-Length": len(WEIGHTS)}, WEIGHTS[:PART])(handler)
        handler.rfile.read(1)  # until the client hangs up

    monkeypatch.setattr(download, "TIMEOUT", 1)
    hub.mishaps = [stall]
    assert fetched() == WEIGHTS
    assert hub.sent < len(WEIGHTS)


def test_a_first_request_that_is_lost_is_made_again(hub):
    hub.mishaps = [hang_up, hang_up]
    assert fetched() == WEIGHTS


def test_with_no_network_it_says_so_without_the_long_waits(hub, waits):
    hub.stop()
    with pytest.raises(RadioError, match=r"connect to the internet and run `[^`]*`\.$"):
        fetched()
    assert waits == [2]


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize(
    ("asked", "waited"),
    [(7, [7, 7]), (300, [300, 300]), ("Thu, 01 Jan 1970 00:01:30 GMT", [90, 90]), ("soon", [2])],
)
def test_retry_after_is_honoured(hub, waits, status, asked, waited):
    hub.mishaps = [answer(status, {"retry-after": asked})] * 2
    assert fetched() == WEIGHTS
    assert waits == waited and set(hub.asked) == {"/pinned/voice.onnx"}


def test_a_server_that_asks_for_too_long_a_wait_is_left_alone(hub, waits):
    assert "wait 60 minutes" in fail_part_way(hub, answer(429, {"Retry-After": 3600}))
    assert waits == [] and len(hub.asked) == 2


def test_a_source_that_stays_broken_gives_way_to_the_next(hub):
    hub.mishaps = [answer(500)] * 7
    assert fetched() == WEIGHTS
    assert hub.asked[-1] == "/main/voice.onnx"


@pytest.mark.parametrize(
    "mishap",
    [
        hang_up,
        *map(answer, (403, 404, 416, 503)),
        answer(429, {"Retry-After": 1}),
        answer(200, {"Content-Length": len(PAGE)}, PAGE),
        answer(200, {"Content-Type": "text/html"}, PAGE * 3000),
        answer(206, {"Content-Range": f"bytes {PART}-{PART + 4}/{PART + 5}"}, b"other"),
        answer(206, {"Content-Range": f"bytes {PART + 1}-{PART + 5}/{len(WEIGHTS)}"}, b"later"),
    ],
)
def test_the_part_outlasts_any_failure_and_only_the_rest_is_fetched(hub, mishap):
    fail_part_way(hub, mishap)
    assert not models.installed("voice")
    assert fetched() == WEIGHTS
    assert hub.sent == len(WEIGHTS)


def test_a_server_may_send_another_range_than_was_asked_for(hub):
    span = {"Content-Range": f"bytes 90000-199999/{len(WEIGHTS)}", "Content-Length": 110_000}
    hub.drops, hub.mishaps = [PART], [None, answer(206, span, WEIGHTS[90_000:200_000])]
    assert fetched() == WEIGHTS
    assert hub.sent == 200_000


@pytest.mark.parametrize("wrong", [bytes(PART), WEIGHTS[::-1], WEIGHTS + b"!"], ids=len)
def test_a_kept_part_that_proves_wrong_is_replaced_from_the_same_source(hub, tmp_path, wrong):
    fail_part_way(hub)
    [part] = tmp_path.rglob("voice.onnx")
    part.write_bytes(wrong)
    del hub.files["/main/voice.onnx"]
    assert fetched() == WEIGHTS


def test_a_file_with_the_wrong_checksum_is_not_kept(hub, tmp_path):
    hub.files = dict.fromkeys(hub.files, WEIGHTS[::-1])
    with pytest.raises(RadioError, match="checksum"):
        fetched()
    assert not list(tmp_path.rglob("voice.onnx"))


def test_remove_deletes_the_part(hub, tmp_path):
    fail_part_way(hub)
    models.remove("voice")
    assert not list(tmp_path.rglob("voice.onnx"))
