"""`radio print`: the paper kit as a PDF. The Names never appear on the console."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from radio import paths
from radio.cli.company import add_company_flags, chosen_codes
from radio.errors import RadioError, own_command
from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import GOAL
from radio.journal.records import now
from radio.kit.deal import DEFAULT_SEED, FIRST_BOX, count_boxes, deal_cards
from radio.kit.names import completed, kit_for
from radio.kit.printed import PrintedKit, remember
from radio.packs import Pack, load_pack

MOST_BLANKS = 72


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--output", type=Path, default=Path("white-noise-kit.pdf"), metavar="FILE.pdf")
    add_company_flags(parser)
    add("--seed", type=int, metavar="N", help="which deal; without it, the last one again")
    add("--box", type=int, default=FIRST_BOX, metavar="N", help="which box of Mementos (1)")
    add("--pack", type=Path, metavar="PATH", help="a pack of your own")
    add("--paper", type=str.lower, choices=("a4", "letter"), help="the size (a4)")
    add("--names", metavar='"A,B,C,D"', help="your own Names, in the order of the Codes")
    add("--goal", type=int, default=GOAL, metavar="N", help="Attuned Signals needed to win")
    add("--relatives", action="store_true", help="leave every Signal for Relatives to write")
    add("--blanks", type=int, default=6, metavar="N", help="blank Signals for Relatives (6)")
    add("--font", type=Path, metavar="FILE.ttf", help="for letters that the kit's own font lacks")


def run(args: argparse.Namespace) -> int:
    # Imported here so that no other command waits for reportlab.
    from radio.kit.pdf import Kit, render

    output = args.output.expanduser()
    if output.suffix.lower() != ".pdf":
        raise RadioError(f"The kit is a PDF; give --output a name that ends in .pdf, not {output}.")
    if not 1 <= args.goal <= SIGNALS_A_CODE:
        raise RadioError(f"The goal is a number of Signals; give --goal 1 to {SIGNALS_A_CODE}.")
    if not 0 <= args.blanks <= MOST_BLANKS:
        raise RadioError(f"Give --blanks a number from 0 to {MOST_BLANKS}.")
    pack = load_pack(args.pack)
    if args.pack and pack.title == args.pack.expanduser().resolve().stem:
        pack = replace(pack, title=load_pack().title)  # it has none, only its folder's name
    if args.relatives:
        pack = replace(pack, signals=())
    codes = chosen_codes(args, pack)
    boxes = count_boxes(pack, codes)
    if not FIRST_BOX <= args.box <= boxes:
        choice = f"give --box {FIRST_BOX} to {boxes}" if boxes > 1 else "leave out --box"
        raise RadioError(f"The pack has no box {args.box} for {len(codes)} Fallen; {choice}.")
    deal = _deal(pack, codes, args.seed, args.names)
    cards = tuple(deal_cards(pack, codes, deal.seed, args.box))
    play, reprint = _commands(args, codes, deal)
    kit = Kit(pack, deal.names, cards, deal.seed, args.box, args.goal, args.blanks, play, reprint)
    kit = replace(kit, relatives=len(codes)) if args.relatives else kit
    paper = args.paper or "a4"
    content = render(kit, paper, args.font and args.font.expanduser())
    try:
        paths.write_whole(output, content)
    except OSError as error:
        raise RadioError(
            f"{output} cannot be written ({error.strerror}); "
            "close it if it is open, or give another --output."
        ) from None
    remember(replace(deal, box=args.box, cards=cards, at=now(), goal=args.goal))

    print(f"Wrote {output}: deal {deal.seed}, for {len(codes)} Fallen, on {paper.title()}.")
    if args.relatives:
        print("Its Signals have their Codes, and are left for the Relatives to write.")
    elif (short := SIGNALS_A_CODE * len(codes) - len(pack.signals)) > 0:
        print(f"The pack is short of Signals, so {short} are left for you to write.")
    if boxes > 1:
        print(f"Its Mementos are box {args.box} of {boxes}; --box chooses another.")
    if deal.own_names and args.names is None:
        print("It has the Names that you gave last time; a new --seed deals the pack's.")
    if args.paper is None:
        print("For paper of US size, add --paper letter.")
    if not args.relatives:
        print("If nobody wants to be the operator, start the game with --no-operator.")
    print(f"Print it single-sided at actual size. Then play with: {play}")
    return 0


def _deal(pack: Pack, codes: Sequence[str], seed: int | None, given: str | None) -> PrintedKit:
    earlier = kit_for(seed, codes)
    if seed is None:
        seed = earlier.seed if earlier else DEFAULT_SEED
    if given is not None:
        return PrintedKit(seed, dict(zip(codes, _own_names(given, codes), strict=True)), True)
    # Names dealt from a pack are dealt again, which gives the same ones unless the pack changed.
    kept = earlier if earlier and earlier.own_names else PrintedKit(seed, {})
    names = completed(kept, pack, codes)
    if len(names) < len(codes):
        raise RadioError(
            f"The pack has too few Names for {len(codes)} Fallen; "
            "add more under `names`, or give your own with --names."
        )
    return PrintedKit(seed, names, kept.own_names)


def _own_names(given: str, codes: Sequence[str]) -> list[str]:
    names = [" ".join(name.split()) for name in given.split(",") if name.strip()]
    if len(names) != len(codes):
        raise RadioError(
            f"There are {len(codes)} Fallen and --names has {len(names)}; "
            "give one Name for each, with commas between, or change --fallen."
        )
    return names


def _commands(args: argparse.Namespace, codes: Sequence[str], deal: PrintedKit) -> tuple[str, str]:
    """The one that plays with this kit, and the one that prints it again on any computer."""
    words = []
    if args.codes:
        words += ["--codes", ",".join(codes)]
    elif args.fallen:
        words += ["--fallen", str(len(codes))]
    if args.goal != GOAL:
        words += ["--goal", str(args.goal)]
    if args.pack:
        words += ["--pack", str(args.pack)]
    again = ["--seed", str(deal.seed)]
    if args.box != FIRST_BOX:
        again += ["--box", str(args.box)]
    if args.relatives:
        again += ["--relatives"]
    if deal.own_names:
        again += ["--names", "..."]  # a player may catch sight of this page
    # On a spare card they may write any Code.
    play = ["--open-deck"] if args.relatives and args.blanks else []
    return _command_line(["play", *words, *play]), _command_line(["print", *words, *again])


def _command_line(words: Sequence[str]) -> str:
    quoted = (word if re.fullmatch(r"[\w,./\\:~-]+", word) else f'"{word}"' for word in words)
    # start.py says how it was called, as its users have no `radio` on their path.
    return " ".join([own_command(), *quoted])
