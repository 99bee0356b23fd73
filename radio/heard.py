"""What hearing reports of an utterance, and the examples by which it knows a voice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # a typed game never loads NumPy
    import numpy as np
    from numpy.typing import NDArray

OPERATOR = "operator"  # the name of his voice; a player's voice is named by Code

# A speaker embedding: measurements of one utterance, from which its sound cannot be made again.
# Each array is named for the model that made it, so that another model passes it over.
Embedding = Mapping[str, "NDArray[np.float32]"]


class Sign(Enum):
    """What showed that the words of a command were only talk."""

    ECHO = auto()  # they were the set's own voice, coming back through the room
    WORDING = auto()  # a free transcript has them taken back, or put as a question
    RISING = auto()  # the pitch rose at their end, as it does in a question
    RUN_ON = auto()  # the same speaker's talk ran into them, or on from them


class Lookalike(NamedTuple):
    """The command that some talk sounded like at first."""

    words: str
    sign: Sign


@dataclass(frozen=True)
class Heard:
    """One finished utterance: what was said, and by whom. It says nothing of what to do about it.

    Nothing changes the record once the session has it. `session/admission` decides what becomes
    of it.
    """

    start: float  # seconds
    end: float
    words: str = ""  # the command that it sounds like; empty for any other talk
    sure: bool = False  # if not, the words are only a guess that may be worth asking about
    confidence: float = 1.0  # in the words, from 0 to 1
    loose: bool = False  # the words are the speaker's own, and not a taught phrase
    lookalike: Lookalike | None = None  # only talk, which has no `words`, can have one
    level: float = 0.0  # dBFS
    faint: bool = False  # it stood out no more than the peaks of a crowd's murmur do
    voice: str | None = None  # OPERATOR or a Code; None for a voice that is not recognised
    not_operator: bool = False  # the operator's voice is known, and this is not it
    distant: bool = False  # only his loudness is known, and this was much quieter
    # How it ended, with any punctuation, by which a sign-off is known. It is never shown or stored.
    last_words: str = field(default="", compare=False, repr=False)
    embedding: Embedding | None = field(default=None, compare=False, repr=False)
    # While a player's voice is being learnt, an embedding of each word-long stretch.
    parts: tuple[Embedding, ...] = field(default=(), compare=False, repr=False)
    sound: "NDArray[np.float32] | None" = field(default=None, compare=False, repr=False)

    @property
    def phrase(self) -> str | None:
        """The words, if hearing is sure of them."""
        return self.words if self.sure else None

    @property
    def guess(self) -> str | None:
        """The words, if they are only a guess."""
        return None if self.sure else self.words or None


@dataclass(frozen=True, eq=False)
class Example:
    """An utterance whose speaker is known."""

    voice: str  # OPERATOR, or a player's Code
    phrase: str | None  # the words, if they are known too
    embedding: Embedding
    # These decide how long a game keeps it.
    entry: int = 0  # the entry of the game that it made, counted from 1
    early: bool = False  # it is one of those by which the operator was first known
