"""Carries out the actions that make a sound, and tells how far each beat has come."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING

from radio.errors import RadioError
from radio.session import actions as a
from radio.session.events import Playing
from radio.session.lines import Beat, Channel
from radio.sound import RATE, Mixer, Rig
from radio.sound.samples import Samples, gain, zeros
from radio.speaking import Speech

if TYPE_CHECKING:
    from radio.speaking.renderer import Renderer

SQUELCH = 0.2  # seconds, which is a little more than the squelch lasts
QUIETLY = gain(-4)  # for telling the room how to end a stop, against other aids


@dataclass
class _Sent:
    beat: Beat
    words_end: float | None = None  # when its words end; None until it has started


class Playout:
    def __init__(
        self, rig: Rig, renderer: "Renderer | None", tell: Callable[[a.Note | a.Log], None]
    ) -> None:
        self._rig, self._renderer, self._tell = rig, renderer, tell
        self._sent: dict[int, _Sent] = {}
        self._rendering: dict[Speech, Future[Samples]] = {}
        self._noted: set[str] = set()
        self._on_air = False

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
            case a.Play(ticket, beat):
                self._sent[ticket] = _Sent(beat)
            case a.Cancel(ticket) if sent := self._sent.pop(ticket, None):
                if sent.words_end is not None and (mixer := self._mixer(sent.beat.channel)):
                    mixer.stop_speech()
            case a.Silence():
                self._on_air = False
                for mixer in filter(None, (room, self._rig.headset)):
                    mixer.silence()
            case a.OffAir() if room and self._on_air:
                self._on_air = False
                room.effect("squelch_close")
            case a.PlayTone(tone, channel) if mixer := self._mixer(channel):
                mixer.tone(tone)
            case a.SetStatic(level, fade) if room:
                room.static(level, fade)
            case a.SetAir(air) if room:
                room.air(air)
            case a.SetVolume(decibels, channel) if mixer := self._mixer(channel):
                mixer.volume = decibels
            case a.Prepare(soon, later) if self._renderer:
                wanted = self._speeches(soon)
                for speech in self._rendering.keys() - wanted:
                    self._rendering.pop(speech).cancel()
                for speech in wanted:
                    self._render(self._renderer, speech)
                self._renderer.prepare(self._speeches(later))

    def progress(self) -> Playing | None:
        """Return the next start or end of a beat that has not yet been reported."""
        for notice in self._renderer.notices() if self._renderer else ():
            self._note(notice)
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

    def _start(self, ticket: int, beat: Beat, mixer: Mixer | None) -> Playing | None:
        samples, lead = zeros(0), 0.0
        if mixer and beat.text and self._renderer:
            future = self._render(self._renderer, speech := _speech(beat))
            if self._rig.realtime and not future.done():  # a recording's clock can simply wait
                return None
            del self._rendering[speech]
            try:
                samples = future.result()
            except Exception as error:  # the caption will have to do
                self._note(
                    str(error) if isinstance(error, RadioError) else "A line was not spoken."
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
            mixer.play(samples, beat.pause)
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
        return list(dict.fromkeys(_speech(b) for b in beats if b.text and self._mixer(b.channel)))

    def _mixer(self, channel: Channel | None) -> Mixer | None:
        return {"room": self._rig.room, "headset": self._rig.headset, None: None}[channel]


def _speech(beat: Beat) -> Speech:
    line, channel = beat.line, beat.channel or "room"
    if beat.repeated:
        return Speech(beat.text, channel, speed=line.speed)
    recording = line.recording if beat.recorded else None
    voice = "aid" if beat.soft else channel
    return Speech(beat.text, voice, line.pace, line.speed, recording=recording, echo=line.echo)
