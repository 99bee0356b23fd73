"""Give what was no live phrase a second hearing, as a sentence in the speaker's own words.

People pause at commas, so such utterances are held until the speaker has really finished.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from radio.hearing.engine import SURE, Paraphrases
from radio.hearing.grammar import Grammar, split
from radio.hearing.heard import OPERATOR, Heard
from radio.hearing.matcher import Matcher
from radio.hearing.phrasing import LEAD_IN, SAME_VOICE
from radio.hearing.piece import Piece
from radio.hearing.signal import frames, seconds

_LONGEST = 6.0  # seconds
_LIKELY = 0.3  # the confidence that is worth a cue. Talk in character must get nothing.
_ANYBODYS = 0.8  # the confidence that is needed where it may not be the operator
_BEYOND_DOUBT = 0.9
_A_WORD = 0.9  # seconds of a sound that is too short for its voice to be told for certain


def _may_be_reworded(heard: Heard, grammar: Grammar) -> bool:
    """A long command that was heard none too well. A stop must not wait for a second hearing."""
    several = len(split(heard.phrase or "")) > 1
    return several and heard.confidence < _BEYOND_DOUBT and heard.phrase not in grammar.urgent


def _differ(one: str, other: str, paraphrases: Paraphrases) -> bool:
    return paraphrases.meaning(split(one)) != paraphrases.meaning(split(other))


class Sentences:
    def __init__(
        self,
        matcher: Matcher,
        cut: Callable[[int, int], Piece],
        permits: Callable[[str, Piece], bool],
    ) -> None:
        """`cut` gives the sound between two frames."""
        self._matcher, self._cut, self._permits = matcher, cut, permits
        self._held: list[Heard] = []
        # What follows a command, or a speech too long to be one, is no new sentence.
        self._last: Heard | None = None

    @property
    def waiting(self) -> bool:
        return bool(self._held)

    def add(self, heard: Heard, grammar: Grammar, paraphrases: Paraphrases | None) -> list[Heard]:
        goes_on = bool(self._held) and self._goes_on(self._held[-1], heard)
        found = [] if goes_on else self.release(grammar, paraphrases)
        start = self._held[0].start if self._held else heard.start
        his = heard.imprint is not None and self._matcher.may_command(heard.voice)
        if paraphrases and his and _may_be_reworded(heard, grammar):
            if self._was_broken_off(heard, paraphrases):
                heard = replace(heard, phrase=None, confidence=0.0)
            elif not goes_on:
                heard = self._reheard(heard, paraphrases)
        if heard.phrase or heard.end - start > _LONGEST or self._is_a_sequel(heard):
            self._last = heard
        elif paraphrases and (goes_on or his):
            self._held.append(heard)
            return found
        return [*found, *self.release(grammar, None), heard]

    def _is_a_sequel(self, heard: Heard) -> bool:
        return self._last is not None and self._goes_on(self._last, heard)

    def quiet_until(
        self, frame: int, grammar: Grammar, paraphrases: Paraphrases | None
    ) -> list[Heard]:
        over = self._held and frame - frames(self._held[-1].end) >= LEAD_IN
        return self.release(grammar, paraphrases) if over else []

    def release(self, grammar: Grammar, paraphrases: Paraphrases | None) -> list[Heard]:
        """As one command, or else as they came."""
        held, self._held = self._held, []
        if not (held and paraphrases):
            return held
        whole, guesses = self._whole(held, paraphrases), [one.guess for one in held if one.guess]
        words = split(whole.phrase or whole.guess or "")
        # A live phrase by itself has been judged already, and on better evidence.
        by_itself = len(held) == 1 and whole.end - whole.start < _A_WORD * (len(words) + 0.5)
        judged = by_itself and grammar.phrase(words)
        if not words or (judged and (len(words) == 1 or whole.confidence < _BEYOND_DOUBT)):
            return held
        # One word is too little to overrule a guess, as "yeah" would a half-heard "no".
        disputed = len(words) == 1 and any(_differ(one, words[0], paraphrases) for one in guesses)
        return held if guesses and (disputed or not whole.phrase) else [whole]

    def _was_broken_off(self, heard: Heard, paraphrases: Paraphrases) -> bool:
        phrase, piece = heard.phrase or "", self._cut(frames(heard.start), frames(heard.end))
        written = self._matcher.write(piece, likely=f"{phrase.title()}.")
        return paraphrases.breaks_off(split(phrase), written)

    def _reheard(self, heard: Heard, paraphrases: Paraphrases) -> Heard:
        """For "Bravo takes Delta" is the nearest phrase to "Bravo's card goes to Delta"."""
        whole = self._whole([heard], paraphrases)
        if whole.phrase and heard.phrase and _differ(whole.phrase, heard.phrase, paraphrases):
            return whole if whole.confidence > heard.confidence else heard
        return heard

    def _whole(self, parts: Sequence[Heard], paraphrases: Paraphrases) -> Heard:
        piece = self._cut(frames(parts[0].start), frames(parts[-1].end))
        all_his = all(one.voice == OPERATOR for one in parts)
        found = self._matcher.understand(piece, paraphrases, his=all_his)
        words, his = " ".join(found.words), found.voice == OPERATOR
        sure = found.confidence >= (SURE if his or paraphrases.awaits_an_answer else _ANYBODYS)
        likely = found.confidence >= (_LIKELY if his else SURE)
        told = words if likely and self._permits(words, piece) else None
        return Heard(
            parts[0].start,
            parts[-1].end,
            phrase=told if sure else None,
            confidence=round(found.confidence, 3),
            guess=None if sure else told,
            level=max(one.level for one in parts),
            voice=found.voice,
            imprint=found.imprint,
            loose=True,
        )

    def _goes_on(self, earlier: Heard, heard: Heard) -> bool:
        """Could it be the same speaker, in the same breath?"""
        if (
            heard.start - earlier.end >= seconds(LEAD_IN)
            or earlier.level < heard.level - SAME_VOICE
        ):
            return False
        told_apart = heard.voice not in (None, earlier.voice)
        return not (told_apart and min(one.end - one.start for one in (earlier, heard)) > _A_WORD)
