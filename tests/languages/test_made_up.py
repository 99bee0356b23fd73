"""A whole evening in a made-up language, which is English written in Cyrillic letters.

Any Latin word that is then said, shown, printed or logged has come from the program.
"""

import re
from contextlib import closing
from html import unescape
from string import ascii_letters

import pytest
import yaml
from babel.messages import pofile
from pypdf import PdfReader

from radio.packs.starter import start_pack
from tests.running import radio
from tests.station.test_console import Terminal

pytestmark = pytest.mark.slow

_SMALL = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_KEPT = r"(\{\w+\}|\[pause[^]]*\])"
_NOT_WORDS = ("id", "themes", "needed", "retired", "version", "extends")


def made_up(value):
    if isinstance(value, dict):
        return {key: one if key in _NOT_WORDS else made_up(one) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(made_up, value))
    parts = re.split(_KEPT, value)
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    start_pack(folder := tmp_path_factory.mktemp("pack"), translation=True)
    (folder / "paraphrases.yaml").unlink()
    themes = set()
    for file in folder.glob("*.yaml"):
        tree = made_up(yaml.load(file.read_bytes(), yaml.CBaseLoader))
        themes.update(theme for story in tree.get("stories", ()) for theme in story["themes"])
        tree |= {"language": "xx"} if "language" in tree else {}
        file.write_text(yaml.dump(tree, Dumper=yaml.CSafeDumper, allow_unicode=True), "utf-8")
    (folder / "themes.yaml").write_text(yaml.dump({"themes": {t: made_up(t) for t in themes}}))
    with (folder / "screen.po").open("r+b") as file:
        catalog = pofile.read_po(file)
        for entry in filter(lambda entry: entry.id, catalog):
            entry.string = made_up(entry.id)
        file.seek(0)
        pofile.write_po(file, catalog)
    return folder


def english(text):
    """Its Latin words, other than command lines, paths, units and the paper's size."""
    text = re.sub(r"radio (play|print)( --[a-z-]+( [^-\s]\S*)?)*|\S*/\S+|\b(h|min|A4)\b", " ", text)
    return set(re.findall("[A-Za-z]+", text))


WARM_UP = "over, over, out, guessed wrong, guessed right, out, over, out, what now, what now, over"
ROUND = "transmit, story notes, sum up, memento, {} takes {}, out"
PLAY = (
    f"avoid fire, slower, tell wool, {ROUND.format('bravo', 'alpha')}, status, time check, trade, "
    f"no trade, alpha is it, guessed wrong, correction, roll call, over, piffle, cut cut, resume, "
    f"{ROUND.format('alpha', 'bravo')}, trade with bravo, delta has left, "
    f"{ROUND.format('alpha', 'alpha')}, out, over and out, confirm"
)


def test_no_english_is_said_printed_or_logged(pack, tmp_path):
    assert "still the built-in" not in radio("stories", "check", pack).out
    kit = tmp_path / "kit.pdf"
    printed = radio("print", "--pack", pack, "--minutes", 120, "--blanks", 3, "--output", kit)
    pages = " ".join(" ".join(page.extract_text() for page in PdfReader(kit).pages).split())
    typed = made_up(f"{WARM_UP}, {PLAY}")
    game = radio("play", "--pack", pack, "--fallen", 4, "--minutes", 120, typed=typed)
    again = radio("play", "--new", "--no-operator", "--pack", pack, typed=made_up("over, " * 40))
    log = radio("log", 1)
    wrote = radio("log", 1, "--html", tmp_path / "log.html")
    page = re.sub(
        r"<style>.*</style>|<[^>]*>", " ", (tmp_path / "log.html").read_text(), flags=re.S
    )
    assert made_up("Alpha was") in log.out and made_up("Sergeant") in again.out + game.out
    runs = (printed, game, again, log, wrote)
    assert english(" ".join([pages, unescape(page), *(run.out + run.err for run in runs)])) == set()


def test_no_english_is_on_the_console(pack):
    flags = ("play", "--pack", pack, "--from", "reception", "--typed", "--mute")
    with closing(Terminal(*flags)) as terminal:
        terminal.wait_for(made_up("Say:"))
        terminal.press(made_up("transmit\rbravo takes delta\rout\r"))
        terminal.wait_for(made_up("Bravo (Sergeant)"))
        assert english(" ".join(terminal.rows())) == set()
