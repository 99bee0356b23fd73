"""Deals a Code to each Signal, and a Name to each of the Fallen."""

import hashlib
import math
from collections.abc import Sequence

from radio.game.ledger import SIGNALS_A_CODE
from radio.journal.kit import FIRST_BOX, Card, PrintedKit
from radio.packs.pack import Pack

DEFAULT_SEED = 0


def deal_cards(pack: Pack, codes: Sequence[str], seed: int, box: int = FIRST_BOX) -> list[Card]:
    """Deal a box's cards. Only the Codes are shuffled, so one box of Mementos serves every seed."""
    dealt = shuffled(sorted(codes) * SIGNALS_A_CODE, seed, "signals")
    # A box starts where the one before it ended, and the last is filled up from the first.
    start = (box - FIRST_BOX) * len(dealt)
    signals = iter(pack.signals[start:] + pack.signals[:start])
    return [Card(number, code, next(signals, None)) for number, code in enumerate(dealt, 1)]


def count_boxes(pack: Pack, codes: Sequence[str]) -> int:
    """How many boxes it takes to print every Signal of the pack."""
    return max(1, math.ceil(len(pack.signals) / (SIGNALS_A_CODE * len(codes))))


def dealt_names(pack: Pack, codes: Sequence[str], seed: int | None) -> dict[str, str]:
    """The Names that a first print would give."""
    return completed_names(PrintedKit(DEFAULT_SEED if seed is None else seed, {}), pack, codes)


def completed_names(kit: PrintedKit, pack: Pack, codes: Sequence[str]) -> dict[str, str]:
    """The kit's Names for `codes`. Codes that it lacks get Names that are on none of its cards."""
    unused = (name for name in shuffled_names(pack, kit.seed) if name not in kit.names.values())
    return {code: name for code in codes if (name := kit.names.get(code) or next(unused, ""))}


def shuffled_names(pack: Pack, seed: int) -> list[str]:
    return shuffled(pack.names, seed, "names") + shuffled(pack.spare_names, seed, "names")


def shuffled(things: Sequence[str], seed: int, purpose: str) -> list[str]:
    # Paper outlives Python versions, and random.shuffle is not promised to stay the same.
    def lot(place: int) -> bytes:
        return hashlib.sha256(f"{purpose} {seed} {place}".encode()).digest()

    return [things[place] for place in sorted(range(len(things)), key=lot)]
