"""When to ask about a command that was unclear or in the wrong voice, without ever chattering."""

import math
from dataclasses import dataclass
from typing import Literal

from radio.session.events import Utterance

SECOND_TRY = 10.0  # seconds within which the same guess again is the operator insisting
BETWEEN_TONES = 30.0
BETWEEN_QUESTIONS = 60.0
STUCK = 25.0  # seconds within which a second miss shows that he needs help
ANSWER_WITHIN = 15.0
ONE_BREATH = 0.8
LULL = 3.0  # seconds, which is longer than a pause in a story
# Seconds before an unknown voice is asked again. Each wait is twice the last, until a "yes".
SOONEST, LATEST = 30.0, 300.0


@dataclass(frozen=True)
class Question:
    text: str  # the command that "yes" gives
    heard: Utterance | None  # None if it was typed

    def is_for(self, voice: str | None) -> bool:
        return self.heard is None or voice in (None, self.heard.voice)


class Doubt:
    def __init__(self) -> None:
        self._guess, self._guessed = "", -math.inf
        self._toned = self._asked = self._missed = self._talked = -math.inf
        self._last = "", -math.inf  # verb, and when it ended
        self._question: Question | None = None
        self._withheld: list[Utterance] = []
        self._challenged, self._patience = -math.inf, 0.0

    def question(self, now: float) -> Question | None:
        """While an answer is still awaited."""
        return self._question if now < self._asked + ANSWER_WITHIN else None

    def lapses(self, now: float) -> float:
        return self._asked + ANSWER_WITHIN if self.question(now) else math.inf

    def ask(self, question: Question, now: float) -> None:
        self._question, self._asked = question, now

    def react(self, guess: str, now: float) -> Literal["tone", "ask"] | None:
        again = guess == self._guess and now - self._guessed <= SECOND_TRY
        self._guess, self._guessed = guess, now
        if again and now - self._asked >= BETWEEN_QUESTIONS:
            return "ask"
        if now - self._toned >= BETWEEN_TONES and not self.question(now):
            self._toned = now
            return "tone"
        return None

    def says_it_again(self, verb: str, heard: Utterance) -> bool:
        """The "sure" of "okay, sure" must not answer the next question, which he has not heard."""
        (last, ended), self._last = self._last, (verb, heard.end)
        return verb == last and heard.start - ended < ONE_BREATH

    def is_amid_talk(self, heard: Utterance) -> bool:
        """Ask it of every utterance."""
        amid_talk = heard.start - self._talked < LULL
        if not (heard.phrase or heard.guess or heard.withheld or heard.faint):
            self._talked = heard.end
        return amid_talk

    def is_stuck(self, now: float) -> bool:
        """Count a miss. He is helped at every second one."""
        stuck = now - self._missed <= STUCK
        self._missed = -math.inf if stuck else now
        return stuck

    def insists(self, heard: Utterance) -> bool:
        """Whether this withheld command has just been said, in what may be the same voice."""
        recent = [one for one in self._withheld if heard.start - one.end <= SECOND_TRY]
        self._withheld = [*recent, heard]
        voices = {one.voice for one in recent if one.withheld == heard.withheld}
        return bool(voices) and (heard.voice is None or not voices.isdisjoint((None, heard.voice)))

    def may_challenge(self, now: float) -> bool:
        """Whether to ask about a command that an unknown voice has said once."""
        if self.question(now) or now < self._challenged + self._patience:
            return False
        self._challenged, self._patience = now, min(2 * self._patience or SOONEST, LATEST)
        return True

    def settle(self, *, denied: bool, affirmed: bool) -> None:
        """Any command but "no" shows that it is the operator at the microphone, and not chatter."""
        self._guess, self._question, self._withheld = "", None, []
        self._missed = -math.inf
        if not denied:
            self._toned = self._asked = -math.inf
        if affirmed:
            self._patience = 0.0
