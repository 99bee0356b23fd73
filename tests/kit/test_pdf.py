import io
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
import reportlab
from reportlab.pdfgen.canvas import Canvas

from radio.errors import RadioError
from radio.kit.deal import deal_cards
from radio.kit.faces import Faces
from radio.kit.typeset import Block, Box, Typesetter
from radio.packs import load_pack

PACK = load_pack()
CODES = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")
ITALIANO = Path(__file__).parents[1] / "released/c8e3263/italiano"


def text_of(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.mark.slow
@pytest.mark.parametrize(("fallen", "paper", "width"), [(3, "letter", 612), (6, "a4", 595)])
def test_the_kit_has_all_that_a_table_needs(radio_print, fallen, paper, width):
    pages = radio_print("--fallen", fallen, "--paper", paper, "--goal", 3)
    assert {round(page.mediabox.width) for page in pages} == {width}
    setup, _, guide, packing, *rest = map(text_of, pages)
    books, sheets = rest[-2 * fallen :: 2], rest[1 - 2 * fallen :: 2]
    signals = " ".join(rest[: 2 * fallen])
    assert "WHITE NOISE" in setup and "Oscar Biffi" in setup
    assert f"radio play --fallen {fallen} --goal 3" in setup
    assert '"answer that"' in guide
    for code, book, sheet in zip(CODES, books, sheets, strict=False):
        assert book.endswith(code.upper())
        assert code.upper() in sheet and "your Name: 3." in sheet
        assert not any(name in book + sheet for name in PACK.names)
    assert len({re.search("KNOWN AS (.+) CHARACTER", book)[1] for book in books}) == fallen
    cards = re.findall(r"Signal ([A-Z]+) Memento (\d+) (.*?) SIGNAL From your", signals)
    assert Counter(code.lower() for code, _, _ in cards) == dict.fromkeys(CODES[:fallen], 6)
    for (_, number, words), signal in zip(cards, PACK.signals, strict=False):
        assert words == f"{signal.memento} {signal.memory}"
        assert f" {number} {signal.memento}" in packing
    assert not set(CODES) & set(packing.lower().split())
    assert "Memento:" not in text_of(*pages)  # which a blank card has


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "copies"), [(("--blanks", 6), 1), (("--relatives",), 3)])
def test_the_relatives_have_a_sheet_and_their_deck_is_open(radio_print, flags, copies):
    pages = list(map(text_of, radio_print("--codes", "oak,ash,elm", "--goal", 3, *flags)))
    sheets = [page for page in pages if "NEXT OF KIN" in page]
    assert sheets == pages[-copies:]
    assert "OAK, ASH, ELM" in sheets[0] and "hold 3 of his own" in sheets[0]
    assert ("--open-deck" in pages[0]) == ("--relatives" in flags)


def test_a_number_does_not_give_its_code_away():
    deals = [[card.code for card in deal_cards(PACK, CODES[:4], seed)] for seed in range(60)]
    assert all(set(codes) == set(CODES[:4]) for codes in zip(*deals, strict=True))


def test_a_seed_deals_the_same_cards_in_every_release():
    assert "".join(card.code for card in deal_cards(PACK, "abc", 1)) == "abbacccababacabbcc"


def test_signals_that_the_pack_lacks_are_dealt_blank():
    cards = deal_cards(replace(PACK, signals=PACK.signals[:2]), CODES[:3], 0)
    assert [card.signal for card in cards] == [*PACK.signals[:2], *[None] * 16]


