"""`radio practice retell`: hear a story, tell it back, and learn how it went."""

import math
from collections.abc import Callable, Sequence

from radio.game import Command
from radio.heard import Heard
from radio.mode import Mode
from radio.packs import Story
from radio.programmes.practice.coverage import left_out
from radio.programmes.recordings import kept
from radio.session.actions import Hold, Report, Work
from radio.session.events import Begin, Done
from radio.session.lines import Line
from radio.session.programme import (
    Await,
    Handled,
    Programme,
    ProgrammeEvent,
    Quiet,
    Requests,
    Speak,
    Utterance,
    View,
)
from radio.session.script import Script

FINISHED = 12.0  # seconds of silence that end a telling
LONGEST = 600.0
SLOW, QUICK = 115, 165  # words a minute


class Retelling(Programme):
    """His telling is held in memory until it is transcribed, and is never stored."""

    def __init__(
        self, script: Script, story: Story, transcribe: Callable[[Sequence[Heard]], str]
    ) -> None:
        self.script, self._story, self._transcribe = script, story, transcribe
        self._telling: list[Heard] = []
        self._seconds = self._paused = 0.0
        self._stopped: float | None = None

    def verbs(self) -> Sequence[str]:
        return () if self.finished else ("over", "out", "skip_story", "what_now")

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        story, telling = self._story, self._telling
        # A file cannot have the machine's voice in it, nor wait for the machine to finish.
        his_turn = view.quiet_since < math.inf or not view.equipment.realtime
        match event:
            case Done(_, result):
                yield from self._verdict(*result())
            case _ if self.finished:
                pass
            case Begin():
                yield Report("story", {"id": story.id, "title": story.title})
                yield self._brief(
                    self.script.title(story), self.script.story(story), Line(silence=1.5)
                )
                yield Await(math.inf)
                yield Hold(LONGEST)  # he may tell it all without a pause
            case Command("skip_story" | "what_now"):
                yield self._brief()
            case Command("over") if not (view.script_done or telling):
                yield self._brief()
            case Command() | Quiet():
                yield from self._finish()
            case Handled(_, knobs) if knobs.mode is not Mode.RUNNING:
                yield Hold(0.0)
                if telling:
                    self._stopped = self._stopped or view.now
            case Handled():
                yield Hold(LONGEST)
                if self._stopped:  # the pause is no part of the telling
                    self._paused, self._stopped = self._paused + view.now - self._stopped, None
            case Utterance(heard) if his_turn and not event.obeyed:
                telling.append(kept(heard))
                self._seconds = heard.end - telling[0].start - self._paused
                yield from self._finish() if self._seconds > LONGEST else [Await(FINISHED)]

    def _brief(self, *first: Line) -> Speak:
        cues = self.script.cues(self._story) if self._story.cues else []
        return Speak([*first, *cues, self.script.line("retell_begin")])

    def _finish(self) -> Requests:
        self.finished = True
        yield Speak([])
        yield Hold(0.0)
        yield Work("assess", self._assess)

    def _assess(self) -> tuple[str, list[str]]:
        """Runs on another thread, once nothing more is added to the telling."""
        telling, self._telling = self._telling, []
        text = self._transcribe(telling) if telling else ""
        return text, left_out(self._story, self.script.pack.stories.values(), text)

    def _verdict(self, text: str, missing: list[str]) -> Requests:
        line, seconds = self.script.line, self._seconds
        if not text.split():
            yield Speak([line("retell_nothing")])
            return
        pace = round(60 * len(text.split()) / seconds)
        fields = {"seconds": round(seconds, 1), "words_a_minute": pace}
        yield Report("retold", {**fields, "left_out": missing, "text": text})
        advice = "retell_slow" if pace < SLOW else "retell_quick" if pace > QUICK else "retell_good"
        lines = [line("retell_time", seconds=round(seconds), pace=pace), line(advice)]
        lines += [line("retell_left_out", cue=cue.rstrip(".")) for cue in missing]
        if self._story.cues and not missing:
            lines.append(line("retell_complete"))
        yield Speak(lines)
