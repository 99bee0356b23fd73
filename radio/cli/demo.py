"""`radio demo`: a short whole game, with a synthetic operator."""

import argparse
import secrets
from contextlib import suppress

from radio.cli.displays import open_screen
from radio.cli.flags import add_input_flags, add_output_flags, chosen_config
from radio.cli.pack_flags import open_pack
from radio.runtime.stand_in import run_demo


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same stories again")
    add_output_flags(parser)
    add_input_flags(parser, only_ears=True)


def run(args: argparse.Namespace) -> int:
    seed = secrets.randbelow(1_000_000) if args.seed is None else args.seed
    with suppress(KeyboardInterrupt), open_screen(args.json) as screen:
        run_demo(chosen_config(args), screen, open_pack(args, remembered=True), seed)
    return 0
