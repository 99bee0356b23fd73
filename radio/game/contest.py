"""Runs the contest with no operator. The set calls each soldier, and the table judges."""

from radio.game import guidance, transmission, warm_up
from radio.game.commands import Command
from radio.game.turn import Turn


def name_memento(turn: Turn) -> None:
    """Note the card that the set drew. The command carries it, so that replay needs no kit."""
    turn.change(in_hand=turn.command.number, fetched=turn.command.signal)
    turn.order("questions_close")


def name_another_memento(turn: Turn) -> None:
    state, command = turn.state, turn.command
    if command.number == state.in_hand:
        turn.refuse("last_memento")
    turn.change(in_hand=command.number, fetched=command.signal)
    turn.change(passed_over=(*state.passed_over, state.in_hand))
    turn.order("memento_redrawn")


def open_turns(turn: Turn) -> None:
    order = warm_up.drill_order(turn.state)
    first = (turn.state.transmissions - 1) % len(order)
    turn.change(speakers=order[first:] + order[:first])
    turn.order("turns_open")


def more_will_speak(turn: Turn) -> bool:
    return len(turn.state.speakers) > 1


def end_turn(turn: Turn) -> None:
    speaker, *others = turn.state.speakers
    turn.change(speakers=tuple(others))
    key = "turn_passed" if turn.command.verb == "pass" else "turn_ends"
    turn.order("turn_lapses" if turn.command.timed else key, soldier=speaker)


def names_the_last_speaker(turn: Turn) -> bool:
    return turn.state.speakers == (turn.command.soldier,)


def award(turn: Turn) -> None:
    _give(turn, turn.soldier())


def award_by_card(turn: Turn) -> None:
    """Award a card that is named by its object or its Code, if it is the one that the set drew."""
    state, command = turn.state, turn.command
    if command.signal == state.fetched and command.number in (0, state.in_hand):
        _give(turn, turn.soldier())
        return
    turn.refuse("not_the_card", number=state.in_hand)
    # A saved game may hold such an entry, and its card then stayed in the box.
    turn.change(in_hand=0)
    transmission.award(turn)


def break_tie(turn: Turn) -> None:
    """Choose by the fewest Mementos, then the longest wait for one, then who had to speak first."""
    state, command = turn.state, turn.command
    tied = set(filter(None, (command.soldier, command.signal, *command.signals)))
    for soldier in sorted(tied):
        state.ledger.hand(soldier)
    if len(tied) < 2:
        turn.refuse("tie_of_one")
    order = warm_up.drill_order(state)

    def claim(soldier: str) -> tuple[int, int, int]:
        wins = [place for place, winner in enumerate(state.won) if winner == soldier]
        spoke = (order.index(soldier) - state.transmissions + 1) % len(order)
        return len(wins), max(wins, default=-1), spoke

    winner, rival = sorted(tied, key=claim)[:2]
    least = claim(winner)[0] < claim(rival)[0]
    turn.order("tie_to_least" if least else "tie_to_earliest", soldier=winner)
    _give(turn, winner)


def take_message(turn: Turn) -> None:
    if guidance.awaits_message(turn.state):
        turn.order("message_taken")


def _give(turn: Turn, soldier: str) -> None:
    turn.command = Command("takes", soldier, turn.state.fetched, number=turn.state.in_hand)
    transmission.award(turn)
