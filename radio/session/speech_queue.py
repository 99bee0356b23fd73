"""What is being said, and what comes next.

The script is said in order. Asides and notices go ahead of it: in the headset while the room's
story runs on, or else between sentences, or by interrupting one that then starts again. A notice
outlasts commands and stops, until it has been said.
"""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from radio.session.actions import Cancel, Note, Prepare
from radio.session.events import Playing
from radio.session.lines import Beat, Line
from radio.session.output import Output
from radio.session.prompter import Prompter

FRESH = 5.0  # seconds after an answer in which "say again" means that, though a story runs on


@dataclass(eq=False)
class _Lane:
    beats: deque[Beat] = field(default_factory=deque)
    ticket: int | None = None  # of the first beat, once it has been sent
    started: bool = False
    ended: bool = False
    words_end: float = -math.inf
    previous: Beat | None = None  # the last words that were finished

    @property
    def playing(self) -> Beat | None:
        return self.beats[0] if self.ticket else None


class SpeechQueue:
    def __init__(self, output: Output, prompter: Prompter) -> None:
        self._output, self._prompter = output, prompter
        self._lanes = self._aside, self._notices, self._script = _Lane(), _Lane(), _Lane()
        self._last: Sequence[Line] = ()
        self._answer: Sequence[Line] = ()
        self._held: list[Line] = []  # for a headset that is lost
        self._likely: Sequence[Beat] = ()
        self._replan = False

    @property
    def busy(self) -> bool:
        """Whether anything is still to be said that is not waiting on a person or a device."""
        return any(
            lane.ticket and not (lane.ended and self._prompter.listening) for lane in self._lanes
        )

    @property
    def finished(self) -> bool:
        return not self._script.beats

    @property
    def prompting(self) -> bool:
        return self._script.started and self._script.beats[0].repeated

    @property
    def due(self) -> float:
        return self._prompter.due if self._script.ended and self.prompting else math.inf

    def over_the_room(self, now: float) -> bool:
        """Whether the set is speaking in the room at this moment."""
        sounding = (lane for lane in self._lanes if lane.started and now < lane.words_end)
        return any(lane.beats[0].channel == "room" for lane in sounding)

    def say(self, lines: Sequence[Line], again: Sequence[Line] = ()) -> None:
        self._replace(self._aside, ())
        self._replace(self._script, lines)
        self._last, self._answer, self._held = again or lines, (), []

    def answer(self, lines: Sequence[Line]) -> None:
        """Say an aside that the operator asked for, at once and in place of any other."""
        if any(map(self._output.equipment.channel, lines)):
            self._replace(self._aside, ())
            self._answer = lines if self._output.running else self._answer
        self._interrupt(lines)
        self.hint(lines)

    def hint(self, lines: Sequence[Line]) -> None:
        """Say an aside at the end of the present sentence."""
        self._add(self._aside, lines)

    def notify(self, line: Line, *, outdates: str) -> None:
        """Tell of trouble, in place of any unsaid notice whose key starts with `outdates`."""
        self._interrupt([line])
        beats = self._notices.beats
        if beats and beats[0].line.key.startswith(outdates):
            self._rewind(self._notices)
        self._notices.beats = deque(b for b in beats if not b.line.key.startswith(outdates))
        self._add(self._notices, [line])

    def again(self, now: float) -> None:
        """Repeat the last answer, phrase or sentence; or, once it is all said, the whole script."""
        script = self._script
        fresh = self._aside.beats or now - self._aside.words_end < FRESH
        if self._answer and (fresh or not script.beats):
            self.answer(self._answer)
        elif script.beats:
            self._rewind(script)
            # He took a moment to say it, so what he missed was most likely the sentence before.
            if script.previous and not script.beats[0].repeated:
                script.beats.appendleft(script.previous)
            script.previous = None
        else:
            self._add(script, [replace(line, skip=0) for line in self._last if line.text])

    def break_off(self) -> None:
        """Drop the asides and rewind to the start of the sentence, as the mode has changed."""
        self._replace(self._aside, ())
        for lane in self._lanes:
            self._rewind(lane)

    def lost(self, device: str) -> None:
        for lane in self._lanes:
            if lane.playing and lane.playing.channel == device:
                self._rewind(lane)
        if device == "headset":
            self._notices.beats = deque(replace(b, channel="room") for b in self._notices.beats)

    def next_phrase(self) -> None:
        self._rewind(self._script)
        self._script.beats[0] = Beat(Line(), None)  # which is over at once

    def foresee(self, beats: Sequence[Beat]) -> None:
        self._likely, self._replan = beats, True

    def progress(self, event: Playing, now: float) -> Beat | None:
        """Note that a beat has started or ended, and give the beat if it has started."""
        lane = next((lane for lane in self._lanes if lane.ticket == event.ticket), None)
        if lane is None:
            return None  # it has been cancelled since
        beat = lane.beats[0]
        if event.what == "started":
            lane.started, lane.words_end, self._replan = True, now + event.seconds, True
            if beat.repeated:
                self._prompter.feed(beat.text, now, event.seconds)
            return beat
        if event.what == "ended":
            lane.ended = True
        else:  # the voice stands in for the recording
            self._rewind(lane)
            lane.beats.popleft()
            spoken = self._output.equipment.beats(replace(beat.line, recording=None))
            lane.beats.extendleft(reversed(spoken))
        return None

    def advance(self, now: float) -> bool:
        """Start whatever can start. True if the script has just run out."""
        had_script = not self.finished
        if self._held and self._output.running and self._output.private:
            self.hint(self._held)
            self._held = []
        for lane in self._lanes:
            if lane.ended and not (lane.beats[0].repeated and now < self._prompter.due):
                beat, lane.ticket = lane.beats[0], None
                lane.previous = beat if beat.text and beat.channel else lane.previous
                self._rewind(lane)
                lane.beats.popleft()
        for lane in self._lanes:
            self._start(lane)
        if not any(lane.beats and lane.beats[0].channel == "room" for lane in self._lanes):
            self._output.off_air()
        if self._replan and self._output.equipment.audible:
            soon = [beat for lane in self._lanes for beat in islice(lane.beats, lane.started, 2)]
            unsaid = [beat for lane in self._lanes for beat in lane.beats]
            self._output.emit(Prepare(soon, unsaid, self._likely))
        self._replan = False
        if had_script and self.finished and not self._aside.beats:
            self._answer = ()
        return had_script and self.finished

    def _start(self, lane: _Lane) -> None:
        while lane.beats and not lane.ticket and self._goes_stale(lane, beat := lane.beats[0]):
            lane.beats.popleft()
            is_held = any(beat.line is one for one in self._held)
            if beat.channel == "headset" and not (beat.line.way_out or is_held):
                self._held.append(beat.line)
            self._output.emit(Note(beat.text))
        if lane.beats and not lane.ticket:
            ahead = self._lanes[: self._lanes.index(lane)]
            taken = [beat for other in ahead for beat in other.beats if self._output.can_play(beat)]
            taken += [other.playing for other in self._lanes if other.playing]
            if all(beat.channel != lane.beats[0].channel for beat in taken):
                lane.ticket = self._output.play(lane.beats[0])

    def _goes_stale(self, lane: _Lane, beat: Beat) -> bool:
        """Whether a beat for a lost device is dropped. The fiction and notices wait for it."""
        fiction = lane is self._script and (beat.channel == "room" or beat.repeated)
        waits = fiction or lane is self._notices or not (self._output.running or beat.line.way_out)
        return beat.channel in self._output.lost and not waits

    def _interrupt(self, lines: Sequence[Line]) -> None:
        channels = set(map(self._output.equipment.channel, lines)) - {None}
        if (beat := self._script.playing) and beat.channel in channels:
            self._rewind(self._script)

    def _rewind(self, lane: _Lane) -> None:
        if lane.ticket:
            self._output.emit(Cancel(lane.ticket))
        if lane.started and lane.beats[0].repeated:
            self._prompter.end()
        lane.ticket, lane.started, lane.ended, self._replan = None, False, False, True

    def _replace(self, lane: _Lane, lines: Sequence[Line]) -> None:
        self._rewind(lane)
        lane.beats, lane.previous = deque(), None
        self._add(lane, lines)

    def _add(self, lane: _Lane, lines: Sequence[Line]) -> None:
        lane.beats.extend(beat for line in lines for beat in self._output.equipment.beats(line))
        self._replan = True
