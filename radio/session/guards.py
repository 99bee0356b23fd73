"""The guards for loud halls: a call sign, and push-to-talk. "Cut cut" needs neither."""

import math
from collections.abc import Sequence
from dataclasses import replace

from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.language.understanding import Understanding
from radio.language.verbs import Trait
from radio.session.actions import Expect
from radio.session.events import Utterance
from radio.session.floor import Floor

KEY_OPENS = 6.0  # seconds. A terminal is not told when a key comes up, so one press is one command.


def call_sign_prefix(call_sign: str) -> str:
    return f"{normal(call_sign)} " if call_sign else ""


class Guards:
    def __init__(self, book: Phrasebook, call_sign: str, *, push_to_talk: bool = False) -> None:
        self.safety = book.phrases(["cut"])
        self.pressed = -math.inf  # when the key last was
        self._book, self._push_to_talk = book, push_to_talk
        self._prefix = call_sign_prefix(call_sign)
        self.are_up = bool(call_sign or push_to_talk)

    def expect(
        self,
        verbs: Sequence[str],
        paraphrases: Understanding | None = None,
        floor: Floor | None = None,
    ) -> Expect:
        book, prefix = self._book, self._prefix
        if floor:
            verbs = floor.listened_for(verbs)
            paraphrases = paraphrases if floor.reworded or floor.operators else None
        urgent = book.phrases(verb for verb in verbs if verb in Trait.URGENT)
        return Expect(
            [prefix + phrase for phrase in book.phrases(verbs)],
            {prefix + head: words for head, words in book.tails(verbs).items()},
            list(dict.fromkeys([*(prefix + phrase for phrase in urgent), *self.safety])),
            self.safety,
            paraphrases if paraphrases and paraphrases.is_worth_a_second_hearing else None,
            # While they only perform, a known player's talk need not be heard twice.
            anyone=bool(floor and (floor.reworded or not floor.operators)),
        )

    def bare(self, text: str | None) -> str | None:
        """Without the call sign."""
        return text if not text or self._book.parse(text) else text.removeprefix(self._prefix)

    def is_keyed(self, heard: Utterance) -> bool:
        return heard.start - KEY_OPENS <= self.pressed <= heard.end

    def admit(self, heard: Utterance, *, keyless: bool = False) -> Utterance:
        """What is `keyless` is said to a set that runs the room, and is judged by its Floor."""
        if keyless:
            phrase, guess, withheld = map(self.bare, (heard.phrase, heard.guess, heard.withheld))
            return replace(heard, phrase=phrase, guess=guess, withheld=withheld)
        if heard.withheld and self.are_up:
            # Whoever has the call sign or the key needs no voice to show for it.
            heard = replace(heard, phrase=heard.withheld, guess=None, withheld=None)
        phrase, guess = self.bare(heard.phrase), self.bare(heard.guess)
        if self._push_to_talk and phrase not in self.safety:
            if not self.is_keyed(heard):
                phrase = guess = None
            elif phrase:
                self.pressed = -math.inf
        return replace(heard, phrase=phrase, guess=guess)
