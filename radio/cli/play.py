"""`radio play`: run a game."""

import argparse
import os
from contextlib import ExitStack, suppress
from functools import partial

from radio.cli.displays import open_screen
from radio.cli.flags import add_input_flags, add_output_flags, chosen_config, chosen_pack
from radio.cli.game_flags import (
    add_game_flags,
    chosen_options,
    chosen_table,
    flags_against,
    sets_up_a_game,
    with_stories,
)
from radio.runtime.launch import Launch, Wishes


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    add_output_flags(parser)
    add_input_flags(parser)


def run(args: argparse.Namespace, *, confirmed: bool = False) -> int:
    """If it is `confirmed`, he has just pressed Start, so the prepared evening is not read back."""
    # Every accepted command is already on disk, so Ctrl-C has nothing left to save.
    with suppress(KeyboardInterrupt), open_screen(args.json) as screen, ExitStack() as stack:
        pack = chosen_pack(args)
        table = chosen_table(args, pack)
        attended = os.isatty(0) and os.isatty(1) and not (args.json or args.listen)
        wishes = Wishes(
            pack=pack,
            table=table,
            seed=args.seed,
            new=args.new,
            number=args.game,
            stories=partial(with_stories, args),
            options=partial(chosen_options, args, pack),
            against=partial(flags_against, args, table),
            attended=attended,
            set_up=sets_up_a_game(args),
            no_kit=args.no_kit,
            confirmed=confirmed,
        )
        Launch(wishes, stack).play(chosen_config(args), screen)
    return 0
