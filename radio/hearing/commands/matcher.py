"""Put pieces of speech to the engine, with what is known of the voices, and never twice."""

from collections.abc import Sequence
from dataclasses import dataclass

from radio.heard import OPERATOR, Embedding, Example
from radio.hearing.audio.piece import Piece, joined
from radio.hearing.audio.segmenter import LONGEST
from radio.hearing.audio.signal import frames
from radio.hearing.engines.engine import Analysis, Engine, LiveSentences
from radio.hearing.speakers.identity import KnownVoices
from radio.hearing.speakers.takes import Likenesses, Takes
from radio.language.grammar import Grammar
from radio.language.normalise import Words, words_of

SLOWEST_WORD = frames(0.9)
WINDOW = frames(3.0)  # of long talk, that is looked at in one go
_CLEAR, _CERTAIN = 0.9, 0.98  # confidences that need no closer look: in a long phrase, and in any
_DISTINCT = 6  # letters. Shorter commands begin too much other talk, as "out" does "ouch".
_HOPELESS = 0.01
_HELD = 8  # answers


@dataclass(frozen=True)
class Finding:
    words: Words = ()  # a live phrase, or the first words of one
    confidence: float = 0.0
    voice: str | None = None
    embedding: Embedding | None = None

    @property
    def is_distinct(self) -> bool:
        return self.confidence >= _CLEAR and len("".join(self.words)) >= _DISTINCT


_Key = tuple[tuple[int, int], ...]


def _key(pieces: Sequence[Piece]) -> _Key:
    return tuple((piece.span.start, piece.span.stop) for piece in pieces)


class Matcher:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._analyses: dict[_Key, Analysis] = {}
        self._findings: dict[tuple[Grammar, _Key], Finding] = {}
        self.anyone = False  # may command
        self.know(())

    def know(self, examples: Sequence[Example]) -> None:
        self.voices, self._takes = KnownVoices(examples), Takes(examples)
        self.restart()

    def restart(self) -> None:
        self._analyses.clear()
        self._findings.clear()

    def forget(self) -> None:
        """Drop the results so far, but keep the last analysis, which may be heard as a sentence."""
        self._analyses = dict(list(self._analyses.items())[-1:])
        self._findings.clear()

    def is_not_the_operator(self, voice: str | None) -> bool:
        """Whether the operator's voice is known, and this one may not command in his place."""
        return self.voices.has_operator and voice != OPERATOR and not self.anyone

    def may_command(self, voice: str | None) -> bool:
        return self.anyone or voice in (None, OPERATOR)

    def match(self, pieces: Sequence[Piece], grammar: Grammar) -> Finding:
        if not _could_be_a_phrase(pieces, grammar):
            return Finding()
        if (key := (grammar, _key(pieces))) not in self._findings:
            self._findings[key] = self._find(self._analyse(pieces), grammar, hurried=False)
        return self._findings[key]

    def glance(self, piece: Piece, grammar: Grammar) -> Finding:
        """Match a piece quickly, before the silence after it. A clear result stands for `match`."""
        if not _could_be_a_phrase([piece], grammar):
            return Finding()
        analysis = self._engine.analyse(joined([piece]))
        finding = self._find(analysis, grammar, hurried=True)
        # Most talk is somebody else's and nothing like a command, and that look is all it gets.
        talk = self.is_not_the_operator(finding.voice) and finding.confidence < _HOPELESS
        if talk:
            self._analyses[_key([piece])] = analysis
        if talk or finding.is_distinct or finding.confidence >= _CERTAIN:
            self._findings[grammar, _key([piece])] = finding
        return finding

    def understand(self, piece: Piece, paraphrases: LiveSentences, *, his: bool) -> Finding:
        """Hear a piece as a paraphrase. It is `his` if each of its parts was in his voice."""
        analysis = self._analyse([piece])
        voice = self.voices.who(analysis.embedding) or (OPERATOR if his else None)
        if not self.may_command(voice):
            return Finding()
        thorough = voice == OPERATOR or paraphrases.awaits_an_answer
        match = analysis.understand(paraphrases, thorough=thorough)
        return Finding(match.words, match.confidence, voice, analysis.embedding)

    def write(self, piece: Piece, likely: str) -> str:
        """Transcribe it freely, having shown the engine what it is `likely` to be."""
        return self._engine.transcribe(joined([piece]), likely)

    def spot(self, piece: Piece, grammar: Grammar) -> Finding:
        """The likeliest safety phrase in the last seconds of it, and whose talk that is."""
        analysis = self._analyse([piece.ending(WINDOW)])
        calls = filter(None, map(words_of, grammar.safety))
        found = [(analysis.spot(words), words) for words in calls]
        confidence, words = max(found, default=(0.0, ()))
        return Finding(words, confidence, self.voices.who(analysis.embedding), analysis.embedding)

    def _find(self, analysis: Analysis, grammar: Grammar, *, hurried: bool) -> Finding:
        match = analysis.match(grammar, self._compare, hurried=hurried)
        voice = self.voices.who(analysis.embedding)
        return Finding(match.words, match.confidence, voice, analysis.embedding)

    def _compare(self, embedding: Embedding) -> Likenesses:
        # In another voice, or another manner, being unlike his takes says nothing of the words.
        return self._takes.likenesses(embedding) if self.voices.who(embedding) == OPERATOR else {}

    def _analyse(self, pieces: Sequence[Piece]) -> Analysis:
        if (key := _key(pieces)) not in self._analyses:
            if len(self._analyses) >= _HELD:
                self.restart()
            self._analyses[key] = self._engine.analyse(joined(pieces))
        return self._analyses[key]


def _could_be_a_phrase(pieces: Sequence[Piece], grammar: Grammar) -> bool:
    length = sum(piece.span.stop - piece.span.start for piece in pieces)
    longest = min(LONGEST, (grammar.most_words + 1) * SLOWEST_WORD)
    return 3 <= length <= longest and all(piece.span.near for piece in pieces)
