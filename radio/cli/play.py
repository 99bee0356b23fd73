"""`radio play`: run a game."""

import argparse
import os
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from radio.cli.displays import open_screen
from radio.cli.flags import add_input_flags, add_output_flags, chosen_config, with_chosen_stories
from radio.cli.game_flags import (
    add_game_flags,
    chosen_options,
    chosen_table,
    flags_against,
    sets_up_a_game,
    with_stories,
)
from radio.cli.pack_flags import last_language, open_pack, pack_path
from radio.errors import RadioError
from radio.packs import Pack, built_in, load_pack
from radio.prepared import choices
from radio.runtime.launch import Launch, Wishes


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    add_output_flags(parser)
    add_input_flags(parser)


def run(args: argparse.Namespace, *, confirmed: bool = False) -> int:
    """If it is `confirmed`, he has just pressed Start, so the prepared evening is not read back."""
    # Every accepted command is already on disk, so Ctrl-C has nothing left to save.
    with suppress(KeyboardInterrupt), open_screen(args.json) as screen, ExitStack() as stack:
        path, whole = _pack_of_a_new_game(args)
        pack = with_chosen_stories(args, whole)
        table = chosen_table(args, pack)
        attended = os.isatty(0) and os.isatty(1) and not (args.json or args.listen)
        wishes = Wishes(
            pack=pack,
            pack_path=built_in.lasting(path) if path else None,
            table=table,
            seed=args.seed,
            new=args.new,
            number=args.game,
            stories=partial(with_stories, args, whole),
            options=partial(chosen_options, args, whole),
            against=partial(flags_against, args, table),
            attended=attended,
            set_up=sets_up_a_game(args),
            no_kit=args.no_kit,
            confirmed=confirmed,
        )
        Launch(wishes, stack).play(chosen_config(args), screen)
    return 0


def _pack_of_a_new_game(args: argparse.Namespace) -> tuple[Path | None, Pack]:
    """The prepared evening's, unless the flags ask for another pack, language or game."""
    with suppress(RadioError):  # the launch says what is wrong with the choices or with their pack
        prepared = None if args.pack or sets_up_a_game(args) else choices.load()
        if prepared and prepared.language == (args.language or last_language()):
            return prepared.pack, load_pack(prepared.pack)
    return pack_path(args, remembered=True), open_pack(args, remembered=True)
