"""Turns what a facilitator asks for into a kit that is ready to be drawn."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from radio.errors import RadioError, own_command
from radio.game import slot
from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import GOAL
from radio.journal.kit import FIRST_BOX, PrintedKit
from radio.kit.deal import DEFAULT_SEED, completed_names, count_boxes, deal_cards
from radio.packs import Pack, built_in
from radio.packs.load import built_in_pack
from radio.screen_words import _

USUAL_BLANKS = 6  # for Relatives


@dataclass(frozen=True)
class KitOrder:
    """Each field stands for the flag of `radio print` that has its name."""

    codes: tuple[str, ...]
    names_the_company: bool = True  # whether the commands on page 1 do
    seed: int | None = None
    box: int = FIRST_BOX
    pack: Path | None = None
    names: Mapping[str, str] | None = None
    goal: int | None = None
    minutes: float | None = None
    without: tuple[str, ...] = ()  # Mementos, by their whole names
    relatives: bool = False
    no_operator: bool = False
    blanks: int | None = None


@dataclass(frozen=True)
class Kit:
    pack: Pack
    deal: PrintedKit
    blanks: int
    play: str  # the command that starts the game that this kit is for
    reprint: str  # the command that prints this kit again
    relatives: int  # copies of the Relatives' sheet


def kit_for(order: KitOrder, pack: Pack, earlier: Sequence[PrintedKit]) -> Kit:
    """`pack` is the one that the order names, and `earlier` are the kits printed so far."""
    if order.relatives and order.no_operator:
        raise RadioError(
            _("Relatives need an operator to carry their Signals; choose one of the two.")
        )
    if order.pack and pack.title == order.pack.expanduser().resolve().stem:
        # It has no title of its own.
        pack = replace(pack, title=pack.screen.gettext(built_in_pack().title))
    if order.relatives:
        pack = replace(pack, signals=())
    deal = _deal(order, pack, earlier)
    blanks = USUAL_BLANKS * order.relatives if order.blanks is None else order.blanks
    # Blank cards are only ever for Relatives, so they bring a sheet with them.
    sheets = len(order.codes) if order.relatives else min(blanks, 1)
    return Kit(pack, deal, blanks, *_commands(order, pack, deal, blanks), sheets)


def _deal(order: KitOrder, pack: Pack, kits: Sequence[PrintedKit]) -> PrintedKit:
    codes, goal, a_code = order.codes, order.goal or GOAL, SIGNALS_A_CODE
    if order.minutes:
        goal = order.goal or slot.fitting_goal(len(codes), order.minutes)
        a_code = slot.signals_a_code(goal)
    boxes = count_boxes(pack, a_code * len(codes))
    if not FIRST_BOX <= order.box <= boxes:
        if boxes > 1:
            raise RadioError(
                _(
                    "The pack has no box {box} for {count} Fallen; give --box {first} to {last}.",
                    box=order.box,
                    count=len(codes),
                    first=FIRST_BOX,
                    last=boxes,
                )
            )
        raise RadioError(
            _(
                "The pack has no box {box} for {count} Fallen; give --box 1.",
                box=order.box,
                count=len(codes),
            )
        )
    # When a player joins or drops out, the others keep their seed and any Names of their own.
    related = [kit for kit in kits if kit.names.keys() & codes and order.seed in (None, kit.seed)]
    seed = DEFAULT_SEED if order.seed is None else order.seed
    earlier = related[-1] if related else PrintedKit(seed, {})
    kept = earlier if earlier.own_names else PrintedKit(earlier.seed, {})
    names = dict(order.names or completed_names(kept, pack, codes))
    if len(names) < len(codes):
        raise RadioError(
            _(
                "The pack has too few Names for {count} Fallen; "
                "add more under `names`, or give your own with --names.",
                count=len(codes),
            )
        )
    return PrintedKit(
        seed=earlier.seed,
        names=names,
        own_names=order.names is not None or earlier.own_names,
        box=order.box,
        cards=tuple(deal_cards(pack, codes, earlier.seed, order.box, a_code, order.without)),
        goal=goal,
        pack=built_in.lasting(order.pack) if order.pack else None,
        language=pack.language,
        minutes=order.minutes,
        without=order.without,
        no_operator=order.no_operator,
        signals_a_code=a_code,
    )


def _commands(order: KitOrder, pack: Pack, deal: PrintedKit, blanks: int) -> tuple[str, str]:
    """Build the command that plays with this kit, and the one that prints it again anywhere."""
    codes, words = order.codes, []
    if codes != pack.codes[: len(codes)]:
        words += ["--codes", ",".join(codes)]
    elif order.names_the_company:
        words += ["--fallen", str(len(codes))]
    if deal.goal != GOAL or deal.minutes:
        words += ["--goal", str(deal.goal)]
    if deal.minutes:
        words += ["--minutes", f"{deal.minutes:g}"]
    if deal.no_operator:
        words += ["--no-operator"]
    words += built_in.flag_for(order.pack)
    again = ["--seed", str(deal.seed)]
    if deal.box != FIRST_BOX:
        again += ["--box", str(deal.box)]
    again += [word for memento in deal.without for word in ("--without", memento)]
    if order.relatives:
        again += ["--relatives"]
    if deal.own_names:
        again += ["--names", "..."]  # a player may catch sight of this page
    # On a spare card the Relatives may write any Code.
    play = ["--open-deck"] if order.relatives and blanks else []
    return command_line(["play", *words, *play]), command_line(["print", *words, *again])


def command_line(words: Sequence[str]) -> str:
    quoted = (word if re.fullmatch(r"[\w,./\\:~-]+", word) else f'"{word}"' for word in words)
    # start.py says how it was called, as its users have no `radio` on their path.
    return " ".join([own_command(), *quoted])
