import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from radio.errors import RadioError
from radio.journal import Journal

WON = "transmit, alpha takes alpha, out, transmit, alpha takes alpha, out"
MARKUP = '</title><script>alert("x")</script><img src=x> &amp; [red]'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


def test_with_no_games_it_says_so_and_makes_no_folder(radio_log, home):
    assert "No game" in radio_log()
    assert radio_log("--json") == ""
    with pytest.raises(RadioError, match="radio play"):
        radio_log("last")
    assert not home.exists()


def test_odd_games_neither_break_the_list_nor_are_changed(save, radio_log):
    _, torn, damaged, newer, empty, running = paths = [save(WON) for _ in range(6)]
    torn.write_bytes(torn.read_bytes()[:-9])
    damaged.write_bytes(damaged.read_bytes().replace(b'"n": 4', b"\xff"))
    newer.write_bytes(newer.read_bytes().replace(b'"version": 2', b'"version": 99'))
    empty.write_bytes(b"")
    before, in_use = [path.read_bytes() for path in paths], Journal(running)

    rows = radio_log().splitlines()
    ends = ["Private alpha", "unfinished", "(damaged)", "`radio log 4`)", "(damaged)", "alpha"]
    assert [row[-len(end) :] for row, end in zip(rows, ends, strict=False)] == ends
    games = [json.loads(line) for line in radio_log("--json").splitlines()]
    assert [game["number"] for game in games if "error" in game] == [4, 5]
    assert "stops short" in radio_log(3)
    assert "Story 1" in radio_log(3)
    assert "Story 2" in radio_log(6)
    with pytest.raises(RadioError, match="newer format"):
        radio_log(4)

    in_use.close()
    assert [path.read_bytes() for path in paths] == before


def test_last_passes_over_a_game_that_was_only_opened(save, radio_log):
    save(WON)
    save("")
    assert radio_log("last") == radio_log(1) != radio_log(2)


def test_a_journal_can_be_given_by_its_path(save, radio_log):
    Path("kept.jsonl").write_bytes(save(WON).read_bytes())
    assert radio_log("kept.jsonl") == radio_log(1)
    assert json.loads(radio_log("kept.jsonl", "--json"))["number"] is None


@pytest.mark.parametrize("game", ["2", "0", "nowhere.jsonl", ".", "x" * 300, "~nobody-at-all/x"])
def test_a_game_that_is_not_there_points_to_the_list(save, radio_log, game):
    save(WON)
    with pytest.raises(RadioError, match="`radio log`"):
        radio_log(game)


@pytest.mark.parametrize(
    "words", ["1 --html", "--html", "--html 1", "last --html a.html", "--output a.HTML"]
)
def test_the_page_is_written_and_its_place_is_given(save, radio_log, tmp_path, words):
    save(WON)
    said = radio_log(*words.split())
    [file] = (path for path in tmp_path.iterdir() if path.is_file())
    assert file.name in said
    for shown in ("Story 1", "Story 2", "Alpha is Sergeant", "Private alpha", "Tito Baldi"):
        assert shown in Page(file).text


def test_the_page_never_replaces_a_journal(save, radio_log):
    path = save(WON)
    before = path.read_bytes()
    with pytest.raises(RadioError, match=r"end in \.html"):
        radio_log("--html", path)
    assert path.read_bytes() == before


def test_a_page_that_cannot_be_written_is_one_sentence(save, radio_log):
    save(WON)
    with pytest.raises(RadioError, match="another place"):
        radio_log("--html", "no/such/folder.html")


def test_markup_stays_text_and_the_page_fetches_nothing(save, radio_log):
    phrases = WON.replace("alpha", "<u>")
    save(phrases, title=f"{MARKUP} {{{{style}}}}", name=MARKUP, codes=("<u>", "b", "c"))
    radio_log("--html", "a.html")
    page = Page("a.html")
    assert page.text.count(MARKUP) == 3
    assert "{style}" in page.text
    assert "<U> is Sergeant" in page.text
    assert not page.tags & {"script", "img", "u", "link"}
    assert not page.attributes & {"src", "href"}
    assert "url(" not in page.text


def test_control_characters_reach_neither_the_terminal_nor_the_page(save, radio_log):
    odd = "Niccolò\x1b[2J\x9b\x07\r\n\u202e\ud800 雪"
    save(WON, title=odd, name=odd)
    radio_log("--html", "a.html")
    for shown in (radio_log(), radio_log(1), Page("a.html").text):
        assert "Niccolò [2J 雪" in shown
        assert shown.replace("\n", "").isprintable()
    as_json = radio_log(1, "--json")
    assert as_json.strip().isprintable()
    assert json.loads(as_json)["winners"][0]["name"] == odd
