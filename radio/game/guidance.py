"""What the machine tells the operator about the game: what to say next, and who holds what."""

from radio.game.cues import Audience, Cue, Say
from radio.game.state import State

LESSONS = 2  # times a prompt is given in full


def moment(state: State) -> str:
    """What the operator is being waited on for. Each has the lines next_X and brief_X."""
    if state.confirming:
        return "confirm_close" if state.phase in ("epilogue", "debrief") else "confirm"
    if state.partner:
        return "giving"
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


def prompt(state: State, *, in_full: bool = False) -> Say:
    now = moment(state)
    in_full = in_full or state.prompted.get(now, 0) < LESSONS
    return Say(f"{'next' if in_full else 'brief'}_{now}", Audience.OPERATOR)


def brief(state: State) -> Say:
    return Say(f"brief_{moment(state)}", Audience.OPERATOR)


def is_prompt(cue: Cue) -> bool:
    return isinstance(cue, Say) and cue.key.startswith(("next_", "brief_"))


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
        if private:
            add("status_deck", count=state.deck, goal=state.goal)
    if state.sergeant:
        add("status_sergeant", soldier=state.sergeant)
    return lines
