"""Chooses the printed kit that a game takes."""

from collections.abc import Sequence

from radio.errors import RadioError, own_command
from radio.game.state import CODES
from radio.journal import Header
from radio.journal.kit import KitChoice, PrintedKit
from radio.kit.deal import dealt_names
from radio.kit.migrate import kit_of_old_game, with_cards
from radio.kit.printed import latest_for, printed_kits
from radio.packs.pack import Pack
from radio.screen_words import _


class KitShelf:
    """The printed kits, read once, so that the kit a table is asked about is the one it gets."""

    def __init__(self) -> None:
        self._kits: list[PrintedKit] = []
        self.fault: RadioError | None = None  # why they cannot be read
        try:
            self._kits = printed_kits()
        except RadioError as error:
            self.fault = error

    @property
    def last(self) -> PrintedKit | None:
        return next(reversed(self._kits), None)

    def take(self, codes: Sequence[str], seed: int | None, pack: Pack) -> KitChoice:
        """Choose the kit for a new game, which is the one for exactly this company, if any."""
        if kit := latest_for(self._kits, codes, seed):
            return KitChoice(with_cards(kit, pack))
        if self._kits or self.fault:
            return KitChoice()
        # With nothing printed here, the table has the usual kit from elsewhere, or no cards at all.
        return KitChoice(spare_names=dealt_names(pack, codes, seed))

    def decline(self, codes: Sequence[str]) -> KitChoice:
        """Choose no kit, for a table that has cards of its own."""
        return KitChoice.without(latest_for(self._kits, codes))

    def for_old_game(self, header: Header, pack: Pack) -> KitChoice:
        return KitChoice() if self.fault else kit_of_old_game(header, self._kits, pack)

    def require_cards(self, codes: Sequence[str], choice: KitChoice) -> None:
        """Raise unless the kit's cards are known, since there is no operator to read them."""
        if choice.kit and choice.kit.cards:
            return
        usual = tuple(codes) == CODES[: len(codes)]
        company = f"--fallen {len(codes)}" if usual else f'--codes "{",".join(codes)}"'
        raise self.fault or RadioError(
            _(
                "A game with no operator needs a kit for these {count} Fallen, and this computer "
                "knows of none; run `{radio} print {company}`, print the file that it writes, and "
                "start again.",
                count=len(codes),
                radio=own_command(),
                company=company,
            )
        )


def newest_kit(codes: Sequence[str], pack: Pack) -> PrintedKit | None:
    """The company's latest kit as of now, for a game under way to offer."""
    return KitShelf().take(codes, None, pack).kit
