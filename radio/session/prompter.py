"""Waiting for the operator to repeat a phrase, and telling that from a command."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from radio.language.normalise import normal

# Seconds a word. Nobody says a whole phrase faster than the first; under the second is a cough.
BRISK, TOKEN = 0.21, 0.07
UNHEARD = 0.45  # allowed when there is no microphone to tell

# Seconds of quiet, beyond what ends an utterance, before the next phrase comes.
FINISHED, FALTERED = 0.3, 1.6
AFTERWARDS = 1.5  # for which a straggling word still belongs to the phrase


@dataclass
class _Phrase:
    words: list[str]
    began: float
    allowed_until: float
    spoken: float = 0.0  # seconds
    ended: float = math.inf


class Prompter:
    def __init__(self, now: Callable[[], float], *, listening: bool) -> None:
        self.listening = listening
        self.quiet_since = 0.0  # infinity while somebody is talking
        self._now = now
        self._phrases: deque[_Phrase] = deque(maxlen=2)

    @property
    def due(self) -> float:
        """When the next phrase may come."""
        phrase = self._phrases[-1]
        if not self.listening:
            return phrase.allowed_until
        pace = phrase.spoken / max(1, len(phrase.words))
        wait = FINISHED if pace >= BRISK else FALTERED if pace >= TOKEN else math.inf
        return self.quiet_since + wait

    def feed(self, text: str, now: float, seconds: float) -> None:
        words = normal(text).split()
        allowance = seconds + 0.5 + UNHEARD * len(words) if seconds else 0.0  # none for a caption
        self._phrases.append(_Phrase(words, now, now + allowance))

    def heard(self, start: float, end: float) -> None:
        phrase = self._phrases[-1]
        phrase.spoken += max(0.0, end - max(start, phrase.began))

    def end(self) -> None:
        self._phrases[-1].ended = self._now()

    def explains(self, command: str, start: float, *, exactly: bool) -> bool:
        """Whether a command that began at `start` is really a phrase, or a piece of one."""
        fed = (one.words for one in self._phrases if start <= one.ended + AFTERWARDS)
        if exactly:
            return any(f" {command} " in f" {' '.join(words)} " for words in fed)
        said = command.split()
        return any(2 * sum(word in words for word in said) > len(said) for words in fed)
