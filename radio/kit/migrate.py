"""The kit of a game in version 1 of the journal, which did not record it.

The releases that wrote such games looked a kit up whenever they needed one. These are their rules.
"""

from collections.abc import Sequence
from datetime import datetime

from radio.journal import Header
from radio.journal.kit import KitChoice, PrintedKit
from radio.kit.deal import completed_names, dealt_names, with_cards
from radio.kit.printed import latest_for
from radio.packs.pack import Pack


def kit_of_old_game(header: Header, kits: Sequence[PrintedKit], pack: Pack) -> KitChoice:
    """The kit that the game would have gone on with."""
    codes, seed = header.table.codes, header.seed if header.seed_chosen else None
    if header.table.no_operator:
        earlier = printed_by(header.started, kits)
        kit = latest_for(earlier, codes, seed) or latest_for(kits, codes, seed)
    else:
        kit = latest_sharing_a_code(header, kits)
    if kit and kit.names.keys() == set(codes):
        return KitChoice(with_cards(kit, pack))
    # Another company's kit gave its Names but not its cards, and with no kit they were dealt.
    names = completed_names(kit, pack, codes) if kit else dealt_names(pack, codes, seed)
    return KitChoice(spare_names=names)


def latest_sharing_a_code(header: Header, kits: Sequence[PrintedKit]) -> PrintedKit | None:
    sharing = [kit for kit in kits if kit.names.keys() & header.table.codes]
    seeded = [kit for kit in sharing if header.seed_chosen and kit.seed == header.seed]
    return next(reversed(seeded or sharing), None)


def printed_by(time: datetime, kits: Sequence[PrintedKit]) -> list[PrintedKit]:
    """A kit with no date is older than any that has one."""
    return [kit for kit in kits if not kit.at or kit.at <= time]
