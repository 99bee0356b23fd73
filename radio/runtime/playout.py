"""Carries out the actions that make a sound, and tells how far each beat has come."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING

from radio.errors import RadioError
from radio.runtime.speech_of import speech_of
from radio.screen_words import _
from radio.session import actions as a
from radio.session.events import Playing
from radio.session.lines import Beat, Channel
from radio.sound import RATE, Mixer, Rig
from radio.sound.samples import Samples, gain, zeros
from radio.speaking import Speech

if TYPE_CHECKING:
    from radio.speaking.renderer import Renderer

SQUELCH = 0.2  # seconds, which is a little more than the squelch lasts
LATE = 0.3  # seconds after which the room hears static, while it waits for a sentence
QUIETLY = gain(-4)  # for telling the room how to end a stop, against other aids


@dataclass
class _Sent:
    beat: Beat
    cover: float  # the static that it may wait under
    due: float
    words_end: float | None = None  # when its words end; None until it has started


class Playout:
    def __init__(
        self, rig: Rig, renderer: "Renderer | None", tell: Callable[[a.Note | a.Log], None]
    ) -> None:
        self._rig, self._renderer, self._tell = rig, renderer, tell
        self._sent: dict[int, _Sent] = {}
        self._rendering: dict[Speech, Future[Samples]] = {}
        self._noted: set[str] = set()
        self._on_air, self._speed = False, 1.0
        self._static = self._cover = 0.0  # what the session has set, and the least for now

    @property
    def busy(self) -> bool:
        return any(mixer.busy for mixer in (self._rig.room, self._rig.headset) if mixer)

    def sounding(self) -> list[Beat]:
        """The beats whose words are being played now."""
        now = self._rig.now
        return [s.beat for s in self._sent.values() if s.words_end and now < s.words_end]

    def perform(self, action: a.Sounding) -> None:
        room = self._rig.room
        match action:
            case a.Play(ticket, beat, cover):
                self._sent[ticket] = _Sent(beat, cover, self._rig.now)
            case a.Cancel(ticket) if sent := self._sent.pop(ticket, None):
                if sent.words_end is not None and (mixer := self._mixer(sent.beat.channel)):
                    mixer.stop_speech()
            case a.Silence():
                self._on_air, self._static, self._cover = False, 0.0, 0.0
                for mixer in filter(None, (room, self._rig.headset)):
                    mixer.silence()
            case a.OffAir() if room and self._on_air:
                self._on_air = False
                room.effect("squelch_close")
            case a.PlayTone(tone, channel) if mixer := self._mixer(channel):
                mixer.tone(tone)
            case a.SetStatic(level, fade) if room:
                self._static = level
                room.static(max(level, self._cover), fade)
            case a.SetAir(air) if room:
                room.air(air)
            case a.SetVolume(decibels, channel) if mixer := self._mixer(channel):
                mixer.volume = decibels
            case a.SetSpeed(speed):
                self._speed = speed
            case a.Prepare(soon, later, guesses) if self._renderer:
                wanted = self._speeches(soon)
                for speech in self._rendering.keys() - wanted:
                    self._rendering.pop(speech).cancel()
                for speech in wanted:
                    self._render(self._renderer, speech)
                self._renderer.prepare(self._speeches(later), self._speeches(guesses))

    def progress(self) -> Playing | None:
        """Return the next start or end of a beat that has not yet been reported."""
        for notice in self._renderer.notices() if self._renderer else ():
            self._note(notice)
        self._cover_a_wait()
        for ticket, sent in self._sent.items():
            channel, mixer = sent.beat.channel, self._mixer(sent.beat.channel)
            if sent.words_end is None:
                if event := self._start(ticket, sent.beat, mixer):
                    sent.words_end = self._rig.now + event.seconds
                    return event
            # A lost device falls silent too, but is marked as lost first, so silence is checked
            # first.
            elif not (channel and mixer) or (not mixer.speaking and self._rig.working(channel)):
                del self._sent[ticket]
                return Playing(ticket, "ended")
        return None

    def _cover_a_wait(self) -> None:
        """Bring up the static while a sentence is being rendered, so that the set seems alive."""
        waiting = (sent for sent in self._sent.values() if sent.words_end is None)
        cover = max((one.cover for one in waiting if self._rig.now > one.due + LATE), default=0.0)
        before, self._cover = max(self._static, self._cover), cover
        if self._rig.room and max(self._static, cover) != before:
            self._rig.room.static(max(self._static, cover), LATE)

    def _start(self, ticket: int, beat: Beat, mixer: Mixer | None) -> Playing | None:
        samples, lead = zeros(0), 0.0
        if mixer and beat.text and self._renderer:
            future = self._render(self._renderer, speech := speech_of(beat, self._speed))
            if self._rig.realtime and not future.done():  # a recording's clock can simply wait
                return None
            del self._rendering[speech]
            try:
                samples = future.result()
            except Exception as error:  # the caption will have to do
                self._note(
                    str(error) if isinstance(error, RadioError) else _("A line was not spoken.")
                )
                self._tell(a.Log(error))
                if beat.recorded:
                    return Playing(ticket, "unplayable")
            if beat.channel == "room" and beat.line.way_out:
                samples = samples * QUIETLY
            elif beat.soft:  # it is no part of the broadcast
                if self._on_air:
                    mixer.effect("squelch_close")
                    self._on_air, lead = False, SQUELCH
            elif beat.channel == "room":
                keyed = self._renderer.squelch and not speech.echo  # the Name comes out of silence
                if keyed and not self._on_air:
                    mixer.effect("squelch_open")
                    lead = SQUELCH
                self._on_air = keyed
        if mixer and (effect := beat.line.effect) and effect != "static_dies":
            if effect == "set_dies":
                self._on_air = False  # no squelch closes on a dead set
            mixer.effect(effect)
        if mixer:
            mixer.play(samples, beat.pause / self._speed if beat.text else beat.pause)
        return Playing(ticket, "started", lead + len(samples) / RATE)

    def _render(self, renderer: "Renderer", speech: Speech) -> Future[Samples]:
        if speech not in self._rendering:
            self._rendering[speech] = renderer.render(speech)
        return self._rendering[speech]

    def _note(self, text: str) -> None:
        if text not in self._noted:
            self._noted.add(text)
            self._tell(a.Note(text))

    def _speeches(self, beats: Iterable[Beat]) -> list[Speech]:
        spoken = (beat for beat in beats if beat.text and self._mixer(beat.channel))
        return list(dict.fromkeys(speech_of(beat, self._speed) for beat in spoken))

    def _mixer(self, channel: Channel | None) -> Mixer | None:
        return {"room": self._rig.room, "headset": self._rig.headset, None: None}[channel]
