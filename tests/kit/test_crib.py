from pathlib import Path

import pytest

from harness.desk import Desk
from radio.game.state import CODES
from radio.kit.crib import rescue, sample_round
from radio.kit.deal import Card, deal_cards
from radio.kit.labels import KitWords
from radio.packs import load_pack
from radio.programmes.evening.paper import Paper
from radio.session import events as e

COMPANY = CODES[:4]
ITALIANO = Path(__file__).parents[1] / "released/c8e3263/italiano"
TRANSLATED = """
language: it
commands: {takes: "{soldier} prende {signal}"}
lines: {award_by_object: "{soldier} vince {memento}"}
signals: [{memento: un guanto, memory: Neve.}]
"""
PARAPHRASES = """
paraphrases:
  wordings: [{means: takes, say: ["{soldier} vince {memento}"]}]
"""


def pack_of(text, folder):
    (folder / "pack.yaml").write_text(text, encoding="utf-8")
    return load_pack(folder)


def played(pack, cards):
    """Types the whole crib into a game with these cards, and gives what was typed."""
    words = KitWords(pack, COMPANY)
    rows = [row for rows in sample_round(words, cards).values() for row in rows]
    phrases = [phrase for row in (*rows, *rescue(words)) for phrase in row.said]
    kit = {card.number: (card.code, card.signal.memento if card.signal else "") for card in cards}
    desk = Desk(words=pack, paper=Paper(cards=kit)).wait()
    for phrase in phrases:
        desk.forget().send(e.Typed(phrase)).wait()
        assert len(desk.heard()) == 1 and not desk.reports("refused"), phrase
    assert len(desk.replayed().game.state.ledger.hand("bravo")) == 1
    return phrases


@pytest.mark.parametrize("code", COMPANY)
def test_every_line_is_obeyed_whichever_code_the_signal_has(code):
    pack = load_pack()
    deals = (deal_cards(pack, COMPANY, seed) for seed in range(99))
    assert played(pack, next(cards for cards in deals if cards[0].code == code)) == [
        *("transmit", "memento", "Bravo gets the wooden spoon", "out"),
        *("no trade", "Alpha is it", "guessed wrong", "guessed right"),
        *("what now", "over", "skip story", "last transmission"),
        *("correction", "say again", "stand by", "resume", "cut cut"),
    ]


def test_cards_for_relatives_are_awarded_by_number():
    cards = [Card(number, code, None) for number, code in enumerate(COMPANY * 6, 1)]
    assert "Bravo gets number 1" in played(load_pack(), cards)


@pytest.mark.parametrize(
    ("text", "award"),
    [
        ("commands: {takes: '{signal} goes to {soldier}'}", "Delta goes to Bravo"),
        (TRANSLATED, "Bravo prende Delta"),
        (TRANSLATED + PARAPHRASES, "Bravo vince un guanto"),
    ],
    ids=["reworded", "translated", "with paraphrases"],
)
def test_an_award_by_touch_is_shown_only_if_it_would_work(tmp_path, text, award):
    pack = pack_of(text, tmp_path)
    assert award in played(pack, deal_cards(pack, COMPANY, 0))


def test_an_old_translation_has_a_round_that_works():
    pack = load_pack(ITALIANO)
    played(pack, deal_cards(pack, COMPANY, 0))


def test_the_page_has_this_kits_words_and_nothing_of_the_deal(radio_print):
    flags = ("--codes", "oak,ash,elm", "--box", 2, "--blanks", 0)
    pages = {radio_print(*flags, "--seed", seed)[1].extract_text() for seed in (1, 2, 3)}
    assert len(pages) == 1
    text = " ".join(pages.pop().split())
    assert "Ash gets the bar of soap" in text and '"Ash takes Elm"' in text


def test_a_pack_may_still_have_the_lines_of_the_old_crib(tmp_path):
    pack = pack_of("lines: {kit_crib_roll_call: Count, kit_crib_answer_that: Reply}", tmp_path)
    assert "kit_crib_roll_call" not in pack.lines
