"""Decide which pieces of speech make one utterance, and whether that utterance is a command.

A piece ends at a short silence. Most are judged there and then. One that begins a live phrase
is held, in case its speaker has only paused between words.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from radio.heard import OPERATOR, Lookalike, Sign
from radio.hearing.audio.piece import Piece
from radio.hearing.audio.segmenter import END_SILENCE
from radio.hearing.audio.signal import frames, seconds
from radio.hearing.commands.hypothesis import Hypothesis
from radio.hearing.commands.matcher import SLOWEST_WORD, WINDOW, Finding, Matcher
from radio.hearing.engines.engine import DOUBTFUL, SURE
from radio.language.grammar import Grammar

PATIENCE = frames(1.1)  # the longest pause inside a phrase
LEAD_IN = frames(0.65)  # the pause that sets a command apart from the same voice's talk
SAME_VOICE = 9.0  # dB
_WAKE, _RING = 18.0, 8.0  # dB
_PLAUSIBLE = 0.05  # the confidence in a beginning that makes it worth joining to what follows
_BY_ITSELF = 0.7  # the confidence in each of two pieces that keeps them apart
_UNVOICED = 0.65  # the confidence needed in a sound that the voice detector did not take for speech
_BRIEFEST = frames(0.48)  # of a command that is long enough to be answered early
_ONE_WORD = frames(0.55)
_TWO_COMMANDS = frames(3.5)  # at the most


@dataclass(frozen=True)
class _Utterance:
    pieces: tuple[Piece, ...]
    match: Finding
    run_on: bool  # it came hard on the heels of other talk
    lookalike: Lookalike | None = None


def _follows(earlier: Piece, piece: Piece, pause: int) -> bool:
    """Whether the piece could be the same voice going on from the earlier one."""
    soon = piece.span.start - earlier.span.stop < pause
    return soon and earlier.span.near and earlier.level > piece.level - SAME_VOICE


def _is_in_the_wake(earlier: Piece, piece: Piece) -> bool:
    """Whether it is only a breath or a rustle after something far louder.

    The tail of a command that was answered early counts too. Neither is worth recognising.
    """
    gap, drop = piece.span.start - earlier.span.stop, earlier.level - piece.level
    if gap < END_SILENCE and (drop > _RING or piece.span.stop - piece.span.start < 5):
        return True
    return not piece.span.voiced and gap < LEAD_IN and drop > _WAKE


def _is_longer_than_one_word(piece: Piece) -> bool:
    """Whether it is long enough to search for a second command.

    A short sound is not searched, because Whisper would invent one.
    """
    return piece.span.near and piece.span.voiced and piece.span.stop - piece.span.start > _ONE_WORD


def _is_a_word(piece: Piece) -> bool:
    return piece.span.near and piece.span.stop - piece.span.start <= SLOWEST_WORD


def _phrase_in(found: Finding, grammar: Grammar, confidence: float) -> str | None:
    """The whole phrase that was found, if it has at least this confidence."""
    return grammar.phrase(found.words) if found.confidence >= confidence else None


def _continues(joined: Finding, begun: _Utterance) -> bool:
    before = begun.match
    revised = joined.words != before.words and before.confidence < SURE
    longer = len(joined.words) > len(before.words) or revised
    return longer and len(joined.words) > len(begun.pieces) and joined.confidence >= _PLAUSIBLE


class Phrasing:
    def __init__(self, matcher: Matcher, is_echo: Callable[[str, Piece], bool]) -> None:
        self._matcher, self._match = matcher, matcher.match
        self._is_echo = is_echo
        self._open: _Utterance | None = None  # the next piece may continue it
        self._words: tuple[Piece, ...] = ()  # single words since the last command or long pause
        self._last: Piece | None = None
        self._talk: Piece | None = None  # the last speech, unless that was a command
        self._voice: str | None = None  # whose the last piece was
        self._called = ("", 0)  # the last urgent phrase, and where it stopped
        self._halting = False  # this operator's last long command came word by word
        self.waiting = False  # the open utterance has not been reported

    def rehearse(self, piece: Piece, grammar: Grammar) -> None:
        """Do now the work that `add` would do for this piece."""
        self._read(piece, grammar)

    def is_complete(self, piece: Piece, grammar: Grammar) -> bool:
        """Whether the piece is already a clear command, and one that nothing can continue."""
        if self._open or piece.span.stop - piece.span.start < _BRIEFEST:
            return False
        found = self._matcher.glance(piece, grammar)
        phrase = grammar.phrase(found.words)
        if not phrase or not found.is_distinct:
            return False
        return grammar.is_urgent(phrase) or not grammar.ways_on(found.words)

    def is_safety_call(self, piece: Piece, grammar: Grammar) -> bool:
        """Whether "cut cut" is in the last seconds of talk that has not paused."""
        call = _phrase_in(self._matcher.spot(piece, grammar), grammar, SURE)
        return call is not None and not self._is_echo(call, piece.ending(WINDOW))

    def add(self, piece: Piece, grammar: Grammar) -> list[Hypothesis]:
        last, self._last = self._last, piece
        if last and _is_in_the_wake(last, piece):
            return []
        try:
            utterance = self._read(piece, grammar)
            if utterance.match.confidence >= _BY_ITSELF or not _is_longer_than_one_word(piece):
                return self._place(utterance, grammar)
            spotted = self._matcher.spot(piece, grammar)
            if call := _phrase_in(spotted, grammar, SURE):
                if not self._is_echo(call, piece.ending(WINDOW)):
                    return self._place(_Utterance((piece,), spotted, run_on=False), grammar)
                utterance = replace(utterance, lookalike=Lookalike(call, Sign.ECHO))
            his = not self._matcher.is_not_the_operator(spotted.voice)
            if his and utterance.match.confidence < SURE and (both := self._apart(piece, grammar)):
                return [heard for half in both for heard in self._place(half, grammar)]
            if utterance.match.embedding is None:
                utterance = replace(utterance, match=replace(spotted, words=(), confidence=0.0))
            return self._place(utterance, grammar)
        finally:
            self._matcher.forget()

    def _apart(self, piece: Piece, grammar: Grammar) -> list[_Utterance]:
        """Split a piece into two commands that were said in one breath, as in "Out, transmit"."""
        short = piece.span.stop - piece.span.start <= _TWO_COMMANDS
        found: list[_Utterance] = []
        for half in (short and piece.halves()) or ():
            match = self._match([half], grammar)
            if not _phrase_in(match, grammar, _BY_ITSELF):
                return []
            # "Bravo, over" is how anyone talks on a radio, and "Out, out!" is said once.
            if match.words == found[0].match.words if found else grammar.ways_on(match.words) > 1:
                return []
            found.append(_Utterance((half,), match, run_on=False))
        return found

    def _place(self, utterance: _Utterance, grammar: Grammar) -> list[Hypothesis]:
        """Report an utterance, or hold it in case the next piece continues it."""
        piece, voice = utterance.pieces[-1], utterance.match.voice
        words, confidence = utterance.match.words, utterance.match.confidence
        if not piece.span.voiced and confidence < _UNVOICED:
            return []  # a clatter
        if not piece.span.voiced and piece.is_breath and len(set(words)) < len(words):
            return []  # Whisper hears two coughs as one word twice
        if not piece.span.near and self.waiting:
            return []  # a murmur in the operator's pause
        self._words = (*self._leading_to(piece), piece) if _is_a_word(piece) else ()
        heard, earlier, self._voice = [], self._voice, voice
        if len(utterance.pieces) == 1 and voice == OPERATOR != earlier:
            heard = self.release(grammar)  # what came before was somebody else's
        elif len(utterance.pieces) == 1:
            begun = self._open if self.waiting else None
            if begun and self._runs_on(begun.pieces[-1], piece, PATIENCE):
                utterance = self._after(begun, utterance, grammar)
            heard = self.release(grammar)
            if self._talk and self._runs_on(self._talk, piece, LEAD_IN):
                utterance = replace(utterance, run_on=True)

        phrase, ways_on = grammar.phrase(words), grammar.ways_on(words)
        self._open = utterance if words and ways_on and confidence >= _PLAUSIBLE else None
        # A whole phrase with one rare sequel is acted on now; the sequel can still be heard.
        brisk = grammar.is_urgent(phrase) or (ways_on == 1 and not self._halting)
        self.waiting = bool(self._open) and not (phrase and confidence >= SURE and brisk)
        if phrase and grammar.is_urgent(phrase) and confidence >= SURE:
            called, self._called = self._called, (phrase, piece.span.stop)
            if called[0] == phrase and piece.span.start - called[1] < END_SILENCE:
                return heard  # the rest of a call that was answered early
        return heard if self.waiting else [*heard, self._report(utterance, grammar)]

    def quiet_until(self, frame: int, grammar: Grammar) -> list[Hypothesis]:
        if self._open and frame - self._open.pieces[-1].span.stop > PATIENCE:
            return self.release(grammar)
        return []

    def release(self, grammar: Grammar) -> list[Hypothesis]:
        """Report the utterance that was being held, since nothing more is coming for it."""
        held = self._open if self.waiting else None
        self._open, self.waiting = None, False
        return [self._report(held, grammar)] if held else []

    def _after(self, begun: _Utterance, utterance: _Utterance, grammar: Grammar) -> _Utterance:
        """Deal with held words that were followed by others which do not complete them."""
        gap = utterance.pieces[0].span.start - begun.pieces[-1].span.stop
        if gap < LEAD_IN:  # as in "Bravo, over", of which neither half is a command
            talk = replace(begun.match, words=(), confidence=0.0)
            phrase = _phrase_in(begun.match, grammar, DOUBTFUL)
            lookalike = Lookalike(phrase, Sign.RUN_ON) if phrase else None
            self._open = _Utterance(begun.pieces, talk, run_on=True, lookalike=lookalike)
        elif begun.match.confidence >= SURE and not grammar.phrase(begun.match.words):
            return replace(utterance, run_on=True)
        return utterance

    def _runs_on(self, earlier: Piece, piece: Piece, pause: int) -> bool:
        return not earlier.over_machine and _follows(earlier, piece, pause)

    def _read(self, piece: Piece, grammar: Grammar) -> _Utterance:
        """Match the piece as the sequel of what came just before it, or else by itself."""
        begun, words = self._open, (*self._leading_to(piece), piece)
        if begun and piece.span.start - begun.pieces[-1].span.stop > PATIENCE:
            begun = None
        if 1 < len(words) <= grammar.most_words and not (begun and begun.pieces == words[:-1]):
            # A word that was not understood alone may be clear in its phrase.
            joined = self._match(words, grammar)
            whole = joined.confidence >= SURE and len(joined.words) >= len(words)
            if whole and not self._are_two_commands(words, joined, grammar):
                return _Utterance(words, joined, run_on=False)
        if begun:
            pieces = (*begun.pieces, piece)
            joined = self._match(pieces, grammar)
            if (
                _continues(joined, begun)
                and (joined.confidence >= SURE or self._match([piece], grammar).confidence < SURE)
                and not self._are_two_commands(pieces, joined, grammar)
            ):
                return _Utterance(pieces, joined, begun.run_on)
        return _Utterance((piece,), self._match([piece], grammar), run_on=False)

    def _are_two_commands(self, pieces: Sequence[Piece], joined: Finding, grammar: Grammar) -> bool:
        """Whether it is "over", a breath and "out", with no "and" said between them."""
        if len(pieces) != 2 or len(joined.words) == 2:
            return False
        matches = (self._match([piece], grammar) for piece in pieces)
        return all(_phrase_in(one, grammar, _BY_ITSELF) for one in matches)

    def _leading_to(self, piece: Piece) -> tuple[Piece, ...]:
        words = self._words
        return words if words and _follows(words[-1], piece, PATIENCE) else ()

    def _report(self, utterance: _Utterance, grammar: Grammar) -> Hypothesis:
        pieces, match = utterance.pieces, utterance.match
        words, lookalike = _phrase_in(match, grammar, DOUBTFUL) or "", utterance.lookalike
        confidence = match.confidence if grammar.phrase(match.words) else 0.0
        if words and self._is_echo(words, max(pieces, key=lambda piece: piece.level)):
            words, confidence, lookalike = "", 0.0, Lookalike(words, Sign.ECHO)
        elif words and utterance.run_on and confidence < SURE:
            # Talk that only might have ended in a command is not worth a question.
            words, lookalike = "", Lookalike(words, Sign.RUN_ON)
        sure = confidence >= SURE and (not utterance.run_on or grammar.is_urgent(words))
        self._talk = None if words else pieces[-1]
        if sure and self._words[-1:] == pieces[-1:]:
            self._words = ()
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
            faint=not any(piece.span.near for piece in pieces),
            lookalike=None if words else lookalike,
        )
