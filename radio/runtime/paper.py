"""What a game needs to know of the kit that was printed for it."""

from collections.abc import Sequence

from radio.errors import RadioError, own_command
from radio.game.state import CODES
from radio.kit.names import cards_for, kit_for, names_for
from radio.packs import Pack
from radio.session.narrator import Paper


def read_paper(pack: Pack, codes: Sequence[str], seed: int | None) -> Paper:
    cards = cards_for(pack, codes, seed)
    signals = {code: [c.signal for c in cards if c.code == code and c.signal] for code in codes}
    numbered = {c.number: (c.code, c.signal.memento if c.signal else "") for c in cards}
    return Paper(names_for(pack, codes, seed), signals, numbered)


def require_kit(pack: Pack, codes: Sequence[str], seed: int | None) -> None:
    """With no operator to read a card, the set must know them all."""
    kit_for(seed, codes)  # a damaged record has its own advice
    if not cards_for(pack, codes, seed):
        usual = tuple(codes) == CODES[: len(codes)]
        company = f"--fallen {len(codes)}" if usual else f'--codes "{",".join(codes)}"'
        raise RadioError(
            f"A game with no operator needs a kit for these {len(codes)} Fallen, and this computer "
            f"has printed none; run `{own_command()} print {company}`, print the file that it "
            "writes, and start again."
        )
