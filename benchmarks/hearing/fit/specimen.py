"""One utterance that is fitted on, and the room in which it is heard."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.ears import Live
from benchmarks.hearing.rooms import CLOSE, Scene, rooms
from harness import synthetic
from radio.sound.samples import Samples

SITTINGS = 7
CLEAR = SITTINGS  # one more, for synthetic words only
SENTENCES = ("wording", "award")  # the groups that are heard as paraphrases


@dataclass(frozen=True)
class Specimen:
    group: str
    speaker: str
    text: str
    name: str  # of its recording, or of several with + between; the same in every sitting
    sitting: int
    sound: Callable[[], Samples]  # close and quiet
    live: Live | None = None  # None if it is only wanted for its voice
    hurried: bool = False


def is_equalised(sitting: int) -> bool:
    return sitting in (2, 3, 5)


def scene(corpus: Corpus, sitting: int, draw: np.random.Generator) -> Scene:
    """A sitting keeps to one room, or to a few, as an evening does."""
    if sitting == CLEAR:
        return Scene()
    *measured, a, b, c, d, e, f = rooms(corpus, "tune")
    places = [place for room in measured[1:] for place in room]
    room = (CLOSE, measured[0], a, b, [*c, *d], places, [*e, *f])[sitting]
    mixed = ("", "coffee-shop", "babble", "babble", "doing_the_dishes", "rain")
    noise = {1: "", 2: "", 3: "coffee-shop", 4: "babble"}.get(sitting, draw.choice(mixed))
    if not noise or (sitting == 0 and draw.random() < 0.5):
        return Scene(room)
    return Scene(room, _noise(corpus, noise), draw.uniform(10, 20))


def whispered(sound: Callable[[], Samples]) -> Samples:
    return np.asarray(synthetic.whispered(sound()))


@cache
def _noise(corpus: Corpus, name: str) -> Samples:
    return corpus.noise(name, "tune")
