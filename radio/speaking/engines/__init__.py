"""The speech engines. They run only inside a worker process, where they can be killed."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class SynthesisRequest:
    """Everything, besides the model, that decides how a take sounds."""

    text: str
    speed: float
    variation: float
    speaker: str
    manner: str = ""  # another speaker, whose rhythm and melody this one borrows
    following: str = ""  # the sentence that the text leads into, which is not spoken


class Interrupted(Exception):
    """A take was given up for a more urgent one."""


class Synthesiser(Protocol):
    """An engine's class, which is made from its model and the number of threads it may use."""

    any_thread: bool  # whether `speak` may be called off the main thread

    def speak(self, request: SynthesisRequest) -> tuple[NDArray[np.float32], int]:
        """Synthesise the text, and return mono samples and their rate."""

    def interrupt(self) -> None:
        """Make `speak` raise Interrupted, if the engine can. This is called from another thread."""
