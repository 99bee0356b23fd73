"""Everything in the pack, as the game's own voice says it in the room."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soxr

from benchmarks.hearing.moments import CODES
from radio.language.normalise import words_of
from radio.packs import load_pack
from radio.packs.wording import Wording
from radio.sound.samples import MIC_RATE, RATE, Samples
from radio.speaking import Speech
from radio.speaking.renderer import open_renderer
from radio.text.sentences import Delivery, sentences


def passages() -> dict[Delivery, list[str]]:
    """A Code stands in for every value: of all that a line can hold, it is most like a command."""
    pack = load_pack()
    wording, values = Wording(pack, CODES), defaultdict[str, str](lambda: "Bravo")
    lines = [wording.pick(key, values).text for key, ways in pack.lines.items() for _ in ways]
    stories = [story.text for story in pack.stories.values()]
    return {"order": lines, "story": stories + [signal.memory for signal in pack.signals]}


def spoken(passage: str, pace: Delivery, voice: "Voice") -> Iterator[tuple[str, Samples, float]]:
    """Each sentence's text and sound, and the pause after it."""
    for sentence in sentences(passage, pace):
        yield sentence.text, voice.say(sentence.text, pace), sentence.pause


def riskiest(
    passages: Sequence[str], phrases: Sequence[str], pace: Delivery, voice: "Voice"
) -> Iterator[tuple[str, Samples, float]]:
    """Their sentences, first those with a clause that is most nearly one of the phrases."""
    wanted = [set(words_of(phrase)) for phrase in phrases]

    def risk(text: str) -> float:
        clauses = [set(words_of(clause)) for clause in re.split("[,;:]", text)]
        return max(len(one & other) / len(one | other) for one in clauses for other in wanted)

    texts = dict.fromkeys(s.text for passage in passages for s in sentences(passage, pace))
    for text in sorted(texts, key=risk, reverse=True):
        yield text, voice.say(text, pace), 1.2


class Voice(ExitStack):
    """The default voice with its radio colour, kept on disk so that runs can be compared."""

    def __init__(self, cache: Path) -> None:
        super().__init__()
        self._cache = cache
        self._renderer = self.enter_context(open_renderer(None, load_pack().pronounce))

    def say(self, text: str, pace: Delivery = "order") -> Samples:
        name = hashlib.sha256(repr((text, pace)).encode()).hexdigest()[:20]
        path = self._cache / f"machine-{name}.npy"
        if not path.exists():
            samples = self._renderer.render(Speech(text, pace=pace)).result()
            self._cache.mkdir(parents=True, exist_ok=True)
            np.save(path, soxr.resample(samples, RATE, MIC_RATE).astype(np.float16))
        return np.asarray(np.load(path), np.float32)
