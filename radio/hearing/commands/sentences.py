"""Hear what was no live phrase as a sentence in the speaker's own words.

People pause at commas, so such utterances are held until the speaker has really finished. So is a
phrase that would end a stop. What follows a command is checked for a "no, wait" that takes it back.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from radio.heard import OPERATOR, Lookalike, Sign
from radio.hearing.audio.intonation import rises
from radio.hearing.audio.piece import Piece
from radio.hearing.audio.segmenter import END_SILENCE
from radio.hearing.audio.signal import frames, seconds
from radio.hearing.commands.hypothesis import Hypothesis
from radio.hearing.commands.matcher import Matcher
from radio.hearing.commands.phrasing import LEAD_IN, SAME_VOICE
from radio.hearing.engines.engine import SURE, LiveSentences
from radio.language.normalise import words_of

_LONGEST = 6.0  # seconds
_LIKELY = 0.3  # the confidence that is worth a cue. Talk in character must get nothing.
_ANYBODYS = 0.8  # the confidence that is needed where it may not be the operator
_A_WORD = 0.9  # seconds of a sound that is too short for its voice to be told for certain
_ALONE = frames(0.9)  # of quiet after a phrase that must be said by itself
_AFTERTHOUGHT = 1.5  # seconds after a command in which its speaker may begin to take it back


class _Command(NamedTuple):
    heard: Hypothesis
    live: LiveSentences  # what it was heard against


def _could_be_the_speaker_of(earlier: Hypothesis, heard: Hypothesis) -> bool:
    as_loud = abs(heard.level - earlier.level) <= SAME_VOICE
    told_apart = heard.voice and earlier.voice and heard.voice != earlier.voice
    return as_loud and not (heard.faint or told_apart)


def _without_phrases(held: Sequence[Hypothesis]) -> list[Hypothesis]:
    """Make talk of the held phrases, which have turned out not to stand alone."""
    return [heard.as_talk(Sign.RUN_ON) if heard.phrase else heard for heard in held]


class Sentences:
    def __init__(
        self,
        matcher: Matcher,
        cut: Callable[[int, int], Piece],
        is_echo: Callable[[str, Piece], bool],
    ) -> None:
        """`cut` gives the sound between two frames."""
        self._matcher, self._cut, self._is_echo = matcher, cut, is_echo
        self._held: list[Hypothesis] = []
        # What follows a command, or a speech too long to be one, is no new sentence.
        self._last: Hypothesis | None = None
        self._command: _Command | None = None  # the latest, until something takes it back

    @property
    def waiting(self) -> bool:
        return bool(self._held)

    def add(self, heard: Hypothesis) -> list[Hypothesis]:
        grammar, paraphrases = self._matcher.expected
        goes_on = bool(self._held) and self._goes_on(self._held[-1], heard)
        found = [] if goes_on else self.release()
        parts = [*self._held, heard]
        if paraphrases and not grammar.is_urgent(heard.phrase):
            if heard.phrase and (afterthought := self._afterthought(parts, paraphrases)):
                self._held = []
                return [*found, afterthought]
            if self._must_wait(parts[0], heard, paraphrases):
                self._held.append(heard)
                return found
            if heard.phrase and paraphrases.ends_a_stop(heard.phrase):
                heard = heard.as_talk(Sign.RUN_ON)  # it was the end of a long speech
        if heard.phrase or heard.end - parts[0].start > _LONGEST or self._is_a_sequel(heard):
            self._last = heard
        if heard.phrase:
            self._command = _Command(heard, paraphrases) if paraphrases else None
        cut_short, self._held = self._held, []
        return [*found, *_without_phrases(cut_short), heard]

    def quiet_until(self, frame: int) -> list[Hypothesis]:
        over = self._held and frame - frames(self._held[-1].end) >= self._pause(self._held[-1])
        return self.release() if over else []

    def release(self) -> list[Hypothesis]:
        """Report what is held, as one command if it makes one, and otherwise as it came."""
        held, self._held, paraphrases = self._held, [], self._matcher.expected.paraphrases
        if not (held and paraphrases):
            return _without_phrases(held)
        if afterthought := self._afterthought(held, paraphrases):
            return [afterthought]
        if len(held) == 1 and held[0].phrase:
            return [self._checked(held[0], paraphrases)]
        parts = _without_phrases(held)
        if self._is_a_sequel(held[0]):
            self._last = held[-1]
            return parts
        whole = self._whole(parts, paraphrases)
        if whole.phrase:
            self._command = _Command(self._checked(whole, paraphrases), paraphrases)
            return [self._command.heard]
        if any(one.words or one.lookalike for one in parts):
            return parts
        return [whole] if whole.words or whole.lookalike else parts

    def _must_wait(self, first: Hypothesis, heard: Hypothesis, paraphrases: LiveSentences) -> bool:
        """Whether it is held for the rest of its sentence, which began with `first`."""
        if heard.end - first.start > _LONGEST:
            return False
        after_a_speech = self._is_a_sequel(heard) and not (self._last and self._last.phrase)
        if heard.phrase:
            return paraphrases.ends_a_stop(heard.phrase) and not after_a_speech
        if self._follows_a_command(first):
            return True
        may_be_his = not heard.faint and self._matcher.may_command(heard.voice)
        return not self._is_a_sequel(heard) and (bool(self._held) or may_be_his)

    def _follows_a_command(self, heard: Hypothesis) -> bool:
        command = self._command
        if command is None or heard.start - command.heard.end > _AFTERTHOUGHT:
            return False
        return _could_be_the_speaker_of(command.heard, heard)

    def _is_a_sequel(self, heard: Hypothesis) -> bool:
        return self._last is not None and self._goes_on(self._last, heard)

    def _checked(self, heard: Hypothesis, paraphrases: LiveSentences) -> Hypothesis:
        """The command, once its free reading has shown whether he meant it as an order."""
        phrase = heard.phrase or ""
        if paraphrases.ends_a_stop(phrase) and rises(self._piece([heard]).body):
            return heard.as_talk(Sign.RISING)
        if not (meant := paraphrases.checked(phrase, heard.written)):
            return heard.as_talk(Sign.WORDING)
        return heard if meant == phrase else replace(heard, words=meant, loose=True)

    def _afterthought(
        self, parts: Sequence[Hypothesis], paraphrases: LiveSentences
    ) -> Hypothesis | None:
        """These parts as they were written, if they take back the command that they follow."""
        if not (self._command and self._follows_a_command(parts[0])):
            return None
        piece, last, command = self._piece(parts), parts[-1], self._command.heard.phrase or ""
        written = last.written if len(parts) == 1 else self._matcher.written(piece)
        if words_of(written) == words_of(last.phrase or ""):
            return None  # it is a command in its own right, as "correction" is
        if not (last.phrase or paraphrases.takes_back(command, written)):
            written = self._went_on(self._command, parts)
        if not paraphrases.takes_back(command, written) or self._is_echo(written, piece):
            return None
        self._command = None
        return replace(last, start=parts[0].start, words=written, sure=True, loose=True)

    def _went_on(self, command: _Command, parts: Sequence[Hypothesis]) -> str:
        """Words that take back an early answer, if it has proved to be the start of a remark.

        The whole is read as things stood before the answer, when "Transmit please" was a command.
        """
        if frames(parts[0].start - command.heard.end) >= END_SILENCE:
            return ""
        # The pause is cut out, or it would be written as a comma whatever the words were.
        whole = self._matcher.written(self._piece([command.heard]), self._piece(parts))
        return command.live.doubt_of(command.heard.words, whole)

    def _whole(self, parts: Sequence[Hypothesis], paraphrases: LiveSentences) -> Hypothesis:
        piece = self._piece(parts)
        found = self._matcher.understand(piece, his=all(one.voice == OPERATOR for one in parts))
        words, his = " ".join(found.words), found.voice == OPERATOR
        sure = found.confidence >= (SURE if his or paraphrases.awaits_an_answer else _ANYBODYS)
        likely = found.confidence >= (_LIKELY if his else SURE)
        echo = likely and self._is_echo(words, piece)
        told = words if likely and not echo else ""
        return Hypothesis(
            parts[0].start,
            parts[-1].end,
            words=told,
            sure=sure and bool(told),
            confidence=round(found.confidence, 3),
            level=max(one.level for one in parts),
            voice=found.voice,
            embedding=found.embedding,
            written=found.written,
            loose=bool(told),
            lookalike=Lookalike(words, Sign.ECHO) if echo else None,
        )

    def _piece(self, parts: Sequence[Hypothesis]) -> Piece:
        return self._cut(frames(parts[0].start), frames(parts[-1].end))

    def _pause(self, heard: Hypothesis) -> int:
        """The frames of quiet after it that end its sentence."""
        return _ALONE if heard.phrase and self._held else LEAD_IN

    def _goes_on(self, earlier: Hypothesis, heard: Hypothesis) -> bool:
        """Whether it could be the same speaker, going on in the same breath."""
        if (
            heard.start - earlier.end >= seconds(self._pause(earlier))
            or earlier.level < heard.level - SAME_VOICE
        ):
            return False
        if earlier.phrase and self._held and not _could_be_the_speaker_of(earlier, heard):
            return False  # a murmur after "resume" is no part of its sentence
        told_apart = heard.voice not in (None, earlier.voice)
        return not (told_apart and min(one.end - one.start for one in (earlier, heard)) > _A_WORD)
