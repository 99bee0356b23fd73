"""The moves of the briefing, the three drills and the rules talk."""

from radio.game.state import State
from radio.game.turn import Turn


def brief(turn: Turn) -> None:
    turn.order("briefing", count=len(turn.state.company), soldiers=turn.state.company)


def open_crawl(turn: Turn) -> None:
    turn.change(file=drill_order(turn.state))
    turn.order("crawl_opens")


def somebody_crawls(turn: Turn) -> bool:
    return bool(turn.state.file)


def single_out(turn: Turn) -> None:
    _fall(turn, turn.state.file[0])


def point_at(turn: Turn) -> None:
    for soldier in dict.fromkeys((turn.command.soldier, *turn.command.signals)):
        turn.state.ledger.hand(soldier)
        if soldier not in turn.state.file:
            turn.refuse("already_down", soldier=soldier)
        _fall(turn, soldier)


def slot_is_short(turn: Turn) -> bool:
    return turn.state.table.short


def open_slap(turn: Turn) -> None:
    victim = drill_order(turn.state)[-1]
    turn.change(file=(), victim=victim)
    turn.order("slap_opens", soldier=victim)


def name_it(turn: Turn) -> None:
    turn.change(victim=turn.soldier())
    turn.order("slap_victim", soldier=turn.soldier())


def slapper_caught(turn: Turn) -> None:
    turn.change(victim=None)
    turn.order("slap_right")


def slapper_missed(turn: Turn) -> None:
    turn.order("slap_wrong")


def open_march(turn: Turn) -> None:
    line = turn.state.company
    turn.change(file=line, sergeant=line[0], victim=None)
    turn.order("march_opens", soldiers=line, soldier=line[0])


def last_to_front(turn: Turn) -> None:
    turn.change(changes=turn.state.changes + 1)
    _lead(turn, turn.state.file[-1], "march_over")


def all_have_led(turn: Turn) -> bool:
    return turn.state.changes >= len(turn.state.company)


def put_in_front(turn: Turn) -> None:
    _lead(turn, turn.soldier(), "march_sergeant")


def halt(turn: Turn) -> None:
    turn.change(file=(), sergeant=None, victim=None)
    turn.order("march_halts")
    explain_rules(turn)


def explain_rules(turn: Turn) -> None:
    turn.order("rules", goal=turn.state.goal)
    if slot_is_short(turn):
        turn.order("rules_short")


def drill_order(state: State) -> tuple[str, ...]:
    return tuple(code for code in state.table.drill_order or state.company if code in state.company)


def _fall(turn: Turn, soldier: str) -> None:
    turn.change(file=tuple(other for other in turn.state.file if other != soldier))
    turn.order("crawl_falls" if turn.state.file else "crawl_last_falls", soldier=soldier)


def _lead(turn: Turn, soldier: str, line: str) -> None:
    behind = (other for other in turn.state.file if other != soldier)
    turn.change(file=(soldier, *behind), sergeant=soldier)
    turn.order(line, soldier=soldier)
