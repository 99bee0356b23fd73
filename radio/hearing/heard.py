"""What the listener reports, and what it can be taught."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from radio.sound.samples import Samples

OPERATOR = "operator"

# Measurements of one utterance, from which its sound cannot be made again. Each is named for the
# model that made it, so another model passes it over.
Embedding = Mapping[str, Samples]


@dataclass(frozen=True)
class Heard:
    """One finished utterance, whether or not it was a command."""

    start: float  # seconds of audio fed so far
    end: float
    phrase: str | None  # exactly as it was given to `expect`
    confidence: float  # 0 to 1, in the best match
    guess: str | None  # the best match, where that is too doubtful to act on but worth asking about
    level: float  # dBFS
    voice: str | None = None  # whose, of those that are known
    withheld: str | None = None  # what `phrase` would have been in the operator's voice
    embedding: Embedding | None = field(default=None, compare=False, repr=False)
    loose: bool = False  # `phrase` is a paraphrase, in the words that were heard
    faint: bool = False  # it stood out no more than the peaks of a crowd's murmur do
    parts: tuple[Embedding, ...] = field(default=(), compare=False, repr=False)  # while enrolling


@dataclass(frozen=True, eq=False)
class Example:
    """An utterance whose speaker is known."""

    voice: str  # OPERATOR, or a player's Code
    phrase: str | None  # the words, if they are known too
    embedding: Embedding
