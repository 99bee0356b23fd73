"""`radio print`: the paper kit as a PDF. The Names never appear on the console."""

import argparse
import re
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

from radio import paths
from radio.cli.company import add_company_flags, chosen_codes, chosen_names
from radio.errors import RadioError, explained, own_command
from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import CODES, GOAL, USUAL
from radio.journal.kit import FIRST_BOX, PrintedKit
from radio.journal.records import now
from radio.kit.deal import DEFAULT_SEED, completed_names, count_boxes, deal_cards
from radio.kit.printed import latest_for, printed_kits, remember
from radio.packs import Pack, load_pack

MOST_BLANKS = 72


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--output", type=Path, default=Path("white-noise-kit.pdf"), metavar="FILE.pdf")
    add_company_flags(parser)
    add("--seed", type=int, metavar="N", help="which deal; without it, the last kit again")
    add("--box", type=int, metavar="N", help="which box of Mementos (1)")
    add("--pack", type=Path, metavar="PATH", help="a pack of your own")
    add("--paper", type=str.lower, choices=("a4", "letter"), help="the size (a4)")
    add("--names", metavar='"A,B,C,D"', help="your own Names, in the order of the Codes")
    add("--goal", type=int, metavar="N", help="Attuned Signals needed to win")
    add("--relatives", action="store_true", help="leave every Signal for Relatives to write")
    add("--blanks", type=int, default=6, metavar="N", help="blank Signals for Relatives (6)")
    add("--font", type=Path, metavar="FILE.ttf", help="for letters that the kit's own font lacks")


def run(args: argparse.Namespace) -> int:
    # Imported here so that no other command waits for reportlab.
    from radio.kit.pdf import Kit, render

    output = args.output.expanduser()
    if output.suffix.lower() != ".pdf":
        raise RadioError(f"The kit is a PDF; give --output a name that ends in .pdf, not {output}.")
    if args.goal is not None and not 1 <= args.goal <= SIGNALS_A_CODE:
        raise RadioError(f"The goal is a number of Signals; give --goal 1 to {SIGNALS_A_CODE}.")
    if not 0 <= args.blanks <= MOST_BLANKS:
        raise RadioError(f"Give --blanks a number from 0 to {MOST_BLANKS}.")
    kits = printed_kits()
    earlier = _reprinted(args, kits)
    same_cards = earlier is not None and not (args.box or args.pack or args.relatives)
    if earlier:
        args = _as_before(args, earlier)
    pack = _pack(args)
    codes = chosen_codes(args, pack)
    deal = _deal(args, pack, codes, kits)
    if earlier and earlier.cards and same_cards:  # even if the pack has been edited since
        deal = replace(deal, cards=earlier.cards, names=deal.names if args.names else earlier.names)
    play, reprint = _commands(args, codes, deal)
    kit = Kit(
        pack,
        deal,
        blanks=args.blanks,
        play=play,
        reprint=reprint,
        relatives=len(codes) if args.relatives else 1,
    )
    paper = args.paper or "a4"
    content = render(kit, paper, args.font and args.font.expanduser())
    with explained(
        f"{output} cannot be written", "close it if it is open, or give another --output"
    ):
        paths.write_whole(output, content)
    remember(replace(deal, at=now()))

    print(f"Wrote {output}: deal {deal.seed}, for {len(codes)} Fallen, on {paper.title()}.")
    if deal.has_cards_of(earlier):
        print("It has the same cards as last time. For a new kit, give a new --seed.")
    if args.relatives:
        print("Its Signals have their Codes, and are left for the Relatives to write.")
    elif (short := SIGNALS_A_CODE * len(codes) - len(pack.signals)) > 0:
        print(f"The pack is short of Signals, so {short} are left for you to write.")
    if (boxes := count_boxes(pack, codes)) > 1:
        print(f"Its Mementos are box {deal.box} of {boxes}; --box chooses another.")
    if deal.own_names and args.names is None:
        print("It has the Names that you gave last time; a new --seed deals the pack's.")
    if args.paper is None:
        print("For paper of US size, add --paper letter.")
    if not args.relatives:
        print("If nobody wants to be the operator, start the game with --no-operator.")
    print(f"Print it single-sided at actual size. Then play with: {play}")
    return 0


