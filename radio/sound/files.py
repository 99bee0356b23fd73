"""Files in place of the microphone and the outputs, and the rig that runs on them alone."""

import wave
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path

import numpy as np

from radio.errors import explained
from radio.screen_words import _
from radio.sound.mixer import Mixer
from radio.sound.resample import Resampler
from radio.sound.rig import TICK, Rig, Tick
from radio.sound.samples import MIC_RATE, RATE, Samples, zeros

BLOCK = round(TICK * MIC_RATE)


class FileInput:
    """An audio file, handed out a tick at a time."""

    def __init__(self, path: Path) -> None:
        from radio.sound.audiofile import read_audio  # its decoder is slow to import

        self.ended = False
        self._blocks = read_audio(path, MIC_RATE)
        self._ready = next(self._blocks, zeros(0))  # a bad file is refused before the game starts

    def take(self) -> Samples:
        while len(self._ready) < BLOCK and (block := next(self._blocks, None)) is not None:
            self._ready = np.concatenate((self._ready, block))
        taken, self._ready = self._ready[:BLOCK], self._ready[BLOCK:]
        self.ended = not len(taken)
        return taken


class Recorder:
    """Writes the room, and the headset if there is one, to WAV files of equal length."""

    def __init__(self, folder: Path, headset: bool, realtime: bool) -> None:
        """Open the files. In `realtime` the sound waits in memory if the disk is slow."""
        self._realtime = realtime
        self.room = Mixer()
        self.headset = Mixer() if headset else None
        self._mixers = [mixer for mixer in (self.room, self.headset) if mixer]
        self._folder = folder
        self._unsaved: list[list[Samples]] = []
        self._tracks: list[wave.Wave_write] = []
        with self._explained(), ExitStack() as files:
            folder.mkdir(parents=True, exist_ok=True)
            for name in ("room.wav", "headset.wav")[: len(self._mixers)]:
                file = files.enter_context((folder / name).open("wb", buffering=0))
                track = files.enter_context(wave.open(file, "wb"))
                track.setparams((1, 2, RATE, 0, "NONE", ""))
                track.writeframes(b"")
                self._tracks.append(track)
            self._files = files.pop_all()
        self._writer = ThreadPoolExecutor(1, "sound: recorder")
        self._saving = self._writer.submit(self._save, [])

    def advance(self) -> Samples:
        """Record one tick, and give the room's part of it."""
        blocks = [mixer.render(round(TICK * RATE)) for mixer in self._mixers]
        self._unsaved.append(blocks)
        if len(self._unsaved) * TICK >= 0.5 and self._saving.done():
            self._hand_over()
            if not self._realtime:
                self._saving.result()
        return blocks[0]

    def close(self) -> None:
        try:
            self._hand_over()
            self._saving.result()
        finally:
            self._writer.shutdown()
            with suppress(OSError):  # whatever it is, saving has just reported it
                self._files.close()

    def _hand_over(self) -> None:
        self._saving.result()  # this raises any error from the previous write
        self._saving, self._unsaved = self._writer.submit(self._save, self._unsaved), []

    def _save(self, unsaved: list[list[Samples]]) -> None:
        """Write the sound and then the headers, so that after a crash none claims too much."""
        if not unsaved:
            return
        with self._explained():
            for track, sound in zip(self._tracks, np.hstack(unsaved), strict=True):
                track.writeframesraw(np.rint(sound * 32767).astype(np.int16).tobytes())
            for track in self._tracks:
                track.writeframes(b"")

    def _explained(self) -> AbstractContextManager[None]:
        return explained(
            _("Cannot record to {folder}", folder=self._folder), _("give --record another folder")
        )


class FileRig(Rig):
    """A rig that runs on files. Its time passes only in `tick`, as fast as that is called."""

    realtime = False

    def __init__(self, file_input: FileInput | None, recorder: Recorder | None) -> None:
        self.has_mic = file_input is not None
        self.room = recorder.room if recorder else None
        self.headset = recorder.headset if recorder else None
        self._file_input, self._recorder = file_input, recorder
        self._to_mic_rate = Resampler(RATE, MIC_RATE)
        self._played = zeros(0)
        self._ticks = 0

    @property
    def now(self) -> float:
        return self._ticks * TICK

    def tick(self, hold: bool = False) -> Tick:
        self._ticks += 1
        mic = self._file_input.take() if self._file_input else zeros(0)
        played = None
        if self._recorder:
            # The recording stays a tick ahead, which covers the resampler's delay.
            while len(self._played) < BLOCK:
                room = self._to_mic_rate(self._recorder.advance())
                self._played = np.concatenate((self._played, room))
            played, self._played = self._played[: len(mic)], self._played[BLOCK:]
        return Tick(mic, played, ended=bool(self._file_input and self._file_input.ended))

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()
