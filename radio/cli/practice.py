"""`radio practice`: read stories aloud, rehearse a game, or retell a story."""

import argparse
import secrets
from contextlib import suppress
from random import Random

from radio.bookmark import Bookmark
from radio.cli.displays import open_screen
from radio.cli.flags import add_input_flags, add_output_flags, chosen_config
from radio.cli.pack_flags import open_pack
from radio.errors import RadioError
from radio.packs import with_themes_avoided
from radio.packs.themes import stories_matching
from radio.programmes.practice.reading import Reading
from radio.programmes.practice.rehearsal import Rehearsal
from radio.programmes.practice.retelling import Retelling
from radio.runtime.station import Station
from radio.screen_words import _
from radio.session.script import Script

MODES = ("read", "rehearse", "retell")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("mode", nargs="?", default="read", help="read (the default), rehearse or retell")
    add("words", nargs="*", metavar="STORY", help="a story's id or title, or a theme")
    add("--story", "--theme", action="append", default=[], help="the same; repeatable")
    add("--avoid", action="append", default=[], metavar="THEME", help="leave out; repeatable")
    add("--seed", type=int, metavar="N", help="the same choices again")
    add_output_flags(parser)
    add_input_flags(parser)


def run(args: argparse.Namespace) -> int:
    mode, words = (
        (args.mode.lower(), args.words)
        if args.mode.lower() in MODES
        else ("read", [args.mode, *args.words])
    )
    pack = with_themes_avoided(open_pack(args, remembered=True), args.avoid)
    wishes = [*args.story, *filter(None, [" ".join(words)])]
    chosen = list({one.id: one for wish in wishes for one in stories_matching(pack, wish)}.values())
    seed = secrets.randbelow(1_000_000) if args.seed is None else args.seed
    with (
        suppress(KeyboardInterrupt),
        open_screen(args.json) as screen,
        Station(chosen_config(args), screen) as station,
    ):
        station.load(pack)
        script, ears = Script(pack, seed=seed, call_sign=args.call_sign), station.ears
        if mode == "rehearse":
            station.run(Rehearsal(pack, seed, args.call_sign))
        elif mode == "read":
            # With no sound card the stories are captions, and he must be given time to read each.
            alone = not (ears or args.typed) and bool(station.rig.room or args.mute)
            station.run(Reading(script, chosen, Bookmark.load(), alone=alone))
        elif ears:
            story = Random(seed).choice(chosen or pack.repertoire)
            station.run(Retelling(script, story, ears.transcribe))
        else:
            raise RadioError(
                _(
                    "Retelling listens to you, so it needs a microphone; "
                    "plug one in, or give a recording with --listen."
                )
            )
    return 0
