"""What a game needs to know of the kit that was printed for it."""

from collections.abc import Sequence

from radio.kit.names import cards_for, names_for
from radio.packs import Pack
from radio.session.narrator import Paper


def read_paper(pack: Pack, codes: Sequence[str], seed: int | None) -> Paper:
    cards = cards_for(pack, codes, seed)
    signals = {code: [c.signal for c in cards if c.code == code and c.signal] for code in codes}
    numbered = {c.number: (c.code, c.signal.memento if c.signal else "") for c in cards}
    return Paper(names_for(pack, codes, seed), signals, numbered)
