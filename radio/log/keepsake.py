"""What the page adds to a record: the stories from the pack, and the memories from the kit."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from radio.errors import RadioError
from radio.journal import Saved
from radio.journal.kit import PrintedKit
from radio.kit.deal import with_cards
from radio.kit.migrate import latest_sharing_a_code, printed_by
from radio.kit.printed import printed_kits
from radio.log.record import ENDED, GameRecord
from radio.packs.load import load_pack
from radio.packs.pack import Pack, Signal
from radio.text import sentences


@dataclass(frozen=True)
class Keepsake:
    language: str  # of the stories
    stories: dict[str, str]  # by id, one line a paragraph
    memories: dict[str, list[Signal]]  # by Code
    gaps: list[str]  # what is missing and why, for the operator


def gather(record: GameRecord) -> Keepsake:
    saved, pack, gaps = record.saved, None, []
    try:
        pack = load_pack(Path(saved.options.pack) if saved.options.pack else None)
    except RadioError as error:
        gaps.append(f"It has only the stories' titles, as their pack cannot be read: {error}")
    memories = _memories(saved, pack) if record.finished else {}
    if not record.finished:
        gaps.append("It will have the Mementos and memories once the game is finished.")
    elif not memories:
        gaps.append("It has no Mementos or memories, as this game's printed kit is not known here.")
    stories = _stories(saved, pack) if pack else {}
    return Keepsake(pack.language if pack else "", stories, memories, gaps)


def _stories(saved: Saved, pack: Pack) -> dict[str, str]:
    """A journal has only ids and titles. Under another title it is another story."""
    return {
        story.id: sentences.plain(story.text)
        for story in pack.stories.values()
        if saved.titles.get(story.id) == story.title and story.id != saved.story_in_hand
    }


def _memories(saved: Saved, pack: Pack | None) -> dict[str, list[Signal]]:
    kit = saved.choice.kit if saved.choice else _kit_of_old_game(saved, pack)
    cards = kit.cards if kit else ()
    return {
        code: signals
        for code in saved.header.table.codes
        if (signals := [card.signal for card in cards if card.code == code and card.signal])
    }


def _kit_of_old_game(saved: Saved, pack: Pack | None) -> PrintedKit | None:
    """Version 1 of the journal has no kit, so it is the one that was in play at the Epilogue."""
    header = saved.header
    # Lines may be added long after the Epilogue, when next week's kit has been printed.
    t = max((each.t for each in saved.game.entries if each.before.phase not in ENDED), default=0)
    t = min(max(t, 0), (saved.at - header.started).total_seconds())
    try:
        kits = printed_by(header.started + timedelta(seconds=t), printed_kits())
    except RadioError:
        return None
    kit = latest_sharing_a_code(header, kits)
    if kit is None or kit.names.keys() != set(header.table.codes):
        return None
    # An old record has no date, but it is another kit if the Epilogue spoke another Name.
    for code, name in saved.names.items():
        if name not in (kit.names.get(code), saved.options.names.get(code)):
            return None
    return with_cards(kit, pack) if pack else kit
