"""`radio print`: the paper kit as a PDF. The Names never appear on the console."""

import argparse
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

from radio import paths
from radio.cli.company import add_company_flags, check_slot, chosen_codes, chosen_names
from radio.cli.pack_flags import add_pack_flags, language_of, last_language, open_pack, pack_path
from radio.errors import RadioError, explained
from radio.game import slot
from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import CODES, USUAL
from radio.journal.kit import FIRST_BOX, PrintedKit
from radio.journal.records import now
from radio.kit.deal import count_boxes, memento_named
from radio.kit.order import Kit, KitOrder, kit_for
from radio.kit.printed import latest_for, printed_kits, remember
from radio.packs import Pack, built_in
from radio.screen_words import _

MOST_BLANKS = 72


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--output", type=Path, default=Path("white-noise-kit.pdf"), metavar="FILE.pdf")
    add_company_flags(parser)
    add("--minutes", type=float, metavar="N", help="fit the goal and the Signals to this slot")
    add("--without", action="append", default=[], metavar="OBJECT", help="take another; repeatable")
    add("--seed", type=int, metavar="N", help="which deal; without it, the last kit again")
    add("--box", type=int, metavar="N", help="which box of Mementos (1)")
    add_pack_flags(parser)
    add("--paper", type=str.lower, choices=("a4", "letter"), help="the size (a4)")
    add("--names", metavar='"A,B,C,D"', help="your own Names, in the order of the Codes")
    add("--goal", type=int, metavar="N", help="Attuned Signals needed to win")
    add("--operator", action=argparse.BooleanOptionalAction, help="whether to print his pages")
    add("--relatives", action="store_true", help="leave every Signal for Relatives to write")
    add("--blanks", type=int, metavar="N", help="blank Signals (6 with --relatives)")
    add("--font", type=Path, metavar="FILE.ttf", help="for letters that the kit's own font lacks")


def run(args: argparse.Namespace) -> int:
    # Imported here so that no other command waits for reportlab.
    from radio.kit.pdf import render

    output = args.output.expanduser()
    if output.suffix.lower() != ".pdf":
        raise RadioError(
            _("The kit is a PDF; give --output a name that ends in .pdf, not {file}.", file=output)
        )
    if args.goal is not None and not 1 <= args.goal <= SIGNALS_A_CODE:
        raise RadioError(
            _("The goal is a number of Signals; give --goal 1 to {most}.", most=SIGNALS_A_CODE)
        )
    if not 0 <= (args.blanks or 0) <= MOST_BLANKS:
        raise RadioError(_("Give --blanks a number from 0 to {most}.", most=MOST_BLANKS))
    check_slot(args.minutes)
    kits = printed_kits()
    same_cards = not (args.box or args.pack or args.relatives or args.without)
    # With a seed the flags alone decide the kit. Otherwise it keeps to the language last used.
    if not (args.language or args.pack) and args.seed is None:
        args.language = None if (language := last_language()) == built_in.ORIGINAL else language
    earlier = _reprinted(args, kits)
    if earlier:
        args = _as_before(args, earlier)
    pack = open_pack(args)
    kit = kit_for(_order(args, pack, earlier), pack, kits)
    # The cards stay as they were, even if the pack has been edited since.
    if earlier and same_cards and len(earlier.cards) == len(kit.deal.cards):
        names = kit.deal.names if args.names else earlier.names
        kit = replace(kit, deal=replace(kit.deal, cards=earlier.cards, names=names))
    content = render(kit, args.paper or "a4", args.font and args.font.expanduser())
    with explained(
        _("{file} cannot be written", file=output),
        _("close it if it is open, or give another --output"),
    ):
        paths.write_whole(output, content)
    remember(replace(kit.deal, at=now()))
    _describe(kit, args, output, earlier)
    return 0


