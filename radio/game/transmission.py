"""The moves of a Transmission: the story, the contest and the award."""

from radio.game.cues import Sound, Tell
from radio.game.guidance import awaits_message
from radio.game.state import Award, State
from radio.game.turn import Turn


def open_transmission(turn: Turn) -> None:
    turn.change(transmissions=turn.state.transmissions + 1, award=None, victim=None, in_hand=0)
    turn.change(
        message_from="", last_transmission=turn.state.last_transmission or turn.command.last
    )
    turn.cues.append(Sound("sweep"))
    turn.order("transmission_last" if turn.state.last_transmission else "transmission_opens")
    _tell(turn)


def skip_story(turn: Turn) -> None:
    turn.change(heard=turn.state.heard[:-1])
    turn.order("story_skipped")
    _tell(turn)


def show_memento(turn: Turn) -> None:
    turn.change(in_hand=_card(turn))
    wins = {soldier: turn.state.won.count(soldier) for soldier in turn.state.company}
    fewest = min(wins.values())
    # One Memento behind is luck, and so is any gap before each could have won once.
    clear = max(wins.values()) - fewest >= 2 and sum(wins.values()) >= len(wins) - 1
    if clear and turn.state.keeps_books:
        behind = tuple(soldier for soldier, count in wins.items() if count == fewest)
        turn.hint("hint_won_least", soldiers=behind)
    turn.order("contest_opens")


def put_back(turn: Turn) -> None:
    turn.change(in_hand=0)
    turn.report("memento_put_back")


def award(turn: Turn) -> None:
    state, soldier, signal = turn.state, turn.command.soldier, turn.command.signal
    if state.award:
        turn.refuse("already_awarded", soldier=state.award.soldier)
    card = _card(turn) or state.in_hand  # he may name the object, and then award it by its Code
    ledger = state.ledger.award(soldier, signal)
    turn.change(
        ledger=ledger,
        award=Award(soldier, signal, state.ledger),
        won=(*state.won, soldier),
        drawn=(*state.drawn, signal),
        numbers=(*state.numbers, card),
        gone=(*state.gone, card) if card else state.gone,
        winners=state.winners or ledger.reached(state.goal),
    )
    turn.read_back(privately=True)
    turn.order("award_attuned" if soldier == signal else "award_unattuned", soldier=soldier)
    if turn.state.winners:
        turn.hint("hint_has_won", soldiers=turn.state.winners)


def award_is_missing(state: State) -> bool:
    """Whether "out" would leave a gap in books that he has been keeping."""
    if state.step not in ("story", "contest") or state.award_asked or state.winners:
        return False
    in_order = state.booked_last or not state.unbooked
    return in_order and bool(state.in_hand or any(state.ledger.hands.values()))


def is_questioned(turn: Turn) -> bool:
    return turn.command.questioned


def ask_who_got_it(turn: Turn) -> None:
    turn.change(award_asked=True)


def has_asked_who_got_it(turn: Turn) -> bool:
    return turn.state.award_asked


def close(turn: Turn) -> None:
    state = turn.state
    if not state.award:
        turn.change(unbooked=state.unbooked + 1)
        if state.in_hand:
            turn.change(gone=(*state.gone, state.in_hand))
        # This is said even with no headset, or the wrong man is made Sergeant and nobody knows why.
        if state.booked_last:
            turn.report("no_award")
    elif awaits_message(state):
        turn.change(message_from=state.award.soldier)
    turn.change(award=None, booked_last=state.award is not None)


def _card(turn: Turn) -> int:
    if (number := turn.command.number) in turn.state.gone:
        turn.refuse("already_won", number=number)
    return number


def _tell(turn: Turn) -> None:
    story = turn.draw(turn.state)
    turn.change(told=(*turn.state.told, story), heard=(*turn.state.heard, story), wanted="")
    turn.cues.append(Tell(story))
    turn.order("questions")
