"""Runs the sound check, and does its slow jobs: trying every engine, and saving the results."""

import time
import wave
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from radio import models, settings
from radio.errors import RadioError, explained
from radio.heard import OPERATOR, Example
from radio.hearing import EARS, open_listener, sound_alike
from radio.programmes.sound_check.dialogue import Choices, SoundCheck
from radio.programmes.sound_check.drill import SLOWEST, Score, Take, commands_for, verbs_for
from radio.runtime import saved_voices
from radio.runtime.station import Station
from radio.runtime.vocabulary import unknown_words
from radio.screen_words import _
from radio.session.actions import Note, Rewire
from radio.session.guards import Guards, call_sign_prefix
from radio.session.script import Script
from radio.sound import MIC_RATE, Device
from radio.speaking.profiles import findable


class CheckBench:
    def __init__(
        self, station: Station, script: Script, codes: Sequence[str], keep: Path | None
    ) -> None:
        self._station, self._config = station, station.config
        self._script, self._codes, self._folder = script, codes, keep
        self._real = bool(station.rig.room) and not station.config.record

    def run(self, devices: Sequence[Device]) -> bool:
        return self._run(self._choices(devices))

    def run_short(self, outputs: Sequence[Device], *, ears: bool) -> None:
        """Run the short check before a game. It finds the headset among `outputs`, if any."""
        self._run(replace(self._choices(outputs), outputs=bool(outputs), ears=ears, short=True))

    def _choices(self, devices: Sequence[Device]) -> Choices:
        station, config, wiring = self._station, self._config, self._station.wiring
        headset = config.headset or ("" if config.no_headset else None)
        asks = self._real and not (config.listen or (config.room and headset is not None))
        found = sorted((d for d in devices if d.kind == "output"), key=lambda d: not d.default)
        return Choices(
            Rewire(wiring.room, wiring.headset),
            config.room,
            headset,
            [(device.name, device.description or device.name) for device in found if asks],
            test=not config.listen and bool(station.rig.room or config.mute),
            room_only=[device.name for device in found if not device.private],
        )

    def _run(self, choices: Choices) -> bool:
        station = self._station
        station.load(self._script.pack)
        if station.ears and choices.ears:
            station.ears.listener.level = None
        station.run(check := SoundCheck(self._script, self._codes, choices, self))
        return check.passed

    def save_outputs(self) -> None:
        wiring = self._station.wiring
        if self._config.voice:
            self._save(voice=findable(self._config.voice))
        if self._real:
            self._save(room=wiring.room, headset=wiring.headset)

    def save_ears(self, best: Score, level: float) -> str:
        mic = self._station.rig.mic_name or self._station.settings.mic
        folder = Path(best.model).expanduser()  # unless the model has a listed name
        model = str(folder.resolve()) if folder.exists() else best.model
        self._save(mic=mic, ears=best.ears, ears_model=model, level=level)
        return _(
            "Saved {model} and a level of {level} dB in {file}.",
            model=best.model,
            level=level,
            file=settings.path(),
        )

    def save_voice(self, best: Score, takes: Sequence[Take]) -> Note:
        ears, language, other = self._station.ears, self._script.pack.language, None
        prefix, examples = call_sign_prefix(self._config.call_sign), []
        try:
            if ears and ears.engine != (best.ears, best.model):
                other = open_listener(
                    best.ears, model=best.model, language=language, download=False
                )
            for take in takes:
                if (said := take.said) and (embedding := said.embedding) is not None:
                    if other and said.sound is not None:  # with both, either engine knows him
                        embedding = {**embedding, **(other.embedding(said.sound) or {})}
                    examples.append(
                        Example(OPERATOR, take.label and prefix + take.label, embedding)
                    )
            saved_voices.save_operator(examples)
        except RadioError as error:
            return Note(_("Your voice is not saved: {error}", error=error))
        return Note(
            _(
                "Saved your voice, as numbers and not sound, in {file}; "
                "`radio check --forget` deletes it.",
                file=saved_voices.operator_path(),
            ),
            result=True,
        )

    def alike(self) -> list[tuple[str, str]]:
        return list(sound_alike(self._codes, self._script.pack.language))

    def compare(self, takes: Sequence[Take]) -> tuple[list[Score], list[str]]:
        if self._folder:
            _keep(takes, self._folder)
        scores, faults = [], []
        for ears, model in self._engines():
            # Whisper can spell any word, so with no recordings there is nothing to learn of it.
            if takes or ears != "whisper":
                try:
                    scores.append(self._score(ears, model, takes))
                except RadioError as error:
                    faults.append(str(error))
        return scores, faults

    def _engines(self) -> Iterator[tuple[str, str]]:
        """Yield the engine and model that were asked for, or else every installed one."""
        if self._config.ears_model:
            yield self._config.ears or "whisper", self._config.ears_model
            return
        for name in models.catalogue():
            kind = name.partition("-")[0]
            if kind in EARS and self._config.ears in (None, kind) and models.installed(name):
                yield kind, name

    def _score(self, ears: str, model: str, takes: Sequence[Take]) -> Score:
        sign, language = self._config.call_sign, self._script.pack.language
        listener = open_listener(ears, model=model, language=language, download=False)
        guards = Guards(self._script.book, sign)
        further = len(takes) > len(commands_for(self._codes))
        listener.expect(guards.expect(verbs_for(self._codes, further=further)).grammar)
        right, wrong, times = 0, 0, list[float]()
        for take in takes:
            if len(times) >= 2 and min(times) > SLOWEST:
                break  # this engine is too slow already, and the operator is waiting
            if take.said and take.said.sound is not None:
                began = time.perf_counter()
                found = listener.feed(np.pad(take.said.sound, (0, MIC_RATE))) + listener.flush()
                times.append(time.perf_counter() - began)
                heard = {guards.bare(one.words) for one in found if one.sure}
                if take.asked in heard:
                    right += 1
                if heard - {take.asked}:
                    wrong += 1
        unhearable = tuple(unknown_words(listener, self._script, sign))
        seconds = median(times or [0.0])
        return Score(ears, model, right, wrong, seconds=seconds, unhearable=unhearable)

    def _save(self, **changes: Any) -> None:
        self._station.settings = replace(self._station.settings, **changes)
        settings.save(self._station.settings)


def _keep(takes: Sequence[Take], folder: Path) -> None:
    with explained(_("Cannot write to {folder}", folder=folder), _("give --keep another folder")):
        folder.mkdir(parents=True, exist_ok=True)
        for place, take in enumerate(takes, 1):
            if take.said and (sound := take.said.sound) is not None:
                with wave.open(str(folder / f"{place:02} {take.asked}.wav"), "wb") as file:
                    file.setparams((1, 2, MIC_RATE, 0, "NONE", ""))
                    file.writeframes((sound.clip(-1, 1) * 32767).astype("<i2").tobytes())
