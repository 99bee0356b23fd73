"""The contestants: the game's listening path, an earlier release's, and Whisper the stock way."""

import json
import subprocess
import sys
import tempfile
import wave
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path

from radio import models
from radio.cli.hear import screened
from radio.hearing import OPERATOR, Example, Heard, Listener
from radio.hearing.audio.piece import utterance
from radio.hearing.ears import open_engine
from radio.language.grammar import Grammar
from radio.language.intent_reader import IntentReader
from radio.language.normalise import words_of
from radio.sound.samples import MIC_RATE, Samples

BLOCK = MIC_RATE // 50  # the game feeds its listener every 20 ms

Recordings = Sequence[tuple[str, Samples]]  # one voice's phrases, each with its recording


@dataclass(frozen=True)
class Live:
    phrases: Sequence[str]
    tails: Mapping[str, Sequence[str]] = field(default_factory=dict)
    urgent: Sequence[str] = ()
    paraphrases: IntentReader | None = None
    settle: Callable[[Heard], Heard] = lambda heard: heard  # what a game makes of a paraphrase

    @property
    def safety(self) -> list[str]:
        return [phrase for phrase in self.phrases if phrase == "cut cut"]

    @property
    def grammar(self) -> Grammar:
        return Grammar(self.phrases, self.tails, self.urgent, self.safety)


class Ears(ABC):
    name: str
    every: int  # it is given one trial in so many

    @abstractmethod
    def in_language(self, code: str) -> "Ears": ...

    @abstractmethod
    def enrol(self, voices: Mapping[str, Recordings]) -> None:
        """Know these voices from now on, and no others."""

    @abstractmethod
    def hear(self, sound: Samples, live: Live) -> list[Heard]: ...

    def hear_all(self, trials: Iterable[tuple[Samples, Live]]) -> list[list[Heard]]:
        return [self.hear(sound, live) for sound, live in trials]


class GameEars(Ears):
    def __init__(self, ears: str, model: str | None, every: int, language: str = "en") -> None:
        self.name, self.every, self._model = ears, every, model
        self.engine = open_engine(ears, model=model, language=language)
        self._listener = Listener(self.engine)  # which may be taught voices

    def in_language(self, code: str) -> Ears:
        return GameEars(self.name, self._model, self.every, code)

    def listener(self, live: Live) -> Listener:
        listener = Listener(self.engine)
        listener.expect(live.grammar, live.paraphrases)
        return listener

    def enrol(self, voices: Mapping[str, Recordings]) -> None:
        examples = [
            Example(voice, phrase, embedding)
            for voice, takes in voices.items()
            for phrase, sound in takes
            if (embedding := self._listener.embedding(sound))
        ]
        self._listener.know(examples)

    def hear(self, sound: Samples, live: Live) -> list[Heard]:
        """Knowing nothing yet of the room."""
        (listener := self._listener).restart()
        listener.expect(live.grammar, live.paraphrases)
        blocks = (sound[start : start + BLOCK] for start in range(0, len(sound), BLOCK))
        found = [heard for block in blocks for heard in listener.feed(block)] + listener.flush()
        found = [screened(heard, live.safety) for heard in found]
        return [live.settle(heard) if heard.loose else heard for heard in found]


class ReleasedEars(Ears):
    """The `radio hear` of another checkout. That takes whole phrases only, and so no roll call."""

    def __init__(self, checkout: Path, model: str | None, every: int, language: str = "en") -> None:
        self.name, self.every, self._checkout, self._model = checkout.name, every, checkout, model
        self._flags = ["--language", language, *(["--ears-model", model] if model else [])]
        self._voices: Mapping[str, Recordings] = {}

    def in_language(self, code: str) -> Ears:
        return ReleasedEars(self._checkout, self._model, self.every, code)

    def enrol(self, voices: Mapping[str, Recordings]) -> None:
        self._voices = voices

    def hear(self, sound: Samples, live: Live) -> list[Heard]:
        return self.hear_all([(sound, live)])[0]

    def hear_all(self, trials: Iterable[tuple[Samples, Live]]) -> list[list[Heard]]:
        found: dict[str, list[Heard]] = {}
        files = defaultdict(list)
        with tempfile.TemporaryDirectory() as folder:
            flags = [*self._flags, *self._enrolled_in(Path(folder))]
            for number, (sound, live) in enumerate(trials):
                _save(name := f"{folder}/{number}.wav", sound)
                files[",".join(live.phrases)].append(name)
                found[name] = []
            for phrases, names in files.items():
                command = [sys.executable, "-m", "radio", "hear", *names, "--phrases", phrases]
                lines = subprocess.check_output([*command, *flags], cwd=self._checkout)
                for line in lines.splitlines():
                    fields = json.loads(line)
                    name, phrase, guess = map(fields.pop, ("file", "phrase", "guess"))
                    found[name].append(
                        Heard(words=phrase or guess or "", sure=bool(phrase), **fields)
                    )
        return list(found.values())

    def _enrolled_in(self, folder: Path) -> list[str]:
        """Save the takes, and return the flags that name them. One with no speech is refused."""
        flags = {}
        for voice, takes in self._voices.items():
            kind = "operator" if voice == OPERATOR else "players"
            own = folder / kind if voice == OPERATOR else folder / kind / voice
            own.mkdir(parents=True)
            for number, (phrase, sound) in enumerate(takes):
                if utterance(sound):
                    _save(f"{own}/{number:02} {phrase}.wav", sound)
            flags[kind] = f"--{kind}={folder / kind}"
        return list(flags.values())


def _save(name: str, sound: Samples) -> None:
    with wave.open(name, "wb") as file:
        file.setparams((1, 2, MIC_RATE, 0, "NONE", ""))
        file.writeframes((sound.clip(-1, 1) * 32767).round().astype("<i2").tobytes())


class StockEars(Ears):
    """faster-whisper's defaults; then the nearest phrase, if it is near."""

    name = "stock"

    def __init__(self, every: int, language: str = "en") -> None:
        from faster_whisper import WhisperModel

        self.every, self._language = every, language
        folder = str(models.fetch("whisper-tiny"))
        self._model = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=1)

    def in_language(self, code: str) -> Ears:
        return StockEars(self.every, code)

    def enrol(self, voices: Mapping[str, Recordings]) -> None:
        """It cannot tell voices apart."""

    def hear(self, sound: Samples, live: Live) -> list[Heard]:
        # A prompt of the live words sends it into loops, and its retries at other temperatures
        # are unseeded. Both would only make it slower.
        segments, _ = self._model.transcribe(
            sound, self._language, temperature=0, max_new_tokens=48
        )
        return [_matched(part.text, part.start, part.end, live) for part in segments]


def _matched(text: str, start: float, end: float, live: Live) -> Heard:
    said = words_of(text)
    said = tuple(_DIGITS[int(word)] if word in list("0123456789") else word for word in said)
    tailed = [
        " ".join(said)
        for head, items in live.tails.items()
        if " ".join(said).startswith(head + " ") and set(said[len(words_of(head)) :]) <= set(items)
    ]
    likeness, phrase = max(
        (SequenceMatcher(None, "".join(said), "".join(words_of(phrase))).ratio(), phrase)
        for phrase in (*live.phrases, *tailed)
    )
    near = likeness >= 0.85
    return Heard(start, end, phrase if near else "", near, likeness)


_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
