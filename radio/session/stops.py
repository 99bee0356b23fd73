"""Stopping and starting the set, and telling the operator how a stop is ended."""

from collections.abc import Callable
from dataclasses import replace

from radio.game import Command
from radio.language.verbs import Trait
from radio.mode import Mode
from radio.session.actions import Note
from radio.session.output import Output
from radio.session.programme import Aside, Handled, Programme, Requests, View
from radio.session.speech_queue import SpeechQueue
from radio.text.sentences import plain

MODES = {"cut": Mode.CUT, "stand_by": Mode.STANDING_BY, "resume": Mode.RUNNING}
# Seconds between reminders in a stop. Each wait is twice the last, so a long talk is not nagged.
SOONEST, LATEST = 15.0, 120.0
LONG_SILENCE = 5.0  # seconds, after which a word may well be meant for the set


class Stops:
    def __init__(
        self, programme: Programme, output: Output, queue: SpeechQueue, view: Callable[[], View]
    ) -> None:
        self._programme, self._script, self._view = programme, programme.script, view
        self._output, self._queue = output, queue
        self._reminded = self._patience = self._talked = 0.0
        self._deaf = False  # the stop is the set's own, for want of a microphone

    def is_called_by(self, verb: str) -> bool:
        """Whether the verb stops the set. The sound check takes "cut cut" as a word to practise."""
        if not self._output.running:
            return verb == "cut"
        return verb in Trait.STOP and verb not in self._programme.verbs()

    def obey(self, verb: str) -> None:
        """Change to the mode that the verb asks for. A safety stop never becomes a mere break."""
        mode = self._output.knobs.mode
        if MODES[verb] is not mode and (mode, verb) != (Mode.CUT, "stand_by"):
            self.set_mode(MODES[verb])

    def set_mode(self, mode: Mode) -> None:
        self._queue.break_off()
        self._output.turn(replace(self._output.knobs, mode=mode))
        self._patience, self._deaf = 0.0, False

    def pause_for_the_microphone(self, key: str) -> Requests:
        """Stand by, since nobody could be heard calling a stop. The line `key` says so."""
        self.set_mode(Mode.STANDING_BY)
        self._deaf = True
        yield from self._save_the_mode("stand_by")
        if self._deaf:  # unless a safety stop came while that was being saved
            yield Aside([replace(self._script.line(key), way_out=True)])

    def microphone_is_back(self) -> Requests:
        if self._deaf:
            self.set_mode(Mode.RUNNING)
            yield from self._save_the_mode("resume")

    def way_out(self, *, aloud: bool = True, asked: bool = False) -> Requests:
        """Tell him how to end a stop: on the screen or in the headset, or in the room if asked."""
        may_skip = self._output.knobs.mode is Mode.CUT and "skip_story" in self._programme.verbs()
        line = replace(self._script.line("stopped" if may_skip else "standing_by"), way_out=True)
        if aloud and (asked or self._output.private):
            yield Aside([replace(line, only=None if self._output.private else "room")])
        else:
            yield Note(plain(line.text))

    def hear_talk(self, start: float) -> Requests:
        """Talk in a stop may be the operator, who has forgotten the word, so he is reminded."""
        now = self._view().now
        if start - self._talked >= LONG_SILENCE:
            self._patience = min(self._patience, SOONEST)
        self._talked = now
        if self._output.private and not self._queue.busy and now >= self._reminded + self._patience:
            self._reminded, self._patience = now, min(2 * self._patience or SOONEST, LATEST)
            yield from self.way_out()

    def _save_the_mode(self, verb: str) -> Requests:
        yield from self._programme.handle(Handled(Command(verb), self._output.knobs), self._view())
