import re
from itertools import pairwise
from pathlib import Path

from radio.game import PHASES
from tests.game import diagram


def test_the_doc_is_current():
    doc = Path(__file__).parents[2] / "docs" / "development" / "phases.md"
    cure = "run: python -m tests.game.diagram > docs/development/phases.md"
    assert doc.read_text(encoding="utf-8") == diagram.page(), cure


def test_the_evening_runs_through_every_phase_with_no_self_loops():
    arrows = set(re.findall(r"(\w+) --> (\w+)", diagram.evening()))
    back_and_forth = {("transmission", "reception"), ("reception", "epilogue")}
    in_a_short_slot = {("briefing", "slap"), ("slap", "rules")}
    assert arrows == set(pairwise(PHASES)) | back_and_forth | in_a_short_slot
