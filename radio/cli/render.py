"""`radio render`: speak the coming evening into the cache."""

import argparse
from math import inf

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from radio.cli.company import add_company_flags, chosen_codes, chosen_names
from radio.cli.flags import add_story_flags, with_chosen_stories
from radio.cli.pack_flags import add_pack_flags, open_pack
from radio.errors import RadioError
from radio.kit.choice import KitShelf
from radio.packs import Pack
from radio.runtime.config import Config
from radio.runtime.default_voice import saved_voice, storyteller_for
from radio.runtime.speech_of import foreseeable_speech
from radio.screen_words import _
from radio.sound import keep_awake
from radio.speaking import Speech
from radio.speaking.batch import BatchRenderer, RenderJob
from radio.speaking.profiles import STORYTELLER, load_profile
from radio.text import printable
from radio.text.pronunciation import Pronunciation

_STEP = 5  # per cent between printed lines, where there is no terminal to draw a bar on


def configure(parser: argparse.ArgumentParser) -> None:
    add_company_flags(parser)
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="the deal of the kit, if it is not the latest")
    add("--names", metavar="A,B,C", help="your own Names, in the order of the Codes")
    add("--call-sign", metavar="WORD", default="", help="the one that you will play with")
    add_pack_flags(parser)
    add_story_flags(parser)
    add("--voice", metavar="NAME", help=f"a voice profile, by name or file ({STORYTELLER})")


def run(args: argparse.Namespace) -> int:
    pack = with_chosen_stories(args, open_pack(args, remembered=True))
    usual = saved_voice(pack) or storyteller_for(pack)
    if not (args.voice or usual):
        raise RadioError(
            _(
                "No storyteller speaks this pack's language, which is {language}; "
                "give a voice for it with --voice.",
                language=pack.language,
            )
        )
    profile = load_profile(args.voice or usual)
    speeches, name = evening_of(args, pack), printable(profile.name)
    batch = BatchRenderer(profile, Pronunciation(pack.pronounce, pack.language))
    jobs = batch.jobs(speeches)
    if missing := batch.missing(jobs):
        print(
            _(
                "Rendering {count} of {all} sentences in the voice of {name}.",
                count=len(missing),
                all=len(jobs),
                name=name,
            )
        )
        print(_("You can stop with Ctrl-C, and the same command goes on from there."), flush=True)
        _render(batch, missing)
    unasked = args.voice in (None, usual)
    how = (
        _("The radio now speaks in it")
        if unasked
        else _("Play with --voice {name}", name=args.voice)
    )
    print(
        _("All {count} sentences are ready in the voice of {name}.", count=len(jobs), name=name),
        f"{how}.",
    )
    return 0


def evening_of(args: argparse.Namespace, pack: Pack) -> list[Speech]:
    """What the evening can say. Unless the flags give a company, it is the latest kit's."""
    shelf, codes = KitShelf(), chosen_codes(args, pack)
    if shelf.fault:
        raise shelf.fault
    if shelf.last and not (args.fallen or args.codes):
        codes = shelf.last.table.codes
    choice = shelf.take(codes, args.seed, pack)
    names = choice.names if args.names is None else chosen_names(args.names, codes)
    call_sign = Config(call_sign=args.call_sign).call_sign
    return foreseeable_speech(pack, codes, choice, names, call_sign)


def _render(batch: BatchRenderer, jobs: list[RenderJob]) -> None:
    columns = (BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), _("left"))
    console, whole = Console(stderr=True), sum(job.cost for job in jobs)
    progress = Progress(
        *columns, console=console, speed_estimate_period=inf, refresh_per_second=1, transient=True
    )
    progress.add_task("", total=whole)
    [bar] = progress.tasks

    def stored(job: RenderJob) -> None:
        step = bar.percentage // _STEP
        progress.advance(bar.id, job.cost)
        if not console.is_terminal and bar.percentage // _STEP > step:
            minutes = (bar.time_remaining or 0) / 60
            console.print(
                _(
                    "{share}% done, with about {count} min left.",
                    share=round(bar.percentage),
                    count=round(minutes),
                )
            )

    with keep_awake(), progress:
        batch.render(jobs, stored)
