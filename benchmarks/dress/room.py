"""The room at the microphone: noise, the loudspeaker's echo, and what can be heard of the set."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from benchmarks.dress.acoustics import Echo, across, at_level
from benchmarks.dress.notes import Notes
from benchmarks.dress.words import COMPANY, called
from benchmarks.hearing.voices import Voices
from radio.runtime.display import Display
from radio.session.actions import Report, Shown
from radio.sound import MIC_RATE, RATE, Mixer, Tick
from radio.sound.audiofile import read_audio
from radio.sound.files import BLOCK, FileRig
from radio.sound.rig import TICK
from radio.sound.samples import Samples, zeros

NOISE = -42.0  # dBFS
# The set's lines that begin a wait and ask for nothing.
_UNASKED = {
    **dict.fromkeys(("camaraderie", "scapegoat_mocked"), "acting"),
    **dict.fromkeys(("propose_goal", "propose_last_transmission", "propose_gets_it"), "proposal"),
    **dict.fromkeys(("transmission_opens", "reception_opens", "reception_first"), "listening"),
    **dict.fromkeys(("crawl_opens", "turn_lapses", "scapegoat_unanswered"), "listening"),
    "offers_unanswered": "unanswered",
    **{"questions": "story", "nudge_vote": "vote", "away_holds": "held"},
}

Sound = Iterator[Samples]


def load(path: Path) -> Samples:
    return np.concatenate(list(read_audio(path)))


class Speakers:
    """Outputs that are played and not kept."""

    def __init__(self) -> None:
        self.room, self.headset = Mixer(), Mixer()

    def advance(self) -> Samples:
        self.headset.render(round(TICK * RATE))
        return self.room.render(round(TICK * RATE))

    def close(self) -> None:
        pass


class Room(FileRig, Display):
    """It is the display too, because people hear whether they were obeyed."""

    def __init__(self, notes: Notes, measure: Callable[[], int]) -> None:
        self.ended = False
        self.sound: Sound = iter(())
        self.heard: list[str] = []
        self.causes: dict[str, str] = {}  # what had just been said when each of those was heard
        self.refused, self.asked, self.answered = False, "", False
        self.latest = ""  # the last thing that anybody said
        self.called = ""  # a Code, in the sound-off or for his turn
        self.moment, self.moments = "", 0  # what the set is waiting for, and a count of its waits
        self._notes, self._measure, self._speakers = notes, measure, Speakers()
        self._voices = Voices("report", notes.cache)
        self._noise = at_level(load(notes.noise), NOISE)
        self._echo = Echo(notes.places["loudspeaker"], notes.place)
        self._began = notes.seconds
        super().__init__(self, self._speakers)

    def take(self) -> Samples:
        block = next(self.sound, None)
        self.ended = block is None
        return zeros(0) if block is None else block

    def tick(self, hold: bool = False) -> Tick:
        tick = super().tick()
        if tick.ended or tick.played is None:
            return tick
        self._notes.seconds = self._began + self.now
        if self._ticks % round(300 / TICK) == 0:
            self.measure()
        start = self._ticks * BLOCK % (len(self._noise) - BLOCK)
        mic = tick.mic + self._noise[start : start + BLOCK]
        return Tick(mic + self._echo(tick.played), tick.played)

    def show(self, item: Shown, t: float) -> None:
        match item:
            case Report("heard", fields) if fields["text"] in COMPANY and self.moment == "vote":
                self._notes.doubts += 1  # it only asks whether he gets it
            case Report("heard", fields):
                self.heard.append(fields["text"])
                self.causes[fields["text"]] = self.latest
            case Report("state", fields):
                self._notes.state = fields
            case Report("doubt", fields):
                self._notes.doubts += 1
                self.asked = fields["text"] if fields["asked"] else ""
            case Report("said", fields):
                self._said(fields["line"], fields["text"])
            case Report("refused"):
                self.refused = True
            case Report("question"):
                self.answered = True

    def measure(self) -> None:
        self._notes.memory.append((self._notes.seconds, self.awards, self._measure()))
        self.tell(f"{self.awards} of {len(self._notes.rounds)} Mementos")

    def tell(self, news: str) -> None:
        print(f"minute {self._notes.seconds / 60:.1f}: {news}", file=sys.stderr, flush=True)

    @property
    def awards(self) -> int:
        return sum(map(len, self._notes.state["hands"].values()))  # type: ignore[attr-defined]

    def say(self, who: str, words: str, decibels: float, pace: float = 1.0) -> Sound:
        sound = self._voices.say(called(words), self._notes.voices[who], pace)
        return self._play(who, words, sound, decibels)

    def read_aloud(self, who: str, recording: Path, decibels: float) -> Sound:
        return self._play(who, recording.name, load(recording), decibels)

    def _play(self, who: str, name: str, sound: Samples, decibels: float) -> Sound:
        self.latest = f"{name} from {who}"
        return _blocks(across(self._notes.places[who], sound, decibels))

    def quiet(self, seconds: float) -> Sound:
        return _blocks(zeros(round(seconds * MIC_RATE)))

    def until_the_set_is_quiet(self) -> Sound:
        since = self.now
        while self.now - since < 0.8:
            if self._speakers.room.speaking or self._speakers.headset.speaking:
                since = self.now
            yield zeros(BLOCK)

    def _said(self, key: str, text: str) -> None:
        named = next((code for code in COMPANY if code in text.lower()), "")
        moment = key.partition("_host_")[2] or _UNASKED.get(key)
        if key in ("sound_off_call", "sound_off_again") or moment == "turns":
            self.called = named or self.called
        if moment:
            self.moment, self.moments = moment, self.moments + 1
        elif key == "resumed" and self._notes.evening == "operator":
            self._notes.picked_up = True


def _blocks(sound: Samples) -> Sound:
    return iter(np.pad(sound, (0, -len(sound) % BLOCK)).reshape(-1, BLOCK))
