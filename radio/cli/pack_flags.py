"""The flags that choose a pack: one's own, or the built-in one for a language."""

import argparse
from contextlib import suppress
from pathlib import Path

from radio import screen_words
from radio.errors import RadioError
from radio.journal.kit import PrintedKit
from radio.kit.printed import printed_kits
from radio.packs import Pack, built_in, load_pack, page_pack
from radio.prepared import choices
from radio.screen_words import _


def add_pack_flags(parser: argparse.ArgumentParser, *, nested: bool = False) -> None:
    parser.add_argument("--pack", type=Path, metavar="PATH", help="your own lines or stories")
    add_language_flag(parser, nested=nested)


def add_language_flag(parser: argparse.ArgumentParser, *, nested: bool = False) -> None:
    """A `nested` parser's default would overwrite what was given before its name."""
    parser.add_argument(
        "--language",
        choices=list(built_in.NAMES),
        type=str.lower,
        default=argparse.SUPPRESS if nested else None,
        help="of the whole game",
    )


def pack_path(args: argparse.Namespace, *, remembered: bool = False) -> Path | None:
    """With neither flag, it can be the built-in pack for the `remembered` language."""
    language = args.language or (last_language() if remembered else built_in.ORIGINAL)
    return args.pack or (None if language == built_in.ORIGINAL else built_in.path_for(language))


def last_language() -> str:
    """That of the prepared evening or of the last kit, whichever was made later."""
    with suppress(RadioError):  # whatever needs those files says what is wrong with them
        prepared, kit = choices.load(), next(reversed(printed_kits()), None)
        if prepared and not (kit and kit.at and prepared.at and kit.at > prepared.at):
            return prepared.language
        if kit:
            return language_of(kit)
    return built_in.ORIGINAL


def language_of(kit: PrintedKit) -> str:
    """The built-in language that it was printed in."""
    named = built_in.language_at(Path(kit.pack or ""))
    return named or page_pack.language_then(kit.pack, kit.language) or built_in.ORIGINAL


def open_pack(args: argparse.Namespace, *, remembered: bool = False) -> Pack:
    """Load the pack, and put the screen in its language."""
    pack = load_pack(pack_path(args, remembered=remembered))
    if args.language not in (None, pack.language.partition("-")[0]):
        raise RadioError(
            _(
                "The language of {pack} is {language}; "
                "drop --language, or write `extends: {name}` in its pack.yaml.",
                pack=args.pack,
                language=pack.language,
                name=built_in.NAMES[args.language],
            )
        )
    screen_words.use(pack.screen)
    return pack
