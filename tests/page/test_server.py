"""What the page's server answers, and what it refuses."""

import io
import json
import shlex
from contextlib import nullcontext
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from pypdf import PdfReader

from radio import faults
from radio.journal import shelf
from radio.journal.replay import read
from radio.kit import pdf
from radio.kit.printed import printed_kits
from radio.page.outlook import Outlook
from radio.prepared import choices, own_pack
from tests.running import play, radio
from tests.station.test_first_questions import first_words


@pytest.fixture(autouse=True)
def sparse_mask(monkeypatch):
    monkeypatch.setattr("radio.kit.cards._MASK_PITCH", 100)


def ask(server, path="", form=None, **headers):
    address = urlsplit(server.address)
    connection = HTTPConnection(address.netloc)
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    body = None if form is None else urlencode(form)
    target = path if path.startswith("/") else address.path + path
    connection.request("GET" if form is None else "POST", target, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def choose(server, *pairs):
    for control, value in pairs:
        assert ask(server, "choose", {"control": control, "value": value}) == (204, b"")


def prepare_for_five(server):
    choose(server, ("fallen", 5), ("minutes", 120), ("player:bravo", "Anna"), ("has:a comb", ""))
    choose(server, ("avoid:fire", "on"), ("story:the-shop", "tell"), ("story:pay-parade", "skip"))
    assert ask(server, "story", {"title": "The Boots", "text": "He had three."})[0] == 204
    assert ask(server, "kit", {})[0] == 200


def test_it_answers_only_with_its_token_its_host_and_its_origin(server):
    change = {"control": "fallen", "value": 6}
    assert urlsplit(server.address).hostname == "127.0.0.1" and ask(server)[0] == 200
    assert [ask(server, path)[0] for path in ("/", "/wrong/", "/static/page.js")] == [404] * 3
    assert ask(server, "/choose", change)[0] == 404
    for headers in (
        {"Host": "other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
    ):
        assert ask(server, **headers)[0] == ask(server, "choose", change, **headers)[0] == 403
    assert choices.load() is None and not faults.path().exists()


@pytest.mark.parametrize(
    ("path", "form", "cause"),
    [
        ("choose", {"control": "fallen", "value": 7}, "3 to 6"),
        ("choose", {"control": "minutes", "value": "-5"}, "more than 0"),
        ("choose", {"control": "avoid:spiders", "value": "on"}, "no 'spiders'"),
        ("choose", {"control": "player:alpha", "value": "Out"}, "two things"),
        ("story", {"title": "", "text": "He sat."}, "needs a title"),
        ("story", {"title": "Long", "text": "He sat. " * 3000}, "20,000 letters"),
        ("object", {"memento": "a cup", "memory": "", "voice": ""}, "name and a memory"),
        ("object", {"memento": "a cup", "memory": "茶", "voice": ""}, "font lacks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_with_its_cause_and_changes_nothing(server, path, form, cause):
    status, answer = ask(server, path, form)
    assert status == 422 and cause in answer.decode()
    assert choices.load() is None and own_pack.found() is None


@pytest.mark.parametrize("title", ["The Shop", "../../up", "CON", "README", "“Yes”: no", "🙂"])
def test_any_title_gives_a_story_of_its_own_in_the_packs_folder(server, title):
    assert (
        ask(server, "story", {"title": title, "text": "---\r\nHe sat.\r\n\r\nHe rose."})[0] == 204
    )
    pack = Outlook(choices.load()).pack
    [own] = [story for story in pack.repertoire if story.own]
    assert own.text == "He sat.\n\nHe rose." and len(pack.repertoire) == 50
    assert ask(server, "remove", {"story": own.id})[0] == 204
    assert len(Outlook(choices.load()).pack.repertoire) == 49
    assert "He rose." in next(own_pack.folder().glob(".removed/*")).read_text("utf-8")


def test_nothing_that_it_shows_depends_on_which_code_is_on_which_object(server):
    prepare_for_five(server)
    outlook = Outlook(choices.load())
    shown = PdfReader(io.BytesIO(pdf.render(outlook.kit, "a4", secrets=False))).pages
    text = " ".join(" ".join(page.extract_text() for page in shown).split())
    assert len(shown) == outlook.preview.shown and "Memento 1" not in text
    secrets = [*outlook.kit.deal.names.values(), outlook.kit.deal.cards[0].signal.memory[:40]]
    play("over and out, bravo wins")
    assert not any(one in text or one in ask(server)[1].decode() for one in secrets[2:])
    assert b"wooden spoon" not in ask(server, "log/1")[1]
    assert b"wooden spoon" in ask(server, "log/1?download")[1]


def test_the_commands_that_it_shows_make_the_same_kit_and_the_same_game(server, tmp_path):
    prepare_for_five(server)
    printing, _, playing = (shlex.split(one)[1:] for one in Outlook(choices.load()).commands)
    play("")
    choices.path().unlink()
    assert radio(*printing, "--output", tmp_path / "kit.pdf").status == 0
    play("", "--new", *playing[1:])
    by_page, by_flags = (read(path) for path in shelf.games())
    assert printed_kits()[0] == printed_kits()[1] == by_page.choice.kit
    assert by_page.options == by_flags.options and by_page.options.players == {"bravo": "Anna"}
    assert by_page.header.table.goal == by_flags.header.table.goal == 2


def test_bare_radio_reads_the_evening_back_and_another_company_keeps_its_exclusions(server):
    prepare_for_five(server)
    said = first_words()
    assert all(one in said for one in ("5 soldiers", "120 minutes", "The Boots", "about fire"))
    assert said.count("?") == 1
    assert len(play("", "--new", "--fallen", 3).state["hands"]) == 3
    assert read(shelf.current()).options.avoid == ("fire",)


def test_a_flag_adds_a_theme_and_a_game_under_way_keeps_its_own(server):
    play("over", "--avoid", "drink")
    prepare_for_five(server)
    play("over")
    assert read(shelf.current()).options.avoid == ("drink",)
    play("", "--new", "--avoid", "hunger")
    assert read(shelf.current()).options.avoid == ("fire", "hunger")
    play("", "--avoid", "drink", "--skip", "wool")
    play("", "--skip", "the-shop")
    options = read(shelf.current()).options
    assert options.avoid == ("fire", "hunger", "drink")
    assert options.skip[-2:] == ("the-wool", "the-shop")


@pytest.mark.parametrize("change", [{"version": 2}, {"avoids": ["fire"]}, {"fallen": "five"}])
def test_choices_that_cannot_be_read_are_named_and_never_written_over(server, change):
    choose(server, ("fallen", 5))
    choices.path().write_text(
        content := json.dumps(json.loads(choices.path().read_text()) | change)
    )
    assert ask(server, "choose", {"control": "fallen", "value": 6})[0] == 422
    assert "prepared.json" in radio("prepare", "--no-browser").err
    assert "trouble_prepared" in play("").lines() and choices.path().read_text() == content


def test_start_leaves_a_stopped_game_behind_and_a_bare_start_does_not(server, monkeypatch):
    play("transmit, cut cut", "--from", "reception", "--fallen", 3)
    prepare_for_five(server)
    assert len(play("").state["hands"]) == 3
    server.started.set()
    monkeypatch.setattr("radio.cli.prepare.serving", lambda: nullcontext(server))
    monkeypatch.setattr("radio.cli.prepare.start_downloads", lambda jobs: None)
    radio("prepare", "--no-browser", "--typed", "--mute")
    game = read(shelf.current())
    assert (len(game.header.table.codes), game.options.mode) == (5, "running")
