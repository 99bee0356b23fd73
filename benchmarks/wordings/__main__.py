"""Wordings that were written without sight of the templates.

    python -m benchmarks.wordings [--half tune] [--misses]

Each is typed into a real session at its moment of a game.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from radio.game.state import CODES
from radio.session import events as e
from tests.session.desk import Desk

_AWARD = "transmit, bravo takes delta, out"
_HANDS = (
    "roll call, alpha holds bravo, bravo holds bravo alpha charlie delta, charlie holds bravo, "
    "delta holds bravo, over"
)
_RANK = f"{_AWARD}, {_HANDS}"
# Where the game starts, and what has been said since.
MOMENTS = {
    **{step: (step, "") for step in ("briefing", "crawl", "slap", "march", "rules")},
    "rank": ("reception", _RANK),
    "offers": ("reception", f"{_RANK}, trade"),
    "scapegoat": ("reception", f"{_RANK}, no trade, charlie is it"),
    "waiting": ("reception", f"{_RANK}, no trade, charlie is it, guessed right"),
    "roll_call": ("reception", f"{_AWARD}, roll call"),
    "story": ("reception", f"{_RANK}, transmit"),
    "contest": ("reception", f"{_RANK}, transmit, memento"),
    "awarded": ("reception", f"{_RANK}, transmit, memento, alpha takes charlie"),
    "unnamed": ("epilogue", ""),
    "confirming": ("reception", f"{_RANK}, over and out"),
    "stopped": ("reception", f"{_RANK}, transmit, stand by"),
    "question": ("reception", f"{_RANK}, new operator"),
    "one_left": ("reception", f"{_RANK}, delta has left"),
}
_SYNONYMS = {"negative": "no", "affirmative": "yes"}


@dataclass(frozen=True)
class Case:
    moment: str
    wanted: tuple[str, ...]  # any one of these; none for talk
    text: str

    def desk(self) -> Desk:
        start, said = MOMENTS[self.moment]
        desk = Desk(start).wait(120)
        for command in filter(None, said.split(", ")):
            desk.type(command).wait(0 if command == "new operator" else 120)
        assert not desk.reports("refused"), (self.moment, desk.reports("refused"))
        return desk.wait(6).forget()

    def outcome(self, desk: Desk) -> str:
        # A "yes" is followed by the command that it confirms, and a bare Code is an answer.
        done = desk.heard()[: 1 if self.moment == "question" else None]
        whole = {"offers": "trade with {}", "unnamed": "{} wins"}.get(self.moment, "{}")
        done = [whole.format(one) if one in CODES else _SYNONYMS.get(one, one) for one in done]
        if not self.wanted:
            return "talk obeyed" if done else "talk ignored"
        if done and all(one in self.wanted for one in done):
            return "right"
        asked = any(doubt["asked"] for doubt in desk.reports("doubt"))
        return "wrong" if done else "asked" if asked else "missed"


def cases(half: str) -> Iterator[Case]:
    moments = yaml.safe_load(Path(__file__).with_name(f"{half}.yaml").read_text("utf-8"))
    for moment, labels in moments.items():
        for label, texts in labels.items():
            wanted = () if label == "talk" else tuple(label.split(" | "))
            yield from (Case(moment, wanted, text) for text in texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("tune", "report"), default="report")
    parser.add_argument("--misses", action="store_true", help="name what went wrong")
    args, counts = parser.parse_args(), Counter[str]()
    for case in cases(args.half):
        desk = case.desk().send(e.Typed(case.text))
        counts[outcome := case.outcome(desk)] += 1
        if args.misses and outcome not in ("right", "talk ignored"):
            print(outcome, case.moment, repr(case.text), desk.heard())
    talk = counts["talk obeyed"] + counts["talk ignored"]
    total = counts.total() - talk
    print(
        f"right {counts['right']}/{total} ({counts['right'] / total:.1%}), "
        f"asked about {counts['asked']}, taken for another command {counts['wrong']}; "
        f"talk obeyed {counts['talk obeyed']}/{talk}"
    )


if __name__ == "__main__":
    main()
