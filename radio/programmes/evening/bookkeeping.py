"""How much of the book-keeping is said: prompts fade, and the room is not told a Signal's Code.

The game's cues keep their places, since a journal records how far a speech got by its cue.
"""

from collections.abc import Sequence
from dataclasses import replace

from radio.game import Audience, Command, Cue, Game, Say, State, guidance, transmission
from radio.packs import Pack

# The set cannot go on without the answer, and he cannot know that unless it asks.
_QUESTIONS = ("confirm", "confirm_close", "giving", "missing_award")
# To him each of these is one step, since the same word ends it.
_ALIKE = (("awarded", "message"), ("whisper", "waiting"))
# These bring the prompt round again without his having done the step.
_AMENDMENTS = ("goal", "has_left", "is_back", "last_transmission", "open_deck")
# When the set runs the room: what it must always ask, and what it explains only at first.
_ASKED = tuple(
    guidance.HOST + now
    for now in (
        *("offers", "giving", "scapegoat", "guess", "contest", "turns", "vote", "message"),
        *("roll_call", "unnamed"),
    )
)
_EXPLAINED = tuple(guidance.HOST + now for now in ("briefing", "slap", "rules", "story", "debrief"))


def faded(cues: Sequence[Cue], game: Game) -> list[Cue]:
    """The cues of the game's last command, without the prompt that ends them if he needs none."""
    if not (cues and guidance.is_prompt(cues[-1])):
        return list(cues)
    return [*cues[:-1], *prompt(game)]


def prompt(game: Game) -> list[Say]:
    """What he is told unasked. It is nothing after the Epilogue, whose silence is the ending."""
    state, now = game.state, guidance.moment(game.state)
    if now in (*_QUESTIONS, *_ASKED):
        return [guidance.prompt(state, in_full=state.prompted.get(now, 0) <= guidance.LESSONS)]
    if state.hosted and now not in _EXPLAINED:
        return []
    if game.entries and game.entries[-1].command.verb == "back":
        return []  # the account is enough to take in
    if now == "epilogue" or _times_done(game, now) >= guidance.LESSONS:
        return []
    return [guidance.prompt(state, in_full=True)]


def questioned(command: Command, state: State, pack: Pack) -> Command:
    """An "out" that would leave a gap in the books becomes a question. The journal records that."""
    can_ask = "next_missing_award" not in pack.borrowed
    if command.verb == "out" and can_ask and transmission.award_is_missing(state):
        return replace(command, questioned=True)
    return command


def discreet(cue: Cue, pack: Pack) -> Cue:
    """For the room's ears, an award is recalled by its winner alone."""
    match cue:
        case Say("corrected" | "last_entry" as key, _, {"entry": Command("takes", soldier)}):
            if f"{key}_award" not in pack.borrowed:
                return Say(f"{key}_award", Audience.OPERATOR, {"soldier": soldier})
    return cue


def _times_done(game: Game, now: str) -> int:
    step = next((alike for alike in _ALIKE if now in alike), (now,))
    reached = sum(game.state.prompted.get(moment, 0) for moment in step)
    amended = sum(
        entry.command.verb in _AMENDMENTS and guidance.moment(entry.before) in step
        for entry in game.entries
    )
    return reached - amended - 1
