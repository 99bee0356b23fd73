"""The demo's synthetic operator: a rig whose microphone carries a rendered voice."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from queue import SimpleQueue

import numpy as np

from radio.journal import Options, resume
from radio.journal.kit import KitChoice
from radio.kit.deal import dealt_names
from radio.packs import Pack
from radio.programmes.demo import Demo, abridged, table_for
from radio.runtime.config import Config
from radio.runtime.display import Screen
from radio.runtime.station import Station
from radio.screen_words import _
from radio.session.actions import Note
from radio.session.script import Script
from radio.sound import MIC_RATE, RATE, Rig, Tick, Wiring, open_rig
from radio.sound.resample import Resampler
from radio.sound.rig import TICK, Role
from radio.sound.samples import Samples, zeros
from radio.speaking import Speech
from radio.speaking.renderer import Renderer, open_renderer


def run_demo(config: Config, screen: Screen, pack: Pack, seed: int) -> None:
    pack, table, folder = abridged(pack), table_for(pack), config.record

    def with_operator(wiring: Wiring) -> Rig:
        nonlocal folder
        rig = open_rig(wiring)
        if not (rig.room or wiring.mute):
            rig.close()
            names = (Path("radio-demo" if n == 1 else f"radio-demo-{n}") for n in count(1))
            folder = next(name for name in names if not name.exists())
            screen.show(Note(_("There is no sound card, so the demo goes to an audio file.")))
            rig = open_rig(replace(wiring, record=folder))
        return StandIn(rig)

    with Station(config, screen, stand_in=with_operator) as station, ExitStack() as stack:
        assert isinstance(station.rig, StandIn)
        station.load(pack)
        renderer = open_renderer(station.voice, pack.pronounce, pack.language, steady=True)
        stack.enter_context(renderer)
        # It takes no printed kit, whose secrets it would give away.
        no_kit = KitChoice(spare_names=dealt_names(pack, table.codes, seed))
        saved = resume.start(table, seed, Options(), no_kit, pack, keep=False).saved
        say = partial(station.rig.say, renderer)
        station.run(Demo(Script(pack, table.codes, seed), saved, say))
        if folder and station.rig.room:
            station.note(_("The demo is in {file}.", file=(folder / "room.wav").resolve()))


class StandIn(Rig):
    """A rig with a synthetic operator at its microphone. What he says is played to the room too."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self.room, self.headset, self.has_mic = rig.room, rig.headset, True
        self.realtime = rig.realtime and rig.room is not None
        self._ticks = self._sent = 0
        self._takes: SimpleQueue[Samples] = SimpleQueue()
        self._saying = zeros(0)

    @property
    def now(self) -> float:
        return self._rig.now if self.room else self._ticks * TICK

    def say(self, renderer: Renderer, text: str, speed: float) -> float:
        """Speak in the headset's voice, from any thread, and return how many seconds it takes."""
        self._takes.put(take := renderer.render(Speech(text, "headset", speed=speed)).result())
        return len(take) / RATE

    def working(self, device: Role) -> bool:
        return device == "mic" or self._rig.working(device)

    def tick(self, hold: bool = False) -> Tick:
        self._ticks += 1
        notices = self._rig.tick().notices if self.room else ()
        if not self._takes.empty():
            take = self._takes.get()
            if self.room:
                self.room.play(take)
            # The resampler holds back its last samples.
            self._saying = Resampler(RATE, MIC_RATE)(np.pad(take, (0, RATE // 10)))
        mic = zeros(round(self.now * MIC_RATE) - self._sent)
        self._sent += len(mic)
        said, self._saying = self._saying[: len(mic)], self._saying[len(mic) :]
        mic[: len(said)] = said
        return Tick(mic, None, notices)

    def close(self) -> None:
        self._rig.close()
