"""With a printed kit, the prompt at the contest teaches the award by touch."""

import pytest

from harness.desk import Desk
from radio.packs import load_pack
from radio.programmes.evening.paper import Paper

KIT = Paper(cards={1: ("delta", "a mitten"), 2: ("bravo", "a comb"), 3: ("alpha", "an egg cup")})


def prompt(commands="transmit, memento", paper=KIT, **equipment):
    desk = Desk(paper=paper, **equipment).wait()
    for command in commands.split(", "):
        desk.forget().type(command).wait(40)
    lines = (beat.line for beat in desk.beats())
    return desk, next(line for line in lines if line.key.startswith("next_contest"))


@pytest.mark.parametrize(
    ("before", "award"),
    [
        ("transmit, memento", "Alpha gets the mitten"),
        ("transmit, memento, what now", "Alpha gets the mitten"),
        ("transmit, memento the egg cup", "Alpha gets the egg cup"),
        ("transmit, bravo gets the mitten, transmit, memento", "Alpha gets the comb"),
        ("transmit, bravo takes delta, transmit, memento", "Alpha gets the comb"),
    ],
)
def test_its_example_is_still_to_be_won_and_is_obeyed(before, award):
    desk, line = prompt(before)
    assert award in line.text
    assert len(desk.type(award).replayed().game.state.ledger.hand("alpha")) == 1


def test_a_card_with_no_object_goes_by_its_number():
    assert "Alpha gets number 1" in prompt(paper=Paper(cards={1: ("delta", "")}))[1].text


def test_the_example_has_the_call_sign():
    assert "sunray Alpha gets the mitten" in prompt(call_sign="sunray")[1].text


def test_with_no_kit_it_asks_for_the_code():
    assert prompt(paper=Paper())[1].key == "next_contest"


@pytest.mark.parametrize(
    "text",
    [
        "language: it",
        "commands: {takes: '{signal} goes to {soldier}'}",
        "lines: {next_contest: Choose.}",
    ],
)
def test_a_pack_that_has_no_words_for_it_keeps_its_prompt(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
    assert prompt(words=load_pack(tmp_path))[1].key == "next_contest"
