"""Gives each text a synthetic voice, and speaks it into the store."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import soxr

from harness import synthetic
from radio import models
from radio.errors import RadioError
from radio.sound.samples import MIC_RATE, Samples
from radio.speaking.cache import key_of
from radio.speaking.engines import SynthesisRequest
from radio.speaking.engines.kokoro_voice import KokoroEngine
from radio.speaking.engines.table import KOKORO
from training.examples.texts import Texts
from training.store import SYNTHETIC, Clip, Part, Store, marked

_ONE_IN = 6  # of Kokoro's speakers, who are kept for tuning
# The benchmarks use none of these variants of eSpeak's voice.
_ESPEAK_VARIANTS = ("m5", "m6", "m8", "f1", "f5", "klatt", "klatt3", "Andy", "Annie", "linda")


class _Voices(NamedTuple):
    """Those that speak one language."""

    natives: str  # the letters that the names of Kokoro's native speakers begin with
    parts: range  # of a blend that come from any speaker, beside one part from a native
    piper: str
    espeak: tuple[str, ...]
    shares: tuple[float, float, float]  # of Kokoro, Piper and eSpeak


_ENGLISH_ACCENTS = ("en-us", "en-us-nyc", "en-gb-x-rp", "en-gb-x-gbcwmd", "en-029")
_VOICES = {
    "en": _Voices("ab", range(4), synthetic.BRYCE, _ENGLISH_ACCENTS, (0.6, 0.2, 0.2)),
    # Only one Italian speaker is trained on, so the others count for more.
    "it": _Voices("i", range(1, 7), "", ("it",), (0.62, 0, 0.38)),
}


@dataclass(frozen=True)
class Take:
    text: str
    voice: str  # a blend of Kokoro's speakers, or any voice of `harness.synthetic`
    pace: float
    manner: str = ""  # the speaker whose melody Kokoro uses. No other engine has one.

    @property
    def name(self) -> str:
        return key_of(*astuple(self))[:24]


def install_kokoro(store: Store, voices: Path) -> list[str]:
    """Put the model beside all of its speakers, of which the program has few, and list them."""
    speakers = sorted(path.stem for path in voices.glob("*.bin"))
    if len(_natives(speakers, _VOICES["en"])) < 2:
        raise RadioError(f"{voices} should hold Kokoro's voices, such as af_bella.bin.")
    shutil.copytree(models.fetch(KOKORO), store.folder / KOKORO, dirs_exist_ok=True)
    shutil.copytree(voices, store.folder / KOKORO / "voices", dirs_exist_ok=True)
    return speakers


def speakers_for(part: Part, speakers: Sequence[str]) -> list[str]:
    tuning = speakers[::_ONE_IN]
    return [one for one in speakers if (one in tuning) == (part == "tuning")]


def training_takes(texts: Texts, speakers: Sequence[str], count: int) -> list[Take]:
    """A larger count gives the same takes and more, so that none has to be spoken again."""
    takes, voices = [], _VOICES[texts.lexicon.language]
    for kind, share in texts.shares.items():
        for number in range(round(share * count)):
            draw = Random(f"training {kind.__name__} {number}")
            while not texts.lexicon.may_be_trained(text := kind(draw)):
                pass
            # Every engine says every kind of text, or the voice would give the words away.
            [voiced] = draw.choices([_by_kokoro, _by_piper, _by_espeak], voices.shares)
            takes.append(voiced(_punctuated(text, draw), voices, speakers, draw))
    return takes


def tuning_takes(kind: Callable[[Random], str], speakers: Sequence[str], count: int) -> list[Take]:
    """Half are in a Piper voice and half in blends of Kokoro's, none of which is trained on."""
    takes = []
    for number in range(count):
        draw = Random(f"tuning {kind.__name__} {number}")
        text = _punctuated(kind(draw), draw)
        in_piper = Take(text, synthetic.JOHN, 1.0)
        takes.append(in_piper if number % 2 else _by_kokoro(text, _VOICES["en"], speakers, draw))
    return takes


def spoken(store: Store, language: str, take: Take) -> Clip:
    if not store.has(take.name):
        store.save(take.name, _samples(store, take))
    return Clip(take.name, SYNTHETIC, marked(take.text), language=language)


def _punctuated(text: str, draw: Random) -> str:
    """The last mark sets the melody."""
    return text.strip(",.;:!?\"' ") + draw.choice("....!!?,")


def _by_kokoro(text: str, voices: _Voices, speakers: Sequence[str], draw: Random) -> Take:
    """The first of a blend gives the accent."""
    natives = _natives(speakers, voices)
    blend = [draw.choice(natives), *[draw.choice(speakers)] * draw.choice(voices.parts)]
    return Take(text, "+".join(blend), round(draw.uniform(0.85, 1.25), 2), draw.choice(natives))


def _by_piper(text: str, voices: _Voices, speakers: Sequence[str], draw: Random) -> Take:
    return Take(text, voices.piper, round(draw.uniform(0.9, 1.5), 2))


def _by_espeak(text: str, voices: _Voices, speakers: Sequence[str], draw: Random) -> Take:
    voice = f"{draw.choice(voices.espeak)}+{draw.choice(_ESPEAK_VARIANTS)}"
    return Take(text, voice, round(draw.uniform(0.8, 1.25), 2))


def _natives(speakers: Sequence[str], voices: _Voices) -> list[str]:
    return [speaker for speaker in speakers if speaker[0] in voices.natives]


def _samples(store: Store, take: Take) -> Samples:
    if not take.manner:
        return synthetic.say(take.text, take.voice, take.pace)
    request = SynthesisRequest(take.text, take.pace, 0.0, take.voice, take.manner)
    samples, rate = _kokoro(store).speak(request)
    return synthetic.trimmed(soxr.resample(samples, rate, MIC_RATE), decibels=40)


@cache
def _kokoro(store: Store) -> KokoroEngine:
    return KokoroEngine(str(store.folder / KOKORO), threads=1)
