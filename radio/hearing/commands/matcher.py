"""Put pieces of speech to the engine, with what is known of the voices, and never twice."""

from collections.abc import Sequence
from dataclasses import dataclass

from radio.heard import OPERATOR, Embedding, Example
from radio.hearing.audio.piece import Piece, closely_joined, joined
from radio.hearing.audio.segmenter import LONGEST
from radio.hearing.audio.signal import frames
from radio.hearing.engines.engine import DOUBTFUL, Analysis, Engine, Expected
from radio.hearing.speakers.identity import KnownVoices
from radio.hearing.speakers.takes import Takes
from radio.language.normalise import Words, words_of

WINDOW = frames(3.0)  # of long talk, that is looked at in one go
_SLOWEST_WORD = frames(0.9)
_CLEAR = 0.9  # the confidence that needs no second look at the end of the sound
_HELD = 4  # analyses


@dataclass(frozen=True)
class Finding:
    words: Words = ()  # a live phrase or sentence, or the first words of a phrase
    confidence: float = 0.0
    voice: str | None = None
    embedding: Embedding | None = None
    written: str = ""  # the free reading


_Key = tuple[tuple[int, int], ...]


class Matcher:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._analyses: dict[_Key, Analysis] = {}
        self._findings: dict[_Key, Finding] = {}
        self.expected, self._anyone = Expected(), False
        self.know(())

    def expect(self, expected: Expected, *, anyone: bool) -> None:
        """`anyone` is whether a known player may command too."""
        if expected != self.expected:
            self.forget()
        self.expected, self._anyone = expected, anyone

    def know(self, examples: Sequence[Example]) -> None:
        self.voices, self._takes = KnownVoices(examples), Takes(examples)
        self.forget()

    def forget(self) -> None:
        self._analyses.clear()
        self._findings.clear()

    def may_command(self, voice: str | None) -> bool:
        return self._anyone or voice in (None, OPERATOR)

    def match(self, pieces: Sequence[Piece]) -> Finding:
        """The live phrase that the pieces make. Of long talk, only the end is read."""
        length = sum(piece.length for piece in pieces)
        if not all(piece.span.near for piece in pieces):
            return Finding()
        if (key := _key(pieces)) not in self._findings:
            if length <= WINDOW:
                self._findings[key] = self._found(self._analyse(pieces))
            else:
                self._findings[key] = self._in_long_talk(pieces, length)
        return self._findings[key]

    def glance(self, piece: Piece) -> Words:
        """The words of a piece if they are clear already, before the silence that follows it."""
        analysis = self._afresh([piece], hurried=True)
        if not analysis.match({}).words or (found := self._found(analysis)).confidence < _CLEAR:
            return ()
        self._analyses[_key([piece])], self._findings[_key([piece])] = analysis, found
        return found.words

    def understand(self, piece: Piece, *, his: bool) -> Finding:
        """Hear a piece as a paraphrase. It is `his` if each of its parts was in his voice."""
        analysis, paraphrases = self._analyse([piece]), self.expected.paraphrases
        voice = self.voices.who(analysis.embedding) or (OPERATOR if his else None)
        if not (paraphrases and self.may_command(voice)):
            return Finding()
        thorough = voice == OPERATOR or paraphrases.awaits_an_answer
        match = analysis.understand(thorough=thorough)
        return Finding(match.words, match.confidence, voice, analysis.embedding, analysis.written)

    def spot(self, piece: Piece, words: Words) -> float:
        """The confidence that the words are in the piece, or in the end of a long one."""
        return self._analyse([piece.ending(WINDOW)]).spot(words) if piece.span.near else 0.0

    def embedding(self, pieces: Sequence[Piece]) -> Embedding:
        return self._afresh(pieces).embedding

    def written(self, *pieces: Piece) -> str:
        return self._analyse(pieces).written

    def _in_long_talk(self, pieces: Sequence[Piece], length: int) -> Finding:
        longest = min(LONGEST, (self.expected.grammar.most_words + 1) * _SLOWEST_WORD)
        if length <= longest:
            analysis = self._afresh(pieces, hurried=True)
            if analysis.match({}).words:
                return self._found(analysis)
        end = self._analyse([pieces[-1].ending(WINDOW)])
        return Finding((), 0.0, self.voices.who(end.embedding), end.embedding, end.written)

    def _found(self, analysis: Analysis) -> Finding:
        voice = self.voices.who(analysis.embedding)
        # In another voice, or another manner, being unlike his takes says nothing of the words.
        takes = self._takes.likenesses(analysis.embedding) if voice == OPERATOR else {}
        match, written = analysis.match(takes), analysis.written
        # The free reading leans towards the live phrases too, and must not revive a refused one.
        is_refused = match.confidence < DOUBTFUL and self.expected.grammar.phrase(match.words)
        if is_refused and words_of(written) == match.words:
            written = ""
        return Finding(match.words, match.confidence, voice, analysis.embedding, written)

    def _analyse(self, pieces: Sequence[Piece]) -> Analysis:
        if (key := _key(pieces)) not in self._analyses:
            if len(self._analyses) >= _HELD:
                self.forget()
            self._analyses[key] = self._afresh(pieces)
        return self._analyses[key]

    def _afresh(self, pieces: Sequence[Piece], *, hurried: bool = False) -> Analysis:
        samples, voice = joined(pieces), closely_joined(pieces)
        return self._engine.analyse(samples, voice, self.expected, hurried=hurried)


def _key(pieces: Sequence[Piece]) -> _Key:
    return tuple((piece.span.start, piece.span.stop) for piece in pieces)
