"""Chooses the prompt that follows a command. Prompts fade as the operator learns each step."""

from radio.game import guidance
from radio.game.cues import Say
from radio.game.game import Game

# The set cannot go on without the answer, and he cannot know that unless it asks.
_QUESTIONS = ("confirm", "confirm_close", "giving", "missing_award")
# To him each of these is one step, since the same word ends it.
_ALIKE = (("awarded", "message"), ("whisper", "waiting"))
# These bring the prompt round again without his having done the step.
_AMENDMENTS = (
    *("goal", "has_left", "is_back", "last_transmission", "open_deck"),
    *("avoid", "tell", "slower", "faster"),
)
# When the set runs the room: what it must always ask, and what it explains only at first.
_ASKED = tuple(
    guidance.HOST + now
    for now in (
        *("offers", "giving", "scapegoat", "guess", "contest", "turns", "vote", "message"),
        *("roll_call", "unnamed"),
    )
)
_EXPLAINED = tuple(guidance.HOST + now for now in ("briefing", "slap", "rules", "story", "debrief"))


def unasked(game: Game) -> list[Say]:
    """The prompt, if one is needed. There is none after the Epilogue, which ends in silence."""
    state, now = game.state, guidance.moment(game.state)
    if now in (*_QUESTIONS, *_ASKED):
        learning = state.prompted.get(now, 0) <= guidance.LESSONS
        return [guidance.prompt(state) if learning else guidance.brief(state)]
    if state.step == "closed" or (state.hosted and now not in _EXPLAINED):
        return []
    if game.entries and game.entries[-1].command.verb == "back":
        return []  # the account is enough to take in
    if now == "epilogue" or _times_done(game, now) >= guidance.LESSONS:
        return []
    return [guidance.prompt(state)]


def _times_done(game: Game, now: str) -> int:
    """How often he has done this step. An entry that amends the books and stays is not counted."""
    step = next((alike for alike in _ALIKE if now in alike), (now,))
    reached = sum(game.state.prompted.get(moment, 0) for moment in step)
    amended = sum(
        entry.command.verb in _AMENDMENTS and guidance.moment(entry.before) in step
        for entry in game.entries
    )
    return reached - amended - 1
