"""Whether a speaker has ended with "over", as on a radio, or only used the word."""

from collections import deque
from collections.abc import Sequence
from typing import Literal

from radio.heard import Heard
from radio.language.normalise import Words, normal, signs_between, words_of
from radio.programmes.questions.answering import Transcribe
from radio.session.actions import Work
from radio.session.script import Script

ENDING = 4.0  # seconds of talk that are transcribed
TO_BE_SURE = 2.5  # seconds more of silence, after an "over" that may be part of a sentence

Ending = Literal["clear", "likely"] | None


class LastWord:
    """Holds the end of a speech and transcribes it. The words are neither shown nor stored."""

    def __init__(self, script: Script, transcribe: Transcribe) -> None:
        self._transcribe, pack = transcribe, script.pack
        endings = (
            *script.book.phrases(["over", "over_and_out"]),
            *pack.vocabulary.listed("turn_endings"),
        )
        self._endings = list(map(words_of, endings))
        self._unmistakable = list(map(words_of, script.book.phrases(["over_and_out"])))
        self._leading = [normal(one) for one in pack.vocabulary.listed("turn_goes_on")]
        self._likely = script.wording.line("turn_primer")
        self._talk: deque[Heard] = deque(maxlen=3)

    def overhear(self, talk: Heard) -> None:
        self._talk.append(talk)

    def forget(self) -> None:
        self._talk.clear()

    def examine(self, token: object) -> Work:
        """The job that hears the ending. It gives back `token`, so that a late result is known."""
        talk = self._end()
        return Work("last_word", lambda: (token, self.hear(talk)))

    def hear(self, talk: Sequence[Heard] = ()) -> Ending:
        """Transcribes the end of the talk, which is slow, and says how it ended."""
        talk = talk or self._end()
        if talk and words_of(talk[-1].phrase or "") in self._endings:
            # It stands alone, but he may be feeling for words: "when we went … over … the top".
            before = words_of(self._transcribe(talk[:-1], "", ENDING)) if talk[:-1] else ()
            return "likely" if before and before[-1] in self._leading else "clear"
        return self.ending(self._transcribe(talk, self._likely, ENDING))

    def ending(self, text: str) -> Ending:
        """How surely a transcript ends with a sign-off, going by its words and its punctuation."""
        found = {self._verdict(text, ending) for ending in self._endings}
        return "clear" if "clear" in found else "likely" if "likely" in found else None

    def _verdict(self, text: str, ending: Words) -> Ending:
        words = words_of(text)
        if words[-len(ending) :] != ending:
            return None
        if words == ending:
            return "clear"
        between = signs_between(text)[-len(ending)]
        if words[-len(ending) - 1] in self._leading:
            return "clear" if between in (".", "!", "?") else None
        return "clear" if between or ending in self._unmistakable else "likely"

    def _end(self) -> list[Heard]:
        return [one for one in self._talk if self._talk[-1].end - one.end < ENDING]
