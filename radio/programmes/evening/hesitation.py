"""A prompt comes back when the operator hesitates, and the room is waiting on him."""

from radio.game import Say, State, guidance
from radio.session.programme import Await, Requests, View

# Seconds of silence that are a hesitation, by the moment. One that is in neither table has a
# silence of its own: reading the sheets, the end of the Epilogue, the debrief.
_WAITING = {
    **dict.fromkeys(("confirm", "confirm_close", "giving", "missing_award"), 12.0),
    **dict.fromkeys(("awarded", "won", "crawl_done"), 15.0),
    **dict.fromkeys(("rank", "offers", "scapegoat", "roll_call", "unbooked", "unnamed"), 20.0),
}
# Here the players have the floor, and only a microphone can tell that they have finished.
_PLAYING = {
    **dict.fromkeys(("rules", "story"), 20.0),
    **dict.fromkeys(("slap", "guess"), 30.0),
    **dict.fromkeys(("contest", "crawl", "march"), 45.0),
    **dict.fromkeys(("whisper", "waiting", "more_trades", "last_reception"), 60.0),
    "message": 90.0,  # a card is read in silence, and the answer is whispered
}
REMINDERS = 2  # at one step; after that he has most likely left the room


class Hesitation:
    def __init__(self) -> None:
        self._reminded = 0

    def moved_on(self) -> None:
        self._reminded = 0

    def wait(self, state: State, view: View) -> Requests:
        """Start counting the silence afresh."""
        if patience := self._patience(state, view):
            yield Await(patience * (1 + self._reminded))

    def reminder(self, state: State, view: View) -> Say | None:
        """Once the silence has passed: a few words the first time, and then the whole prompt."""
        if not (self._patience(state, view) and view.script_done):
            return None
        self._reminded += 1
        return guidance.prompt(state, in_full=True) if self._reminded > 1 else guidance.brief(state)

    def _patience(self, state: State, view: View) -> float | None:
        if view.equipment.piped or view.input_ended or state.hosted or self._reminded >= REMINDERS:
            return None
        now = guidance.moment(state)
        if now == "confirm_close" and state.phase == "epilogue":
            return None
        return _WAITING.get(now) or (_PLAYING.get(now) if view.listening else None)
