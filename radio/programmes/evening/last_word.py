"""Whether a speaker has ended with "over", as on a radio, or only used the word."""

import re
from collections import deque
from collections.abc import Sequence
from typing import Literal

from radio.language.normalise import normal, words_of
from radio.programmes.questions.answering import Transcribe
from radio.session.actions import Work
from radio.session.events import Utterance
from radio.session.script import Script

ENDING = 4.0  # seconds of talk that are transcribed
TO_BE_SURE = 2.5  # seconds more of silence, after an "over" that no pause set apart

Ending = Literal["clear", "likely"] | None


class LastWord:
    """Only the end of the talk is held, and its words are neither shown nor stored."""

    def __init__(self, script: Script, transcribe: Transcribe) -> None:
        self._transcribe, pack = transcribe, script.pack
        self._endings = [one.split() for one in script.book.phrases(["over", "over_and_out"])]
        self._endings += [list(words_of(one)) for one in pack.listed("turn_endings")]
        self._unmistakable = [one.split() for one in script.book.phrases(["over_and_out"])]
        self._leading = [normal(one) for one in pack.listed("turn_goes_on")]
        self._likely = script.wording.line("turn_primer")
        self._talk: deque[Utterance] = deque(maxlen=3)

    def overhear(self, talk: Utterance) -> None:
        self._talk.append(talk)

    def forget(self) -> None:
        self._talk.clear()

    def examine(self, token: object) -> Work:
        """The Work gives back the `token`, by which an answer that comes late is known."""
        talk = self._end()
        return Work("last_word", lambda: (token, self.hear(talk)))

    def hear(self, talk: Sequence[Utterance] = ()) -> Ending:
        """Slow."""
        return self.ending(self._transcribe(talk or self._end(), self._likely, ENDING))

    def ending(self, text: str) -> Ending:
        words = list(re.finditer(r"[\w'\u2019]+", text))
        found = {self._verdict(text, words, ending) for ending in self._endings}
        return "clear" if "clear" in found else "likely" if "likely" in found else None

    def _verdict(self, text: str, words: Sequence[re.Match[str]], ending: list[str]) -> Ending:
        if [normal(word[0]) for word in words[-len(ending) :]] != ending:
            return None
        if len(words) == len(ending):
            return "clear"
        before, first = words[-len(ending) - 1], words[-len(ending)]
        between = text[before.end() : first.start()].strip()
        if normal(before[0]) in self._leading:
            return "clear" if between in (".", "!", "?") else None
        return "clear" if between or ending in self._unmistakable else "likely"

    def _end(self) -> list[Utterance]:
        return [one for one in self._talk if self._talk[-1].end - one.end < ENDING]
