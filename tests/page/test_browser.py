"""The page in a real Chromium."""

import subprocess
from contextlib import closing

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from harness.program import RADIO
from radio import settings
from radio.journal import shelf
from radio.journal.replay import read
from radio.kit.printed import printed_kits
from radio.packs import load_pack
from radio.prepared import choices, own_pack
from tests.page.tab import Tab
from tests.running import play
from tests.station.test_console import Terminal

pytestmark = pytest.mark.slow

BOOTS = "One of ours had three boots. He wore them in turn."
MARKUP = '<img src=x onerror="throw 1"> {{ 7 * 7 }} </textarea><b>bold</b> & "so"'


@pytest.fixture
def tab(browser, server):
    return Tab(browser, server.address)


def test_from_the_page_to_the_debrief_with_no_flag(browser, no_sound_card):
    with closing(Terminal("prepare", "--no-browser")) as terminal:
        terminal.wait_for("Keep this window open")
        address = terminal.rows()[0].split()[-1]
        tab = Tab(browser, address).for_five()
        tab.add_story("The Boots", BOOTS).add_story("The Kettle", "He boiled his socks in it.")
        assert "Download the kit first" in tab.press("Start the game").text("#start")
        assert f"{len(PdfReader(tab.download_kit()).pages)} pages" in tab.text("#kit")
        tab.page.get_by_role("button", name="Start the game").click()
        expect(tab.page.get_by_text("begun in the terminal")).to_be_visible()
        terminal.wait_for("Briefing ─")
        with pytest.raises(Exception, match="CONNECTION_REFUSED"):
            tab.page.reload()
        awards = "transmit\rout\r" * 4 + "transmit\rmarco gets number 1\rout\r"
        terminal.press(f"over\rout\rout\rout\rover\r{awards}")
        terminal.press("over and out\rconfirm\rout\r")
        terminal.wait_for("Debrief ─")
    game = read(shelf.current())
    assert (game.header.table.goal, game.options.minutes) == (2, 120)
    assert {"The Boots", "The Kettle"} <= set(game.titles.values())
    assert game.options.avoid == ("drowning",) and game.game.state.ledger.hands["alpha"]
    assert "a mitten" not in [card.signal.memento for card in game.choice.kit.cards]


def test_each_choice_shows_what_follows_from_it(tab):
    tab.for_five()
    assert "2 Attuned Signals win" in tab.text("figure") and "15 objects" in tab.text("#objects")
    assert "The Drain" in tab.text("#left-out") and "last day stays" in tab.text("#left-out")
    assert "last day goes" in tab.tick("killing", "subjects").text("#left-out")
    assert "the clock ends the game" in tab.write("Minutes", "60").text("figure")
    assert "One Tune" not in tab.text()
    assert "One Tune" in tab.open("give away the end").text()


def test_it_can_be_worked_by_keyboard_alone(tab):
    keys = tab.page.keyboard

    def tab_to(selector):
        for _ in range(300):
            if tab.page.evaluate("one => document.activeElement.matches(one)", selector):
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    for selector, key in [
        *[("[name=fallen]", "ArrowRight"), ("[name='has:a comb']", "Space")],
        *[("[name='avoid:fire']", "Space"), ("[name=download]", "Enter")],
    ]:
        tab_to(selector)
        keys.press(key)
        assert tab.saved().page.evaluate("one => document.activeElement.matches(one)", selector)
    saved = choices.load()
    assert (saved.fallen, saved.without, saved.avoid) == (5, ("a comb",), ("fire",))
    assert len(printed_kits()) == 1


@pytest.mark.parametrize("width", [1366, 768])
def test_nothing_runs_off_the_side_of_a_laptop_or_a_tablet(tab, width):
    tab.page.set_viewport_size({"width": width, "height": 800})
    tab.add_story("W" * 60, "Word" * 500)
    tab.page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= width


def test_his_text_stays_text_and_becomes_an_ordinary_pack(tab):
    tab.add_story(MARKUP[:55], MARKUP).write("alpha", "<i>Al</i>").open("Add an object")
    tab.page.fill("[name=memento]", "a <b>ticket</b>")
    tab.page.fill("[name=memory]", MARKUP)
    tab.press("Save the object").page.reload()
    assert MARKUP in tab.open("<img").text("#own-stories")
    assert tab.page.locator("main img[src=x], #objects li b, #own-stories b").count() == 0
    pack = load_pack(own_pack.folder())
    assert [story.text for story in pack.repertoire if story.own] == [MARKUP]
    assert (pack.signals[0].memento, pack.signals[0].memory) == ("a <b>ticket</b>", MARKUP)


