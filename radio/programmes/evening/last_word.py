"""Whether a speaker has ended with "over", as on a radio, or only used the word."""

from typing import Literal

from radio.heard import Heard
from radio.language.normalise import Words, normal, signs_between, words_of
from radio.session.script import Script

TO_BE_SURE = 2.5  # seconds more of silence, after an "over" that may be part of a sentence
_HALT = 3.0  # seconds for which a speaker may halt in a sentence

Ending = Literal["clear", "likely"] | None


class LastWord:
    def __init__(self, script: Script) -> None:
        vocabulary = script.pack.vocabulary
        endings = *script.book.phrases(["over", "over_and_out"]), *vocabulary.listed("turn_endings")
        self._endings = list(map(words_of, endings))
        self._unmistakable = list(map(words_of, script.book.phrases(["over_and_out"])))
        self._leading = [normal(one) for one in vocabulary.listed("turn_goes_on")]

    def of(self, talk: Heard, earlier: Heard | None) -> Ending:
        """How surely this talk ends a speech, given the talk that came before it."""
        words = words_of(text := talk.phrase or talk.last_words)
        if words in self._endings and earlier and talk.start - earlier.end < _HALT:
            # He may be feeling for words, as in "when we went … over … the top".
            halted = not set(words_of(earlier.last_words)[-1:]).isdisjoint(self._leading)
            return "likely" if halted else "clear"
        return self.ending(text)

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
