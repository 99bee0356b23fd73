"""What a game needs to know of the kit that was printed for it."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from radio.errors import RadioError, own_command
from radio.game.state import CODES
from radio.kit.deal import Card
from radio.kit.names import cards_for, cards_of, names_for
from radio.kit.printed import printed_kits
from radio.packs import Pack
from radio.session.narrator import Paper


def read_paper(pack: Pack, codes: Sequence[str], seed: int | None) -> Paper:
    return _paper(names_for(pack, codes, seed), cards_for(pack, codes, seed), codes)


def required_paper(
    pack: Pack, codes: Sequence[str], seed: int | None, started: datetime | None = None
) -> Paper:
    """With no operator to read a card, the set must know them all.

    A game keeps to the kit that it `started` with, whatever has been printed since.
    """
    kits = [kit for kit in printed_kits() if kit.names.keys() == set(codes)]
    kits = [kit for kit in kits if not (started and kit.at and kit.at > started)] or kits
    for kit in ([kit for kit in kits if kit.seed == seed] or kits)[-1:]:
        if cards := cards_of(kit, pack):
            return _paper(kit.names, cards, codes)
    usual = tuple(codes) == CODES[: len(codes)]
    company = f"--fallen {len(codes)}" if usual else f'--codes "{",".join(codes)}"'
    raise RadioError(
        f"A game with no operator needs a kit for these {len(codes)} Fallen, and this computer "
        f"knows of none; run `{own_command()} print {company}`, print the file that it writes, "
        "and start again."
    )


def _paper(names: Mapping[str, str], cards: Sequence[Card], codes: Sequence[str]) -> Paper:
    signals = {code: [c.signal for c in cards if c.code == code and c.signal] for code in codes}
    numbered = {c.number: (c.code, c.signal.memento if c.signal else "") for c in cards}
    return Paper(names, signals, numbered)
