"""Chooses the screen's hints, so that none is a command that the game would refuse."""

from collections.abc import Iterator
from itertools import product

from radio.game import Command, Game, Refusal
from radio.language.verbs import Trait
from radio.session.script import Script


def choose_examples(game: Game, script: Script) -> None:
    """For each live verb, give the script a command that would be obeyed, if there is one."""
    state, commands, wording = game.state, script.pack.commands, script.wording
    wording.examples = tuple(sorted(state.company, key=lambda code: code == state.sergeant))
    found = {}
    for verb in (*game.live(), *game.implied()):
        if verb in commands and verb not in Trait.SELDOM:
            candidates = _candidates(verb, commands[verb][0], wording.examples)
            found[verb] = next((one for one in candidates if _is_obeyed(one, game)), None)
    wording.accepted = found


def _candidates(verb: str, wording: str, codes: tuple[str, ...]) -> Iterator[Command]:
    if "{soldier}" not in wording:
        return iter([Command(verb)])
    # The second Code differs from the first if it can, since that shows the form best.
    pairs = product(codes, (*codes[1:], *codes[:1]))
    if "{signals}" in wording:
        return (Command(verb, pair[0], signals=pair) for pair in pairs)
    if "{signal}" in wording:
        return (Command(verb, *pair) for pair in pairs)
    return (Command(verb, soldier) for soldier in codes)


def _is_obeyed(command: Command, game: Game) -> bool:
    try:
        game.copy().play(command, lambda state: "")
    except Refusal:
        return False
    return True
