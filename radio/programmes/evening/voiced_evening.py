"""A game with people at it: it knows their voices, and waits on them where the rules do not."""

from collections.abc import Sequence
from typing import Any

from radio.game import Command, Say
from radio.heard import Heard
from radio.journal.saved import Saved
from radio.language.verbs import Trait
from radio.programmes.evening import bookkeeping, epilogue
from radio.programmes.evening.evening import Evening
from radio.programmes.evening.hesitation import Hesitation
from radio.programmes.evening.sound_off import SoundOff
from radio.session.actions import SetStatic
from radio.session.events import Begin, Typed
from radio.session.lines import Line
from radio.session.narrator import FAINT, static_level
from radio.session.programme import (
    Aside,
    ProgrammeEvent,
    Quiet,
    Reached,
    Requests,
    Speak,
    Utterance,
    View,
)
from radio.session.script import Script
from radio.session.voices import Voices


class VoicedEvening(Evening):
    voices: Voices

    def __init__(
        self, script: Script, saved: Saved, *more: Any, voices: Voices, live: bool, **how: Any
    ) -> None:
        """A `live` game has people at its microphone, and is not typed or read from a file."""
        super().__init__(script, saved, *more, **how)
        self.voices, self._live = voices, live
        self._sound_off: SoundOff | None = None
        self._speech: Sequence[Line] = ()  # the whole of the last command's
        self._after_reading: Sequence[Line] = ()  # the Epilogue, while a winning trade is read
        self._hesitation = Hesitation()

    def verbs(self) -> Sequence[str]:
        if self._sound_off:
            return ("over", "out", "correction", *Trait.QUERY)
        if self.finished or not self._equipment.mic:
            return super().verbs()
        return [*super().verbs(), "new_operator", *["sound_off"] * self._can_sound_off()]

    def claims(self, heard: Heard, words: str) -> bool:
        return bool(self._sound_off and self._sound_off.claims(heard, words, self._equipment))

    def is_enrolling(self) -> bool:
        return self._sound_off is not None

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        self._equipment, sound_off = view.equipment, self._sound_off
        if sound_off:
            yield from sound_off.handle(event, view)
        # The end of a call is not the end of the speech that waits, whose place must stay saved.
        if not (sound_off and isinstance(event, Reached)):
            yield from super().handle(event, view)
        if isinstance(event, Begin) and self._live and view.equipment.prompter:
            key = "prompter_opens"
            yield Aside([] if key in self.script.pack.borrowed else [self.script.line(key)])
        if self._sound_off and self._sound_off.over:
            self._sound_off = None
            yield SetStatic(static_level(self._game.state))
        if isinstance(event, Reached) and self._reading_is_over(event):
            self._after_reading = ()
        if not (sound_off or self._sound_off):
            yield from self._watch(event, view)

    def _reading_is_over(self, reached: Reached) -> bool:
        return reached.beat is None or reached.beat.line in self._after_reading

    def _watch(self, event: ProgrammeEvent, view: View) -> Requests:
        """The silence is counted from the last thing that anybody said."""
        state = self._game.state
        match event:
            case Quiet() if reminder := self._hesitation.reminder(state, view):
                yield Aside(self._narrator.asides([reminder]))
                yield from self._hesitation.wait(state, view)
            case Reached(None) | Command() | Utterance() | Typed():
                yield from self._hesitation.wait(state, view)

    def _obey(self, command: Command, view: View) -> Requests:
        state, sound_off = self._game.state, self._sound_off
        match command.verb:
            case "sound_off":
                prompt = self._narrator.asides(bookkeeping.prompt(self._game))
                then = Speak([*self._unheard(self._speech), *prompt], self._speech)
                self._sound_off = SoundOff(
                    self.script, self.voices, state.company, then, asked=True
                )
                yield SetStatic(min(FAINT, static_level(state)))
                yield from self._sound_off.open([])
            case "over" | "out" if sound_off:
                yield from sound_off.skip()
            case "correction" if sound_off and sound_off.asked:
                yield from sound_off.skip()
            case "what_now" if sound_off:
                yield Aside([self.script.line("in_sound_off")])
            case "over" if self._after_reading:
                rest, self._after_reading = self._after_reading, ()
                yield Speak(rest, self._speech)
            case "what_now" if self._after_reading and "when_read" not in self.script.pack.borrowed:
                yield Aside([self.script.line("when_read")])
            case "what_now":
                helps = {
                    "sound_off": state.step == "rules" and not self.voices.players,
                    "new_operator": self.voices.unrecognised,
                }
                also = [verb for verb in self.verbs() if helps.get(verb)]
                yield Aside(self._narrator.what_now(self._game, also))
            case _:
                yield from super()._obey(command, view)

    def _speak(self, speech: Speak) -> Requests:
        self._sound_off, self._speech = None, speech.again or speech.lines
        self._hesitation.moved_on()
        lines, self._after_reading = epilogue.after_reading(speech.lines, self.script)
        if codes := self._due_to_sound_off():
            rules = [line.key for line in speech.lines].index("rules")
            then = Speak(speech.lines[rules:], [line for line in self._speech if line.cue])
            self._sound_off = SoundOff(self.script, self.voices, codes, then, asked=False)
            yield from self._sound_off.open(speech.lines[:rules])
        else:
            yield Speak(lines, self._speech)

    def _can_sound_off(self) -> bool:
        """With the prompter the calls would be in his own voice, and run into the answers."""
        state, equipment = self._game.state, self._equipment
        busy = state.confirming or state.partner or state.step == "roll_call"
        return (
            state.phase in ("rules", "reception")
            and equipment.mic
            and not (busy or equipment.prompter)
        )

    def _due_to_sound_off(self) -> list[str]:
        """Those who have not answered, from the March's halt until the rules have begun."""
        saved, state = self._saved, self._game.state
        halted = saved.place and saved.played[-1].cues[saved.place[0] :][:1] == [Say("march_halts")]
        whole_evening = self._live and state.table.start == "briefing"
        translated = "sound_off_call" not in self.script.pack.borrowed
        if halted and whole_evening and translated and self._can_sound_off():
            return [code for code in state.company if code not in self.voices.players]
        return []
