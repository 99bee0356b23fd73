"""What the set listens for at each moment when it runs the room, and how loosely."""

from radio.game import State, asked
from radio.language.verbs import Trait
from radio.programmes.evening import waits
from radio.session.hosting import Hosting

_ANY_TIME = ("stand_by", "correction", "say_again", "what_now")
_THE_SET = ("status", "time_check", "louder", "softer", "static_off", "static_on")
# Here nobody is in character, so "we are ready" is as good as "over".
_READY = ("briefing", "rules", "story", "contest", "roll_call")


def floor_at(state: State, *, proposing: bool, upkeep: bool) -> Hosting:
    """The set may be `proposing` something for a yes or no, or have offered the `upkeep`."""
    answers = (
        *tuple(Trait.YES_OR_NO) * proposing,
        *asked.answers(state),
        *["answer"] * (state.step == "vote"),
    )
    reworded = [verb for verb in answers if verb != "over" or waits.moment(state) in _READY]
    if state.step != "story":  # where "what happened next?" is a question about the story
        reworded += _ANY_TIME
    if waits.usual_wait(state).performing and not proposing:
        reworded = []
    # "Bravo takes Delta" is too like "Bravo gets it" to be listened for beside it.
    exact = [verb for verb in answers if verb != "takes"]
    exact += (*asked.UPKEEP, *_THE_SET) * upkeep
    return Hosting(tuple(exact), tuple(reworded), ("back", "transmit") * state.away)
