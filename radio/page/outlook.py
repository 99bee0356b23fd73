"""All that follows from the saved choices, for the page to show. It changes nothing."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from radio.errors import RadioError, own_command
from radio.game import slot
from radio.journal import shelf
from radio.journal.kit import PrintedKit
from radio.kit.order import Kit, command_line, kit_for
from radio.kit.printed import latest_for, printed_kits
from radio.log.plain_text import as_row
from radio.log.record import read_record
from radio.packs import Pack, Story, built_in, load_pack
from radio.packs.draw import tells_the_ending
from radio.packs.themes import chosen_stories, themes_of
from radio.page import forecast
from radio.page.preview import Preview
from radio.prepared import own_pack
from radio.prepared.choices import Choices
from radio.runtime.default_voice import default_voice, saved_voice, storyteller_for
from radio.speaking.profiles import Profile, load_profile, profile_files


@dataclass(frozen=True)
class Outlook:
    choices: Choices

    # The stories.

    @cached_property
    def pack(self) -> Pack:
        """With every story. Raises RadioError if his own files have a fault."""
        return _pack(self.choices.pack, own_pack.signature())

    @cached_property
    def tonights(self) -> Pack:
        choices = self.choices
        return chosen_stories(self.pack, choices.avoid, choices.tell, choices.skip)

    @cached_property
    def themes(self) -> dict[str, int]:
        """How many stories would go with each."""
        lost = themes_of(self.pack)
        return {theme: lost[theme] for theme in sorted(lost, key=self.pack.theme_name)}

    @cached_property
    def left_out(self) -> list[Story]:
        told = {story.id for story in self.tonights.repertoire}
        return [story for story in self.pack.repertoire if story.id not in told]

    @property
    def has_last_day(self) -> bool:
        return any(story.chapter for story in self.tonights.repertoire)

    @property
    def tells_the_ending(self) -> bool:
        return tells_the_ending(self.tonights)

    # The kit.

    @cached_property
    def kit(self) -> Kit:
        """The kit as it would be downloaded now."""
        return replace(self._kit_by_flags, play=own_command())

    @cached_property
    def printed(self) -> PrintedKit | None:
        """The kit that the game would take, which is the company's latest."""
        return latest_for(printed_kits(), self.choices.codes)

    @property
    def is_printed(self) -> bool:
        deal, printed = self.kit.deal, self.printed
        return printed is not None and printed.has_cards_of(deal) and printed.goal == deal.goal

    @property
    def mementos(self) -> set[str]:
        return {card.signal.memento for card in self.kit.deal.cards if card.signal}

    @cached_property
    def preview(self) -> Preview:
        return Preview.of(self.kit, self.choices.paper)

    @cached_property
    def _kit_by_flags(self) -> Kit:
        return kit_for(self.choices.kit_order(), self.pack, printed_kits())

    # The time.

    @property
    def is_short(self) -> bool:
        return slot.is_short(self.choices.fallen, self.choices.minutes)

    @cached_property
    def chart(self) -> forecast.Chart:
        table = replace(self.choices.table(self.kit.deal), short=self.is_short)
        return forecast.chart(table, self.choices.minutes)

    # The voice.

    @cached_property
    def voices(self) -> list[Profile]:
        """Those that speak the language, with the storyteller first. One with a fault is not."""
        found = []
        for name in sorted(profile_files(), key=lambda name: name != self.storyteller):
            with suppress(RadioError):
                found.append(load_profile(name))
        return [profile for profile in found if profile.speaks(self.pack.language)]

    @property
    def storyteller(self) -> str:
        return storyteller_for(self.pack)

    @cached_property
    def voice(self) -> str:
        """The one that he has chosen."""
        return saved_voice(self.pack) or self.storyteller or self.speaking_voice

    @cached_property
    def speaking_voice(self) -> str:
        """The one that a game would speak in now, since the storyteller must first be rendered."""
        return saved_voice(self.pack) or default_voice(self.tonights)

    # The rest.

    @property
    def games(self) -> Iterator[tuple[int, str]]:
        """The number of each earlier evening and a line about it, with the latest first."""
        for path in reversed(shelf.games()):
            if row := _row(path, path.stat().st_mtime_ns):
                yield shelf.number(path), row

    @property
    def commands(self) -> list[str]:
        """The commands that would do the same as the page."""
        choices, kit, told = self.choices, self._kit_by_flags, self.tonights.repertoire
        flags = {
            "--avoid": [theme for theme in choices.avoid if theme in self.pack.themes],
            "--tell": [story.id for story in told if story.marked],
            "--skip": [key for key in choices.skip if key in self.pack.stories],
        }
        stories = [word for flag, values in flags.items() for one in values for word in (flag, one)]
        pack = built_in.flag_for(choices.pack)
        play = ["--voice", self.voice] if self.voice != self.storyteller else []
        if players := choices.options().players:
            play += ["--players", ",".join(players.get(code, "") for code in choices.codes)]
        return [
            f"{kit.reprint} --paper {choices.paper}",
            command_line(["render", *pack, *stories]),
            kit.play + command_line([*stories, *play]).removeprefix(own_command()),
        ]


@lru_cache(maxsize=1)
def _pack(folder: Path | None, signature: object) -> Pack:
    return load_pack(folder)


@lru_cache(maxsize=256)
def _row(path: Path, modified: int) -> str:
    try:
        record = read_record(path)
    except RadioError:
        return ""  # `radio log` says why
    return as_row(record) if record.begun else ""
