"""What the rules remember of earlier utterances, so that the set can ask without chattering."""

from dataclasses import dataclass, replace
from math import inf

from radio.heard import Heard

# All in seconds.
SECOND_TRY = 10.0  # within which the same words again are somebody insisting
BETWEEN_CUES = 30.0
BETWEEN_QUESTIONS = 60.0
STUCK = 25.0  # within which a second miss shows that the operator needs help
ANSWER_WITHIN = 15.0
KEY_OPENS = 6.0  # A terminal is not told when a key comes up, so one press is one command.
# The wait before an unknown voice is asked again. Each is twice the last, until a "yes".
SOONEST, LATEST = 30.0, 300.0


@dataclass(frozen=True)
class Doubt:
    """A command about which the set has asked "Did you say...?"."""

    words: str  # of the command that "yes" gives
    heard: Heard | None  # None if it was typed

    def is_for(self, voice: str | None) -> bool:
        return self.heard is None or voice in (None, self.heard.voice)


@dataclass(frozen=True)
class History:
    """Each `_at` is the time at which that last happened."""

    talk_at: float = -inf  # talk that was no command ended
    key_at: float = -inf  # the push-to-talk key was pressed, and no command has used it yet
    cue_at: float = -inf
    miss_at: float = -inf
    question: Doubt | None = None
    question_at: float = -inf
    last_guess: str = ""  # the words of the last unclear command
    last_guess_at: float = -inf
    last_verb: str = ""  # of the last utterance, unless that was ignored
    last_verb_at: float = -inf
    doubted: tuple[Heard, ...] = ()  # recent commands whose speaker may not be the operator
    stranger_at: float = -inf  # an unknown voice was asked about its command
    stranger_wait: float = 0.0
    answer_level: float = -inf  # dBFS, of the players' last answer while the set runs the room

    def open_question(self, now: float) -> Doubt | None:
        return self.question if now < self.question_at + ANSWER_WITHIN else None

    def question_lapses(self, now: float) -> float:
        return self.question_at + ANSWER_WITHIN if self.open_question(now) else inf

    def is_keyed(self, heard: Heard) -> bool:
        return heard.start - KEY_OPENS <= self.key_at <= heard.end

    def is_second_try(self, guess: str, now: float) -> bool:
        again = guess == self.last_guess and now - self.last_guess_at <= SECOND_TRY
        return again and now - self.question_at >= BETWEEN_QUESTIONS

    def insists(self, heard: Heard) -> bool:
        """Whether this doubted command has just been said, in what may be the same voice."""
        voices = {one.voice for one in self._recent(heard) if one.words == heard.words}
        return bool(voices) and (heard.voice is None or not voices.isdisjoint((None, heard.voice)))

    def is_stuck(self, now: float) -> bool:
        return now - self.miss_at <= STUCK

    def may_cue(self, now: float) -> bool:
        return now - self.cue_at >= BETWEEN_CUES and not self.open_question(now)

    def may_ask_a_stranger(self, now: float) -> bool:
        return not self.open_question(now) and now >= self.stranger_at + self.stranger_wait

    def after_a_miss(self, now: float) -> "History":
        """The operator is helped at every second miss, and then the count starts again."""
        return replace(self, miss_at=-inf if self.is_stuck(now) else now)

    def after_doubting(self, heard: Heard) -> "History":
        return replace(self, doubted=(*self._recent(heard), heard))

    def after_asking_a_stranger(self, now: float) -> "History":
        wait = min(2 * self.stranger_wait or SOONEST, LATEST)
        return replace(self, stranger_at=now, stranger_wait=wait)

    def after_a_command(self, answer: str | None) -> "History":
        """A command ends every doubt. `answer` is its verb, if it answered the open question."""
        history = replace(self, last_guess="", question=None, doubted=(), miss_at=-inf)
        if answer != "deny":  # so it is the operator at the microphone, and not chatter
            history = replace(history, cue_at=-inf, question_at=-inf)
        return replace(history, stranger_wait=0.0) if answer == "affirm" else history

    def _recent(self, heard: Heard) -> list[Heard]:
        return [one for one in self.doubted if heard.start - one.end <= SECOND_TRY]