def test_a_packs_own_words_print_as_they_are(radio_print, tmp_path):
    words = "Żółć řeka \u0131ş\u0131k Hường Ζωή Жук <b>&amp;</b> (a\\b {code}"
    long = " ".join(f"word{n}" for n in range(300))
    (tmp_path / "pack.yaml").write_text(
        "commands: {takes: '{signal} idzie do {soldier}', cut: stop}\nlines: {kit_signal: Sygnał}\n"
        f"signals:\n- memento: {'long ' * 30}\n  memory: {words}\n"
        f"- {{memento: hen, memory: {long}}}",
        encoding="utf-8",
    )
    text = text_of(*radio_print("--pack", tmp_path, "--codes", "żbik,orzeł,łoś"))
    for expected in (words, long, "Łoś idzie do Orzeł", "Sygnał ŁOŚ", 'Call "stop"'):
        assert expected in text


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["--names", "Secret 山,B,C,D"], r"U\+5C71.*Name of Alpha.*--font"),
        (["--names", "Secret א,B,C,D"], "right-to-left"),
        (["--names", "Secret " * 900 + ",B,C,D"], "no room"),
        (["--names", "Secret,B"], "4 Fallen and --names has 2"),
        (["--goal", 7], "1 to 6"),
        (["--blanks", -1], "0 to 72"),
        (["--font", __file__], "TrueType"),
        (["--output", "notes.txt"], r"ends in \.pdf"),
    ],
)
def test_what_cannot_be_printed_is_refused_whole(radio_print, tmp_path, words, cure):
    with pytest.raises(RadioError, match=cure) as raised:
        radio_print(*words)
    assert "Secret" not in str(raised.value)
    assert list(tmp_path.iterdir()) == []


def test_the_first_page_gives_the_command_as_this_user_types_it(radio_print, monkeypatch):
    monkeypatch.setenv("RADIO_COMMAND", "py start.py")
    first = text_of(radio_print("--codes", "o'hara,ash,elm")[0])
    assert """py start.py play --codes "o'hara,ash,elm\"""" in first


def test_another_font_can_be_given(radio_print):
    pages = radio_print("--fallen", 3, "--font", Path(reportlab.__file__).parent / "fonts/Vera.ttf")
    assert any("Vera" in font["/BaseFont"] for font in pages[0]["/Resources"]["/Font"].values())


@pytest.mark.parametrize("text", ["Short.", "many words " * 150, "W" * 400], ids=len)
def test_text_stays_whole_and_inside_its_box(text):
    canvas, box, drawn = Canvas(io.BytesIO()), Box(50, 50, 240, 200), []

    def draw(x, y, line):
        drawn.append(line)
        assert box.x <= x <= box.x + box.width - canvas.stringWidth(line)
        assert box.y < y < box.top

    canvas.drawString = draw
    Typesetter(canvas, Faces("en", "")).write(box, [Block(text)], 17, "a test", middle=True)
    assert "".join(drawn).replace(" ", "") == text.replace(" ", "")


@pytest.mark.slow
@pytest.mark.parametrize("box", [1, 2])
def test_built_in_memories_print_large_enough_for_dim_light(radio_print, box):
    sizes = []

    def note(text, matrix, text_matrix, font, size):
        if len(text.split()) > 4:
            sizes.append(size)

    for page in radio_print("--fallen", 6, "--paper", "letter", "--box", box)[4:16]:
        page.extract_text(visitor_text=note)
    assert min(sizes) >= 14


@pytest.mark.slow
def test_the_first_pages_command_prints_the_same_kit_on_another_computer(radio_print, home):
    pages = radio_print("--codes", "oak,ash,elm", "--box", 3, "--seed", 8, "--goal", 2)
    first = text_of(*pages)
    (home / "kits.json").unlink()
    flags = re.search("radio print (.*?) White Noise", first)[1].split()
    assert text_of(*radio_print(*flags)) == first


def test_an_old_whole_translation_prints_no_english(radio_print):
    pages = radio_print("--pack", ITALIANO, "--fallen", 3, "--blanks", 0)
    own = " ".join(file.read_text(encoding="utf-8") for file in ITALIANO.iterdir()).lower()
    printed = re.findall(r"[a-z]+", text_of(*pages[1:]).lower())
    assert set(printed) - set(re.findall(r"[a-z]+", own)) == set(CODES[:3])
    assert "RUMORE BIANCO" in text_of(pages[0]) and text_of(pages[-6]).endswith("ALPHA")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "title"),
    [
        ("language: it", "WHITE NOISE"),
        ("title: 雪", "WHITE NOISE"),
        ("title: Θόρυβος", "ΘΟΡΥΒΟΣ"),
        ("title: iz\nlanguage: tr", "İZ"),
    ],
)
def test_a_pack_with_no_words_for_the_kit_gets_all_of_it(radio_print, tmp_path, settings, title):
    (tmp_path / "pack.yaml").write_text(settings, encoding="utf-8")
    text = text_of(*radio_print("--pack", tmp_path, "--fallen", 3))
    assert text.startswith(title) and "THE CONTEST" in text and "KNOWN AS" in text