def test_what_cannot_be_said_is_shown_as_he_types_and_a_fault_loses_nothing(tab):
    tab.open("Write or paste").page.fill("[name=text]", "He drew a ☃ on the <b>door</b>.")
    expect(tab.page.locator("#review li").first).to_contain_text("☃ has no sound")
    assert "no words to say" in tab.add_story("Empty", "[pause]").text("#write")
    assert tab.page.input_value("[name=text]") == "[pause]" and not own_pack.found()
    assert "whole number" in tab.write("Minutes", "two hours").text("#company")
    assert tab.page.input_value("[name=minutes]") == "two hours"


def test_a_second_tab_loses_nothing_of_the_first(browser, server, tab):
    other = Tab(browser, server.address)
    tab.tick("fire", "subjects").add_story("The Boots", BOOTS)
    other.tick("drink", "subjects")
    assert choices.load().avoid == ("fire", "drink") and "The Boots" in other.text()
    for one in (tab, other):
        one.open("The Boots").page.get_by_text("Change this story").click()
    for one, text in ((tab, "The first change."), (other, "The second change.")):
        one.page.fill("[name=text]", text)
        one.page.get_by_role("button", name="Save the story").click()
        one.page.wait_for_url("**/#stories")
    texts = {story.text for story in load_pack(own_pack.folder()).repertoire if story.own}
    assert texts == {"The first change.", "The second change."}


def test_a_killed_server_loses_nothing_and_the_page_says_that_it_is_gone(browser, server):
    with subprocess.Popen([*RADIO, "prepare", "--no-browser"], stdout=subprocess.PIPE) as program:
        try:
            tab = Tab(browser, program.stdout.readline().split()[-1].decode())
            tab.tick("6").add_story("The Boots", BOOTS)
        finally:
            program.kill()
    tab.add_story("Unsaved", "He was still writing.")
    assert "has closed" in tab.text("#closed") and tab.page.is_visible("#closed")
    assert tab.page.input_value("[name=text]") == "He was still writing."
    again = Tab(browser, server.address)
    assert again.page.is_checked("[name=fallen][value='6']") and "The Boots" in again.text()


def test_he_can_listen_choose_a_voice_and_start_and_stop_the_rendering(tab):
    tab.tick("System", "voice").add_story("The Boots", BOOTS).press("Listen: The Boots")
    assert settings.load().voice == "system"
    expect(tab.page.locator("audio")).to_have_js_property("readyState", 4)
    assert 4 < tab.page.evaluate("document.querySelector('audio').duration") < 15
    tab.press("Render the evening")
    expect(tab.page.locator("#voice label:has(progress)")).to_contain_text("Rendering")
    tab.page.locator("#voice").get_by_role("button", name="Stop").click()
    expect(tab.page.get_by_role("button", name="Render the evening")).to_be_visible()
    assert tab.text("#voice .job") == ""


def test_it_finds_the_logs_and_shows_the_kits_pages(browser, server):
    play("transmit, bravo takes bravo, out", "--from", "reception", "--goal", 1)
    tab = Tab(browser, server.address).open("Look at the pages")
    expect(tab.page.locator(".pages img").first).to_have_js_property("naturalWidth", 834)
    with browser.expect_page() as log:
        tab.page.get_by_text("1 Transmission in").click()
    expect(log.value.locator(".epilogue")).to_contain_text("The soldier called Bravo")


def test_the_whole_page_changes_to_italian_and_so_does_his_own_pack(tab):
    tab.for_five().add_story("La gavetta", "Ci ha bollito i calzini.")
    with tab.page.expect_navigation():
        tab.page.get_by_label("italiano").check()
    tab.page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
    text = tab.page.inner_text("body").lower()
    assert "rumore bianco" in text and tab.page.input_value("[name='player:alfa']") == "Marco"
    assert not {"the", "and", "you", "of", "to", "story"} & set(text.split())
    pack = load_pack(own_pack.folder())
    assert (pack.language, pack.stories["la-gavetta"].own) == ("it", True)
