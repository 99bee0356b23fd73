"""Gathers what the page adds to a record: the pack's stories and the kit's memories."""

from dataclasses import dataclass
from gettext import NullTranslations
from pathlib import Path

from radio.errors import RadioError
from radio.journal import Saved
from radio.kit.migrate import kit_at_old_epilogue
from radio.log.record import GameRecord
from radio.packs import page_pack
from radio.packs.load import load_pack
from radio.packs.pack import Pack, Signal
from radio.screen_words import _
from radio.text import sentences


@dataclass(frozen=True)
class Keepsake:
    language: str  # of the stories
    stories: dict[str, str]  # by id, one line a paragraph
    memories: dict[str, list[Signal]]  # by Code
    gaps: list[str]  # what is missing and why, for the operator
    screen: NullTranslations


def gather(record: GameRecord) -> Keepsake:
    saved, pack, gaps = record.saved, None, []
    path = saved.options.pack
    language = page_pack.language_then(path, saved.header.language)
    try:
        pack = load_pack(Path(path) if path else None, extends=language)
    except RadioError as error:
        gaps.append(f"It has only the stories' titles, as their pack cannot be read: {error}")
    memories = _memories(saved, pack) if record.finished else {}
    if not record.finished:
        gaps.append(_("It will have the Mementos and memories once the game is finished."))
    elif not memories:
        gaps.append(
            _("It has no Mementos or memories, as this game's printed kit is not known here.")
        )
    stories = _stories(saved, pack) if pack else {}
    screen = pack.screen if pack else NullTranslations()
    return Keepsake(pack.language if pack else "", stories, memories, gaps, screen)


def _stories(saved: Saved, pack: Pack) -> dict[str, str]:
    """The texts of the stories told. One whose title has changed is taken for another story."""
    return {
        story.id: sentences.plain(story.text)
        for story in pack.stories.values()
        if saved.titles.get(story.id) == story.title and story.id != saved.story_in_hand
    }


def _memories(saved: Saved, pack: Pack | None) -> dict[str, list[Signal]]:
    kit = saved.choice.kit if saved.choice else kit_at_old_epilogue(saved, pack)
    cards = kit.cards if kit else ()
    return {
        code: signals
        for code in saved.header.table.codes
        if (signals := [card.signal for card in cards if card.code == code and card.signal])
    }
