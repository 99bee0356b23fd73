"""Works out the kits that version 1 of kits.json and of the journal did not record.

Version 1 of kits.json has no cards, and version 1 of the journal has no kit. The releases that
wrote them looked a kit up whenever they needed one, by the rules that are here.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from radio.errors import RadioError
from radio.journal import Header, Saved
from radio.journal.kit import KitChoice, PrintedKit
from radio.kit.deal import completed_names, deal_cards, dealt_names, shuffled_names
from radio.kit.printed import latest_for, printed_kits
from radio.packs.pack import Pack


def with_cards(kit: PrintedKit, pack: Pack) -> PrintedKit:
    """Deal a kit's cards again from `pack`, if it has none, as in version 1 of kits.json."""
    if kit.cards:
        return kit
    # Its Names are the only sign of which pack it came from.
    dealt = shuffled_names(pack, kit.seed)[: len(kit.names)]
    if kit.own_names or set(dealt) == set(kit.names.values()):
        return replace(kit, cards=tuple(deal_cards(pack, list(kit.names), kit.seed)))
    return kit


def kit_of_old_game(header: Header, kits: Sequence[PrintedKit], pack: Pack) -> KitChoice:
    """The kit that the game would have gone on with."""
    codes, seed = header.table.codes, header.seed if header.seed_chosen else None
    if header.table.no_operator:
        earlier = _printed_by(header.started, kits)
        kit = latest_for(earlier, codes, seed) or latest_for(kits, codes, seed)
    else:
        kit = _latest_sharing_a_code(header, kits)
    if kit and kit.names.keys() == set(codes):
        return KitChoice(with_cards(kit, pack))
    # Another company's kit gave its Names but not its cards, and with no kit they were dealt.
    names = completed_names(kit, pack, codes) if kit else dealt_names(pack, codes, seed)
    return KitChoice(spare_names=names)


def kit_at_old_epilogue(saved: Saved, pack: Pack | None) -> PrintedKit | None:
    """The kit that was in play at the Epilogue of a game whose journal has none."""
    header = saved.header
    # Lines may be added long after the Epilogue, when next week's kit has been printed.
    in_play = (
        one.t for one in saved.game.entries if one.before.phase not in ("epilogue", "debrief")
    )
    t = min(max([0, *in_play]), (saved.at - header.started).total_seconds())
    try:
        kits = _printed_by(header.started + timedelta(seconds=t), printed_kits())
    except RadioError:
        return None
    kit = _latest_sharing_a_code(header, kits)
    if kit is None or kit.names.keys() != set(header.table.codes):
        return None
    # An old record has no date, but it is another kit if the Epilogue spoke another Name.
    for code, name in saved.names.items():
        if name not in (kit.names.get(code), saved.options.names.get(code)):
            return None
    return with_cards(kit, pack) if pack else kit


def _latest_sharing_a_code(header: Header, kits: Sequence[PrintedKit]) -> PrintedKit | None:
    sharing = [kit for kit in kits if kit.names.keys() & header.table.codes]
    seeded = [kit for kit in sharing if header.seed_chosen and kit.seed == header.seed]
    return next(reversed(seeded or sharing), None)


def _printed_by(time: datetime, kits: Sequence[PrintedKit]) -> list[PrintedKit]:
    """The kits that were printed by this time. One with no date is older than any that has one."""
    return [kit for kit in kits if not kit.at or kit.at <= time]
