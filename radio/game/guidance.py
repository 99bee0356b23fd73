"""What the machine tells the operator about the game: what to say next, and who holds what."""

from radio.game.cues import Audience, Say, Value
from radio.game.state import BEFORE_THE_AWARD, State

LESSONS = 2  # times a prompt is given in full
HOST = "host_"  # begins each moment at which the set waits on the Fallen


def moment(state: State) -> str:
    """What is being waited for. Each has the line next_X, and most have brief_X."""
    now = _operators_moment(state)
    if not state.hosted or state.confirming:
        return now
    if state.away and (state.held or now == "whisper"):
        now = "held"
    elif state.step in (*BEFORE_THE_AWARD, "roll_call"):
        now = state.step  # these are finished even if somebody has won
    elif state.step == "waiting" and not state.winners:
        acting = state.traded or state.outcome == "unbooked"
        now = "camaraderie" if acting else "mockery" if state.outcome == "mocked" else "waiting"
    return HOST + now


def _operators_moment(state: State) -> str:
    if state.confirming:
        return "confirm_close" if state.phase in ("epilogue", "debrief") else "confirm"
    if state.partner:
        return "giving"
    if state.award_asked:
        return "missing_award"
    if state.winners and state.phase in ("reception", "transmission"):
        return "message" if awaits_message(state) else "won"
    match state.step:
        case "crawl" if not state.file:
            return "crawl_done"
        case "rank" | "offers" if not state.keeps_books:
            return "unbooked"
        case "rank" if not state.sergeant:
            return "unbooked" if state.unbooked else "whisper"
        case "offers" if not state.sergeant:
            return "unbooked"
        case "waiting" if not state.deck:
            return "more_trades" if state.traded else "last_reception"
        case "scapegoat" if state.victim:
            return "guess"
        case "awarded" if awaits_message(state):
            return "message"
    return state.step


def awaits_message(state: State) -> bool:
    award = state.award
    if state.step != "awarded" or award is None:
        return False
    return award.soldier == award.signal and award.soldier in state.company


def prompt(state: State) -> Say:
    """What to say next, in full. `prompts.unasked` chooses when it is given."""
    return _prompt("next", state)


def brief(state: State) -> Say:
    return _prompt("brief", state)


def _prompt(form: str, state: State) -> Say:
    now = moment(state)
    if not now.startswith(HOST):
        return Say(f"{form}_{now}", Audience.OPERATOR)
    values: dict[str, Value] = {}
    match now.removeprefix(HOST):
        case "contest":
            values = {"number": state.in_hand}
        case "turns":
            values = {"soldier": state.speakers[0]}
        case "guess" if state.victim:
            values = {"soldier": state.victim}
    return Say(f"{form}_{now}", Audience.ROOM, values)


def whereabouts(state: State) -> Say:
    values = {"count": state.transmissions}
    return Say(f"in_{state.phase}", Audience.OPERATOR, values)


def status(state: State, *, private: bool) -> list[Say]:
    """In the room's hearing it gives only what raised hands would show: how many, not which."""
    lines = [whereabouts(state)]

    def add(key: str, **values: str | int | tuple[str, ...]) -> None:
        lines.append(Say(key, Audience.OPERATOR, values))

    if state.phase in ("reception", "transmission", "epilogue", "debrief"):
        for soldier, hand in state.ledger.hands.items():
            if not hand and state.keeps_books:
                add("status_nothing", soldier=soldier)
            elif not hand:
                continue  # for all the machine knows, he holds plenty
            elif private:
                add("status_hand", soldier=soldier, signals=hand, count=hand.count(soldier))
            else:
                add(
                    "status_one" if len(hand) == 1 else "status_count",
                    soldier=soldier,
                    count=len(hand),
                )
        if state.unbooked:
            add("status_unbooked", count=state.unbooked)
        if private and state.ledger.open_deck:
            add("status_open_deck", goal=state.goal)
        elif private:
            add("status_deck", count=state.deck, goal=state.goal)
    if state.sergeant:
        add("status_sergeant", soldier=state.sergeant)
    return lines
