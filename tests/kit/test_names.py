import json
import re
import subprocess
import sys

import pytest

from harness.program import PATIENCE
from radio.errors import RadioError
from radio.kit.choice import KitShelf
from radio.packs import load_pack

PACK = load_pack()
CODES = ("alpha", "bravo", "charlie")
OWN = {"alpha": "Ann", "bravo": "Bo", "charlie": "Cy Dee"}


def names_for(pack, codes, seed):
    """The Names that a new game would take."""
    return KitShelf().take(codes, seed, pack).names


@pytest.fixture
def printed_names(radio_print):
    def run(*words):
        text = radio_print("--fallen", 3, "--blanks", 0, *words)[-7].extract_text()
        found = re.findall(r"(\w+), your Name is\s+(.+)", text)
        assert len(found) == 3
        return {code.lower(): name.strip() for code, name in found}

    return run


@pytest.mark.parametrize("seed", [None, 5])
def test_printing_after_the_game_starts_gives_the_same_names(printed_names, seed):
    expected = names_for(PACK, CODES, seed)
    assert printed_names(*(["--seed", seed] if seed else [])) == expected


def test_the_game_takes_the_kit_of_its_seed_or_else_the_latest(printed_names, capsys):
    first, second = printed_names("--seed", 1), printed_names("--seed", 2)
    assert first != second
    assert names_for(PACK, CODES, 1) == first
    assert names_for(PACK, CODES, None) == names_for(PACK, CODES, 99) == second
    console = capsys.readouterr()
    assert not any(name in console.out + console.err for name in PACK.names)


def test_a_reprint_is_the_same_file(printed_names, tmp_path):
    assert printed_names("--seed", 7, "--names", "Ann, Bo,Cy  Dee") == OWN
    first = (tmp_path / "kit.pdf").read_bytes()
    printed_names()
    assert (tmp_path / "kit.pdf").read_bytes() == first
    assert names_for(PACK, CODES, None) == OWN


def test_a_kit_for_another_company_does_not_displace_this_ones(printed_names):
    printed_names("--names", "Ann,Bo,Cy Dee")
    others = printed_names("--codes", "oak,ash,elm")
    assert not set(others.values()) & set(OWN.values())
    assert names_for(PACK, CODES, None) == OWN
    assert names_for(PACK, list(others), None) == others


def test_no_name_is_taken_from_another_companys_kit(printed_names):
    printed_names()
    assert names_for(PACK, ("zulu", "bravo", "yankee"), None) == {}
    assert names_for(PACK, (*CODES, "delta"), None) == {}


def test_a_packs_own_names_are_dealt_before_spare_ones(tmp_path):
    (tmp_path / "pack.yaml").write_text("names: [Ann, Bo]")
    names = list(names_for(load_pack(tmp_path), CODES, 3).values())
    assert sorted(names[:2]) == ["Ann", "Bo"] and names[2] in PACK.names


def test_a_kit_that_could_not_be_written_is_not_remembered(printed_names, tmp_path):
    printed = printed_names("--seed", 1)
    (tmp_path / "folder.pdf").mkdir()
    with pytest.raises(RadioError, match="cannot be written"):
        printed_names("--seed", 2, "--output", tmp_path / "folder.pdf")
    assert names_for(PACK, CODES, None) == printed


def test_a_record_in_format_1_is_read(home):
    home.mkdir()
    kit = {"seed": 4, "names": OWN, "own_names": True}
    (home / "kits.json").write_text(json.dumps({"version": 1, "kits": [kit]}))
    assert names_for(PACK, CODES, None) == OWN


@pytest.mark.parametrize(
    ("record", "cure"),
    [
        ("{", "line 1.*delete it"),
        ('{"version": 2, "kits": [{"names": {}, "seed": "4"}]}', "`seed` is missing or wrong"),
        ('{"version": 1, "kits": [3]}', "delete it"),
        ('{"version": 4}', "update"),
    ],
)
def test_a_bad_record_stops_printing_but_not_a_game(home, radio_print, record, cure):
    home.mkdir()
    (home / "kits.json").write_text(record)
    assert names_for(PACK, CODES, None) == {}
    with pytest.raises(RadioError, match=cure):
        radio_print()
    assert (home / "kits.json").read_text() == record


@pytest.mark.slow
def test_a_game_does_not_load_the_pdf_library():
    code = "import sys, radio.kit.choice; sys.exit('reportlab' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, timeout=PATIENCE)
