"""What a table asks of the storyteller: which stories he tells, and how fast."""

from radio.game.commands import Command
from radio.game.cues import Refusal
from radio.game.turn import Turn

SLOWEST, FASTEST, STEP = 0.7, 1.4, 0.1  # times the voice's own speed


def is_in_passing(command: Command) -> bool:
    """Whether it changes only what is said later, so that the speech under way can go on."""
    return command.verb in ("avoid", "tell", "slower", "faster") and not command.skips


def avoid(turn: Turn) -> None:
    theme = turn.command.subject
    turn.change(avoided=tuple(dict.fromkeys((*turn.state.avoided, theme))))
    turn.report("theme_avoided", theme=theme)


def skips_the_story(turn: Turn) -> bool:
    return turn.command.skips


def choose_story(turn: Turn) -> None:
    turn.change(wanted=turn.command.subject)
    turn.report("story_chosen", story=turn.command.subject)


def stepped(speed: float, verb: str) -> float:
    """The speed after "slower" or "faster"."""
    return round(min(FASTEST, max(SLOWEST, speed + (STEP if verb == "faster" else -STEP))), 2)


def change_speed(turn: Turn) -> None:
    speed = stepped(turn.state.speed, turn.command.verb)
    if speed == turn.state.speed:
        raise Refusal(turn.command.verb)
    turn.change(speed=speed)
