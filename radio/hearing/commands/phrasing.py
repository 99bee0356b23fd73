"""Decide which pieces of speech make one utterance, and whether that utterance is a command.

A piece ends at a short silence. Most are judged there and then. One that begins a live phrase
is held, in case its speaker has only paused between words.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from radio.heard import OPERATOR, Lookalike, Sign
from radio.hearing.audio.piece import Piece
from radio.hearing.audio.segmenter import END_SILENCE
from radio.hearing.audio.signal import frames, seconds
from radio.hearing.commands.hypothesis import Hypothesis
from radio.hearing.commands.matcher import WINDOW, Finding, Matcher
from radio.hearing.engines.engine import DOUBTFUL, SURE
from radio.language.grammar import Grammar
from radio.language.normalise import words_of

PATIENCE = frames(1.1)  # the longest pause inside a phrase
LEAD_IN = frames(0.65)  # the pause that sets a command apart from the same voice's talk
SAME_VOICE = 9.0  # dB
_WAKE, _RING = 18.0, 8.0  # dB
# The least that is answered early. Shorter commands begin other talk, as "out" does "ouch".
_BRIEFEST, _FEWEST_LETTERS = frames(0.48), 6


@dataclass(frozen=True)
class _Utterance:
    pieces: tuple[Piece, ...]
    match: Finding
    run_on: bool = False  # it came hard on the heels of other talk
    lookalike: Lookalike | None = None


def _runs_on(earlier: Piece, piece: Piece, pause: int) -> bool:
    """Whether the piece could be the same voice going on from the earlier one."""
    soon = piece.span.start - earlier.span.stop < pause
    as_loud = earlier.span.near and earlier.level > piece.level - SAME_VOICE
    return soon and as_loud and not earlier.over_machine


def _is_in_the_wake(earlier: Piece, piece: Piece) -> bool:
    """Whether it is only a breath or a rustle after something far louder.

    The tail of a command that was answered early counts too. Neither is worth recognising.
    """
    gap, drop = piece.span.start - earlier.span.stop, earlier.level - piece.level
    if gap < END_SILENCE and (drop > _RING or piece.length < 5):
        return True
    return not piece.span.voiced and gap < LEAD_IN and drop > _WAKE


class Phrasing:
    def __init__(self, matcher: Matcher, is_echo: Callable[[str, Piece], bool]) -> None:
        self._matcher, self._is_echo = matcher, is_echo
        self._open: _Utterance | None = None  # the next piece may continue it
        self._last: Piece | None = None
        self._talk: Piece | None = None  # the last speech, unless that was a command
        self._voice: str | None = None  # whose the last piece was
        self._called = ("", 0)  # the last urgent phrase, and where it stopped
        self._halting = False  # this operator's last long command came word by word
        self.waiting = False  # the open utterance has not been reported

    @property
    def _grammar(self) -> Grammar:
        return self._matcher.expected.grammar

    def rehearse(self, piece: Piece) -> None:
        """Do now the work that `add` would do for this piece."""
        self._read(piece)

    def is_complete(self, piece: Piece) -> bool:
        """Whether the piece is already a clear command, and one that nothing can continue."""
        if self._open or piece.length < _BRIEFEST:
            return False
        words, grammar = self._matcher.glance(piece), self._grammar
        if not (phrase := grammar.phrase(words)) or len("".join(words)) < _FEWEST_LETTERS:
            return False
        return grammar.is_urgent(phrase) or not grammar.ways_on(words)

    def is_safety_call(self, piece: Piece) -> bool:
        """Whether "cut cut" is in the last seconds of talk that has not paused."""
        call = self._call_in(piece)
        return call is not None and not self._is_echo(" ".join(call.words), piece.ending(WINDOW))

    def add(self, piece: Piece) -> list[Hypothesis]:
        last, self._last = self._last, piece
        if last and _is_in_the_wake(last, piece):
            return []
        utterance = self._read(piece)
        if utterance.match.confidence >= SURE:
            return self._place(utterance)
        if call := self._call_in(piece):
            return self._place(_Utterance((piece,), call))
        both = self._two_commands(piece) or [utterance]
        return [heard for one in both for heard in self._place(one)]

    def quiet_until(self, frame: int) -> list[Hypothesis]:
        if self._open and frame - self._open.pieces[-1].span.stop > PATIENCE:
            return self.release()
        return []

    def release(self) -> list[Hypothesis]:
        """Report the utterance that was being held, since nothing more is coming for it."""
        held = self._open if self.waiting else None
        self._open, self.waiting = None, False
        return [self._report(held)] if held else []

    def _read(self, piece: Piece) -> _Utterance:
        """Match the piece as the sequel of what came just before it, or else by itself."""
        begun, match = self._open, self._matcher.match
        if begun and piece.span.start - begun.pieces[-1].span.stop <= PATIENCE:
            whole = match(pieces := (*begun.pieces, piece))
            goes_on = len(whole.words) >= len(pieces) and whole.words != begun.match.words
            # What has been obeyed already is not made longer by a command in its own right.
            if goes_on and whole.confidence >= SURE and self.waiting:
                return _Utterance(pieces, whole, begun.run_on)
            if goes_on and whole.confidence >= DOUBTFUL and match([piece]).confidence < SURE:
                return _Utterance(pieces, whole, begun.run_on)
        return _Utterance((piece,), match([piece]))

    def _call_in(self, piece: Piece) -> Finding | None:
        """A safety call among other words."""
        for words in filter(None, map(words_of, self._grammar.safety)):
            if (confidence := self._matcher.spot(piece, words)) >= SURE:
                return replace(self._matcher.match([piece]), words=words, confidence=confidence)
        return None

    def _two_commands(self, piece: Piece) -> list[_Utterance]:
        """Two that were said in one breath, as in "Out, transmit"."""
        found, grammar = self._matcher.match([piece]), self._grammar
        said = words_of(found.written)
        for first, second in ((said[:n], said[n:]) for n in range(1, len(said))):
            # "Bravo, over" is how anyone talks on a radio, and "Out, out!" is said once.
            apart = grammar.ways_on(first) <= 1 and first != second
            if apart and grammar.phrase(first) and grammar.phrase(second):
                confidence = self._matcher.spot(piece, said)
                each = (Finding(words, confidence, found.voice) for words in (first, second))
                return [_Utterance((piece,), match) for match in each if confidence >= SURE]
        return []

    def _place(self, utterance: _Utterance) -> list[Hypothesis]:
        """Report an utterance, or hold it in case the next piece continues it."""
        piece, voice, grammar = utterance.pieces[-1], utterance.match.voice, self._grammar
        words, confidence = utterance.match.words, utterance.match.confidence
        if not piece.span.voiced and confidence < SURE:
            return []  # a clatter
        if not piece.span.voiced and piece.is_breath and len(set(words)) < len(words):
            return []  # two coughs can sound just like "cut cut", but not to the voice detector
        if not piece.span.near and self.waiting:
            return []  # a murmur in the operator's pause
        heard, earlier, self._voice = [], self._voice, voice
        if len(utterance.pieces) == 1 and voice == OPERATOR != earlier:
            heard = self.release()  # what came before was somebody else's
        elif len(utterance.pieces) == 1:
            begun = self._open if self.waiting else None
            if begun and _runs_on(begun.pieces[-1], piece, PATIENCE):
                utterance = self._after(begun, utterance)
            heard = self.release()
            if self._talk and _runs_on(self._talk, piece, LEAD_IN):
                utterance = replace(utterance, run_on=True)

        phrase, ways_on = grammar.phrase(words), grammar.ways_on(words)
        self._open = utterance if words and ways_on and confidence >= DOUBTFUL else None
        # A whole phrase with one rare sequel is acted on now; the sequel can still be heard.
        brisk = grammar.is_urgent(phrase) or (ways_on == 1 and not self._halting)
        self.waiting = bool(self._open) and not (phrase and confidence >= SURE and brisk)
        if phrase and grammar.is_urgent(phrase) and confidence >= SURE:
            called, self._called = self._called, (phrase, piece.span.stop)
            if called[0] == phrase and piece.span.start - called[1] < END_SILENCE:
                return heard  # the rest of a call that was answered early
        return heard if self.waiting else [*heard, self._report(utterance)]

    def _after(self, begun: _Utterance, utterance: _Utterance) -> _Utterance:
        """Deal with held words that were followed by others which do not complete them."""
        gap = utterance.pieces[0].span.start - begun.pieces[-1].span.stop
        phrase = self._grammar.phrase(begun.match.words)
        if gap < LEAD_IN:  # as in "Bravo, over", of which neither half is a command
            talk = replace(begun.match, words=(), confidence=0.0)
            lookalike = Lookalike(phrase, Sign.RUN_ON) if phrase else None
            self._open = _Utterance(begun.pieces, talk, run_on=True, lookalike=lookalike)
        elif begun.match.confidence >= SURE and not phrase:
            return replace(utterance, run_on=True)
        return utterance

    def _report(self, utterance: _Utterance) -> Hypothesis:
        pieces, match, lookalike = utterance.pieces, utterance.match, utterance.lookalike
        phrase = self._grammar.phrase(match.words)
        confidence = match.confidence if phrase else 0.0
        words = phrase if phrase and confidence >= DOUBTFUL else ""
        if words and self._is_echo(words, max(pieces, key=lambda piece: piece.level)):
            words, confidence, lookalike = "", 0.0, Lookalike(words, Sign.ECHO)
        elif words and utterance.run_on and confidence < SURE:
            # Talk that only might have ended in a command is not worth a question.
            words, lookalike = "", Lookalike(words, Sign.RUN_ON)
        sure = confidence >= SURE and (not utterance.run_on or self._grammar.is_urgent(words))
        self._talk = None if words else pieces[-1]
        if sure and len(match.words) > 1:
            self._halting = len(pieces) > 1
        return Hypothesis(
            start=seconds(pieces[0].span.start),
            end=seconds(pieces[-1].span.stop),
            words=words,
            sure=sure,
            confidence=round(confidence, 3),
            level=round(max(piece.level for piece in pieces), 1),
            voice=match.voice,
            embedding=match.embedding,
            written=match.written,
            faint=not any(piece.span.near for piece in pieces),
            lookalike=None if words else lookalike,
        )