def _reprinted(args: argparse.Namespace, kits: Sequence[PrintedKit]) -> PrintedKit | None:
    """The kit that is being printed again. With a seed, the flags alone say what is dealt."""
    if args.seed is not None or not kits:
        return None
    if args.fallen is None and args.codes is None:
        return kits[-1]
    return latest_for(kits, chosen_codes(args, load_pack(args.pack)))


def _as_before(args: argparse.Namespace, kit: PrintedKit) -> argparse.Namespace:
    """Fill in the flags that were left out with the values that this kit was printed with."""
    flags, codes = copy(args), kit.table.codes
    flags.seed, flags.goal = kit.seed, args.goal or kit.goal
    if args.fallen is None and args.codes is None and codes != CODES[:USUAL]:
        if codes == CODES[: len(codes)]:
            flags.fallen = len(codes)
        else:
            flags.codes = ",".join(codes)
    if not args.pack and kit.pack:
        flags.pack = Path(kit.pack)
        if not flags.pack.exists():
            raise RadioError(
                f"The last kit came from the pack {kit.pack}, which is no longer there; give its "
                f"place with --pack, or give --seed {kit.seed} for a kit from the built-in pack."
            )
    # The Signals are those of a box, or else they are left for the Relatives.
    if args.box is None and not args.relatives:
        flags.box, flags.relatives = kit.box, kit.for_relatives
    return flags


def _pack(args: argparse.Namespace) -> Pack:
    pack = load_pack(args.pack)
    if args.pack and pack.title == args.pack.expanduser().resolve().stem:
        pack = replace(pack, title=load_pack().title)  # the pack has no title of its own
    return replace(pack, signals=()) if args.relatives else pack


def _deal(
    args: argparse.Namespace, pack: Pack, codes: Sequence[str], kits: Sequence[PrintedKit]
) -> PrintedKit:
    box, boxes = FIRST_BOX if args.box is None else args.box, count_boxes(pack, codes)
    if not FIRST_BOX <= box <= boxes:
        choice = f"give --box {FIRST_BOX} to {boxes}" if boxes > 1 else "give --box 1"
        raise RadioError(f"The pack has no box {box} for {len(codes)} Fallen; {choice}.")
    # When a player joins or drops out, the others keep their seed and any Names of their own.
    related = [kit for kit in kits if kit.names.keys() & codes and args.seed in (None, kit.seed)]
    seed = DEFAULT_SEED if args.seed is None else args.seed
    earlier = related[-1] if related else PrintedKit(seed, {})
    if args.names is not None:
        names = chosen_names(args.names, codes)
    else:
        kept = earlier if earlier.own_names else PrintedKit(earlier.seed, {})
        names = completed_names(kept, pack, codes)
    if len(names) < len(codes):
        raise RadioError(
            f"The pack has too few Names for {len(codes)} Fallen; "
            "add more under `names`, or give your own with --names."
        )
    return PrintedKit(
        seed=earlier.seed,
        names=names,
        own_names=args.names is not None or earlier.own_names,
        box=box,
        cards=tuple(deal_cards(pack, codes, earlier.seed, box)),
        goal=args.goal or GOAL,
        pack=args.pack and str(args.pack.expanduser().resolve()),
    )


def _commands(args: argparse.Namespace, codes: Sequence[str], deal: PrintedKit) -> tuple[str, str]:
    """Build the command that plays with this kit, and the one that prints it again anywhere."""
    words = []
    if args.codes:
        words += ["--codes", ",".join(codes)]
    elif args.fallen:
        words += ["--fallen", str(len(codes))]
    if deal.goal != GOAL:
        words += ["--goal", str(deal.goal)]
    if args.pack:
        words += ["--pack", str(args.pack)]
    again = ["--seed", str(deal.seed)]
    if deal.box != FIRST_BOX:
        again += ["--box", str(deal.box)]
    if args.relatives:
        again += ["--relatives"]
    if deal.own_names:
        again += ["--names", "..."]  # a player may catch sight of this page
    # On a spare card the Relatives may write any Code.
    play = ["--open-deck"] if args.relatives and args.blanks else []
    return _command_line(["play", *words, *play]), _command_line(["print", *words, *again])


def _command_line(words: Sequence[str]) -> str:
    quoted = (word if re.fullmatch(r"[\w,./\\:~-]+", word) else f'"{word}"' for word in words)
    # start.py says how it was called, as its users have no `radio` on their path.
    return " ".join([own_command(), *quoted])
