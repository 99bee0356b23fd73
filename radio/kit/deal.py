"""Deals a Code to each Signal, and a Name to each of the Fallen."""

import hashlib
import math
from collections.abc import Sequence
from itertools import zip_longest

from radio.errors import RadioError
from radio.game.ledger import SIGNALS_A_CODE
from radio.journal.kit import FIRST_BOX, Card, PrintedKit
from radio.language.normalise import contains, words_of
from radio.packs.pack import Pack, Signal
from radio.screen_words import _, one_of

DEFAULT_SEED = 0


def deal_cards(
    pack: Pack,
    codes: Sequence[str],
    seed: int,
    box: int = FIRST_BOX,
    signals_a_code: int = SIGNALS_A_CODE,
    without: Sequence[str] = (),
) -> list[Card]:
    """Deal a box's cards. Only the Codes are shuffled, so one box of Mementos serves every seed.

    A Memento that he must do `without` gives its place to a spare, so no other card changes.
    """
    dealt = shuffled(sorted(codes) * signals_a_code, seed, "signals")
    # A box starts where the one before it ended, and the last is filled up from the first.
    start = (box - FIRST_BOX) * len(dealt)
    in_order = pack.signals[start:] + pack.signals[:start]
    signals: list[Signal | None] = list(in_order[: len(dealt)])
    spares = list(in_order[len(dealt) :])
    for lacking in without:  # in turn, so that one more never moves an earlier one's spare
        spares = [one for one in spares if one.memento != lacking]
        for place, signal in enumerate(signals):
            if signal and signal.memento == lacking:
                signals[place] = spares.pop(0) if spares else None
    return [Card(number, *card) for number, card in enumerate(zip_longest(dealt, signals), 1)]


def count_boxes(pack: Pack, cards: int) -> int:
    """How many boxes of so many cards it takes to print every Signal of the pack."""
    return max(1, math.ceil(len(pack.signals) / cards))


def memento_named(pack: Pack, words: str) -> str:
    """The whole name of the Memento that these words give, in full, in part or by another name."""
    known, mementos = pack.paraphrases, list(dict.fromkeys(one.memento for one in pack.signals))
    wanted = " ".join(known.content(words_of(words)))
    names = {one: " ".join(known.content(words_of(one))) for one in mementos}
    found = [one for one in mementos if one == words] or [
        one for one in mementos if wanted in (names[one], *known.objects.get(names[one], ()))
    ]
    found = found or [one for one in mementos if wanted and contains(one, [wanted])]
    if len(found) > 1:
        raise RadioError(
            _(
                "'{words}' could be {choices}; give more of its name.",
                words=words,
                choices=one_of(found),
            )
        )
    if not found:
        raise RadioError(
            _("No Memento is called '{words}'; give a name from the packing list.", words=words)
        )
    return found[0]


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
