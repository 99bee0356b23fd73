"""The flags that choose a pack: one's own, or the built-in one for a language."""

import argparse
from contextlib import suppress
from pathlib import Path

from radio import screen_words
from radio.errors import RadioError
from radio.packs import Pack, built_in, load_pack
from radio.prepared import choices


def add_pack_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pack", type=Path, metavar="PATH", help="your own lines or stories")
    add_language_flag(parser)


def add_language_flag(parser: argparse.ArgumentParser) -> None:
    languages = list(built_in.NAMES)
    parser.add_argument("--language", choices=languages, type=str.lower, help="of the whole game")


def pack_path(args: argparse.Namespace) -> Path | None:
    return args.pack or (built_in.path_for(args.language) if args.language else None)


def open_pack(args: argparse.Namespace, *, as_prepared: bool = False) -> Pack:
    """Load the pack, and put the screen in its language.

    With neither flag it can be the built-in one for the language of the prepared evening.
    """
    path = pack_path(args)
    with suppress(RadioError):  # `play` and `prepare` say what is wrong with that file
        if as_prepared and not path and (prepared := choices.load()):
            path = built_in.path_for(prepared.language)
    pack = load_pack(path)
    if args.language not in (None, pack.language.partition("-")[0]):
        raise RadioError(
            f"The language of {args.pack} is {pack.language}; drop --language, or write "
            f"`extends: {built_in.NAMES[args.language]}` in its pack.yaml."
        )
    screen_words.use(pack.screen)
    return pack