def _describe(kit: Kit, args: argparse.Namespace, output: Path, earlier: PrintedKit | None) -> None:
    deal, paper = kit.deal, (args.paper or "a4").title()
    print(
        _(
            "Wrote {file}: deal {seed}, for {count} Fallen, on {paper}.",
            file=output,
            seed=deal.seed,
            count=len(deal.names),
            paper=paper,
        )
    )
    if deal.minutes:
        fitted = {"minutes": f"{deal.minutes:g}", "goal": deal.goal, "count": len(deal.cards)}
        print(_("For {minutes} minutes it has a goal of {goal} and {count} Signals.", **fitted))
    if slot.is_short(len(deal.names), deal.minutes):
        print(_("That is a short slot, so the warm-up is shortened and the clock ends the game."))
    if deal.has_cards_of(earlier):
        print(_("It has the same cards as last time. For a new kit, give a new --seed."))
    if deal.without:
        print(_("It does without {objects}.", objects=", ".join(deal.without)))
    if args.relatives:
        print(_("Its Signals have their Codes, and are left for the Relatives to write."))
    elif short := sum(card.signal is None for card in deal.cards):
        print(_("The pack is short of Signals, so {short} are left for you to write.", short=short))
    if (boxes := count_boxes(kit.pack, len(deal.cards))) > 1:
        print(
            _(
                "Its Mementos are box {box} of {count}; --box chooses another.",
                box=deal.box,
                count=boxes,
            )
        )
    if deal.own_names and args.names is None:
        print(_("It has the Names that you gave last time; a new --seed deals the pack's."))
    if args.paper is None:
        print(_("For paper of US size, add --paper letter."))
    if not (args.relatives or deal.no_operator):
        print(_("If nobody wants to be the operator, start the game with --no-operator."))
    print(_("Print it single-sided at actual size. Then play with: {command}", command=kit.play))


def _reprinted(args: argparse.Namespace, kits: Sequence[PrintedKit]) -> PrintedKit | None:
    """The kit that is being printed again. With a seed, the flags alone say what is dealt."""
    if not args.pack:
        kits = [kit for kit in kits if language_of(kit) == (args.language or built_in.ORIGINAL)]
    if args.seed is not None or not kits:
        return None
    if args.fallen is None and args.codes is None:
        return kits[-1]
    return latest_for(kits, chosen_codes(args, open_pack(args)))


def _as_before(args: argparse.Namespace, kit: PrintedKit) -> argparse.Namespace:
    """Fill in the flags that were left out with the values that this kit was printed with."""
    flags, codes = copy(args), kit.table.codes
    flags.seed = kit.seed
    if not args.minutes:  # which would choose the goal anew
        flags.minutes, flags.goal = kit.minutes, args.goal or kit.goal
    if args.operator is None and not args.relatives:
        flags.operator = not kit.no_operator
    if args.fallen is None and args.codes is None and codes != CODES[:USUAL]:
        flags.codes = ",".join(codes)
    if not args.pack and kit.pack:
        flags.pack = Path(kit.pack)
        if not (built_in.language_at(flags.pack) or flags.pack.exists()):
            raise RadioError(
                _(
                    "The last kit came from the pack {pack}, which is no longer there; give its "
                    "place with --pack, or give --seed {seed} for a kit from the built-in pack.",
                    pack=kit.pack,
                    seed=kit.seed,
                )
            )
    # The Signals are those of a box, or else they are left for the Relatives.
    if args.box is None and not args.relatives:
        flags.box, flags.relatives = kit.box, kit.for_relatives
    return flags


def _order(args: argparse.Namespace, pack: Pack, earlier: PrintedKit | None) -> KitOrder:
    codes = chosen_codes(args, pack)
    lacking = [
        *(earlier.without if earlier else ()),
        *(memento_named(pack, o) for o in args.without),
    ]
    return KitOrder(
        codes,
        names_the_company=bool(args.fallen or args.codes),
        seed=args.seed,
        box=FIRST_BOX if args.box is None else args.box,
        pack=pack_path(args),
        names=None if args.names is None else chosen_names(args.names, codes),
        goal=args.goal,
        minutes=args.minutes,
        without=tuple(dict.fromkeys(lacking)),
        relatives=args.relatives,
        no_operator=args.operator is False,
        blanks=args.blanks,
    )
