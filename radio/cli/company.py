"""The flags that say who is playing, and for how long."""

import argparse
from collections.abc import Sequence
from itertools import zip_longest

from radio.errors import RadioError
from radio.game.slot import LONGEST_SLOT
from radio.game.state import FEWEST, MOST, USUAL
from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.language.players import players_named
from radio.packs.pack import Pack
from radio.screen_words import _

LONGEST_CODE = 30


def add_company_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fallen", type=int, metavar="N", help="how many Fallen: 3 to 6 (4)")
    parser.add_argument("--codes", metavar="A,B,C", help="their Codes (alpha, bravo, charlie...)")


def check_slot(minutes: float | None) -> None:
    if minutes is not None and not 0 < minutes <= LONGEST_SLOT:  # which also refuses NaN
        raise RadioError(_("--minutes must be more than 0 and at most {most}.", most=LONGEST_SLOT))


def chosen_players(given: str, codes: Sequence[str], pack: Pack) -> dict[str, str]:
    names = given.split(",")
    if len(names) > len(codes):
        raise RadioError(
            _(
                "There are {count} Fallen and --players has {given} names.",
                count=len(codes),
                given=len(names),
            )
        )
    return players_named(dict(zip_longest(codes, names, fillvalue="")), pack.vocabulary)


def chosen_names(given: str, codes: Sequence[str]) -> dict[str, str]:
    names = [" ".join(name.split()) for name in given.split(",") if name.strip()]
    if len(names) != len(codes):
        raise RadioError(
            _(
                "There are {count} Fallen and --names has {given} Names; "
                "give one for each, with commas between, or change --fallen.",
                count=len(codes),
                given=len(names),
            )
        )
    return dict(zip(codes, names, strict=True))


def chosen_codes(args: argparse.Namespace, pack: Pack) -> tuple[str, ...]:
    if args.fallen is not None and not FEWEST <= args.fallen <= MOST:
        raise RadioError(
            _(
                "The game takes {fewest} to {most} Fallen, not {fallen}.",
                fewest=FEWEST,
                most=MOST,
                fallen=args.fallen,
            )
        )
    if args.codes is None:
        return pack.codes[: args.fallen or USUAL]
    codes = tuple(" ".join(code.lower().split()) for code in args.codes.split(",") if code.strip())
    if not FEWEST <= len(codes) <= MOST:
        raise RadioError(
            _(
                "--codes needs {fewest} to {most} Codes with commas between them, not {count}.",
                fewest=FEWEST,
                most=MOST,
                count=len(codes),
            )
        )
    if args.fallen not in (None, len(codes)):
        raise RadioError(
            _(
                "--fallen says {fallen} but --codes has {count}; make them agree.",
                fallen=args.fallen,
                count=len(codes),
            )
        )
    spoken = [normal(code) for code in codes]
    for code, words in zip(codes, spoken, strict=True):
        if not words or len(code) > LONGEST_CODE or set(code) & set("{}[]"):
            raise RadioError(
                _(
                    "{code} cannot be a Code; use a short, plain word.",
                    code=repr(code[:LONGEST_CODE]),
                )
            )
        if spoken.count(words) > 1:
            raise RadioError(
                _("The Code {code} is given twice; each soldier needs his own.", code=code)
            )
    if clashes := Phrasebook(pack.vocabulary, codes).clashes:
        raise RadioError(
            _('With these Codes "{words}" would mean two things; choose others.', words=clashes[0])
        )
    return codes
