"""Turns the flags that set a game up into a Table and Options."""

import argparse
from contextlib import suppress
from dataclasses import replace

from radio.cli.company import (
    add_company_flags,
    check_slot,
    chosen_codes,
    chosen_names,
    chosen_players,
)
from radio.cli.flags import add_story_flags
from radio.errors import RadioError
from radio.game import PHASES, Table
from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import GOAL
from radio.journal import Header, Options
from radio.kit.printed import latest_for, printed_kits
from radio.packs import Pack, built_in
from radio.packs.themes import story_named, themes_named
from radio.screen_words import _, all_of


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    add_company_flags(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--new", action="store_true", help="start afresh; the old game stays on disk")
    add("--game", type=int, metavar="N", help="go back to this game in `radio log`")
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="the same story order and choices again")
    start = f"start at one of {', '.join(PHASES)}"
    add("--from", dest="start", choices=list(PHASES), type=str.lower, metavar="PHASE", help=start)
    add("--goal", type=int, metavar="N", help=f"house rule: Attuned Signals needed ({GOAL})")
    add("--minutes", type=float, metavar="N", help="the length of the slot")
    add("--no-operator", action="store_true", help="the set runs the evening; it needs a kit")
    add("--no-kit", action="store_true", help="play with cards of your own, whatever was printed")
    add("--open-deck", action="store_true", help="the Relatives write any number of any Code")
    add_story_flags(parser)
    add("--players", metavar="A,B,C", help="their first names, in the order of the Codes")
    add("--names", metavar="A,B,C", help="your own Names, in the order of the Codes")
    either = argparse.BooleanOptionalAction
    add("--speak-name", action=either, help="leave a silence for you to say the Name")
    add("--prompter", action="store_true", help="you speak the lines, fed through the headset")
    add("--story-cues", action="store_true", help="give you three cues in place of each story")
    add("--no-prompter", action="store_true", help="drop a saved game's prompter and story cues")
    add("--no-guards", action="store_true", help="drop a saved game's call sign and push-to-talk")


def sets_up_a_game(args: argparse.Namespace) -> bool:
    """Whether the flags say what game it is to be, so that there is nothing to ask."""
    given = args.fallen, args.codes, args.goal, args.minutes, args.start, args.seed, args.names
    return args.no_kit or any(flag is not None for flag in (*given, args.players))


def chosen_table(args: argparse.Namespace, pack: Pack) -> Table:
    if args.goal is not None and not 1 <= args.goal <= SIGNALS_A_CODE:
        raise RadioError(
            _("--goal must be from 1 to {most}, the Signals that a Code has.", most=SIGNALS_A_CODE)
        )
    check_slot(args.minutes)
    codes, goal = chosen_codes(args, pack), GOAL
    if args.no_operator:
        _refuse_an_operators_flags(args)
    with suppress(RadioError):  # a saved game has its own kit; a new one reports this later
        kits = [] if args.no_kit else printed_kits()
        # A game with no operator needs a kit, so it takes the latest unless the flags say.
        if args.no_operator and kits and not (args.fallen or args.codes):
            codes = kits[-1].table.codes
        kit = latest_for(kits, codes, args.seed)
        if kit and (args.no_operator or kit.minutes):  # one for a slot has too few cards for more
            goal = kit.goal
    table = Table(codes, args.goal or goal, args.start or "briefing")
    return replace(table, no_operator=args.no_operator, open_deck=args.open_deck)


def _refuse_an_operators_flags(args: argparse.Namespace) -> None:
    for name in ("prompter", "story_cues", "speak_name", "push_to_talk", "open_deck", "no_kit"):
        if getattr(args, name):
            flag = "--" + name.replace("_", "-")
            raise RadioError(
                _("{flag} needs an operator; leave out either it or --no-operator.", flag=flag)
            )


def with_stories(args: argparse.Namespace, pack: Pack, options: Options) -> Options:
    """The flags add to the themes and stories, so that nothing is brought back by accident."""
    if args.pack:
        options = replace(options, pack=built_in.lasting(args.pack))
    themes = themes_named(pack, args.avoid or [])
    tell, skip = (
        [story_named(pack, wish).id for wish in wishes or ()] for wishes in (args.tell, args.skip)
    )
    options = options.leaving_out(themes, skip)
    return replace(
        options,
        tell=tuple(dict.fromkeys((*options.tell, *tell))),
        skip=tuple(story for story in options.skip if story not in tell),
    )


def chosen_options(args: argparse.Namespace, pack: Pack, options: Options, table: Table) -> Options:
    """The game's options, with those that the flags change."""
    if args.names is not None:
        options = replace(options, names=chosen_names(args.names, table.codes))
    if args.players is not None:
        options = replace(options, players=chosen_players(args.players, table.codes, pack))
    if args.no_guards:
        options = replace(options, call_sign="", push_to_talk=False)
    if args.no_prompter:
        options = replace(options, prompter=False, story_cues=False)
    return replace(
        with_stories(args, pack, options),
        call_sign=args.call_sign or options.call_sign,
        push_to_talk=args.push_to_talk or options.push_to_talk,
        prompter=args.prompter or options.prompter,
        story_cues=args.story_cues or options.story_cues,
        minutes=args.minutes or options.minutes,
        speak_name=options.speak_name if args.speak_name is None else args.speak_name,
    )


def flags_against(args: argparse.Namespace, table: Table, header: Header) -> str:
    """The flags that would have set up a game other than the saved one."""
    was = header.table
    differing = {
        "--fallen": args.fallen and len(table.codes) != len(was.codes),
        "--codes": args.codes and table.codes != was.codes,
        "--language": args.language and not args.codes and table.codes[0] != was.codes[0],
        "--goal": args.goal and table.goal != was.goal,
        "--from": args.start and table.start != was.start,
        "--no-operator": args.no_operator and not was.no_operator,
        "--open-deck": args.open_deck and not was.open_deck,
        "--seed": args.seed is not None and args.seed != header.seed,
    }
    return all_of(flag for flag, differs in differing.items() if differs)
