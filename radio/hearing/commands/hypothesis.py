"""What hearing makes of an utterance so far. The listener reports the last version as `Heard`."""

from dataclasses import dataclass, replace

from radio.heard import Embedding, Lookalike, Sign


@dataclass(frozen=True)
class Hypothesis:
    """Its fields mean the same as those of `Heard`, but a later stage may still revise them."""

    start: float
    end: float
    words: str
    sure: bool
    confidence: float
    level: float
    voice: str | None
    embedding: Embedding | None
    written: str  # the free reading, of which `Heard` keeps only the end
    loose: bool = False
    faint: bool = False
    lookalike: Lookalike | None = None

    @property
    def phrase(self) -> str | None:
        return self.words if self.sure else None

    def as_talk(self, sign: Sign) -> "Hypothesis":
        """The same utterance, once this sign has shown that its words were no command."""
        lookalike = Lookalike(self.words, sign)
        return replace(self, words="", sure=False, confidence=0.0, lookalike=lookalike)
