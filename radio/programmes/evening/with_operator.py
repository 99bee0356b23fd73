"""Waiting on the operator. A prompt comes back when he hesitates, and the room is waiting too."""

from collections.abc import Sequence

from radio.game import Command, guidance, prompts
from radio.programmes.evening import waits
from radio.programmes.evening.activity import Activity, Stage
from radio.programmes.evening.narrator import static_level
from radio.programmes.evening.sound_off import SoundOff, can_sound_off
from radio.programmes.evening.speeches import Speeches
from radio.session.actions import SetStatic
from radio.session.events import Typed
from radio.session.lines import Equipment, Line
from radio.session.output import FAINT
from radio.session.programme import (
    Aside,
    Await,
    ProgrammeEvent,
    Quiet,
    Reached,
    Requests,
    Speak,
    Utterance,
    View,
)
from radio.session.voices import Voices

REMINDERS = 2  # at one step; after that he has most likely left the room


class WithOperator(Activity):
    def __init__(
        self,
        stage: Stage,
        speeches: Speeches,
        voices: Voices,
        equipment: Equipment,
        speech: Sequence[Line],
    ) -> None:
        """`speech` is the whole of what the set has just begun to say."""
        super().__init__(stage)
        self._speeches, self._voices, self._equipment = speeches, voices, equipment
        self._speech, self._reminded = speech, 0
        self._has_asked = False  # "what now" was the last thing that he said

    def verbs(self, usual: Sequence[str]) -> Sequence[str]:
        if self._books.state.step == "closed" or not self._equipment.mic:
            return usual
        if can_sound_off(self._books.state, self._equipment):
            return [*usual, "new_operator", "sound_off"]
        return [*usual, "new_operator"]

    def obey(self, command: Command, view: View) -> Requests:
        game, narrator, voices = self._books.game, self._stage.narrator, self._voices
        again = self._has_asked
        self._has_asked = command.verb == "what_now" and not again
        match command.verb:
            case "sound_off":
                prompt = narrator.asides(prompts.unasked(game))
                then = Speak([*self._speeches.unheard(self._speech), *prompt], self._speech)
                yield SetStatic(min(FAINT, static_level(game.state)))
                sound_off = SoundOff(self._stage, voices, self._equipment, then, self, asked=True)
                yield from sound_off.open(game.state.company)
            case "what_now":
                helpful = {
                    "sound_off": game.state.step == "rules" and not voices.players,
                    "new_operator": voices.unrecognised,
                }
                also = [verb for verb in self.verbs(()) if helpful.get(verb)]
                yield Aside(narrator.what_else(game) if again else narrator.what_now(game, also))
            case _:
                yield from self._stage.obey(command, view)

    def notice(self, event: ProgrammeEvent, view: View) -> Requests:
        """The silence is counted from the last thing that anybody said."""
        state = self._books.state
        if isinstance(event, Quiet) and view.script_done and self._patience(view):
            self._reminded += 1
            reminder = guidance.brief(state) if self._reminded == 1 else guidance.prompt(state)
            yield Aside(self._stage.narrator.asides([reminder]))
        elif not (event == Reached(None) or isinstance(event, Command | Utterance | Typed)):
            return
        if patience := self._patience(view):
            yield Await(patience * (1 + self._reminded))

    def _patience(self, view: View) -> float | None:
        if view.equipment.piped or view.input_ended or self._reminded >= REMINDERS:
            return None
        return waits.hesitation(self._books.state, listening=view.listening)
